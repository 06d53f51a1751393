import pytest

from condotta.games.mordheim.rules.warbands.roster import Item
from tests.games.mordheim.answers import PAY_RANSOM, REFUSE_RANSOM, decide_fate, sell, trade
from tests.games.mordheim.scenes import beaten, ledger

pytestmark = pytest.mark.clause("mordheim/post-battle")

SWORD = (Item("sword", 10),)
CAPTORS = {
    "reikland": "captain warrior*2",
    "undead": "vampire zombie*2",
    "possessed": "magister brother*2",
}


def captured(kind="reikland", listed=None):
    """Blue holds Red's champion, and is in a sequence of its own. Red's captain then explores."""
    table = ledger(gold=30).amend("red-2", gear=SWORD).ledger("blue", listed or CAPTORS[kind], kind)
    return beaten(table, "red-2", dice=[6, 1, *(1, 2)])


def test_the_owners_sequence_waits_for_the_captor():
    assert captured().awaited == [("blue", "deal_with_captive"), ("blue", "sell_wyrdstone")]


def test_one_who_is_exchanged_keeps_his_gear_and_his_experience():
    hero = captured().blue.does(decide_fate("released"), dice=[1]).warrior("red-2")
    assert (hero.gear, hero.experience) == (SWORD, 9)


def test_a_ransom_passes_from_one_treasury_to_the_other():
    table = captured().blue.does(decide_fate("ransomed", 30)).red.does(PAY_RANSOM, dice=[1])
    assert (table.red.roster.gold, table.blue.roster.gold) == (0, 30)
    assert table.warrior("red-2").gear == SWORD


def test_a_ransom_that_is_refused_or_too_dear_hands_the_choice_back():
    table = captured().blue.does(decide_fate("ransomed", 30)).red.does(REFUSE_RANSOM)
    assert table.blue.does(decide_fate("ransomed", 31)).blue.asked[0] == "deal_with_captive"


def test_he_is_sold_for_five_crowns_a_pip_and_the_captor_keeps_the_gear():
    table = captured().blue.does(decide_fate("sold"), dice=[4, 1])
    assert (table.blue.roster.gold, table.blue.roster.stash) == (20, SWORD)
    assert table.warrior("red-2") is None


def test_the_undead_make_a_zombie():
    table = captured("undead").blue.does(decide_fate("zombie"), dice=[1])
    assert (table.blue.roster.count_of("zombie"), table.blue.roster.stash) == (3, SWORD)


def test_the_possessed_sacrifice_him_for_a_point_of_their_leaders_experience():
    table = captured("possessed").blue.does(decide_fate("sacrificed"), dice=[1])
    assert (table.warrior("blue-1").experience, table.warrior("red-2")) == (20 + 2 + 1, None)


@pytest.mark.parametrize(
    ("kind", "answer", "reason"),
    [
        ("reikland", decide_fate("zombie"), "cannot do that"),
        ("undead", decide_fate("sacrificed"), "cannot do that"),
        ("reikland", decide_fate("ransomed"), "Name a sum"),
        ("reikland", decide_fate("sold", 5), "and only then"),
        ("reikland", decide_fate("released", -5), "takes a number from 0"),
    ],
)
def test_a_fate_that_cannot_be_is_refused(kind, answer, reason):
    assert reason in captured(kind).blue.refusal(answer)


def test_a_full_warband_has_no_room_for_a_zombie():
    table = ledger().ledger("blue", "vampire zombie*5 zombie*5 zombie*4", "undead")
    assert "cannot do that" in beaten(table, "red-2", dice=[6, 1, 1, 2]).blue.refusal(
        decide_fate("zombie")
    )


def test_a_captor_with_a_light_roster_writes_his_own_gains_down():
    table = beaten(out="red-2", dice=[6, 1]).blue.does(decide_fate("sold"), dice=[6, 1])
    assert (table.warrior("red-2"), table.blue.roster.gold) == (None, 0)


def test_a_captor_who_is_starting_afresh_still_decides_and_starts_with_the_usual_purse():
    table = captured().blue.does(sell(0), dice=[3, 3]).blue.does(trade(disband=True))
    table.blue.does(decide_fate("sold"), dice=[6, 1]).blue.by_default("choose_kind")
    assert table.blue.by_default("raise_warband").blue.roster.stash == ()
    assert table.warrior("red-2") is None
