"""The page of a battle at the table, as a browser without JavaScript uses it."""

import re
from datetime import timedelta
from html import unescape
from random import Random

import pytest
from django.db.models import F

from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup
from tests.club.table import Table, tag
from tests.web.visiting import Browser

pytestmark = pytest.mark.django_db


def battle(example="baltic", players=None, *, real_dice=False, names=None, **options):
    ruleset, setup = find_setup(example, players)
    chosen = LoadedSetup(ruleset, setup.customised(names or {}, {"played": "table", **options}))
    return Table(create_game(chosen, "Battle", seed=1, real_dice=real_dice))


def until(table, step, seat=None):
    """Takes every default until that step holds the battle up. Returns its seat."""
    while tag(asked := table.play.questions()[0]) != step or seat not in (None, asked.seat):
        table.answer(asked.seat)
    return asked.seat


def text(browser):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", browser.page())).split())


def mark(table, seat, *pieces):
    for piece in pieces:
        table.answer(seat, {"piece": piece, "status": "lost"})


@pytest.mark.parametrize("example", ["baltic", "baltic-mercenaries", "baltic-pillage"])
def test_the_organisers_buttons_alone_play_a_whole_battle(example):
    table, rng = battle(example, real_dice=True, turn_limit=2), Random(1)
    organiser = Browser(table, "organiser")
    assert organiser.forms("answer") == []
    organiser.send("secrets", understood="on")
    while not table.play.over:
        owed = table.play.questions()[0].id
        forms = [
            form for form in organiser.forms("answer") if owed in [c["value"] for c in form[:2]]
        ]
        button = rng.choice([each for each in rng.choice(forms) if each["name"] == "value"])
        assert organiser.send("answer", question=owed, value=button["value"]).status_code == 302
    assert "The battle is over" in text(organiser)
    assert "The organiser answers for" not in text(organiser)
    assert "The organiser answers for" in organiser.page("log")


def test_whoever_runs_the_table_is_not_asked_a_bots_questions():
    table = battle()
    seat = table.play.questions()[0].seat
    organiser = Browser(table, "organiser")
    organiser.send("secrets", understood="on")
    asked = table.play.questions()[0].id
    assert asked in organiser.page()
    table.game.roles.filter(name=seat).update(bot="random")
    assert asked not in [each["value"] for form in organiser.forms("answer") for each in form[:2]]


def test_the_checklist_marks_the_current_stage():
    table = battle(real_dice=True)
    spectator, seen = Browser(table, "spectator"), []
    while current := re.search(r'aria-current="step">\s*<h2><a [^>]+>([^<]+)', spectator.page()):
        seen.append(current[1])
        table.answer(table.play.questions()[0].seat)
    assert list(dict.fromkeys(seen)) == [
        "Terrain",
        "Choice of edge",
        "Fortifications",
        "Attacker and defender",
        "Deployment",
    ]


def test_a_sections_size_narrows_only_for_its_own_side():
    """Of 15, the centre takes 5 to 8. A centre of 8 leaves 7, of which the left takes 2 to 6."""
    table = battle()
    seat = until(table, "count_section")
    (enemy,) = set(table.play.seats) - {seat}
    table.answer(seat, 8)
    assert "Attacker Left wing 2–6 Centre 8 Right wing 1–5" in text(Browser(table, seat))
    for role in (enemy, "organiser", "spectator"):
        assert "Attacker Left wing 2–8 Centre 5–8 Right wing 1–7" in text(Browser(table, role))


def test_monopolies_are_shown_with_the_hands():
    table = battle("baltic-mercenaries")
    until(table, "choose_role")
    assert "Monopoly of Riga: Hemp. Own hand +0, enemy hand −1." in text(Browser(table, "riga"))


def test_the_tracker_and_the_calculator_name_each_units_abilities():
    table = battle()
    until(table, "fight_at_table")
    spectator = Browser(table, "spectator")
    assert re.search(r"Druzhina \S+ armour, veterans", text(spectator))
    assert "HC · Druzhina · armour · veterans" in spectator.page("odds")


def test_losses_fill_the_gauge_by_halves():
    table = battle()
    mark(table, until(table, "fight_at_table"), "livonia-1", "livonia-15")
    spectator = Browser(table, "spectator")
    assert "1½ of 5 lost" in text(spectator)
    assert re.findall(r"halves-(\d)", spectator.page()) == list("21000" + "00000")
    assert not any(spectator.forms("answer"))


def test_a_broken_army_brings_the_warning_and_then_the_result():
    table = battle(names={"livonia": "<b>Order</b>"})
    attacker = until(table, "fight_at_table")
    spectator = Browser(table, "spectator")
    assert "As things stand" not in text(spectator)
    mark(table, attacker, *(f"novgorod-{n}" for n in range(1, 6)))
    assert "plays the last one. As things stand, <b>Order</b> wins." in text(spectator)
    table.answer(attacker)
    assert "This is the last turn." in text(spectator)
    table.answer(until(table, "fight_at_table"))
    assert "Victory: <b>Order</b>" in text(spectator)
    assert "<b>Order" not in spectator.page()


def test_the_conference_is_timed_from_the_stored_answer():
    table = battle("baltic-mercenaries")
    table.answer(until(table, "play_at_table"), "gotland", step="confer")
    browser = Browser(table, "lithuania")

    def left_after(seconds):
        table.entries().update(created=F("created") - timedelta(seconds=seconds))
        return int(re.search(r'data-countdown="(\d+)"', browser.page())[1])

    assert 0 < left_after(20) <= 40_000
    assert left_after(40) == 0
    table.answer("riga")
    assert "data-countdown" not in browser.page()


def test_initiative_is_shown_for_its_turn_only():
    table = battle("baltic-mercenaries", real_dice=True)
    table.answer(until(table, "roll_initiative"), {"faces": [5]})
    assert "Gotland may activate 2 more units." in text(Browser(table, "lithuania"))
    until(table, "fight_at_table", "lithuania")
    assert "more unit" not in text(Browser(table, "lithuania"))


def test_pillagers_are_told_who_picks_the_card():
    table = battle("baltic-pillage")
    for seat, name in (("curonia", "Kursa"), ("oesel", "Saaremaa")):
        until(table, "play_at_table", seat)
        assert f"{name}</span> picks this turn" in Browser(table, "reval").page()


def test_a_reward_is_shown_to_all_as_text():
    table = battle("baltic-mercenaries")
    until(table, "fight_at_table")
    gift = {"giver": "<i>A friend", "taker": "gotland", "gift": "<b>Amber"}
    table.answer("gotland", gift, step="declare_reward")
    page = Browser(table, "spectator").page()
    assert "Public rewards" in page
    assert "&lt;i&gt;A friend rewards" in page
    assert "<b>Amber" not in page


def test_an_offer_of_a_draw_reaches_the_enemy():
    table = battle()
    until(table, "fight_at_table")
    assert "Fight on" not in text(Browser(table, "novgorod"))
    table.answer("livonia", "offer_draw", step="parley")
    page = text(Browser(table, "novgorod"))
    assert "Livonia offers to stop, for a draw. ›" in page
    assert "Fight on Accept the draw Concede the battle" in page


def test_the_log_shows_an_initiative_die_by_its_face():
    table = battle("baltic-mercenaries", 3)
    until(table, "fight_at_table", "riga")
    page = Browser(table, "riga").page("log")
    [face] = re.findall(r'href="#(battle-die-\d)"', page)
    assert f'id="{face}"' in page
