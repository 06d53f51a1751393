// A row whose first choice is blank is not sent, so blanking it is all that removing takes.
document.addEventListener("click", ({ target }) => {
  const first = target.closest("[data-remove-row]")?.closest(".entry").querySelector("select");
  if (!first) return;
  first.value = "";
  for (const kind of ["input", "change"]) first.dispatchEvent(new Event(kind, { bubbles: true }));
});
