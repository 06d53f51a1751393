"""The example armies. Each has 10 units and a VDT of 19, so that they differ only in style."""

from condotta.rulesets.impetus.troops import TroopType, Unit


def _army(general: Unit, *lines: tuple[int, Unit]) -> tuple[Unit, ...]:
    return (general, *(unit for count, unit in lines for _ in range(count)))


def _general(troops: TroopType, m: int, vbu: int, i: int) -> Unit:
    return Unit(troops, m, vbu, i, vd=3, general=True)


KNIGHTS = Unit("CP", m=8, vbu=6, i=3, vd=3)
HORSE = Unit("CM", m=10, vbu=4, i=2, vd=2)
LIGHT_HORSE = Unit("CL", m=12, vbu=3, i=1, vd=1)
HORSE_ARCHERS = Unit("CL", m=12, vbu=4, i=1, vd=2)
CAMELS = Unit("CM", m=10, vbu=4, i=1, vd=2, camel=True)
ELEPHANTS = Unit("EL", m=8, vbu=5, i=4, vd=2)
CHARIOTS = Unit("CGL", m=10, vbu=4, i=2, vd=2)
VETERANS = Unit("FP", m=5, vbu=6, i=2, vd=3)
SPEARS = Unit("FP", m=5, vbu=5, i=1, vd=2)
WARRIORS = Unit("FL", m=8, vbu=4, i=3, vd=2)
BOWS = Unit("T", m=6, vbu=4, i=0, vd=2)
SKIRMISHERS = Unit("S", m=8, vbu=2, i=0, vd=1)
WAGON = Unit("W", m=5, vbu=5, i=0, vd=4)

FEUDAL = _army(_general("CP", 8, 7, 3), (2, KNIGHTS), (2, SPEARS), (1, BOWS), (4, SKIRMISHERS))
COMMUNAL = _army(
    _general("CP", 8, 6, 2), (1, WAGON), (3, SPEARS), (1, BOWS), (1, LIGHT_HORSE), (3, SKIRMISHERS)
)
HIGHLAND = _army(_general("FP", 5, 6, 2), (3, SPEARS), (3, WARRIORS), (1, HORSE), (2, SKIRMISHERS))
STEPPE = _army(
    _general("CM", 10, 5, 2), (3, HORSE), (4, HORSE_ARCHERS), (1, LIGHT_HORSE), (1, SKIRMISHERS)
)
LONGBOW = _army(
    _general("CP", 8, 6, 3),
    (1, KNIGHTS),
    (1, SPEARS),
    (4, BOWS),
    (1, LIGHT_HORSE),
    (2, SKIRMISHERS),
)
SEAFARING = _army(
    _general("FP", 5, 6, 3),
    (1, VETERANS),
    (4, WARRIORS),
    (1, BOWS),
    (1, LIGHT_HORSE),
    (2, SKIRMISHERS),
)

LEGION = _army(
    _general("CM", 10, 5, 1), (2, VETERANS), (3, SPEARS), (1, LIGHT_HORSE), (3, SKIRMISHERS)
)
PUNIC = _army(
    _general("CM", 10, 5, 2),
    (1, ELEPHANTS),
    (1, VETERANS),
    (2, SPEARS),
    (2, WARRIORS),
    (2, LIGHT_HORSE),
    (1, SKIRMISHERS),
)
PHALANX = _army(
    _general("CP", 10, 6, 3),
    (1, VETERANS),
    (4, SPEARS),
    (1, WARRIORS),
    (1, LIGHT_HORSE),
    (2, SKIRMISHERS),
)
EASTERN = _army(
    _general("CP", 8, 6, 3),
    (1, KNIGHTS),
    (1, ELEPHANTS),
    (1, CAMELS),
    (3, SPEARS),
    (1, LIGHT_HORSE),
    (2, SKIRMISHERS),
)
NILE = _army(
    _general("CP", 10, 6, 2), (1, CHARIOTS), (2, CAMELS), (3, SPEARS), (1, BOWS), (2, SKIRMISHERS)
)
IBERIAN = _army(
    _general("CM", 10, 5, 2), (1, HORSE), (6, WARRIORS), (1, LIGHT_HORSE), (1, SKIRMISHERS)
)
