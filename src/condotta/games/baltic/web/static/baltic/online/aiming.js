// Moves, attacks, retreats and facings: take a piece, then tap where. A pick that comes with a
// warning or with odds is shown first, and sent by a second tap.
import { game } from "../../game/page.js";
import { edited, explain, hexOf, light } from "./hexes.js";

const picksOf = (form) => [...form.querySelectorAll(".pick[data-spot]")];
const chosenIn = (form) => picksOf(form).find((pick) => pick.control.checked);
const piecesOf = (form) => [...new Set(picksOf(form).map((pick) => pick.dataset.piece))].filter(Boolean);
const spotsOf = (picks) => picks.map((pick) => pick.dataset.spot);

/** One is in hand from the start, except for turning, which most turns end without. */
function selected(form) {
  const first = form.dataset.step === "face_units" ? "" : piecesOf(form)[0];
  return chosenIn(form)?.dataset.piece ?? form.dataset.taken ?? first ?? "";
}

function choose(form, chosen) {
  for (const pick of picksOf(form)) pick.control.checked = pick === chosen;
  edited(form);
}

function take(form, piece) {
  form.dataset.taken = piece;
  choose(form, null);
}

function draw(form) {
  const [piece, chosen] = [selected(form), chosenIn(form)];
  const own = picksOf(form).filter((pick) => pick.dataset.piece === piece);
  light({
    lit: spotsOf(own),
    hostile: spotsOf(own.filter((pick) => "hostile" in pick.dataset)),
    ringed: piecesOf(form).map(hexOf),
    chosen: [piece && hexOf(piece), chosen?.dataset.spot],
  });
  for (const aid of game.querySelectorAll(".handle, .odds")) aid.classList.toggle("shown", aid.dataset.piece === piece);
  for (const button of form.querySelectorAll("[data-take]")) button.ariaPressed = String(button.dataset.take === piece);
  form.querySelector("[data-chosen]").replaceChildren(chosen?.querySelector("span").cloneNode(true) ?? "");
  form.querySelector("[data-send]").hidden = !chosen;
}

function tap(form, spot) {
  const piece = selected(form);
  const here = picksOf(form).filter((pick) => pick.dataset.spot === spot);
  const standing = piecesOf(form).filter((each) => hexOf(each) === spot);
  // Any unit that can reach an enemy will do; but a move is only ever of the piece in hand.
  const pick = here.find((each) => each.dataset.piece === piece) ?? here.find((each) => "hostile" in each.dataset);
  if (standing.length && !(pick && form.dataset.taken)) {
    take(form, standing[(standing.indexOf(piece) + 1) % standing.length]);
  } else if (pick) {
    const understood = pick.control.checked || !pick.querySelector(".warning");
    choose(form, pick);
    if (understood) form.requestSubmit();
  } else {
    take(form, form.dataset.step === "face_units" ? "" : piece);
    explain(form, spot, piece);
  }
}

function press(form, button) {
  if (button.dataset.take) take(form, button.dataset.take);
}

/** The piece in hand and its choices: all the pieces at once would leave the hexes too small. */
function extent(form) {
  const piece = selected(form);
  const own = picksOf(form).filter((pick) => pick.dataset.piece === piece);
  return [...spotsOf(own), ...(piece ? [piece] : piecesOf(form)).map(hexOf)];
}

export const aiming = { draw, tap, press, extent };
