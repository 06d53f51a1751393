"""The house rules on missiles and abilities."""

import pytest

from condotta.games.baltic.rules.explained_sums import total
from tests.games.baltic.field import Field, duel

clause = pytest.mark.clause


def owed(field):
    """The hexes of retreat that the last flags called for."""
    return total(field.events("flagged")[-1].hexes)


@pytest.mark.parametrize(("troops", "dice"), [("LC", 2), ("LBC crossbow", 2), ("L", 1)])
@clause("baltic/light-cavalry-fire")
def test_light_cavalry_keeps_both_dice_after_moving(troops, dice):
    field = Field("A     .     1     .     mi", A=troops).order("A").move("A", "1")
    assert field.attack("A", "mi", "blue " * dice).blocks("mi") == 4 - dice


@clause("baltic/light-cavalry-fire")
def test_it_has_two_dice_after_three_hexes_but_one_into_a_forest():
    for target, dice in (("mi", 2), ("mi*", 1)):
        field = Field(f"LC    .     .     1     .     {target}").order("LC").move("LC", "1")
        assert field.attack("LC", "mi", "blue " * dice).blocks("mi") == 4 - dice


def test_shots_hit_only_on_colour_and_bring_no_reply_or_advance():
    field = Field("Ax+   .     l").wishes(melee="ask", riposte="ask")
    assert field.attack("Ax", "l", "swords helmet").blocks("l") == 4
    assert field.asked == ("blue", "face_units")


def test_a_unit_next_to_an_enemy_unit_cannot_shoot_until_it_is_freed():
    field = Field("HI    l     LB    .     mi").order("HI", "LB").halt()
    assert field.refusal(field.roll("LB", "mi")) == (
        "fire",
        "A unit next to an enemy unit cannot shoot.",
    )
    assert field.attack("HI", "l", "green " * 5).answer(None).targets("LB") == {"mi"}


def test_a_lone_general_does_not_stop_a_shot():
    assert Field("gen   LB    .     mi").order("LB").targets("LB") == {"gen", "mi"}


def evading(troops, dice):
    field = duel("MI", troops).wishes(melee="evade", riposte="always")
    return field.attack("A", "b", "red " * 4 + dice)


@pytest.mark.parametrize("troops", ["LC", "LBC"])
@clause("baltic/parting-shot")
def test_light_horse_shoot_two_dice_after_evading_and_flags_apply(troops):
    field = evading(troops, "blue flag")
    assert (field.blocks("A"), field.piece("A").at[0]) == (3, "G")
    assert field.piece("b").facing == "s"


@clause("baltic/parting-shot")
def test_a_parting_shot_may_be_held_back():
    field = duel("MI", "LC").wishes(melee="evade", riposte="ask").attack("A", "b", "red " * 4)
    assert (len(field.answer(False).events("held_back")), field.blocks("A")) == (1, 4)


@pytest.mark.parametrize("troops", ["LC crossbow", "LBC crossbow", "LB", "BCh"])
@clause("baltic/parting-shot")
def test_nobody_else_has_a_parting_shot(troops):
    assert evading(troops, "").events("shot_in_parting") == []


def evade_to_1(drawing, corner, dice=""):
    field = Field(drawing, corner).wishes(melee="evade", riposte="ask", path="ask")
    if field.attack("L", "lc", "red red").asked[1] == "fall_back":
        field.answer(field.hexes["1"])
    assert field.where("lc") == "1"
    return field.answer(True, dice) if dice else field


@clause("baltic/parting-shot")
def test_a_parting_shot_needs_sight():
    field = evade_to_1("1     #\n   *     #\n      lc\n         L", "C6")
    assert field.asked[1] != "parting_shot"


@pytest.mark.parametrize(
    ("drawing", "corner"),
    [
        *((f"1{ground}\n   .\n      lc\n         L", "C6") for ground in "*:=^@"),
        ("MI    1\n         .\n            lc\n               L", "C5"),
        ("#     1\n   lc    L", "A6"),
    ],
    ids=["forest", "broken", "ford", "hill", "camp", "by a third unit", "by its attacker"],
)
@clause("baltic/parting-shot")
def test_a_parting_shot_has_two_dice_wherever_the_evade_ends(drawing, corner):
    assert evade_to_1(drawing, corner, "green green").blocks("L") == 2


@clause("baltic/parting-shot")
def test_a_parting_shot_into_a_forest_has_one_die():
    assert evade_to_1("1\n   .\n      lc\n         L*", "C6", "green").blocks("L") == 3


def shot(troops, target, dice):
    return Field("A     .     .     b", A=troops, b=target).attack("A", "b", dice)


@pytest.mark.parametrize("troops", ["Ar blue", "Arb green"])
@clause("baltic/archer-reroll")
def test_archers_roll_any_dice_again_once_and_keep_the_result(troops):
    field = shot(troops, "MI", "blue red")
    assert sorted(field.options) == [[], ["blue"], ["blue", "red"], ["red"]]
    assert field.question().default == ["red"]
    field.answer(["blue", "red"], "green green")
    assert (field.blocks("b"), field.asked[1]) == (4, "face_units")


@clause("baltic/archer-reroll")
def test_the_die_that_is_kept_still_counts():
    assert shot("Ar green", "MI", "blue red").answer(["red"], "blue").blocks("b") == 2


@pytest.mark.parametrize(("troops", "left"), [("Ar blue", 4), ("Arb blue", 2)])
@clause("baltic/crossbows")
def test_only_crossbows_hit_with_swords_and_armour_does_not_help(troops, left):
    assert shot(troops, "HI armour", "swords swords").answer([]).blocks("b") == left


@clause("baltic/impact")
@pytest.mark.parametrize(("facing", "hexes"), [("s", 2), ("n", 4)], ids=["front", "rear"])
def test_flags_are_cancelled_first_and_doubled_afterwards(facing, hexes):
    field = duel("HC impact", "MI veteran spear").set("b", facing=facing)
    assert field.attack("A", "b", "flag flag flag green").piece("b").at[0] == "EDCBA"[hexes]


@pytest.mark.parametrize(
    ("there", "hexes"),
    [
        *((kind, 2) for kind in ("forest", "broken", "marsh", "ford", "hill")),
        ("camp", 2),
        ("clear", 4),
    ],
)
@clause("baltic/impact")
def test_impact_fails_against_terrain_that_limits_dice_even_if_it_takes_none(there, hexes):
    """The camp cancels one of the two flags, and the other is doubled."""
    assert owed(duel("L impact", "MI", there=there).attack("A", "b", "flag flag")) == hexes


@clause("baltic/impact")
def test_impact_works_from_a_forest_in_a_riposte_and_in_a_shot():
    assert owed(duel("MI impact", "MI", here="forest").attack("A", "b", "flag red")) == 2
    field = duel("Ax", "L impact").wishes(riposte="always")
    assert owed(field.attack("A", "b", "red red red  flag red")) == 2
    assert owed(shot("LB impact", "MI", "flag red")) == 2


@clause("baltic/impact")
def test_a_flag_taken_by_choice_is_not_doubled():
    field = duel("L impact", "MI veteran").wishes(flags="accept")
    assert owed(field.attack("A", "b", "flag flag")) == 1 + 2


@clause("baltic/veteran")
def test_veterans_add_to_every_other_reason_to_stand():
    field = Field("hi    b+    hi2\n         HI", b="MI veteran")
    assert field.attack("HI", "b", "flag flag flag green green").where("b") == "b"


@clause("baltic/militia")
def test_militia_double_only_the_flags_that_they_cannot_ignore():
    assert owed(Field("L     b+", b="MI militia").attack("L", "b", "flag flag")) == 2


@pytest.mark.parametrize(("option", "hexes"), [("four", 4), ("three", 3), ("two", 2)])
@clause("baltic/militia")
def test_impact_against_militia(option, hexes):
    field = duel("L impact", "MI militia", rules={"impact_on_militia": option})
    assert owed(field.attack("A", "b", "flag red")) == hexes


@pytest.mark.parametrize(
    ("target", "facing", "there", "dice", "lost"),
    [
        ("MI armour", "s", "clear", "swords swords red", 1),
        ("MI armour", "s", "clear", "blue blue red", 2),
        ("MI armour", "ne", "clear", "swords swords red", 1),
        ("MI armour", "n", "clear", "swords swords red", 2),
        ("MC armour", "n", "clear", "swords swords red", 2),
        ("MI armour", "s", "camp", "swords swords swords", 1),
    ],
)
@clause("baltic/armour")
def test_armour_cancels_one_sword_except_from_the_rear(target, facing, there, dice, lost):
    field = duel("Ax", target, there=there).set("b", facing=facing, blocks=3)
    assert field.attack("A", "b", dice).blocks("b") == 3 - lost


@clause("baltic/armour")
def test_armour_holds_against_a_riposte_whichever_way_the_attacker_faces():
    field = duel("L armour", "Ax").set("A", facing="s").wishes(riposte="always")
    assert field.attack("A", "b", "red red  swords swords red").blocks("A") == 3


@clause("baltic/spearmen")
def test_spearmen_ignore_a_flag_from_mounted_units_only_even_a_shot_from_behind():
    assert owed(duel("LC", "HI spear").attack("A", "b", "flag blue")) == 0
    assert owed(duel("L", "HI spear").attack("A", "b", "flag blue")) == 1
    field = Field("LC    .     b", b="HI spear").set("b", facing="ne")
    assert owed(field.attack("LC", "b", "flag blue")) == 0


@clause("baltic/spearmen")
def test_auxilia_with_spears_cannot_shoot():
    field = Field("A     .     mi    L", A="Ax spear").order("A", "L").halt()
    assert field.refusal(field.roll("A", "mi")) == ("spearmen", "Spearmen cannot shoot.")


@pytest.mark.parametrize(
    ("target", "evades"),
    [("HC", True), ("HC armour", True), ("EL", True), ("HC knights", False), ("LC knights", False)],
)
@clause("baltic/knights")
def test_any_mounted_unit_but_knights_may_evade_knights(target, evades):
    field = duel("HC armour impact", target).wishes(melee="ask").attack("A", "b")
    assert ("evade" in field.options) == evades


@clause("baltic/knights")
def test_knights_never_evade_and_armour_alone_makes_none():
    assert (
        duel("MI", "HC knights").wishes(melee="ask").attack("A", "b").refusal("evade")[0]
        == "knights"
    )
    assert duel("HC armour", "HC").wishes(melee="ask").attack("A", "b").options == ["stand"]
