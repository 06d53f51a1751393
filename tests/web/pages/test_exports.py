"""Standings, rosters and templates to download."""

import csv
from io import StringIO

import msgspec
import pytest
from django.test import Client
from django.urls import reverse

from condotta.club.play.games import create_game
from condotta.formats.rosters.reading import read_roster
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup
from condotta.games.baltic.rules.armies.army_lists import read_line
from condotta.games.mordheim.rules.setup import Entrant
from condotta.games.mordheim.rules.warbands.listed_checks import first_roster
from condotta.kernel.values import plain
from tests.club.table import Table
from tests.web.visiting import Browser

pytestmark = pytest.mark.django_db


def table_of(example, name=None):
    ruleset, setup = find_setup(example)
    names = {next(iter(setup.seat_names)): name} if name else {}
    return Table(create_game(LoadedSetup(ruleset, setup.customised(names, {})), "Spring", seed=1))


def download(browser, path):
    reply = browser.get(browser.base + path)
    assert (reply.status_code, reply["Content-Type"]) == (200, "text/csv; charset=utf-8")
    assert reply["Content-Disposition"].startswith("attachment;")
    return reply.content


def rows(data):
    return list(csv.DictReader(StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize("example", ["impetus", "mordheim", "baltic-mercenaries"])
def test_the_menu_leads_to_standings_in_which_no_name_is_a_formula(example):
    table = table_of(example, "=1+1")
    browser, seats = Browser(table, "spectator"), table.play.seats
    page = browser.page()
    for path in ("standings.csv", *(f"rosters/{seat}.csv" for seat in seats)):
        assert f'href="{browser.base}{path}"' in page
        assert b'"=1+1' not in download(browser, path)
    names = [row["Name"] for row in rows(download(browser, "standings.csv"))]
    assert "'=1+1" in names
    assert len(names) == len(seats)


def test_impetus_standings_start_at_three_points_a_city():
    """Each realm has three, and the highest roll has the central one too."""
    first, *others = rows(download(Browser(table_of("impetus"), "organiser"), "standings.csv"))
    assert (first["Position"], first["Cities"], first["Score"]) == ("1", "4", "12")
    assert {(row["Position"], row["Cities"], row["Score"]) for row in others} == {("2", "3", "9")}


@pytest.mark.parametrize("language", ["en", "it", "fr"])
def test_a_realms_roster_imports_to_its_army(language):
    table = table_of("impetus-mediterranean")
    browser = Browser(table, "spectator", headers={"Accept-Language": language})
    for realm in table.play.setup.realms:
        imported = read_roster(download(browser, f"rosters/{realm.seat}.csv"), "impetus")
        assert imported.fields == {"army": plain(realm.army)}


def test_a_commanders_roster_imports_to_his_army():
    table = table_of("baltic-mercenaries")
    browser = Browser(table, "spectator")
    for seat, commander in table.play.setup.commanders.items():
        army = read_roster(download(browser, f"rosters/{seat}.csv"), "baltic").fields["army"]
        assert list(map(read_line, army)) == list(map(read_line, commander.army))


def test_a_warbands_roster_imports_to_its_ledger():
    table = Table.of_mordheim().play_until("declare")
    browser = Browser(table, "spectator")
    for seat, warband in table.play.view(None).warbands.items():
        fields = read_roster(download(browser, f"rosters/{seat}.csv"), "mordheim").fields
        entrant = msgspec.convert({"seat": seat, "name": warband.name} | fields, Entrant)
        assert entrant.kind == warband.kind
        assert first_roster(table.play.setup, entrant) == warband.roster


def test_downloads_need_a_link_and_a_seat():
    browser = Browser(table_of("impetus"), "spectator")
    assert Client().get(f"{browser.base}standings.csv").status_code == 403
    assert browser.get(f"{browser.base}rosters/organiser.csv").status_code == 404


def test_a_template_is_headed_in_its_readers_language():
    address = reverse("roster_template", args=("baltic", "csv"))
    reply = Client().get(address, headers={"Accept-Language": "it"})
    assert list(rows(reply.content)[0]) == ["Numero", "Tipo", "Abilità", "Nome"]


def test_a_workbook_template_imports():
    reply = Client().get(reverse("roster_template", args=("impetus", "xlsx")))
    assert read_roster(reply.content, "impetus").figures["count"] == 10


@pytest.mark.parametrize("arguments", [("chess", "csv"), ("baltic", "pdf")])
def test_there_are_no_other_templates(arguments):
    assert Client().get(reverse("roster_template", args=arguments)).status_code == 404


def test_baltic_standings_count_no_general_as_a_unit():
    """Beside two generals each, Livonia lists 13 units and Novgorod 13."""
    counted = rows(download(Browser(table_of("baltic"), "spectator"), "standings.csv"))
    assert [row["Units"] for row in counted] == ["13", "13"]
