// The keyboard. Tab reaches each place, and Enter is a tap on it.
import { movePlace, placeOf, removePlace } from "./layout.js";
import { edit, redo, select, selectedPlace, state, undo } from "./store.js";
import { tap } from "./tools.js";
import { middle, move, reveal, sheet, view, zoom } from "./viewport.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 0.7, "=": 0.7, "-": 1 / 0.7 };
const [STEP_PX, STRIDE_PX] = [4, 40];

const focusedPlace = (event) => placeOf(state.layout, event.target.dataset.place);

function nudge(place, [across, down], pixels) {
  const step = Math.max(pixels * view.unit, 1);
  const to = { x: place.x + across * step, y: place.y + down * step };
  edit(movePlace(state.layout, place.id, to), { stroke: `nudge ${place.id}` });
  reveal(to);
}

function pan([across, down]) {
  const { x, y } = middle();
  move({ x: x + across * STRIDE_PX, y: y + down * STRIDE_PX }, { x, y });
}

function remove(place) {
  edit(removePlace(state.layout, place.id));
  sheet.focus();
}

sheet.addEventListener("keydown", (event) => {
  const { key } = event;
  const place = focusedPlace(event) ?? selectedPlace();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key in ARROWS && place) nudge(place, ARROWS[key], event.shiftKey ? STRIDE_PX : STEP_PX);
  else if (key in ARROWS) pan(ARROWS[key]);
  else if (key in ZOOMS) zoom(ZOOMS[key]);
  else if (place && ["Enter", " "].includes(key)) tap(place);
  else if (place && ["Delete", "Backspace"].includes(key)) remove(place);
  else if (key === "Escape") select(null);
  else return;
  event.preventDefault();
});

// Not on the sheet itself: Chromium makes any SVG element with a focus listener focusable.
addEventListener("focusin", (event) => {
  const place = focusedPlace(event);
  if (place) reveal(place);
});

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});
