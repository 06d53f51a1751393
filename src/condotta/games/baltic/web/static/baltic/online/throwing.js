// Real dice: each tap on a face fills the next empty place, and a tap on a die picks it up.
import { edited, light } from "./hexes.js";

const diceOf = (form) => [...form.querySelectorAll(".faces")];
const faceOf = (die) => die.querySelector(":checked");

function draw(form) {
  light({});
  diceOf(form).forEach((die, index) => {
    const [place, face] = [form.querySelector(`[data-die="${index}"]`), faceOf(die)?.nextElementSibling];
    place.replaceChildren(face?.cloneNode(true) ?? "");
    place.disabled = !face;
    place.ariaHidden = String(!face);
  });
}

function press(form, button) {
  const { face, die: place } = button.dataset;
  const die = face ? diceOf(form).find((each) => !faceOf(each)) : diceOf(form)[place];
  for (const radio of die?.querySelectorAll("input") ?? []) radio.checked = radio.value === face;
  edited(form);
}

export const throwing = { draw, press };
