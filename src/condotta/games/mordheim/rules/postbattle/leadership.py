"""When the leader falls, the hero with the best Leadership takes over."""

from msgspec.structs import replace

from condotta.games.mordheim.rules.fights.lineup_updates import update_lineups
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.warbands.events import TookTheLead
from condotta.games.mordheim.rules.warbands.kinds import Kind
from condotta.games.mordheim.rules.warbands.roster import Roster, Warrior, WarriorId
from condotta.kernel.steps import Shuffle, Steps
from condotta.kernel.values import Seat


def may_lead(kind: Kind, warrior: Warrior) -> bool:
    """The Undead obey only a vampire or a necromancer, and nobody follows a flagellant."""
    if kind == "undead":
        return warrior.type in ("vampire", "necromancer")
    return warrior.rank == "hero" and warrior.type != "flagellant"


def successors(kind: Kind, roster: Roster) -> list[WarriorId]:
    """Most experience breaks a tie."""
    heroes = [hero for hero in roster.heroes if may_lead(kind, hero)]
    claims = {hero.id: (hero.profile["ld"], hero.experience) for hero in heroes}
    return [hero for hero, claim in claims.items() if claim == max(claims.values())]


def set_leader(campaign: Campaign, seat: Seat, successor: WarriorId) -> None:
    warband = campaign.warbands[seat]
    warband.roster = replace(warband.roster, leader=successor, mourning=warband.kind == "undead")
    campaign.announce(TookTheLead(seat, warband.roster[successor].name))
    update_lineups(campaign, seat)


class TakeTheLead(Shuffle[Campaign], tag="take_the_lead"):
    """Equal claims are settled by lot."""

    clause = "injuries"
    seat: Seat
    dismissed: bool = False

    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.warbands[self.seat].roster.leader is not None

    def subject(self, campaign: Campaign) -> str:
        return campaign.sequence_name(self.seat)

    def occasion(self, campaign: Campaign) -> str:
        return "dismissal" if self.dismissed else ""

    def items(self, campaign: Campaign) -> list[WarriorId]:
        warband = campaign.warbands[self.seat]
        return successors(warband.kind, warband.roster)

    def then(self, campaign: Campaign, order: tuple[WarriorId, ...]) -> Steps:
        set_leader(campaign, self.seat, order[0])
        return []
