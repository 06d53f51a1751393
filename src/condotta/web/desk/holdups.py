"""Which battles block which."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from condotta.club.models import Play
from condotta.club.waits import Debt, title_of
from condotta.kernel.steps import Claim
from condotta.kernel.words import Phrase, Words, listed, say
from condotta.rulesets.impetus import view as impetus
from condotta.rulesets.mordheim import view as mordheim
from condotta.rulesets.mordheim.words import place


class Holdup(NamedTuple):
    cause: Phrase
    behind: list[Words]


def holdups(play: Play, debts: Sequence[Debt]) -> list[Holdup]:
    view: Any = play.view(None)
    found = list(_claims(play, view, debts))
    if isinstance(view, impetus.View):
        found[:0] = _behind_the_battle(play, view)
    elif isinstance(view, mordheim.View):
        found[:0] = _queues(play, view)
    return found


def _claims(play: Play, view: Any, debts: Sequence[Debt]) -> Iterator[Holdup]:
    """What waits for a thing that an overt debt holds, in any rule set."""
    position = play.position
    for thing, holder in position.claims.items():
        queue = [b.steps for b in position.agenda.values() if b.steps[:1] == (Claim(thing),)]
        holding = (
            d for d in debts if d.matter and f"{d.question.branch}/".startswith(f"{holder}/")
        )
        if queue and (debt := next(holding, None)):
            name = play.setup.seat_names.get(debt.seat, say("Organiser"))
            cause = say("{name}: {task}", name=name, task=debt.what)
            yield Holdup(cause, [_waiting(play, view, steps) for steps in queue])


def _waiting(play: Play, view: Any, steps: Sequence[Any]) -> Words:
    step = next((step for step in steps if step.clause), steps[0])
    title = title_of(play, step.clause)
    if isinstance(view, mordheim.View) and (fight := view.fights.get(getattr(step, "fight", ""))):
        return say("{name}: {task}", name=place(play.setup, fight.area), task=title)
    return title


def _contest(play: Play, where: Words, attacker: str, defender: str) -> Phrase:
    names = play.setup.seat_names
    contest = say("{place}: {attacker} against {defender}")
    return contest.about(place=where, attacker=names[attacker], defender=names[defender])


def _behind_the_battle(play: Play, view: impetus.View) -> Iterator[Holdup]:
    """Realms move in turn, so one battle stops them all."""
    if view.sheet is None:
        return
    battle, behind = view.sheet.battle, list[Words]()
    after = view.order.index(view.active) + 1 if view.active in view.order else len(view.order)
    if later := [view.realms[seat].name for seat in view.order[after:]]:
        behind.append(say("Still to move this season: {names}", names=listed(later)))
    behind.append(say("The rest of the campaign, for every realm"))
    yield Holdup(_contest(play, play.setup.city_names[battle.city], *battle.principals), behind)


def _queues(play: Play, view: mordheim.View) -> Iterator[Holdup]:
    """Attackers of one area take their turns, each against whoever holds it by then."""
    pending = [fight for fight in view.fights.values() if fight.area and fight.outcome is None]
    for fight in pending:
        queue = [each for each in pending if each.area == fight.area and each.defender is None]
        if queue and fight.defender is not None:
            where = place(play.setup, fight.area)
            attack = say("The attack of {name} on {place}", place=where)
            behind: list[Words] = [attack.about(name=view.warbands[f.attacker].name) for f in queue]
            yield Holdup(_contest(play, where, *fight.sides), behind)
