"""Taps that come quicker than a test can send them one by one."""

# Timed in the page, and stamped as a touch screen would, so a busy machine cannot stretch the gap.
TAP_AGAIN = """(gap) => addEventListener("pointerup", ({ clientX, clientY }) => {
  const timeStamp = { value: window.firstTouch + gap };
  window.tappedAgain = new Promise((resolve) => setTimeout(() => {
    const where = { clientX, clientY, bubbles: true, cancelable: true };
    const target = document.elementFromPoint(clientX, clientY);
    for (const kind of ["pointerdown", "pointerup", "click"]) {
      const event = new (kind === "click" ? MouseEvent : PointerEvent)(kind, where);
      target.dispatchEvent(Object.defineProperty(event, "timeStamp", timeStamp));
    }
    resolve();
  }, gap));
}, { once: true, capture: true })"""
NOTE_TOUCH = """addEventListener(
  "pointerdown", (event) => (window.firstTouch = event.timeStamp), { once: true, capture: true })"""


def double_tap(target, gap=300):
    """The second tap lands on whatever has come under the finger by then."""
    target.page.evaluate(NOTE_TOUCH)
    target.page.evaluate(TAP_AGAIN, gap)
    target.tap()
    target.page.evaluate("window.tappedAgain")
    target.page.wait_for_timeout(500)  # Or the next tap on that spot would pass for a third.


class HeldLine:
    """A link so slow that nothing gets through until it is let go."""

    def __init__(self, page, pattern):
        self.page, self.held = page, []
        page.route(pattern, lambda route: self.held.append(route))

    def let_go(self):
        for route in self.held:
            route.continue_()
        self.page.unroute_all()
