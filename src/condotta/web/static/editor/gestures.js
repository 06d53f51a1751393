// Fingers and the mouse: tap, drag a place, draw a link, pan, pinch and wheel.
import { drawThread } from "./drawing.js";
import { movePlace, placeOf } from "./sketch.js";
import { edit, state } from "./store.js";
import { connect, tap, tool } from "./tools.js";
import { move, onMap, sheet, view } from "./viewport.js";

const TAP_SLOP_PX = 8;
const REACH_PX = 22;
const fingers = new Map();
/** Where the first finger landed, on what, and whether it is still only a tap. */
let touch = null;

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const pointOf = ({ x, y }) => ({ x, y });

/** The nearest place within a finger's reach, or else the one whose name was hit. */
function placeAt(point) {
  const at = onMap(point);
  const near = state.sketch.places.filter((place) => distance(place, at) <= REACH_PX * view.unit);
  const named = document.elementFromPoint(point.x, point.y)?.closest("[data-place]");
  return near.sort((one, other) => distance(one, at) - distance(other, at))[0] ?? placeOf(state.sketch, named?.dataset.place);
}

function grip() {
  const [one, other = one] = fingers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: distance(one, other) || 1 };
}

function drag({ place, at }, to) {
  if (tool() === "links") return drawThread(place, to);
  const moved = { x: place.x + to.x - at.x, y: place.y + to.y - at.y };
  edit(movePlace(state.sketch, place.id, moved), { stroke: touch });
}

sheet.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, pointOf(event));
  sheet.setPointerCapture(event.pointerId);
  drawThread(null);
  touch = fingers.size > 1 ? { isTap: false } : { isTap: true, from: pointOf(event), at: onMap(event), place: placeAt(event) };
});

sheet.addEventListener("pointermove", (event) => {
  if (!fingers.has(event.pointerId)) return;
  touch.isTap &&= distance(touch.from, event) <= TAP_SLOP_PX;
  if (touch.isTap) return;
  const before = grip();
  fingers.set(event.pointerId, pointOf(event));
  const after = grip();
  if (touch.place) drag(touch, onMap(event));
  else move(before, after, before.spread / after.spread);
});

sheet.addEventListener("pointerup", (event) => {
  if (!fingers.delete(event.pointerId)) return;
  drawThread(null);
  const target = !touch.isTap && touch.place && tool() === "links" && placeAt(event);
  if (target && target.id !== touch.place.id) connect(touch.place.id, target.id);
});

sheet.addEventListener("pointercancel", (event) => {
  fingers.delete(event.pointerId);
  drawThread(null);
});

// A phone opens its keyboard for a click, but not for a finger's lifting.
sheet.addEventListener("click", (event) => {
  const ended = touch ?? { isTap: true, place: placeOf(state.sketch, event.target.closest("[data-place]")?.dataset.place), at: onMap(event) };
  if (!fingers.size) touch = null;
  if (ended.isTap) tap(ended.place, ended.at);
});

sheet.addEventListener("wheel", (event) => {
  event.preventDefault();
  move(event, event, Math.exp(Math.min(Math.max(event.deltaY, -100), 100) / 400));
}, { passive: false });
