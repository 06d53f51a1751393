// Which part of the map is in view.
import { clamp, middleOf } from "../condotta/pointers.js";
import { find } from "./dom.js";
import { boundsOf } from "./layout.js";
import { state } from "./store.js";

const BLANK_SHEET = { x: 0, y: 0, width: 1000, height: 1000 };
const MARGIN_PX = 30;
const [NEAREST, FARTHEST] = [0.05, 1000];
const listeners = [];

export const sheet = find(".sheet");
/** The point of the map at the top left, and how many of its units a pixel covers. */
export const view = { x: 0, y: 0, unit: 1 };

export const onViewChange = (listener) => listeners.push(listener);

export function onMap({ x, y }) {
  const { left, top } = sheet.getBoundingClientRect();
  return { x: view.x + (x - left) * view.unit, y: view.y + (y - top) * view.unit };
}

export const middle = () => middleOf(sheet);

function apply() {
  const { width, height } = sheet.getBoundingClientRect();
  sheet.setAttribute("viewBox", `${view.x} ${view.y} ${width * view.unit} ${height * view.unit}`);
  for (const listener of listeners) listener();
}

function pin(point, onScreen) {
  const under = onMap(onScreen);
  view.x += point.x - under.x;
  view.y += point.y - under.y;
  apply();
}

/** Scales the view by `factor`, carrying the screen point `from` to the screen point `to`. */
export function move(from, to, factor = 1) {
  const held = onMap(from);
  view.unit = clamp(view.unit * factor, NEAREST, FARTHEST);
  pin(held, to);
}

export const zoom = (factor) => move(middle(), middle(), factor);

export function reveal(point) {
  const { width, height } = sheet.getBoundingClientRect();
  const [x, y] = [(point.x - view.x) / view.unit, (point.y - view.y) / view.unit];
  if (x < 0 || y < 0 || x > width || y > height) pin(point, middle());
}

export function showAll() {
  const { picture, layout: { places } } = state;
  const corners = picture ? [{ x: 0, y: 0 }, { x: picture.width, y: picture.height }] : [];
  const box = picture || places.length ? boundsOf([...corners, ...places]) : BLANK_SHEET;
  const { width, height } = sheet.getBoundingClientRect();
  const margins = picture ? 0 : 2 * MARGIN_PX;
  view.unit = Math.max(box.width / (width - margins), box.height / (height - margins), 0.5);
  pin({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, middle());
}

// Turning a phone reframes the map. Its keyboard takes only height, and must move nothing.
let breadth;
new ResizeObserver(([{ contentRect: { width } }]) => {
  (width === (breadth ?? width) ? apply : showAll)();
  breadth = width;
}).observe(sheet.parentElement);
