"""Runs the agenda until every branch waits: for an answer, a claim or its children."""

from collections.abc import Mapping, Sequence
from typing import Any

from condotta.kernel.dice import DiceSource
from condotta.kernel.events import DiceRolled
from condotta.kernel.position import Branch, Position
from condotta.kernel.steps import (
    Act,
    Ask,
    Chapter,
    Claim,
    Fork,
    Release,
    Shuffle,
    Spawn,
    Step,
    Steps,
    Throw,
)


class Runner:
    """Changes the position in place, so it must be given a copy that nobody else holds."""

    __slots__ = ("agenda", "dice", "position", "state")

    def __init__(self, position: Position[Any, Step[Any]], dice: DiceSource) -> None:
        self.position = position
        self.state = position.state
        self.agenda = position.agenda
        self.dice = dice

    def resume(self, name: str, following: Steps) -> None:
        """Put `following` in place of the step that the branch rests on, and run all that can."""
        branch = self.agenda[name]
        self._run(name, branch.parent, branch.steps[1:], following)
        self.settle()

    def settle(self) -> None:
        while (name := self._next_to_wake()) is not None:
            branch = self.agenda[name]
            if branch.forked:
                self._drop_children(name)
            self._run(name, branch.parent, branch.steps, [])

    def throw(self, step: Throw[Any], typed: tuple[int, ...] = ()) -> Steps:
        roll_id = self.position.take_id(self.position.roll_key(step))
        dice = step.dice(self.state)
        faces = typed or self.dice.roll(roll_id, dice)
        self.state.announce(DiceRolled(roll_id, step.seat, dice.sides, faces, bool(typed)))
        return step.fall(self.state, faces)

    def _run(
        self, name: str, parent: str | None, steps: Sequence[Step[Any]], following: Steps | None
    ) -> None:
        stack = list(steps[::-1])
        while following is not None:
            if isinstance(following, list):
                stack += following[::-1]
            elif isinstance(following, Fork):
                self.agenda[name] = Branch((*following.then, *stack[::-1]), parent, forked=True)
                self._open(following.branches, name)
                return
            else:
                stack += following.then[::-1]
                self._spawn(following, parent)
            if not stack:
                self._end(name)
                return
            step = stack.pop()
            following = [] if step.lapsed(self.state) else self._perform(name, step)
        self.agenda[name] = Branch((step, *stack[::-1]), parent)

    def _perform(self, name: str, step: Step[Any]) -> Steps | None:
        """The steps that follow, or `None` if the branch must rest on this one."""
        if isinstance(step, Act):
            return step.run(self.state)
        if isinstance(step, Ask):
            answer = step.forced(self.state)
            return None if answer is None else step.then(self.state, answer)
        if isinstance(step, Throw):
            return None if self.position.real_dice else self.throw(step)
        if isinstance(step, Shuffle):
            roll_id = self.position.take_id(self.position.roll_key(step))
            return step.then(self.state, self.dice.shuffle(roll_id, step.items(self.state)))
        return self._keep_books(name, step)

    def _keep_books(self, name: str, step: Step[Any]) -> Steps | None:
        match step:
            case Chapter():
                self.position.chapter, self.position.repeats = step.name, {}
            case Claim() if self.position.claims.setdefault(step.thing, name) != name:
                return None
            case Release():
                del self.position.claims[step.thing]
        return []

    def _open(self, branches: Mapping[str, Sequence[Step[Any]]], parent: str) -> None:
        for label, steps in branches.items():
            name = f"{parent}/{label}"
            if name in self.agenda:
                raise ValueError(f"Two branches are named {name!r}.")
            self._run(name, parent, steps, [])

    def _spawn(self, spawn: Spawn, parent: str | None) -> None:
        if parent is None:
            raise ValueError("Only a branch of a fork can spawn others beside it.")
        self._open(spawn.branches, parent)

    def _end(self, name: str) -> None:
        self.agenda.pop(name, None)
        if claims := self.position.claims:
            self.position.claims = {thing: by for thing, by in claims.items() if by != name}

    def _drop_children(self, name: str) -> None:
        """Optional questions close with the fork that they were part of."""
        for child in [child for child, branch in self.agenda.items() if branch.parent == name]:
            self._end(child)

    def _next_to_wake(self) -> str | None:
        forks, held_up = [], set()
        for name, branch in self.agenda.items():
            if branch.forked:
                forks.append(name)
            else:
                step = branch.steps[0]
                if step.lapsed(self.state):
                    return name
                if isinstance(step, Claim):
                    if step.thing not in self.position.claims:
                        return name
                elif isinstance(step, Ask) and not step.blocking:
                    continue
            held_up.add(branch.parent)
        for name in forks:
            if name not in held_up:
                return name
        return None
