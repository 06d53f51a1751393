from io import BytesIO

from django.utils import timezone

from condotta.club import messages, seats
from condotta.club.keeping import rotation
from condotta.club.models import Game
from tests.club.archives import members, opened, stored
from tests.web.visiting import Browser, host


def fetched(client, path):
    return b"".join(client.get(path).streaming_content)


def test_the_host_exports_a_game_and_imports_it_as_its_organiser(table):
    client = host()
    data = fetched(client, f"/manage/{table.id}/export")
    reply = client.post("/keeping/", {"file": BytesIO(data)}, follow=True)
    twin = Game.objects.exclude(id=table.id).get()
    assert reply.request["PATH_INFO"] == f"/games/{twin.id}/organiser/"
    assert twin.open().position == table.play.position


def test_a_bad_file_is_refused_in_words(table):
    before = stored()
    for posted in ({}, {"file": BytesIO(b"PK\x03\x04 and no more")}):
        reply = host().post("/keeping/", posted)
        assert (reply.status_code, "not an export" in reply.text) == (422, True)
    assert stored() == before


def test_the_host_downloads_a_fresh_backup_or_a_kept_one(table, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    rotation.back_up_if_due(timezone.now())
    client, kept = host(), f"/keeping/backups/{rotation.kept()[0].path.name}"
    assert kept in client.get("/keeping/").text
    for path in ("/keeping/backup", kept):
        assert opened(fetched(client, path)).manifest.kind == "backup"
    assert client.get("/keeping/backups/..%2Flinks.key").status_code == 404


def test_nobody_else_gets_a_whole_game(table):
    organiser = Browser(table, "organiser")
    for path in ("/keeping/", "/keeping/backup", f"/manage/{table.id}/export"):
        assert organiser.get(path).status_code == 403


def test_an_organiser_who_sits_in_gets_the_seats_copy_without_its_post(table):
    messages.send(table.role("aldmark"), "dravia", "Well?")
    seats.sit_in(table.role("aldmark"), opened=True)
    path = f"/games/{table.id}/aldmark/export"
    assert b"Well?" in members(fetched(Browser(table, "aldmark"), path))["message.jsonl"]
    assert members(fetched(Browser(table, "organiser"), path))["message.jsonl"] == b""
