// Playing a card, and naming the pieces that it orders or brings back to strength.
import { edited, explain, hexes, hexOf, light } from "./hexes.js";

const entriesOf = (form) => [...form.querySelectorAll("label[data-piece]")];
const hexesOf = (entries) => entries.map((entry) => hexOf(entry.dataset.piece));
const isNamed = ({ control }) => (control.type === "number" ? control.valueAsNumber > 0 : control.checked);

/** The unit, rather than its general: he is named from the tray, to act by himself. */
function entryAt(form, hex) {
  const pieces = hexes().find((each) => each.dataset.hex === hex).dataset.pieces.split(" ");
  return pieces.map((piece) => entriesOf(form).find((entry) => entry.dataset.piece === piece)).find(Boolean);
}

function draw(form) {
  const named = entriesOf(form).filter(isNamed);
  const suited = hexesOf(entriesOf(form));
  light({ lit: suited, ringed: suited, chosen: hexesOf(named) });
  const tally = form.querySelector("[data-tally]");
  if (tally) tally.textContent = `${named.length}/${tally.dataset.tally}`;
}

function tap(form, hex) {
  const input = entryAt(form, hex)?.control;
  if (!input) return explain(form, hex);
  if (input.type === "number") input.value = (Number(input.value) + 1) % (Number(input.max) + 1);
  else input.checked = !input.checked;
  edited(form);
}

export const ordering = { draw, tap, extent: (form) => hexesOf(entriesOf(form)) };

export const playing = {
  draw(form) {
    const card = form.querySelector(".command:has(:checked)");
    const named = card?.dataset.sections.split(" ") ?? [];
    const within = hexes().filter((hex) => hex.dataset.sections.split(" ").some((each) => named.includes(each)));
    light({ lit: within.map((hex) => hex.dataset.hex) });
    form.querySelector(".primary").disabled = !card;
  },
};
