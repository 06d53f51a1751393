"""The slider's stops, the chart, and the secrets."""

import re

import pytest
from django.test import Client

from condotta.club.play import messages
from condotta.club.play.games import close_game
from condotta.games.baltic.rules.command.cards import CARDS
from condotta.kernel.words import ENGLISH
from tests.club.capital import HELD, TAKEN
from tests.club.corrections.correcting import campaign, commit, correction
from tests.club.table import supposing
from tests.club.timing import at_war, baltic, fights_opened
from tests.games.baltic.stored import put
from tests.web.chronicle.reading import all_pages_of, closed, exported, stops, text
from tests.web.visiting import Browser

pytestmark = pytest.mark.django_db

PAGES = ("chronicle", "chronicle/stops/0", "chronicle.zip", "bulletin", "sheet")
GAMES = {
    "impetus": at_war,
    "mordheim": fights_opened,
    "board": lambda: baltic("online").play_until("play_card"),
    "table": lambda: baltic("table").play_until("fight_at_table"),
}


def armies(stop):
    return set(re.findall(r'class="map-army side-(\d)[^>]*data-place="(\w+)"', stop))


@pytest.mark.parametrize("kind", GAMES)
def test_every_page_opens_before_the_first_answer_and_in_the_thick_of_it(kind):
    table = GAMES[kind]()
    browser = Browser(table, table.play.seats[0])
    assert {browser.get(browser.base + path).status_code for path in PAGES} == {200}
    game = table.game
    game.head = game.entries.first()
    game.save()
    game.entries.exclude(id=game.head_id).delete()
    assert {browser.get(browser.base + path).status_code for path in PAGES} == {200}


def test_a_rule_set_with_no_screen_of_its_own_is_told_in_words_and_scores(toy):
    browser = Browser(closed(toy()), "spectator")
    assert {browser.get(browser.base + path).status_code for path in PAGES} == {200}
    page = browser.page("chronicle")
    assert ('class="graph"' in page, 'class="map-frame"' in page) == (True, False)
    assert "holds" in text(page).partition("Revealed secrets")[2]


def test_a_stranger_is_shown_none_of_it(table):
    paths = (*PAGES, "bulletin.png", "chronicle/battle-0")
    assert {Client().get(f"/games/{table.id}/spectator/{p}").status_code for p in paths} == {403}


def test_a_stop_that_does_not_exist_is_not_found_and_a_bad_address_opens_the_present(table):
    browser = Browser(table, "spectator")
    assert browser.get(f"{browser.base}chronicle/stops/99").status_code == 404
    assert "Spring of year 1" in browser.page("chronicle?stop=²")


def test_each_stop_shows_the_map_as_it_then_stood_beside_what_happened():
    told = stops(Browser(at_war(), "spectator"))
    assert "Belcastro rolls highest and takes the central city, Omphal." in text(told[0])
    assert "Belcastro and Aldmark meet in battle at Tarnow." in text(told[-1])
    assert (armies(told[0]), armies(told[-1])) == (set(), {("0", "tarnow"), ("1", "tarnow")})
    assert re.findall(r"map-trail side-(\d)", "".join(told)) == ["1"]


@pytest.mark.parametrize(
    ("kind", "scenery"),
    [("impetus", "map-sea"), ("mordheim", "city-roofs"), ("board", "coordinate")],
)
def test_no_stop_repeats_the_scenery_and_each_of_its_parts_has_a_place_in_the_page(kind, scenery):
    browser = Browser(GAMES[kind](), "spectator")
    page, stop = browser.page("chronicle"), browser.page("chronicle/stops/0")
    assert (scenery in page, scenery in stop) == (True, False)
    assert len({tuple(re.findall(r'data-changing="(\w+)"', each)) for each in (page, stop)}) == 1


@pytest.mark.parametrize("kind", ["impetus", "mordheim", "board"])
def test_a_page_opened_at_a_stop_shows_all_that_sliding_to_it_would(kind):
    browser = Browser(GAMES[kind](), "spectator")
    for number, stop in enumerate(stops(browser)):
        page = browser.page(f"chronicle?stop={number}")
        assert set(re.findall(r"<[^>]+>", stop)) - set(re.findall(r"<[^>]+>", page)) == {"<svg>"}


def test_the_chart_runs_from_the_first_scores_to_the_present_ones():
    """Three points a city: each realm has three, and the centre is Belcastro's."""
    page = Browser(at_war(), "spectator").page("chronicle")
    assert re.search(r'aria-label="Belcastro: 12(, 12)+\. Aldmark: 9(, 9)+\.', page)


def test_an_amended_result_is_told_as_if_it_had_been_right_all_along():
    wrong = campaign(TAKEN)
    browser = Browser(wrong, "spectator")
    assert "becomes the vassal" in "".join(stops(browser))
    commit(wrong, correction(wrong, "amend", "report_battle", HELD))
    assert "becomes the vassal" not in "".join(stops(browser))
    assert "Belcastro routs Aldmark at Belrocca." in text(browser.page("chronicle"))


def test_secrets_stay_shut_until_the_finished_game_is_closed_and_messages_for_ever(table):
    table.answer("aldmark", "tarnow")
    table.defaults("belcastro", "corvenne", "dravia").propose("aldmark", "corvenne", secret=True)
    table.answer("corvenne", True, step="answer_offer")
    messages.send(table.role("aldmark"), "corvenne", "At dawn.")
    table.play_until()
    secrets = ("Aldmark musters its army in Tarnow.", "Secretly allied with Corvenne.")
    browser = Browser(table, "aldmark")
    before = stops(browser)
    assert not any(each in "".join(before) + browser.page("chronicle") for each in secrets)
    assert ("0", "tarnow") not in armies(before[1])
    close_game(table.game)
    after = stops(browser)
    assert all(each in "".join(after) for each in secrets)
    assert ("0", "tarnow") in armies(after[1])
    assert not any(b"At dawn." in data for data in exported(browser).values())


def test_the_hands_of_a_closed_battle_are_shown_as_they_were():
    table = GAMES["board"]()
    hands = [table.play.view(seat).secrets.hand for seat in table.play.seats]
    browser = Browser(table, "spectator")
    table.answer(table.play.seats[0], "concede", step="parley")
    assert "In hand" not in "".join(stops(browser))
    first = text(stops(Browser(closed(table), "spectator"))[0])
    for hand, shown in zip(hands, re.findall(r"In hand: (.*?)\.", first), strict=True):
        assert all(ENGLISH.render(CARDS[card].name) in shown for card in hand)


def muster(table, choice):
    table.answer("aldmark", table.asked("aldmark").options[choice])


def declare(table, choice):
    table.in_diplomacy().answer("aldmark", {"against": ["dravia"][:choice]})


def plot(table, choice):
    table.in_diplomacy()
    if choice:
        table.propose("aldmark", "corvenne", secret=True)
        table.answer("corvenne", True, step="answer_offer")
    table.defaults("belcastro")


@pytest.mark.parametrize("secret", [muster, declare, plot])
def test_campaigns_that_differ_in_one_seats_secret_are_told_alike(table, secret):
    told = []
    for choice in (0, 1):
        with supposing():
            secret(table, choice)
            told.append([all_pages_of(table, name) for name in ("dravia", "organiser")])
    assert told[0] == told[1]


def test_battles_that_differ_in_one_seats_orders_and_hand_are_told_alike():
    table = GAMES["board"]()
    seat, other = table.play.seats
    told, own = [], []
    for choice in (0, 1):
        with supposing():
            if choice:
                table.answer(seat, {"melee": "evade"}, step="set_standing_orders")
                swap_a_card(table, seat)
            told.append([all_pages_of(table, name) for name in (other, "organiser")])
            own.append(Browser(table, seat).page("sheet").partition("Your cards")[2])
    assert (told[0] == told[1], own[0] == own[1]) == (True, False)


def swap_a_card(table, side):
    """For one from the deck."""
    play = table.play
    battle = play.position.state
    held, *kept = battle.hands[side]
    deck = list(battle.deck)
    deck.remove(drawn := next(card for card in deck if card != held))
    battle.hands[side], battle.deck = (drawn, *kept), (held, *deck)
    put(table, play)
