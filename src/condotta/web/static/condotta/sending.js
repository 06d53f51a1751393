// Sends forms. A send that fails is repeated with the same key, so it acts once or not at all.
import { forget } from "./drafts.js";
import { game, update } from "./page.js";

const RETRY_MS = 2000;
const offline = document.getElementById("offline");
const trouble = document.getElementById("trouble");
const ANY_TROUBLE = trouble.textContent;

const isPreview = ({ elt }) => elt.matches(".preview");
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Posts with no form of its own, which an update could take away while it waits. */
export function post(path, values) {
  const token = game.querySelector('[name="csrfmiddlewaretoken"]').value;
  const source = game.appendChild(document.createElement("template"));
  if (values instanceof FormData && [...values.values()].some((value) => value instanceof File)) {
    source.setAttribute("hx-encoding", "multipart/form-data");
  }
  htmx
    .ajax("POST", path, { source, values, headers: { "X-CSRFToken": token } })
    .catch(() => {})
    .finally(() => source.remove());
}

game.addEventListener("click", (event) => {
  const question = event.target.closest("button")?.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

game.addEventListener("htmx:configRequest", ({ detail }) => {
  if (isPreview(detail) || detail.formData.has("key")) return;
  // Tapping Send again while a retry waits must not send a message twice.
  detail.elt.dataset.key ??= newKey();
  detail.formData.set("key", detail.elt.dataset.key);
});

// The reply is read from the request itself: by then an update may have replaced the form.
game.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (isPreview(detail)) return;
  const { xhr, elt: form, requestConfig } = detail;
  xhr.addEventListener("loadend", () => {
    const reason = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.responseText;
    trouble.textContent = reason || ANY_TROUBLE;
    if ([0, 408, 429, 502, 503, 504].includes(xhr.status)) {
      offline.hidden = Boolean(reason);
      trouble.hidden = !reason;
      setTimeout(post, RETRY_MS, requestConfig.path, requestConfig.formData);
      return;
    }
    if (xhr.status === 403) return location.reload();
    offline.hidden = true;
    trouble.hidden = [200, 409, 422].includes(xhr.status);
    settle(form, requestConfig.formData.get("key"), xhr.status === 200);
    if (trouble.hidden) update(xhr.responseText, { isReply: true });
  });
});

// Once a form is edited it says something new: it needs a key of its own, and must be kept.
game.addEventListener("input", ({ target }) => delete target.closest("form")?.dataset.key);

function settle(sender, key, accepted) {
  const form = game.querySelector(`form[data-key="${key}"]`) ?? sender;
  if (form.dataset.key !== key) return;
  delete form.dataset.key;
  if (accepted && form.dataset.draft) forget(form);
}
