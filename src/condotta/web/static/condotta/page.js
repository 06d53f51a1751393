// Keeps the page in step with the server, replacing only the regions that changed.
export const game = document.querySelector(".game");

const LONGEST_HOLD_MS = 1000;
const CONTROLS = "a, button, select, summary, textarea, input:not([type=hidden])";
const listeners = [];
let handsOff = Promise.resolve();

// A control that is replaced between a finger's landing and its lifting loses the tap.
addEventListener("pointerdown", () => {
  handsOff = new Promise((resolve) => {
    addEventListener("click", () => setTimeout(resolve), { once: true, capture: true });
    addEventListener("pointercancel", resolve, { once: true });
    setTimeout(resolve, LONGEST_HOLD_MS);
  });
});

/** Runs now, and again after every update. */
export function onUpdate(listener) {
  listeners.push(listener);
  listener();
}

export function revision() {
  return Number(game.dataset.revision);
}

/** A refusal belongs to the reply that brought it: a refresh must not wipe it away. */
export async function update(html, { isReply }) {
  await handsOff;
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const freshRevision = Number(fresh.querySelector(".game").dataset.revision);
  const overtaken = freshRevision < revision();
  const regions = [...fresh.querySelectorAll(".region")];
  const ids = regions.map((region) => region.id);
  const focused = document.activeElement;
  for (const region of regions) {
    if (region.id === "refusal" ? isReply : !overtaken) replace(region);
  }
  // A late joiner brings regions of his own, for which this page has no place.
  if (!overtaken && ids.some((id) => !document.getElementById(id))) return location.reload();
  if (!overtaken) {
    game.dataset.revision = freshRevision;
    document.title = fresh.title;
  }
  for (const listener of listeners) listener();
  // Last, since the listeners show and hide controls.
  if (!focused.isConnected) refocus(focused);
}

export function enhance(root) {
  for (const form of root.querySelectorAll("form[data-queued]")) form.setAttribute("hx-post", form.getAttribute("action"));
  htmx.process(root);
}

function replace(fresh) {
  const old = document.getElementById(fresh.id);
  if (!old || old.dataset.digest === fresh.dataset.digest) return;
  for (const fold of old.querySelectorAll("details[id]")) {
    fresh.querySelector(`#${CSS.escape(fold.id)}`)?.toggleAttribute("open", fold.open);
  }
  const asked = (region) => region.querySelector('[name="question"]')?.value;
  old.replaceWith(fresh);
  enhance(fresh);
  if (fresh.id === "task" && asked(old) !== asked(fresh)) {
    for (const scroller of game.querySelectorAll(".task, .desk")) scroller.scrollTop = 0;
  }
}

/** Within the same form if it is still there: Enter must not answer some other question. */
function refocus(was) {
  const region = document.getElementById(was.closest(".region")?.id);
  if (!region) return;
  const draft = was.closest("form")?.dataset.draft;
  const form = draft && region.querySelector(`form[data-draft="${CSS.escape(draft)}"]`);
  const controls = [...(form || region).querySelectorAll(CONTROLS)].filter((each) => !each.closest("[hidden]"));
  const nameOf = (control) => control.name || control.textContent;
  const namesakes = controls.filter((each) => nameOf(each) === nameOf(was));
  const twin = namesakes.find((each) => each.value === was.value) ?? namesakes[0];
  (twin ?? controls[0])?.focus({ preventScroll: true });
}
