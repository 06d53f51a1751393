// What every way of using the board shares: finding hexes, lighting them, and saying why not.
import { game } from "../../game/page.js";

let asking;

export const hexes = () => [...game.querySelectorAll(".board .hex")];
export const hexNamed = (name) => game.querySelector(`.board [data-hex="${name}"]`);
export const hexOf = (piece) => game.querySelector(`.board [data-pieces~="${CSS.escape(piece)}"]`)?.dataset.hex;

/** Gives each class to the hexes listed for it, and takes it from all others. */
export function light({ lit = [], ringed = [], hostile = [], chosen = [] }) {
  for (const hex of hexes()) {
    for (const [look, names] of Object.entries({ lit, ringed, hostile, chosen })) {
      hex.classList.toggle(look, names.includes(hex.dataset.hex));
    }
  }
}

/** As if typed, so that the draft is kept and the preview follows. */
export function edited(form) {
  for (const kind of ["input", "change"]) form.dispatchEvent(new Event(kind, { bubbles: true }));
}

/** The rules know why. With no connection there is no reason to show, and the page says so. */
export async function explain(form, hex, piece = "") {
  const body = new URLSearchParams([...new FormData(form), ["tapped", hex], ["piece", piece]]);
  const request = fetch(`${game.dataset.base}preview`, { method: "POST", body });
  asking = request;
  const reason = await request.then((reply) => (reply.ok ? reply.text() : "")).catch(() => "");
  if (asking === request) form.querySelector("[data-why-not]").innerHTML = reason;
}

/** One that is still on its way would be taken for the answer to a later tap. */
export function dropReason() {
  asking = null;
  for (const reason of game.querySelectorAll("[data-why-not]")) reason.replaceChildren();
}
