"""The rule set, as the kernel finds it through the `condotta.rulesets` entry point."""

from condotta.kernel.ruleset import Ruleset, edits_in, events_in, steps_in
from condotta.kernel.words import say
from condotta.rulesets.impetus import (
    aftermath,
    battle,
    calendar,
    contingents,
    decay,
    declarations,
    defence,
    diplomacy,
    invasion,
    losses,
    march,
    offers,
    passage,
    placement,
    pledges,
    quick,
    retreat,
    rolloff,
    scores,
    siege,
    step_back,
    supply,
    turn,
    winter,
)
from condotta.rulesets.impetus.bots.steady import steady
from condotta.rulesets.impetus.checks import check
from condotta.rulesets.impetus.edits import bonds, places, readings, realms
from condotta.rulesets.impetus.events import battle as battle_events
from condotta.rulesets.impetus.events import calendar as calendar_events
from condotta.rulesets.impetus.events import contingents as contingent_events
from condotta.rulesets.impetus.events import diplomacy as diplomacy_events
from condotta.rulesets.impetus.events import movement as movement_events
from condotta.rulesets.impetus.events import siege as siege_events
from condotta.rulesets.impetus.events import umpire as umpire_events
from condotta.rulesets.impetus.examples import EXAMPLES
from condotta.rulesets.impetus.faults import faults
from condotta.rulesets.impetus.overt import is_overt
from condotta.rulesets.impetus.parts import PARTS
from condotta.rulesets.impetus.rulebook import RULEBOOK
from condotta.rulesets.impetus.setup import CampaignSetup
from condotta.rulesets.impetus.standing_orders import STANDING_ORDERS
from condotta.rulesets.impetus.state import Campaign
from condotta.rulesets.impetus.view import view
from condotta.rulesets.impetus.without_secrets import without_secrets

_CHAPTERS = (
    *(calendar, rolloff, placement, diplomacy, offers, declarations),
    *(turn, decay, passage, march, supply, losses, invasion, defence, pledges, contingents),
    *(battle, quick, aftermath, retreat, step_back, siege, winter, scores),
)
_EVENTS = (
    *(calendar_events, diplomacy_events, movement_events),
    *(contingent_events, battle_events, siege_events, umpire_events),
)

IMPETUS = Ruleset(
    name="impetus",
    revision=3,
    title=say("Basic Impetus campaign"),
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    setup_type=CampaignSetup,
    state_type=Campaign,
    steps=steps_in(_CHAPTERS),
    events=events_in(_EVENTS),
    check=check,
    begin=calendar.begin,
    view=view,
    scores=scores.totals,
    faults=faults,
    parts=PARTS,
    edits=edits_in((places, realms, bonds, readings)),
    is_overt=is_overt,
    without_secrets=without_secrets,
    standing_orders=STANDING_ORDERS,
    bots={"steady": steady},
)
