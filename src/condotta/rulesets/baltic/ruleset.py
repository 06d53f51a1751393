"""The rule set, as the kernel finds it through the `condotta.rulesets` entry point."""

from condotta.kernel.ruleset import Ruleset, edits_in, events_in, steps_in
from condotta.kernel.words import say
from condotta.rulesets import baltic as rules
from condotta.rulesets.baltic import opening, victory
from condotta.rulesets.baltic.bots.sharp import Sharp
from condotta.rulesets.baltic.bots.steady import Steady
from condotta.rulesets.baltic.briefing import briefing
from condotta.rulesets.baltic.checks import check
from condotta.rulesets.baltic.demo import DEMO
from condotta.rulesets.baltic.edits import field, pieces
from condotta.rulesets.baltic.examples import EXAMPLES
from condotta.rulesets.baltic.faults import faults
from condotta.rulesets.baltic.overt import is_overt
from condotta.rulesets.baltic.parts import PARTS
from condotta.rulesets.baltic.rulebook import RULEBOOK
from condotta.rulesets.baltic.seating import SEATING
from condotta.rulesets.baltic.setup import BattleSetup
from condotta.rulesets.baltic.state import Battle
from condotta.rulesets.baltic.statistics import BattleStatistics
from condotta.rulesets.baltic.table_battles import table_battles
from condotta.rulesets.baltic.view import view
from condotta.rulesets.baltic.without_secrets import without_secrets

BALTIC = Ruleset(
    name="baltic",
    revision=2,
    title=say("Croisades Baltes battle"),
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    setup_type=BattleSetup,
    state_type=Battle,
    steps=steps_in(rules),
    events=events_in(rules),
    check=check,
    begin=opening.begin,
    view=view,
    scores=victory.scores,
    faults=faults,
    parts=PARTS,
    seating=SEATING,
    drawn=victory.is_drawn,
    edits=edits_in(pieces, field),
    is_overt=is_overt,
    without_secrets=without_secrets,
    table_battles=table_battles,
    # There is no other battle to tell it from.
    battle_of=lambda game, step: None,
    briefing=briefing,
    demo=DEMO,
    statistics=BattleStatistics,
    bots={"steady": Steady.play, "sharp": Sharp.play},
)
