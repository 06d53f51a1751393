"""Starts browsers. Playwright cannot drive Debian's Firefox, or its WebKit (Safari's engine)."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import ImageGrab

CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-quic", "--disable-gpu"]
FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]
NO_PIXELS = "--force-gpu-mem-available-mb=0"
"""With no memory for tiles, a page is laid out and takes taps, but is not rasterised."""
IPHONE = (390, 664)
"""What Safari's bars leave of the screen."""
PATIENCE = 20
SCREENSHOTS = bool(os.environ.get("CONDOTTA_SCREENSHOTS"))

# Without these, the toolbars keep each window wider than a phone.
NARROW_GTK = "* { min-width: 0; padding: 0; margin: 0; }"
NARROW_FIREFOX = (
    ":root { min-width: 0 !important; } #navigator-toolbox { display: none !important; }"
)

LOADED = "return document.readyState === 'complete' && document.fonts.status === 'loaded'"
SPOT = """
const [selector, words] = arguments;
const target = [...document.querySelectorAll(selector)].find(
  (each) => each.textContent.includes(words) && each.getClientRects().length);
if (!target || target.closest("[aria-disabled=true]")) return null;
if (target instanceof HTMLElement) target.scrollIntoView({ block: "nearest" });
const box = target.getBoundingClientRect();
return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
"""


class Window:
    """What both drivers can do. Selenium's and Marionette's differ only in their taps."""

    def __init__(self, driver, size):
        self.driver = driver
        self.resize(*size)

    def run(self, script, *arguments):
        """The body of a function: it has `arguments`, and may `return`."""
        return self.driver.execute_script(script, *arguments)

    def until(self, script, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not (found := self.run(script, *arguments)):
            assert time.monotonic() < deadline, f"Waited in vain: {arguments or script}"
            time.sleep(0.05)
        return found

    def resize(self, width, height):
        def fits():
            inner, outer = self.run("return [[innerWidth, innerHeight], [outerWidth, outerHeight]]")
            if inner != [width, height]:
                self.driver.set_window_rect(
                    width=width + outer[0] - inner[0], height=height + outer[1] - inner[1]
                )
            return inner == [width, height]

        deadline = time.monotonic() + PATIENCE
        while not fits():
            assert time.monotonic() < deadline, f"The window will not be {width} by {height}."
            time.sleep(0.1)
        return self

    def tap(self, selector, words=""):
        """On the spot where it is drawn, so that whatever covers it would take the tap."""
        self.until(SPOT, selector, words)
        self.until(LOADED)  # A page that has just come may still move.
        self.tap_at(*self.until(SPOT, selector, words))
        return self

    def sees(self, words, selector="body"):
        shown = "return document.querySelector(arguments[0])?.innerText.includes(arguments[1])"
        self.until(shown, selector, words)
        self.until(LOADED)
        return self


class WebKit(Window):
    def __init__(self, driver, size, display):
        driver.command_executor.client_config.timeout = 3 * PATIENCE  # By default, none.
        super().__init__(driver, size)
        self.display = display

    def open(self, url):
        self.driver.get(url)
        return self

    def tap_at(self, x, y):
        """With the mouse, since WebKitGTK's driver has no finger."""
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def picture(self, path):
        """Off the screen, since the driver's own screenshot sometimes never comes."""
        time.sleep(0.4)  # For the last change to be painted.
        width, height, bottom = self.run("return [innerWidth, innerHeight, outerHeight]")
        ImageGrab.grab((0, bottom - height, width, bottom), xdisplay=self.display).save(path)
        return self


class Firefox(Window):
    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments)

    def open(self, url):
        self.driver.navigate(url)
        return self

    def tap_at(self, x, y):
        finger = self.driver.actions.sequence("pointer", "finger", {"pointerType": "touch"})
        finger.pointer_move(x, y).pointer_down().pointer_up().perform()

    def picture(self, path):
        Path(path).write_bytes(self.driver.screenshot(format="binary", full=False))
        return self


@contextmanager
def chromium(pictures=SCREENSHOTS):
    from playwright.sync_api import sync_playwright

    program = _program(*CHROMIUMS)
    flags = [*QUIET, *FEWER_PROCESSES, *([] if pictures else [NO_PIXELS])]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@contextmanager
def webkit(size=IPHONE, dark=False):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    program = _program("WebKitWebDriver")
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        _write(Path(home, "gtk-3.0", "gtk.css"), NARROW_GTK)
        variables = {
            **os.environ,
            **dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), home),
            "DISPLAY": stack.enter_context(_display()),
            "GTK_THEME": "Adwaita:dark" if dark else "Adwaita",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = WebKitGTKService(program, env=variables)
        driver = stack.enter_context(WebKitGTK(WebKitGTKOptions(), service))
        yield WebKit(driver, size, variables["DISPLAY"])


@contextmanager
def firefox(size=IPHONE):
    from marionette_driver.marionette import Marionette

    program = _program("firefox-esr", "firefox")
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        _write(Path(home, "profile", "chrome", "userChrome.css"), NARROW_FIREFOX)
        driver = Marionette(
            bin=program,
            headless=True,
            port=_free_port(),
            profile=f"{home}/profile",
            workspace=home,
            gecko_log=f"{home}/gecko.log",
            prefs={"toolkit.legacyUserProfileCustomizations.stylesheets": True},
        )
        try:
            driver.start_session()
            yield Firefox(driver, size)
        finally:
            driver.cleanup()


@contextmanager
def _display():
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1100x24"]
    quietly = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **quietly) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _free_port():
    from selenium.webdriver.common.utils import free_port

    return free_port()


def _program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    give_up = pytest.fail if os.environ.get("CONDOTTA_CI") else pytest.skip
    return give_up(f"This test needs `{names[0]}` on PATH.")


def _write(path, text):
    path.parent.mkdir(parents=True)
    path.write_text(text)
