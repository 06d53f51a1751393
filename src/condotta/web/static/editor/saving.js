// Saves as one goes. What the server has not confirmed is kept in this browser, even over a reload.
import { browserStorage } from "../condotta/storage.js";
import { showError, find, whenChanged } from "./dom.js";
import { showFindings } from "./findings.js";
import { ask } from "./server.js";
import { edit, editor, onChange, initial, replace, replaced, state } from "./store.js";

const QUIET_MS = 300;
const KEY = `condotta.sketch.${editor.dataset.url}`;
const status = find("[data-saving]");
const clash = find("[data-clash]");
let { version, layout: saved } = initial;
/** Sent, but not confirmed. It goes again before anything newer, since it may have arrived. */
let sent = null;
let saving = null;
let timer;

const isSaved = () => !sent && !replaced.length && state.layout === saved;

function tell(news) {
  status.dataset.saving = news;
  status.textContent = status.dataset[news];
}

function keep() {
  if (isSaved()) browserStorage.remove(KEY);
  else return browserStorage.set(KEY, { version, sent, replaced, sketch: state.layout });
  return true;
}

/** Either way the loser stays one undo away. */
async function settle(theirs) {
  clash.returnValue = "";
  clash.showModal();
  await new Promise((resolve) => clash.addEventListener("close", resolve, { once: true }));
  const mine = state.layout;
  replace(theirs);
  if (clash.returnValue === "mine") replace(mine);
}

function put(path, layout) {
  keep();
  return ask("PUT", path, { body: JSON.stringify({ version, layout }), onDelay: () => tell("delayed") });
}

async function sendAll() {
  while (!isSaved()) {
    // The old map is safe on the server before the new one takes its place.
    if (!sent && replaced.length) {
      await put("replaced", replaced[0]);
      replaced.shift();
      continue;
    }
    sent ??= state.layout;
    const reply = await put("layout", sent);
    if (reply.refusal) {
      sent = null;
      showError(reply.refusal);
      return tell("refused");
    }
    if (status.dataset.saving === "refused") showError();
    [version, saved, sent] = [reply.version, reply.theirs ?? sent, null];
    if (reply.theirs) await settle(reply.theirs);
    showFindings(reply.findings);
  }
  keep();
  tell("saved");
}

function save() {
  clearTimeout(timer);
  return (saving ??= sendAll().finally(() => (saving = null)));
}

const unsent = browserStorage.get(KEY);
if (unsent) {
  ({ version, sent } = unsent);
  replaced.push(...(unsent.replaced ?? []));
  edit(unsent.sketch);
}

onChange(whenChanged(() => [state.layout], () => {
  if (status.dataset.saving === "saved" && !isSaved()) tell("busy");
  clearTimeout(timer);
  timer = setTimeout(() => (saving ? keep() : save()), QUIET_MS);
}));

// The next page must see the last stroke, so a link waits for it, unless the connection is down.
addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || status.dataset.saving !== "busy" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  await save();
  if (isSaved()) location.assign(link.href);
});

addEventListener("beforeunload", (event) => isSaved() || (keep(), event.preventDefault()));
document.addEventListener("visibilitychange", () => isSaved() || keep());
