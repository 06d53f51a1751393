"""The rule set, as the kernel finds it through the `condotta.rulesets` entry point."""

from condotta.kernel.ruleset import Ruleset, edits_in, events_in, steps_in
from condotta.kernel.words import say
from condotta.rulesets import impetus as rules
from condotta.rulesets.impetus import calendar, scores
from condotta.rulesets.impetus.bots.steady import steady
from condotta.rulesets.impetus.briefing import briefing, holdups
from condotta.rulesets.impetus.checks import check
from condotta.rulesets.impetus.demo import DEMO
from condotta.rulesets.impetus.edits import bonds, places, readings, realms
from condotta.rulesets.impetus.examples import EXAMPLES
from condotta.rulesets.impetus.faults import faults
from condotta.rulesets.impetus.overt import is_overt
from condotta.rulesets.impetus.parts import PARTS
from condotta.rulesets.impetus.rulebook import RULEBOOK
from condotta.rulesets.impetus.seating import SEATING
from condotta.rulesets.impetus.setup import CampaignSetup
from condotta.rulesets.impetus.standing_orders import STANDING_ORDERS
from condotta.rulesets.impetus.state import Campaign
from condotta.rulesets.impetus.statistics import CampaignStatistics
from condotta.rulesets.impetus.table_battles import battle_of, table_battles
from condotta.rulesets.impetus.view import view
from condotta.rulesets.impetus.without_secrets import without_secrets

IMPETUS = Ruleset(
    name="impetus",
    revision=3,
    title=say("Basic Impetus campaign"),
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    setup_type=CampaignSetup,
    state_type=Campaign,
    steps=steps_in(rules),
    events=events_in(rules),
    check=check,
    begin=calendar.begin,
    view=view,
    scores=scores.totals,
    faults=faults,
    parts=PARTS,
    places_key="cities",
    seating=SEATING,
    edits=edits_in(places, realms, bonds, readings),
    is_overt=is_overt,
    without_secrets=without_secrets,
    standing_orders=STANDING_ORDERS,
    table_battles=table_battles,
    battle_of=battle_of,
    briefing=briefing,
    holdups=holdups,
    demo=DEMO,
    statistics=CampaignStatistics,
    bots={"steady": steady},
)
