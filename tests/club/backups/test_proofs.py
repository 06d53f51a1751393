"""`verify`: honest files pass, and no change to what chance decided does."""

import hashlib
import json
from io import BytesIO
from random import Random

import pytest
from django.utils import translation

from condotta.club import drafts
from condotta.club.backups import exports
from condotta.club.backups.imports import import_game
from condotta.club.language import active_language
from condotta.club.models import Game
from condotta.club.play import games
from condotta.club.play.changes import changing
from condotta.formats.archives import ArchiveError
from condotta.formats.proofs import prove
from condotta.formats.proofs.terms import StartTerms, terms_in
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup, table_of
from condotta.games.baltic.rules.edits.battle import SetLosses
from condotta.kernel.dice import Dice
from tests.club import capital
from tests.club.backups.archives import copy_for, forged, members, opened, packed, whole
from tests.club.corrections.correcting import campaign, commit, correction
from tests.club.table import Table
from tests.released import fixtures

SHORT = {
    "baltic": {"turn_limit": 5},
    "impetus": {"years": 1},
    "mordheim": {"turns": 1, "areas_each": 2},
}


def played(example="baltic", seed=1, **more):
    ruleset, setup = find_setup(example)
    chosen = LoadedSetup(ruleset, setup.customised({}, SHORT[example]))
    return finish(Table(games.create_game(chosen, "The lake", seed=seed, **more)))


def finish(table):
    rng = Random(1)
    with changing(table.id) as change:
        while not change.play.over:
            question = change.play.questions()[0]
            change.answer(question, question.sample(rng), question.seat)
    games.close_game(table.game)
    return table


def wrong(data):
    return " ".join(prove(opened(data)).wrong)


def of_kind(rows, tag):
    return [row for row in rows if json.loads(row["event"])["event"] == tag]


def rewrite(row, **values):
    row["event"] = json.dumps(json.loads(row["event"]) | values)


def with_member(data, name, change):
    """With no change, the member is left out."""
    files = members(data)
    manifest, old = json.loads(files["condotta.json"]), files.pop(name)
    del manifest["sha256"][name]
    if change:
        files[name] = change(old)
        manifest["sha256"][name] = hashlib.sha256(files[name]).hexdigest()
    return packed(files | {"condotta.json": json.dumps(manifest)})


def other_cards(rows):
    for row in of_kind(rows, "cards_drawn"):
        rewrite(row, cards=["volleys"] * len(json.loads(row["event"])["cards"]))


def all_typed(rows):
    for row in of_kind(rows, "dice_rolled"):
        rewrite(row, typed=True)


def forgeries(dice):
    def rolled_as(row, **values):
        """With the faces that the secret really gives, so that only the rules can tell."""
        roll = json.loads(row["event"]) | values
        faces = dice.roll(roll["roll"], Dice(len(roll["faces"]), roll["sides"]))
        rewrite(row, **values | {"faces": faces})

    def last_roll(rows):
        return of_kind(rows, "dice_rolled")[-1]

    def swap(rows):
        one, other = (rows.index(of_kind(rows, "cards_drawn")[n]) for n in (-1, -2))
        rows[one], rows[other] = rows[other], rows[one]

    return {
        "cards": other_cards,
        "typed": all_typed,
        "removed": lambda rows: rows.remove(last_roll(rows)),
        "voided": lambda rows: last_roll(rows).update(void=True),
        "repeated": lambda rows: rows.append(last_roll(rows)),
        "announced": lambda rows: rows.append(last_roll(rows) | {"answer": None, "entry_id": None}),
        "renamed": lambda rows: rolled_as(last_roll(rows), roll="turn-1:other:x:0"),
        "sides": lambda rows: rolled_as(last_roll(rows), sides=5),
        "more dice": lambda rows: rolled_as(last_roll(rows), faces=[1] * 9),
        "outcome": lambda rows: rewrite(of_kind(rows, "terrain_rolled")[0], hexes=21),
        "swapped": swap,
    }


def test_no_change_to_a_card_a_roll_or_an_outcome_passes(db):
    table = played()
    for data in (whole(table), copy_for(table, "livonia")):
        proof = prove(opened(data))
        assert (proof.wrong, proof.unchecked, proof.real_dice) == ([], [], False)
        assert proof.replayed == table.entries().count() - 1
        assert proof.shuffles == sum("shuffled" in line for line in table.story("spectator")) > 0
        changes = forgeries(table.game.dice).items()
        assert [name for name, change in changes if not wrong(forged(data, "line", change))] == []


def test_what_people_read_in_a_copy_must_say_what_happened(db):
    def reword(rows):
        of_kind(rows, "cards_drawn")[0]["text"] = "Livonia draws, in secret: Volleys."

    data = copy_for(played(), "livonia")
    reworded = forged(data, "line", reword)
    assert "which should read" in wrong(reworded)
    for name in ("log.txt", "view.json", "setup.json"):
        assert name in wrong(with_member(data, name, lambda old: old.replace(b"ivonia", b"iga")))
    assert wrong(with_member(reworded, "writer.json", lambda _: b'{"revision": 1}'))
    with pytest.raises(ArchiveError, match="newer Condotta"):
        prove(opened(with_member(data, "writer.json", lambda _: b'{"revision": 999}')))


def test_a_whole_export_cannot_hold_another_position(db):
    def stale(rows):
        rows[-2]["snapshot"] = rows[-3]["snapshot"]

    assert "position saved" in wrong(forged(whole(played("impetus")), "entry", stale))


def test_the_fingerprint_covers_real_dice_and_the_revision_of_the_rules(db):
    table = played("impetus", seed=None)
    data = copy_for(table, "dravia")
    assert wrong(data) == ""
    for change in (
        lambda old: old.replace(b'"real_dice":false', b'"real_dice":true'),
        lambda old: old.replace(b'"revision":', b'"revision":1'),
        lambda old: old.replace(b'"names_occasions":true', b'"names_occasions":false'),
        None,
    ):
        assert "does not begin as its secret says" in wrong(with_member(data, "start.json", change))
    with pytest.raises(ArchiveError, match="not installed"):
        wrong(forged(data, "game", lambda rows: rows[0].update(ruleset="chess")))


def test_a_draft_gets_its_secret_when_it_starts(db):
    chosen = find_setup("impetus")
    drafts.start(drafts.create_draft(table_of(chosen), "The firths", real_dice=True))
    assert terms_in(Game.objects.get().dice_secret) == StartTerms(True, chosen.ruleset.revision)


@pytest.mark.parametrize("example", SHORT)
def test_every_roles_copy_passes(db, example):
    table = played(example, real_dice=True)
    for role in table.game.roles.all():
        proof = prove(opened(copy_for(table, role.name)))
        assert (proof.wrong, proof.unchecked, proof.real_dice) == ([], [], True)


def test_a_corrected_game_passes(db):
    table = campaign(capital.TAKEN)
    commit(table, correction(table, "amend", "report_battle", capital.HELD))
    for data in (whole(finish(table)), copy_for(table, "aldmark")):
        proof = prove(opened(data))
        assert (proof.wrong, proof.replayed) == ([], table.entries().count() - 1)
        assert "taken back" in proof.unchecked[-1]


def test_an_edit_is_played_again_in_its_place(db):
    table = Table(games.create_game(find_setup("baltic"), "The lake", seed=1))
    commit(table.play_until("play_card"), SetLosses(reason="Late.", side="livonia", halves=3))
    proof = prove(opened(copy_for(finish(table), "spectator")))
    assert (proof.wrong, proof.unchecked) == ([], [])


def test_a_copy_in_another_language_passes(db):
    table = played("impetus")
    with translation.override("it"):
        exports.export_copy(
            table.role("dravia"), file := BytesIO(), active_language(), with_messages=True
        )
    proof = prove(opened(file.getvalue()))
    assert (proof.wrong, proof.unchecked) == ([], [])


def test_a_copy_holds_no_answers_until_the_game_is_closed(table):
    files = members(copy_for(table.play_until(), "dravia"))
    assert not {"answer.jsonl", "start.json"} & files.keys()
    assert {json.loads(row)["answer"] for row in files["line.jsonl"].splitlines()} == {None}


def released(name):
    return (fixtures.SERVERS / "0001_initial" / f"{name}.zip").read_bytes()


def test_older_rules_excuse_an_outcome_but_no_card_and_no_typed_roll():
    assert "does not follow" in wrong(forged(released("baltic"), "line", other_cards))
    assert "did not allow real dice" in wrong(forged(released("closed"), "line", all_typed))
    outcome = forgeries(None)["outcome"]
    proof = prove(opened(forged(released("baltic"), "line", outcome)))
    assert (proof.wrong, proof.replayed) == ([], None)
    assert "The rules have changed" in proof.unchecked[0]


def test_a_battle_begun_in_format_1_is_finished_and_checked_from_a_copy(db):
    table = finish(Table(import_game(opened(released("baltic")))))
    data = copy_for(table, "novgorod")
    proof = prove(opened(data))
    assert (proof.wrong, proof.replayed) == ([], table.entries().count() - 1)
    assert "does not follow" in wrong(forged(data, "line", other_cards))


def test_a_copy_with_no_answers_says_what_it_cannot_show(db):
    table = played()
    data = with_member(copy_for(table, "livonia"), "start.json", None)
    proof = prove(opened(data))
    assert (proof.wrong, proof.real_dice) == ([], None)
    assert "Shuffles, cards and what each roll led to" in proof.unchecked[0]
    repeated = forgeries(table.game.dice)["repeated"]
    assert "more than once" in wrong(forged(data, "line", repeated))

    def renumber(rows):
        row = of_kind(rows, "dice_rolled")[0]
        rewrite(row, roll="start:roll_off:terrain/livonia:7", typed=True)

    assert "is missing" in wrong(forged(data, "line", renumber))
