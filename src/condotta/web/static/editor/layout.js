// Edits of a layout. Each returns a new one and shares the rest, so that undo is a list of them.
const FARTHEST = 100_000;

export const EMPTY = { places: [], links: [], scenery: {} };

const coordinate = (value) => Math.round(Math.min(Math.max(value, -FARTHEST), FARTHEST));
const joins = (link, one, other) => link.between.includes(one) && link.between.includes(other);

export const placeOf = (layout, id) => layout.places.find((place) => place.id === id);
export const linkOf = (layout, one, other) => layout.links.find((link) => joins(link, one, other));

/** `blank` is what a new place starts as, with {number} in its id and its name. */
export function addPlace(layout, blank, { x, y }) {
  const numbered = (field) => {
    const taken = new Set(layout.places.map((place) => place[field]));
    for (let number = layout.places.length + 1; ; number += 1) {
      const value = blank[field].replace("{number}", number);
      if (!taken.has(value)) return value;
    }
  };
  const place = { ...blank, id: numbered("id"), name: numbered("name"), x: coordinate(x), y: coordinate(y) };
  return { ...layout, places: [...layout.places, place] };
}

export function changePlace(layout, id, changes) {
  return { ...layout, places: layout.places.map((place) => (place.id === id ? { ...place, ...changes } : place)) };
}

export function movePlace(layout, id, { x, y }) {
  return changePlace(layout, id, { x: coordinate(x), y: coordinate(y) });
}

export function removePlace(layout, id) {
  return {
    ...layout,
    places: layout.places.filter((place) => place.id !== id),
    links: layout.links.filter((link) => !link.between.includes(id)),
  };
}

/** A link that was there keeps its bends, and its place in the list. */
export function join(layout, from, to, kind) {
  const old = linkOf(layout, from, to);
  const bends = old?.bends ?? [];
  const link = { between: [from, to], kind, bends: old?.between[0] === to ? [...bends].reverse() : bends };
  return { ...layout, links: old ? layout.links.map((each) => (each === old ? link : each)) : [...layout.links, link] };
}

export function unlink(layout, one, other) {
  return { ...layout, links: layout.links.filter((link) => !joins(link, one, other)) };
}

export function boundsOf(points) {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Places that lie off a new picture are brought onto it, keeping their shape. */
export function bringOnto(layout, { width, height }) {
  if (layout.places.every(({ x, y }) => x >= 0 && x <= width && y >= 0 && y <= height)) return layout;
  const box = boundsOf(layout.places);
  const factor = 0.8 * Math.min(width / (box.width || 1), height / (box.height || 1));
  const moved = (x, y) => ({
    x: coordinate(width / 2 + (x - box.x - box.width / 2) * factor),
    y: coordinate(height / 2 + (y - box.y - box.height / 2) * factor),
  });
  return {
    places: layout.places.map((place) => ({ ...place, ...moved(place.x, place.y) })),
    links: layout.links.map((link) => ({ ...link, bends: [] })),
    scenery: {},
  };
}
