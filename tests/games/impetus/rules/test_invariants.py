"""The invariants guard every other test, so each must be seen to fail."""

import pytest

from condotta.games.impetus.rules.invariants import faults
from tests.games.impetus.scenes import siege
from tests.games.impetus.table import Table


@pytest.mark.parametrize(
    ("facts", "fault"),
    [
        ({"army": ("red-1", "blue-2")}, "red: army and reserve are not its list"),
        ({"at": None}, "red: an army is on the map exactly when it has units"),
        ({"general": "blue-1"}, "red: the general is not with the army"),
        ({"prestige": -1}, "red: prestige is in debt"),
        ({"secret_prestige": 1}, "secret gifts do not add up"),
        ({"enemies": ("blue",)}, "red: enemies are not mutual"),
        ({"secret_allies": ("blue",)}, "red: secret_allies are not mutual"),
        ({"lord": "red"}, "red: its chain of lords has no top"),
    ],
)
def test_an_impossible_realm_is_found_out(facts, fault):
    assert list(faults(Table().set("red", **facts).state)) == [fault]


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda t: t.hand("red", "b0"), "blue: the capital has changed hands"),
        (lambda t: t.vassal("blue", of="red"), "red: at war with a friend"),
        (lambda t: t.place(red="r2"), "the besieger of b1 is elsewhere"),
        (lambda t: t.hand("green", "b1"), "the besieger of b1 is at peace with its holder"),
        (lambda t: t.state.holders.pop("g2"), "a city has no holder"),
        (lambda t: t.state.realms.pop("green"), "the realms are not those of the set-up"),
    ],
)
def test_an_impossible_map_is_found_out(spoil, fault):
    table = siege()
    spoil(table)
    assert fault in faults(table.state)
