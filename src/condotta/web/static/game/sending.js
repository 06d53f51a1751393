// Puts the page's forms into the queue, and shows what is waiting in it.
import { draftOf, restoreRefused, markSent } from "./drafts.js";
import { nameOf, repeats } from "../condotta/forms.js";
import { game, onUpdate } from "./page.js";
import { drain, enqueue, entries, queue } from "./queue.js";
import { hold } from "../condotta/taps.js";

const isMessage = (form) => Boolean(form.querySelector(".unsent"));

function send(form, button) {
  const draft = form.dataset.draft && draftOf(form);
  const pressed = button?.name ? [[button.name, button.value]] : [];
  enqueue(form.getAttribute("action"), [...new FormData(form), ...pressed], {
    form: nameOf(form),
    // The form's other buttons stay free for the next tap.
    button: repeats(form) && button?.name ? button.value : undefined,
    // A whole answer on one button, such as a quick resolution, leaves the fields unused.
    draft: button?.formNoValidate ? undefined : draft,
    isMessage: isMessage(form),
  });
  // The box is free for the next message at once.
  if (isMessage(form)) markSent(draft);
}

function showWaiting() {
  const all = entries();
  for (const form of game.querySelectorAll("form[data-queued]")) {
    const waiting = all.filter((entry) => entry.form === nameOf(form));
    if (isMessage(form)) form.querySelector(".unsent").replaceChildren(...waiting.map(unsentMessage));
    else hold(form, "sending", waiting.some((entry) => entry.button === undefined));
    for (const button of repeats(form) ? form.querySelectorAll("button") : []) {
      hold(button, "sending", waiting.some((entry) => entry.button === button.value));
    }
  }
}

function unsentMessage({ fields }) {
  return Object.assign(document.createElement("li"), { className: "sent", textContent: new Map(fields).get("text") });
}

/** Called off if the player does anything else in the meantime. */
async function whenSent(control, leave) {
  const waiting = new AbortController();
  const movedOn = new Promise((resolve) => {
    for (const kind of ["pointerdown", "keydown"]) {
      addEventListener(kind, ({ target }) => control.contains(target) || resolve(true), { signal: waiting.signal });
    }
  });
  control.setAttribute("aria-busy", "true");
  const isCalledOff = await Promise.race([drain(), movedOn]);
  waiting.abort();
  control.removeAttribute("aria-busy");
  if (!isCalledOff) leave();
}

game.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!("queued" in form.dataset) && !entries().length) return;
  event.preventDefault();
  if ("queued" in form.dataset) send(form, submitter);
  else whenSent(submitter ?? form, () => form.requestSubmit(submitter));
});

// Nothing is sent from the other pages, and a shared device's cover wipes the queue.
game.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || link.pathname === location.pathname || !entries().length) return;
  event.preventDefault();
  whenSent(link, () => location.assign(link.href));
});

queue.addEventListener("end", ({ detail: { entry, accepted } }) => {
  if (entry.isMessage && !accepted) restoreRefused(entry.draft);
  if (entry.draft && !entry.isMessage && accepted) markSent(entry.draft);
});
queue.addEventListener("change", showWaiting);
onUpdate(showWaiting);
drain();
