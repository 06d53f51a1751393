"""Calling a fight off, and what becomes of the attacks on an area that changes hands."""

from collections.abc import Iterator

from condotta.games.mordheim.rules.edits.base import WarbandEdit
from condotta.games.mordheim.rules.fights.schedule import CloseFight, OpenFight
from condotta.games.mordheim.rules.records import Fight, FightId
from condotta.games.mordheim.rules.setup import AreaId
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.turn.declarations import Declare
from condotta.kernel.edits import Agenda, EditForm
from condotta.kernel.words import say


def _reopen(agenda: Agenda, fight: FightId) -> None:
    """Ends all that an open fight asks, and takes it back to the head of its area's queue."""
    for name, steps in agenda.items():
        if steps[:1] == [CloseFight(fight)]:
            steps[0] = OpenFight(fight)
            for child, its_steps in agenda.items():
                if child.startswith(f"{name}/"):
                    its_steps.clear()


def redirect_attacks(campaign: Campaign, agenda: Agenda, area: AreaId) -> None:
    """Attacks that are not yet set up are fought against the new holder.

    A fight that is set up is played out as it stands, since its dice have been seen.
    """
    for key, fight in campaign.fights.items():
        if fight.area != area:
            continue
        if fight.outcome is not None:
            campaign.update_fight(key, overruled=True)
        elif fight.terms is None and fight.defender not in (None, campaign.holders.get(area)):
            campaign.fights[key] = Fight(fight.attacker, area)
            _reopen(agenda, key)


class CallOffFight(WarbandEdit, tag="call_off_fight"):
    """As if it had never been declared. While declarations are open, its warband declares again."""

    title = say("Call off a fight")
    wording = say("{place}: the attack by {warband} is called off.")
    area: AreaId

    @classmethod
    def forms(cls, campaign: Campaign) -> Iterator[EditForm]:
        setup = campaign.setup
        for fight in campaign.fights.values():
            if fight.area is not None and fight.outcome is None:
                warband, place = setup.seat_names[fight.attacker], setup.area[fight.area].name
                label = say("{place}, attacked by {warband}", place=place, warband=warband)
                yield EditForm(label, (), {"seat": fight.attacker, "area": fight.area})

    def apply(self, campaign: Campaign, agenda: Agenda) -> None:
        if campaign.phase != "declarations":
            campaign.fights[self.seat] = Fight(self.seat, self.area, outcome="nobody_at_fault")
            _reopen(agenda, self.seat)
            return
        del campaign.fights[self.seat]
        campaign.warbands[self.seat].order = None
        for steps in agenda.values():
            if steps and isinstance(steps[0], Declare):
                steps.insert(0, Declare(self.seat))
