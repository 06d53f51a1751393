"""What the report says of figures that are known beforehand."""

from condotta.formats.setups import find_setup
from condotta.kernel.words import ENGLISH
from condotta.rehearsal.plan import make_plan, parts_of_a_win
from condotta.rehearsal.report import report_of
from condotta.rehearsal.tally import RehearsalTally

IMPETUS = find_setup("impetus", 4)
NAMES = list(IMPETUS.setup.seat_names.values())


def tally_of(wins, chosen=IMPETUS, **each_game):
    tally, seats = RehearsalTally(), chosen.setup.seat_names
    usual = {(name, ""): n for name, n in {"periods": 9, "battles": 9, **each_game}.items()}
    for seat, games in zip(seats, wins, strict=True):
        for _ in range(games):
            tally.record({("win", seat): parts_of_a_win(len(seats)), **usual})
    return tally


def said(tally, chosen=IMPETUS):
    [options] = report_of(make_plan(chosen, tally.games), [tally]).sets
    return [(ENGLISH.render(text), worrying) for text, worrying in options.conclusions]


def test_sides_far_from_an_even_share_are_named():
    assert said(tally_of([100, 400, 250, 250])) == [
        (f"{NAMES[1]} looks too strong, winning 40% where 25% would be even.", True),
        (f"{NAMES[0]} looks too weak, winning 10% where 25% would be even.", True),
    ]


def test_the_same_shares_in_a_few_games_prove_nothing_either_way():
    [(text, worrying)] = said(tally_of([2, 8, 5, 5]))
    assert ("More games would tell" in text, worrying) == (True, False)


def test_a_slight_edge_in_many_games_is_still_fair():
    [(text, worrying)] = said(tally_of([1120, 960, 960, 960]))
    assert ("The sides look fair" in text, worrying) == (True, False)


def test_allies_are_judged_as_one_side():
    battle = find_setup("baltic-mercenaries", 3)
    wins = [600 // len(side.seats) for side in battle.setup.sides for _ in side.seats]
    [(text, _)] = said(tally_of(wins, battle), battle)
    assert "The sides look fair" in text


def test_a_runaway_leader_early_ruin_and_an_idle_club_are_told():
    tally = tally_of([25] * 4, led_halfway=1, leader_won=1, wiped_out_by_halfway=1, battles=1)
    assert [text for text, worrying in said(tally) if worrying] == [
        "The leader is hard to catch: whoever leads at halfway wins 100% of games.",
        "In 100% of the games, a player is wiped out by halfway.",
        "There are few table battles, so the club may have little to play.",
    ]


def test_draws_make_no_side_look_weak():
    tally = tally_of([100] * 4)
    for _ in range(400):
        tally.record({("draw", ""): 1, ("periods", ""): 9, ("battles", ""): 9})
    worries = [text for text, worrying in said(tally) if worrying]
    assert worries == ["In 50% of the games, nobody wins."]


def test_two_sets_are_said_to_differ_only_where_they_clearly_do():
    plan = make_plan(IMPETUS, 100, versus={"years": 2})

    def comparison(*tallies):
        return ENGLISH.render(report_of(plan, list(tallies)).comparison)

    assert "no clear difference" in comparison(tally_of([25] * 4), tally_of([28, 22, 25, 25]))
    assert comparison(tally_of([25] * 4, weeks=12), tally_of([25] * 4, weeks=8)).endswith(
        "clearly differ under “How long it will take”."
    )
