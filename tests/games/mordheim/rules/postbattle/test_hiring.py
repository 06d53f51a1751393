from random import Random

import pytest

from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.troops import TROOPS
from condotta.games.mordheim.ruleset import MORDHEIM
from tests.games.mordheim.answers import LOST, keep, pay, report, sell, trade
from tests.games.mordheim.organiser import refusal
from tests.games.mordheim.scenes import at_market, beaten, invasion, ledger
from tests.games.mordheim.table import Table

pytestmark = pytest.mark.clause("mordheim/hiring")

MERCENARIES = {"reikland", "middenheim", "marienburg"}
EVERYBODY = {*MERCENARIES, "possessed", "witch_hunters", "sisters", "undead", "skaven"}


def market(listed="captain", kind="reikland", *, dice, **hiring):
    table = Table(pages={"r2": {"hiring": hiring}}).ledger("red", listed, kind, gold=100)
    return at_market(table, dice=dice)


def owing_upkeep(listed, gold):
    return beaten(ledger(listed, gold=gold), dice=[1]).red.does(sell(0))


@pytest.mark.parametrize(
    ("sword", "terms", "employers"),
    [
        ("pit_fighter", (30, 15, 22), EVERYBODY - {"undead", "skaven"}),
        ("ogre", (80, 30, 25), EVERYBODY - {"skaven"}),
        ("halfling", (15, 5, 5), EVERYBODY - {"skaven", "undead", "possessed"}),
        ("warlock", (30, 15, 16), EVERYBODY - {"witch_hunters", "sisters"}),
        ("freelancer", (50, 20, 21), {*MERCENARIES, "witch_hunters"}),
        ("elf_ranger", (40, 20, 12), {*MERCENARIES, "witch_hunters"}),
        ("troll_slayer", (25, 10, 12), {*MERCENARIES, "witch_hunters"}),
    ],
)
def test_each_has_his_fee_upkeep_rating_and_employers(sword, terms, employers):
    assert (TROOPS[sword].cost, TROOPS[sword].upkeep, TROOPS[sword].rating) == terms
    assert {kind for kind in EVERYBODY if sword in KINDS[kind].hires} == employers


@pytest.mark.parametrize(
    ("sword", "profile"),
    [
        ("pit_fighter", "4 4 3 4 4 1 4 2 7"),
        ("ogre", "6 3 2 4 4 3 3 2 7"),
        ("halfling", "4 2 4 2 2 1 4 1 8"),
        ("warlock", "4 2 2 3 3 1 4 1 8"),
        ("freelancer", "4 4 3 4 3 1 4 1 7"),
        ("elf_ranger", "5 4 5 3 3 1 6 1 8"),
        ("troll_slayer", "3 4 3 3 4 1 2 1 9"),
    ],
)
def test_each_starts_with_the_rulebooks_profile(sword, profile):
    assert " ".join(map(str, TROOPS[sword].profile.values())) == profile


@pytest.mark.parametrize("dice", [(4, 4), (6, 6)])
def test_a_roll_that_equals_or_beats_the_number_finds_him(dice):
    roster = market(ogre=8, dice=dice).red.does(trade("ogre")).red.roster
    assert (roster.count_of("ogre"), roster.gold) == (1, 20)


def test_there_is_one_try_for_each_on_the_list():
    table = market(ogre=8, warlock=5, dice=[3, 4, 3, 4])
    assert table.red.post_battle.for_hire == ("warlock",)
    assert "cannot take on that type" in table.red.refusal(trade("ogre"))


def test_one_roll_hires_one():
    assert "at most 1" in market(warlock=5, dice=[6, 6]).red.refusal(trade("warlock warlock"))


def test_no_die_is_rolled_for_one_who_would_not_serve_or_serves_already():
    table = market("assassin warlock", "skaven", ogre=2, warlock=2, dice=[])
    assert table.red.post_battle.for_hire == ()


def test_after_a_fight_both_roll_by_the_area_fought_over_even_the_loser():
    pages = {"b2": {"hiring": {"ogre": 7}}, "r2": {"hiring": {"warlock": 2}}}
    table = invasion(pages=pages).meet().agree(LOST, dice=[3, 4, 3, 3])
    assert (table.red.post_battle.for_hire, table.blue.post_battle.for_hire) == (("ogre",), ())


class TestUpkeep:
    def test_it_is_due_after_a_fight_and_one_who_is_not_paid_leaves(self):
        table = owing_upkeep("captain ogre warlock", 50).red.does(pay("red-2"))
        assert [line.type for line in table.red.roster.warriors] == ["captain", "ogre"]
        assert table.red.roster.gold == 20

    def test_it_cannot_be_paid_on_credit(self):
        table = owing_upkeep("captain ogre warlock", 44)
        assert "overspent by 1 gold crown" in table.red.refusal(pay("red-2 red-3"))
        assert table.red.question().default == {"paid": ["red-2"]}

    def test_an_elf_and_a_dwarf_each_ask_double(self):
        table = beaten(ledger("captain elf_ranger troll_slayer", gold=60), dice=[1])
        table.red.does(keep(1)).red.does(sell(0))
        assert table.red.does(pay("red-2 red-3")).red.roster.gold == 0

    def test_none_is_due_after_a_watch(self):
        assert at_market(ledger("captain ogre")).red.asked == ["trade"]

    def test_none_is_due_to_one_who_never_arrived(self):
        table = invasion(ledger("captain ogre").give_more("red", 3)).meet(dice=[1, 6])
        table.agree(report("defender_won"), dice=[1]).red.does(sell(0))
        assert table.red.asked == ["trade"]


class TestWithoutItsHalfling:
    """Sixteen models, which is one more than Reiklanders may have without him."""

    FULL = "captain warrior*5 swordsman*5 warrior*5 halfling"

    @pytest.fixture(params=["dies", "unpaid"])
    def table(self, request):
        if request.param == "dies":
            return beaten(ledger(self.FULL), "red-5", dice=[1, 1]).red.does(sell(0))
        return owing_upkeep(self.FULL, 0).red.does(pay())

    def test_the_warband_must_cut_itself_down(self, table):
        assert "at most 15 models" in table.red.refusal(trade())
        assert table.red.does(trade(dismissed={"red-3": 1})).red.roster.size == 15

    def test_by_default_the_cheapest_henchman_goes(self, table):
        assert table.red.by_default("trade").warrior("red-2").count == 4

    def test_a_bot_does_so_too_but_no_standing_order(self, table):
        question = table.red.question("trade")
        assert MORDHEIM.standing_orders.answer(table.state, question.step, ["sequence"]) is None
        move = MORDHEIM.bots["steady"](table.game.context_for("red"), Random(0))
        assert move.value.dismissed == {"red-2": 1}

    def test_or_it_may_disband(self, table):
        assert table.red.does(trade(disband=True)).red.asked == ["choose_kind"]

    def test_or_hire_another(self):
        table = market(self.FULL.removesuffix(" halfling"), halfling=2, dice=[1, 1])
        assert table.red.does(trade("halfling")).red.roster.size == 16

    def test_he_cannot_be_dismissed_or_removed_alone(self):
        table = market(self.FULL, dice=[])
        assert "at most 15 models" in table.red.refusal(trade(dismissed={"red-5": 1}))
        assert "too large" in refusal(table, "remove_warrior", warrior="red-5")
