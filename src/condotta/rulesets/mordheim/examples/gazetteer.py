"""What the page of each of Aschenfurt's areas says.

Every kind of warband counts three areas double: one of the inner ring, and two lesser ones that
lie far apart, so that the lot for camps favours none.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from condotta.rulesets.mordheim.scenarios import SCENARIOS, Scenario


class Ground(NamedTuple):
    events: tuple[str, ...]
    scenarios: tuple[Scenario, ...] = SCENARIOS


GROUNDS: Final[Mapping[str, Ground]] = {
    "camp": Ground(()),
    "streets": Ground(("downpour", "night", "rotten_floors")),
    "slums": Ground(("rats", "miasma", "fire")),
    "works": Ground(("fire", "rotten_floors")),
    "quays": Ground(("fog", "flood", "rats")),
    "graves": Ground(("fog", "night", "restless_dead")),
    "gardens": Ground(("fog", "downpour")),
    "alleys": Ground(("night", "rats"), ("street_fight", "chance_encounter", "surprise_attack")),
    "keep": Ground(("night", "fire"), ("defend_the_find", "breakthrough", "occupy")),
    "crater": Ground(
        ("green_glow", "miasma", "restless_dead"),
        ("defend_the_find", "wyrdstone_hunt", "hidden_treasure", "occupy"),
    ),
}

PAGES: Final = """
area     |points|ground |bonus     |double for           |hiring
Aschtor  |1     |camp   |          |                     |ogre 10, warlock 10
Bleitor  |1     |camp   |          |                     |ogre 10, warlock 10
Chortor  |1     |camp   |          |                     |ogre 10, warlock 10
Dorntor  |1     |camp   |          |                     |ogre 10, warlock 10
Erztor   |1     |camp   |          |                     |ogre 10, warlock 10
Falktor  |1     |camp   |          |                     |ogre 10, warlock 10
Grautor  |1     |camp   |          |                     |ogre 10, warlock 10
Holztor  |1     |camp   |          |                     |ogre 10, warlock 10
Sturzdom |5     |crater |seam      |                     |warlock 6, troll_slayer 7
Kronhof  |3     |keep   |barricades|                     |freelancer 6, elf_ranger 8
Sternau  |2     |streets|library   |possessed, sisters   |warlock 5, elf_ranger 9
Salzhof  |2     |quays  |tolls     |marienburg, skaven   |ogre 7, halfling 7
Altmarkt |2     |streets|market    |                     |halfling 5, pit_fighter 7, ogre 8
Zinnburg |3     |keep   |lookout   |                     |freelancer 7, troll_slayer 7
Goldeck  |2     |works  |forge     |reikland, middenheim |troll_slayer 6, ogre 8
Ratsberg |2     |streets|library   |witch_hunters, undead|freelancer 7, warlock 9
Rabenau  |1     |graves |          |undead               |warlock 8, pit_fighter 9
Eibental |1     |gardens|arrows    |                     |elf_ranger 6, halfling 8
Kalkhof  |1     |works  |          |middenheim           |troll_slayer 7, ogre 9
Pechwerk |1     |works  |barricades|                     |pit_fighter 7, warlock 9
Glashof  |1     |works  |lookout   |                     |warlock 7, halfling 8
Zollfurt |1     |quays  |tolls     |reikland             |freelancer 8, ogre 8
Nebelau  |1     |quays  |          |possessed            |warlock 7, elf_ranger 9
Talgeck  |1     |slums  |rooftops  |                     |halfling 6, pit_fighter 8
Grufthal |1     |graves |shrine    |undead               |warlock 8, troll_slayer 9
Irrgang  |1     |alleys |          |skaven               |warlock 8, pit_fighter 8
Brandeck |1     |slums  |          |witch_hunters        |pit_fighter 7, ogre 9
Ulmried  |1     |gardens|arrows    |                     |elf_ranger 6, halfling 8
Seilgang |1     |alleys |rooftops  |                     |pit_fighter 6, warlock 9
Lohgrund |1     |slums  |          |sisters              |ogre 8, halfling 8
Weidach  |1     |gardens|ferry     |                     |elf_ranger 7, warlock 9
Siechhof |1     |slums  |surgeon   |possessed            |warlock 8, halfling 9
Galgeck  |1     |graves |          |witch_hunters        |pit_fighter 7, freelancer 9
Tannau   |1     |gardens|          |                     |elf_ranger 7
Eulhorst |1     |streets|cellars   |skaven               |warlock 8, elf_ranger 8
Kerzach  |1     |streets|          |sisters              |halfling 7, freelancer 8
Schilfau |1     |quays  |          |                     |halfling 7
Netzeck  |1     |quays  |ferry     |marienburg           |pit_fighter 8, ogre 8
Lehmtal  |1     |works  |          |                     |troll_slayer 7, ogre 8
Beinhof  |1     |graves |          |                     |warlock 7
Distelau |1     |gardens|surgeon   |                     |halfling 7, elf_ranger 8
Rostwall |1     |keep   |          |                     |freelancer 6, troll_slayer 8
Wolfeck  |1     |streets|          |middenheim           |pit_fighter 7, troll_slayer 8
Malzhof  |1     |works  |cellars   |                     |halfling 5, ogre 7, troll_slayer 7
Ottried  |1     |quays  |          |marienburg           |freelancer 8, pit_fighter 8
Flosseck |1     |quays  |          |                     |ogre 7
Fronried |1     |streets|          |reikland             |freelancer 7, pit_fighter 8
Krahnau  |1     |streets|shrine    |                     |troll_slayer 8, warlock 9
"""
