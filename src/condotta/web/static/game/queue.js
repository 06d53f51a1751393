// Everything that a player does goes through this queue. An entry is frozen at the tap, kept through
// a reload, and sent in order. It is sent again with the same key until the server replies, so it
// acts once, or is refused in sight of the player.
import { showOffline, showError } from "../condotta/notices.js";
import { game, parsePage, RETRY_MS, TIMEOUT_MS, token, update } from "./page.js";
import { storage } from "../condotta/storage.js";

const PREFIX = `condotta.queue.${game.dataset.base}`;
const SLOWEST_BYTES_PER_MS = 20;
const TRY_AGAIN = [408, 429, 502, 503, 504];
const WITH_A_PAGE = [200, 409, 422];
/** Files cannot be stored: after a reload, the server asks for them again. */
const files = new Map();
let running = null;
let refusedAt = 0;

/** Sends `change` when an entry comes or goes, and `end` with `{ entry, accepted }` before it goes. */
export const queue = new EventTarget();

// Each has a key of its own in the storage, so that two tabs cannot overwrite each other's.
export const entries = () => storage.keys(PREFIX).map(storage.get).filter(Boolean).sort((one, other) => one.time - other.time);

/** `notes` are kept with the entry, for the page's own use. */
export function enqueue(path, fields, notes = {}) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const time = Math.max(Date.now(), (entries().at(-1)?.time ?? 0) + 1);
  const isText = ([, value]) => typeof value === "string";
  files.set(key, fields.filter((field) => !isText(field)));
  storage.set(PREFIX + key, { key, time, path, fields: fields.filter(isText), ...notes });
  queue.dispatchEvent(new Event("change"));
  drain();
}

/** Resolves once the queue is empty. */
export function drain() {
  running ??= sendAll().finally(() => (running = null));
  return running;
}

async function sendAll() {
  for (let entry; (entry = entries()[0]); ) {
    const reply = await post(entry);
    const mustWait = !reply || TRY_AGAIN.includes(reply.status);
    showOffline("queue", mustWait && !reply?.reason);
    if (!mustWait) await end(entry, reply);
    else {
      if (reply?.reason) showError(true, reply.reason);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** A file that has gone since it was chosen would fail for ever, as if there were no connection. */
async function readable(attached) {
  const reads = await Promise.allSettled(attached.map(([, file]) => file.slice(0, 1).arrayBuffer()));
  return attached.filter(([, file], index) => file.size && reads[index].status === "fulfilled");
}

async function post({ key, path, fields }) {
  const attached = await readable(files.get(key) ?? []);
  const body = attached.length ? new FormData() : new URLSearchParams();
  for (const [name, value] of [...fields, ...attached]) body.append(name, value);
  body.set("csrfmiddlewaretoken", token);
  body.set("key", key);
  const bytes = attached.reduce((sum, [, file]) => sum + file.size, 0);
  const signal = AbortSignal.timeout(TIMEOUT_MS + Math.ceil(bytes / SLOWEST_BYTES_PER_MS));
  try {
    const response = await fetch(path, { method: "POST", body, signal, headers: { "Condotta-Script": "1" } });
    const text = await response.text();
    const isPlain = response.headers.get("Content-Type")?.startsWith("text/plain");
    return { status: response.status, text, reason: isPlain ? text : "" };
  } catch {
    return null;
  }
}

async function end(entry, { status, text, reason }) {
  if (status === 403 && !entry.denied) {
    // A fresh page has a fresh token, or else says what became of the link.
    storage.set(PREFIX + entry.key, { ...entry, denied: true });
    location.reload();
    await new Promise(() => {});
  }
  const page = WITH_A_PAGE.includes(status) && parsePage(text);
  const accepted = Boolean(page) && status === 200;
  // An entry that was already waiting must not wipe away the refusal of the one before it.
  const speaks = !accepted || (entry.time > refusedAt && !entry.silent);
  if (!accepted) refusedAt = Date.now();
  queue.dispatchEvent(new CustomEvent("end", { detail: { entry, accepted } }));
  if (speaks) showError(!page, reason);
  if (page) await update(page, { refusal: speaks });
  storage.remove(PREFIX + entry.key);
  files.delete(entry.key);
  queue.dispatchEvent(new Event("change"));
}

// Another tab may have left entries behind.
document.addEventListener("visibilitychange", () => document.hidden || drain());
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && queue.dispatchEvent(new Event("change")));
