"""The desk, the briefing, standing orders and the secrets, in a browser without JavaScript."""

import re
from datetime import timedelta
from html import unescape
from random import Random

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from condotta.club.play import messages
from condotta.club.seats import assignments, standing_orders, substitutes
from condotta.kernel.words import ENGLISH
from condotta.web.desk.holdups import holdups
from tests.club.absence import at_first_battle, example, jump_to, pending_answers, settle
from tests.club.table import EVERY_ROLE, REALMS, Table, everything_stored, supposing, tag
from tests.club.timing import at_war
from tests.web.visiting import Browser, all_shown_to, untouched

OPEN = "The organiser can see every secret"


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def desk(table):
    page = Browser(table, "organiser").page()
    return text(page.split('data-panel="desk"')[1].split('data-panel="seats"')[0])


def held_up(table):
    found = holdups(table.play, pending_answers(table))
    return {ENGLISH.render(cause): [*map(ENGLISH.render, behind)] for cause, behind in found}


def test_the_desk_says_who_owes_what_since_when_and_what_the_default_is(db):
    table = Table.of_impetus(real_dice=True, players={"dravia": "Anna"}).defaults(*REALMS[:3])
    prompt = ENGLISH.render(table.asked("dravia").prompt)
    with time_machine.travel(timezone.now() + timedelta(days=3, minutes=1)):
        shown = desk(table)
    assert re.search(
        rf"Dravia Anna Since \d+ \w+ \d+ \(3 days\) {prompt} By default: Let the s", shown
    )


def test_the_desk_keeps_a_private_question_and_its_default_to_itself(table):
    assert desk(table).count("The question is private, and so is its default.") == 4
    assert not any(q.id in Browser(table, "organiser").page() for q in table.play.questions())


def test_one_default_does_not_spoil_the_page_for_the_next(table):
    organiser = Browser(table, "organiser")
    forms = {seat: untouched(organiser.forms(f"seats/{seat}/default")[0]) for seat in REALMS}
    for seat, form in forms.items():
        assert organiser.send(f"seats/{seat}/default", **form).status_code == 302
    assert tag(table.asked("aldmark")) == "declare_wars"


def test_in_impetus_everybody_waits_behind_a_battle(table):
    assert held_up(table) == {}
    battle, setup = at_first_battle(table).play.view(None).sheet.battle, table.play.setup
    attacker, defender = (setup.seat_names[seat] for seat in battle.principals)
    contest = f"{setup.city_names[battle.city]}: {attacker} against {defender}"
    assert held_up(table)[contest][-1] == "The rest of the campaign, for every realm"
    assert contest in desk(table)
    assert "Quick resolution" in desk(table)


def in_mordheim_until(wanted):
    """Plays at random, in memory, until the position is as wanted."""
    table, rng = Table.of_mordheim(players=4, turns=6, areas=0), Random(1)
    play = table.play
    while not wanted(play):
        play = table.play if play.over else play
        question = rng.choice([each for each in play.questions() if each.blocking])
        play.answer(question, question.sample(rng))
    return jump_to(table, play), play.view(None), play.setup


def queued(play):
    view = play.view(None)
    waiting = (f for f in view.fights.values() if f.defender is None and f.outcome is None)
    return view.phase == "fights" and next(waiting, None)


def test_in_mordheim_a_second_attacker_queues_behind_the_first(db):
    table, view, setup = in_mordheim_until(queued)
    second, names = queued(table.play), setup.seat_names
    first = next(f for f in view.fights.values() if f.area == second.area and not f.outcome)
    place = setup.area[first.area].name
    contest = f"{place}: {names[first.attacker]} against {names[first.defender]}"
    assert held_up(table)[contest][0] == f"The attack of {names[second.attacker]} on {place}"


def test_in_mordheim_one_post_battle_sequence_waits_for_the_same_warbands_last(db):
    def claim(play):
        claims = (step.thing for step in play.position.resting() if step.kind == "claim")
        return next((thing for thing in claims if thing.startswith("post-battle/")), None)

    table, _, setup = in_mordheim_until(claim)
    name = setup.seat_names[claim(table.play).removeprefix("post-battle/")]
    [behind] = (each for cause, each in held_up(table).items() if cause.startswith(f"{name}: "))
    assert "post-battle" in behind[0].lower()


@pytest.mark.parametrize("name", ["impetus", "mordheim", "baltic", "baltic-mercenaries"])
def test_every_seat_has_a_briefing_and_a_page_of_orders_from_the_start(db, name):
    table = example(name)
    player = Browser(table, table.play.seats[-1])
    assert "Your position" in player.page("briefing")
    assert "Standing orders" in player.page("orders")


def test_a_commanders_briefing_has_his_standing_orders_and_the_enemys_has_not(db):
    table = example("baltic").play_until("set_standing_orders")
    own, enemy = table.play.seats
    table.answer(own, {"melee": "stand", "first_strike": True}, step="set_standing_orders")
    briefing = text(Browser(table, own).page("briefing"))
    assert "When attacked in melee: Stand" in briefing
    assert "as soon as I hold the card: Yes" in briefing
    assert "melee: Stand" not in text(Browser(table, enemy).page("briefing"))


def test_a_fourth_rule_set_has_a_desk_and_a_briefing_with_its_secrets(toy):
    table = toy()
    seat = table.play.seats[0]
    assert "Apply the default" in desk(table)
    secret = next(line for line in table.story(seat) if line not in table.story("spectator"))
    assert f"Your secrets {secret}" in text(Browser(table, seat).page("briefing"))


def test_a_substitute_is_briefed_on_the_secrets_and_orders_that_he_inherits(table):
    table.in_diplomacy().propose("aldmark", "corvenne", secret=True)
    table.answer("corvenne", True, step="answer_offer")
    standing_orders.set_orders(table.role("aldmark"), ["decline_offers"])
    Browser(table, "organiser").send("seats/aldmark/substitute", player="<b>Bo", generation=1)
    substitute = Browser(table, "aldmark")
    briefing = text(substitute.page("briefing"))
    for sentence in (
        "Aldmark <b>Bo",
        "What you have to do Make your deals, then seal your declarations of war.",
        "You are secretly allied with Corvenne.",
        "Standing orders Turn down every offer.",
    ):
        assert sentence in briefing
    assert "secretly allied" not in Browser(table, "dravia").page("briefing")
    assert "New to this seat?" in substitute.page()
    table.answer("aldmark")
    assert "New to this seat?" not in substitute.page()


def test_messages_stay_with_the_player_who_had_them_and_come_back_with_him(table):
    def read_by(seat):
        return re.findall(r'class="(?:sent|received)">\s*(\w+)', Browser(table, seat).page())

    messages.send(table.role("dravia"), "aldmark", "Before")
    substitutes.hand_over(table.role("aldmark"), "Bo", 1)
    messages.send(table.role("dravia"), "aldmark", "Meanwhile")
    assert read_by("aldmark") == ["Meanwhile"]
    organiser = Browser(table, "organiser")
    hand_back = untouched(organiser.forms("seats/aldmark/substitute")[1])
    assert organiser.send("seats/aldmark/substitute", **hand_back).status_code == 302
    assert (read_by("aldmark"), read_by("dravia")) == (["Before"], ["Before", "Meanwhile"])


def test_a_player_ticks_his_orders_and_sees_them_used(table):
    player = Browser(table, "aldmark")
    assert player.send("orders", order=["usual_muster", "oracle"]).status_code == 422
    assert player.send("orders", order=["usual_muster"]).status_code == 302
    assert re.findall(r'value="([\w:]+)"\s+checked', player.page("orders")) == ["usual_muster"]
    settle(table)
    assert "A standing order answers for you." in player.page().split('class="task"')[0]


@time_machine.travel(timedelta(), tick=False)  # The log dates each new device.
def test_standing_orders_are_nobody_elses_business(table):
    table.in_diplomacy()
    outsiders = []
    for ticked in ([], ["decline_offers"]):
        with supposing():
            standing_orders.set_orders(table.role("aldmark"), ticked)
            outsiders.append([all_shown_to(table, name) for name in ("dravia", "organiser")])
    assert outsiders[0] == outsiders[1]


def test_the_secrets_open_on_confirmation_in_sight_of_all_and_close_again(table):
    organiser = Browser(table, "organiser")
    others = [Browser(table, name) for name in ("dravia", "spectator")]

    def reachable():
        pages = (organiser.get(f"/games/{table.id}/{seat}/") for seat in REALMS)
        return {page.status_code for page in pages}

    assert (organiser.send("secrets").status_code, reachable()) == (422, {403})
    with table.pings() as pinged:
        for _ in range(2):
            organiser.send("secrets", understood="on")
    assert (pinged, reachable()) == (EVERY_ROLE, {200})
    assert sum("opens the secrets" in line for line in table.story("spectator")) == 1
    paths = ("", "log", "rules", "dates", "notices", "chronicle", "bulletin", "sheet")
    assert all(OPEN in each.page(path) for each in (organiser, *others) for path in paths)
    organiser.send("secrets/close")
    assert reachable() == {403}
    assert not any(OPEN in browser.page() for browser in (organiser, *others))


def test_everybodys_page_says_whom_the_organiser_sits_in_for(table):
    assignments.sit_in(table.role("aldmark"), opened=True)
    assert "The organiser can see the secrets of Aldmark." in Browser(table, "dravia").page()


@pytest.mark.parametrize("name", ["aldmark", "spectator", "stranger"])
def test_only_the_organiser_has_his_tools(table, name):
    base = f"/games/{table.id}/{'organiser' if name == 'stranger' else name}/"
    client = Client() if name == "stranger" else Browser(table, name)
    before = everything_stored()
    posts = ("secrets", "secrets/close", "seats/dravia/substitute")
    posts += ("device/start", "device/take", "device/stop")
    form = {"understood": "on", "player": "Bo", "seat": "dravia"}
    replies = [client.post(base + path, form) for path in posts]
    replies += [client.get(base + path) for path in ("secrets", "device")]
    assert {reply.status_code for reply in replies} == {403}
    assert everything_stored() == before


@pytest.mark.parametrize("name", ["organiser", "spectator"])
def test_only_a_seat_has_a_briefing_and_orders(table, name):
    browser = Browser(table, name)
    for base in (browser.base, f"/games/{table.id}/aldmark/"):
        replies = [browser.get(f"{base}briefing"), browser.get(f"{base}orders")]
        assert {each.status_code for each in (*replies, browser.post(f"{base}orders"))} == {403}


def test_the_organiser_is_called_to_a_dispute_only_until_there_is_a_new_report(db):
    def is_called():
        return 'class="status owed"' in Browser(table, "organiser").page()

    table = at_war()
    table.answer("aldmark", {"outcome": "attacker_won"}, step="report_battle")
    table.answer("belcastro", False, step="review_report")
    assert is_called()
    table.answer("belcastro", {"outcome": "draw"}, step="report_battle")
    assert not is_called()
