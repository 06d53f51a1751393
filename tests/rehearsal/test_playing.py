"""What is counted of whole games, against what the rules say must happen."""

import dataclasses
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup, read_setup
from condotta.games.impetus.rules.hooks.statistics import is_wiped_out
from condotta.games.mordheim.rules.turn.events import TurnBegan
from condotta.kernel.bots import Move
from condotta.kernel.dice import SeededDice
from condotta.kernel.engine.game import Game
from condotta.kernel.events import Notice
from condotta.kernel.hooks.statistics import Statistics
from condotta.kernel.words import ENGLISH
from condotta.rehearsal import playing
from condotta.rehearsal.bots import passive_bot, random_bot
from condotta.rehearsal.parallel import rehearse
from condotta.rehearsal.plan import Plan, RehearsalError, make_plan
from condotta.rehearsal.playing import play_game, play_out
from condotta.rehearsal.report import report_of
from condotta.rehearsal.results import results_of
from condotta.rehearsal.tally import RehearsalTally
from tests.kernel.driving import fork, running
from tests.kernel.toy import TOY, Deck, Pick
from tests.test_docs import setup_example


def rehearsed(chosen, games, *bots):
    plan = make_plan(chosen, games, bots=bots)
    return results_of(plan, rehearse(plan, jobs=1))[0]


def test_bots_are_dealt_round_the_seats_shifting_by_one_each_game():
    plan = Plan({}, 4, 0, ("x", "y", "z"))
    deals = ["".join(plan.dealt("abcd", game).values()) for game in range(4)]
    assert deals == ["xyzx", "yzxy", "zxyz", "xyzx"]


def test_a_campaign_at_peace_is_won_at_the_centre_in_a_week_a_season():
    results = rehearsed(find_setup("impetus"), 5, "passive")
    assert results.tally.mean("weeks") == (9, 9, 9)
    assert results.battles_a_period.value == 0
    assert results.leader_wins.value == 1
    assert results.tally.subjects("wiped_out") == results.tally.subjects("contests") == []
    names = [ENGLISH.render(results.statistics.period_name(each)) for each in results.periods]
    assert (len(names), names[0], names[-1]) == (9, "Spring of year 1", "Autumn of year 3")


def test_warbands_that_only_watch_take_three_weeks_a_turn():
    tally = rehearsed(find_setup("mordheim"), 2, "passive").tally
    assert (tally.mean("periods").value, tally.mean("weeks").value) == (5, 15)
    assert tally.total("battles") == 0


def test_a_battle_meant_for_the_table_is_fought_online_and_idle_armies_draw():
    ruleset, setup = find_setup("baltic")
    at_the_table = LoadedSetup(ruleset, setup.customised({}, {"played": "table", "turn_limit": 4}))
    results = rehearsed(at_the_table, 2, "passive")
    assert results.setup.online
    assert (results.as_json()["draws"], results.tally.mean("periods").value) == (1, 4)


@pytest.mark.parametrize(
    ("name", "battles", "attack"),
    [
        ("impetus", {"battle_won", "battle_drawn"}, "invaded"),
        ("mordheim", {"fight_won", "stalemate"}, "attacked"),
    ],
)
def test_battles_and_attacks_are_those_of_the_log(name, battles, attack):
    ruleset, setup = find_setup(name)
    fought = 0
    for seed in range(4):
        game = Game.start(ruleset, setup, SeededDice(str(seed)))
        statistics = ruleset.statistics(setup)
        statistics.note(game, game.log.news)
        for news in play_out(game, dict.fromkeys(game.seats, random_bot), Random(seed)):
            statistics.note(game, news)
        log = [(event.__struct_config__.tag, event) for event in game.events(None)]
        counts = statistics.totals(game.winners())
        assert counts["battles", ""] == sum(tag in battles for tag, _ in log)
        attacks = sum(tag == attack and event.holder is not None for tag, event in log)
        assert sum(n for (measure, _), n in counts.items() if measure == "contests") == attacks
        fought += counts["battles", ""]
    assert fought


def test_a_realm_is_wiped_out_only_with_no_army_and_nothing_but_its_capital():
    ruleset, setup = find_setup("impetus")
    campaign, _ = ruleset.begin(setup)
    unarmed, landless, ruined, conqueror = campaign.realms
    for seat in (unarmed, ruined):
        campaign.realms[seat] = replace(campaign.realms[seat], army=())
    for seat in (landless, ruined):
        for city in set(campaign.cities(seat)) - {setup.capitals[seat]}:
            campaign.holders[city] = conqueror
    assert [seat for seat in campaign.realms if is_wiped_out(campaign, seat)] == [ruined]


def test_a_warband_is_wiped_out_by_starting_again_or_by_losing_all_but_its_camp():
    ruleset, setup = find_setup("mordheim")
    game, statistics = Game.start(ruleset, setup, SeededDice("1")), ruleset.statistics(setup)
    for news in play_out(game, dict.fromkeys(game.seats, passive_bot), Random(1)):
        statistics.note(game, news)
        if statistics.periods:
            break
    campaign, (remade, landless, conqueror, _) = game.position.state, game.seats
    campaign.warbands[remade].restarts = 1
    for area in set(campaign.areas(landless)) - {campaign.camp(landless)}:
        campaign.holders[area] = conqueror
    statistics.note(game, [Notice(TurnBegan(2))])
    assert {of for measure, of in statistics.counts if measure == "wiped_out"} == {remade, landless}
    assert statistics.counts["first_wiped_out", "1"] == 1


@pytest.mark.parametrize(("ruined_in", "early"), [(2, 1), (3, 0)])
def test_halfway_through_four_turns_is_the_start_of_the_third(ruined_in, early):
    statistics = Statistics(Deck())
    for turn, leader in enumerate(["ann", "ann", "bob", "ann"], start=1):
        statistics.begin_period(turn, Counter({leader: 1}))
        statistics.count_wiped_out(["cat"] if turn >= ruined_in else [])
    counts = statistics.totals(["bob"])
    assert (counts["led_halfway", ""], counts["leader_won", ""]) == (1, 1)
    assert counts["wiped_out_by_halfway", ""] == early
    assert [of for measure, of in counts if measure == "first_wiped_out"] == [str(ruined_in)]


def test_a_shared_win_is_split_among_seats_and_among_their_bots():
    counts = play_game(Plan({}, 1, 0, ("random", "random", "passive")), LoadedSetup(TOY, Deck()), 0)
    wins = {of: n for (measure, of), n in counts.items() if measure == "win"}
    # Four seats make a win of twelve parts.
    assert wins in ({"ann": 6, "bob": 6}, {"cat": 6, "dan": 6})
    assert counts["bot_win", "passive"] == wins.get("bob", 0)
    assert counts["bot_win", "random"] == 12 - wins.get("bob", 0)


def test_a_fourth_rule_set_is_reported_as_far_as_any_game_can_be(monkeypatch):
    ruleset, setup = find_setup("impetus")
    chosen = LoadedSetup(dataclasses.replace(ruleset, statistics=Statistics), setup)
    plan, tally = Plan({}, 1, 0, ("passive",)), RehearsalTally()
    tally.record(play_game(plan, chosen, 0))
    monkeypatch.setattr(Plan, "setups", lambda plan: [chosen])
    titles = [ENGLISH.render(chart.title) for chart in report_of(plan, [tally]).charts]
    assert titles == ["Who wins", "The leader at halfway"]


def test_no_seat_always_moves_first():
    def first(seed):
        game = running(fork(a=[Pick("ann")], b=[Pick("bob")]))
        next(play_out(game, dict.fromkeys(game.seats, random_bot), Random(seed)))
        return game.position.state.trail[0].split()[0]

    assert {first(seed) for seed in range(12)} == {"ann", "bob"}


def test_a_game_that_will_not_end_is_given_up(monkeypatch):
    def stubborn(context, rng):
        return Move(context.questions[0], 1)

    monkeypatch.setattr(playing, "MOST_ANSWERS", 3)
    with pytest.raises(RehearsalError, match="could not bring a game to its end"):
        list(play_out(running(*[Pick("ann")] * 9), {"ann": stubborn}, Random(1)))


@pytest.mark.parametrize(("name", "number"), [("impetus", 0), ("mordheim", 1)])
def test_a_campaign_under_way_is_rehearsed_from_where_it_stands(name, number):
    text = setup_example(name, under_way=True)
    results = rehearsed(read_setup(text.encode()), 2)
    first = ENGLISH.render(results.statistics.period_name(results.periods[0]))
    assert first == ("Summer of year 2", "Turn 3")[number]
