"""The saved form of a game, and what happens to data that is not one."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condotta.kernel.engine import saves
from condotta.kernel.errors import SaveError
from condotta.kernel.ruleset import Migration
from tests.kernel.driving import answer, asked, trail
from tests.kernel.toy import Deal, new_toy

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def midgame():
    """Inside two levels of forks, with the healer claimed and one fight waiting for it."""
    game = new_toy()
    answer(game, "ann", "cat", "bob", "dan", value=1)
    return game


def edited(*path, to):
    save = part = json.loads(saves.dumps(midgame()))
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = to
    return json.dumps(save)


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from paths(part, (*path, key))


def opens_or_is_refused(data):
    try:
        game = saves.loads(data)
    except SaveError:
        return True
    return saves.loads(saves.dumps(game)).position == game.position


def test_a_loaded_game_keeps_its_forks_and_claims():
    game = saves.loads(saves.dumps(midgame()).decode())
    assert game.waiting_for() == ["cat"]
    answer(game, "cat", value={"coins": 1})
    assert game.waiting_for() == ["dan"]


def test_a_loaded_game_keeps_each_events_audience():
    game = midgame()
    loaded = saves.loads(saves.dumps(game))
    assert loaded.events("ann") == game.events("ann") != loaded.events("cat")


def test_opening_a_game_runs_no_rule(monkeypatch):
    game = new_toy()
    monkeypatch.setattr(Deal, "then", None)
    assert saves.loads(saves.dumps(game)).position == game.position


def test_a_snapshot_has_neither_the_secret_nor_the_log_and_goes_on_with_the_same_dice():
    game = new_toy(seed=12345)
    snapshot = saves.snapshot(game)
    assert b"12345" not in snapshot
    restored = saves.restore(snapshot, game.dice)
    assert restored.events("ann") == []
    assert restored.answer(asked(restored, "ann"), 1) == game.answer(asked(game, "ann"), 1)
    with pytest.raises(SaveError, match="snapshot"):
        saves.loads(snapshot)


@pytest.mark.parametrize(
    "place",
    [
        (),
        ("dice",),
        ("log", 0, "event"),
        ("position",),
        ("position", "state"),
        ("position", "state", "setup"),
        ("position", "agenda", "main"),
        ("position", "agenda", "main", "steps", 0),
    ],
    ids=str,
)
def test_an_unknown_field_is_an_error_anywhere(place):
    with pytest.raises(SaveError, match="unknown field `extra`"):
        saves.loads(edited(*place, "extra", to=1))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], saves.FORMAT + 1, "newer Condotta: upgrade"),
        (["format"], 0, "ever wrote format 0"),
        (["format"], True, "format"),
        (["ruleset"], "chess", "No rule set is named 'chess'"),
        (["position", "agenda", "main", "steps", 0, "step"], "dance", "'dance'"),
        (["position", "state", "hands", "ann"], [], "damaged: the cards are not the deck"),
    ],
)
def test_a_save_that_cannot_be_opened_says_why(path, value, message):
    with pytest.raises(SaveError, match=message):
        saves.loads(edited(*path, to=value))


def test_a_field_with_a_default_may_be_missing_from_an_older_save():
    save = json.loads(saves.dumps(midgame()))
    del save["position"]["state"]["stake"]
    assert saves.loads(json.dumps(save)).position == midgame().position


@pytest.mark.parametrize(("saved_in", "migrated"), [(1, ["1", "2"]), (2, ["2"]), (3, [])])
def test_migrations_run_in_order_from_the_saves_own_format(monkeypatch, saved_in, migrated):
    def migration(version):
        def migrate(position):
            position["state"]["trail"].append(str(version))
            return position

        return Migration(migrate)

    monkeypatch.setattr(saves, "FORMAT", 3)
    for version in (2, 1):
        monkeypatch.setitem(midgame().ruleset.migrations, version, migration(version))
    game = saves.loads(edited("format", to=saved_in))
    assert trail(game) == trail(midgame()) + migrated
    assert json.loads(saves.dumps(game))["format"] == 3


def test_a_migration_can_rename_a_field(monkeypatch):
    def rename(position):
        state = position["state"]
        state["stake"] = state.pop("pot")
        return position

    old = edited("position", "state", "stake", to=7).replace('"stake"', '"pot"')
    monkeypatch.setitem(midgame().ruleset.migrations, saves.FORMAT, Migration(rename))
    monkeypatch.setattr(saves, "FORMAT", saves.FORMAT + 1)
    assert saves.loads(old).position.state.stake == 7


@seeded
@given(st.binary() | st.text() | st.just("[" * 100_000))
def test_arbitrary_data_is_refused(data):
    with pytest.raises(SaveError):
        saves.loads(data)


@seeded
@given(st.data())
def test_a_save_cut_short_is_refused_and_one_with_bytes_changed_never_crashes(data):
    save = saves.dumps(midgame())
    at = data.draw(st.integers(0, len(save) - 1))
    with pytest.raises(SaveError):
        saves.loads(save[:at])
    assert opens_or_is_refused(save[:at] + data.draw(st.binary(max_size=2)) + save[at + 1 :])


@seeded
@given(
    st.sampled_from(list(paths(json.loads(saves.dumps(midgame()))))),
    st.sampled_from([None, True, -1, 0.5, "", "ann", [], [[]], {}, {"step": "note"}]),
)
def test_a_save_with_any_part_replaced_never_crashes(path, value):
    assert opens_or_is_refused(edited(*path, to=value))
