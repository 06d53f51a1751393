// On a small screen, the hexes that matter are brought up to the size of a finger, if they fit.
import { game } from "../condotta/page.js";
import { closeIn } from "../condotta/panzoom.js";
import { hexNamed } from "./hexes.js";

const BOARD_HEXES = 13.2;
const FINGER_PX = 44;
let framedFor;

function isAtHand(hex, board) {
  const { left, right, top, bottom, width } = hex.getBoundingClientRect();
  const inView = left >= board.left && right <= board.right && top >= board.top && bottom <= board.bottom;
  return inView && Math.round(width) >= FINGER_PX;
}

/** Once for each subject, and only if need be: the board should stay still under the thumb. */
export function frame(subject, names) {
  const board = game.querySelector(".board").getBoundingClientRect();
  if (!board.width || framedFor === `${subject} ${board.width}`) return;
  framedFor = `${subject} ${board.width}`;
  const least = board.width / (BOARD_HEXES * FINGER_PX);
  const hexes = least < 1 ? names.map(hexNamed).filter(Boolean) : [];
  if (!hexes.length || !hexes.every((hex) => isAtHand(hex, board))) closeIn(hexes, least);
}
