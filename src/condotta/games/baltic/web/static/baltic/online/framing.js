// On a small screen, the hexes that matter are brought up to the size of a finger, if they fit.
// The player may ask for the whole board instead, and for the board turned sideways.
import { game } from "../../game/page.js";
import { closeIn, fill, swapAxes } from "../../condotta/panzoom.js";
import { browserStorage } from "../../condotta/storage.js";
import { hexes, hexNamed } from "./hexes.js";

const KEY = "condotta.board";
const HEX_WIDTH = 60;
const FINGER_PX = 44;
const MARGIN = 1.06;
const settings = { whole: false, sideways: false, ...browserStorage.get(KEY) };
let framedFor;
let framedHeight;
let touched = false;

const board = () => game.querySelector(".board");
const occupied = () => hexes().filter((hex) => hex.dataset.pieces).map((hex) => hex.dataset.hex);
const hexPx = () => HEX_WIDTH * board().getScreenCTM().a;
const place = () => [board().getScreenCTM().e, board().getScreenCTM().f, hexPx()].map(Math.round).join();

function isEasyToTap(hex) {
  const [edges, view] = [hex.getBoundingClientRect(), board().getBoundingClientRect()];
  const inView = edges.left >= view.left && edges.right <= view.right && edges.top >= view.top && edges.bottom <= view.bottom;
  return inView && Math.round(hexPx()) >= FINGER_PX;
}

function zoomTo(names) {
  const wanted = settings.whole ? [] : (names.length ? names : occupied()).map(hexNamed).filter(Boolean);
  fill();
  if (wanted.length && wanted.every(isEasyToTap)) return;
  closeIn([]);
  const least = hexPx() / FINGER_PX;
  // Sideways, all nine rows fit at a finger's size, and the player slides along the front.
  if (least < 1) closeIn(wanted, least, settings.sideways && !names.length ? 0 : MARGIN);
}

/** Frames the hexes, or with no names the armies, and says whether the board moved.
 * Once the player has begun on a subject, it stays still under his thumb. */
export function frame(subject, names = []) {
  const { width, height } = board().getBoundingClientRect();
  const wanted = JSON.stringify([subject, names, width, innerHeight, settings]);
  if (!width || (framedFor === wanted && (touched || framedHeight === height))) return false;
  if (framedFor !== wanted) touched = false;
  [framedFor, framedHeight] = [wanted, height];
  const before = place();
  zoomTo(names);
  return place() !== before;
}

function showSettings() {
  for (const button of game.querySelectorAll("[data-view]")) button.ariaPressed = String(settings[button.dataset.view]);
  if (game.classList.contains("sideways") === settings.sideways) return;
  game.classList.toggle("sideways");
  swapAxes();
}

export function toggleView(setting) {
  settings[setting] = !settings[setting];
  browserStorage.set(KEY, settings);
  showSettings();
}

game.addEventListener("pointerdown", () => (touched = true));
showSettings();
