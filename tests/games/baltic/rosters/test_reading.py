"""Baltic army lists."""

import pytest

from tests.formats.rosters.files import read, refusal, warnings


def test_light_units_are_halves_for_the_threshold_but_whole_for_the_centre():
    figures = read("2 Gen\n3 LB\n8 MI\n4 HC knights", "baltic").figures
    assert figures == {"count": 17, "threshold": 6, "centre": [6, 9]}


@pytest.mark.parametrize(
    "line",
    [
        "3 HC knights",
        "3x hc CHEVALIERS",
        "3 × HC impact, armure",
        "3HC cavalieri",
        "3.0 HC armour+impact",
        "HC (knights) x3",
        "- 3\u00a0HC\tknights ",
    ],
)
def test_a_line_may_be_written_in_many_ways(line):
    assert read(line, "baltic").fields == {"army": ["3 HC knights"]}


def test_abilities_may_have_a_column_each():
    table = "Unit;Colour;Armour;Veteran\nHC;red;x;\nArb;blue;no;oui"
    assert read(table, "baltic").fields == {"army": ["HC armour", "Arb blue veteran"]}


def test_more_units_than_a_line_holds_take_several():
    assert read("100 MI", "baltic").fields == {"army": ["99 MI", "MI"]}


def test_a_title_and_wrong_totals_are_reported():
    assert warnings(read("The Order's host\n6 MI\nTotal: 7\nThreshold 3", "baltic")) == [
        "Line 1: “The Order's host” is not a unit, and was left out.",
        "Units: the roster states 7, but its lines give 6.",
        "Threshold: the roster states 3, but its lines give 2.",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("HX", "“HX” is not a troop type"),
        ("Heavy knights", "“Heavy” is not a troop type"),
        ("2 MI brave", "“brave” is not an ability"),
        ("MI veteran militia", "both veteran and militia. See the rule “Veterans”."),
        ("MI veterana milizia", "both veteran and militia. See the rule “Veterans”."),
        ("HC spear", "can be spearmen. See the rule “Spearmen”."),
        ("1.5 MI", "not a whole number"),
    ],
)
def test_a_bad_line_is_refused_even_where_a_title_could_stand(line, cause):
    message = refusal(f"{line}\nGen", "baltic")
    assert message.startswith("Line 1: ")
    assert cause in message
