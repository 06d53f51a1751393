"""The headings that a page puts over the log's lines, and what a correction's notice names."""

import json
import re

import pytest

from condotta.club.corrections.apply import Correction
from condotta.club.corrections.points import visible_entries
from condotta.club.play import log
from condotta.club.play.changes import changing
from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
from condotta.kernel.words import ENGLISH
from condotta.web.access.visitors import Visitor
from condotta.web.plugins import screen_for
from tests.club.capital import HELD, TAKEN
from tests.club.corrections.correcting import REASON, campaign, commit, correction
from tests.club.table import Table
from tests.games.mordheim.answers import attack, report
from tests.games.mordheim.table import Table as City
from tests.web.game.news.scenes import plain, stored
from tests.web.visiting import Browser

pytestmark = pytest.mark.django_db

BELROCCA = "the battle between Aldmark and Belcastro at Belrocca"


def sections(html):
    """Each heading, with the text that stands under it."""
    html = html.split('data-panel="log"')[-1]
    _, *parts = re.split(r"<h2>(.*?)</h2>", html)
    return list(zip(parts[::2], map(plain, parts[1::2]), strict=True))


def headings_over(html, text):
    return [heading for heading, under in sections(html) if text in under]


def misplaced(table):
    """Against the same answers played afresh, where each line follows its heading."""
    game, role = table.game, table.role("spectator")
    play, heading, due = game.open(game.entries.first()), "The opening", {}
    events = [log.read(game, line) for line in game.entries.first().lines.filter(audience="")]
    told = [(game.entries.first().id, event) for event in events]
    for entry in table.entries()[1:]:
        news = play.answer(play.question(entry.question), json.loads(entry.value))
        told += [(entry.id, each.event) for each in news if each.audience is None]
    for entry, event in told:
        if event.heading:
            heading = ENGLISH.render(event.sentence(play.setup))
        due.setdefault((entry, repr(event)), set()).add(heading)
    screen = screen_for(Visitor(role, role))
    return [
        (part.heading, item.event)
        for part in (*screen.recent, *screen.whole_log)
        for item in part.items
        if item.line.entry_id and not item.line.void
        if ENGLISH.render(part.heading) not in due[item.line.entry_id, repr(item.event)]
    ]


@pytest.mark.parametrize("example", ["impetus", "mordheim", "baltic"])
def test_the_oldest_lines_on_the_page_have_their_own_heading(example):
    table = Table(create_game(find_setup(example), "Headings", seed=1))
    with changing(table.id) as change:
        for _ in range(60):
            question = change.play.questions()[0]
            change.answer(question, question.default, question.seat)
    assert misplaced(table) == []


def test_what_came_before_the_first_season_is_not_listed_under_it(table):
    page = Browser(table, "spectator").page()
    assert [heading for heading, _ in sections(page)][:2] == ["Spring of year 1", "The opening"]
    assert headings_over(page, "takes the central city") == ["The opening"]


@pytest.mark.parametrize(("first", "second"), [(TAKEN, HELD), (HELD, TAKEN)])
def test_a_corrected_result_stands_under_the_season_of_its_battle(first, second):
    table = campaign(first)
    commit(table, correction(table, "amend", "report_battle", second))
    assert misplaced(table) == []
    page = Browser(table, "spectator").page("log")
    for result in ("Aldmark routs Belcastro at Belrocca.", "Belcastro routs Aldmark at Belrocca."):
        assert headings_over(page, result) == ["Summer of year 1"]
    assert headings_over(page, "Dravia declares war on Corvenne.") == ["Autumn of year 1"]


def test_a_winters_recruits_that_a_correction_changes_stay_in_that_winter():
    table = campaign(TAKEN)
    other_loss = {**TAKEN, "destroyed": ["belcastro-5"]}
    commit(table, correction(table, "amend", "report_battle", other_loss))
    assert misplaced(table) == []
    page = Browser(table, "spectator").page("log")
    assert set(headings_over(page, "Belcastro recruits")) == {"Winter of year 1"}


def test_after_a_rewind_new_lines_stand_under_the_season_gone_back_to():
    table = campaign(TAKEN)
    commit(table, correction(table, "rewind", "report_battle"))
    table.answer("aldmark", HELD, step="report_battle")
    heading, under = sections(Browser(table, "spectator").page())[0]
    assert heading == "Summer of year 1"
    assert under.startswith("Aldmark reports the battle of Belrocca.")


def notice(table, seat):
    return plain(re.search(r'notice corrected"[^>]*>([^<]*) ›', Browser(table, seat).page())[1])


@pytest.mark.parametrize(
    ("kind", "step", "told"),
    [
        ("amend", "report_battle", f"corrects {BELROCCA}."),
        ("amend", "review_report", f"corrects {BELROCCA}."),
        ("strike", "report_battle", f"asks Aldmark again about {BELROCCA}."),
        ("rewind", "report_battle", f"rewinds the game to {BELROCCA}. Its dice stay the same."),
        ("rewind", "give_orders", "rewinds the game. Its dice stay the same."),
    ],
)
def test_a_corrections_notice_names_the_battle(kind, step, told):
    table = campaign(TAKEN)
    commit(table, correction(table, kind, step, HELD))
    assert notice(table, "dravia") == f"The organiser {told} Reason: {REASON}"


def test_it_names_the_right_one_of_two_fights():
    city = City(add="g1-b1").declare(red=attack("r2 b2"), green=attack("g1 b1"))
    table = stored(city.meet("red").meet("green").game, ())
    table.answer("green", report("attacker_won").value, step="report_fight")
    place = visible_entries(table.game).count() - 1
    commit(table, Correction("amend", place, REASON, report("defender_won").value))
    assert "corrects the battle between Green and Blue at B1." in notice(table, "yellow")
    commit(table, Correction("strike", place, REASON))
    assert "a ruling on the battle between Green and Blue at B1." in notice(table, "yellow")
