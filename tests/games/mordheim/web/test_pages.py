"""A Mordheim campaign's pages, as a browser without JavaScript uses them."""

import re

import pytest
from django.utils.html import escape

from condotta.games.mordheim.rules.fights.reports import QUICK
from condotta.web.game.score_graph import plot
from tests.club.table import Table, tag
from tests.games.mordheim.web.moments import first_moment, first_of_each_step, owing, show
from tests.web.visiting import Browser, Program, untouched


@pytest.fixture
def ruins(db):
    return Table.of_mordheim(areas=0)


def test_every_question_has_a_form_that_is_taken_as_it_stands(ruins):
    browsers = {name: Browser(ruins, name) for name in (*ruins.play.seats, "organiser")}
    refused = set()
    for game, question in first_of_each_step():
        show(ruins, game)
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


@pytest.mark.clause("mordheim/comings-and-goings")
def test_a_late_joiner_gets_a_seat_and_a_link_and_cannot_be_undone(ruins):
    ruins.play_until("declare").answer("organiser", {"name": "Nachzügler"}, step="admit_warband")
    joiner = Browser(ruins, "warband-4")
    assert "Choose your kind of warband" in joiner.page()
    assert "Due by" not in joiner.page(), "The declarations' date is not his."
    assert "Nachzügler" in Browser(ruins, "eisen").page()
    assert not ruins.can_undo("organiser")
    ruins.defaults("warband-4", "warband-4").play_until()
    assert ruins.play.view(None).warbands["warband-4"].camp is not None


@pytest.mark.clause("mordheim/map")
def test_every_area_has_a_page_and_nothing_else_does(ruins):
    browser = Browser(ruins, "spectator")
    for area in ruins.play.setup.areas:
        page = browser.page(f"pages/area/{area.id}")
        assert re.search(rf"<h1>\s*{area.name}", page)
        assert all(f"<strong>{needed}+</strong>" in page for needed in area.hiring.values())
    for path in ("area/atlantis", "fight/eisen", "game/eisen"):
        assert browser.get(f"{browser.base}pages/{path}").status_code == 404


def page_at(table, game, seat):
    show(table, game)
    return Browser(table, seat).page()


def test_a_sheet_lists_the_heroes_first(ruins):
    game, question = owing("report_fight")
    columns = page_at(ruins, game, question.seat).split('<fieldset class="combatant')[1:3]
    for column in (each.split("</fieldset>")[0] for each in columns):
        heroes = [bool(hero) for hero in re.findall(r'class="name( hero)?"', column)]
        assert set(heroes) == {True, False}
        assert heroes == sorted(heroes, reverse=True)


@pytest.mark.clause("mordheim/map")
def test_a_sheet_lists_the_bonuses_of_both_sides_other_areas(ruins):
    game, question = owing("report_fight")
    view = game.view(None)
    fight = view.fights[question.step.fight]
    held = [area for area in view.areas if view.holders.get(area.id) in fight.sides]
    page = page_at(ruins, game, question.seat)
    listed = page.split('class="bonuses"')[1].split("</details>")[0]
    assert {*re.findall(r"· ([^·]+) ·", listed)} == {
        escape(area.name) for area in held if area.bonus and area.id != fight.area
    }


def test_a_die_that_nobody_owns_is_made_from_a_larger_one(ruins):
    game, question = first_moment(lambda _, q: tag(q) == "roll_scenario" and q.form[0].sides == 9)
    advice = "Use a D10, and roll again if it shows more than 9."
    assert advice in page_at(ruins, game, question.seat)


def test_a_captive_does_not_move_his_captors_sequence_back_to_injuries(ruins):
    game, question = owing("deal_with_captive", "roll_to_hire")
    current = re.findall(r'aria-current="step">([^<]+)', page_at(ruins, game, question.seat))
    assert current == ["Hired swords"]


def test_a_post_battle_sequence_does_not_fold_a_report_away(ruins):
    game, question = owing("report_fight", "roll_injury")
    assert re.search(r'name="own-fight"[^>]*\sopen\b', page_at(ruins, game, question.seat))


def test_a_folded_sheet_says_that_it_awaits_an_answer(ruins):
    game, question = owing("review_report", "roll_to_hire")
    assert 'class="tag your-move">Your move' in page_at(ruins, game, question.seat)


def test_after_a_dispute_nobody_is_told_to_fight_again(ruins):
    def only_reviews(game, question):
        owed = [each for each in game.questions(question.seat) if each.blocking]
        return tag(question) == "review_report" and question.step.report != QUICK and len(owed) == 1

    game, review = first_moment(only_reviews)
    game.answer(review, value=False)
    assert "agree on a new report with" in page_at(ruins, game, review.seat)


def test_eight_awaited_warbands_are_not_named_one_by_one(db):
    table = Table.of_mordheim(players=8)
    organiser = Browser(table, "organiser")
    assert "Waiting for all the warbands." in organiser.page()
    table.defaults("eisen", "eisen")
    assert "Waiting for Skrizz-Tik, " in organiser.page()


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


def test_an_attack_waits_for_no_other_while_warbands_are_still_declaring(db):
    table = Table.of_mordheim(areas=0).play_until("declare")
    first = table.play.questions()[0]
    table.answer(first.seat, next(each for each in first.options if each["order"] == "attack"))
    sheet = Browser(table, "spectator").page("sheet")
    assert ("· Declared" in sheet, "Waits for an earlier fight" in sheet) == (True, False)
