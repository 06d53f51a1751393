// The cards last played and those in hand, to be read at any time.
import { game } from "../game/page.js";

const dialog = game.querySelector("dialog.cards");

game.addEventListener("click", ({ target }) => {
  if (target.closest("[data-open-cards]")) dialog.showModal();
  else if (target === dialog || target.closest("[data-close-cards]")) dialog.close();
});
