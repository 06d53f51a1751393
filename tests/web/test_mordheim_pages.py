"""A Mordheim campaign's pages, as a browser without JavaScript uses them."""

from datetime import UTC, datetime
from random import Random

import pytest
from django.utils.html import escape

from condotta.club.ledger import compress
from condotta.club.models import Entry, Line
from condotta.kernel.dice import KeyedDice
from condotta.kernel.game import Game
from condotta.rulesets.mordheim.ruleset import MORDHEIM
from condotta.web.graph import plot
from tests.club.table import Table, tag
from tests.conformance.play import by_hand, moments, open_questions
from tests.web.visiting import Browser, Program, untouched


@pytest.fixture
def ruins(db):
    return Table.of_mordheim(areas=0)


def first_of_each_step():
    """A moment at which each question is open, from seeded games with real dice."""
    unseen = {
        s.__struct_config__.tag for s in MORDHEIM.steps if s.kind in ("choice", "form", "throw")
    }
    unseen.remove("return_home")  # Seldom a choice, and shown just as `fall_back` is.
    for seed in range(200):
        watch = {"watch_roll": "once_a_turn"} if seed % 2 else {}
        setup = MORDHEIM.examples[0].build(3).customised({}, {"turns": 6, **watch})
        game = Game.start(MORDHEIM, setup, KeyedDice.from_seed(seed), real_dice=True)
        for moment in moments(game, by_hand, Random(seed)):
            for question in open_questions(moment.game):
                if tag(question) in unseen and len(moment.game.seats) == 3:
                    unseen.remove(tag(question))
                    yield moment.game, question
        if not unseen:
            return
    raise AssertionError(f"Never asked: {unseen}")


def test_every_question_has_a_form_that_is_taken_as_it_stands(ruins):
    browsers = {name: Browser(ruins, name) for name in (*ruins.play.seats, "organiser")}
    refused = set()
    for game, question in first_of_each_step():
        Entry.objects.filter(id=ruins.game.head_id).update(snapshot=compress(game))
        forms = map(untouched, browsers[question.seat].forms("answer"))
        [form] = [form for form in forms if form["question"] == question.id]
        if browsers[question.seat].send("answer", **form).status_code != 302:
            refused.add(tag(question))
    assert refused == {"pick_infiltrators"}, "Only the infiltrators must be ticked first."


def test_a_blank_row_is_left_out_and_names_stay_text(ruins):
    browser = Browser(ruins.defaults("eisen"), "eisen")
    rows = {"0.type": '"captain"', "0.name": "<i>Niccolò", "1.name": "dropped", "1.type": ""}
    rows |= {"2.type": '"warrior"', "2.count": "2", "2.gear": "axe & club", "2.price": "8"}
    posted = {f"recruits.{name}": value for name, value in rows.items()}
    assert browser.send("answer", question=ruins.asked("eisen").id, **posted).status_code == 302
    assert ruins.play.view(None).warbands["eisen"].roster.gold == 500 - 60 - 2 * (25 + 8)
    page = browser.page()
    assert (escape("<i>Niccolò") in page, "<i>Niccolò" in page) == (True, False)
    assert "axe &amp; club (8 gc)" in page


def test_the_api_describes_rows_by_their_columns(ruins):
    reply = Program(ruins.defaults("eisen"), "eisen").get(f"/api/v1/games/{ruins.id}")
    [rows] = reply.json()["questions"][0]["form"]
    assert (rows["kind"], rows["name"]) == ("rows", "recruits")
    assert [(column["name"], column["kind"]) for column in rows["columns"]] == [
        *(("type", "one"), ("name", "text"), ("count", "number")),
        *(("gear", "text"), ("price", "number")),
    ]


def due(table):
    return Browser(table, "spectator").page().split("Due by ")[1].split("<")[0]


@pytest.mark.clause("mordheim/turn-length")
def test_a_declaration_is_due_in_three_days_and_three_fights_in_five_weeks(ruins):
    ruins.play_until("declare")
    Line.objects.update(created=datetime(2030, 3, 1, 20, tzinfo=UTC))
    assert due(ruins) == "March 4, 2030"
    holders = ruins.play.view(None).holders
    for _ in range(3):
        question = ruins.play.questions()[0]
        attacks = (o for o in question.options if o["order"] == "attack" and o["area"] in holders)
        ruins.answer(question.seat, next(attacks))
    Line.objects.update(created=datetime(2030, 3, 2, 20, tzinfo=UTC))
    assert due(ruins) == "April 6, 2030"


@pytest.mark.clause("mordheim/comings-and-goings")
def test_a_late_joiner_gets_a_seat_and_a_link_and_cannot_be_undone(ruins):
    ruins.play_until("declare").answer("organiser", {"name": "Nachzügler"}, step="admit_warband")
    joiner = Browser(ruins, "warband-4")
    assert "Choose your kind of warband" in joiner.page()
    assert "Nachzügler" in Browser(ruins, "eisen").page()
    assert not ruins.can_undo("organiser")
    ruins.defaults("warband-4", "warband-4").play_until()
    assert ruins.play.view(None).warbands["warband-4"].camp is not None


@pytest.mark.clause("mordheim/map")
def test_every_area_has_a_page_and_nothing_else_does(ruins):
    browser = Browser(ruins, "spectator")
    for area in ruins.play.setup.areas:
        page = browser.page(f"pages/area/{area.id}")
        assert f"<h1>{area.name}" in page
        assert all(f"<strong>{needed}+</strong>" in page for needed in area.hiring.values())
    for path in ("area/atlantis", "fight/eisen", "game/eisen"):
        assert browser.get(f"{browser.base}pages/{path}").status_code == 404


def test_the_graph_spans_the_turns_keeps_tied_shields_apart_and_starts_a_joiner_late():
    history = [{"a": 0, "b": 8}, {"a": 4, "b": 4, "c": 0}, {"a": 0, "b": 0, "c": 0}]
    graph = plot(history, ["Draft", 1, 2, "End"], {"a": "A", "b": "B", "c": "C"})
    assert [line.points for line in graph.series] == [
        "28,186 175,100 322,186",
        "28,14 175,100 322,186",
        "175,186 322,186",
    ]
    assert [line.shield_y for line in graph.series] == [146, 166, 186]
    assert graph.dates == [("Draft", 28), (1, 175), (2, 322)]
    assert plot(history[:1], ["Draft"], {}) is None
