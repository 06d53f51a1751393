"""Damaged input gives an army or a clear error, and never a crash."""

import json
import os

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condotta.formats.rosters.reading import as_text, read_roster
from condotta.formats.rosters.results import RosterError
from condotta.formats.rosters.roster_format import roster_formats
from condotta.formats.rosters.writing import csv_template, xlsx_template
from condotta.games.baltic.rules.armies.army_lists import read_line
from condotta.games.impetus.rules.troops import Unit
from condotta.games.mordheim.rules.warbands.listed_roster import ListedRoster
from condotta.kernel.words import ENGLISH
from tests.formats.rosters.files import as_json, as_ros, as_rosz, lamplighters, unzipped, zipped

EXAMPLES = int(os.environ.get("CONDOTTA_DAMAGE", 100))
SEEDED = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None)

SCRAPS = [
    *"\n\t,;:\"'<>&{}[]()*/-.x 09#=\\²٣\u00a0\0",
    "9" * 30,
    "1e999",
    "NaN",
    "\\ud800",
    "Total",
]
PATCHES = st.sampled_from(SCRAPS).map(str.encode) | st.binary(max_size=3)
CUTS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 6), PATCHES), min_size=1, max_size=4)
VALUES = st.sampled_from([None, True, -1, 0, 2.5, 10**30, 1e308, "", "x", "\ud800", [], [1], {}])

WORKBOOK = unzipped(xlsx_template("impetus", "en"))
FILES = {
    **{f"{rules} text": (rules, each.example.encode()) for rules, each in roster_formats().items()},
    **{f"{rules} csv": (rules, csv_template(rules, "fr")) for rules in roster_formats()},
    "json": ("mordheim", as_json(lamplighters())),
    "ros": ("mordheim", as_ros(lamplighters())),
    "rosz": ("mordheim", as_rosz(lamplighters())),
    "xlsx": ("impetus", zipped(WORKBOOK)),
}
CHECKS = {
    "impetus": lambda fields: msgspec.convert(fields["army"], list[Unit]),
    "baltic": lambda fields: [read_line(each) for each in fields["army"]],
    "mordheim": lambda fields: msgspec.convert(fields["roster"], ListedRoster),
}


def damaged(data, cuts):
    for place, length, patch in cuts:
        at = place * 7919 % len(data)
        data = data[:at] + patch + data[at + length :]
    return data


def assert_an_army_or_an_error(data, rules):
    try:
        imported = read_roster(data, rules)
    except RosterError as error:
        said = error.problems
    else:
        assert CHECKS[rules](imported.fields)
        assert (
            read_roster(as_text(imported.fields, rules).encode(), rules).fields == imported.fields
        )
        said = [*imported.warnings, imported.preview.summary]
    assert said
    assert all(ENGLISH.render(each).encode() for each in said)


@pytest.mark.parametrize("kind", FILES)
@SEEDED
@given(CUTS)
def test_damaged_bytes(kind, cuts):
    rules, data = FILES[kind]
    assert_an_army_or_an_error(damaged(data, cuts), rules)


@SEEDED
@given(st.sampled_from(sorted(WORKBOOK)), CUTS)
def test_a_damaged_part_of_a_sound_archive(name, cuts):
    assert_an_army_or_an_error(zipped(WORKBOOK | {name: damaged(WORKBOOK[name], cuts)}), "impetus")


def places(tree):
    for key, value in list(tree.items() if isinstance(tree, dict) else enumerate(tree)):
        yield tree, key
        if isinstance(value, dict | list):
            yield from places(value)


@SEEDED
@given(st.integers(0, 9999), VALUES)
def test_sound_json_with_a_wrong_value(place, value):
    every = list(places(tree := {"roster": lamplighters()}))
    holder, key = every[place % len(every)]
    holder[key] = value
    assert_an_army_or_an_error(json.dumps(tree).encode(), "mordheim")
