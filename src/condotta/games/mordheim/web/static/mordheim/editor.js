// What the map editor does for this game: base camps, and an area's page.
import { find } from "../editor/dom.js";
import { changePlace } from "../editor/layout.js";
import { edit, game, selectedPlace, state } from "../editor/store.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"];

game.emblem = (area) => (area.camp ? "camp" : "area");
game.figure = (area) => area.camp || area.points;
game.taps.camps = (area) => {
  const free = LETTERS.find((letter) => state.layout.places.every((each) => each.camp !== letter));
  edit(changePlace(state.layout, area.id, { camp: area.camp ? "" : (free ?? "") }));
};

const dialog = find(".area-page");
const form = dialog.querySelector("form");
const fields = form.elements;
let visit;

const named = (name) => [...form.querySelectorAll(`[name="${name}"]`)];
const ticked = (name) => named(name).filter((box) => box.checked).map((box) => box.value);
const numbers = (name) => Object.fromEntries(named(name).filter((box) => box.value).map((box) => [box.dataset.key, Number(box.value)]));
const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
/** A list is rolled on by number, so what stays keeps its order. */
const inOrder = (old, now) => [...new Set([...old.filter((each) => now.includes(each)), ...now])];

function fill(area) {
  const isOffered = (choices, value) => [...choices].some((choice) => choice.value === value);
  dialog.querySelector("h2").textContent = area.name;
  fields.camp.value = area.camp;
  fields.points.value = area.points;
  for (const name of ["points_for", "hiring"]) for (const box of named(name)) box.value = area[name][box.dataset.key] ?? "";
  for (const name of ["scenarios", "events"]) {
    for (const box of named(name)) box.checked = area[name].includes(box.value);
    fields[`own_${name}`].value = area[name].filter((each) => !isOffered(named(name), each)).join("\n");
  }
  const isReadyMade = isOffered(fields.bonus.options, area.bonus);
  fields.bonus.value = isReadyMade ? area.bonus : "";
  fields.own_bonus.value = isReadyMade ? "" : area.bonus;
}

function read(area) {
  return {
    camp: fields.camp.value.toUpperCase(),
    points: Number(fields.points.value),
    points_for: numbers("points_for"),
    scenarios: inOrder(area.scenarios, [...ticked("scenarios"), ...lines(fields.own_scenarios.value)]),
    events: inOrder(area.events, [...ticked("events"), ...lines(fields.own_events.value)]),
    bonus: fields.own_bonus.value.trim() || fields.bonus.value,
    hiring: numbers("hiring"),
  };
}

find("[data-open-page]").addEventListener("click", (event) => {
  visit = event;
  fill(selectedPlace());
  dialog.showModal();
});

// Each change is kept as soon as the page as a whole is valid.
form.addEventListener("input", ({ target }) => {
  if (target === fields.bonus) fields.own_bonus.value = "";
  if (target === fields.own_bonus) fields.bonus.value = "";
  if (form.checkValidity()) edit(changePlace(state.layout, state.selected, read(selectedPlace())), { stroke: visit });
});

dialog.addEventListener("cancel", (event) => form.reportValidity() || event.preventDefault());
// A browser cannot point at a wrong number inside a closed fold.
form.addEventListener("invalid", ({ target }) => target.closest("details")?.toggleAttribute("open", true), true);
