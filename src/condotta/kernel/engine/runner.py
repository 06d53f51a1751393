"""Runs the agenda until every branch waits: for an answer, a claim or its children."""

from collections.abc import Mapping, Sequence
from typing import Any

from condotta.kernel.dice import DiceSource, roll_named
from condotta.kernel.engine.position import Branch, Position
from condotta.kernel.events import DiceRolled
from condotta.kernel.steps import Fork, Spawn, Step, Steps, Throw


class Runner:
    """Changes the position in place, so it must be given a copy that nobody else holds."""

    __slots__ = ("agenda", "dice", "position", "state")

    def __init__(self, position: Position[Any, Step[Any]], dice: DiceSource) -> None:
        self.position = position
        self.state = position.state
        self.agenda = position.agenda
        self.dice = dice

    def answer(self, name: str, answer: Any) -> None:
        """Give a legal answer to the step that the branch rests on, and run all that can."""
        branch = self.agenda[name]
        step: Any = branch.steps[0]
        if step.kind == "throw":
            following = self._throw(step, answer.faces)
        else:
            following = step.then(self.state, answer)
        self._run(name, branch.parent, branch.steps[1:], following)
        self.settle()

    def reopen(self, rewritten: Mapping[str, Sequence[Step[Any]]]) -> None:
        """Runs an agenda after an edit, which may have left any question with one answer."""
        for name, steps in rewritten.items():
            branch = self.agenda[name]
            self.agenda[name] = Branch(tuple(steps), branch.parent, branch.forked)
        for name in rewritten:
            if name in self.agenda and not (branch := self.agenda[name]).forked:
                self._run(name, branch.parent, branch.steps, [])
        self.settle()

    def settle(self) -> None:
        while (name := self._next_to_wake()) is not None:
            branch = self.agenda[name]
            if branch.forked:
                self._drop_children(name)
            self._run(name, branch.parent, branch.steps, [])

    def _throw(self, step: Throw[Any], typed: tuple[int, ...] = ()) -> Steps:
        position, state = self.position, self.state
        roll_id = position.take_id(position.roll_key(step))
        dice, names = step.dice(state), position.die_names(step)
        faces = typed or roll_named(self.dice, roll_id, dice, names)
        state.announce(DiceRolled(roll_id, step.seat, dice.sides, faces, bool(typed), names))
        return step.fall(state, faces)

    def _run(
        self, name: str, parent: str | None, steps: tuple[Any, ...], following: Steps | None
    ) -> None:
        state, stack = self.state, [*steps[::-1]]
        while following is not None:
            if type(following) is Fork:
                self.agenda[name] = Branch((*following.then, *stack[::-1]), parent, True)
                self._open(following.branches, name)
                return
            if type(following) is Spawn:
                self._spawn(following, name, parent)
                stack += following.then[::-1]
            elif following:
                stack += following[::-1]
            if not stack:
                self._end(name)
                return
            step = stack.pop()
            if step.may_lapse and step.lapsed(state):
                following = []
            elif (kind := step.kind) == "act":
                following = step.run(state)
            elif kind in ("choice", "form"):
                answer = step.forced(state)
                following = None if answer is None else step.then(state, answer)
            elif kind == "throw":
                following = None if self.position.real_dice else self._throw(step)
            else:
                following = self._attempt(name, parent, step)
        self.agenda[name] = Branch((step, *stack[::-1]), parent)

    def _attempt(self, name: str, parent: str | None, step: Any) -> Steps | None:
        """The steps that follow, or `None` if the branch must rest on this one."""
        position = self.position
        following: Steps | None = []
        match step.kind:
            case "shuffle":
                roll_id = position.take_id(position.roll_key(step))
                following = step.then(
                    self.state, self.dice.shuffle(roll_id, step.items(self.state))
                )
            case "chapter":
                position.chapter, position.repeats = step.name, {}
            case "claim" if position.claims.setdefault(step.thing, name) != name:
                following = None
            case "release" if position.claims.pop(step.thing, None) != name:
                raise ValueError(f"{name!r} releases {step.thing!r}, which it does not hold.")
            case "abandon":
                self._drop_children(parent, but=name)
        return following

    def _open(self, branches: Mapping[str, Sequence[Step[Any]]], parent: str) -> None:
        for label, steps in branches.items():
            name = f"{parent}/{label}"
            if name in self.agenda:
                raise ValueError(f"Two branches are named {name!r}.")
            self._run(name, parent, (), list(steps))

    def _spawn(self, spawn: Spawn, name: str, parent: str | None) -> None:
        if parent is None:
            raise ValueError("Only a branch of a fork can spawn others beside it.")
        # The spawner may not have rested yet, and its name must be seen to be taken.
        self.agenda.setdefault(name, Branch((), parent))
        self._open(spawn.branches, parent)

    def _end(self, name: str) -> None:
        self.agenda.pop(name, None)
        if claims := self.position.claims:
            self.position.claims = {thing: by for thing, by in claims.items() if by != name}

    def _drop_children(self, name: str | None, but: str = "") -> None:
        """Optional questions close with the fork that they were part of."""
        for child in [child for child, branch in self.agenda.items() if branch.parent == name]:
            if child != but:
                self._drop_children(child)
                self._end(child)

    def _next_to_wake(self) -> str | None:
        state, claims, queueing = self.state, self.position.claims, False
        forks, held_up = [], []
        for name, branch in self.agenda.items():
            if branch.forked:
                forks.append(name)
                held_up.append(branch.parent)
                continue
            step: Any = branch.steps[0]
            if step.may_lapse and step.lapsed(state):
                return name
            if step.blocking:
                held_up.append(branch.parent)
                if step.kind == "claim":
                    if step.thing not in claims:
                        return name
                    queueing = True
        for name in forks:
            if name not in held_up:
                return name
        if queueing and not self.position.asks_somebody():
            raise ValueError(f"Branches wait for each other's claims: {claims}.")
        return None
