"""Tables as people really save them give the same army as clean ones."""

import codecs
from datetime import date

import pytest

from condotta.kernel.words import ENGLISH
from tests.formats.rosters.files import read, refusal, unzipped, warnings, workbook, zipped

ROWS = [
    ["Count", "Type", "M", "VBU", "I", "VD", "Name"],
    [1, "CP*", 8, 6, 2, 3, "Niccolò"],
    [3, "FP", 5, 4, 1, 2, "Cœur d’Acier"],
]
ARMY = read("1 CP* 8 6 2 3 Niccolò\n3 FP 5 4 1 2 Cœur d’Acier", "impetus").fields
SHEET = "xl/worksheets/sheet1.xml"


def table(rows=ROWS, between=","):
    return "".join(between.join(map(str, row)) + "\n" for row in rows)


def edited(old, new):
    parts = unzipped(workbook(ROWS))
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


SAVED = {
    "clean": table(),
    "semicolons": table(between=";"),
    "tabs": table(between="\t"),
    "excel's hint": "sep=;\n" + table(between=";"),
    "mark": codecs.BOM_UTF8 + table().encode(),
    "utf-16": table(between="\t").encode("utf-16"),
    "windows-1252": table().encode("cp1252"),
    "crlf": table().replace("\n", "\r\n"),
    "decomposed accent": table().replace("ò", "o\u0300"),
    "case": table([[each.upper() for each in ROWS[0]], *ROWS[1:]]).replace("FP", "fp"),
    "spaces": table(between=" \u00a0, "),
    "spaced quotes": table([[f'"{cell}"' for cell in row] for row in ROWS], " , "),
    "blank rows": "\n,,\n" + table().replace("\n", "\n,,,\n\n"),
    "titles": "3rd army, spring\n2 March\n\n" + table(),
    "reordered": table([row[::-1] for row in ROWS]),
    "extra column": table([[extra, *row] for extra, row in zip(("No.", 7, 8), ROWS, strict=True)]),
    "header twice": table([*ROWS[:2], ROWS[0], ROWS[2]]),
    "decimals": table(between=";").replace("3;", "3,0;").replace("5;", "5.0;"),
    "times": table().replace("\n3,", "\n3x,"),
    "italian": table([["Quantità", "Tipo", "M", "VBU", "I", "VD", "Nome"], *ROWS[1:]]),
    "french": table([["Nombre", "Type", "Mvt", "VBU", "I", "VD", "Unité"], *ROWS[1:]]),
    "right total": table([*ROWS, [4, "Total", "", "", "", 9]]),
    "forum table": table([ROWS[0], ["---"] * 7, *ROWS[1:]], " | "),
    "a line in one cell": table(ROWS[:2], "\t") + table(ROWS[2:], " "),
    "count spelt out": table().replace("Count", "Number of units"),
    "fenced": f"```csv\n{table()}```",
    "scientific": table().replace("\n3,", "\n3.00E+00,"),
    "wide digits": table().replace("3", "\uff13"),
    "endless empty rows": table() + ",,,,,,\n" * 100_000,
    "no header": table(ROWS[1:]),
    "xlsx": workbook(ROWS),
    "xlsx, titled and indented": workbook([["My army"], [], *([None, *row] for row in ROWS)]),
    "xlsx, on its second sheet": workbook([["Read me"]], ROWS),
    "xlsx, of a misstated size": edited(b'ref="A1:G3"', b'ref="A1:A1"'),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_is_saved(how):
    imported = read(SAVED[how], "impetus")
    assert (imported.fields, imported.warnings) == (ARMY, [])


def test_a_count_under_an_unknown_heading_is_not_passed_over_in_silence():
    imported = read(table().replace("Count", "Bases"), "impetus")
    assert imported.figures["count"] == 2
    assert warnings(imported) == [
        "Line 1: No column is headed “Count”, so each row counts once. Not read: “Bases”."
    ]


def test_nor_is_any_other_column_that_has_something_in_it():
    imported = read("Type,Count,XP earned,Painted\nMatriarch,1,30,\nSister,4,2,", "mordheim")
    assert warnings(imported) == [
        "Line 1: These columns are not known, and were left out: “XP earned”."
    ]


def test_a_title_is_shown_in_the_preview():
    summary = read("My army\n" + table(), "impetus").preview.summary
    assert ENGLISH.render(summary) == "My army – 4 units, with a VDT of 9 and a break point of 5."


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (table() + "Painted by May", "Line 4: “Painted by May” is not a unit, and was left out."),
        (table() + "0,S,8,2,0,1", "Line 4: Its count is 0, so it was left out."),
        (table() + "Total,,,,,10", "VDT: the roster states 10, but its lines give 9."),
        (table().rstrip() + ",2nd", "Line 3: “2nd” is under no heading, and was left out."),
        (workbook(ROWS, ROWS), "Only the sheet “Sheet 1” was read, and not “Sheet 2”."),
    ],
    ids=["prose", "none", "total", "stray cell", "second sheet"],
)
def test_nothing_is_dropped_silently(data, warning):
    imported = read(data, "impetus")
    assert (imported.fields, warnings(imported)) == (ARMY, [warning])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (table([row[:5] for row in ROWS]), "Line 1: These columns are missing: VD."),
        (table().replace("Name", "Qty"), "Line 1: The columns Count and Qty mean the same"),
        (table().replace("Nicc", '"Nicc'), "Line 2: A quotation mark is never closed."),
        (
            table().replace(",Ni", ',"Ni').rstrip() + '"',
            "Line 2: A quotation mark is never closed.",
        ),
        (table() + "2,FP,5,,1,2", "Line 4: VBU: “” is not a whole number"),
        (table() + "2,,5,4,1,2", "Line 4: “” is not a troop type"),
        (workbook([*ROWS, [1, "S", 8, 2, 0, date(2020, 3, 2)]]), "has become a date"),
        (workbook([*ROWS, ["=1+1", "S", 8, 2, 0, 1]]), "Line 4: Count: “=1+1” is not"),
        (table(ROWS[:1]), "No units were found."),
        ("", "No units were found."),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "none of text, CSV, xlsx"),
        (workbook(ROWS)[:-40], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_is_ambiguous_is_refused_with_its_cause(data, message):
    assert message in refusal(data, "impetus")
