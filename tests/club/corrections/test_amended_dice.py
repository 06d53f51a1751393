import pytest
from msgspec.structs import replace

from condotta.club.corrections.apply import Correction
from condotta.club.play import log
from condotta.club.play.games import create_game
from condotta.formats.proofs import prove
from condotta.formats.setups.tables import LoadedSetup
from condotta.games.impetus.rules.setup import RealmUnderWay, UnderWay
from condotta.games.impetus.ruleset import IMPETUS
from condotta.kernel.engine import game as kernel_game
from condotta.kernel.engine.position import Position
from condotta.kernel.events import DiceRolled
from tests.club.backups.archives import opened, whole
from tests.club.corrections.correcting import REASON, commit, place_of
from tests.club.table import Table
from tests.games.impetus import answers as say
from tests.games.impetus.table import SEATS, build_setup, unit

UNBEATABLE = (unit("CP", 3, general=True), *[unit("CP", 3)] * 14)
"""Its break point is 23 against 9, which no two dice can make up."""
TYPED = {"red": 3, "green": 4}


def fight_quickly(table, attacker, path, defender):
    table.answer(attacker, say.attack(path).value)
    table.answer(defender, say.give_battle().value)
    table.answer(attacker, say.QUICK.value)
    table.answer(defender, True)
    while (question := table.play.questions()[0]).step.kind == "throw":
        table.answer(question.seat, {"faces": [TYPED[attacker]] * question.form[0].count})


def reds_dice(table):
    game = table.game
    events = [log.read(game, line) for line in game.lines.filter(entry__status="live")]
    return [each.faces for each in events if isinstance(each, DiceRolled) and each.seat == "red"]


def in_format_1(*fields):
    return replace(Position(*fields), names_occasions=False, revision=1)


@pytest.mark.parametrize("real_dice", [False, True], ids=["server dice", "real dice"])
@pytest.mark.parametrize("named", [True, False], ids=["new", "begun in format 1"])
def test_amending_a_realms_first_quick_battle_leaves_the_dice_of_its_second(
    db, monkeypatch, named, real_dice
):
    if not named:
        monkeypatch.setattr(kernel_game, "Position", in_format_1)
    summer = UnderWay(
        season="summer",
        order=SEATS,
        wars=(("red", "blue"), ("red", "green")),
        realms={s: RealmUnderWay(at) for s, at in (("red", "r2"), ("blue", "b1"), ("green", "g1"))},
    )
    setup = replace(build_setup(land="g1-b1", red_army=UNBEATABLE), under_way=summer)
    game = create_game(LoadedSetup(IMPETUS, setup), "Two battles", seed=1, real_dice=real_dice)
    table = Table(game).defaults(*SEATS)
    fight_quickly(table, "red", "r2 b1", "blue")
    first_report, lost = place_of(table, "report_battle"), table.play.position.state
    while not table.play.questions("green"):
        table.answer(table.play.questions()[0].seat)
    fight_quickly(table, "green", "g1 b1", "red")
    first, second = reds_dice(table)
    assert first != second

    # The same losses keep the later answers in force, but no dice are rolled for them.
    state = table.play.position.state
    destroyed = [*lost.reserve("red"), *lost.reserve("blue")]
    on_the_table = say.report("attacker_won", destroyed).value
    commit(table, Correction("amend", first_report, REASON, on_the_table))
    assert reds_dice(table) == [second]
    assert table.play.position.state == state
    assert prove(opened(whole(table.game))).wrong == []
