"""What players and army builders call the warbands, their warriors and their wounds."""

import re
from collections.abc import Mapping
from typing import Final

from condotta.formats.rosters.cells import bare, vocabulary
from condotta.games.mordheim.rules.warbands.injuries import INJURY_NAMES, Injury
from condotta.games.mordheim.rules.warbands.kinds import KINDS, Kind
from condotta.games.mordheim.rules.warbands.profiles import Stat
from condotta.games.mordheim.rules.warbands.troops import TROOPS, TypeId
from condotta.kernel.words import ENGLISH

_KINDS: Final[Mapping[Kind, str]] = {
    "reikland": "Reikland Mercenaries, Reiklander Mercenaries, Mercenari del Reikland, "
    "Mercenaires du Reikland, Mercenaires Reiklanders",
    "middenheim": "Middenheim Mercenaries, Middenheimer Mercenaries, Mercenari di Middenheim, "
    "Mercenaires de Middenheim, Mercenaires Middenheimers",
    "marienburg": "Marienburg Mercenaries, Marienburger Mercenaries, Mercenari di Marienburg, "
    "Mercenaires de Marienburg, Mercenaires Marienburgers",
    "possessed": "Posseduti, Culto dei Posseduti, Possédés, Culte des Possédés",
    "witch_hunters": "Cacciatori di Streghe, Répurgateurs, Chasseurs de Sorcières",
    "sisters": "Sorelle di Sigmar, Sœurs de Sigmar",
    "undead": "Non Morti, Morts-Vivants",
    "skaven": "Skaven of Clan Eshin, Skaven Clan Eshin, Skaven Eshin, Clan Eshin, "
    "Skavens du Clan Eshin",
    "other": "altro, un altro tipo, autre, un autre type",
}
_MERCENARIES: Final = ("mercenaries", "human mercenaries", "mercenari", "mercenaires")

_TROOPS: Final[Mapping[TypeId, str]] = {
    "hero": "heroes, eroe, eroi, héros",
    "follower": "henchman, henchmen, seguace, seguaci, truppa, suivant, homme de main, "
    "hommes de main",
    "captain": "mercenary captain, witch hunter captain, capitano, capitano mercenario, "
    "capitaine, capitaine mercenaire, capitaine répurgateur",
    "champion": "campione, campioni",
    "youngblood": "giovane, giovani, novellino, novellini, recrue",
    "warrior": "guerriero, guerrieri, guerrier",
    "marksman": "marksmen, tiratore, tiratori, tireur",
    "swordsman": "swordsmen, spadaccino, spadaccini, bretteur, spadassin",
    "magister": "magistro",
    "possessed": "posseduto, posseduti, possédé",
    "mutant": "mutante, mutanti",
    "brother": "brethren, confratello, confratelli, frère, initié",
    "darksoul": "dark soul, anima nera, anime nere, damné, âme damnée",
    "beastman": "beastmen, uomobestia, uominibestia, homme-bête, hommes-bêtes",
    "witch_hunter": "cacciatore di streghe, cacciatori di streghe, répurgateur",
    "warrior_priest": "prete guerriero, prêtre-guerrier",
    "zealot": "zelota, zeloti, zélote, séide",
    "flagellant": "flagellante, flagellanti",
    "warhound": "war hound, mastino, mastini, mastino da guerra, mastini da guerra, "
    "chien de guerre, chiens de guerre",
    "matriarch": "sigmarite matriarch, matriarca, matriarche, matriarche sigmarite",
    "superior": "sisters superior, sorella superiora, sœur supérieure, sœurs supérieures",
    "augur": "augure, veggente",
    "sister": "sigmarite sister, sorella, sorelle, sœur, sœur sigmarite, sœurs sigmarites",
    "novice": "novizia, novizie",
    "vampire": "vampiro",
    "necromancer": "necromante, negromante, nécromancien",
    "dreg": "reietto, reietti, paria",
    "zombie": "zombi",
    "ghoul": "goule",
    "dire_wolf": "dire wolves, lupo famelico, lupi famelici, lupo nero, lupi neri, "
    "loup funeste, loups funestes",
    "assassin": "assassin adept, assassino, adepto assassino, adepte assassin",
    "sorcerer": "eshin sorcerer, stregone eshin, sorcier eshin",
    "black_skaven": "skaven nero, skaven neri, skaven noir, skavens noirs",
    "night_runner": "corridore notturno, coureur nocturne, coureurs nocturnes",
    "verminkin": "uomo ratto, uomini ratto, vermineux",
    "giant_rat": "ratto gigante, ratti giganti, rat géant, rats géants",
    "rat_ogre": "rattogre, ratto ogre",
    "pit_fighter": "gladiatore, gladiateur",
    "ogre": "guardia del corpo ogre, garde du corps ogre",
    "halfling": "esploratore halfling, éclaireur halfling",
    "warlock": "stregone, mago, mage",
    "freelancer": "cavaliere di ventura, franc-chevalier, chevalier errant, chevalier solitaire",
    "elf_ranger": "ranger elfo, ranger elfe",
    "troll_slayer": "sventratore di troll, nano sventratroll, tueur de trolls, "
    "tueur de trolls nain",
}

_STATS: Final[Mapping[Stat, str]] = {
    "m": "M",
    "ws": "WS, AC, CC",
    "bs": "BS, AB, CT",
    "s": "S, Fo, F",
    "t": "T, R, E",
    "w": "W, Fe, PV",
    "i": "I",
    "a": "A",
    "ld": "Ld, D, Cd",
}

_INJURIES: Final[Mapping[Injury, str]] = {
    "leg_wound": "ferita alla gamba, blessure à la jambe",
    "chest_wound": "ferita al petto, ferita al torace, blessure au torse",
    "blind_eye": "blinded in one eye, cieco da un occhio, cecità a un occhio, œil crevé",
    "old_wound": "vecchia ferita, vieille blessure",
    "nervous": "problemi nervosi, disturbo nervoso, traumatisme nerveux, troubles nerveux",
    "hand_injury": "ferita alla mano, blessure à la main",
    "hardened": "indurito, temprato, endurci",
    "scars": "orribili cicatrici, horribles balafres",
    "one_arm": "severe arm wound, ferita grave al braccio, blessure grave au bras",
    "smashed_leg": "gamba maciullata, gamba spezzata, jambe écrasée",
    "stupidity": "stupidità, stupidité",
    "frenzy": "furia, frénésie",
    "enmity": "rancore, aspro rancore, rancune, rancune tenace",
}

_KIND_OF: Final = vocabulary(_KINDS) | vocabulary(
    {kind: f"{kind}, {ENGLISH.render(each.name)}" for kind, each in KINDS.items()}
)
_TYPE_OF: Final = vocabulary(
    {each: f"{each}, {ENGLISH.render(TROOPS[each].name)}, {also}" for each, also in _TROOPS.items()}
)
_INJURY_OF: Final = vocabulary(_INJURIES) | vocabulary(
    {
        injury: f"{injury}, {ENGLISH.render(name).partition('(')[0]}"
        for injury, name in INJURY_NAMES.items()
    }
)
STAT_OF: Final = vocabulary(_STATS)


def _plain(text: str) -> str:
    """Without a remark in brackets, such as a catalogue's grade, or a leading article."""
    return bare(re.sub(r"\([^()]*\)", "", text)).removeprefix("the ")


def _look_up(known: Mapping[str, str], text: str) -> str | None:
    word = _plain(text)
    return known.get(word) or known.get(word.removesuffix("s")) or known.get(f"{word}s")


def kinds_called(text: str) -> list[Kind]:
    """Mercenaries are of three cities."""
    if _plain(text) in _MERCENARIES:
        return ["reikland", "middenheim", "marienburg"]
    called = _look_up(_KIND_OF, text)
    return [kind for kind in KINDS if kind == called]


def type_called(text: str) -> TypeId | None:
    """Whatever the city: `type_for_kind` tells Middenheim's captain from the others."""
    return _look_up(_TYPE_OF, text)


def type_for_kind(troops: TypeId | None, kind: Kind) -> TypeId | None:
    """The type that a ledger of the kind holds under the same name, if it holds one."""
    if troops is None or not KINDS[kind].troops:
        return None
    held = (*KINDS[kind].troops, *KINDS[kind].hires)
    return next((each for each in held if TROOPS[each].name == TROOPS[troops].name), None)


def injury_called(text: str) -> Injury | None:
    return _INJURY_OF.get(_plain(text))
