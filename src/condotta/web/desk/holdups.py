"""Which battles block which."""

from collections.abc import Iterator, Sequence
from typing import Any

from condotta.club.models import Play
from condotta.club.play.waits import PendingAnswer
from condotta.kernel.hooks.briefings import Holdup
from condotta.kernel.steps import Claim, Step
from condotta.kernel.words import Words, say


def holdups(play: Play, awaited: Sequence[PendingAnswer]) -> list[Holdup]:
    return [*play.ruleset.holdups(play.setup, play.view(None)), *_claims(play, awaited)]


def _claims(play: Play, awaited: Sequence[PendingAnswer]) -> Iterator[Holdup]:
    """Branches that are queued behind a `Claim` which a public question holds."""
    position = play.position
    for thing, holder in position.claims.items():
        queue = [b.steps for b in position.agenda.values() if b.steps[:1] == (Claim(thing),)]
        holding = (
            d for d in awaited if d.matter and f"{d.question.branch}/".startswith(f"{holder}/")
        )
        if queue and (pending := next(holding, None)):
            name = play.setup.seat_names.get(pending.seat, say("Organiser"))
            cause = say("{name}: {task}", name=name, task=pending.what)
            yield Holdup(cause, [_waiting(play, steps) for steps in queue])


def _waiting(play: Play, steps: Sequence[Step[Any]]) -> Words:
    step = next((step for step in steps if step.clause), steps[0])
    title = play.ruleset.rulebook.title_of(step.clause)
    if battle := play.ruleset.battle_of(play, step):
        return say("{name}: {task}", name=battle.place or battle.title, task=title)
    return title
