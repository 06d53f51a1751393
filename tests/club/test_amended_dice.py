from msgspec.structs import replace

from condotta.club import log
from condotta.club.games import create_game
from condotta.club.mending.corrections import Correction
from condotta.formats.setups import Chosen
from condotta.kernel.events import DiceRolled
from condotta.rulesets.impetus.ruleset import IMPETUS
from condotta.rulesets.impetus.setup import RealmUnderWay, UnderWay
from tests.club.mending import REASON, commit, place_of
from tests.club.table import Table
from tests.impetus import answers as say
from tests.impetus.table import SEATS, build_setup, unit

UNBEATABLE = (unit("CP", 3, general=True), *[unit("CP", 3)] * 14)
"""Its break point is 23 against 9, which no two dice can make up."""


def fight_quickly(table, attacker, path, defender):
    table.answer(attacker, say.attack(path).value)
    table.answer(defender, say.give_battle().value)
    table.answer(attacker, say.QUICK.value)
    table.answer(defender, True)


def reds_dice(table):
    game = table.game
    events = [log.read(game, line) for line in game.lines.filter(entry__status="live")]
    return [each.faces for each in events if isinstance(each, DiceRolled) and each.seat == "red"]


def test_amending_a_realms_first_quick_battle_leaves_the_dice_of_its_second(db):
    summer = UnderWay(
        season="summer",
        order=SEATS,
        wars=(("red", "blue"), ("red", "green")),
        realms={s: RealmUnderWay(at) for s, at in (("red", "r2"), ("blue", "b1"), ("green", "g1"))},
    )
    setup = replace(build_setup(land="g1-b1", red_army=UNBEATABLE), under_way=summer)
    table = Table(create_game(Chosen(IMPETUS, setup), "Two battles", seed=1)).defaults(*SEATS)
    fight_quickly(table, "red", "r2 b1", "blue")
    first_report = place_of(table, "report_battle")
    while not table.play.questions("green"):
        table.answer(table.play.questions()[0].seat)
    fight_quickly(table, "green", "g1 b1", "red")
    first, second = reds_dice(table)
    assert first != second

    # The same losses keep the later answers in force, but no dice are rolled for them.
    state = table.play.position.state
    lost = table.game.open(table.entries().filter(seat="blue").order_by("id")[2]).position.state
    destroyed = [*lost.reserve("red"), *lost.reserve("blue")]
    on_the_table = say.report("attacker_won", destroyed).value
    commit(table, Correction("amend", first_report, REASON, on_the_table))
    assert reds_dice(table) == [second]
    assert table.play.position.state == state
