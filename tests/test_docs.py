"""The manual's examples run, its links lead somewhere, and its tables match the product."""

import re
from pathlib import Path

import pytest

import condotta
from condotta.rulesets.impetus.options import SETTINGS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", text(page), re.DOTALL)[1]


def test_the_python_example_plays_a_game_to_its_end():
    names = {}
    exec(example("api.md", "python"), names)
    assert names["game"].winners()


def test_the_set_up_example_starts_a_game(tmp_path):
    file = tmp_path / "club.toml"
    file.write_text(example("setups.md", "toml"), encoding="utf-8")
    assert condotta.new_game(file).seats == ["north", "coast", "valley"]


@pytest.mark.parametrize("setting", SETTINGS[1:], ids=lambda setting: setting.name)
def test_each_option_is_listed_with_its_values(setting):
    values = ", ".join(f"`{reading.value}`" for reading in setting.readings)
    assert f"| `{setting.name}` | {values} |" in text("setups.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
