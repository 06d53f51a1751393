// One tap has one effect, on every page. A slip of the finger or of the Enter key has none.
const CONTROLS = "a, button, label, summary, input, select, textarea";
const FINGER_PX = 22;
const PAGE_LOAD_MS = 5000;
const timers = new WeakMap();
const leaving = new Set();
let latestTap = null;
/** The first tap of a double tap, while its second is being handled. */
let firstTap = null;

function settlingMs() {
  return parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--settle"));
}

/** What has only just appeared or moved cannot be what the finger was aimed at. */
export function settle(elements) {
  const ms = settlingMs();
  for (const element of ms ? elements : []) {
    clearTimeout(timers.get(element));
    hold(element, "settling", true);
    timers.set(element, setTimeout(hold, ms, element, "settling", false));
  }
}

/** An element takes no tap while it is `settling` or `sending`. */
export function hold(element, reason, held) {
  element.toggleAttribute(`data-${reason}`, held);
  if (element.matches("[data-settling], [data-sending]")) element.setAttribute("aria-disabled", "true");
  else element.removeAttribute("aria-disabled");
}

/** Not while a form is on its way to another page, since a reload would cancel that. */
export function reload() {
  if (!leaving.size) location.reload();
}

function controlAt(target) {
  const control = target.closest(CONTROLS);
  return control?.control ?? control;
}

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const isHeld = (element) => Boolean(element?.closest("[data-settling], [data-sending]"));
const isPost = (form) => form?.getAttribute("method") === "post";

export const isSecondTap = () => Boolean(firstTap);

function noteTap({ clientX: x, clientY: y, timeStamp: time, target }) {
  const isNear = latestTap && Math.hypot(x - latestTap.x, y - latestTap.y) < FINGER_PX;
  firstTap = isNear && time - latestTap.time < settlingMs() ? latestTap : null;
  latestTap = { x, y, time, control: controlAt(target), sent: Boolean(firstTap?.sent) };
}

function forgetTaps() {
  latestTap = firstTap = null;
}

/** A plain button may be tapped again and again, as the faces of dice are. */
function isAccidental(control) {
  return Boolean(firstTap) && (firstTap.sent || firstTap.control !== control || control?.matches("[type=checkbox], summary"));
}

function checkClick(event) {
  const control = controlAt(event.target);
  // The next click may come with no finger, as a screen reader's does.
  const tap = latestTap;
  setTimeout(() => tap === latestTap && (firstTap = null));
  if (isAccidental(control) || (control && !control.matches("a") && isHeld(control))) return ignore(event);
  const question = confirmationOf(event.target.closest("a, button"));
  if (question && !confirm(question)) ignore(event);
}

function confirmationOf(button) {
  const isBlank = button?.form && !button.form.querySelector("input:checked");
  return button?.closest("[data-confirm]")?.dataset.confirm ?? (isBlank && button.form.dataset.confirmBlank);
}

function checkSubmit(event) {
  if (!isPost(event.target)) return;
  if (firstTap || isHeld(event.submitter ?? event.target) || leaving.has(event.target)) return ignore(event);
  if (latestTap) latestTap.sent = true;
}

/** The page stays in view, and can be tapped again, until the next one has loaded. */
function noteLeaving({ target: form, defaultPrevented }) {
  if (defaultPrevented || !isPost(form)) return;
  leaving.add(form);
  setTimeout(() => leaving.delete(form), PAGE_LOAD_MS);
}

/** Enter, and a phone's Go, only leave the field, unless it is all that the form asks for. */
function checkKey(event) {
  forgetTaps();
  const { key, target, repeat } = event;
  if (key !== "Enter" || event.isComposing || !isPost(target.form)) return;
  if (target.matches("button") && repeat) event.preventDefault();
  if (!target.matches("input:not([type=file]), select")) return;
  const fields = target.form.querySelectorAll("input:not([type=hidden]), select, textarea");
  if (fields.length === 1 && !("queued" in target.form.dataset)) return;
  event.preventDefault();
  if (matchMedia("(pointer: coarse)").matches) target.blur();
}

addEventListener("pointerdown", noteTap, true);
addEventListener("pointercancel", forgetTaps, true);
addEventListener("click", checkClick, true);
addEventListener("submit", checkSubmit, true);
addEventListener("submit", noteLeaving);
addEventListener("keydown", checkKey, true);
settle(document.querySelectorAll('form[method="post"] button'));
document.documentElement.dataset.guarded = "";
