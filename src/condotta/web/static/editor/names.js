// Puts each name on whichever side of its mark is clearest. Lengths are in a mark's own pixels.
import { setAttributes } from "./dom.js";

const EMBLEM = 13;
const [HALF_LINE, BASELINE, GAP] = [7, 5, 2];
/** The work grows with the square of the number. On a larger map, names stay below their marks. */
const MOST_ARRANGED = 200;
const PASSES = 3;
/** How much worse it is to cover another name than the edge of a mark. */
const ILLEGIBLE = 5;

const box = (x, y, halfWidth, halfHeight) => ({ x, y, halfWidth, halfHeight });

function overlap(one, other) {
  const across = one.halfWidth + other.halfWidth - Math.abs(one.x - other.x);
  const down = one.halfHeight + other.halfHeight - Math.abs(one.y - other.y);
  return across > 0 && down > 0 ? across * down : 0;
}

const covered = (spot, boxes) => boxes.reduce((sum, other) => sum + overlap(spot, other), 0);

/** The best first: below, above, those two shifted sideways, and beside. */
function spotsRound({ x, y }, halfWidth) {
  const [rise, shift, reach] = [EMBLEM + HALF_LINE + 1, halfWidth / 2, EMBLEM + halfWidth];
  const offsets = [0, shift, -shift, 2 * shift, -2 * shift].flatMap((across) => [[across, rise], [across, -rise]]);
  return [...offsets, [reach, 0], [-reach, 0]].map(([across, down]) => box(x + across, y + down, halfWidth, HALF_LINE));
}

export function arrangeNames(marks, scale) {
  if (marks.length > MOST_ARRANGED) return;
  const emblems = marks.map(({ place }) => box(place.x / scale, place.y / scale, EMBLEM, EMBLEM));
  const names = marks.map(({ element }) => element.querySelector(".name"));
  const spots = names.map((name, at) => spotsRound(emblems[at], name.getComputedTextLength() / 2 + GAP));
  const taken = spots.map(([below]) => below);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const at of names.keys()) {
      const others = taken.filter((_, whose) => whose !== at);
      const costs = spots[at].map((spot) => covered(spot, emblems) + ILLEGIBLE * covered(spot, others));
      taken[at] = spots[at][costs.indexOf(Math.min(...costs))];
    }
  }
  names.forEach((name, at) => setAttributes(name, { x: taken[at].x - emblems[at].x, y: taken[at].y - emblems[at].y + BASELINE }));
}
