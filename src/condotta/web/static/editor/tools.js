// What a tap on the map means, with each tool.
import { showError, find } from "./dom.js";
import { addPlace, join, linkOf, unlink } from "./layout.js";
import { edit, editor, game, initial, select, state } from "./store.js";

const chosen = (name) => find(`[name="${name}"]:checked`).value;
export const tool = () => chosen("tool");

export function chooseTool(name) {
  find(`[name="tool"][value="${name}"]`).checked = true;
  for (const tray of editor.querySelectorAll("[data-tray]")) tray.hidden = tray.dataset.tray !== name;
  editor.dataset.tool = name;
  select(null);
}

/** Naming the new place is part of the same stroke, so one undo takes it away. */
export function add(at) {
  if (state.layout.places.length >= initial.most_places) return showError(editor.dataset.full);
  const layout = addPlace(state.layout, initial.blank, at);
  const { id } = layout.places.at(-1);
  edit(layout, { stroke: `name ${id}`, selected: id });
  const name = find('[name="name"]');
  name.focus({ preventScroll: true });
  name.select();
}

/** Drawing a link that is already there rubs it out. */
export function connect(from, to) {
  const [kind, old] = [chosen("kind"), linkOf(state.layout, from, to)];
  const same = old?.kind === kind && (kind !== "one_way" || old.between[0] === from);
  edit(same ? unlink(state.layout, from, to) : join(state.layout, from, to, kind), { selected: null });
}

function tapToJoin(place) {
  if (place && state.selected && place.id !== state.selected) connect(state.selected, place.id);
  else select(state.selected ? null : (place?.id ?? null));
}

export function tap(place, at) {
  if (tool() === "map") chooseTool("places");
  if (tool() === "links") tapToJoin(place);
  else if (tool() === "places" && place) select(place.id);
  else if (tool() === "places") add(at);
  else if (place) game.taps[tool()](place);
}
