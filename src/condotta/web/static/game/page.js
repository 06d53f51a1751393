// Keeps the page in step with the server, patching only the regions that changed.
import { questionOf } from "../condotta/forms.js";
import { original, patch } from "./patch.js";
import { settle } from "../condotta/taps.js";

export const game = document.querySelector(".game");
export const RETRY_MS = 2000;
export const TIMEOUT_MS = 15_000;

const LONGEST_HOLD_MS = 1000;
const FOCUSABLE = "a, button, select, summary, textarea, input:not([type=hidden])";
const TOKEN = '[name="csrfmiddlewaretoken"]';
const regionsOf = (root) => [...root.querySelectorAll(".region")].filter((each) => !each.parentElement.closest(".region"));
const sent = new Map(regionsOf(game).map((region) => [region.id, original(region)]));
const listeners = [];
let handsOff = Promise.resolve();

export const token = game.querySelector(TOKEN).value;

// A control that is replaced between a finger's landing and its lifting loses the tap.
addEventListener("pointerdown", () => {
  handsOff = new Promise((resolve) => {
    addEventListener("pointerup", () => setTimeout(resolve, 50), { once: true, capture: true });
    addEventListener("pointercancel", resolve, { once: true });
    setTimeout(resolve, LONGEST_HOLD_MS);
  });
});

/** Runs now, and again after every update, with the elements in which anything changed. */
export function onUpdate(listener) {
  listeners.push(listener);
  listener([game]);
}

export function revision() {
  return Number(game.dataset.revision);
}

/** Null for anything but a game's page. */
export function parsePage(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  return page.querySelector("main.game") && page;
}

/** `refusal` says whether to show this page's refusal, or the lack of one, in place of the last. */
export async function update(fresh, { refusal }) {
  await handsOff;
  // Django masks the token afresh for each page, which would make every form look changed.
  for (const input of fresh.querySelectorAll(TOKEN)) input.value = token;
  const freshRevision = Number(fresh.querySelector(".game").dataset.revision);
  const overtaken = freshRevision < revision();
  const regions = regionsOf(fresh).filter(({ id }) => (id === "refusal" ? refusal : !overtaken));
  // A late joiner brings regions of his own, for which this page has no place.
  if (regions.some(({ id }) => !sent.has(id))) return location.reload();
  if (!overtaken) {
    game.dataset.revision = freshRevision;
    document.title = fresh.title;
  }
  redraw(regions.filter(({ id, dataset }) => dataset.digest !== sent.get(id).dataset.digest));
}

function redraw(regions) {
  const task = game.querySelector(".task");
  const [focused, asked, before] = [document.activeElement, questionOf(task), targets()];
  const focusedIn = focused.closest(".region");
  for (const region of regions) {
    patch(sent.get(region.id), region);
    sent.set(region.id, region);
  }
  if (questionOf(task) !== asked) for (const scroller of [task, task.parentElement]) scroller.scrollTop = 0;
  for (const listener of listeners) listener(regions.map(({ id }) => document.getElementById(id)));
  // Last, since the listeners show and hide controls.
  settle([...targets()].filter(([target, now]) => !isSame(before.get(target), now)).map(([target]) => target));
  if (!focused.isConnected && focusedIn) refocus(focusedIn, focused);
}

/** What a tap could send or tick, with what each says and where it lies. */
function targets() {
  const all = [...game.querySelectorAll("form, form button, form label")];
  return new Map(all.map((each) => [each, each.matches("form") ? {} : { says: each.value ?? "", box: each.getBoundingClientRect() }]));
}

function isSame(was, now) {
  if (!was?.box || !now.box.width) return Boolean(was);
  const hasMoved = Math.abs(was.box.x - now.box.x) > now.box.width / 2 || Math.abs(was.box.y - now.box.y) > now.box.height / 2;
  return was.says === now.says && !hasMoved;
}

function refocus(region, was) {
  const controls = [...region.querySelectorAll(FOCUSABLE)].filter((each) => !each.closest("[hidden]"));
  const twin = controls.find((each) => each.name === was.name && each.textContent === was.textContent);
  (twin ?? controls[0])?.focus({ preventScroll: true });
}
