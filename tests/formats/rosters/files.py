"""Short ways to read a roster, and to make the files that players send."""

import json
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, tostring
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from condotta.formats.rosters.reading import read_roster
from condotta.formats.rosters.results import RosterError
from condotta.kernel.words import ENGLISH

HEROES = "a0fce0bc-02e0-a064-7a39-5b97ff8a9c94"
HENCHMEN = "f9b08d8e-4922-78d5-78ad-2047bff52dc8"
HIRED = "71f7-5ee6-ab09-7fd9"
SETTINGS = "4852-c4cb-82b0-b7fa"
MORDHEIM = "9481a749-7900-614b-1695-bdc2899069c1"


def read(data, rules):
    return read_roster(data.encode() if isinstance(data, str) else data, rules)


def warnings(imported):
    return [ENGLISH.render(each) for each in imported.warnings]


def refusal(data, rules):
    with pytest.raises(RosterError) as caught:
        read(data, rules)
    return str(caught.value)


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(*sheets):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet {number}")
        for row in rows:
            sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def costs(gold, rating):
    both = (("points", gold), ("wb-rating", rating))
    return [{"typeId": kind, "value": value} for kind, value in both if value]


def pick(name, *below, gold=0, rating=0, category=None, **fields):
    return {
        "name": name,
        "number": 1,
        "type": "upgrade",
        "costs": costs(gold, rating),
        "categories": [{"entryId": category}] if category else [],
        "selections": list(below),
    } | fields


def experience(points, gold=0):
    return pick("XP", number=points, rating=points, gold=gold, entryId="a::640e-e79a-2fac-68bc")


def built(catalogue, *selections, hired=(), gold=0, rating=0, game="Mordheim"):
    swords = [{"catalogueName": "Hired Swords", "selections": list(hired)}]
    return {
        "name": "The Lamplighters",
        "gameSystemId": MORDHEIM,
        "gameSystemName": game,
        "costs": costs(gold, rating),
        "forces": [{"catalogueName": catalogue, "selections": list(selections), "forces": swords}],
    }


def lamplighters(gold=297, rating=75):
    """Captain 60 + 10, promoted warrior 25, three marksmen 75 + 30 + 12, pit fighter 30, and
    55 in the stash. Their ratings are 5 + 22, 5 + 0, 3 × (5 + 2) and 22."""
    captain = pick(
        "Mercenary Captain",
        pick("Equipment", pick("Épée", gold=10)),
        pick("Skills", pick("Combat Skills"), pick("Step Aside", group="Combat Skills")),
        pick("+1 CC"),
        pick("Serious Injury", pick("Leg Wound", pick("-1 M"))),
        experience(22),
        customName="Jürgen",
        type="model",
        gold=60,
        rating=5,
        category=HEROES,
    )
    promotion = pick("Promue", entryId="b::534a-6ec6-5d82-da7f")
    marksmen = (
        pick("Marksman", type="model", number=3, gold=75, rating=15),
        pick("Bow", number=3, gold=30),
        experience(6, gold=12),
    )
    stash = (pick("Gold", number=35, gold=35), pick("Wyrdstone", number=2), pick("Net", gold=20))
    return built(
        "Mercenaries (1a)",
        pick("City", pick("Middenheim"), category=SETTINGS),
        pick("Stash", *stash, category="(No Category)"),
        captain,
        pick("Warriors", promotion, type="unit", gold=25, rating=5, category=HENCHMEN),
        pick("Marksmen", *marksmen, type="unit", category=HENCHMEN),
        hired=[pick("Pit Fighter", type="model", gold=30, rating=22, category=HIRED)],
        gold=gold,
        rating=rating,
    )


def as_json(roster):
    return json.dumps({"roster": roster}, indent=1).encode()


def as_ros(roster):
    root = Element("roster", xmlns="http://www.battlescribe.net/schema/rosterSchema")
    return tostring(_filled(root, roster), "utf-8", xml_declaration=True)


def as_rosz(roster):
    return zipped({"any name": as_ros(roster), "__MACOSX/._any name": b"\0"})


def _filled(element, fields):
    for key, value in fields.items():
        if isinstance(value, list):
            wrapper = SubElement(element, key)
            for each in value:
                _filled(SubElement(wrapper, key.replace("ies", "y").removesuffix("s")), each)
        else:
            element.set(key, f"{value}.0" if key == "value" else str(value))
    return element
