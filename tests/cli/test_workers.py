"""Several processes on one PostgreSQL database."""

import os
import signal
import sys
from contextlib import contextmanager
from queue import Queue

import psutil
import pytest
from django.db import connection

from condotta.club.models import Game
from condotta.club.play.changes import game_changed
from condotta.club.runtime import relay
from tests.cli.visitors import client, eventually, seated
from tests.club.table import REALMS, Table
from tests.support.listening import mail
from tests.support.serving import Server, another_process, new_game

__all__ = ["mail"]

pytestmark = [
    pytest.mark.postgresql,
    pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals."),
]

ALL_OVERDUE = """
from datetime import time, timedelta
from django.utils import timezone
from condotta.club.seats import assignments
from condotta.club.deadlines import organising
from condotta.club.runtime.locks import writing
from condotta.club.models.timing import Deadline, Timetable
from condotta.club.notices import addresses
game = Game.objects.get()
addresses.set_mail_service({url!r})
addresses.subscribe(game.roles.get(name="organiser"), "anna@club.test", "en")
rule = organising.DeadlineRule("days", 3, 14, time(21))
organising.set_rule(game, rule, automatic=False, time_zone="UTC")
assignments.seat_bot(game.roles.get(name="dravia"), "passive")
with writing():
    Deadline.objects.update(due=timezone.now(), reminder=None)
"""
WHAT_WAS_DONE = """
from condotta.club.models.notices import Dispatch
print(Entry.objects.filter(by="bot:passive").count(), Dispatch.objects.count())
"""


def workers_of(server):
    """They share the listening socket, as the process that tidies up after them does not."""
    children = psutil.Process(server.process.pid).children()
    return [
        child
        for child in children
        if child.status() != psutil.STATUS_ZOMBIE
        and any(each.status == psutil.CONN_LISTEN for each in child.net_connections())
    ]


@contextmanager
def paused(worker):
    worker.suspend()
    try:
        assert eventually(lambda: worker.status() == psutil.STATUS_STOPPED)
        yield
    finally:
        worker.resume()


def are_gone(processes):
    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return eventually(lambda: all(map(is_gone, processes)))


def test_updates_cross_workers_and_each_deadline_notice_and_bot_move_happens_once(tmp_path, mail):
    """A second server on the same database gives every chore a rival."""
    created = new_game(tmp_path, "impetus", "--players", 4)
    with Server(tmp_path, "--workers", "2") as server, Server(tmp_path) as rival:
        club, (one, other) = seated(server, created), workers_of(server)
        club["aldmark"].game()
        with paused(one), club["organiser"].stream() as (before, pings):
            one.resume()
            with paused(other):
                assert club["aldmark"].answer() == 200
            assert next(pings) == before + 1
        another_process(tmp_path, ALL_OVERDUE.format(url=mail.url))
        assert eventually(lambda: mail.received)
        assert eventually(lambda: club["organiser"].game()["waiting_for"] == list(REALMS[1:3]))
        events = seated(rival, created)["organiser"].events()
        family = psutil.Process(server.process.pid).children()
        for each in (server, rival):
            each.process.terminate()
        assert (server.process.wait(60), rival.process.wait(60)) == (0, 0)
        assert are_gone(family)
    assert events.count("The deadline passes for Belcastro and Corvenne.") == 1
    assert [subject.split(": ")[-1] for subject in mail.subjects] == ["a deadline has passed"]
    assert another_process(tmp_path, WHAT_WAS_DONE).split() == ["1", "0"]


def test_a_dead_worker_is_replaced_and_none_outlives_a_killed_parent(tmp_path, capfd):
    with Server(tmp_path, "--workers", "2") as server:
        first, second = workers_of(server)
        first.kill()
        assert eventually(lambda: not first.is_running())
        with paused(second):
            assert client(server).get("/healthz").text == "ok"
        family = psutil.Process(server.process.pid).children()
        server.process.kill()
        assert are_gone(family)
    assert "A worker stopped with code -9, and is replaced." in capfd.readouterr().err


def test_ctrl_c_stops_every_process_quietly(tmp_path, capfd):
    with Server(tmp_path, "--workers", "2", cold=True) as server:
        family = psutil.Process(server.process.pid).children()
        for process in (*workers_of(server), server.process):  # As a terminal does.
            os.kill(process.pid, signal.SIGINT)
        assert server.process.wait(60) == 0
        assert are_gone(family)
    assert capfd.readouterr().err == ""


@pytest.mark.django_db(transaction=True)
def test_another_process_is_heard_without_waiting_for_a_sweep(monkeypatch):
    table, heard, listener = Table.of_impetus(), Queue(), relay.Relay()
    monkeypatch.setattr(relay, "SWEEP_SECONDS", 3600)

    def hear(game_id, **signal):
        heard.put(game_id)

    game_changed.connect(hear, sender=relay.Relay)
    listener.start()
    try:
        assert heard.get(timeout=30) == table.id, "the first sweep"
        relay._forward(Game, "our own")
        with connection.cursor() as cursor:
            cursor.execute(f"NOTIFY {relay.CHANNEL}, 'elsewhere theirs'")
        assert heard.get(timeout=30) == "theirs"
    finally:
        listener.stop()
