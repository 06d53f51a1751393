"""The rule set, as the kernel finds it through the `condotta.rulesets` entry point."""

from condotta.kernel.ruleset import Ruleset, edits_in, events_in, steps_in
from condotta.kernel.words import say
from condotta.rulesets import mordheim as rules
from condotta.rulesets.mordheim import calendar, standings
from condotta.rulesets.mordheim.bots.steady import steady
from condotta.rulesets.mordheim.briefing import briefing, holdups
from condotta.rulesets.mordheim.checks import check
from condotta.rulesets.mordheim.demo import DEMO
from condotta.rulesets.mordheim.edits import attacks, ground, ranks, readings, tallies, veterans
from condotta.rulesets.mordheim.examples import EXAMPLES
from condotta.rulesets.mordheim.faults import faults
from condotta.rulesets.mordheim.migrations import MIGRATIONS
from condotta.rulesets.mordheim.parts import PARTS
from condotta.rulesets.mordheim.rulebook import RULEBOOK
from condotta.rulesets.mordheim.seating import SEATING
from condotta.rulesets.mordheim.setup import CampaignSetup
from condotta.rulesets.mordheim.standing_orders import STANDING_ORDERS
from condotta.rulesets.mordheim.state import Campaign
from condotta.rulesets.mordheim.statistics import CampaignStatistics
from condotta.rulesets.mordheim.table_battles import TIME_LIMITS, battle_of, table_battles
from condotta.rulesets.mordheim.topics import topic
from condotta.rulesets.mordheim.view import view

MORDHEIM = Ruleset(
    name="mordheim",
    revision=3,
    title=say("Mordheim campaign"),
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    setup_type=CampaignSetup,
    state_type=Campaign,
    steps=steps_in(rules),
    events=events_in(rules),
    check=check,
    begin=calendar.begin,
    view=view,
    scores=standings.totals,
    faults=faults,
    parts=PARTS,
    places_key="areas",
    seating=SEATING,
    edits=edits_in(ground, attacks, tallies, ranks, veterans, readings),
    # The campaign is played in the open: no question rests on a secret.
    is_overt=lambda campaign, step: True,
    without_secrets=lambda campaign: campaign,
    topic=topic,
    standing_orders=STANDING_ORDERS,
    table_battles=table_battles,
    battle_of=battle_of,
    time_limits=TIME_LIMITS,
    briefing=briefing,
    holdups=holdups,
    demo=DEMO,
    statistics=CampaignStatistics,
    migrations=MIGRATIONS,
    bots={"steady": steady},
)
