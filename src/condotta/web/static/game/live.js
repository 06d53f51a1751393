// Fetches the page again whenever the game has changed.
import { showOffline } from "../condotta/notices.js";
import { game, parsePage, RETRY_MS, revision, TIMEOUT_MS, update } from "./page.js";
import { reload } from "../condotta/taps.js";
import { watch } from "./watch.js";

let announced = 0;
let refreshing = false;

async function refresh() {
  if (refreshing || announced <= revision()) return;
  refreshing = true;
  let pause = 0;
  try {
    const response = await fetch(game.dataset.base, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.status === 403) reload();
    if (!response.ok) throw new Error(response.statusText);
    await update(parsePage(await response.text()), { refusal: false });
  } catch {
    pause = RETRY_MS;
  }
  showOffline("page", pause > 0 && announced > revision());
  refreshing = false;
  setTimeout(refresh, pause);
}

function heard(latest) {
  showOffline("stream", latest === null);
  announced = latest ?? announced;
  if (announced <= revision()) showOffline("page", false);
  refresh();
}

watch(game.dataset.base, heard);
