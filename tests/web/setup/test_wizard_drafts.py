"""Where drafts come from, who may open them, and how the rest of the server treats them."""

import re
from datetime import UTC, datetime
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from condotta.club import drafts
from condotta.club.models import Draft, Game
from condotta.club.seats import links
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import read_setup
from condotta.kernel.ruleset import installed
from condotta.web import urls
from condotta.web.setup.steps import steps_of
from tests.club.absence import move_once
from tests.club.table import Table
from tests.web.game.test_pages import creation_form
from tests.web.setup.wizard import RULESETS, Wizard
from tests.web.visiting import Browser, Program, host

pytestmark = pytest.mark.django_db


def upload(data):
    return host().post("/new/", {"file": SimpleUploadedFile("Our war.toml", data)})


def test_an_example_leads_into_the_wizard_with_what_was_typed():
    client, typed = host(), {"name-aldmark": "Siena", "player-aldmark": "Ada", "years": 2}
    values = creation_form(client, **typed, time_zone="Europe/Paris")
    assert "Who plays?" in client.post("/new/impetus?draft", values, follow=True).text
    wizard = Wizard(Game.objects.get())
    assert (wizard.table["realms"][0]["name"], wizard.table["options"]["years"]) == ("Siena", 2)
    assert (wizard.role("aldmark").player, wizard.game.time_zone) == ("Ada", "Europe/Paris")


def test_a_draft_is_listed_and_deleted():
    client = host()
    client.post("/new/", {"ruleset": "mordheim", "time_zone": "Mars/Olympus"})
    game = Game.objects.get()
    assert (game.time_zone, client.get("/").text.count("Our campaign")) == ("UTC", 1)
    client.post(f"/manage/{game.id}/delete")
    assert not Draft.objects.exists()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_unfinished_draft_can_be_downloaded_and_taken_up_again(ruleset):
    first = Wizard.of_nothing(ruleset)
    text = first.organiser.page("setup/file")
    assert upload(text.encode()).status_code == 302
    second = Wizard(Game.objects.get(title="Our war"))
    assert second.organiser.page("setup/file") == text
    for step in steps_of(second.game):
        assert "Our war" in second.page(f"{step.slug}/")


@pytest.mark.parametrize("example", RULESETS)
def test_a_running_game_gives_its_setup_back(example):
    wizard = Wizard.of_example(example)
    wizard.start()
    file = Browser(wizard, "spectator").page("setup.toml")
    assert read_setup(file.encode()) == find_setup(example)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must name its rules"),
        ("ruleset = []", "must name its rules"),
        ('ruleset = "chess"', "No rule set is named"),
        ('ruleset = "impetus"\nrealms = 3', "must be a list"),
        ('ruleset = "baltic"\nsides = [{commanders = []}, {commanders = []}]', "two sides"),
        ('ruleset = "mordheim"\nwarbands = [{seat = "spectator", name = "A"}]', "id of a seat"),
        ('ruleset = "mordheim"\nwarbands = [{seat = "A.b", name = "A"}]', "cannot be an id"),
        ("#" * 10_000_001, "10 MB"),
    ],
    ids=len,
)
def test_a_bad_file_is_refused_by_its_cause(text, cause):
    reply = upload(text.encode())
    assert (reply.status_code, cause in reply.text, Game.objects.count()) == (422, True, 0)


@pytest.mark.parametrize("example", RULESETS)
def test_a_file_with_lines_missing_is_refused_or_opens_at_every_step(example):
    rng, lines = Random(5), Wizard.of_example(example).organiser.page("setup/file").splitlines()
    for attempt in range(6):
        kept = [line for line in lines if rng.random() > attempt / 100]
        reply = upload("\n".join(kept).encode())
        assert reply.status_code in (302, 422)
        if reply.status_code == 302:
            wizard = Wizard(Game.objects.get(id=reply.url.split("/")[2]))
            assert all(wizard.page(f"{step.slug}/") for step in steps_of(wizard.game))


@pytest.mark.parametrize("name", ["aldmark", "organiser", "spectator"])
def test_the_pages_of_play_wait_for_the_start(name):
    wizard = Wizard.of_example("impetus", bots={"dravia": "random"})
    browser = Browser(wizard, name)
    for route in urls.game:
        path = browser.base + re.sub(r"<.*?>", "1", str(route.pattern))
        if path != f"{browser.base}devices":  # A player can sign out others before the start.
            assert {browser.get(path).status_code, browser.post(path).status_code} <= {302, 405}
    assert "Ours" in browser.get(browser.base, follow=True).text
    assert "Not started" in browser.get("/").text
    assert Program(wizard, name).game() == {"detail": "The game has not started yet."}
    assert not move_once(wizard.id)


def test_a_players_link_opens_the_seat_once_the_game_starts():
    wizard = Wizard.of_example("impetus")
    player = Browser(wizard, "aldmark")
    assert player.link not in wizard.page("armies/")
    wizard.start()
    assert "Muster your army" in player.get(f"{player.base}lobby", follow=True).text
    assert player.send("lobby", army='{"army": []}').status_code == 409
    assert wizard.start().status_code == 409


def test_a_removed_or_reissued_link_never_comes_back():
    wizard = Wizard.of_nothing("impetus").act("add-0")
    tokens = [links.token(wizard.role("realm4"))]
    wizard.act("remove-realm4").act("add-0")
    tokens.append(links.token(wizard.role("realm4")))
    wizard.organiser.send("setup/armies/realm4/reissue")
    assert [links.role_for(token) for token in tokens] == [None, None]


def test_two_peoples_changes_both_stand():
    wizard = Wizard.of_example("impetus")
    organisers, players = wizard.game, wizard.game
    assert organisers.draft == players.draft
    drafts.amend(players, lambda table: table["realms"][0].update(army=[]))
    drafts.amend(organisers, lambda table: table.update(routes=[]))
    assert (wizard.table["realms"][0]["army"], wizard.table["routes"]) == ([], [])


@pytest.mark.parametrize(
    ("asked", "given"), [("de", "it"), ("", "it"), ("de, en-US;q=0.5", "en"), ("fr-CA", "fr")]
)
def test_the_games_language_is_for_browsers_that_ask_for_none_of_ours(asked, given):
    table = Table.of_impetus(language="it")
    client = Client(headers={"Accept-Language": asked})
    page = client.get(f"/join/{links.token(table.role('aldmark'))}")
    assert f'<html lang="{given}">' in page.text


@pytest.mark.parametrize(("zone", "offset"), [("Asia/Tokyo", "+09:00"), ("Lost/Zone", "+00:00")])
def test_due_dates_follow_the_games_zone(zone, offset):
    table = Table.of_mordheim(time_zone=zone).play_until("declare")
    due = re.search(r'<time datetime="(.*?)"', Browser(table, "spectator").page())[1]
    assert due.endswith(offset)


def test_the_front_page_dates_a_game_in_its_own_zone():
    Table.of_impetus(time_zone="Asia/Tokyo")
    Game.objects.update(created=datetime(2026, 3, 1, 20, tzinfo=UTC))
    assert "2 March 2026" in host().get("/").text


def test_a_draft_of_an_uninstalled_rule_set_spares_the_front_page(monkeypatch):
    wizard = Wizard.of_nothing("baltic")
    player = Browser(wizard, "prince1")
    monkeypatch.delitem(installed(), "baltic")
    assert "This game cannot be opened." in player.get("/").text
    assert "Ours" in host().get("/").text
