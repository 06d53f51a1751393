"""Three years of seeded random taps meet the screens that no scripted story passes through."""

from random import Random

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.serving import new_game

pytestmark = pytest.mark.browser


def test_a_player_who_taps_at_random_reaches_the_final_count(server, phone):
    game, rng = new_game(server.data, "impetus", "--players", 3, "--seed", 1), Random(1)
    player = phone().take_seat(f"{server.url}/join/{game['seats']['aldmark']}")
    prompts = []
    with httpx.Client(base_url=f"{server.url}/api/v1/games", trust_env=False) as api:
        while question := others_play(api, game, rng):
            prompts.append(question["prompt"])
            tap_an_answer(player, question, rng)
    expect(player.task.locator(".score-table tbody tr")).to_have_count(3)
    for screen in ("Muster", "Your turn", "How do you respond?", "Recruit"):
        assert any(screen in prompt for prompt in prompts), screen


def others_play(api, game, rng):
    """The other seats are warlike. Returns Aldmark's next question, or nothing at the end."""

    def ask(seat, method="GET", path="", **body):
        headers = {"Authorization": f"Bearer {game['seats'][seat]}"}
        reply = api.request(method, f"/{game['game']}{path}", headers=headers, json=body or None)
        return reply.raise_for_status().json()

    while (seen := ask("aldmark"))["waiting_for"] not in ([], ["aldmark"]):
        seat = seen["waiting_for"][-1]
        question = ask(seat)["questions"][0]
        value = (
            rng.choice(question["options"])["value"] if question["options"] else question["default"]
        )
        if value == {"against": []}:
            value = {"against": [each["value"] for each in question["form"][0]["options"]]}
        ask(seat, "POST", "/answers", question=question["id"], value=value)
    return seen["questions"][0] if seen["waiting_for"] else None


def tap_an_answer(player, question, rng):
    page = player.page
    form = player.task.locator("form", has=page.locator(f'[value="{question["id"]}"]'))
    expect(form).to_be_visible()
    if (lit := page.locator(".place.lit text")).count():
        player.touch(lit.nth(rng.randrange(lit.count())))
    if question["options"] and (radios := form.locator("[type=radio]:visible")).count():
        radios.nth(rng.randrange(radios.count())).tap()
    for unit in question["default"].get("units", []) if question["form"] else []:
        form.locator(f"[value='\"{unit}\"']").tap()
    player.send(form.locator("button:visible").first.inner_text().strip(), form)
