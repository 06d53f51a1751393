"""Units, and the little that the campaign needs to know of the base game."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from condotta.kernel.values import Shown, Value
from condotta.kernel.words import Phrase, say

UnitId: TypeAlias = Annotated[str, Shown(lambda setup, unit: setup.unit_names[unit])]
TroopType: TypeAlias = Literal[
    "FP", "FL", "S", "T", "CP", "CM", "CL", "CGL", "CGP", "CF", "EL", "ART", "W"
]
Stat: TypeAlias = Annotated[int, Meta(ge=0, le=99)]

MOUNTED: Final = ("CP", "CM", "CL", "CGL", "CGP", "CF", "EL")

TROOP_NAMES: Final[Mapping[TroopType, Phrase]] = {
    "FP": say("Heavy foot"),
    "FL": say("Light foot"),
    "S": say("Skirmishers"),
    "T": say("Missile troops"),
    "CP": say("Heavy cavalry"),
    "CM": say("Medium cavalry"),
    "CL": say("Light cavalry"),
    "CGL": say("Light chariots"),
    "CGP": say("Heavy chariots"),
    "CF": say("Scythed chariots"),
    "EL": say("Elephants"),
    "ART": say("Artillery"),
    "W": say("Wagon"),
}
CAMEL_RIDERS: Final = say("Camel riders")


class Unit(Value):
    """One line of an army list. Only VD and the type affect the campaign."""

    type: TroopType
    m: Stat
    vbu: Stat
    i: Stat
    vd: Stat
    name: str = ""
    camel: bool = False
    general: bool = False

    @property
    def mounted(self) -> bool:
        return self.camel or self.type in MOUNTED

    @property
    def troops(self) -> str | Phrase:
        return self.name or (CAMEL_RIDERS if self.camel else TROOP_NAMES[self.type])


def break_point(vdt: int) -> int:
    """An army routs once it has lost half its VDT, rounded up."""
    return (vdt + 1) // 2
