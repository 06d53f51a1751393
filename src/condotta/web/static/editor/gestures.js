// Fingers and the mouse: tap, drag a place, draw a link, pan, pinch and wheel.
import { distance, onPanZoom } from "../condotta/pointers.js";
import { drawDragLine } from "./drawing.js";
import { movePlace, placeOf } from "./layout.js";
import { edit, state } from "./store.js";
import { connect, tap, tool } from "./tools.js";
import { move, onMap, sheet, view } from "./viewport.js";

const REACH_PX = 22;
/** Where a lone finger landed, on what place, and whether it has been dragged. */
let touch = null;

/** The nearest place within a finger's reach, or else the one whose name was hit. */
function placeAt(point) {
  const at = onMap(point);
  const near = state.layout.places.filter((place) => distance(place, at) <= REACH_PX * view.unit);
  const named = document.elementFromPoint(point.x, point.y)?.closest("[data-place]");
  return near.sort((one, other) => distance(one, at) - distance(other, at))[0] ?? placeOf(state.layout, named?.dataset.place);
}

function drag({ place, at }, to) {
  if (tool() === "links") return drawDragLine(place, to);
  const moved = { x: place.x + to.x - at.x, y: place.y + to.y - at.y };
  edit(movePlace(state.layout, place.id, moved), { stroke: touch });
}

onPanZoom(sheet, ".sheet", move, (from, to, factor) => {
  if (touch) touch.isDragged = true;
  if (touch?.place) drag(touch, onMap(to));
  else move(from, to, factor);
});

sheet.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  sheet.setPointerCapture(event.pointerId);
  drawDragLine(null);
  touch = event.isPrimary ? { at: onMap(event), place: placeAt(event) } : null;
});

sheet.addEventListener("pointerup", (event) => {
  drawDragLine(null);
  if (!touch?.isDragged) return;
  const target = touch.place && tool() === "links" && placeAt(event);
  if (target && target.id !== touch.place.id) connect(touch.place.id, target.id);
  touch = null;
});

sheet.addEventListener("pointercancel", () => {
  drawDragLine(null);
  touch = null;
});

// A phone opens its keyboard for a click, but not for a finger's lifting.
sheet.addEventListener("click", (event) => {
  const { place, at } = touch ?? { place: placeOf(state.layout, event.target.closest("[data-place]")?.dataset.place), at: onMap(event) };
  touch = null;
  tap(place, at);
});
