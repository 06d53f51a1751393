// The map is the control: a lit place brings up its choices, and an unlit one says why not.
import { game, onUpdate } from "./page.js";

const pathOf = (pick) => pick.dataset.path.split(" ");
const placeOf = (pick) => pathOf(pick).at(-1);
const question = () => game.querySelector(".task form[data-on-map]");
const picksOf = (form) => [...(form?.querySelectorAll("[data-path]") ?? [])];
const isChosen = (pick) => pick.querySelector("input").checked;

function draw() {
  const form = question();
  const picks = picksOf(form);
  const chosen = picks.find(isChosen);
  const about = form ? null : game.querySelector('.task form[data-focus]:not([data-focus=""])');
  lightMap(picks, chosen ? pathOf(chosen) : about ? [about.dataset.focus] : (form?.dataset.plotted?.split(" ") ?? []));
  if (form) listChoices(form, picks, chosen);
}

function lightMap(picks, path) {
  for (const place of game.querySelectorAll(".map .place")) {
    const here = picks.filter((pick) => placeOf(pick) === place.dataset.place);
    place.classList.toggle("lit", here.length > 0);
    place.classList.toggle("hostile", here.some((pick) => "hostile" in pick.dataset));
    place.classList.toggle("chosen", place.dataset.place === path.at(-1));
  }
  const steps = path.slice(1).map((place, index) => [path[index], place].sort().join(" "));
  for (const route of game.querySelectorAll(".map [data-route]")) {
    route.classList.toggle("chosen", steps.includes(route.dataset.route));
  }
}

function listChoices(form, picks, chosen) {
  const listAll = form.querySelector("[data-list-all]");
  const everything = !listAll || listAll.ariaPressed === "true";
  const focus = chosen ? placeOf(chosen) : (form.dataset.tapped ?? form.dataset.focus);
  for (const pick of picks) pick.hidden = !everything && placeOf(pick) !== focus;
  let explained = false;
  for (const obstacle of form.querySelectorAll("[data-obstacle]")) {
    obstacle.hidden = obstacle.dataset.obstacle !== focus;
    explained ||= !obstacle.hidden;
  }
  form.querySelector("[data-hint]").hidden = everything || explained || Boolean(chosen);
  form.querySelector(".primary").hidden = picks.every((pick) => pick.hidden);
  if (listAll) listAll.hidden = false;
}

/** Where places have pages, the one last tapped offers its own. */
function offerPage(place, name) {
  const link = game.querySelector("[data-pages]");
  if (!link) return;
  link.href = link.dataset.pages + place;
  link.querySelector("strong").textContent = name;
  link.hidden = false;
}

function tap(place, name) {
  offerPage(place, name);
  const form = question();
  if (!form) return;
  const picks = picksOf(form);
  const first = picks.find((pick) => placeOf(pick) === place);
  for (const pick of picks) pick.querySelector("input").checked = pick === first;
  form.dataset.tapped = place;
  form.querySelector("[data-list-all]")?.setAttribute("aria-pressed", "false");
  const heading = form.querySelector(`[data-obstacle="${CSS.escape(place)}"] strong`);
  if (heading) heading.textContent = `${name}.`;
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

game.addEventListener("click", ({ target }) => {
  const place = target.closest(".map [data-place]")?.dataset.place;
  const listAll = target.closest("[data-list-all]");
  if (place) tap(place, game.querySelector(`.place[data-place="${CSS.escape(place)}"]`).dataset.name);
  if (listAll) listAll.ariaPressed = String(listAll.ariaPressed !== "true");
  if (place || listAll) draw();
});
game.addEventListener("change", draw);
// The offer of a page would cover the map long after the question that it was tapped for.
game.addEventListener("submit", () => game.querySelector("[data-pages]")?.toggleAttribute("hidden", true));
onUpdate(draw);
