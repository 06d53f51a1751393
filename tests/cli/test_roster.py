import json

import pytest
from typer.testing import CliRunner

from condotta.cli.main import app
from tests.formats.rosters.files import as_rosz, lamplighters


@pytest.fixture
def roster(tmp_path):
    def run(data, rules, *flags):
        if data is not None:
            (tmp_path / "army").write_bytes(data)
        return CliRunner().invoke(app, ["roster", str(tmp_path / "army"), "--rules", rules, *flags])

    return run


@pytest.mark.parametrize(
    ("rules", "data", "figures"),
    [
        ("impetus", b"3 CP* 8 7 4 3", {"count": 3, "vdt": 9, "break_point": 5}),
        ("baltic", b"12 MI\n4 LB", {"count": 16, "threshold": 5, "centre": [6, 8]}),
        ("mordheim", as_rosz(lamplighters()), {"count": 6, "rating": 75, "gold": 297}),
    ],
    ids=["impetus", "baltic", "mordheim"],
)
def test_the_figures_as_json(roster, rules, data, figures):
    result = roster(data, rules, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, figures | {"warnings": []})


def test_the_preview_shows_names_as_typed_and_warnings_apart(roster):
    result = roster(b"VDT=8\n3 CP* 8 7 4 3 [/bold]", "impetus")
    assert "Heavy cavalry: [/bold], with the general" in result.stdout
    assert "3 units, with a VDT of 9 and a break point of 5." in result.stdout
    assert "warning: VDT: the roster states 8, but its lines give 9." in result.stderr


@pytest.mark.parametrize(
    ("data", "rules", "message"),
    [
        (b"Gen\n2 XX", "baltic", "army: Line 2: “XX” is not a troop type."),
        (None, "baltic", "army cannot be read: No such file"),
        (b"Gen", "chess", "The rules are baltic, impetus and mordheim."),
    ],
)
def test_bad_input_names_the_file_the_place_and_the_cause(roster, data, rules, message):
    result = roster(data, rules, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
