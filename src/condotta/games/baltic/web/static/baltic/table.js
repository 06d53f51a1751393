// Keeps the current stage of the set-up in sight, and starts the tracker at its top.
import { game, onUpdate } from "../game/page.js";

const tabletop = game.querySelector(".tabletop");
let shown = null;

function follow() {
  const current = tabletop.querySelector('[aria-current="step"]');
  if (current) current.scrollIntoView({ block: "nearest" });
  else if (shown) tabletop.scrollTop = 0;
  shown = current;
}

onUpdate(follow);
new ResizeObserver(follow).observe(tabletop);
