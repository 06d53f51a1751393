// When a shared device shows its cover, every other page in the browser is hidden: those in other
// tabs, and those that are kept alive for Back and Forward.
import { browserStorage, tabStorage } from "../condotta/storage.js";

const KEY = "condotta.cover";
const { covered } = document.body.dataset;

if (document.querySelector(".cover")) {
  browserStorage.set(KEY, crypto.getRandomValues(new Uint32Array(2)).join("-"));
  // The last player's unsent forms.
  tabStorage.clear();
}
const atLoad = browserStorage.get(KEY);

function hideIfCovered() {
  if (browserStorage.get(KEY) === atLoad) return;
  document.documentElement.hidden = true;
  tabStorage.clear();
  // Not to the cover, which would shut the seat that is open in the other tab.
  location.replace(covered);
}

addEventListener("storage", hideIfCovered);
document.addEventListener("visibilitychange", () => document.hidden || hideIfCovered());
addEventListener("pageshow", ({ persisted }) => persisted && hideIfCovered());
