// The board is the control: each tap goes to whichever way of using it the question calls for.
import "../condotta/game.js";
import { game, onUpdate } from "../condotta/page.js";
import { aiming } from "./aiming.js";
import "./countdown.js";
import { frame } from "./framing.js";
import { light } from "./hexes.js";
import { laying } from "./laying.js";
import { ordering, playing } from "./ordering.js";
import { throwing } from "./throwing.js";

const MANNERS = { aim: aiming, orders: ordering, regroup: ordering, hand: playing, terrain: laying, works: laying, troops: laying, throw: throwing };
const caption = game.querySelector(".caption");

const question = () => [...game.querySelectorAll(".task [data-manner]")].find((form) => form.dataset.manner in MANNERS);
const mannerOf = (form) => MANNERS[form?.dataset.manner];

function draw() {
  const form = question();
  for (const layer of game.querySelectorAll("[data-layer]")) layer.replaceChildren();
  if (form) mannerOf(form).draw(form);
  else light({});
}

function reframe() {
  const form = question();
  const fight = game.querySelector(".clash")?.dataset.between.split(" ") ?? [];
  const extent = mannerOf(form)?.extent?.(form) ?? fight;
  frame(`${form?.dataset.draft} ${extent}`, extent);
}

function tap(spot) {
  const { hex, spot: handle } = spot.dataset;
  const form = question();
  caption.textContent = spot.querySelector("title")?.textContent ?? "";
  caption.hidden = !hex;
  form?.querySelector("[data-why-not]")?.replaceChildren();
  mannerOf(form)?.tap?.(form, hex ?? handle);
}

game.addEventListener("click", ({ target }) => {
  const spot = target.closest(".board :is(.hex, .handle)");
  const button = target.closest('[data-manner] button[type="button"]');
  if (spot) tap(spot);
  else caption.hidden = true;
  if (button) mannerOf(button.form)?.press?.(button.form, button);
  if (!spot && !button) return;
  draw();
  reframe();
});
game.addEventListener("change", draw);
onUpdate(() => {
  caption.hidden = true;
  draw();
  reframe();
});
new ResizeObserver(reframe).observe(game.querySelector(".stage"));
