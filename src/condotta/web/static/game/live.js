// Fetches the page again whenever the game has changed.
import { showOffline } from "../condotta/notices.js";
import { game, parsePage, RETRY_MS, revision, TIMEOUT_MS, update } from "./page.js";
import { drain, entries } from "./queue.js";
import { reload } from "../condotta/taps.js";
import { watch } from "./watch.js";

const REPLY_MS = 3000;

let announced = 0;
let refreshing = false;

async function fetchPage() {
  const response = await fetch(game.dataset.base, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 403) reload();
  if (!response.ok) throw new Error(response.statusText);
  await update(parsePage(await response.text()), { refusal: false });
}

async function refresh() {
  if (refreshing || announced <= revision()) return;
  refreshing = true;
  // The stream tells of the player's own answer before its reply, which brings the page anyway.
  if (entries().length) await Promise.race([drain(), new Promise((resolve) => setTimeout(resolve, REPLY_MS))]);
  let pause = 0;
  try {
    if (announced > revision()) await fetchPage();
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
