// A step's form is saved as it is filled in. Without scripts, it is saved on leaving the step.
const form = document.querySelector("form[data-autosave]");
const note = document.querySelector(".saving");
const PAUSE_MS = 600;
let unsaved = Boolean(form?.querySelector(".refusal"));
let edits = 0;
let timer;
let saving = null;

function tell(text, isTrouble) {
  note.textContent = text;
  note.classList.toggle("refusal", isTrouble);
}

async function send() {
  const sent = edits;
  try {
    const request = { method: "POST", body: new FormData(form), headers: { Autosave: "1" } };
    const reply = await fetch(location.pathname, request);
    // Another window has changed the same thing: the page that comes back shows both.
    if (reply.status === 409) return form.requestSubmit(form.querySelector(".unseen"));
    if (reply.ok) {
      form.elements.seen.value = await reply.text();
      unsaved = edits !== sent;
      return tell(form.dataset.saved, false);
    }
    tell(`${form.dataset.unsaved} ${reply.status === 422 ? await reply.text() : ""}`, true);
  } catch {
    tell(form.dataset.offline, true);
  }
}

// One at a time, so that an older save never lands after a newer one.
function save() {
  const mine = (saving ?? Promise.resolve()).then(send).then(() => {
    if (saving === mine) saving = null;
  });
  saving = mine;
}

function noteEdit() {
  unsaved = true;
  edits += 1;
  tell("", false);
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
}

async function submit(event) {
  clearTimeout(timer);
  if (saving) {
    event.preventDefault();
    await saving;
    return form.requestSubmit(event.submitter);
  }
  unsaved = false;
  // A new player comes last, and should be in sight.
  const scroll = event.submitter?.value === "add" ? document.body.scrollHeight : scrollY;
  if (event.submitter?.name === "act") sessionStorage.setItem(location.pathname, scroll);
}

function leaveBySteps(event) {
  const link = event.target.closest(".steps a");
  if (!link || !unsaved) return;
  event.preventDefault();
  const button = form.querySelector(".unseen");
  button.value = link.pathname;
  form.requestSubmit(button);
}

function returnToPlace() {
  const place = sessionStorage.getItem(location.pathname);
  sessionStorage.removeItem(location.pathname);
  if (place && !unsaved) scrollTo(0, Number(place));
}

if (form) {
  form.addEventListener("input", noteEdit);
  form.addEventListener("submit", submit);
  addEventListener("click", leaveBySteps);
  addEventListener("online", () => unsaved && save());
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  form.querySelector("[data-discard]")?.addEventListener("click", () => (unsaved = false));
  returnToPlace();
}

addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
