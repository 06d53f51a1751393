// The map editor: its parts, and the buttons round the sheet.
import { find } from "./dom.js";
import "./gestures.js";
import "./inspector.js";
import "./keys.js";
import "./saving.js";
import "./sources.js";
import { canRedo, canUndo, editor, onChange, redo, state, undo } from "./store.js";
import { add, chooseTool, tool } from "./tools.js";
import { middle, onMap, showAll, view, zoom } from "./viewport.js";

const APART_PX = 44;

/** In the middle of the view, or as near below it as there is room. */
function addInView() {
  const at = onMap(middle());
  const step = APART_PX * view.unit;
  while (state.layout.places.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < step)) at.y += step;
  add(at);
}

const COMMANDS = { undo, redo, add: addInView, all: showAll, nearer: () => zoom(0.7), further: () => zoom(1 / 0.7) };

editor.addEventListener("click", ({ target }) => COMMANDS[target.closest("[data-command]")?.dataset.command]?.());
find(".tools").addEventListener("change", () => chooseTool(tool()));

onChange(() => {
  find('[data-command="undo"]').disabled = !canUndo();
  find('[data-command="redo"]').disabled = !canRedo();
  find(".empty-map").hidden = Boolean(state.picture || state.layout.places.length);
  editor.classList.toggle("selecting", state.selected !== null);
});

chooseTool(state.picture || state.layout.places.length ? "places" : "map");
showAll();
