// Back and Forward never reopen a seat, though a player may use them among his own pages.
import { tabStorage } from "../condotta/storage.js";

const LAST = "condotta.last-page";
const { cover } = document.querySelector("[data-cover]").dataset;
const [{ type }] = performance.getEntriesByType("navigation");

// The server does not see the browser leave for another site, and come back.
if (type === "back_forward" && tabStorage.get(LAST) === location.pathname) {
  document.documentElement.hidden = true;
  location.replace(cover);
}
tabStorage.set(LAST, location.pathname);

// A browser may keep a page alive for its Back button, so a seat's is wiped as it is left.
addEventListener("pagehide", () => document.body.replaceChildren());
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  if (tabStorage.get(LAST) === location.pathname) location.replace(cover);
  else location.reload();
});
