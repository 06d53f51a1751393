"""The manual's examples run, its links lead somewhere, and its tables match the product."""

import re
from pathlib import Path

import pytest

import condotta
from condotta.formats.rosters.reading import read_roster
from condotta.formats.setups import read_setup
from condotta.kernel.ruleset import installed
from scripts import rulebooks

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)


def example(page, language):
    return examples(page, language)[0]


def setup_example(name, under_way=False):
    """The manual's set-up file for a rule set, with its `[under_way]` table if asked."""
    start = example(f"players/{name}.md", "toml")
    if under_way:
        return start + examples("organisers/setups.md", "toml")[name == "mordheim"]
    return start


def test_the_python_example_plays_a_game_to_its_end():
    names = {}
    exec(example("developers/api.md", "python"), names)
    assert names["game"].winners()


@pytest.mark.parametrize("name", installed())
def test_the_set_up_example_starts_a_game_that_ends(tmp_path, name):
    file = tmp_path / "club.toml"
    file.write_text(setup_example(name), encoding="utf-8")
    game = condotta.new_game(file, seed=1)
    while not game.over:
        game.answer(question := game.questions()[0], question.default)
    assert list(game.scores()) == game.seats


@pytest.mark.parametrize("name", ["impetus", "mordheim"])
def test_a_campaign_under_way_fits_its_rule_sets_example(name):
    assert read_setup(setup_example(name, under_way=True).encode()).setup.under_way


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("impetus", {"count": 8, "vdt": 17, "break_point": 9}),
        ("baltic", {"count": 10}),
        ("mordheim", {"count": 5, "rating": 25 + 13 + 3 * 5}),
    ],
)
def test_a_roster_example_is_read_without_a_warning(name, figures):
    imported = read_roster(example("organisers/rosters.md", name).encode(), name)
    assert imported.warnings == []
    assert figures.items() <= imported.figures.items()


@pytest.mark.parametrize("name", rulebooks.NAMES)
def test_the_options_and_rulings_are_those_of_the_rules_page(name):
    assert text(f"rules/{name}.md") == rulebooks.page(name), "Run scripts/rulebooks.py."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https://)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
