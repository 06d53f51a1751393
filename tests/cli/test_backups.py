import json
import shutil
import subprocess
import sys
import threading

import httpx
import pytest

from condotta.web.server.databases import VARIABLE
from tests.club.backups.archives import forged, members
from tests.support.serving import (
    POSTGRESQL,
    Server,
    another_process,
    condotta,
    environment,
    new_game,
)


def seen(server, made, seat):
    headers = {"Authorization": f"Bearer {made['seats'][seat]}"}
    return httpx.get(f"{server.url}/api/v1/games/{made['game']}", headers=headers, timeout=30)


def play(server, made, answered, stop):
    """Defaults, until the game ends or `stop` is set. Notes each answer that is acknowledged."""
    url, seat = f"{server.url}/api/v1/games/{made['game']}", next(iter(made["seats"]))
    with httpx.Client(timeout=30) as client:
        while not stop.is_set():
            client.headers["Authorization"] = f"Bearer {made['seats'][seat]}"
            if (game := client.get(url).json())["over"]:
                return
            if seat not in game["waiting_for"]:
                seat = game["waiting_for"][0]
                continue
            question = game["questions"][0]
            body = {"question": question["id"], "value": question["default"]}
            client.post(f"{url}/answers", json=body).raise_for_status()
            answered.append(question["id"])


def test_a_backup_taken_during_play_is_restored_with_its_links_and_played_to_the_end(tmp_path):
    first, second, file = tmp_path / "first", tmp_path / "second", tmp_path / "club.zip"
    made, answered, stop = new_game(first, "impetus", "--players", 3), [], threading.Event()
    with Server(first) as server:
        player = threading.Thread(target=play, args=(server, made, answered, stop))
        player.start()
        assert condotta("backup", file, "--data", first).returncode == 0
        stop.set()
        player.join()
    assert answered
    assert file.stat().st_mode & 0o077 == 0
    assert "Restored 1 game" in condotta("restore", file, "--data", second).stdout

    with Server(second) as server:
        play(server, made, [], threading.Event())
        assert seen(server, made, next(iter(made["seats"]))).json()["over"]
        assert condotta("export", made["game"], file, "--data", second).returncode == 0
    assert "all of which follow from it" in condotta("verify", file).stdout
    assert "not the one given" in condotta("verify", file, "--fingerprint", "0" * 64).stderr


def test_a_game_moves_from_sqlite_to_whichever_database_is_in_use(tmp_path):
    old, new, file, sqlite = tmp_path / "old", tmp_path / "new", tmp_path / "g.zip", {VARIABLE: ""}
    made = json.loads(condotta("new", "mordheim", "--data", old, "--json", **sqlite).stdout)
    assert condotta("export", made["game"], file, "--data", old, **sqlite).returncode == 0
    moved = json.loads(condotta("import", file, "--data", new, "--json").stdout)
    assert (moved.keys(), moved["seats"].keys()) == (made.keys(), made["seats"].keys())
    seat = next(iter(made["seats"]))
    with Server(old, **sqlite) as before, Server(new) as after:
        assert seen(after, moved, seat).json() == seen(before, made, seat).json()
        assert seen(after, made, seat).status_code == 401

    file.write_bytes(forged(file.read_bytes(), "game", lambda rows: rows[0].update(dice_secret="")))
    refused = condotta("verify", file)
    assert (refused.returncode, "does not have the published" in refused.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("import", "{folder}/missing.zip"), "missing.zip cannot be read: No such file"),
        (("restore", "{folder}/notes.txt"), "notes.txt: This is not an export or a backup"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_no_data_folder_is_made(tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("Aldmark attacks at dawn.")
    words = [each.format(folder=tmp_path) for each in arguments]
    refused = condotta(*words, "--data", tmp_path / "data")
    assert (refused.returncode, cause in refused.stderr) == (1, True)
    assert not (tmp_path / "data").exists()


def test_an_export_names_the_games_that_there_are_and_the_file_that_it_cannot_write(tmp_path):
    game = new_game(tmp_path, "impetus")["game"]
    for wanted, file, cause in (
        ("nope", "a.zip", f"Its games: {game}"),
        (game, "no/such/a.zip", "a.zip cannot be written"),
        (game, "links.key", "is part of the data folder"),
    ):
        assert cause in condotta("export", wanted, tmp_path / file, "--data", tmp_path).stderr


@pytest.mark.parametrize("command", [("backup",), ("export", "0123456789")])
def test_a_mistyped_data_folder_is_neither_made_nor_backed_up(tmp_path, command):
    done = condotta(*command, tmp_path / "out.zip", "--data", tmp_path / "typo")
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "typo is not a data folder" in done.stderr


def test_a_restore_is_refused_while_a_server_runs_and_not_once_it_is_killed(tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "club.zip"
    made = new_game(old, "impetus")
    condotta("backup", file, "--data", old)
    with Server(new):
        key = (new / "links.key").read_bytes()
        # On PostgreSQL, another folder may name the same database.
        for folder in (new, tmp_path / "elsewhere") if POSTGRESQL else (new,):
            same = {VARIABLE: environment(new).get(VARIABLE, "")}
            refused = condotta("restore", file, "--data", folder, **same)
            assert (refused.returncode, "in use by a running server" in refused.stderr) == (1, True)
        assert (new / "links.key").read_bytes() == key
    assert "Restored 1 game" in condotta("restore", file, "--data", new).stdout
    with Server(new) as server:
        assert seen(server, made, next(iter(made["seats"]))).status_code == 200


KILLED_AFTER_A_MESSAGE = """
import os
Message.objects.create(game=Game.objects.get(), sender="a", recipient="b", text="The last word")
os._exit(0)
"""
WITH_NO_ROOM = """
import resource
from condotta.cli.main import app
from condotta.web.server import startup

def limit(most):
    resource.setrlimit(resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))

def on_the_other_disk(folder, unfinished_in=startup.unfinished_in):
    limit(resource.RLIM_INFINITY)
    return unfinished_in(folder)

startup.unfinished_in = on_the_other_disk
limit(0)
app()
"""
BACKED_UP_WITH_A_PHOTOGRAPH = """
from django.utils import timezone
from condotta.club.backups import rotation
Photo.objects.create(game=Game.objects.get(), seat="aldmark", subject="vesia", image=b"JPEG")
rotation.back_up_if_due(timezone.now())
"""


@pytest.mark.sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="It limits the files of another process.")
def test_a_backup_and_an_export_need_no_room_in_the_data_folder(tmp_path):
    """No file may hold a byte, until the command turns to the other disk."""
    data, out = tmp_path / "data", tmp_path / "out"
    game = new_game(data, "impetus")["game"]
    another_process(data, KILLED_AFTER_A_MESSAGE)
    out.mkdir()
    for command in (["backup"], ["export", game]):
        words = [*command, str(out / "a.zip"), "--data", str(data)]
        python = [sys.executable, "-B", "-c", WITH_NO_ROOM]
        subprocess.run([*python, *words], check=True, capture_output=True, timeout=120)
        assert b"The last word" in members((out / "a.zip").read_bytes())["message.jsonl"]
        assert [each.name for each in out.iterdir()] == ["a.zip"]


def test_an_automatic_backup_restores_from_a_copy_of_its_folder(tmp_path):
    new_game(data := tmp_path / "data", "impetus")
    another_process(data, BACKED_UP_WITH_A_PHOTOGRAPH)
    copy = shutil.copytree(data / "backups", tmp_path / "stick")
    shutil.rmtree(data)
    [backup] = copy.glob("*.zip")
    assert "Restored 1 game" in condotta("restore", backup, "--data", tmp_path / "a").stdout
    assert another_process(tmp_path / "a", "print(bytes(Photo.objects.get().image))") == "b'JPEG'\n"

    shutil.rmtree(copy / "pictures")
    restore = ("restore", backup, "--data", tmp_path / "b")
    assert "missing or damaged: 1" in condotta(*restore).stderr
    done = condotta(*restore, "--skip-missing-pictures")
    assert ("Restored 1 game" in done.stdout, "Pictures left out: 1" in done.stderr) == (True, True)
