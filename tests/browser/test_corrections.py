import httpx
import pytest
from playwright.sync_api import expect

from tests.club import capital
from tests.support.serving import new_game

pytestmark = pytest.mark.browser


class Campaign:
    """Played through the API, so that the taps are spent on the correction."""

    def __init__(self, server, report):
        made = new_game(server.data, "impetus", "--seed", capital.SEED)
        self.tokens = {"organiser": made["organiser"], **made["seats"]}
        self.url = f"{server.url}/api/v1/games/{made['game']}"
        self.client = httpx.Client(timeout=30)
        self.give(capital.answers(report))

    def give(self, answers):
        """Returns those that were still asked for."""
        return [each for each in answers if self._answer(*each).is_success]

    def views(self):
        return [self.client.get(self.url, headers=self._as(role)).json() for role in self.tokens]

    def _answer(self, seat, question, value):
        body = {"question": question, "value": value}
        return self.client.post(f"{self.url}/answers", json=body, headers=self._as(seat))

    def _as(self, role):
        return {"Authorization": f"Bearer {self.tokens[role]}"}


def test_a_battle_that_took_a_capital_two_seasons_ago_is_amended(server, phone):
    wrong, right = Campaign(server, capital.TAKEN), Campaign(server, capital.HELD)
    organiser = phone().open(f"{server.url}/join/{wrong.tokens['organiser']}")
    page = organiser.sees("Spring of year 2").page
    organiser.to_corrections().look("corrections").go("Something was entered wrongly", role="link")
    page.get_by_label("When was it?").select_option(label="Summer of year 1")
    organiser.go("Show").look("correction-past")
    report = page.locator(".past-answers > li", has_text="reports the battle of Belrocca")
    organiser.go("Amend", report, role="link")

    organiser.tick("Belcastro won", within=page)
    organiser.tick("Heavy foot 2", within=page.get_by_role("group", name="Belcastro"))
    organiser.tick("Heavy foot 1", within=page.get_by_role("group", name="Aldmark"))
    page.get_by_label("Your reason").fill("The sheet was read upside down.")
    organiser.look("correction-amend").go("Show what it changes").look("correction-preview")
    for heading, text in {
        "What no longer happens": "becomes the vassal of Aldmark",
        "What happens now": "Belcastro routs Aldmark at Belrocca.",
        "Answers that no longer fit": "Is this what happened?",
        "The game then": "Waiting for Aldmark.",
    }.items():
        expect(page.get_by_role("region", name=heading)).to_contain_text(text)
    organiser.go("Do it, and tell everybody").sees("The sheet was read upside down.").look(
        "corrected"
    )

    [retreat, _, _] = wrong.give(capital.answers(capital.HELD))
    assert retreat.value == ["belrocca", "vesia"]
    assert wrong.views() == right.views()
