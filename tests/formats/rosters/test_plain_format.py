"""A roster format that gives only what it must."""

import pytest

from condotta.formats.rosters.reading import read_roster
from condotta.formats.rosters.results import Imported, Preview
from condotta.formats.rosters.roster_format import RosterFormat, roster_formats
from condotta.formats.rosters.writing import csv_template, xlsx_template
from condotta.kernel.words import say


def read(lines, report):
    crew = [report.name(line.text) for line in lines]
    report.settle(len(crew))
    preview = Preview((say("Name"),), [(name,) for name in crew], say("A crew"))
    return Imported({"crew": crew}, report.warnings, {}, preview)


@pytest.mark.parametrize("template", [csv_template, xlsx_template])
@pytest.mark.parametrize("language", ["en", "it"])
def test_its_templates_read_back_as_its_example(monkeypatch, template, language):
    crews = RosterFormat(
        read=read, as_text=lambda entry: "\n".join(entry["crew"]), example="Long Tom\nMeg, the cook"
    )
    monkeypatch.setitem(roster_formats(), "crews", crews)
    imported = read_roster(template("crews", language), "crews")
    assert (imported.fields, imported.warnings) == ({"crew": ["Long Tom", "Meg, the cook"]}, [])
