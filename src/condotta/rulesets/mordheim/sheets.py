"""A fight that is set up, and not yet played, loses whoever its warband loses meanwhile."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from condotta.kernel.values import Seat
from condotta.rulesets.mordheim.events.fights import DeployedAlone, LeftLineup
from condotta.rulesets.mordheim.records import FightId, Lineup, Model
from condotta.rulesets.mordheim.roster import Warrior, WarriorId
from condotta.rulesets.mordheim.state import Campaign, Warband


def _unplayed(campaign: Campaign, seat: Seat) -> Iterator[tuple[FightId, Lineup]]:
    for key, fight in campaign.fights.items():
        if (lineup := fight.lineups.get(seat)) and lineup.models and fight.is_unplayed:
            yield key, lineup


def _still_fit(warband: Warband, lineup: Lineup, captive: WarriorId | None) -> Iterator[Model]:
    """A light roster gets new ids whenever it is revised, so its lines are matched by name."""
    left = Counter[object]()
    for line in warband.roster.warriors if lineup.restarts == warband.restarts else ():
        newly_laid_up = line.misses and line.id not in lineup.recovering
        if line.id != captive and not newly_laid_up:
            left[line.id if lineup.ledger else line.name] = line.count
    for model in lineup.models:
        key = model.warrior if lineup.ledger else replace(model.name, member=0)
        if left[key]:
            left[key] -= 1
            yield model


def update_lineups(campaign: Campaign, seat: Seat, captive: WarriorId | None = None) -> None:
    """Call it when a roster has changed. A side that is left with no model will line up again."""
    warband = campaign.warbands[seat]
    roster = warband.roster
    for key, lineup in _unplayed(campaign, seat):
        area, models = campaign.fights[key].area, list(_still_fit(warband, lineup, captive))
        if gone := tuple(model.name for model in lineup.models if model not in models):
            campaign.announce(LeftLineup(seat, area, gone))
        if _all_late(models) and not _all_late(list(lineup.models)):
            models[0] = replace(models[0], late=None, edge=None)
            campaign.announce(DeployedAlone(seat, area, models[0].name))
        laid_up = [line.id for line in roster.warriors if line.misses]
        updated = replace(
            lineup,
            rating=roster.rating if gone else lineup.rating,
            leader=lineup.leader if lineup.leader in roster else roster.leader,
            models=tuple(models),
            recovering=tuple(dict.fromkeys((*lineup.recovering, *laid_up))),
        )
        campaign.field(key, seat, updated)


def _all_late(models: list[Model]) -> bool:
    return bool(models) and all(model.late for model in models)


def promote_in_lineups(campaign: Campaign, seat: Seat, group: Warrior, hero: Warrior) -> None:
    """The new hero takes the place of his group's last model, if the whole group had lined up."""
    for key, lineup in _unplayed(campaign, seat):
        members = [model for model in lineup.models if model.warrior == group.id]
        if len(members) == group.count:
            promoted = replace(members[-1], id=hero.id, warrior=hero.id, name=hero.name, hero=True)
            models = tuple(promoted if each == members[-1] else each for each in lineup.models)
            campaign.field(key, seat, replace(lineup, models=models))
