// The selected place: its name and its links.
import { copyOf, find, whenChanged } from "./dom.js";
import { markOf } from "./drawing.js";
import { changePlace, join, unlink, placeOf, removePlace } from "./layout.js";
import { edit, onChange, selectedPlace, state } from "./store.js";
import { tool } from "./tools.js";
import { sheet } from "./viewport.js";

const form = find(".inspector");
const { name, neighbour } = form.elements;
const firstKind = find('[name="kind"]').value;

const byName = (one, other) => one.name.localeCompare(other.name);

function linkRow(link) {
  const [row, here] = [copyOf("link-row"), state.selected];
  const other = placeOf(state.layout, link.between.find((id) => id !== here));
  const kind = row.querySelector("select");
  row.dataset.other = other.id;
  row.querySelector("span").textContent = other.name;
  kind.value = link.kind === "one_way" && link.between[1] === here ? "one_way back" : link.kind;
  return row;
}

function showLinks() {
  const { layout, selected } = state;
  const own = layout.links.filter((link) => link.between.includes(selected));
  const focused = document.activeElement.closest("[data-other]")?.dataset.other;
  form.querySelector("ul").replaceChildren(...own.map(linkRow));
  if (focused) (form.querySelector(`[data-other="${focused}"] select`) ?? neighbour).focus();
  const joined = new Set([selected, ...own.flatMap((link) => link.between)]);
  const others = layout.places.filter((place) => selected && !joined.has(place.id)).sort(byName);
  neighbour.replaceChildren(neighbour.options[0], ...others.map((place) => new Option(place.name, place.id)));
  neighbour.value = "";
}

function show(place) {
  form.hidden = !place || tool() !== "places";
  if (!place) return;
  if (name.value.trim() !== place.name) name.value = place.name;
}

name.addEventListener("input", () => {
  const typed = name.value.trim();
  if (typed) edit(changePlace(state.layout, state.selected, { name: typed }), { stroke: `name ${state.selected}` });
});

name.addEventListener("blur", () => (name.value = selectedPlace()?.name ?? ""));

form.querySelector("[data-join]").addEventListener("click", () => {
  if (neighbour.value) edit(join(state.layout, state.selected, neighbour.value, firstKind));
});

form.querySelector("ul").addEventListener("change", ({ target }) => {
  const [kind, back] = target.value.split(" ");
  const ends = [state.selected, target.closest("li").dataset.other];
  edit(join(state.layout, ...(back ? [...ends].reverse() : ends), kind));
});

form.querySelector("ul").addEventListener("click", ({ target }) => {
  if (target.closest("button")) edit(unlink(state.layout, state.selected, target.closest("li").dataset.other));
});

form.querySelector("[data-delete]").addEventListener("click", () => {
  edit(removePlace(state.layout, state.selected));
  sheet.focus({ preventScroll: true });
});

// Enter puts a phone's keyboard away, and hands the arrow keys to the place.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  markOf(state.selected).focus({ preventScroll: true });
});

onChange(whenChanged(() => [selectedPlace()], show));
onChange(whenChanged(() => [state.selected, state.layout.links], showLinks));
