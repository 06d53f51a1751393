"""Retakes the manual's screenshots. Run from the project's root: `python -m scripts.pictures`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from PIL import Image
from playwright.sync_api import Browser, Page

from tests.browser.engines.drivers import chromium
from tests.club import capital
from tests.support.serving import Server, new_game

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
PHONE, DESKTOP = {"width": 390, "height": 780}, {"width": 1360, "height": 800}
DEMOS = {"impetus": "Impetus", "mordheim": "Mordheim", "baltic": "Croisades Baltes"}
REALMS = ("Aldmark", "Belcastro", "Corvenne", "Dravia")


def visit(browser: Browser, size: dict[str, int], link: str) -> Page:
    scale = 1.5 if size == PHONE else 1
    page = browser.new_page(
        viewport=size, device_scale_factor=scale, locale="en-GB", reduced_motion="reduce"
    )
    page.goto(link)
    return page


def press(page: Page, *names: str, role: str = "button") -> None:
    for name in names:
        settle(page)
        page.get_by_role(role, name=name).first.click()


def settle(page: Page) -> None:
    """A new control is faint, and ignores taps, for half a second."""
    page.wait_for_timeout(1000)


def save(page: Page, name: str) -> None:
    settle(page)
    Image.open(BytesIO(page.screenshot())).save(FOLDER / f"{name}.webp", quality=70, method=6)


def demos(browser: Browser, server: Server) -> None:
    for name, title in DEMOS.items():
        page = visit(browser, PHONE, server.url)
        settle(page)
        page.get_by_role("form", name=title).get_by_role("button").click()
        save(page, name)
        page.close()


def wizard(browser: Browser, server: Server) -> None:
    page = visit(browser, DESKTOP, server.host_link)
    page.goto(f"{server.url}/new/")
    press(page, "Basic Impetus", "Add a player")
    settle(page)
    for field, realm in zip(page.locator(".seat-row .name input").all(), REALMS, strict=True):
        field.fill(realm)
    page.mouse.wheel(0, -1000)
    save(page, "wizard")
    press(page, "Next: Map", "Start from an example: The Wheel")
    save(page, "map-editor")
    page.close()


def campaign(browser: Browser, server: Server) -> None:
    """Aldmark attacks Belcastro's capital, and the organiser later amends the result."""
    game = new_game(server.data, "impetus", "--seed", capital.SEED)
    answers = capital.answers(capital.TAKEN)
    report = max(n for n, each in enumerate(answers) if each.value == capital.TAKEN)

    def send(answers: list[capital.Given]) -> None:
        for seat, question, value in answers:
            httpx.post(
                f"{server.url}/api/v1/games/{game['game']}/answers",
                json={"question": question, "value": value},
                headers={"Authorization": f"Bearer {game['seats'][seat]}"},
            ).raise_for_status()

    send(answers[:report])
    page = visit(browser, PHONE, f"{server.url}/join/{game['seats']['aldmark']}")
    press(page, "Take this seat")
    sheet = page.url
    press(page, "Another device", role="link")  # The API client counts as one.
    page.goto(sheet)
    save(page, "battle-sheet")
    page = visit(browser, DESKTOP, f"{server.url}/join/{game['organiser']}")
    save(page, "manage")

    send(answers[report:])
    home = page.url
    page.get_by_label("Menu").click()
    press(page, "Correct a mistake", "Something was entered wrongly", role="link")
    page.get_by_label("When was it?").select_option(label="Summer of year 1")
    press(page, "Show")
    press(page, "Amend", role="link")
    settle(page)
    page.get_by_label("Belcastro won").check()
    page.get_by_label("Your reason").fill("The wrong side was marked as the winner.")
    press(page, "Show what it changes")
    save(page, "correction")
    page.goto(home)
    page.get_by_label("Menu").click()
    press(page, "Chronicle", role="link")
    press(page, "See it on the map", role="link")
    save(page, "chronicle")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as data,
        Server(data, "--demo") as server,
        chromium(pictures=True) as browser,
    ):
        for take in (demos, wizard, campaign):
            take(browser, server)
