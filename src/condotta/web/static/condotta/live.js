// One stream a page, closed while the tab is hidden: a seventh open stream hangs a browser.
import { game, revision, update } from "./page.js";

const RETRY_MS = 2000;
const offline = document.getElementById("offline");
let stream = null;
let announced = 0;
let refreshing = false;

async function refresh() {
  if (refreshing) return;
  refreshing = true;
  try {
    do {
      const response = await fetch(game.dataset.base);
      if (response.status === 403) return location.reload();
      if (!response.ok) throw new Error(response.statusText);
      await update(await response.text(), { isReply: false });
    } while (announced > revision());
  } catch {
    offline.hidden = false;
  } finally {
    refreshing = false;
  }
}

function listen() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(`${game.dataset.base}stream`);
  stream.addEventListener("changed", ({ data }) => {
    offline.hidden = true;
    announced = Number(data);
    if (announced > revision()) refresh();
  });
  stream.addEventListener("error", () => {
    offline.hidden = false;
    if (stream.readyState !== EventSource.CLOSED) return;
    refresh();
    setTimeout(listen, RETRY_MS);
  });
}

document.addEventListener("visibilitychange", listen);
listen();
