"""How long a move takes to show on the other players' phones.

Four players follow one campaign in separate Chromium contexts at 390 px, against the real server on
loopback. The clock runs from just before an answer is posted until the last page that should change
has been updated. Run it from the project's root: `python -m benchmarks.pages`.
"""

import shutil
import tempfile
from random import Random
from statistics import median, quantiles
from time import time
from typing import Any

import httpx
from playwright.sync_api import Page, sync_playwright

from tests.support.serving import Server, new_game

NOTE_UPDATES = """() => new MutationObserver(() => { window.updatedAt = Date.now() / 1000; })
    .observe(document.querySelector(".game"), { attributeFilter: ["data-revision"] })"""


def delays(api: httpx.Client, game: dict[str, Any], pages: list[Page]) -> list[float]:
    """Plays to the end by blocking questions: every page shows who is awaited, or what was done."""
    rng, measured = Random(1), []
    route = f"/api/v1/games/{game['game']}"

    def as_seat(seat: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {game['seats'][seat]}"}

    anybody = as_seat(next(iter(game["seats"])))
    while awaited := api.get(route, headers=anybody).json()["waiting_for"]:
        headers = as_seat(awaited[0])
        question = api.get(route, headers=headers).json()["questions"][0]
        options = question["options"]
        value = rng.choice(options)["value"] if options else question["default"]
        start = time()
        body = {"question": question["id"], "value": value}
        api.post(f"{route}/answers", json=body, headers=headers).raise_for_status()
        for page in pages:
            page.wait_for_function("start => window.updatedAt >= start", arg=start)
        measured.append(max(page.evaluate("window.updatedAt") for page in pages) - start)
    return measured


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, cold=True) as server,
        sync_playwright() as driver,
    ):
        game = new_game(data, "impetus", "--players", 4, "--seed", 1)
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-headless-shell")
        )
        pages = []
        for token in game["seats"].values():
            viewport: Any = {"width": 390, "height": 844}
            page = browser.new_page(viewport=viewport, bypass_csp=True)
            page.goto(f"{server.url}/join/{token}")
            page.get_by_role("button", name="Take this seat").click()
            page.wait_for_selector(".game")
            page.evaluate(NOTE_UPDATES)
            pages.append(page)
        with httpx.Client(base_url=server.url, trust_env=False) as api:
            measured = [1000 * seconds for seconds in delays(api, game, pages)]
    p95 = quantiles(measured, n=20)[-1]
    print(
        f"{len(measured)} answers reached all four pages in: median {median(measured):.0f} ms, "
        f"95% within {p95:.0f} ms, slowest {max(measured):.0f} ms"
    )


if __name__ == "__main__":
    main()
