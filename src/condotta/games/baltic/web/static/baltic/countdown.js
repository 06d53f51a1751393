// Runs down the page's `[data-countdown]`, which holds the milliseconds left when the server wrote it.
// Only lengths of time come from this device, so phones whose clocks differ still agree.
// It shows the time in its <time>, drains its <progress>, and gets the class `expired`.
import { game, onUpdate } from "../game/page.js";

const TICK_MS = 200;
let written;
let deadline;

function draw() {
  const countdown = game.querySelector("[data-countdown]");
  if (countdown?.dataset.countdown !== written) {
    written = countdown?.dataset.countdown;
    deadline = Date.now() + Number(written);
  }
  if (!countdown) return;
  const left = Math.max(0, deadline - Date.now()) / 1000;
  const seconds = Math.ceil(left);
  countdown.querySelector("time").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  countdown.querySelector("progress")?.setAttribute("value", left);
  countdown.classList.toggle("expired", left === 0);
}

onUpdate(draw);
setInterval(draw, TICK_MS);
