"""What the server says and logs when things go wrong, and the parts of its guards."""

import logging
import zlib

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from condotta.club.backups import rotation
from condotta.club.models import Entry
from condotta.club.play import answering
from condotta.club.seats import links
from condotta.web.server import rate_limits, startup
from condotta.web.server.databases import database_in
from condotta.web.server.logs import RedactingFormatter
from condotta.web.server.public_address import public_address
from condotta.web.server.rate_limits import RateLimit, network_of, requests_a_second
from tests.club.table import Table, everything_stored
from tests.web.visiting import Browser, Program

CALM = {"raise_request_exception": False}


@pytest.mark.parametrize("snapshot", [b"", b"rubbish", zlib.compress(b'{"format": 1}')])
def test_an_unreadable_game_is_named_and_hides_no_other(table, snapshot):
    browser, other = Browser(table, "aldmark", **CALM), Table.of_mordheim()
    browser.post(f"/join/{links.token(other.role(other.play.seats[0]))}")
    Entry.objects.filter(game_id=table.id).update(snapshot=snapshot)
    front = browser.get("/").text
    assert ("This game cannot be opened." in front, "The ruins" in front) == (True, True)
    page = browser.get(browser.base)
    assert (page.status_code, "saved state cannot be read" in page.text) == (500, True)


@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_a_database_with_no_room_left_takes_an_answer_whole_or_not_at_all():
    table = Table.of_impetus()
    programs = {seat: Program(table, seat) for seat in table.play.seats}
    for program in programs.values():
        program.raise_request_exception = False
        program.game()
    cursor = connection.cursor()
    cursor.execute("VACUUM")
    cursor.execute("PRAGMA max_page_count = 1")  # That is, as many as it has now.
    try:
        for question in iter(lambda: table.play.questions()[0], None):
            before = everything_stored()
            reply = programs[question.seat].answer(question.id, question.default)
            if reply.status_code != 200:
                break
    finally:
        cursor.execute("PRAGMA max_page_count = 1000000000")
    assert (reply.status_code, "disk is full" in reply.json()["detail"]) == (503, True)
    assert everything_stored() == before


def test_a_crash_is_logged_with_its_traceback_and_without_any_link(table, monkeypatch, caplog):
    token, program = links.token(table.role("aldmark")), Program(table, "aldmark")

    def crash(*arguments):
        raise ValueError(token, links.host_token())

    monkeypatch.setattr(answering, "answer", crash)
    program.raise_request_exception = False
    reply = program.answer("", 0)
    assert (reply.status_code, "Nothing was changed" in reply.json()["detail"]) == (500, True)
    monkeypatch.setattr(links, "role_for", crash)
    assert program.get(f"/join/{token}").status_code == 500
    handlers = logging.getLogger().handlers
    [formatter] = [
        each.formatter for each in handlers if isinstance(each.formatter, RedactingFormatter)
    ]
    log = "".join(map(formatter.format, caplog.records))
    assert log.count("ValueError: (") == 2
    assert token.split(".")[2] not in log
    assert links.host_token() not in log


def test_a_page_whose_address_is_a_link_tells_that_to_nobody(table, client):
    page = client.get(f"/join/{links.token(table.role('aldmark'))}")
    assert page["Referrer-Policy"] == "strict-origin"


def test_a_nul_is_no_server_error_on_either_database(table):
    browser, question = Browser(table, "aldmark", **CALM), table.asked("aldmark")
    assert Program(table, "aldmark").answer(question.id, question.default, "\0").status_code == 422
    for path in ("answer", "undo", "message", "read"):
        fields = dict.fromkeys(("key", "question", "answered", "to", "text", "sender"), "a\0")
        assert browser.send(path, **fields).status_code < 500


def test_a_rate_limit_gives_a_burst_and_then_its_rate_and_forgets_the_oldest(monkeypatch):
    now = 0
    monkeypatch.setattr(rate_limits, "MOST_KEYS", 2)
    limit = RateLimit(3, 2, lambda: now)

    def spent(key):
        return sum(limit.allow(key) for _ in range(10))

    assert (spent("a"), spent("a"), spent("b")) == (3, 0, 3)
    now = 1
    assert spent("a") == 2
    now = 100
    assert spent("a") == 3
    assert [spent(key) for key in "cada"] == [3, 0, 3, 0]
    assert spent("c") == 3


def test_an_ipv6_subscriber_counts_once():
    assert network_of("2001:db8::1") == network_of("2001:db8::ffff:2")
    assert network_of("2001:db8::1") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_a_database_url_is_read_as_postgresql_reads_it(monkeypatch, tmp_path):
    url = "postgres://anna:p%40ss@db.example:5433/club?sslmode=require"
    monkeypatch.setenv("CONDOTTA_DATABASE_URL", url)
    read = database_in(tmp_path)
    parts = [read[name] for name in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert parts == ["anna", "p@ss", "db.example", "5433", "club"]
    assert read["OPTIONS"]["sslmode"] == "require"


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("CONDOTTA_DATABASE_URL", "mysql://anna:secret@db.example/club"),
        ("CONDOTTA_DATABASE_URL", "postgresql://anna:secret@db.example"),
        ("CONDOTTA_PUBLIC_URL", "club.example"),
        ("CONDOTTA_PUBLIC_URL", "https://club.example/condotta"),
        ("CONDOTTA_REQUESTS_A_SECOND", "0"),
        ("CONDOTTA_REQUESTS_A_SECOND", "many"),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(monkeypatch, tmp_path, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(ImproperlyConfigured, match=variable) as refusal:
        (database_in(tmp_path), public_address(), requests_a_second())
    assert "secret" not in str(refusal.value)


def test_a_backup_is_taken_before_the_tables_are_changed(table, monkeypatch, settings, tmp_path):
    settings.DATA_DIR, found = tmp_path, []
    monkeypatch.setattr(MigrationExecutor, "migrate", lambda *_: found.extend(rotation.existing()))
    startup._migrate(tmp_path)
    assert rotation.existing() == []
    monkeypatch.setattr(MigrationExecutor, "migration_plan", lambda *_: ["a later release's"])
    startup._migrate(tmp_path)
    assert [backup.mark for backup in found] == [rotation.UPGRADE]
