// What the editor holds: the sketch with its history, and the place that is selected.
import { placeOf } from "./sketch.js";

const MOST_UNDOS = 500;
const listeners = [];
const past = [];
const future = [];
let lastStroke = null;

export const editor = document.querySelector(".editor");
export const opening = JSON.parse(document.getElementById("opening").textContent);
export const state = { sketch: opening.sketch, picture: opening.picture, selected: null };

export const selectedPlace = () => placeOf(state.sketch, state.selected);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** Runs now, and again after every change. */
export function onChange(listener) {
  listeners.push(listener);
  listener();
}

export function update(changes) {
  Object.assign(state, changes);
  if (!selectedPlace()) state.selected = null;
  for (const listener of listeners) listener();
}

export function select(id) {
  if (id === state.selected) return;
  lastStroke = null;
  update({ selected: id });
}

/** Edits in a row that name the same stroke, such as one drag or one word, are undone as one. */
export function edit(sketch, { stroke = null, selected = state.selected } = {}) {
  if (sketch === state.sketch) return;
  if (stroke === null || stroke !== lastStroke) past.push(state.sketch);
  if (past.length > MOST_UNDOS) past.shift();
  future.length = 0;
  lastStroke = stroke;
  update({ sketch, selected });
}

function travel(from, to) {
  if (!from.length) return;
  to.push(state.sketch);
  lastStroke = null;
  update({ sketch: from.pop() });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
