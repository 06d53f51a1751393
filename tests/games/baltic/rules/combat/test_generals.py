"""Generals at risk, and in flight."""

import pytest

from tests.games.baltic.field import Field


@pytest.mark.parametrize(("test", "status"), [("helmet helmet", "lost"), ("helmet red", "in_play")])
def test_it_takes_two_helmets_while_his_unit_stands(test, status):
    assert Field("L     mi+").attack("L", "mi", f"blue red  {test}").piece("mi+").status == status


def test_a_dead_general_ignores_no_flag():
    assert Field("L     mi+").attack("L", "mi", "blue flag  helmet helmet").where("mi") != "mi"


def test_flags_alone_put_him_at_no_risk():
    assert Field("L     mi+").attack("L", "mi", "flag flag").events("general_risked") == []


def test_it_takes_one_helmet_when_his_unit_is_destroyed():
    field = Field("L     mi+").set("mi", blocks=1).attack("L", "mi", "blue red  helmet")
    assert field.view().sides["red"].halves_lost == 4


def test_a_survivor_flees_before_the_attacker_advances():
    field = Field("L     mi+").set("mi", blocks=1).wishes(path="ask")
    assert field.attack("L", "mi", "blue flag  red").asked == ("red", "flee")
    assert field.answer("B7").asked == ("blue", "advance")


def test_he_is_rolled_for_once_when_hits_and_a_blocked_retreat_destroy_his_unit():
    field = (
        Field("Ax    mi+", "A6").set("mi", blocks=2).attack("Ax", "mi", "blue flag flag  red red")
    )
    assert (field.piece("mi").status, field.piece("mi+").status) == ("lost", "withdrawn")
    assert field.view().sides["red"].halves_lost == 2


def test_a_blocked_retreat_alone_puts_him_at_risk():
    field = Field("L     mi+", "A6").attack("L", "mi", "flag flag  helmet helmet")
    assert field.piece("mi+").status == "lost"


@pytest.mark.parametrize("row", ["LB    gen", "LB    .     gen"], ids=["melee", "shot"])
def test_alone_he_falls_to_any_helmet_or_else_flees_and_nobody_advances(row):
    assert Field(row).attack("LB", "gen", "red helmet").piece("gen").status == "lost"
    field = Field(row).attack("LB", "gen", "swords flag")
    assert (field.piece("gen").at[0], field.asked[1]) == ("A", "face_units")


def test_he_flees_up_to_three_hexes_across_friends():
    field = Field(
        """
        1     #
           2     #
              mi    #
                 hi+   #
                    gen   L
        """,
        "A5",
    )
    assert field.wishes(path="ask").attack("L", "gen", "red red").places == {"2", "mi"}


@pytest.mark.parametrize(
    ("escape", "status"), [("red red red", "in_play"), ("red helmet red", "lost")]
)
def test_each_enemy_that_he_crosses_rolls_its_melee_dice(escape, status):
    field = Field("Ax*   #\n   gen   L").order("L").attack("L", "gen", f"red red  {escape}")
    assert field.piece("gen").status == status


def test_he_is_told_the_risk_of_an_escape():
    field = Field("Ax    #\n   gen   L").wishes(path="ask").attack("L", "gen", "red red")
    assert "42%" in field.advice(field.options[0])  # 1 − (5/6)^3


def test_with_nowhere_to_go_he_is_lost():
    assert Field("#     #\n   gen   L").attack("L", "gen", "red red").piece("gen").status == "lost"
