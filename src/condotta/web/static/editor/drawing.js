// Draws the layout. Marks keep their size on the screen, unless they would crowd each other.
import { copyOf, find, setAttributes, shape, whenChanged } from "./dom.js";
import { arrangeNames } from "./names.js";
import { boundsOf } from "./layout.js";
import { game, onChange, initial, state } from "./store.js";
import { onViewChange, sheet, view } from "./viewport.js";

const ROOM_FOR_A_MARK_PX = 60;
const FEW_PLACES = 25;
const marks = new Map();
const sides = new Map(initial.seats.map((seat, side) => [seat, side]));
let spacing = Infinity;
let scale;

export const markOf = (id) => marks.get(id).element;

function drawPlace(element, place) {
  const side = sides.get(place.holder);
  setAttributes(element, { transform: `translate(${place.x} ${place.y})`, "aria-label": place.name, "data-place": place.id });
  element.firstElementChild.setAttribute("class", side === undefined ? "mark" : `mark side-${side}`);
  element.querySelector(".emblem").setAttribute("href", `#mark-${game.emblem(place)}`);
  element.querySelector(".holder").setAttribute("href", side === undefined ? "#mark-none" : `#shield-${side}`);
  element.querySelector(".figure").textContent = game.figure(place);
  element.querySelector(".name").textContent = place.name;
}

/** A mark outlives its changes, or a drag would lose its finger and a key its focus. */
function drawPlaces(places) {
  const gone = new Set(marks.keys());
  for (const place of places) {
    const mark = marks.get(place.id) ?? { element: find(".marks").appendChild(copyOf("mark").firstElementChild) };
    if (mark.place !== place) drawPlace(mark.element, place);
    marks.set(place.id, { ...mark, place });
    gone.delete(place.id);
  }
  for (const id of gone) {
    markOf(id).remove();
    marks.delete(id);
  }
  const { width, height } = boundsOf(places);
  spacing = places.length > FEW_PLACES ? Math.max(width, height) / Math.sqrt(places.length) : Infinity;
  fitMarks();
}

const bestScale = () => Math.min(view.unit, spacing / ROOM_FOR_A_MARK_PX || Infinity);

function fitMarks() {
  scale = bestScale();
  sheet.style.setProperty("--mark", scale);
  arrangeNames([...marks.values()], scale);
}

/** A straight link has a corner halfway, for the arrowhead of a one-way path. */
function courseOf({ between, bends: given }) {
  const [from, to] = between.map((id) => marks.get(id).place);
  const bends = given.length ? given : [[(from.x + to.x) / 2, (from.y + to.y) / 2]];
  return `M${from.x},${from.y} ${bends.join(" ")} ${to.x},${to.y}`;
}

function drawLinks(links) {
  find(".casing").setAttribute("d", links.map(courseOf).join(""));
  find(".links").replaceChildren(...links.map((link) => shape("path", { class: link.kind, d: courseOf(link) })));
}

function drawGround(picture, { land = [], deserts = [], wall = [], river = [] }) {
  const lines = Object.entries({ land, deserts, wall: [wall], river: [river] }).flatMap(([kind, outlines]) =>
    outlines.filter((points) => points.length).map((points) => shape(kind === "river" ? "polyline" : "polygon", { class: kind, points: points.join(" ") })));
  const { url, width, height } = picture ?? {};
  find(".ground").replaceChildren(...(picture ? [shape("image", { href: url, width, height, preserveAspectRatio: "none" })] : lines));
  sheet.classList.toggle("on-sea", !picture && land.length > 0);
}

function drawSelection() {
  find('.marks [aria-pressed="true"]')?.setAttribute("aria-pressed", false);
  if (state.selected) markOf(state.selected).setAttribute("aria-pressed", true);
}

/** The line that follows a finger from one place towards another. */
export function drawDragLine(from, to) {
  find(".drag-line").setAttribute("d", from ? `M${from.x},${from.y} ${to.x},${to.y}` : "");
}

onChange(whenChanged(() => [state.picture, state.layout.scenery], drawGround));
onChange(whenChanged(() => [state.layout.places], drawPlaces));
onChange(whenChanged(() => [state.layout.links, state.layout.places], drawLinks));
onChange(drawSelection);
onViewChange(() => scale === bestScale() || fitMarks());
document.fonts.addEventListener("loadingdone", fitMarks);
