// Pinch, wheel and drag, by changing the map's viewBox so that it stays sharp.
import { game, onUpdate } from "../game/page.js";
import { clamp, middleOf, onPanZoom } from "./pointers.js";

const MOST_ZOOM = 5;
const CLOSE_UP = 500; // In the map's units: a very large map may be zoomed further, down to this.
const SMALLEST_LEGIBLE_PX = 11;
const EASILY_READ_PX = 12;
const stage = game.querySelector(".stage");
const map = () => stage.querySelector(".map");
let whole = null;
let box = null;
let shown = null;
let framedFor;
let isPlayersView = false;

const middle = () => middleOf(map());
const onMap = ({ x, y }) => new DOMPoint(x, y).matrixTransform(map().getScreenCTM().inverse());

/** All that is in view, which is more than the box wherever their shapes differ. */
function inView() {
  const { left, top, right, bottom } = map().getBoundingClientRect();
  const [near, far] = [onMap({ x: left, y: top }), onMap({ x: right, y: bottom })];
  return { x: near.x, y: near.y, width: far.x - near.x, height: far.y - near.y };
}

/** Where a view of that length starts: within the map, or else with the map in its middle. */
function within(start, length, mapStart, mapLength) {
  const spare = mapLength - length;
  return spare < 0 ? mapStart + spare / 2 : clamp(start, mapStart, mapStart + spare);
}

/** Scales the view by `factor`, carrying the screen point `from` to the screen point `to`. */
function move(from, to, factor) {
  const [held, under, view] = [onMap(from), onMap(to), inView()];
  const widest = Math.max(whole.width, (whole.height * view.width) / view.height);
  const scale = clamp(view.width * factor, Math.min(widest / MOST_ZOOM, CLOSE_UP), widest) / view.width;
  const [width, height] = [view.width * scale, view.height * scale];
  const x = within(held.x - (under.x - view.x) * scale, width, whole.x, whole.width);
  const y = within(held.y - (under.y - view.y) * scale, height, whole.y, whole.height);
  box = width > widest - 1 ? whole : { x, y, width, height };
  apply();
}

function apply() {
  map().setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
  const { width, height } = map().getBoundingClientRect();
  shown = width && height ? { view: inView(), width, height } : null;
}

/** With `data-hold-still`, a map stays under the thumb when the task below takes or gives back some room. */
function holdStill() {
  const { width, height } = map().getBoundingClientRect();
  if ("holdStill" in map().dataset && height && width === shown?.width && height !== shown.height) {
    box = { ...shown.view, height: (shown.view.height * height) / shown.height };
  }
  apply();
}

/** For a map whose drawing has been given a quarter turn about its origin, or turned back. */
export function swapAxes() {
  box = whole = { x: whole.y, y: whole.x, width: whole.height, height: whole.width };
  apply();
}

/** Where the whole map is too small to read, a new question brings its lit places close.
 * Once it is answered, the whole map comes back. */
function frameChoices() {
  const question = game.querySelector('form:is([data-on-map], [data-focus]:not([data-focus=""]))')?.dataset.draft;
  const lit = [...map().querySelectorAll(".place:is(.lit, .chosen)")];
  if (question === framedFor || !stage.offsetHeight) return;
  framedFor = question;
  isPlayersView = false;
  box = whole;
  apply();
  if (!lit.length) return;
  const lettering = parseFloat(getComputedStyle(lit[0].querySelector("text")).fontSize);
  const shownAt = lettering * lit[0].querySelector("text").getScreenCTM().a;
  if (shownAt >= SMALLEST_LEGIBLE_PX) return;
  closeIn(lit, 0.5);
}

/** A map that tells its `lettering` comes close enough to read, though to no less than half its
 * width. The chosen place stays where it is, or else the first that is offered. */
function keepLegible() {
  const { lettering } = map().dataset;
  if (!lettering || isPlayersView || !shown) return;
  const shownAt = lettering * map().getScreenCTM().a;
  const factor = Math.max(shownAt / EASILY_READ_PX, whole.width / 2 / shown.view.width);
  const first = game.querySelector("form[data-on-map] [data-path]")?.dataset.path;
  const offered = [...map().querySelectorAll(".place")].find((place) => place.dataset.place === first);
  const held = middleOf(map().querySelector(".place.chosen") ?? offered ?? map());
  if (factor < 1) move(held, held, factor);
}

/** Frames the places, with no less than `least` of the map in view. With none, shows it all. */
export function closeIn(places, least, margin = 1.2) {
  box = whole;
  apply();
  if (!places.length) return;
  const edges = places.map((place) => place.getBoundingClientRect());
  const [left, top] = ["left", "top"].map((side) => Math.min(...edges.map((edge) => edge[side])));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...edges.map((edge) => edge[side])));
  const { width, height } = map().getBoundingClientRect();
  const needed = Math.max((right - left) / width, (bottom - top) / height);
  move({ x: (left + right) / 2, y: (top + bottom) / 2 }, middle(), Math.max(needed * margin, least));
}

/** Moves the view back within the map. */
export function fill() {
  move(middle(), middle(), 1);
}

function moveByHand(from, to, factor) {
  isPlayersView = true;
  move(from, to, factor);
}

onPanZoom(stage, ".map", moveByHand);
stage.addEventListener("click", ({ target }) => {
  if (target.dataset.zoom) moveByHand(middle(), middle(), Number(target.dataset.zoom));
});

onUpdate(() => {
  if (!map()) return;
  const { x, y, width, height } = map().viewBox.baseVal;
  whole ??= { x, y, width, height };
  box ??= whole;
  holdStill();
  frameChoices();
  keepLegible();
});
addEventListener("beforeprint", () => map() && closeIn([]));
new ResizeObserver(() => {
  if (!map()) return;
  // What was brought close for a narrow screen need not be on a wider one.
  if (map().dataset.lettering && !isPlayersView && map().getBoundingClientRect().width !== shown?.width) framedFor = null;
  holdStill();
  // A question may come while another tab hides the map.
  frameChoices();
  keepLegible();
}).observe(stage);
