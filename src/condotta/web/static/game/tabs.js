// The address's fragment says which tab is open, so that Back and reload both work.
import { game, onUpdate, revision } from "./page.js";
import { enqueue } from "./queue.js";

const wide = matchMedia("(min-width: 900px)");
let marking = null;

function show() {
  const tabs = [...game.querySelectorAll(".tabs a")].filter((tab) => tab.offsetParent);
  const fallback = wide.matches ? "#log" : "#play";
  const open = tabs.find((tab) => tab.hash === location.hash) ?? tabs.find((tab) => tab.hash === fallback);
  if (!open) return;
  game.dataset.tab = open.dataset.tab;
  for (const tab of tabs) tab.ariaCurrent = tab === open ? "page" : null;
  for (const panel of game.querySelectorAll(".panel")) {
    panel.classList.toggle("shown", panel.dataset.panel === open.dataset.tab);
  }
  markRead();
}

function markRead() {
  const sender = game.querySelector(".panel.shown .conversation[open]:has(summary .count)")?.dataset.sender;
  if (!sender || marking === `${sender} ${revision()}`) return;
  marking = `${sender} ${revision()}`;
  enqueue(`${game.dataset.base}read`, [["sender", sender]], { silent: true });
}

game.addEventListener("click", ({ target }) => {
  if (!target.closest(".menu")) game.querySelector(".menu").open = false;
});
addEventListener("hashchange", show);
wide.addEventListener("change", show);
game.addEventListener("toggle", markRead, true);
onUpdate(show);
