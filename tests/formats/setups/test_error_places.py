"""An error in a set-up file says where to look."""

import pytest

from condotta.formats.setups import findings_in
from condotta.formats.setups.tables import read_setup
from condotta.formats.setups.toml_reading import Unplayable
from condotta.kernel.words import ENGLISH
from tests.formats.setups.test_files import TEXT


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        (
            '["alta", "asti"]',
            '["alta", "atsi"]',
            "“atsi” is not a city of the map. The file has it at routes › entry 2 › between.",
        ),
        (
            'name = "Asti"',
            'name = "Alba"',
            "“Alba” is used twice. The file has it at "
            "cities › entry 3 (Alba) › name and cities › entry 4 (Alba) › name.",
        ),
        (
            "[options]",
            '[under_way]\nholders = { name = "north" }\n[options]',
            "“name” is not a city of the map. The file has it at under_way › holders › name.",
        ),
    ],
)
def test_a_quoted_value_is_traced(tmp_path, right, wrong, error):
    (file := tmp_path / "club.toml").write_text(TEXT.replace(right, wrong), encoding="utf-8")
    assert list(map(ENGLISH.render, findings_in(str(file)).errors)) == [f"{file}: {error}"]
    with pytest.raises(Unplayable) as refusal:
        read_setup(file.read_bytes())
    assert str(refusal.value) == error


@pytest.mark.parametrize(("rules", "key"), [("impetus", "cities"), ("mordheim", "Areas")])
def test_a_vast_map_is_refused_before_its_entries_are_looked_at(rules, key):
    with pytest.raises(Unplayable) as refusal:
        read_setup(f'ruleset = "{rules}"\n{key} = [{"{}," * 2001}]'.encode())
    assert str(refusal.value) == "A map holds at most 2000 places, and this one has 2001."
