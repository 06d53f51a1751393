// Requests that outlast a bad connection.
import { editor } from "./store.js";

const PAUSES_MS = [1000, 2000, 4000, 8000];
const PATIENCE_MS = 20_000;
const SLOWEST_BYTES_A_MS = 10;

function pause(ms) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { once: true });
  });
}

async function askOnce(method, path, body) {
  const response = await fetch(editor.dataset.url + path, {
    method,
    body,
    headers: { "X-CSRFToken": editor.dataset.csrf },
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS + Math.round((body?.size ?? body?.length ?? 0) / SLOWEST_BYTES_A_MS)),
  });
  if (response.status >= 500) throw new Error(response.statusText);
  // Anything but JSON is a page: the link was reissued, or the campaign has begun.
  return response.headers.get("Content-Type") === "application/json" ? response.json() : { refusal: editor.dataset.shut };
}

/** Tries until the server answers. Every request is safe to repeat. */
export async function ask(method, path, { body, onDelay } = {}) {
  for (let tries = 0; ; tries += 1) {
    try {
      return await askOnce(method, path, body);
    } catch {
      onDelay?.();
      await pause(PAUSES_MS[tries] ?? PAUSES_MS.at(-1));
    }
  }
}
