import pytest
from msgspec.structs import replace

from condotta.games.mordheim.rules.setup import Entrant
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.listed_roster import ListedRoster, ListedWarrior
from condotta.games.mordheim.ruleset import MORDHEIM
from condotta.kernel.words import ENGLISH
from tests.games.mordheim.answers import LOST, attack, enlist, muster, sell, trade
from tests.games.mordheim.scenes import at_market, beaten, ledger
from tests.games.mordheim.table import build_setup

pytestmark = pytest.mark.clause("mordheim/post-battle")

DEAD = (1, 1)
UNDEAD = "vampire necromancer zombie*3"


def leaderless(table, *exploring):
    return beaten(table, "red-1", dice=[*DEAD, *exploring])


def test_the_best_leadership_takes_over_whatever_the_experience():
    table = ledger("captain witch_hunter warrior_priest", "witch_hunters")
    assert leaderless(table.amend("red-2", experience=20), 1, 2).red.roster.leader == "red-3"


def test_the_most_experience_breaks_a_tie():
    table = ledger("captain champion champion").amend("red-3", experience=9)
    assert leaderless(table, 1, 2).red.roster.leader == "red-3"


def test_a_promoted_flagellant_never_leads():
    table = ledger("captain flagellant warrior_priest witch_hunter", "witch_hunters")
    table.amend("red-2", rank="hero").amend("red-2", experience=9)
    table.amend("red-3", experience=12).amend("red-4", experience=14, raised=("ld",))
    assert leaderless(table, 1, 2, 3).red.roster.leader == "red-4"


def test_with_only_a_flagellant_left_the_warband_ends():
    table = ledger("captain flagellant", "witch_hunters").amend("red-2", rank="hero")
    assert leaderless(table).red.asked == ["choose_kind"]


@pytest.mark.parametrize(
    ("kind", "heir"),
    [
        ("witch_hunters", ListedWarrior("flagellant", promoted=True)),
        ("undead", ListedWarrior("dreg")),
    ],
)
def test_no_set_up_can_put_such_a_hero_in_the_lead(kind, heir):
    followers = ListedWarrior(KINDS[kind].troops[-1], count=2)
    roster = ListedRoster((replace(heir, leads=True), followers))
    warbands = (Entrant("red", "Red", kind, roster=roster), Entrant("blue", "Blue"))
    [error] = MORDHEIM.check(replace(build_setup(), warbands=warbands)).errors
    assert ENGLISH.render(error).endswith("this type never leads the warband.")


def test_the_lot_breaks_what_is_left(monkeypatch):
    table = ledger("captain champion champion youngblood")
    monkeypatch.setattr(table.dice, "shuffle", lambda roll_id, items: tuple(reversed(items)))
    assert leaderless(table, 1, 2, 3).red.roster.leader == "red-3"


def test_no_new_leader_can_be_hired():
    table = leaderless(ledger("captain champion", gold=200), 1).red.does(sell(0))
    assert "cannot take on that type" in table.red.refusal(trade("captain"))


def test_a_necromancer_leads_the_undead_who_may_buy_a_vampire_only_after_the_next_game():
    table = leaderless(ledger(UNDEAD, "undead", gold=200), 1).red.does(sell(0))
    assert table.red.roster.leader == "red-2"
    assert "cannot take on that type" in table.red.refusal(trade("vampire"))
    table.red.does(trade()).red.by_default("fall_back")
    table.ask("red").red.does(attack("r2 b2")).fight(LOST, dice=[1]).red.does(sell(0))
    assert table.red.does(trade("vampire")).red.roster.leader == "red-4"


def test_a_watch_is_not_that_game():
    table = at_market(ledger("necromancer zombie*3", "undead", gold=200, mourning=True))
    assert "cannot take on that type" in table.red.refusal(trade("vampire"))


@pytest.mark.parametrize(
    ("listed", "kind"), [("vampire dreg ghoul*2", "undead"), ("captain warrior*3 ogre", "reikland")]
)
def test_with_nobody_to_lead_it_the_warband_starts_afresh_and_keeps_its_areas(listed, kind):
    table = leaderless(ledger(listed, kind, gold=70, shards=3))
    table.red.does(enlist("skaven")).red.does(muster("assassin verminkin*2"))
    assert (table.red.kind, table.red.roster.gold, table.red.roster.shards) == ("skaven", 400, 0)
    assert table.holders("r0 r1 r2") == ["red"] * 3


def test_the_leader_may_be_dismissed_like_any_warrior_and_his_successor_takes_over():
    table = at_market(ledger()).red.does(trade(dismissed={"red-1": 1}))
    assert (table.warrior("red-1"), table.red.roster.leader) == (None, "red-2")
