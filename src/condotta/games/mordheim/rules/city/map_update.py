"""Once every fight is over, areas change hands and beaten warbands fall back."""

from condotta.games.mordheim.rules.city.connections import nearest_own, retreat_areas
from condotta.games.mordheim.rules.postbattle.sequence import post_battle
from condotta.games.mordheim.rules.records import Attack
from condotta.games.mordheim.rules.setup import AreaId
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.turn.events import AreaTaken, FellBack, Returned
from condotta.games.mordheim.rules.turn.joining_leaving import remove_leavers
from condotta.kernel.steps import Act, Choice, Fork, Step, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say


class UpdateMap(Act[Campaign], tag="update_map"):
    clause = "standings"

    def run(self, campaign: Campaign) -> Steps:
        campaign.phase = "update"
        for area in dict.fromkeys(fight.area or "" for fight in campaign.fights.values()):
            if (holder := campaign.holder_now(area)) and holder != campaign.holders.get(area):
                campaign.announce(AreaTaken(holder, area, campaign.holders.get(area)))
                campaign.holders[area] = holder
        remove_leavers(campaign)
        return Fork(
            {
                f"settle-{seat}": [
                    *_move_after_fights(campaign, seat),
                    *_late_income(campaign, seat),
                ]
                for seat in campaign.seats("playing")
            }
        )


def _move_after_fights(campaign: Campaign, seat: Seat) -> list[Step[Campaign]]:
    """An attacker stands in the area that he fought for. Defending moves nobody."""
    warband = campaign.warbands[seat]
    if isinstance(warband.order, Attack):
        fight = campaign.fights[seat]
        if fight.outcome == "stalemate":
            return [ReturnHome(seat, warband.order.area)]
        if fight.was_played or fight.winner == seat:
            warband.at = warband.order.area
    return [] if campaign.holders.get(campaign.position(seat)) == seat else [FallBack(seat)]


def _late_income(campaign: Campaign, seat: Seat) -> list[Step[Campaign]]:
    """Income for a warband that had no game: its opponent was absent, or the attack lapsed."""
    warband = campaign.warbands[seat]
    own = [fight for fight in campaign.fights.values() if seat in (fight.attacker, fight.defender)]
    if warband.took_income or any(fight.was_played for fight in own):
        return []
    stood_up = any(fight.winner == seat and fight.outcome != "claimed" for fight in own)
    return post_battle(seat, None) if stood_up or (warband.watches and not own) else []


class _Withdrawal(Choice[Campaign, AreaId]):
    def forced(self, campaign: Campaign) -> AreaId | None:
        return self.only_option(campaign)

    def label(self, campaign: Campaign, area: AreaId) -> Words:
        return campaign.setup.area[area].name


class FallBack(_Withdrawal, tag="fall_back"):
    clause = "fight-result"

    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.holders.get(campaign.position(self.seat)) == self.seat

    def prompt(self, campaign: Campaign) -> Phrase:
        return say(
            "{area} is not yours. Fall back to your camp, or to any area that you hold.",
            area=campaign.setup.area[campaign.position(self.seat)].name,
        )

    def options(self, campaign: Campaign) -> list[AreaId]:
        return retreat_areas(campaign, self.seat)

    def then(self, campaign: Campaign, area: AreaId) -> Steps:
        campaign.warbands[self.seat].at = area
        campaign.announce(FellBack(self.seat, area))
        return []


class ReturnHome(_Withdrawal, tag="return_home"):
    """To where he came from, if it is still his."""

    clause = "stalemate"
    contested: AreaId

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("After the stalemate, return to the nearest area of your own.")

    def options(self, campaign: Campaign) -> list[AreaId]:
        origin = campaign.position(self.seat)
        if campaign.holders.get(origin) == self.seat:
            return [origin]
        return nearest_own(campaign, self.seat, self.contested)

    def then(self, campaign: Campaign, area: AreaId) -> Steps:
        campaign.warbands[self.seat].at = area
        campaign.announce(Returned(self.seat, area))
        return []
