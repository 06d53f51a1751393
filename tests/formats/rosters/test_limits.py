"""What is past a limit is refused, and before the work that the limit bounds."""

import json
import struct
from zipfile import ZIP_BZIP2, ZipFile

import openpyxl
import pytest

from tests.formats.rosters.files import (
    HEROES,
    as_json,
    as_ros,
    built,
    pick,
    read,
    refusal,
    unzipped,
    workbook,
    zipped,
)

SHEET = "xl/worksheets/sheet1.xml"


def never(*arguments, **options):
    pytest.fail("The costly work was begun.")


def with_rows(rows):
    parts = unzipped(workbook([["Type"], ["MI"]]))
    return zipped(parts | {SHEET: parts[SHEET].replace(b"</sheetData>", rows + b"</sheetData>")})


def nested(depth):
    """The force and the hero are two of the levels."""
    below = pick("Box")
    for _ in range(depth - 3):
        below = pick("Box", below)
    return built("Undead", pick("Vampire", below, type="model", category=HEROES))


def test_a_file_over_ten_megabytes():
    assert refusal(b" " * 10_000_001, "baltic") == "The file is larger than 10 MB."


def test_a_zip_bomb_is_never_opened(monkeypatch):
    bomb = zipped({"a.ros": bytes(25_000_001), "b": bytes(25_000_000)})
    monkeypatch.setattr(ZipFile, "open", never)
    assert refusal(bomb, "mordheim") == "The file unpacks to more than 50 MB."


def test_an_archive_that_understates_its_size():
    honest = zipped({"a.ros": bytes(1_000_000)})
    lying = honest.replace(struct.pack("<I", 1_000_000), struct.pack("<I", 10))
    assert "damaged" in refusal(lying, "mordheim")


def test_a_method_whose_output_cannot_be_bounded():
    assert "damaged" in refusal(zipped({"a.ros": b"Gen"}, ZIP_BZIP2), "baltic")


def test_an_archive_of_countless_files():
    assert "more than 1000 files" in refusal(zipped({str(n): "" for n in range(1001)}), "baltic")


def test_a_huge_sheet_is_never_loaded(monkeypatch):
    huge = with_rows(b"<row/>" * 300_000)
    monkeypatch.setattr(openpyxl, "load_workbook", never)
    assert "far larger than a roster" in refusal(huge, "baltic")


@pytest.mark.parametrize("cell", [b"A999999999", b"XFD3"])
def test_a_sheet_with_a_cell_far_away(cell):
    row = b'<row r="%s"><c r="%s"><v>1</v></c></row>' % (cell.lstrip(b"AXFD"), cell)
    assert "far larger than a roster" in refusal(with_rows(row), "baltic")


@pytest.mark.parametrize("save", [as_json, as_ros])
def test_selections_nest_fifty_deep_and_no_more(save):
    assert read(save(nested(50)), "mordheim").figures["count"] == 1
    assert "nested more than 50 deep" in refusal(save(nested(51)), "mordheim")


@pytest.mark.parametrize("opening", ["[", '{"a":', "<a>"])
def test_endless_nesting(monkeypatch, opening):
    monkeypatch.setattr(json, "loads", never)
    assert "nested more than 50 deep" in refusal(opening * 100_000, "mordheim")


def test_entities_are_never_expanded():
    laughs = '<!DOCTYPE roster [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><roster name="&b;"/>'
    assert "document type" in refusal(laughs, "mordheim")


@pytest.mark.parametrize(
    ("rules", "line"), [("impetus", "{} S* 8 2 0 1"), ("baltic", "{} MI"), ("mordheim", "{} Dregs")]
)
def test_an_army_has_five_hundred_units_and_no_more(rules, line):
    assert read(line.format(500), rules).figures["count"] == 500
    assert "up to 500 units" in refusal(f"{line.format(500)}\n{line.format(1)}", rules)
    assert "Line 1: Count" in refusal(line.format(10**12), rules)


def test_too_many_lines_and_too_long_a_line():
    assert "up to 5000 lines" in refusal("MI\n" * 5001, "baltic")
    assert "Line 2: A line may have up to" in refusal("MI\n" + "x" * 5001, "baltic")


def test_too_much_text_in_lines_that_are_each_allowed():
    assert "up to 500000 characters" in refusal(f"{'x' * 5000}\n" * 101, "baltic")
    assert "far larger than a roster" in refusal(workbook([["x" * 5000]] * 101), "baltic")


def test_a_flood_of_faults_is_cut_short():
    assert refusal("2 XX\n" * 100, "baltic").splitlines()[20:] == ["And 80 more."]
