"""Bots think outside the lock, and searching ones in another process."""

from concurrent.futures import Future

import pytest
from django.db import connection

from condotta.club.models import Role
from condotta.club.runtime import bot_decision, bots
from condotta.club.seats import assignments
from condotta.kernel.bots import Move
from tests.club.absence import settle
from tests.club.table import REALMS, Table


@pytest.fixture
def seat_own_bot(monkeypatch):
    def seat(table, name, bot):
        known = {**bot_decision.bots_of(table.play.ruleset), name: bot}
        monkeypatch.setattr(bot_decision, "bots_of", lambda ruleset: known)
        Role.objects.filter(game_id=table.id, name="aldmark").update(bot=name)

    return seat


def decided(table):
    [task] = bots.bot_tasks(table.game)
    return table.id, task, bot_decision.decide(task)


def test_the_same_seed_gives_the_same_game(db):
    tables = [
        Table.of_impetus(seed, bots=dict.fromkeys(REALMS[1:], "random")) for seed in (1, 1, 2)
    ]
    stories = [settle(settle(table).defaults("aldmark")).story("dravia") for table in tables]
    assert stories[0] == stories[1] != stories[2]


def test_a_move_that_two_processes_think_of_is_made_once(table):
    assignments.seat_bot(table.defaults(*REALMS[1:]).role("aldmark"), "random")
    first, second = decided(table), decided(table)
    assert [bots.apply_decision(*first), bots.apply_decision(*second)] == [True, False]
    assert table.entries().filter(seat="aldmark").count() == 1


def test_a_move_is_dropped_if_the_seat_was_handed_back_meanwhile(table):
    assignments.seat_bot(table.role("aldmark"), "random")
    move = decided(table)
    assignments.seat_bot(table.role("aldmark"), "")
    assert not bots.apply_decision(*move)


@pytest.mark.parametrize(
    "bot",
    [
        lambda context, rng: 1 / 0,
        lambda context, rng: None,
        lambda context, rng: Move(context.questions[0], "atlantis"),
    ],
    ids=["raises", "waits", "cheats"],
)
def test_a_bot_that_fails_gives_the_default(table, seat_own_bot, bot):
    seat_own_bot(table, "broken", bot)
    default = table.asked("aldmark").default
    assert settle(table).play.view("aldmark").realms["aldmark"].at == default
    assert table.game.head.by == "bot:broken"


def test_a_bot_whose_process_dies_gives_the_default(table):
    assignments.seat_bot(table.role("aldmark"), "random")
    [task], asked, died = bots.bot_tasks(table.game), table.asked("aldmark"), Future()
    died.set_exception(OSError())
    assert bots.Search(task, died).decision == (asked.id, asked.default)


def test_no_transaction_is_open_while_a_bot_thinks(table, seat_own_bot):
    depths = []
    seat_own_bot(table, "nosy", lambda context, rng: depths.append(len(connection.atomic_blocks)))
    settle(table)
    assert depths == [len(connection.atomic_blocks)]


def test_a_search_in_another_process_comes_to_the_same_decision(table):
    assignments.seat_bot(table.role("aldmark"), "random")
    _, task, decision = decided(table)
    pool = bot_decision.SearchPool()
    try:
        assert pool.submit(task).result(timeout=60) == decision
    finally:
        pool.close()


def test_a_search_holds_up_no_other_bot_and_is_played_when_it_ends(table, monkeypatch):
    searches = []

    def set_aside(pool, task):
        searches.append((task, Future()))
        return searches[-1][1]

    monkeypatch.setattr(bot_decision.SearchPool, "submit", set_aside)
    monkeypatch.setattr(bots, "QUICK_BOTS", ("passive",))
    assignments.seat_bot(table.role("aldmark"), "random")
    assignments.seat_bot(table.role("dravia"), "passive")
    thread = bots.BotThread()
    assert [thread.attend(table.id) for _ in range(2)] == [True, False]
    assert table.play.waiting_for() == list(REALMS[:3])
    [(task, outcome)] = searches
    outcome.set_result(bot_decision.decide(task))
    assert thread.attend(table.id)
    assert table.play.waiting_for() == list(REALMS[1:3])
