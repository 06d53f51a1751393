// What has been entered in a form survives updates, reloads, a closed browser and a take-back.
import { questionOf } from "../condotta/forms.js";
import { game, onUpdate } from "./page.js";
import { storage } from "../condotta/storage.js";

const PREFIX = "condotta.draft.";
const KEPT_MS = 90 * 24 * 60 * 60 * 1000;
const MOST_ANSWERS = 20;
const ANSWERS = `${PREFIX}${game.dataset.base}`;
const keyOf = (name) => `${PREFIX}${game.dataset.base}${name}`;
const isTick = (control) => ["checkbox", "radio"].includes(control.type);
const controlsOf = (form) => [...form.querySelectorAll("input:not([type=hidden], [type=file]), select, textarea")];
const formNamed = (name) => game.querySelector(`form[data-draft="${CSS.escape(name)}"]`);
const save = (key, contents) => storage.set(key, { time: Date.now(), contents });
const load = (key) => storage.get(key)?.contents;

/** The form as it stands, to be spent or given back once the server has replied. */
export const draftOf = (form) => ({ name: form.dataset.draft, question: questionOf(form), contents: contentsOf(form), time: Date.now() });

function contentsOf(form) {
  const filled = controlsOf(form).filter((control) => !isTick(control) || control.checked);
  return filled.map(({ name, value }) => [name, value]);
}

/** It was sent, and is now kept only for its question, which a take-back opens again. */
export function markSent({ name, question, contents, time }) {
  if (question) save(ANSWERS, [{ name, question, contents }, ...(load(ANSWERS) ?? [])].slice(0, MOST_ANSWERS));
  // Whatever has been entered since is meant for the next time.
  if (storage.get(keyOf(name))?.time > time) return;
  storage.remove(keyOf(name));
  formNamed(name)?.reset();
}

/** A refused message goes back in its box, before whatever has been typed there since. */
export function restoreRefused({ name, contents }) {
  const since = new Map(load(keyOf(name)));
  save(keyOf(name), contents.map(([field, text]) => [field, [text, since.get(field)].filter(Boolean).join("\n")]));
  if (formNamed(name)) restore(formNamed(name));
}

function restore(form) {
  const answered = load(ANSWERS)?.find(({ name, question }) => name === form.dataset.draft && question === questionOf(form));
  const kept = load(keyOf(form.dataset.draft)) ?? answered?.contents;
  for (const control of kept ? controlsOf(form) : []) {
    const values = kept.filter(([name]) => name === control.name).map(([, value]) => value);
    if (isTick(control)) control.checked = values.includes(control.value);
    else if (values.length && control.value !== values[0]) control.value = values[0];
  }
  return Boolean(kept);
}

for (const key of storage.keys(PREFIX)) if (storage.get(key)?.time < Date.now() - KEPT_MS) storage.remove(key);

game.addEventListener("input", ({ target }) => {
  const form = target.closest("form[data-draft]");
  if (form) save(keyOf(form.dataset.draft), contentsOf(form));
});
onUpdate((changed) => {
  for (const form of changed.flatMap((each) => [...each.querySelectorAll("form[data-draft]")])) {
    const isBegun = restore(form) || form.querySelector("input:checked, .field [selected]");
    if (isBegun) form.dispatchEvent(new Event("restored", { bubbles: true }));
  }
});
