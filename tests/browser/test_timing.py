"""The host sets up the mail, the organiser a rule, and a deadline passes on the real server."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.cli.visitors import eventually
from tests.support.listening import mail
from tests.support.serving import another_process, new_game

__all__ = ["mail"]

pytestmark = pytest.mark.browser

A_DAY_LATE = """
from datetime import timedelta
from django.db.models import F
from condotta.club.models.timing import Deadline
Deadline.objects.update(due=F("due") - timedelta(days=4))
"""


def from_the_menu(phone, page):
    phone.page.get_by_label("Menu", exact=True).tap()
    return phone.go(page, phone.page.locator(".menu"), role="link")


def back(phone):
    return phone.go("Back to the game", role="link")


def test_a_rule_a_nudge_and_an_expiry(server, phone, mail):
    made = new_game(server.data, "impetus", "--players", 3, "--seed", 1)
    organiser = phone().open(server.host_link).go("Mail and club channels", role="link")
    service = organiser.page.get_by_role("region", name="Mail service")
    service.get_by_label("Apprise address").fill(mail.url)
    organiser.go("Save", service)
    service.get_by_label("Send a test to").fill("host@club.test")
    organiser.go("Send a test", service).sees("accepted the test").look("timing-services")

    from_the_menu(organiser.open(f"{server.url}/join/{made['organiser']}"), "Deadlines and dates")
    organiser.tick("So many days", within=organiser.page)
    organiser.page.get_by_label("Days to answer").fill("2")
    organiser.page.get_by_label("Time zone").select_option("Europe/Rome")
    back(organiser.go("Save the rule").sees("at 21:00").look("timing-rule"))

    player = phone().open(f"{server.url}/join/{made['seats']['aldmark']}").go("Take this seat")
    from_the_menu(player.sees("at 21:00"), "Email and calendar")
    player.page.get_by_label("Your email address").fill("ann@club.test")
    back(player.go("Save the address").sees("Notices go to ann@club.test").look("timing-notices"))

    organiser.tab("Manage").page.get_by_role("button", name="Nudge").first.tap()
    organiser.sees("Nudged").look("timing-desk").tab("Map")
    player.sees("A nudge from the organiser").look("timing-nudged")
    # Mail goes out on a timer, and is dropped if its question has been answered by then.
    assert eventually(lambda: len(mail.received) == 3)

    another_process(server.data, A_DAY_LATE)
    player.sees("Overdue since")
    organiser.sees("A deadline has passed").look("timing-expiry").send("Apply the defaults")
    player.is_told("seal your").sees("at 21:00")
    expect(player.page.get_by_text("A nudge from the organiser")).to_have_count(0)
    assert [each.recipients for each in mail.received] == [
        ["host@club.test"],
        *[["ann@club.test"]] * 2,
    ]
    subjects = {each.partition(": ")[2] for each in mail.subjects[1:]}
    assert subjects == {"your move", "the organiser is waiting for you"}


def test_a_side_enters_the_date_of_a_battle(server, phone):
    ruled = "from tests.club.timing import *; from condotta.club.seats.links import token\n"
    token = another_process(server.data, f"{ruled}print(token(ruled(at_war()).role('aldmark')))")
    player = phone(color_scheme="dark").open(f"{server.url}/join/{token.strip()}")
    player.go("Take this seat").go("Agree a date for the battle", role="link")
    player.page.get_by_label("Day").fill(str(date.today() + timedelta(days=5)))
    player.page.get_by_label("Hour").fill("20:30")
    back(player.go("Set the date").sees("at 20:30").look("timing-battle"))
    expect(player.task.get_by_role("link", name="The battle of Tarnow")).to_contain_text("20:30")
    player.task.get_by_role("link", name="The battle of Tarnow").scroll_into_view_if_needed()
    player.look("timing-dated")
