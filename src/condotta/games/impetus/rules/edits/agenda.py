"""Lets play go on after an edit: each pending step stands, lapses, or is asked anew."""

from condotta.games.impetus.rules.battle.defence import Defend, React
from condotta.games.impetus.rules.battle.invasion import BreakOut
from condotta.games.impetus.rules.battle.retreat import ChooseRetreat, FallBack, Retreat
from condotta.games.impetus.rules.contingents.pledges import AnswerCall, Pledge
from condotta.games.impetus.rules.edits import attacks
from condotta.games.impetus.rules.edits.edit_diff import Upheaval
from condotta.games.impetus.rules.edits.events import CallLapsed, MarchCalledOff
from condotta.games.impetus.rules.movement.march import (
    BraveWeather,
    CountStormLosses,
    Leg,
    March,
    RideOutStorm,
)
from condotta.games.impetus.rules.movement.passage import GrantPassage
from condotta.games.impetus.rules.movement.step_back import (
    ChooseWayBack,
    SetOutBack,
    StepBack,
    may_stay,
)
from condotta.games.impetus.rules.movement.supply import GoHungry
from condotta.games.impetus.rules.movement.turn import GiveOrders, SetOut
from condotta.games.impetus.rules.state import Campaign, without
from condotta.games.impetus.rules.year.winter import ChooseQuarters, SetOutForQuarters
from condotta.kernel.edits import Agenda
from condotta.kernel.engine.position import TRUNK
from condotta.kernel.steps import Step
from condotta.kernel.values import Seat


def go_on(upheaval: Upheaval, agenda: Agenda) -> None:
    before, campaign = upheaval
    campaign.passages = tuple(
        each
        for each in campaign.passages
        if before.holders[each.city] == campaign.holders[each.city]
    )
    clash = attacks.clash_in_hand(before, agenda[TRUNK])
    if clash and attacks.is_pointless(upheaval, clash, agenda[TRUNK]):
        attacks.call_off(upheaval, clash, agenda)
        return
    attacks.recall_the_unwilling(upheaval)
    attacks.set_aside_a_stale_report(upheaval, agenda)
    kept: list[Step[Campaign]] = []
    next_stands = True
    for step in map(_reconsidered, reversed(agenda[TRUNK])):
        # Leave to cross is asked for the sake of the step that follows it.
        moot = isinstance(step, GrantPassage) and not next_stands
        if next_stands := not moot and _stands(upheaval, step):
            kept.append(step)
        else:
            _let_lapse(campaign, step)
    agenda[TRUNK] = kept[::-1]


def _reconsidered(step: Step[Campaign]) -> Step[Campaign]:
    """A plan that waits for leave is made anew: to judge it could betray where it leads."""
    match step:
        case SetOut():
            return GiveOrders(step.seat)
        case React():
            return Defend(step.seat, step.threat)
        case FallBack() | ChooseRetreat():
            return Retreat(step.seat)
        case ChooseWayBack() | SetOutBack():
            return StepBack(step.seat)
        case ChooseQuarters() | SetOutForQuarters():
            return ChooseQuarters(step.seat)
        case Pledge():
            return AnswerCall(step.contingent.sender, step.need, step.ordered, step.in_place_of)
    return step


def _stands(upheaval: Upheaval, step: Step[Campaign]) -> bool:
    match step:
        case March() | BraveWeather() | CountStormLosses() | RideOutStorm():
            return _march_stands(upheaval, step.seat, step.leg)
        case GrantPassage():
            return not (
                upheaval.moved(step.traveller) or upheaval.closed(step.traveller, step.city)
            )
        case AnswerCall():
            return _call_stands(upheaval, step)
        case Retreat() | StepBack():
            welcomed = may_stay(upheaval.after, step.seat) > may_stay(upheaval.before, step.seat)
            return not (welcomed or upheaval.moved(step.seat))
        case GoHungry() | ChooseQuarters() | BreakOut():
            return not upheaval.moved(step.seat)
    return True


def _march_stands(upheaval: Upheaval, seat: Seat, leg: Leg) -> bool:
    """A forced march goes on whatever lies ahead, and the army steps back if it is unwelcome."""
    if leg.purpose == "contingent":
        return True
    ahead = leg.path[leg.index + 1 :] if leg.purpose == "move" else ()
    return not (upheaval.moved(seat) or any(upheaval.closed(seat, city) for city in ahead))


def _call_stands(upheaval: Upheaval, call: AnswerCall) -> bool:
    (before, after), need = upheaval, call.need
    chain = (call.seat, *call.in_place_of) if call.ordered else ()
    return not (
        upheaval.estranged(call.seat, need.helps)
        or upheaval.reconciled(need.helps, need.against)
        or upheaval.shook(need.city)
        or (need.helps == after.active and upheaval.moved(need.helps))
        or any(before.realms[seat].lord != after.realms[seat].lord for seat in chain)
    )


def _let_lapse(campaign: Campaign, step: Step[Campaign]) -> None:
    match step:
        case March() | BraveWeather() | CountStormLosses() | RideOutStorm():
            campaign.announce(MarchCalledOff(step.seat))
        case AnswerCall(need=need):
            campaign.calls = without(campaign.calls, (need.helps, step.seat, need.city))
            campaign.announce(CallLapsed(step.seat))
