"""Where the fixtures lie. Once released, none is ever changed or removed."""

import json
import lzma
from functools import cache
from pathlib import Path

from condotta.kernel.ruleset import installed
from condotta.kernel.steps import KERNEL_STEPS

FOLDER = Path(__file__).parent
SAVES = FOLDER / "saves.json.xz"
"""For each rule set and tag that a game can rest on, a save that does."""
SPECIMENS = FOLDER / "specimens.json.xz"
"""One of each step, event and edit, as it is stored."""
SURFACE = FOLDER / "surface.txt"
SERVERS = FOLDER / "servers"
"""For each schema of the database: a data folder's files, archives of it, and its links."""

RESTING = ("choice", "form", "throw")


@cache
def read(path):
    return json.loads(lzma.decompress(path.read_bytes())) if path.exists() else {}


def write(path, table):
    path.write_bytes(lzma.compress(json.dumps(dict(sorted(table.items()))).encode()))


def name(ruleset, family, kind):
    return f"{ruleset.name}/{family}/{kind.__struct_config__.tag}"


def wanted_saves():
    return {
        name(ruleset, "step", kind)
        for ruleset in installed().values()
        for kind in ruleset.steps
        if kind.kind in RESTING
    }


def wanted_specimens():
    return {
        name(ruleset, family, kind): kind
        for ruleset in installed().values()
        for family, kinds in (("step", ruleset.steps), ("event", (*ruleset.events, *ruleset.edits)))
        for kind in kinds
        if kind not in KERNEL_STEPS
    }
