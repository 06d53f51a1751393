"""Declarations of war: sealed in diplomacy, and opened together."""

from random import Random

from condotta.games.impetus.rules.diplomacy import events
from condotta.games.impetus.rules.diplomacy.deals import war_targets
from condotta.games.impetus.rules.diplomacy.relations import are_allies, declare_war
from condotta.games.impetus.rules.siege.conquest import LORD_AND_VASSAL
from condotta.games.impetus.rules.state import Campaign
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field, PickMany
from condotta.kernel.steps import Act, Form, Steps
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, say

NO_TARGET = Refusal(
    "war-declarations", say("Name each realm once, and only those that you are at peace with.")
)


class Declarations(Value):
    against: tuple[Seat, ...] = ()


def may_declare(campaign: Campaign, seat: Seat, target: Seat) -> bool:
    realm = campaign.realms[seat]
    return realm.lord is None or target in realm.leave_for_war


class DeclareWars(Form[Campaign, Declarations], tag="declare_wars"):
    """Everyone seals a declaration every season, even a blank one: it means that they are ready."""

    clause = "war-declarations"

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Make your deals, then seal your declarations of war.")

    def is_secret(self, campaign: Campaign) -> bool:
        """The last declaration to be sealed is opened at once."""
        return sum(realm.declarations is None for realm in campaign.realms.values()) > 1

    def fields(self, campaign: Campaign) -> list[Field]:
        targets = campaign.setup.seat_options(war_targets(campaign, self.seat))
        return [PickMany("against", say("Declare war on"), targets, 0, len(targets))]

    def objection(self, campaign: Campaign, answer: Declarations) -> Refusal | None:
        if not (against := answer.against):
            return None
        if len({*against}.intersection(war_targets(campaign, self.seat))) == len(against):
            return None
        bound = any(s in campaign.realms and campaign.in_vassalage(self.seat, s) for s in against)
        return LORD_AND_VASSAL if bound else NO_TARGET

    def default(self, campaign: Campaign) -> Declarations:
        return Declarations()

    def sample(self, campaign: Campaign, rng: Random) -> Declarations:
        targets = war_targets(campaign, self.seat)
        return Declarations(tuple([seat for seat in targets if rng.random() < 0.15]))

    def advice(self, campaign: Campaign, answer: Declarations) -> list[Phrase]:
        warnings = []
        for target in answer.against:
            realm = campaign.setup.seat_names[target]
            if not may_declare(campaign, self.seat, target):
                void = say("Your declaration on {realm} is void unless your lord permits it.")
                warnings.append(void.about(realm=realm))
            if are_allies(campaign, self.seat, target):
                warnings.append(say("This breaks your alliance with {realm}.", realm=realm))
        return warnings

    def then(self, campaign: Campaign, answer: Declarations) -> Steps:
        campaign.realms[self.seat].declarations = answer.against
        campaign.confide(events.DeclarationsSealed(self.seat, answer.against), self.seat)
        return []


class OpenDeclarations(Act[Campaign], tag="open_declarations"):
    """War is mutual at once. A vassal's declaration without permission is void, and secret."""

    clause = "war-declarations"

    def run(self, campaign: Campaign) -> Steps:
        wars = []
        for seat, realm in campaign.realms.items():
            for target in realm.declarations or ():
                if may_declare(campaign, seat, target) and not campaign.in_vassalage(seat, target):
                    wars.append((seat, target))
                else:
                    campaign.confide(events.DeclarationVoid(seat, target), seat)
            realm.declarations, realm.leave_for_war, realm.has_offered = None, (), False
        campaign.announce(events.DeclarationsOpened(len(wars)))
        for seat, target in wars:
            declare_war(campaign, seat, target)
        return []
