// A form has a fixed list of rows, of which those with a blank first choice are not sent.
import { settle } from "../condotta/taps.js";

const controlsOf = (row) => [...row.querySelectorAll("input, select")];
const isBlank = (row) => !row.querySelector("select").value;

/** Moves the later rows up, so that nothing of the removed one is left for the next to be added. */
function remove(row) {
  const rows = [...row.parentElement.querySelectorAll(":scope > .entry")];
  const kept = rows.filter((each) => each !== row && !isBlank(each));
  const contents = kept.map((each) => controlsOf(each).map(({ value, checked }) => ({ value, checked })));
  rows.forEach((each, index) => {
    controlsOf(each).forEach((control, column) => Object.assign(control, contents[index]?.[column] ?? blank(control)));
  });
  settle(row.querySelectorAll("button"));
  for (const kind of ["input", "change"]) row.dispatchEvent(new Event(kind, { bubbles: true }));
}

function blank(control) {
  if (control.matches("select")) return { selectedIndex: 0 };
  return control.type === "checkbox" ? { checked: false } : { value: control.min };
}

document.addEventListener("click", ({ target }) => {
  const row = target.closest("[data-remove-row]")?.closest(".entry");
  if (row) remove(row);
});
// Choosing "Add…" again is another way to remove a row.
document.addEventListener("change", ({ target }) => {
  const row = target.matches("select") && target.closest(".entry");
  if (row && isBlank(row)) remove(row);
});
