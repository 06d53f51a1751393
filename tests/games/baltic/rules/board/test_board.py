"""The board, and lines of sight across it."""

import pytest

from condotta.games.baltic.rules.board.hexes import (
    DISTANCE,
    EDGES,
    HEX_AT,
    HEXES,
    NEIGHBOURS,
    POINTS,
    ROW,
    SECTIONS,
    facings_towards,
    is_behind,
)
from condotta.games.baltic.rules.board.line_of_sight import blockers
from tests.games.baltic.field import Field


def test_the_rows_alternate_between_13_and_12_hexes():
    assert [sum(at[0] == row for at in HEXES) for row in "ABCDEFGHI"] == [13, 12] * 4 + [13]


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize("section", ["left", "centre", "right"])
def test_a_section_has_41_hexes_of_which_14_are_in_three_rows_and_18_in_four(edge, section):
    rows = [ROW[edge][at] for at in HEXES if section in SECTIONS[edge][at]]
    assert (len(rows), sum(row <= 3 for row in rows), sum(row <= 4 for row in rows)) == (41, 14, 18)


def test_the_fifth_and_ninth_hex_of_each_long_row_are_in_two_sections():
    shared = {at for at in HEXES if len(SECTIONS["south"][at]) == 2}
    assert shared == {f"{row}{place}" for row in "ACEGI" for place in (5, 9)}


def test_each_army_has_its_own_left():
    assert (SECTIONS["south"]["E1"], SECTIONS["north"]["E1"]) == (("left",), ("right",))


def test_distance_is_the_fewest_steps():
    for start in HEXES:
        for at in set(HEXES) - {start}:
            assert DISTANCE[start][at] == 1 + min(DISTANCE[start][near] for near in NEIGHBOURS[at])


@pytest.mark.clause("baltic/rear-attack")
def test_a_unit_has_two_hexes_in_front_and_two_behind():
    assert {at for at in NEIGHBOURS["E7"] if "n" in facings_towards("E7", at)} == {"D6", "D7"}
    assert {at for at in NEIGHBOURS["E7"] if is_behind("E7", "n", at)} == {"F6", "F7"}
    assert {at for at in NEIGHBOURS["E7"] if is_behind("E7", "ne", at)} == {"F6", "E6"}


def test_the_front_wedge_includes_its_edges():
    assert facings_towards("E7", "C7") == ("n", "ne", "nw")


SIGHT_TABLE = {
    (0, 4): [[(0, 2)]],
    (2, 2): [[(1, 1)]],
    (1, 3): [[(0, 2), (1, 1)]],
    (2, 0): [[(1, -1), (1, 1)]],
    (0, 6): [[(0, 2)], [(0, 4)]],
    (3, 3): [[(1, 1)], [(2, 2)]],
    (1, 5): [[(0, 2)], [(1, 3)]],
    (2, 4): [[(1, 1)], [(1, 3)]],
    (3, 1): [[(1, 1)], [(2, 0)]],
}


@pytest.mark.parametrize("target", SIGHT_TABLE)
@pytest.mark.parametrize(("down", "east"), [(1, 1), (1, -1), (-1, 1), (-1, -1)])
def test_what_blocks_each_line_up_to_range_three(target, down, east):
    def from_middle(offset):
        return HEX_AT[POINTS["E7"][0] + down * offset[0], POINTS["E7"][1] + east * offset[1]]

    expected = {frozenset(map(from_middle, screen)) for screen in SIGHT_TABLE[target]}
    assert set(map(frozenset, blockers("E7", from_middle(target)))) == expected


def test_sight_is_the_same_both_ways_at_any_range():
    for at in set(HEXES) - {"D6"}:
        assert set(map(frozenset, blockers("D6", at))) == set(map(frozenset, blockers(at, "D6")))


@pytest.mark.parametrize("between", ["MI", "Gen", "gen", "*", "@", "^", "!"])
def test_pieces_and_high_terrain_block_sight(between):
    assert "mi" not in Field(f"LB    {between:6}.     mi").order("LB").targets("LB")


@pytest.mark.parametrize("between", ".:~=#/")
def test_low_terrain_does_not(between):
    assert Field(f"LB    {between:6}.     mi").order("LB").targets("LB") == {"mi"}


@pytest.mark.parametrize(
    ("row", "seen"),
    [
        ("LB^   ^     ^     mi^", {"mi"}),
        ("LB^   ^     .     mi^", set()),
        ("LB^   ^     ^     mi", set()),
        ("LB^   MI^   ^     mi^", set()),
    ],
)
def test_units_see_across_a_hill_only_from_its_own_plateau(row, seen):
    assert Field(row).order("LB").targets("LB") == seen


@pytest.mark.parametrize(("east", "seen"), [(".", {"mi"}), ("*", set())])
def test_a_line_along_a_hexside_is_blocked_only_from_both_sides(east, seen):
    field = Field(f"""
           mi
        *     {east}
           LB
    """)
    assert field.order("LB").targets("LB") == seen


def test_beyond_the_board_counts_as_obstructing():
    field = Field("mi\n   *\nLB", "C1")
    assert field.order("LB", card="left_2").targets("LB") == set()
