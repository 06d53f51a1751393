// What the editor holds: the layout with its history, and the place that is selected.
import { placeOf } from "./layout.js";

const MOST_UNDOS = 500;
const listeners = [];
const future = [];
let lastStroke = null;

export const editor = document.querySelector(".editor");
export const initial = JSON.parse(document.getElementById("initial").textContent);
export const state = {
  layout: initial.layout,
  picture: initial.picture,
  earlierPictures: initial.earlier_pictures,
  selected: null,
};
/** What a game's script may set: how a place looks, and what its own tools do to a tapped one. */
export const game = { emblem: () => "place", figure: () => "", taps: {} };
/** Maps that were replaced whole, and that the server has yet to keep. */
export const replaced = [];
const past = [...initial.earlier];
const everReplaced = new WeakSet(past);

export const selectedPlace = () => placeOf(state.layout, state.selected);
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
export function edit(layout, { stroke = null, selected = state.selected } = {}) {
  if (layout === state.layout) return;
  if (stroke === null || stroke !== lastStroke) past.push(state.layout);
  if (past.length > MOST_UNDOS) past.shift();
  future.length = 0;
  lastStroke = stroke;
  update({ layout, selected });
}

function setAside() {
  replaced.push(state.layout);
  everReplaced.add(state.layout);
}

/** An edit that can be undone even after a reload. */
export function replace(layout) {
  if (layout !== state.layout) setAside();
  edit(layout);
}

function stepHistory(from, to) {
  if (!from.length) return;
  if (everReplaced.has(from.at(-1))) setAside();
  to.push(state.layout);
  lastStroke = null;
  update({ layout: from.pop() });
}

export const undo = () => stepHistory(past, future);
export const redo = () => stepHistory(future, past);
