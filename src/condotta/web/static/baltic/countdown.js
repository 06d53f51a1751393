// Runs down each `[data-countdown]`, which holds the milliseconds left when the server wrote it.
// Only lengths of time come from this device, so phones whose clocks differ still agree.
// It shows the time in its <time>, drains its <progress>, and gets the class `expired`.
const TICK_MS = 200;
const deadlines = new WeakMap();

function draw(countdown) {
  if (!deadlines.has(countdown)) deadlines.set(countdown, Date.now() + Number(countdown.dataset.countdown));
  const left = Math.max(0, deadlines.get(countdown) - Date.now()) / 1000;
  const seconds = Math.ceil(left);
  countdown.querySelector("time").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  countdown.querySelector("progress")?.setAttribute("value", left);
  countdown.classList.toggle("expired", left === 0);
}

function tick() {
  document.querySelectorAll("[data-countdown]").forEach(draw);
}

tick();
setInterval(tick, TICK_MS);
