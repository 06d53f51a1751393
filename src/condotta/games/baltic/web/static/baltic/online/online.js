// The board is the control: each tap goes to whichever way of using it the question calls for.
import "../../game/game.js";
import { game, onUpdate } from "../../game/page.js";
import { isSecondTap, settle } from "../../condotta/taps.js";
import { aiming } from "./aiming.js";
import "../cards.js";
import "../countdown.js";
import { frame, toggleView } from "./framing.js";
import { dropReason, light } from "./hexes.js";
import { placing } from "./placing.js";
import { ordering, playing } from "./ordering.js";
import { playUnseen, drawPlayback, hexesOfStep, isPlaying, stop } from "./playback.js";
import { throwing } from "./throwing.js";

const MODES = { aim: aiming, orders: ordering, regroup: ordering, hand: playing, terrain: placing, works: placing, troops: placing, throw: throwing };
const caption = game.querySelector(".caption");
const boardFrame = game.querySelector(".board-frame");

const question = () => [...game.querySelectorAll(".task [data-mode]")].find((form) => form.dataset.mode in MODES);
const modeOf = (form) => MODES[form?.dataset.mode];

function draw() {
  const form = question();
  for (const layer of game.querySelectorAll("[data-layer]")) layer.replaceChildren();
  if (form) modeOf(form).draw(form);
  if (!form || isPlaying()) light({});
  drawPlayback();
}

/** Follows the action: the step played back, the choices, the current fight, or both armies. */
function reframe() {
  const form = question();
  const asked = game.querySelector(".task form")?.dataset.draft;
  const fight = game.querySelector("[data-between]")?.dataset.between.split(" ");
  if (frame(asked, isPlaying() ? hexesOfStep() : (modeOf(form)?.extent?.(form) ?? fight))) settle([boardFrame]);
}

function redraw() {
  draw();
  reframe();
}

function clearNotes() {
  caption.hidden = game.querySelector("[data-no-hex]").hidden = true;
  dropReason();
}

function tap(spot) {
  const { hex, spot: handle } = spot.dataset;
  const form = question();
  // Ramparts are turned, and figures brought back, a tap at a time.
  if (isSecondTap() && !["works", "regroup"].includes(form?.dataset.mode)) return;
  caption.textContent = spot.querySelector("title")?.textContent ?? "";
  caption.hidden = !hex;
  if (modeOf(form)?.tap) modeOf(form).tap(form, hex ?? handle);
  else game.querySelector("[data-no-hex]").hidden = false;
}

game.addEventListener("click", ({ target }) => {
  // While the board shows the past, a tap on it only skips. A tap on the task skips, and counts.
  if (isPlaying() && target.closest(".board")) return stop();
  // A finger that was on its way while the board moved was aimed at some other hex.
  if (target.closest(".board-frame[data-settling]")) return;
  if (target.closest(".task :is(button, input, summary)")) stop();
  const spot = target.closest(".board :is(.hex, .handle)");
  const button = target.closest('[data-mode] button[type="button"]');
  const setting = target.closest("[data-view]")?.dataset.view;
  if (!target.closest("a, .caption") && !isSecondTap()) clearNotes();
  if (spot) tap(spot);
  if (button) modeOf(button.form)?.press?.(button.form, button);
  if (setting) toggleView(setting);
  if (spot || button || setting) redraw();
  if (spot) game.querySelector('.tray [aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
});
game.addEventListener("change", ({ target }) => {
  draw();
  // On a low screen, a card's text or an attack's odds may have pushed the button out of sight.
  const form = target.closest('[data-mode="hand"], [data-mode="aim"]');
  if (!form?.querySelector(".fold[open]")) form?.querySelector(".actions").scrollIntoView({ block: "nearest" });
});
game.addEventListener("stepped", () => {
  redraw();
  if (!isPlaying()) settle([boardFrame]);
});
onUpdate(() => {
  caption.hidden = true;
  playUnseen();
  redraw();
});
// The board may have been out of sight when the enemy played.
document.addEventListener("visibilitychange", playUnseen);
new ResizeObserver(() => {
  playUnseen();
  reframe();
}).observe(game.querySelector(".stage"));
