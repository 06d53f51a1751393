// A preview is of the list as it was sent, so it goes as soon as the list is changed.
document.querySelector("form.listing")?.addEventListener("input", () => {
  document.querySelector(".army-preview")?.classList.add("outdated");
  document.querySelector(".army-preview button")?.setAttribute("disabled", "");
});
