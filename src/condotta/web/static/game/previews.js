// Shows what a form would lead to as it is filled in, and keeps its running totals up to date.
import { game } from "./page.js";

const PAUSE_MS = 120;
const requests = new WeakMap();
// The style sheet keeps only the top of a long preview in view, and must know how long it is.
const heights = new ResizeObserver((entries) => {
  for (const { target } of entries) target.parentElement?.style.setProperty("--preview", `${target.offsetHeight}px`);
});

async function preview({ target }) {
  const form = target.closest("form");
  const box = form?.querySelector(".preview");
  if (!box) return;
  requests.get(form)?.abort();
  const request = new AbortController();
  requests.set(form, request);
  box.setAttribute("aria-busy", "true");
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const body = new URLSearchParams([...new FormData(form)]);
  try {
    const reply = await fetch(`${game.dataset.base}preview`, { method: "POST", body, signal: request.signal });
    show(box, reply.ok ? await reply.text() : "");
  } catch {
    // With no connection, no preview is better than one of what the form said before.
    if (!request.signal.aborted) show(box, "");
  }
}

/** A part marked `data-into` belongs elsewhere on the page, such as a total above its column. */
function show(box, html) {
  box.innerHTML = html;
  heights.observe(box);
  box.removeAttribute("aria-busy");
  for (const part of box.querySelectorAll("[data-into]")) {
    document.getElementById(part.dataset.into)?.replaceChildren(...part.childNodes);
    part.remove();
  }
}

game.addEventListener("input", preview);
game.addEventListener("restored", preview);
game.addEventListener("reset", ({ target: form }) => {
  requests.get(form)?.abort();
  for (const box of form.querySelectorAll(".preview")) show(box, "");
});
