// Hears of changes through a stream. Some proxies hold streams back, so a silent one is noticed,
// and the page then asks for itself.
import { reload } from "../condotta/taps.js";

const FIRST_EVENT_MS = 4000;
/** The server speaks every 20 seconds, even with nothing to say. */
const SILENCE_MS = 25_000;
const POLL_MS = 3000;

/** Calls `heard` with each revision, and with null when the server is out of reach. */
export function watch(base, heard) {
  let stop = null;
  // Closed while the tab is hidden, since a seventh open stream hangs a browser.
  function follow() {
    stop?.();
    stop = document.hidden ? null : listen(base, heard);
  }
  document.addEventListener("visibilitychange", follow);
  follow();
}

/** Returns a way to stop. */
function listen(base, heard) {
  const stream = new EventSource(`${base}stream`);
  let isHeldBack = false;
  let isStopped = false;
  let timer = setTimeout(giveUpWaiting, FIRST_EVENT_MS);

  function giveUpWaiting() {
    isHeldBack = true;
    poll();
  }

  async function poll() {
    clearTimeout(timer);
    timer = null;
    const revision = await ask(base);
    if (isStopped || timer !== null) return;
    timer = setTimeout(poll, POLL_MS);
    heard(revision);
  }

  stream.addEventListener("changed", ({ data }) => {
    heard(Number(data));
    if (isHeldBack || isStopped) return;
    clearTimeout(timer);
    timer = setTimeout(giveUpWaiting, SILENCE_MS);
  });
  stream.addEventListener("error", poll);
  return () => {
    isStopped = true;
    clearTimeout(timer);
    stream.close();
  };
}

async function ask(base) {
  try {
    const reply = await fetch(`${base}revision`, { signal: AbortSignal.timeout(POLL_MS * 3) });
    // The link has been replaced, or the game deleted: the page itself says which.
    if ([403, 404].includes(reply.status)) reload();
    return reply.ok ? await reply.json() : null;
  } catch {
    return null;
  }
}
