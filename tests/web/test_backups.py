import sys
from datetime import timedelta
from io import BytesIO
from pathlib import Path

import pytest
from django.utils import timezone

from condotta.club.backups import rotation
from condotta.club.backups.imports import import_game
from condotta.club.chronicle import photos
from condotta.club.models import Game
from condotta.club.play import messages
from condotta.club.seats import assignments
from condotta.web.backups import views
from tests.club.backups.archives import members, opened, stored
from tests.web.chronicle.reading import photograph
from tests.web.visiting import Browser, host


def fetched(client, path):
    return b"".join(client.get(path).streaming_content)


def test_the_host_exports_a_game_and_imports_it_as_its_organiser(table):
    client = host()
    data = fetched(client, f"/manage/{table.id}/export")
    reply = client.post("/backups/", {"file": BytesIO(data)}, follow=True)
    twin = Game.objects.exclude(id=table.id).get()
    assert reply.request["PATH_INFO"] == f"/games/{twin.id}/organiser/"
    assert twin.open().position == table.play.position


def test_a_bad_file_is_refused_in_words(table):
    before = stored()
    for posted in ({}, {"file": BytesIO(b"PK\x03\x04 and no more")}):
        reply = host().post("/backups/", posted)
        assert (reply.status_code, "not an export" in reply.text) == (422, True)
    assert stored() == before


def test_the_host_downloads_a_fresh_backup_or_a_kept_one(table, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    rotation.back_up_if_due(timezone.now())
    client, kept = host(), f"/backups/stored/{rotation.existing()[0].path.name}"
    assert kept in client.get("/backups/").text
    for path in ("/backups/new", kept):
        assert opened(fetched(client, path)).manifest.kind == "backup"
    assert client.get("/backups/stored/..%2Flinks.key").status_code == 404


def test_a_kept_backup_is_downloaded_with_its_pictures_inside(table, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    photos.add(table.role("dravia"), "belrocca", "", photograph().read())
    rotation.back_up_if_due(timezone.now())
    kept = f"/backups/stored/{rotation.existing()[0].path.name}"
    assert stored(import_game(opened(fetched(host(), kept))).id) == stored(table.id)
    next(rotation.pictures().path.iterdir()).unlink()
    assert "missing or damaged: 1" in host().get(kept).text


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a file that is always full.")
def test_every_download_works_with_no_room_for_a_temporary_file(table, monkeypatch):
    monkeypatch.setattr(views, "TemporaryFile", lambda: Path("/dev/full").open("w+b"))  # noqa: SIM115
    assert opened(fetched(host(), "/backups/new")).manifest.kind == "backup"
    assert opened(fetched(host(), f"/manage/{table.id}/export")).manifest.kind == "game"
    own = fetched(Browser(table, "aldmark"), f"/games/{table.id}/aldmark/export")
    assert opened(own).manifest.kind == "copy"


def test_the_host_is_told_of_a_failed_backup_until_one_succeeds(table, settings, tmp_path):
    settings.DATA_DIR, now = tmp_path, timezone.now()
    rotation.folder().touch()
    rotation.back_up_if_due(now)
    for path in ("/", "/backups/"):
        assert "The last automatic backup failed" in host().get(path).text
    assert "backup failed" not in Browser(table, "organiser").get("/").text
    rotation.folder().unlink()
    rotation.back_up_if_due(now + timedelta(minutes=11))
    assert "backup failed" not in host().get("/").text


def test_nobody_else_gets_a_whole_game(table):
    organiser = Browser(table, "organiser")
    for path in ("/backups/", "/backups/new", f"/manage/{table.id}/export"):
        assert organiser.get(path).status_code == 403


def test_an_organiser_who_sits_in_gets_the_seats_copy_without_its_messages(table):
    messages.send(table.role("aldmark"), "dravia", "Well?")
    assignments.sit_in(table.role("aldmark"), opened=True)
    path = f"/games/{table.id}/aldmark/export"
    assert b"Well?" in members(fetched(Browser(table, "aldmark"), path))["message.jsonl"]
    assert members(fetched(Browser(table, "organiser"), path))["message.jsonl"] == b""
