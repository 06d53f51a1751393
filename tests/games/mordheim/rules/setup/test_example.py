"""The example city: its shape, and that it is fair to every camp and every kind of warband."""

from collections import Counter
from itertools import combinations, islice

import pytest

from condotta.formats.setups import example_setup
from condotta.games.mordheim.examples import EXAMPLES
from condotta.games.mordheim.rules.city.connections import by_distance, reachable
from condotta.games.mordheim.rules.city.features import BONUSES, EVENTS
from condotta.games.mordheim.rules.fights.scenarios import SCENARIOS
from condotta.games.mordheim.rules.warbands.kinds import KINDS

pytestmark = pytest.mark.clause("mordheim/map")

(EXAMPLE,) = EXAMPLES
CITY = example_setup(EXAMPLE, 8)
DISTRICTS = [CITY.area[district] for district in CITY.districts]
LISTED_KINDS = sorted(KINDS.keys() - {"other"})
HANDICAPS = {"undead": 15, "possessed": 7, "witch_hunters": -3}


def within(steps, camp):
    nearest = islice(by_distance(CITY.neighbours, camp, CITY.districts), steps + 1)
    return [CITY.area[area] for ring in nearest for area in ring]


def crossings(lines):
    def turn(start, end, point):
        return ((end - start).conjugate() * (point - start)).imag

    return [
        (a, b, c, d)
        for (a, b), (c, d) in combinations(lines, 2)
        if turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
    ]


def test_there_are_forty_districts_and_eight_lettered_camps():
    assert len(CITY.area) == 48
    assert [CITY.area[camp].camp for camp in CITY.camps] == list("ABCDEFGH")


def test_there_are_85_two_way_paths_and_none_between_camps():
    pairs = {frozenset(path.between) for path in CITY.paths if not path.one_way}
    assert len(pairs) == len(CITY.paths) == 85
    assert [pair for pair in pairs if pair <= set(CITY.camps)] == []


def test_a_district_has_two_to_five_paths_and_a_camp_four():
    assert {len(CITY.exits[district]) for district in CITY.districts} == {2, 3, 4, 5}
    assert {len(CITY.exits[camp]) for camp in CITY.camps} == {4}


def test_no_two_paths_cross():
    points = {area.id: complex(area.x, area.y) for area in CITY.areas}
    assert crossings([[points[end] for end in path.between] for path in CITY.paths]) == []


def test_every_district_is_within_reach_with_all_the_camps_closed():
    assert reachable(CITY.exits, CITY.districts[0], CITY.districts) == set(CITY.districts)


def test_most_districts_are_worth_one_point_and_the_middle_five():
    assert Counter(district.points for district in DISTRICTS) == {1: 32, 2: 5, 3: 2, 5: 1}


def test_every_camp_has_the_same_worth_at_its_door_and_nearly_so_beyond():
    for steps, leeway in enumerate((0, 0, 2, 2)):
        worth = [sum(area.points for area in within(steps, camp)) for camp in CITY.camps]
        assert max(worth) - min(worth) <= leeway, steps


def test_every_camp_is_three_paths_from_the_richest_district():
    richest = max(DISTRICTS, key=lambda district: district.points)
    for camp in CITY.camps:
        assert richest in within(3, camp)
        assert richest not in within(2, camp)


@pytest.mark.parametrize("kind", LISTED_KINDS)
def test_a_kind_gains_four_points_or_its_handicap_and_at_most_one_beside_any_camp(kind):
    def gain(areas):
        return sum(area.worth(kind) - area.points for area in areas)

    assert gain(CITY.areas) == HANDICAPS.get(kind, 4)
    assert max(gain(within(1, camp)) for camp in CITY.camps) == 1


def test_over_half_the_districts_vary_by_kind_and_half_give_a_bonus():
    assert sum(bool(district.points_for) for district in DISTRICTS) == 26
    assert 18 <= sum(bool(district.bonus) for district in DISTRICTS) <= 24


def test_a_few_districts_allow_only_three_or_four_scenarios():
    lengths = [len(area.scenarios) for area in DISTRICTS if area.scenarios != SCENARIOS]
    assert set(lengths) == {3, 4}
    assert len(lengths) < 8


def test_every_bonus_and_event_is_a_ready_made_one_and_so_translated():
    assert {area.bonus for area in CITY.areas} - {""} == BONUSES.keys()
    assert {event for area in CITY.areas for event in area.events} == EVENTS.keys()


def test_every_area_has_one_to_three_hired_swords():
    assert {len(area.hiring) for area in CITY.areas} == {1, 2, 3}


@pytest.mark.parametrize("kind", LISTED_KINDS)
def test_every_kind_can_hire_in_every_camp(kind):
    assert all(CITY.area[camp].hiring.keys() & KINDS[kind].hires for camp in CITY.camps)


def test_there_is_one_warband_of_each_kind():
    assert sorted(entrant.kind for entrant in CITY.warbands) == LISTED_KINDS


@pytest.mark.parametrize("players", range(2, 9))
def test_two_to_eight_warbands_play_on_the_one_map(players):
    setup = example_setup(EXAMPLE, players)
    assert players in EXAMPLE.players
    assert len(setup.seat_names) == players
    assert setup.areas is CITY.areas
    assert setup.paths is CITY.paths
