// The rules deploy an army a section at a time. One tap accepts the suggestion for every one.
import { game, onUpdate } from "../condotta/page.js";
import { send } from "./hexes.js";

const wish = `${game.dataset.base}deploy-all`;
let accepted = null;

game.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-deploy-all]")?.form;
  if (form) {
    accepted = form.dataset.draft;
    localStorage.setItem(wish, "yes");
  }
  if (target.closest(".undo")) localStorage.removeItem(wish);
});

onUpdate(() => {
  // A refusal hands the deployment back, and the first card shows that it is over.
  if (game.querySelector("#refusal .refusal, .played")) localStorage.removeItem(wish);
  const form = game.querySelector('[data-manner="troops"]');
  if (!form || form.dataset.draft === accepted || !localStorage.getItem(wish)) return;
  accepted = form.dataset.draft;
  send(form);
});
