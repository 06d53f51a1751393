// Plays the enemy's turn back on the board. The server draws every step; this shows one at a time.
// It only ever changes the picture: the question stays open, and can be answered throughout.
import { game } from "../../game/page.js";
import { browserStorage } from "../../condotta/storage.js";
import { hexes } from "./hexes.js";

const KEY = `condotta.watched:${game.dataset.base}`;
const SLIDE_MS = 450;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const bar = game.querySelector(".playback");
/** The turn and the number of the step on show, or null for the present. */
let showing = null;
let timer;

const steps = () => [...bar.querySelectorAll("li")];
const turn = () => bar.querySelector("ol")?.dataset.turn;
const wordsOf = (text) => text.split(" ").filter(Boolean);

export const isPlaying = () => showing !== null;

/** Where to look in the step on show. */
export const hexesOfStep = () => wordsOf(steps()[showing.step].dataset.hexes);

function watched() {
  const seen = browserStorage.get(KEY);
  return seen && seen.turn === turn() ? seen.steps : 0;
}

function markWatched() {
  browserStorage.set(KEY, { turn: turn(), steps: steps().length });
}

function go(step, { running }) {
  clearTimeout(timer);
  showing = step < steps().length ? { turn: turn(), step } : null;
  if (showing && running) timer = setTimeout(go, steps()[step].dataset.milliseconds, step + 1, { running });
  bar.dispatchEvent(new Event("stepped", { bubbles: true }));
  if (showing && !reducedMotion.matches) slide(steps()[step]);
}

function slide(step) {
  if (!step.dataset.route) return;
  const route = step.dataset.route.match(/\S+ \S+/g).map((point) => point.split(" "));
  const [endX, endY] = route.at(-1);
  const mover = game.querySelector(`.board :is(.past > .shown, [data-changing]) > [data-at="${hexesOfStep().at(-1)}"]:not(.changed)`);
  if (route.length > 1) mover?.animate(route.map(([x, y]) => ({ translate: `${x - endX}px ${y - endY}px` })), { duration: SLIDE_MS, easing: "ease-in-out" });
}

export function stop() {
  if (showing) go(Infinity, { running: false });
}

/** After an update: plays what this browser has not shown yet, unless reduced motion is set. */
export function playUnseen() {
  if (showing && (showing.turn !== turn() || showing.step >= steps().length)) {
    clearTimeout(timer);
    showing = null;
  }
  const first = watched();
  // Fewer steps than were watched: an answer has been taken back.
  if (showing || first > steps().length) return markWatched();
  if (first === steps().length || reducedMotion.matches || document.hidden || !game.querySelector(".stage").offsetHeight) return;
  markWatched();
  go(first, { running: true });
}

export function drawPlayback() {
  const [all, step] = [steps(), showing?.step];
  const changed = wordsOf(game.querySelector(".past")?.dataset.changed ?? "");
  const start = game.querySelector('[data-playback="start"]');
  const hadFocus = bar.contains(document.activeElement);
  game.classList.toggle("playing", isPlaying());
  bar.hidden = !showing;
  start.hidden = !all.length;
  start.classList.toggle("unseen", watched() < all.length);
  if (hadFocus && !showing) start.focus({ preventScroll: true });
  all.forEach((each, index) => (each.hidden = index !== step));
  Object.assign(bar.querySelector("progress"), { max: all.length || 1, value: showing ? step + 1 : 0 });
  for (const part of game.querySelectorAll(".board [data-first]")) {
    part.classList.toggle("shown", step >= Number(part.dataset.first) && step <= Number(part.dataset.last ?? Infinity));
  }
  for (const pieces of game.querySelectorAll("[data-changing] > .pieces")) pieces.classList.toggle("changed", changed.includes(pieces.dataset.at));
  const looked = showing ? hexesOfStep() : [];
  for (const hex of hexes()) hex.classList.toggle("watched", looked.includes(hex.dataset.hex));
}

const BUTTONS = {
  start() {
    markWatched();
    go(0, { running: !reducedMotion.matches });
    bar.querySelector('[data-playback="next"]').focus({ preventScroll: true });
  },
  back: () => go(Math.max(0, showing.step - 1), { running: false }),
  next: () => go(showing.step + 1, { running: false }),
  skip: stop,
};

game.addEventListener("click", ({ target }) => BUTTONS[target.closest("[data-playback]")?.dataset.playback]?.());
addEventListener("keydown", ({ key }) => key === "Escape" && stop());
