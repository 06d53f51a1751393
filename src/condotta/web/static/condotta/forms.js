// What tells one form from another, through updates and reloads.
const valueOf = (form, name) => form.querySelector(`[name="${name}"]`)?.value;

export const questionOf = (form) => valueOf(form, "question");

/** Whether its question comes back after each answer, as when marking losses one by one. */
export const repeats = (form) => Boolean(valueOf(form, "repeats"));

export function nameOf(form) {
  const hidden = [...form.querySelectorAll('input[type=hidden]:not([name="csrfmiddlewaretoken"])')];
  const subject = valueOf(form, "repeats") ?? questionOf(form) ?? hidden.map(({ value }) => value);
  return JSON.stringify([form.getAttribute("action"), form.dataset.draft, subject]);
}
