"""Melee, from the defender's response to the bonus attack."""

import pytest

from tests.games.baltic.field import Field, duel


def test_a_unit_attacks_once_and_only_after_all_moves():
    field = Field("L     mi    L2").order("L", "L2").attack("L", "mi", "red red")
    assert (field.asked[1], field.targets("L")) == ("choose_attack", set())
    assert field.targets("L2") == {"mi"}


def test_helmets_hit_for_a_unit_with_or_next_to_its_general():
    for row, left in (("L+    mi", 2), ("Gen   L     mi", 2), ("Gen   .     L     mi", 4)):
        assert Field(row).attack("L", "mi", "helmet helmet").blocks("mi") == left


def test_the_log_shows_the_sums():
    field = duel("HI", "MI armour", there="forest").attack("A", "b", "swords blue")
    assert (
        "Heavy infantry (Blue) rolls 2 dice (troop type +5 and terrain −3): swords and blue. "
        "1 hit on Medium infantry (Red) (its colour +1, swords +1 and armour −1)."
    ) in field.log()


def test_the_attacker_is_told_the_odds_first():
    field = duel("HI", "MI").order("A").halt()
    advice = field.advice(field.roll("A", "b"))
    # 1 − (2/3)^5, then 11/243, then 1 − (5/6)^5.
    assert "5 dice: 87% to hit, 5% to destroy, 60% to drive back." in advice
    assert "it may strike back" in advice


def test_a_defender_that_holds_is_asked_whether_to_strike_back():
    field = duel("L", "MI").wishes(riposte="ask").attack("A", "b", "red red")
    assert field.asked == ("red", "riposte")
    assert field.answer(True, "green green swords red").blocks("A") == 1


def test_a_defender_that_has_retreated_does_not_strike_back_even_if_still_adjacent():
    field = (
        Field("#     1\n   mi    L", "C6").wishes(riposte="always").attack("L", "mi", "flag red")
    )
    assert (field.where("mi"), field.events("struck_back")) == ("1", [])


def test_a_wholly_blocked_defender_pays_in_blocks_and_still_strikes_back():
    field = Field("mi    L", "A6").wishes(riposte="always")
    field.attack("L", "mi", "flag flag  green red red red")
    assert (field.blocks("mi"), field.blocks("L")) == (2, 3)


def test_an_evader_is_hit_only_by_its_colour_and_goes_two_hexes_with_no_advance():
    field = Field("l\n   HI+", "E7").wishes(melee="evade")
    field.attack("HI", "l", "green swords helmet flag red")
    assert (field.blocks("l"), field.piece("l").at[0], field.asked[1]) == (3, "C", "face_units")


def test_an_evader_that_can_go_only_one_hex_loses_nothing_for_it():
    field = Field("l     L", "B6").wishes(melee="evade").attack("L", "l", "red red")
    assert (field.blocks("l"), field.piece("l").at[0]) == (4, "A")


def test_a_unit_with_no_way_home_cannot_evade():
    field = Field("l     L", "A6").wishes(melee="ask").attack("L", "l")
    assert field.refusal("evade") == ("evade", "It has no open hex towards home.")


def test_nobody_advances_after_killing_an_evader():
    field = duel("L", "L").set("b", blocks=1).wishes(melee="evade").attack("A", "b", "green red")
    assert (field.piece("b").status, field.asked[1]) == ("lost", "face_units")


def test_a_general_and_support_each_ignore_a_flag_but_need_not():
    field = Field("hi    mi+   hi2\n         HI").wishes(flags="ask")
    field.attack("HI", "mi", "flag flag flag green green")
    assert (field.asked, field.options) == (("red", "ignore_flags"), [2, 1, 0])
    field.answer(1)
    assert (field.piece("mi").at[0], field.piece("mi+").at) == ("A", field.piece("mi").at)


def test_a_complete_retreat_must_be_taken_and_its_owner_picks_which():
    field = Field("""
        #     #     1     2
           3     4     5
              .     l
                       L
    """).wishes(path="ask")
    assert field.attack("L", "l", "flag red").places == {"1", "2"}
    assert field.refusal(field.hexes["4"])[0] == "retreat"


def test_failing_that_it_takes_the_longest_and_pays_for_the_rest():
    field = Field("""
        #     #     #
           1     hi
              l     L
    """).attack("L", "l", "flag red")
    assert (field.where("l"), field.blocks("l")) == ("1", 3)


def test_a_retreating_unit_that_reaches_a_lone_general_owes_no_more():
    field = Field("gen   #\n   lc    L", "B6").attack("L", "lc", "flag flag")
    assert (field.where("lc"), field.blocks("lc")) == ("gen", 3)


def test_a_lone_general_shuts_the_way_of_a_unit_that_already_has_one():
    field = Field("gen   #\n   mi+\n      L").attack("L", "mi", "flag flag  red red")
    assert (field.where("mi"), field.blocks("mi")) == ("mi", 3)


def test_a_retreat_is_not_halted_by_a_marsh_but_rolls_for_it():
    field = Field("""
        1     #
           ~     #
              l     L
    """).attack("L", "l", "flag red  green")
    assert (field.where("l"), field.blocks("l")) == ("1", 3)


def won(row, dice, **legend):
    return Field(row, **legend).set("l", blocks=1).attack("A", "l", "green " * dice)


@pytest.mark.parametrize(
    ("troops", "dice", "places", "then"),
    [
        ("MI", 4, {"l"}, "face_units"),
        ("W", 4, {"l"}, "bonus_melee"),
        ("HCh", 4, {"l"}, "bonus_melee"),
        ("MC", 3, {"l", "A", "1"}, "bonus_melee"),
    ],
)
def test_who_advances_how_far_and_fights_again(troops, dice, places, then):
    field = won("A     l     mi\n         1", dice, A=troops)
    assert field.places == places
    assert field.answer(field.hexes["l"]).asked == ("blue", then)


def test_a_war_machine_never_advances():
    assert won("A     l     mi", 2, A="WM").asked[1] == "face_units"


def test_foot_with_a_general_fight_a_bonus_melee_and_advance_once_more():
    field = won("A+    l     l2    l3", 4, A="MI")
    field.answer(field.hexes["l"]).answer(field.hexes["l2"], "green " * 4)
    assert field.answer(field.hexes["l2"]).asked[1] == "face_units"
    assert field.where("A+") == "l2"


def test_cavalry_has_its_extra_hex_only_after_the_first_melee():
    field = won("A     l     1     l2    2", 4, A="HC")
    field.answer(field.hexes["1"]).answer(field.hexes["l2"], "green " * 4)
    assert field.places == {"l2"}


def test_there_is_no_bonus_melee_without_the_advance():
    assert won("mi    A     l", 3, A="MC").answer(None).asked[1] == "face_units"


@pytest.mark.parametrize("ground", "*:")
def test_cavalry_that_advances_into_close_country_stops_there(ground):
    field = won(f"A     l{ground}    mi", 2, A="MC")
    assert field.places == {"l"}
    assert field.answer(field.hexes["l"]).asked[1] == "face_units"


def test_an_advance_into_a_marsh_is_rolled_for():
    field = won("A     l~    mi", 2, A="MI")
    assert field.answer(field.hexes["l"], "blue").blocks("A") == 3


def struck_first(dice):
    field = duel("HI", "HCh").wishes(melee="ask", riposte="always")
    field.deal(["centre_4"], ["first_strike"], ["centre_2"] * 2).order("A").attack("A", "b")
    return field.answer("first_strike", dice)


def test_a_first_strike_has_riposte_dice_and_replaces_the_riposte():
    field = struck_first("red green green  red green green green green")
    assert (field.blocks("A"), field.blocks("b"), field.asked[1]) == (3, 1, "face_units")


def test_an_attacker_driven_off_by_a_first_strike_does_not_roll():
    assert len(struck_first("flag green green").events("struck")) == 1


def test_the_first_strike_is_replaced_before_the_active_side_draws():
    field = struck_first("flag green green")
    first, second, *_ = field.game.position.state.deck
    field.answer("done")
    assert [field.view(seat).secrets.hand[-1] for seat in ("red", "blue")] == [first, second]
    assert first != second
