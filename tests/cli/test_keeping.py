import json
import threading

import httpx
import pytest

from condotta.web.databases import VARIABLE
from tests.club.archives import forged
from tests.serving import Server, condotta, new_game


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
    made, answered, stop = new_game(first, "impetus-mediterranean"), [], threading.Event()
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
