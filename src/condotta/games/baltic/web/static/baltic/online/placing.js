// Terrain, works and troops are laid by taps, which fill in the form's own list of rows.
import { game } from "../../game/page.js";
import { edited, explain, hexNamed, light } from "./hexes.js";

const SVG = "http://www.w3.org/2000/svg";
const rowsOf = (form) => [...form.querySelectorAll(".entry")];
const placeablesOf = (form) => [...form.querySelectorAll("[data-placeable]")];
const placeableNamed = (form, key) => placeablesOf(form).find((each) => each.dataset.placeable === key);
const sitesOf = (item) => item?.dataset.sites.split(" ") ?? [];
const column = (select) => select.name.split(".").at(-1);
const isTroops = (form) => form.dataset.mode === "troops";

/** Each facing's bearing, clockwise from the top. */
function bearings(form) {
  const pairs = form.querySelector("[data-bearings]").dataset.bearings.trim().split(" ");
  return pairs.map((pair) => pair.split(":")).sort((one, other) => one[1] - other[1]);
}

/** What has been laid, as `{ hex, key, facing }`. */
function read(form) {
  const begun = rowsOf(form).filter((row) => row.querySelector("select").value);
  const laid = begun.map((row) => {
    const cells = [...row.querySelectorAll("select")].map((select) => [column(select), JSON.parse(select.value)]);
    const { hex, piece, terrain, facing } = Object.fromEntries(cells);
    return { hex, facing, key: piece ?? terrain ?? "rampart" };
  });
  const camp = JSON.parse(form.elements.camp?.value || "null");
  return camp ? [...laid, { hex: camp, key: "camp" }] : laid;
}

function write(form, laid) {
  const listed = laid.filter(({ key }) => key !== "camp");
  rowsOf(form).forEach((row, index) => {
    const each = listed[index];
    if (!each) row.querySelector("select").value = "";
    for (const select of each ? row.querySelectorAll("select") : []) {
      select.value = JSON.stringify(each[column(select)] ?? each.key);
    }
  });
  if (form.elements.camp) form.elements.camp.value = JSON.stringify(laid.find(({ key }) => key === "camp")?.hex ?? null);
  edited(form);
}

/** Troops are in hand one by one, until all are placed. */
function selected(form) {
  const placed = isTroops(form) ? read(form).map(({ key }) => key) : [];
  return placeableNamed(form, form.dataset.taken) ?? placeablesOf(form).find((each) => !placed.includes(each.dataset.placeable) && (!placed.length || "cleared" in form.dataset));
}

function drawing(form, { hex, key, facing }) {
  const use = document.createElementNS(SVG, "use");
  const bearing = bearings(form).find(([each]) => each === facing)?.[1] ?? 0;
  const escorted = hexNamed(hex).dataset.pieces ? "translate(18 -18) scale(.62)" : "";
  use.setAttribute("href", `#${placeableNamed(form, key).dataset.drawing}`);
  use.setAttribute("transform", `${hexNamed(hex).getAttribute("transform")} rotate(${bearing}) ${escorted}`);
  return use;
}

function draw(form) {
  const [laid, item] = [read(form), selected(form)];
  const layer = game.querySelector(`[data-layer="${isTroops(form) ? "troops" : "ground"}"]`);
  layer.replaceChildren(...laid.map((each) => drawing(form, each)));
  const troops = isTroops(form) ? laid : [];
  light({
    lit: form.dataset.mode === "terrain" ? [] : sitesOf(item),
    ringed: troops.map(({ hex }) => hex),
    chosen: troops.filter(({ key }) => key === item?.dataset.placeable).map(({ hex }) => hex),
  });
  for (const each of placeablesOf(form)) {
    each.ariaPressed = String(each === item);
    each.classList.toggle("placed", troops.some(({ key }) => key === each.dataset.placeable));
  }
  const later = form.querySelectorAll('[name="allotted"]:checked').length;
  form.querySelector("[data-tally]").textContent = isTroops(form) ? `(${laid.length + later})` : `${laid.length}/${rowsOf(form).length}`;
}

function tapWithTroops(form, hex) {
  const [laid, item] = [read(form), selected(form)];
  const [key, there] = [item?.dataset.placeable, laid.find((each) => each.hex === hex)];
  if (there && there.key !== key) {
    form.dataset.taken = there.key;
    return draw(form);
  }
  const others = laid.filter((each) => each.key !== key);
  // Once its section is full, a piece may overflow: the rules will say where.
  const full = sitesOf(item).every((site) => others.some((each) => each.hex === site));
  const listed = form.querySelector(`option[value='"${hex}"']`);
  if (!there && !(item && listed && (full || sitesOf(item).includes(hex)))) return explain(form, hex, key);
  delete form.dataset.taken;
  write(form, there ? others : [...others, { hex, key }]);
}

/** When all the hexes are used, a new one takes the place of the oldest. */
function tapWithGround(form, hex) {
  const [laid, item] = [read(form), selected(form)];
  const [key, there] = [item.dataset.placeable, laid.find((each) => each.hex === hex)];
  if (!sitesOf(item).includes(hex)) return explain(form, hex);
  const others = laid.filter((each) => each !== there && !(key === "camp" && each.key === "camp"));
  const facings = key === "rampart" ? bearings(form).map(([facing]) => facing) : [undefined];
  const turns = there?.key === key ? facings.indexOf(there.facing) + 1 : 0;
  const fresh = turns < facings.length ? [{ hex, key, facing: facings[turns] }] : [];
  write(form, [...others, ...fresh].slice(-rowsOf(form).length));
}

function press(form, button) {
  if (button.dataset.placeable) form.dataset.taken = button.dataset.placeable;
  if (!("clear" in button.dataset)) return;
  form.dataset.cleared = "";
  write(form, []);
}

export const placing = {
  draw,
  press,
  tap: (form, hex) => (isTroops(form) ? tapWithTroops : tapWithGround)(form, hex),
  extent: (form) => [...new Set(placeablesOf(form).flatMap(sitesOf))],
};
