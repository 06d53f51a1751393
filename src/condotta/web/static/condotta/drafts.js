// What has been entered in a form survives updates, reloads and a closed browser.
import { enhance, game, onUpdate } from "./page.js";

// On a shared device it lasts only until the cover, which clears the session's storage.
const storage = document.querySelector("[data-cover]") ? sessionStorage : localStorage;
const nameOf = (form) => `${game.dataset.base}${form.dataset.draft}`;
const isTick = (control) => ["checkbox", "radio"].includes(control.type);
const controlsOf = (form) =>
  [...form.querySelectorAll("input:not([type=hidden], [type=file]), select, textarea")];

function keep({ target }) {
  const form = target.closest("form[data-draft]");
  if (!form) return;
  const filled = controlsOf(form).filter((control) => !isTick(control) || control.checked);
  storage.setItem(nameOf(form), JSON.stringify(filled.map(({ name, value }) => [name, value])));
}

export function forget(form) {
  storage.removeItem(nameOf(form));
  form.reset();
}

function restore(form) {
  const kept = JSON.parse(storage.getItem(nameOf(form)));
  for (const control of kept ? controlsOf(form) : []) {
    const values = kept.filter(([name]) => name === control.name).map(([, value]) => value);
    if (isTick(control)) control.checked = values.includes(control.value);
    else if (values.length) control.value = values[0];
  }
  if (kept || form.querySelector("input:checked, .field [selected]")) {
    const preview = form.querySelector(".preview");
    if (preview) htmx.trigger(preview, "restored");
  }
}

const seen = new WeakSet();

game.addEventListener("input", keep);
enhance(game);
onUpdate(() => {
  for (const form of game.querySelectorAll("form[data-draft]")) {
    if (!seen.has(form)) restore(form);
    seen.add(form);
  }
});
