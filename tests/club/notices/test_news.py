"""A turn's news, in the club's channel."""

import logging

from condotta.club.models.notices import Channel, Dispatch
from condotta.club.notices import addresses
from condotta.club.play.changes import changing
from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup
from tests.club.table import Table
from tests.club.timing import clock, ruled
from tests.support.listening import chat

__all__ = ["chat", "clock"]

ORDER = ("belcastro", "corvenne", "dravia", "aldmark")


def season(table):
    return table.in_diplomacy().defaults(*ORDER)


def heard(table, chat):
    addresses.set_channel(table.in_diplomacy().game, chat.url)
    return table


def test_each_season_is_told_once_with_no_secret(table, clock, chat):
    heard(ruled(table), chat).propose("aldmark", "corvenne", secret=True)
    table.answer("corvenne", True, step="answer_offer")
    secrets = set(table.story("aldmark")) - set(table.story("spectator"))
    old = len(table.story("spectator"))
    season(table)
    for moment in ("10:01", "10:03", "11:00"):
        clock.run_to(f"2027-03-01 {moment}")
    [post] = chat.received
    assert post["title"] == "The firths"
    lines = [line.removeprefix("• ") for line in post["message"].splitlines() if line]
    assert lines == [
        *table.story("spectator")[old:],
        "Waiting for Aldmark, Belcastro, Corvenne and Dravia.",
        "Due by Thursday 4 March at 21:00 (Europe/Rome).",
    ]
    assert secrets
    assert not secrets & set(lines)
    season(table)
    clock.run_to("2027-03-01 11:05")
    assert "Summer" in post["message"]
    assert "Summer" not in chat.received[1]["message"]


def test_names_mention_nobody_and_mark_nothing_up(clock, chat):
    ruleset, setup = find_setup("impetus", 4)
    names = {"aldmark": "@everyone <!here>", "dravia": "[a](b) *c* _d_ `e` ||f||"}
    table = Table(create_game(LoadedSetup(ruleset, setup.customised(names, {})), "# <@1>", seed=1))
    season(heard(table, chat))
    clock.run_to("2027-03-01 10:03")
    [post] = chat.received
    assert "everyone" in post["message"]
    assert not set("@<>[]*_`|#") & set(post["title"] + post["message"])


def test_a_rewind_sends_nothing_and_what_is_played_again_is_not_news(table, clock, chat):
    spring = heard(table, chat).game.head
    season(table)
    clock.run_to("2027-03-01 10:03")
    with changing(table.id) as change:
        change.rewind(spring)
        change.set_aside(table.entries().filter(id__gt=spring.id), "void")
    assert not Dispatch.objects.exists()
    season(table)
    clock.run_to("2027-03-01 10:10")
    assert len(chat.received) == 1


def test_news_that_failed_is_kept_and_the_password_is_in_no_log(table, clock, chat, caplog):
    caplog.set_level(logging.INFO)
    season(heard(table, chat))
    chat.status = 500
    clock.run_to("2027-03-01 10:03")
    assert "500" in Channel.objects.get().failure
    assert "hunter2" not in caplog.text + Channel.objects.get().failure
    chat.status = 200
    clock.run_to("2027-03-01 10:04")
    assert "Summer" in chat.received[0]["message"]
