"""Each troop type's figures, as they show in play."""

import pytest

from condotta.games.baltic.rules.combat.odds import odds
from tests.games.baltic.field import Field, duel

#    colour, blocks, move, range, melee, riposte, swords hit, hexes a flag
TYPES = {
    "L": ("green", 4, 2, 2, 2, 2, False, 2),
    "LB": ("green", 4, 2, 3, 2, 2, False, 2),
    "LS": ("green", 4, 2, 3, 2, 2, False, 2),
    "Ax": ("green", 4, 2, 2, 3, 3, True, 1),
    "MI": ("blue", 4, 1, 0, 4, 4, True, 1),
    "W": ("blue", 4, 1, 0, 4, 4, True, 2),
    "HI": ("red", 4, 1, 0, 5, 5, True, 1),
    "WM": ("red", 2, 1, 6, 2, 2, False, 1),
    "LC": ("green", 3, 4, 2, 2, 2, False, 4),
    "LBC": ("green", 3, 4, 3, 2, 2, False, 4),
    "MC": ("blue", 3, 3, 0, 3, 3, True, 3),
    "HC": ("red", 3, 2, 0, 4, 4, True, 2),
    "Cam": ("blue", 3, 3, 0, 3, 2, True, 3),
    "BCh": ("green", 3, 3, 0, 3, 3, True, 3),
    "HCh": ("red", 2, 2, 0, 4, 3, True, 2),
    "EL": ("red", 2, 2, 0, 4, 4, True, 1),
    "Ar blue": ("blue", 4, 1, 3, 4, 4, False, 1),
    "Ar green": ("green", 4, 2, 3, 3, 3, False, 1),
    "Arb blue": ("blue", 4, 1, 3, 4, 4, False, 1),
    "Arb green": ("green", 4, 2, 3, 3, 3, False, 1),
}
"""Dice are at full strength, against medium infantry."""

each_type = pytest.mark.parametrize("troops", TYPES)


@each_type
def test_its_own_colour_takes_one_of_its_blocks(troops):
    colour, blocks, *_ = TYPES[troops]
    assert duel("L", troops).attack("A", "b", f"{colour} helmet").blocks("b") == blocks - 1


@each_type
def test_how_far_it_moves(troops):
    field = Field("A     1     2     3     4     5\n\n\n\nmi", A=troops).order("A")
    assert field.reach("A") == set("12345"[: TYPES[troops][2]])


@each_type
@pytest.mark.clause("baltic/archers")
def test_how_far_it_shoots(troops):
    def in_range(distance):
        return Field(f"{'A':{6 * distance}}mi", "C5", A=troops).order("A").targets("A")

    assert list(filter(in_range, range(2, 8))) == list(range(2, TYPES[troops][3] + 1))


@each_type
@pytest.mark.clause("baltic/troop-types")
def test_its_dice_in_attack_and_in_riposte(troops):
    *_, melee, riposte, _, _ = TYPES[troops]
    attack = duel(troops, "MI").attack("A", "b", "helmet " * melee)
    reply = duel("MI", troops).wishes(riposte="always").attack("A", "b", "helmet " * (4 + riposte))
    assert [len(field.events("struck")[-1].faces) for field in (attack, reply)] == [melee, riposte]


@each_type
@pytest.mark.clause("baltic/archers")
def test_whether_its_swords_hit(troops):
    *_, melee, _, swords, _ = TYPES[troops]
    others = melee if troops == "EL" else melee - 1
    assert (
        duel(troops, "MI").attack("A", "b", "swords " + "red " * others).blocks("b") == 4 - swords
    )


@each_type
def test_how_far_a_flag_drives_it(troops):
    field = (
        duel("L", troops)
        .set("b", blocks=2)
        .attack("A", "b", "flag helmet " + "flag " * 2 * (troops == "EL"))
    )
    assert field.piece("b").at[0] == "EDCBA"[TYPES[troops][-1]]


ATTACKERS = ("MI", "LC", "MC", "Cam", "BCh", "HC", "HCh", "EL")


@pytest.mark.parametrize(
    ("evaders", "evaded"),
    [
        (("L", "LB", "LS", "WM", "LC", "LBC", "BCh"), ATTACKERS),
        (("MC", "Cam"), ("MI", "HC", "HCh", "EL")),
        (("HC", "HCh"), ("MI", "EL")),
        (("Ax", "MI", "W", "HI", "EL", "Ar green", "Arb blue"), ()),
    ],
)
def test_who_may_evade_whom(evaders, evaded):
    for troops in evaders:
        assert tuple(each for each in ATTACKERS if odds(each, troops).may_evade) == evaded


@pytest.mark.parametrize(
    ("troops", "fights"), [("Ax", False), ("Ar green", False), ("Arb green", False), ("L", True)]
)
def test_auxilia_and_green_archers_cannot_fight_after_two_hexes(troops, fights):
    field = Field("A     .     1     .     mi", A=troops).order("A").move("A", "1")
    assert bool(field.targets("A")) == fights


def test_a_war_machine_cannot_fight_after_moving():
    assert Field("WM    1     .     mi").order("WM").move("WM", "1").targets("WM") == set()


def test_a_war_machine_that_evades_leaves_the_field_and_is_no_loss():
    field = duel("L", "WM").wishes(melee="evade").attack("A", "b", "flag flag")
    assert (field.piece("b").status, field.view().sides["red"].halves_lost) == ("withdrawn", 0)


def test_warriors_go_two_hexes_only_to_charge_and_must_then_attack():
    field = Field("2     .     W     .     1     mi").order("W")
    assert field.reach("W") == {"1"}
    assert "only to charge" in field.refusal(field.step("W", "2"))[1]
    assert "must attack" in field.move("W", "1").refusal("done")[1]


def test_the_duty_to_charge_lapses_with_the_last_target():
    field = (
        Field("W     .     1     mi    HI", "C5")
        .set("mi", blocks=1)
        .order("W", "HI")
        .move("W", "1")
    )
    field.attack("HI", "mi", "blue " * 5).answer(None)
    assert field.asked == ("blue", "face_units")


def test_full_strength_lasts_through_the_melee_in_which_it_is_lost():
    field = duel("L", "W").wishes(riposte="always")
    field.attack("A", "b", "blue flag  green red red red")
    assert (field.where("b"), field.blocks("b"), field.blocks("A")) == ("b", 3, 3)


@pytest.mark.parametrize(("troops", "dice"), [("W", 3), ("BCh", 2)])
def test_below_full_strength_they_lose_the_extra_die(troops, dice):
    assert (
        duel(troops, "HI").set("A", blocks=2).attack("A", "b", "red " * dice).blocks("b")
        == 4 - dice
    )


@pytest.mark.parametrize(("troops", "left"), [("BCh", 2), ("HCh", 1)])
def test_chariots_cancel_a_sword(troops, left):
    assert duel("Ax", troops).attack("A", "b", "swords swords helmet").blocks("b") == left


@pytest.mark.parametrize(("attacker", "left"), [("MC", 2), ("Ax", 1)])
def test_camels_cancel_a_blue_hit_from_horses(attacker, left):
    assert duel(attacker, "Cam").attack("A", "b", "blue blue red").blocks("b") == left


def test_horses_go_a_hex_further_from_camels():
    assert duel("Cam", "HC").attack("A", "b", "flag blue blue").piece("b").at[0] == "B"


@pytest.mark.parametrize(
    ("dice", "targets"),
    [(1, "Gen"), (2, "L LB LS LC LBC BCh WM"), (3, "Ax MC W Cam HCh EL"), (4, "MI HC"), (5, "HI")],
)
def test_elephants_roll_their_opponents_plain_dice(dice, targets):
    assert {odds("EL", target).dice for target in targets.split()} == {dice}


def test_elephants_roll_again_for_each_sword_that_scores():
    assert duel("EL", "L").attack("A", "b", "swords red  swords  green").blocks("b") == 1
    assert duel("EL", "L armour").attack("A", "b", "swords red").blocks("b") == 4


def test_elephants_shrug_off_swords_and_a_red_hit_and_a_flag_from_horses():
    field = duel("HC", "EL").attack("A", "b", "swords swords red flag")
    assert (field.blocks("b"), field.where("b")) == (2, "b")


def test_elephants_get_no_help_from_generals():
    assert Field("EL+   l").attack("EL", "l", "helmet helmet").blocks("l") == 4


def test_elephants_rampage_and_then_trample_whoever_blocks_their_way():
    field = Field("""
        mi    hi
           el
              L
    """)
    # Two dice at each neighbour, clockwise from the north-east.
    field.attack("L", "el", "flag flag  red blue  green swords  flag helmet")
    assert [field.blocks(name) for name in ("hi", "L", "mi", "el")] == [1, 3, 2, 2]


def test_elephants_may_retreat_over_the_attacker_that_they_have_trampled():
    field = Field("L     #\n   el").set("L", blocks=1).attack("L", "el", "flag blue  green red")
    assert (field.where("el"), len(field.piece("el").leeway)) == ("L", 6)


def test_the_edge_of_the_board_costs_elephants_blocks_as_usual():
    assert Field("el    L", "A6").attack("L", "el", "flag blue  red red").blocks("el") == 1


@pytest.mark.parametrize(
    ("red", "dice"),
    [([], "red red  flag blue  green blue"), (["first_strike"], "flag blue  green blue")],
    ids=["riposte", "first strike"],
)
def test_elephants_win_no_ground_by_a_rampage_that_the_defender_sets_off(red, dice):
    field = Field("l     EL", "I6").set("l", blocks=1).wishes(riposte="always", first_strike=True)
    field.deal(["centre_4"], red).order("EL").attack("EL", "l", dice)
    assert (field.piece("l").status, field.blocks("EL")) == ("lost", 1)
    assert field.asked == ("blue", "face_units")


def test_a_lone_general_beside_a_rampage_must_flee():
    field = Field("Gen   el    L", "E6").attack("L", "el", "flag blue  red red  red red")
    assert field.piece("Gen").at[0] == "H"
