"""Works the map editor on a page that shows it, by touch or with a mouse."""

import re
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw
from playwright.sync_api import expect


def painted_map(spots=(), size=(1500, 1400)):
    """A PNG of an island, with a red dot at each spot. A spot is in shares of width and height."""
    picture, dice = Image.new("RGB", size, "#7fb0c4"), Random(1)
    brush = ImageDraw.Draw(picture)

    def dab(x, y, radius, colour):
        brush.circle((x * size[0], y * size[1]), radius * size[0], colour)

    land = [(dice.uniform(0.17, 0.83), dice.uniform(0.17, 0.83)) for _ in range(90)]
    for radius, colour in ((0.125, "#a5cdd6"), (0.11, "#e6d7a3"), (0.035, "#b9c58a")):
        for spot in [*land, *spots]:
            dab(*spot, radius, colour)
    for spot in spots:
        dab(*spot, 0.012, "#c00000")
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


class Editor:
    def __init__(self, page, *, touch=True):
        self.page, self.touch = page, touch
        expect(page.locator(".editor[data-tool]")).to_be_visible()

    def press(self, control):
        (control.tap if self.touch else control.click)()
        return self

    def command(self, name):
        return self.press(self.page.get_by_role("button", name=name, exact=True))

    def choose(self, name):
        """A tool, a kind of route or a realm."""
        return self.press(self.page.get_by_role("radio", name=name, exact=True))

    def take_up(self, tool):
        radio = self.page.locator(f'[name="tool"][value="{tool}"]')
        return self if radio.is_checked() else self.press(radio)

    def upload(self, data):
        file = {"name": "map.png", "mimeType": "image/png", "buffer": data}
        self.take_up("map").page.get_by_label("Choose a picture to trace").set_input_files(file)
        return self

    def trace(self, data):
        expect(self.upload(data).page.locator('.editor[data-tool="places"] image')).to_be_visible()
        return self

    def point(self, x, y):
        """On the screen, from shares of the picture, or of the sheet if there is none."""
        picture = self.page.locator(".sheet image")
        box = (picture if picture.count() else self.page.locator(".sheet")).bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def place(self, name):
        return self.page.locator(".marks").get_by_role("button", name=name, exact=True)

    def where(self, name):
        box = self.place(name).locator(".halo").evaluate("halo => halo.getBoundingClientRect()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
        return self

    def tap(self, *names):
        for name in names:
            self.tap_at(self.where(name))
        return self

    def add(self, name, x, y):
        self.take_up("places").tap_at(self.point(x, y))
        expect(self.page.get_by_role("textbox", name="Name")).to_be_focused()
        self.page.keyboard.insert_text(name)
        return self

    def join(self, one, other, kind=None):
        self.take_up("links")
        return (self.choose(kind) if kind else self).tap(one, other)

    def give(self, realm, *cities):
        """A realm's first city is its capital. The realm may be "Central city"."""
        return self.take_up("realms").choose(realm).tap(*cities)

    def drag(self, start, end):
        if self.touch:
            return self.swipe((start, end))
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()
        return self

    def swipe(self, *fingers):
        """Each finger is its start and its end. Playwright itself can only tap."""
        screen = self.page.context.new_cdp_session(self.page)
        for kind, share in (("touchStart", 0), *(("touchMove", n / 4) for n in (1, 2, 3, 4))):
            points = [
                {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
                for (x, y), (to_x, to_y) in fingers
            ]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # A finger that lifts while it moves flings, and the next tap would only stop that.
        self.page.wait_for_timeout(150)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()
        return self

    def saved(self):
        expect(self.page.locator("[data-saving]")).to_have_attribute("data-saving", "saved")
        return self

    def finding(self, text):
        return self.saved().page.locator(".findings-of-map li", has_text=re.compile(text))
