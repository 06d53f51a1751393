// Tells a tap from a drag, a pinch or the wheel, on any map.
const TAP_SLOP_PX = 8;

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `move(from, to, factor)` must scale the view and carry one screen point to the other. `drag`, if given, takes
 * its place for fingers and the mouse. The map is named by a selector, since it may be replaced within its frame. */
export function onPanZoom(frame, map, move, drag = move) {
  const fingers = new Map();
  let isTap = true;

  function listen(type, listener) {
    frame.addEventListener(type, (event) => event.target.closest(map) && listener(event), { capture: true, passive: false });
  }

  function grip() {
    const [one, other = one] = fingers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: distance(one, other) || 1 };
  }

  listen("pointerdown", (event) => {
    if (event.button) return;
    if (event.isPrimary) fingers.clear();
    isTap = !fingers.size;
    fingers.set(event.pointerId, { x: event.x, y: event.y });
  });

  addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    isTap &&= distance(before, event) <= TAP_SLOP_PX;
    if (isTap) return;
    fingers.set(event.pointerId, { x: event.x, y: event.y });
    const after = grip();
    drag(before, after, before.spread / after.spread);
  });

  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, (event) => fingers.delete(event.pointerId));

  listen("click", (event) => {
    if (!isTap) event.stopPropagation();
    isTap ||= !fingers.size;
  });

  listen("wheel", (event) => {
    event.preventDefault();
    move(event, event, Math.exp(clamp(event.deltaY, -100, 100) / 400));
  });
}
