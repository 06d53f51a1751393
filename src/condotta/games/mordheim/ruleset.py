"""The rule set, as the kernel finds it through the `condotta.rulesets` entry point."""

from condotta.games.mordheim import rules
from condotta.games.mordheim.bots.steady import steady
from condotta.games.mordheim.examples import EXAMPLES
from condotta.games.mordheim.rules.city import standings
from condotta.games.mordheim.rules.edits import areas, attacks, options, rosters, totals, warriors
from condotta.games.mordheim.rules.hooks.briefing import briefing, holdups
from condotta.games.mordheim.rules.hooks.demo import DEMO
from condotta.games.mordheim.rules.hooks.migrations import MIGRATIONS
from condotta.games.mordheim.rules.hooks.standing_orders import STANDING_ORDERS
from condotta.games.mordheim.rules.hooks.statistics import CampaignStatistics
from condotta.games.mordheim.rules.hooks.table_battles import TIME_LIMITS, battle_of, table_battles
from condotta.games.mordheim.rules.hooks.topics import topic
from condotta.games.mordheim.rules.invariants import faults
from condotta.games.mordheim.rules.rulebook import RULEBOOK
from condotta.games.mordheim.rules.setup import CampaignSetup
from condotta.games.mordheim.rules.setup.checks import check
from condotta.games.mordheim.rules.setup.keys import PARTS
from condotta.games.mordheim.rules.setup.seating import SEATING
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.turn import flow
from condotta.games.mordheim.rules.view import view
from condotta.kernel.ruleset import Ruleset, edits_in, events_in, steps_in
from condotta.kernel.words import say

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
    begin=flow.begin,
    view=view,
    scores=standings.totals,
    faults=faults,
    parts=PARTS,
    places_key="areas",
    seating=SEATING,
    edits=edits_in(areas, attacks, totals, rosters, warriors, options),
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
