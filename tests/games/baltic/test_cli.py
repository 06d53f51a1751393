"""`condotta odds`. Every expected chance is worked out from the faces of the die."""

import json
from math import comb

import pytest
from typer.testing import CliRunner

from condotta.cli.main import app


def run(*arguments):
    return CliRunner().invoke(app, ["odds", *arguments])


def odds(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def binomial(dice, faces):
    p = faces / 6
    return [comb(dice, n) * p**n * (1 - p) ** (dice - n) for n in range(dice + 1)]


def test_heavy_foot_hit_on_colour_and_swords():
    assert odds("HI", "MI") == {
        "dice": 5,
        "hits": pytest.approx(binomial(5, 2)),
        "retreat": pytest.approx({str(n): p for n, p in enumerate(binomial(5, 1))}),
        "may_evade": False,
        "riposte": True,
    }


def test_each_flag_bears_on_the_attack():
    assert odds("HI", "MI", "--general")["hits"] == pytest.approx(binomial(5, 3))
    assert odds("HI", "MI", "--rear")["riposte"] is False
    assert odds("LB", "MI", "--range", "3")["hits"] == pytest.approx(binomial(2, 1))
    assert odds("LB", "MI", "--range", "3", "--moved")["dice"] == 1
    assert odds("HC knights", "HC armour")["may_evade"] is True


@pytest.mark.parametrize(
    ("terrain", "dice"),
    [
        *((name, 2) for name in ("forest", "FOREST", "Woods", "Broken Ground", "broken-ground")),
        *((name, 2) for name in ("Hill", " marsh ", "fordable river")),
        *((name, 5) for name in ("Clear", "open ground", "Fortified Camp", "ramparts")),
    ],
)
def test_terrain_goes_by_its_plain_names_in_any_case(terrain, dice):
    assert odds("HI", "MI", "--terrain", terrain)["dice"] == dice


def test_the_report_is_for_reading():
    lines = [line.split()[:2] for line in run("L", "LC").stdout.splitlines()]
    assert lines[2:6] == [["Hits"], ["0", "69.44%"], ["1", "27.78%"], ["2", "2.78%"]]
    assert ["8", "2.78%"] in lines
    assert "The target may evade." in run("L", "LC").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("HC spear", "MI"), "Only MI, HI and Ax can be spearmen. See the rule “Spearmen”."),
        (("MI", "MI veteran militia"), "both veteran and militia. See the rule “Veteran"),
        (("Dragon", "MI"), "“Dragon” is not a troop type"),
        (("", "MI"), "is not a troop type"),
        (("Gen", "MI"), "A general never attacks"),
        (("MI", "MI", "--range", "2"), "cannot shoot"),
        (("LB", "MI", "--range", "4"), "beyond its range of 3"),
        (("LB", "MI", "--range", "0"), "The range is 1 for a melee"),
        (("WM", "MI", "--range", "4", "--moved"), "cannot fight after moving"),
        (("MI", "MI", "--terrain", "lava"), "“lava” is not a terrain"),
        (("MI", "MI", "--terrain", "Lake"), "cannot enter that terrain"),
    ],
)
def test_an_impossible_attack_is_refused_with_its_rule(arguments, cause):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert "See the rule" in result.stderr


def test_a_range_must_be_a_number():
    result = run("LB", "MI", "--range", "far")
    assert result.exit_code == 2
    assert "Invalid value" in result.stderr
