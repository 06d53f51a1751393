"""The rule set, as the kernel finds it through the `condotta.rulesets` entry point."""

from condotta.kernel.ruleset import Ruleset, edits_in, events_in, steps_in
from condotta.kernel.words import say
from condotta.rulesets.baltic import (
    advance,
    attacks,
    captains,
    casualties,
    deck,
    deployment,
    facing,
    generals,
    ground,
    melee,
    movement,
    opening,
    orders,
    parley,
    placing,
    retreat,
    standing_orders,
    strikes,
    tabletop,
    turn,
    victory,
)
from condotta.rulesets.baltic.bots.sharp import Sharp
from condotta.rulesets.baltic.bots.steady import Steady
from condotta.rulesets.baltic.checks import check
from condotta.rulesets.baltic.edits import field, pieces
from condotta.rulesets.baltic.events import aftermath as aftermath_events
from condotta.rulesets.baltic.events import combat as combat_events
from condotta.rulesets.baltic.events import command as command_events
from condotta.rulesets.baltic.events import opening as opening_events
from condotta.rulesets.baltic.events import victory as victory_events
from condotta.rulesets.baltic.examples import EXAMPLES
from condotta.rulesets.baltic.faults import faults
from condotta.rulesets.baltic.overt import is_overt
from condotta.rulesets.baltic.parts import PARTS
from condotta.rulesets.baltic.rulebook import RULEBOOK
from condotta.rulesets.baltic.setup import BattleSetup
from condotta.rulesets.baltic.state import Battle
from condotta.rulesets.baltic.view import view
from condotta.rulesets.baltic.without_secrets import without_secrets

_CHAPTERS = (
    *(opening, ground, deployment, placing, tabletop, turn, deck, orders, captains, movement),
    *(
        attacks,
        melee,
        strikes,
        casualties,
        generals,
        retreat,
        advance,
        facing,
        standing_orders,
        parley,
    ),
)
_EVENTS = (opening_events, command_events, combat_events, aftermath_events, victory_events)

BALTIC = Ruleset(
    name="baltic",
    revision=2,
    title=say("Croisades Baltes battle"),
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    setup_type=BattleSetup,
    state_type=Battle,
    steps=steps_in(_CHAPTERS),
    events=events_in(_EVENTS),
    check=check,
    begin=opening.begin,
    view=view,
    scores=victory.scores,
    faults=faults,
    parts=PARTS,
    drawn=victory.is_drawn,
    edits=edits_in((pieces, field)),
    is_overt=is_overt,
    without_secrets=without_secrets,
    bots={"steady": Steady.play, "sharp": Sharp.play},
)
