"""A game in play: a position, its dice and its log."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, Self, TypeAlias

from condotta.kernel.bots import SeatContext
from condotta.kernel.dice import DiceSource
from condotta.kernel.edits import NOT_NOW, Edit
from condotta.kernel.engine.position import TRUNK, Branch, Position
from condotta.kernel.engine.questions import Question
from condotta.kernel.engine.runner import Runner
from condotta.kernel.errors import STALE, IllegalAnswer, Refusal, SetupError, StaleQuestion
from condotta.kernel.events import Event, Notice, SetupT
from condotta.kernel.hooks.table_battles import TableBattle
from condotta.kernel.ruleset import Ruleset
from condotta.kernel.steps import StateT, Step
from condotta.kernel.values import ORGANISER, Json, Seat, Value
from condotta.kernel.words import ENGLISH

News: TypeAlias = Sequence[Notice[Event[Any]]]


class Log(Value, gc=True):
    """A chain that is only ever added to, so clones share it whatever its length."""

    news: News = ()
    earlier: "Log | None" = None

    def notices(self) -> Iterator[Notice[Event[Any]]]:
        batches = []
        link: Log | None = self
        while link is not None:
            batches.append(link.news)
            link = link.earlier
        for news in reversed(batches):
            yield from news


class Game(Generic[SetupT, StateT]):
    """Each answer is played on a copy of the position, so a failure changes nothing."""

    __slots__ = ("dice", "log", "position", "ruleset")

    def __init__(
        self,
        ruleset: Ruleset[SetupT, StateT],
        position: Position[StateT, Step[Any]],
        dice: DiceSource,
        log: Log = Log(),  # noqa: B008 - immutable
    ) -> None:
        self.ruleset = ruleset
        self.position = position
        self.dice = dice
        self.log = log

    @classmethod
    def start(
        cls,
        ruleset: Ruleset[SetupT, StateT],
        setup: SetupT,
        dice: DiceSource,
        *,
        real_dice: bool = False,
    ) -> Self:
        if errors := ruleset.check(setup).errors:
            raise SetupError(" ".join(map(ENGLISH.render, errors)))
        return cls.from_steps(ruleset, *ruleset.begin(setup), dice, real_dice=real_dice)

    @classmethod
    def from_steps(
        cls,
        ruleset: Ruleset[SetupT, StateT],
        state: StateT,
        steps: Sequence[Step[Any]],
        dice: DiceSource,
        *,
        real_dice: bool = False,
        names_occasions: bool = True,
    ) -> Self:
        """A game that goes on from any state: a fork with no children wakes at once."""
        agenda = {TRUNK: Branch(tuple(steps), forked=True)}
        position = Position(
            state.copy(), agenda, real_dice, {}, "start", {}, names_occasions, ruleset.revision
        )
        Runner(position, dice).settle()
        return cls(ruleset, position, dice, Log(position.state.take_news()))

    @property
    def setup(self) -> SetupT:
        setup: SetupT = self.position.state.setup
        return setup

    @property
    def seats(self) -> list[Seat]:
        return list(self.setup.seat_names)

    @property
    def over(self) -> bool:
        return not self.position.agenda

    def questions(self, seat: Seat | None = None) -> list[Question]:
        """Blocking ones first. The organiser's optional ones are listed only for the organiser."""
        position, blocking, optional = self.position, [], []
        for name, branch in position.agenda.items():
            if branch.forked:
                continue
            step: Any = branch.steps[0]
            if step.blocking:
                if step.kind != "claim" and (seat is None or step.seat == seat):
                    blocking.append(Question(position, name, step))
            elif step.seat != ORGANISER if seat is None else step.seat == seat:
                optional.append(Question(position, name, step))
        return blocking + optional

    def question(self, question_id: str) -> Question:
        for question in (*self.questions(), *self.questions(ORGANISER)):
            if question.id == question_id:
                return question
        raise StaleQuestion(STALE)

    def waiting_for(self) -> list[Seat]:
        """The seats with a blocking question. Optional ones may be secret, so they never count."""
        awaited = {question.seat for question in self.questions() if question.blocking}
        return [seat for seat in (*self.seats, ORGANISER) if seat in awaited]

    def answer(self, question: Question, value: Json) -> News:
        """Apply the answer and all that follows from it, and return what happened."""
        if question.position is not self.position:
            question = self.question(question.id)
        answer = question.read(value)
        position = self.position.copy()
        if question.step.kind != "throw":  # The runner counts rolls, asked for or not.
            position.take_id(question.key)
        Runner(position, self.dice).answer(question.branch, answer)
        self.position, self.log = position, Log(position.state.take_news(), self.log)
        return self.log.news

    def edit(self, edit: Edit[SetupT, StateT]) -> News:
        """Apply an organiser's edit, unless it would break an invariant, and let play go on."""
        if refusal := edit.refusal(self.position.state):
            raise IllegalAnswer(refusal)
        position = self.position.copy()
        agenda = {name: list(branch.steps) for name, branch in position.agenda.items()}
        position.state.announce(edit)
        edit.apply(position.state, agenda)
        Runner(position, self.dice).reopen(agenda)
        if any(self.ruleset.faults(position.state)) or any(position.faults()):
            raise IllegalAnswer(Refusal("", NOT_NOW))
        self.position, self.log = position, Log(position.state.take_news(), self.log)
        return self.log.news

    def is_public(self, question: Question) -> bool:
        """Whether anybody may be shown the question, because no secret shapes it."""
        step: Any = question.step
        return question.seat == ORGANISER or self.ruleset.is_overt(self.position.state, step)

    def topic(self, question: Question) -> str:
        return self.ruleset.topic(question.branch, question.step)

    def table_battles(self) -> Sequence[TableBattle]:
        return self.ruleset.table_battles(self)

    def context_for(self, seat: Seat) -> SeatContext:
        return SeatContext(seat, self.setup, self.questions(seat), self.clone().view)

    def view(self, seat: Seat | None) -> Value:
        return self.ruleset.view(self.position.state, seat)

    def events(self, seat: Seat | None) -> list[Event[Any]]:
        return [notice.event for notice in self.log.notices() if notice.reaches(seat)]

    def scores(self) -> dict[Seat, int]:
        return dict(self.ruleset.scores(self.position.state))

    @property
    def drawn(self) -> bool:
        return self.over and self.ruleset.drawn(self.position.state)

    def winners(self) -> list[Seat]:
        """Nobody until the game is over, nor after a draw; any other tie is shared."""
        if not self.over or self.drawn:
            return []
        scores = self.scores()
        return [seat for seat, score in scores.items() if score == max(scores.values())]

    def clone(self) -> Self:
        return type(self)(self.ruleset, self.position, self.dice, self.log)
