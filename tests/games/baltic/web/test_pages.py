"""An online battle's pages, as a browser without JavaScript uses them."""

import re
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone
from django.utils.html import escape

from condotta.club.demo.games import start_demo
from condotta.club.models import Entry
from condotta.games.baltic.rules.command.cards import CARDS
from condotta.games.baltic.ruleset import BALTIC
from condotta.games.baltic.web.geometry import Viewpoint
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.words import ENGLISH
from tests.club.table import Table, tag
from tests.conformance.play import by_sample, moments
from tests.games.baltic.field import Field
from tests.games.baltic.stored import ambush, close_in, put, staged, stored
from tests.web.visiting import Browser, untouched

pytestmark = pytest.mark.django_db


def first_of_each_step(setup):
    """A moment at which each online question is open, from seeded battles with real dice."""
    asking = (s for s in BALTIC.steps if s.kind in ("choice", "form", "throw"))
    unseen = {s.__struct_config__.tag for s in asking if "tabletop" not in s.__module__}
    for seed in range(100):
        game = Game.start(BALTIC, setup, KeyedDice.from_seed(seed), real_dice=True)
        for moment in moments(game, by_sample, Random(seed)):
            for question in moment.game.questions():
                if tag(question) in unseen:
                    unseen.remove(tag(question))
                    yield moment.game, question
            if not unseen:
                return
    raise AssertionError(f"Never asked: {unseen}")


def test_every_question_has_a_form_that_is_taken_as_it_stands():
    table = stored(real_dice=True)
    browsers = {seat: Browser(table, seat) for seat in table.play.seats}
    refused = {}
    for game, question in first_of_each_step(table.play.setup):
        browser = browsers[question.seat]
        put(table, game)
        forms = map(untouched, browser.forms("answer"))
        [form] = [form for form in forms if form["question"] == question.id]
        if "faces.0" in form:
            del form["value"]  # The faces, rather than the button that leaves it to the server.
        if (status := browser.post(f"{browser.base}answer", form).status_code) != 302:
            refused[tag(question)] = status
    assert refused == {}


def test_each_edge_sees_itself_at_the_bottom_with_its_own_left_on_the_left():
    south, north = Viewpoint("south"), Viewpoint("north")
    assert south.centre("I1") == north.centre("A13") == (-360, 208)
    assert (south.bearing("n"), north.bearing("s"), north.bearing("sw")) == (0, 0, 60)


def test_the_board_has_113_hexes_for_players_and_spectators():
    table = stored().play_until("play_card")
    for name in ("riga", "gotland", "lithuania", "organiser", "spectator"):
        assert len(set(re.findall(r'data-hex="(\w+)"', Browser(table, name).page()))) == 113


def cards_named(page):
    return {key for key, card in CARDS.items() if f">{ENGLISH.render(card.name)}<" in page}


def test_a_hand_is_shown_to_its_prince_and_to_nobody_else():
    table = stored().play_until("play_card")
    hands = table.play.position.state.hands
    for name in (*table.play.seats, "organiser", "spectator"):
        assert cards_named(Browser(table, name).page()) == set(hands.get(name, ()))


def card_texts(page):
    listed = "".join(re.findall(r'<ul class="card-list">.*?</ul>', page, re.DOTALL))
    return re.findall(r"<br>(.*?)\s*</p>", listed)


def texts_of(*cards):
    return [escape(ENGLISH.render(CARDS[card].text)) for card in cards]


def test_the_enemys_card_and_ones_own_can_be_read_in_his_turn():
    table = close_in(ambush())
    hand = sorted(table.play.position.state.hands["red"])
    assert "first_strike" in hand
    assert card_texts(Browser(table, "red").page()) == texts_of("centre_4", *hand)
    assert card_texts(Browser(table, "spectator").page()) == texts_of("centre_4")


def test_anybody_can_read_the_whole_deck():
    assert card_texts(Browser(ambush(), "spectator").page("pages/cards/all")) == texts_of(*CARDS)


def test_pillagers_share_a_hand():
    table = stored("baltic-pillage", 3).play_until("play_card")
    hand = set(table.play.position.state.hands["curonia"])
    assert cards_named(Browser(table, "oesel").page()) == hand


def test_waiting_on_the_defender_does_not_betray_his_card():
    def attacked(held):
        field = Field("mi\n   HI", "E7").wishes(melee="ask").deal(["centre_4"], [held])
        return field.order("HI").attack("HI", "mi")

    table, pages = staged(attacked("first_strike")), []
    attacker, defender = Browser(table, "blue"), Browser(table, "red")
    assert "Play “Forestall”" in defender.page()
    for held in ("first_strike", "volleys"):
        put(table, attacked(held).game)
        pages.append(re.sub(r'csrfmiddlewaretoken" value="\w+', "", attacker.page()))
    assert "Waiting for Red." in pages[0]
    assert pages[0] == pages[1]


def test_a_sealed_wing_is_drawn_for_its_own_side_alone():
    table = stored("baltic", 2).play_until("seal_wing")
    sealed = table.answer("livonia", step="seal_wing").default["postings"]
    for posting in sealed:
        drawn = f'data-pieces="{posting["piece"]} '
        assert drawn in Browser(table, "livonia").page()
        assert drawn not in Browser(table, "novgorod").page()


def test_a_target_shows_the_chance_of_a_hit():
    """Five dice that hit on blue and on swords: 1 - (2/3)^5 is 87 in 100."""
    table = staged(Field("mi\n   HI", "E7").order("HI").halt())
    assert ">87%<" in Browser(table, "blue").page()


def test_battle_dice_show_their_faces_and_other_dice_their_numbers():
    table = stored().play_until("play_card")
    browser = Browser(table, "riga")
    assert 'href="#die-' in browser.page("log")
    assert 'href="#battle-die-' not in browser.page("log")
    table.play_until("take_initiative")
    assert 'href="#battle-die-' in browser.page("log")
    assert re.search(r'Initiative</strong>(?s:.){,300}href="#battle-die-', browser.page())


def test_a_roll_that_waits_for_a_second_throw_is_told_by_its_faces():
    field = Field("A     .     .     b", A="Ar blue", b="MI").order("A").halt()
    table = staged(field)
    table.answer("blue", field.roll("A", "b"), step="choose_attack")
    face = "(green|blue|red|swords|helmet|flag)"
    assert re.search(f"Blue rolls {face} and {face} with", Browser(table, "red").page("log"))


def test_the_conference_counts_down_from_when_it_began():
    table = stored().play_until("confer")
    while table.play.position.state.active != "riga":
        table.defaults("lithuania")
    table.answer("riga", "gotland", step="confer")
    captain = Browser(table, "gotland")
    Entry.objects.update(created=timezone.now() - timedelta(seconds=45))
    assert 0 < int(re.search(r'data-countdown="(\d+)', captain.page())[1]) <= 15_000
    Entry.objects.update(created=timezone.now() - timedelta(seconds=61))
    assert 'data-countdown="0"' in captain.page()


def test_the_demo_gives_the_visitor_a_card_to_play_on_a_varied_field():
    role = start_demo("baltic", "a visitor")
    play = Table(role.game).play
    assert play.waiting_for() == [role.name]
    assert tag(play.questions(role.name)[0]) == "play_card"
    assert len(set(play.position.state.terrain.values())) >= 4


def test_the_winner_is_shown_to_everybody():
    table = stored().play_until("play_card")
    table.answer("riga", "concede", step="parley")
    for name in ("gotland", "lithuania", "spectator"):
        assert "Victory: Lietuva" in Browser(table, name).page()
