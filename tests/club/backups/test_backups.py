"""What the server writes, it reads; and no mishap costs a good backup."""

import json
import os
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from django.db import connection
from django.db.models import F

from condotta.club.backups import atomic_files as files
from condotta.club.backups import rotation, tables, whole_server
from condotta.club.backups.imports import import_game
from condotta.club.drafts import create_draft
from condotta.club.models import Backdrop, Game, Message, Role
from condotta.club.play import messages
from condotta.formats import zip_bombs
from condotta.formats.archives import Archive, ArchiveError
from condotta.web.setup.new_draft import blank_table
from tests.club.backups.archives import copy_for, members, opened, packed, stored, whole

START = datetime(2026, 1, 1, tzinfo=UTC)


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return tmp_path


@pytest.fixture
def chatty(table):
    message = {"sender": "aldmark", "recipient": "dravia", "text": "\x01" * messages.LONGEST}
    Message.objects.bulk_create(Message(game=table.game, **message) for _ in range(400))
    return table


def backup():
    whole_server.back_up(file := BytesIO())
    return file.getvalue()


def packing_of(data):
    return sum(map(len, members(data).values())) / len(data)


def unpadded(data):
    """As release 0.1 wrote it."""
    files = members(data)
    manifest = json.loads(files["condotta.json"])
    del files["padding"], manifest["sha256"]["padding"]
    return packed({**files, "condotta.json": json.dumps(manifest)})


def an_hour_with_a_change(hour):
    Role.objects.update(revision=F("revision") + 1)
    rotation.back_up_if_due(START + timedelta(hours=hour))


def test_repetitive_messages_are_written_within_the_limit_of_any_release(chatty):
    for data in (backup(), whole(chatty), copy_for(chatty, "dravia")):
        assert packing_of(data) <= 200 < packing_of(unpadded(data))
        for each in (data, unpadded(data)):
            assert len(list(opened(each).rows("message", dict))) == 400


def test_an_unpadded_backup_is_restored_however_many_messages_it_holds(chatty, monkeypatch):
    monkeypatch.setattr(zip_bombs, "LONGEST_ROW", 50_000)
    monkeypatch.setattr(zip_bombs, "TIGHTEST_PACKING", 20)
    data, before = unpadded(backup()), stored()
    Game.objects.all().delete()
    whole_server.restore(opened(data))
    assert stored() == before


def test_a_draft_of_many_megabytes_is_exported_and_imported(db):
    table = blank_table("baltic")
    table["sides"][0]["name"] = "x" * 33 * 2**20
    game = create_draft(table, "Ours")
    assert import_game(opened(whole(game))).draft.table == table


MESSAGE = b'{"id":%d,"text":"%s"}\n'
BOMBS = {
    "zeros": lambda: {"x": bytes(2**24)},
    "one endless row": lambda: {"message.jsonl": b"x" * 2**24},
    "blank lines": lambda: {"message.jsonl": b"\n" * 2**24},
    "empty rows": lambda: {"message.jsonl": b"{}\n" * 2**22},
    "one message again and again": lambda: {"message.jsonl": MESSAGE % (1, b"x") * 2**20},
    "long messages": lambda: {
        "message.jsonl": b"".join(MESSAGE % (n, b"x" * 2**19) for n in range(40))
    },
    "many members": lambda: {str(n): bytes(2**19) for n in range(40)},
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_bomb_is_refused(table, monkeypatch, bomb):
    monkeypatch.setattr(zip_bombs, "LONGEST_ROW", 2**20)
    with pytest.raises(ArchiveError, match="not an export"):
        opened(packed(members(whole(table)) | BOMBS[bomb]()))


def test_members_that_overlap_are_refused(table):
    with ZipFile(file := BytesIO(whole(table)), "a") as zipped:
        zipped.writestr("x", Random(0).randbytes(50_000))
        zipped.filelist.append(zipped.getinfo("x"))
    with pytest.raises(ArchiveError, match="not an export"):
        Archive(file)


def test_a_backup_that_cannot_be_read_back_pushes_no_good_one_out(table, monkeypatch, caplog):
    for hour in range(7):
        an_hour_with_a_change(hour)
    good = sorted(rotation.folder().iterdir())
    monkeypatch.setattr(tables, "rows_of", lambda table: [{"id": None}])
    an_hour_with_a_change(7)
    assert sorted(rotation.folder().iterdir()) == good
    assert "could not be read back" in rotation.last_failure().cause
    assert "The automatic backup failed" in caplog.text


def test_each_picture_is_held_once_and_for_as_long_as_a_backup_needs_it(table):
    photograph, chart = Random(1).randbytes(200_000), Random(2).randbytes(200_000)
    table.game.photos.create(seat="dravia", subject="vesia", image=photograph)
    Backdrop.objects.create(game=table.game, width=1, height=1, image=chart)
    for hour in range(5):
        an_hour_with_a_change(hour)
    before = stored()
    assert sum(each.stat().st_size for each in rotation.folder().rglob("*.*")) < 500_000

    table.game.photos.all().delete()
    for hour in range(5, 10):
        an_hour_with_a_change(hour)
    Game.objects.all().delete()
    with rotation.existing()[-1].path.open("rb") as oldest:
        whole_server.restore(Archive(oldest, rotation.pictures()))
    assert stored() == before

    table.game.photos.all().delete()
    Role.objects.update(revision=100)
    an_hour_with_a_change(10)
    assert [each.read_bytes() for each in rotation.pictures().path.iterdir()] == [chart]


def test_the_next_backup_repairs_a_damaged_picture(table):
    table.game.photos.create(seat="dravia", subject="vesia", image=b"A picture")
    an_hour_with_a_change(0)
    [picture] = rotation.pictures().path.iterdir()
    picture.write_bytes(b"A pict")
    with pytest.raises(ArchiveError, match=f"missing or damaged: 1, such as {picture.name}"):
        Archive(BytesIO(rotation.existing()[0].path.read_bytes()), rotation.pictures())
    an_hour_with_a_change(1)
    assert picture.read_bytes() == b"A picture"


def test_what_a_kill_left_is_cleared_but_not_what_is_being_written(table):
    rotation.folder().mkdir()
    left = [rotation.folder() / f".unfinished-k1ll_ed0{suffix}" for suffix in ("", ".lock")]
    for each in left:
        each.touch()
    with files.replacing(by_hand := rotation.folder() / "mine.zip") as file:
        file.write(b"Half")
        an_hour_with_a_change(0)
        file.write(b" and half")
    assert by_hand.read_bytes() == b"Half and half"
    assert {*rotation.folder().iterdir()} == {by_hand, rotation.existing()[0].path}


def test_a_file_is_on_disk_before_it_takes_its_name_and_the_name_after(folder, monkeypatch):
    path, synced = folder / "a.zip", []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file), path.exists())))
    with files.replacing(path) as file:
        file.write(b"Whole")
    (first, named_before), (second, named_after) = synced
    assert (first.st_size, named_before, named_after) == (5, False, True)
    assert os.path.samestat(second, Path(folder).stat())


@pytest.mark.sqlite
def test_sqlite_asks_the_drive_itself_to_keep_each_answer(db):
    with connection.cursor() as cursor:
        asked = [cursor.execute(f"PRAGMA {p}").fetchone()[0] for p in ("fullfsync", "synchronous")]
    assert asked == [1, 2]
