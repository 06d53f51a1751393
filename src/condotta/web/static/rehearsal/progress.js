// Follows a running rehearsal, and shows whatever comes of it.
const form = document.querySelector("[data-progress]");
const PAUSE_MS = 700;
let timer;

async function follow() {
  try {
    const reply = await fetch(form.dataset.progress);
    // A redirect or a refusal means that the game has started, or is gone.
    const { running, played, status } = reply.ok && !reply.redirected ? await reply.json() : {};
    if (!running) return timer === null || location.reload();
    form.querySelector("progress").value = played;
    form.querySelector("label span").textContent = status;
  } catch {
    // Offline for now: the next try may get through.
  }
  if (timer !== null) timer = setTimeout(follow, PAUSE_MS);
}

// A reload must not cut the cancelling short.
form.addEventListener("submit", () => {
  clearTimeout(timer);
  timer = null;
});
follow();
