"""A seat's position in sentences, and what holds the campaign up."""

from collections.abc import Iterator

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.setup import CampaignSetup
from condotta.games.mordheim.rules.view import View
from condotta.kernel.bots import SeatContext
from condotta.kernel.hooks.briefings import Briefing, Holdup, battle_title, with_names
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say


def briefing(context: SeatContext) -> Briefing:
    return Briefing([*_position(context.setup, context.view, context.seat)])


def _position(setup: CampaignSetup, view: View, seat: Seat) -> Iterator[Phrase]:
    warband, areas = view.warbands[seat], {area.id: area.name for area in view.areas}
    roster = warband.roster
    yield say(
        "Your warband has {models} and {gold}, and a rating of {rating}.",
        models=words.models(roster.model_count),
        gold=words.crowns(roster.gold),
        rating=warband.rating,
    )
    held = [area for area, holder in view.holders.items() if holder == seat]
    yield from with_names(say("Your camp is {names}."), [warband.camp], areas)
    yield from with_names(say("You hold {names}."), held, areas)
    cut_off = [area for area in held if area in view.isolated]
    yield from with_names(say("Cut off from your camp: {names}."), cut_off, areas)
    for fight in view.fights.values():
        if fight.outcome is not None or seat not in (fight.attacker, fight.defender):
            continue
        where = words.place(setup, fight.area)
        if fight.defender is None:
            yield say("You wait your turn to attack {place}.", place=where)
        else:
            enemy = setup.seat_names[fight.opponent(seat)]
            yield say("{place}: you are to fight {name}.", place=where, name=enemy)


def holdups(setup: CampaignSetup, view: View) -> Iterator[Holdup]:
    """Attackers of one area take their turns, each against whoever holds it by then."""
    pending = [fight for fight in view.fights.values() if fight.area and fight.outcome is None]
    for fight in pending:
        queue = [each for each in pending if each.area == fight.area and each.defender is None]
        if queue and fight.defender is not None:
            where = words.place(setup, fight.area)
            attack = say("The attack of {name} on {place}", place=where)
            behind = [attack.about(name=view.warbands[f.attacker].name) for f in queue]
            yield Holdup(battle_title(setup, where, *fight.sides), behind)
