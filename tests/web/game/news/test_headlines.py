"""What happened to the reader, at the top of his page."""

import datetime as dt

import pytest

from condotta.club.announcements.timing import ExpiryRuleSet
from condotta.club.models import EVERYBODY, Game, Message
from condotta.club.play import log, messages
from condotta.club.play.changes import changing
from condotta.club.seats import assignments
from condotta.kernel.events import Event, Gravity
from condotta.kernel.ruleset import installed
from condotta.web.game.screen import RECENT_LINES
from tests.club.capital import HELD, TAKEN
from tests.club.corrections.correcting import campaign, commit, correction
from tests.club.table import REALMS, supposing
from tests.club.timing import clock
from tests.games.baltic.field import Field
from tests.games.baltic.web.test_table_battle import battle as table_battle
from tests.games.baltic.web.test_table_battle import mark, until
from tests.games.impetus import answers as impetus
from tests.games.impetus.scenes import battle
from tests.games.mordheim import scenes as mordheim
from tests.web.game.news import scenes
from tests.web.game.news.scenes import headlines, plain, stored
from tests.web.visiting import Browser, all_shown_to

__all__ = ["clock"]

pytestmark = pytest.mark.django_db

NO_ARMY = "Blue has no army left until the winter's recruits."
LAPSED = "The offer that Aldmark made to Belcastro lapses unanswered: an alliance."


def test_a_destroyed_army_comes_before_the_battle_and_the_city_that_it_lost():
    table = scenes.army_destroyed()
    assert headlines(table, "blue")[:4] == [
        NO_ARMY,
        "Red routs Blue at B1.",
        "Red takes B1 from Blue.",
        "Blue loses 10 units to the reserve.",
    ]
    assert headlines(table, "red")[:2] == ["Red routs Blue at B1.", "Red takes B1 from Blue."]
    assert [headlines(table, name) for name in ("green", "organiser", "spectator")] == [[]] * 3


def test_a_drawn_battle_is_news_to_both_sides_alone():
    played = battle().red.does(impetus.report("draw")).blue.does(impetus.CONFIRM)
    table = stored(played.game, played.notices)
    told = [headlines(table, seat)[:1] for seat in ("red", "blue", "green")]
    assert told == [["The battle of B1 is drawn."], ["The battle of B1 is drawn."], []]


def test_a_heros_death_comes_before_a_henchmans_and_experience_is_left_to_the_log():
    told = headlines(scenes.deaths(), "red")
    assert told[:3] == [
        "Red buries Champion.",
        "Red buries 1 of the 3 models in the group “Warrior”.",
        "B2: Blue beats Red.",
    ]
    assert not any("experience" in each for each in told)


@pytest.mark.parametrize(
    ("listed", "out", "who"),
    [
        ("warrior*3", "red-2.1 red-2.3", "2 of the 3 models in the group “Warrior”"),
        ("warrior*2 marksman", "red-2.1 red-2.2", "all 2 models in the group “Warrior”"),
        ("warrior marksman*2", "red-2", "the last model in the group “Warrior”"),
        ("ogre marksman*2", "red-2", "Ogre Bodyguard"),
    ],
)
def test_the_log_counts_dead_henchmen_against_their_group(listed, out, who):
    ones = [1] * len(out.split())
    played = mordheim.beaten(mordheim.ledger(f"captain {listed}"), out, dice=[*ones, 1])
    assert f"Red buries {who}." in played.log


def test_a_warband_is_told_of_an_area_that_it_has_lost():
    played = mordheim.invasion().fight(mordheim.report("attacker_won"))
    assert "Red takes B2 from Blue." in headlines(stored(played.game, played.notices), "blue")


def test_the_captor_is_told_of_his_captive_and_asked_about_him_before_his_own_sequence():
    table = scenes.captive()
    told = [headlines(table, seat)[0] for seat in ("red", "blue")]
    assert told == ["Blue holds Champion of Red captive."] * 2
    captor_first = table.play
    captor_first.position.agenda = dict(reversed(captor_first.position.agenda.items()))
    for game in (table.play, captor_first):
        page = Browser(stored(game, ()), "blue").page()
        status, rest = page.split('class="status owed"')[1].split("</a>", 1)
        assert "You have captured Champion of Red." in status
        assert rest.index("Exchange or release") < rest.index(
            table.asked("blue", "sell_wyrdstone").id
        )


def test_a_killed_general_and_a_broken_army_come_before_a_lost_unit():
    table = scenes.general_killed()
    assert headlines(table, "red") == [
        "Your army is broken.",
        "Your general General (Red) is killed.",
        "Your army loses Peshtsy.",
    ]
    assert headlines(table, "blue") == [
        "The enemy army is broken.",
        "The enemy general General (Red) is killed.",
        "The enemy loses Peshtsy.",
    ]


def test_a_hit_that_destroys_nothing_leaves_the_board_its_room():
    field = Field("L     mi").wishes(riposte="never").attack("L", "mi", "blue red")
    assert headlines(stored(field.game, field.game.log.notices()), "red") == []


def test_marking_a_loss_at_the_table_moves_nothing_under_the_thumb():
    table = table_battle()
    seat = until(table, "fight_at_table")
    mark(table, seat, "livonia-1", "novgorod-1")
    assert headlines(table, "livonia") == headlines(table, "novgorod") == []


def test_a_long_log_since_does_not_push_the_news_out():
    table = scenes.army_destroyed()
    for _ in range(RECENT_LINES):
        log.announce(table.game, ExpiryRuleSet(automatic=False), EVERYBODY)
    assert headlines(table, "blue")[0] == NO_ARMY


def test_the_gravest_five_are_shown_and_the_rest_counted():
    played = mordheim.beaten(
        mordheim.ledger("captain champion champion youngblood youngblood warrior*3"),
        "red-2 red-3 red-4 red-5 red-6.1",
        dice=[1] * 10,
    )
    table = stored(played.game, played.notices)
    assert [each.startswith("Red buries") for each in headlines(table, "red")] == [True] * 5
    assert "1 more in the log." in Browser(table, "red").page()


def lapse(table, *, secret):
    table.in_diplomacy().propose("aldmark", "belcastro", secret=secret)
    for seat in REALMS:
        table.answer(seat, step="declare_wars")
    return table


@pytest.mark.parametrize("secret", [False, True])
def test_both_realms_are_told_of_an_offer_that_lapsed(table, secret):
    lapse(table, secret=secret)
    assert [LAPSED in headlines(table, seat) for seat in REALMS] == [True, True, False, False]
    assert (LAPSED in table.story("spectator")) != secret


def test_a_secret_offer_that_lapsed_leaves_no_trace_for_the_others(clock, table):
    with supposing():
        lapse(table, secret=True)
        shown = [all_shown_to(table, name) for name in ("dravia", "organiser")]
    table.in_diplomacy()
    for seat in REALMS:
        table.answer(seat, step="declare_wars")
    assert shown == [all_shown_to(table, name) for name in ("dravia", "organiser")]


@pytest.mark.parametrize(
    ("by", "still_told"),
    [("own", False), ("bot:steady", True), ("clock:deadline", True), ("organiser", True)],
)
def test_the_news_stays_until_the_player_himself_answers(table, by, still_told):
    lapse(table, secret=False)
    while (question := table.play.questions()[0]).seat != "belcastro":
        table.answer(question.seat)
    with changing(table.id) as change:
        change.answer(question, question.default, "belcastro" if by == "own" else by)
    assert (LAPSED in headlines(table, "belcastro")) == still_told


def test_a_corrected_result_is_news_though_the_player_has_answered_since_the_battle():
    table = campaign(HELD)
    commit(table, correction(table, "amend", "report_battle", TAKEN))
    conquered = "Belcastro keeps its capital, but becomes the vassal of Aldmark."
    assert headlines(table, "belcastro")[0] == conquered


def test_a_player_is_told_for_as_long_as_a_bot_holds_his_seat(table):
    def told():
        return [seat for seat in REALMS if "A bot is playing your" in Browser(table, seat).page()]

    assignments.seat_bot(table.role("dravia"), "steady")
    assert told() == ["dravia"]
    assignments.seat_bot(table.role("dravia"), "")
    assert told() == []


def test_a_message_shows_its_time_on_the_campaigns_clock(table):
    Game.objects.update(time_zone="Europe/Rome")
    messages.send(table.role("aldmark"), "dravia", "At dawn.")
    Message.objects.update(created=dt.datetime(2026, 7, 3, 22, 30, tzinfo=dt.UTC))
    assert "At dawn. Saturday 4 July at 00:30" in plain(Browser(table, "dravia").page())


@pytest.mark.parametrize("name", installed())
def test_an_event_concerns_only_fields_that_it_has(name):
    for kind in installed()[name].events:
        assert {*(kind.concerns or ())} <= {*kind.__struct_fields__}, kind


class Raided(Event, tag="raided"):
    raider: str
    victims: tuple[str, ...]


class Won(Raided, tag="won"):
    is_result = True


def test_an_event_that_says_nothing_is_news_for_those_it_names_and_a_result_for_all():
    raid, result = Raided("gull", ("otter",)), Won("gull", ())
    boats = ("gull", "otter", "seal")
    assert [raid.gravity_for(b, None) for b in boats] == [Gravity.MINOR] * 2 + [Gravity.NONE]
    assert [result.gravity_for(b, None) for b in boats] == [Gravity.SERIOUS] * 3
