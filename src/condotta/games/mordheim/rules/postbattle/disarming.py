"""A hero who survives a defeat in the pits loses his weapons and armour, and keeps the rest."""

import re
from random import Random
from typing import Final

from condotta.games.mordheim.rules.form_checks import pick_error
from condotta.games.mordheim.rules.postbattle.warrior_events import Disarmed
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.warbands.roster import Item, Warrior, WarriorId
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field, Option, PickMany
from condotta.kernel.steps import Form, Steps
from condotta.kernel.values import Value
from condotta.kernel.words import Phrase, say

_SEPARATOR: Final = re.compile(r"\s*(?:[,;+&]|\s(?:and|e|et)\s)\s*")
# In English, Italian and French.
_ARMS: Final = re.compile(
    r"\b(?:\w*(?:axe|bow|gun|hammer|sword)|armou?r|barding|blade|blowpipe|blunderbuss|buckler|claw"
    r"|club|dagger|flail|halberd|helm|helmet|knife|knives|lance|mace|pistol|rifle|shield|sling"
    r"|spear|staff|star|weapon|whip"
    r"|alabarda|archibugio|arco|arm[ai]|armatura|artigli|asci?[ae]|balestra|bastone|brocchiere"
    r"|cerbottana|coltell[oi]|elmo|fionda|flagello|frusta|fucile|lam[ae]|lancia|martell[oi]"
    r"|mazz[ae]|pistol[ae]|pugnal[ei]|scudo|spad[ae]|spadone|trombone"
    r"|arbalète|arc|arme|armure|arquebuse|bâton|bouclier|casque|couteaux?|dague|épée|fléau|fouet"
    r"|fronde|fusil|griffe|hache|hallebarde|marteaux?|masse|massue|pistolet|rondache|sarbacane"
    r"|tromblon)s?\b",
    re.IGNORECASE,
)


def _pieces(item: Item) -> list[str]:
    """A recruit's gear is one line of text, which may list several things."""
    return list(filter(None, _SEPARATOR.split(item.name))) or [item.name]


class LostArms(Value):
    lost: tuple[str, ...] = ()


class LoseArms(Form[Campaign, LostArms], tag="lose_arms"):
    """Gear is free text, so its player says which is which. Unnamed gear counts as weapons."""

    clause = "injuries"
    warrior: WarriorId

    def _hero(self, campaign: Campaign) -> Warrior:
        return campaign.warbands[self.seat].roster[self.warrior]

    def _carried(self, campaign: Campaign) -> dict[str, str]:
        return {
            f"{line}/{place}": piece
            for line, item in enumerate(self._hero(campaign).gear)
            for place, piece in enumerate(_pieces(item))
        }

    def lapsed(self, campaign: Campaign) -> bool:
        gone = self.warrior not in campaign.warbands[self.seat].roster
        return gone or not self._hero(campaign).gear

    def forced(self, campaign: Campaign) -> LostArms | None:
        return None if any(self._carried(campaign).values()) else self.default(campaign)

    def prompt(self, campaign: Campaign) -> Phrase:
        phrase = say("{name} returns from the pits without weapons and armour. Which are they?")
        return phrase.about(name=self._hero(campaign).name.words)

    def fields(self, campaign: Campaign) -> list[Field]:
        carried = self._carried(campaign).items()
        options = tuple(Option(key, Item(piece, 0).words) for key, piece in carried)
        return [PickMany("lost", say("Weapons and armour"), options, 0, len(options))]

    def objection(self, campaign: Campaign, arms: LostArms) -> Refusal | None:
        return pick_error(self.clause, arms.lost, self._carried(campaign))

    def default(self, campaign: Campaign) -> LostArms:
        carried = self._carried(campaign).items()
        return LostArms(tuple(key for key, piece in carried if not piece or _ARMS.search(piece)))

    def sample(self, campaign: Campaign, rng: Random) -> LostArms:
        return LostArms(tuple(key for key in self._carried(campaign) if rng.random() < 0.7))

    def then(self, campaign: Campaign, arms: LostArms) -> Steps:
        """What is left of a line of several things keeps its share of the line's price."""
        hero, gear = self._hero(campaign), []
        lost = tuple(piece for key, piece in self._carried(campaign).items() if key in arms.lost)
        for line, item in enumerate(hero.gear):
            pieces = _pieces(item)
            kept = [each for place, each in enumerate(pieces) if f"{line}/{place}" not in arms.lost]
            if kept == pieces:
                gear.append(item)
            elif kept:
                gear.append(Item(", ".join(kept), item.price * len(kept) // len(pieces)))
        campaign.update_warrior(self.seat, hero.id, gear=tuple(gear))
        campaign.announce(Disarmed(self.seat, hero.name, lost))
        return []
