// Pinch, wheel and drag, by changing the map's viewBox so that it stays sharp.
import { game, onUpdate } from "./page.js";

const MOST_ZOOM = 5;
const CLOSE_UP = 500; // In the map's units: a very large map may be zoomed further, down to this.
const TAP_SLOP = 8;
const SMALLEST_LEGIBLE_PX = 11;
const stage = game.querySelector(".stage");
const map = () => stage.querySelector(".map");
const fingers = new Map();
let whole = null;
let box = null;
let travelled = 0;
let framedFor;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const onMap = ({ x, y }) => new DOMPoint(x, y).matrixTransform(map().getScreenCTM().inverse());

/** Scales the view by `factor`, carrying the screen point `from` to the screen point `to`. */
function move(from, to, factor) {
  const [held, under] = [onMap(from), onMap(to)];
  const scale = clamp(box.width * factor, Math.min(whole.width / MOST_ZOOM, CLOSE_UP), whole.width) / box.width;
  const [width, height] = [box.width * scale, box.height * scale];
  box = {
    x: clamp(held.x - (under.x - box.x) * scale, whole.x, whole.x + whole.width - width),
    y: clamp(held.y - (under.y - box.y) * scale, whole.y, whole.y + whole.height - height),
    width,
    height,
  };
  apply();
}

function apply() {
  map().setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
}

/** Where the whole map is too small to read, a new question brings its lit places close.
 * Once it is answered, the whole map comes back. */
function frameChoices() {
  const question = game.querySelector('form:is([data-on-map], [data-focus]:not([data-focus=""]))')?.dataset.draft;
  const lit = [...map().querySelectorAll(".place:is(.lit, .chosen)")];
  if (question === framedFor || !stage.offsetHeight) return;
  framedFor = question;
  box = whole;
  apply();
  if (!lit.length) return;
  const lettering = parseFloat(getComputedStyle(lit[0].querySelector("text")).fontSize);
  const shownAt = lettering * lit[0].querySelector("text").getScreenCTM().a;
  if (shownAt >= SMALLEST_LEGIBLE_PX) return;
  closeIn(lit, 0.5);
}

/** Frames the places, with no less than `least` of the map in view. With none, shows it all. */
export function closeIn(places, least) {
  box = whole;
  apply();
  if (!places.length) return;
  const edges = places.map((place) => place.getBoundingClientRect());
  const [left, top] = ["left", "top"].map((side) => Math.min(...edges.map((edge) => edge[side])));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...edges.map((edge) => edge[side])));
  const needed = Math.max((right - left) / stage.offsetWidth, (bottom - top) / stage.offsetHeight);
  move({ x: (left + right) / 2, y: (top + bottom) / 2 }, middle(), Math.max(needed * 1.2, least));
}

function middle() {
  const { x, y, width, height } = stage.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function grip() {
  const [one, other = one] = fingers.values();
  const spread = Math.hypot(one.x - other.x, one.y - other.y) || 1;
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread };
}

stage.addEventListener("pointerdown", (event) => {
  if (!event.target.closest(".map")) return;
  if (event.isPrimary) fingers.clear();
  travelled = fingers.size ? Infinity : 0;
  fingers.set(event.pointerId, { x: event.x, y: event.y });
});

addEventListener("pointermove", (event) => {
  if (!fingers.has(event.pointerId)) return;
  const before = grip();
  fingers.set(event.pointerId, { x: event.x, y: event.y });
  const after = grip();
  travelled += Math.hypot(after.x - before.x, after.y - before.y);
  if (travelled > TAP_SLOP) move(before, after, before.spread / after.spread);
});

for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, (event) => fingers.delete(event.pointerId));
}

stage.addEventListener("wheel", (event) => {
  event.preventDefault();
  move(event, event, Math.exp(clamp(event.deltaY, -100, 100) / 400));
}, { passive: false });

stage.addEventListener("click", (event) => {
  const factor = event.target.dataset.zoom;
  if (factor) {
    move(middle(), middle(), Number(factor));
  } else if (travelled > TAP_SLOP) {
    event.stopPropagation(); // The end of a drag is no tap.
  }
});

onUpdate(() => {
  if (!map()) return;
  const { x, y, width, height } = map().viewBox.baseVal;
  whole ??= { x, y, width, height };
  box ??= whole;
  apply();
  frameChoices();
});
addEventListener("beforeprint", () => map() && closeIn([]));
// A question may come while another tab hides the map.
new ResizeObserver(() => map() && frameChoices()).observe(stage);
