"""Standing orders, which let the enemy finish his turn while a commander is away.

They do not use the kernel's `StandingOrderRules`, because saved battles hold them in their state.
"""

from collections.abc import Mapping
from random import Random
from typing import Final

import msgspec

from condotta.games.baltic.rules.command.events import StandingOrdersSet
from condotta.games.baltic.rules.records import StandingOrders
from condotta.games.baltic.rules.state import Battle
from condotta.kernel.fields import Field, Option, PickOne, Tick
from condotta.kernel.steps import Form, Steps
from condotta.kernel.words import Phrase, say


def _pick(name: str, label: Phrase, wishes: Mapping[str, Phrase]) -> PickOne:
    options = {"ask": say("Ask me"), **wishes}
    return PickOne(name, label, tuple(Option(*each) for each in options.items()))


_PICKS: Final = (
    _pick(
        "melee",
        say("When attacked in melee"),
        {
            "stand": say("Stand"),
            "evade": say("Evade whenever possible"),
            "evade_stronger": say("Evade an attacker who has more dice"),
        },
    ),
    _pick("flags", say("Flags"), {"ignore": say("Ignore all I may"), "accept": say("Ignore none")}),
    _pick(
        "riposte",
        say("Striking back and parting shots"),
        {"always": say("Always"), "never": say("Never")},
    ),
    _pick("path", say("The way back"), {"safest": say("Take the safest")}),
)
_FIRST_STRIKE: Final = Tick(
    "first_strike", say("When not asked, strike first as soon as I hold the card")
)


class SetStandingOrders(Form[Battle, StandingOrders], tag="set_standing_orders"):
    """They may be changed at any time. A question that is already waiting is still asked."""

    clause = "standing-orders"
    blocking = False
    for_people = True

    def prompt(self, battle: Battle) -> Phrase:
        return say("What should your troops do without asking you?")

    def fields(self, battle: Battle) -> list[Field]:
        has_cards = battle.hand_seen_by(self.seat) is not None
        return [*_PICKS, _FIRST_STRIKE] if has_cards else [*_PICKS]

    def default(self, battle: Battle) -> StandingOrders:
        return battle.standing(self.seat)

    def sample(self, battle: Battle, rng: Random) -> StandingOrders:
        wishes = {pick.name: rng.choice(pick.options).value for pick in _PICKS}
        return msgspec.convert({**wishes, "first_strike": rng.random() < 0.5}, StandingOrders)

    def objection(self, battle: Battle, orders: StandingOrders) -> None:
        """Any mixture will do."""

    def is_secret(self, battle: Battle) -> bool:
        return True

    def then(self, battle: Battle, orders: StandingOrders) -> Steps:
        battle.standing_orders = battle.standing_orders | {self.seat: orders}
        battle.confide(StandingOrdersSet(self.seat), self.seat)
        return [self]
