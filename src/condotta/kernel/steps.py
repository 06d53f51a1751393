"""The kinds of step. A step is frozen data and one paragraph of the rules.

A step may ask for an answer or a roll. Then it changes the state, and returns the steps
that follow in reading order. It holds ids, never options: those are computed from the
live state, so they stay right after a correction.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_type_hints

from msgspec import UNSET, UnsetType

from condotta.kernel.dice import D6, Dice
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Faces, Field
from condotta.kernel.state import State
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, Words, say, say_counted

StateT = TypeVar("StateT", bound=State[Any])
AnswerT = TypeVar("AnswerT")

Kind: TypeAlias = Literal[
    "act", "choice", "form", "throw", "shuffle", "chapter", "claim", "release", "abandon"
]


class Step(Value, Generic[StateT], tag_field="step"):
    clause: ClassVar[str]
    kind: ClassVar[Kind]
    """What the runner dispatches on: `isinstance` is several times slower on structs."""
    blocking: ClassVar[bool] = True
    """False for an optional question, which no fork waits for."""
    for_people: ClassVar[bool] = False
    """Whether only someone at the table can answer well. A bot gives the default, if it must."""
    may_lapse: ClassVar[bool] = False
    """Whether it overrides `lapsed`. If not, the runner skips the call."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.may_lapse = cls.lapsed is not Step.lapsed

    def lapsed(self, state: StateT, /) -> bool:
        """Whether nothing is left to do or to ask. Such a step is dropped, even while it waits."""
        return False


class Fork(NamedTuple):
    """Run named branches side by side, and go on with `then` once none of them blocks."""

    branches: Mapping[str, Sequence[Step[Any]]]
    then: Sequence[Step[Any]] = ()


class Spawn(NamedTuple):
    """Add branches to the fork that this branch is part of, and go on with `then` at once."""

    branches: Mapping[str, Sequence[Step[Any]]]
    then: Sequence[Step[Any]] = ()


Steps: TypeAlias = list[Step[Any]] | Fork | Spawn


class Act(Step[StateT]):
    """A rule that needs nothing from anybody."""

    kind = "act"

    @abstractmethod
    def run(self, state: StateT, /) -> Steps: ...


class Ask(Step[StateT], Generic[StateT, AnswerT]):
    """A rule that waits for a seat. Answers are decoded as the type that `then` declares."""

    seat: Seat

    @classmethod
    def answer_type(cls) -> Any:
        *_, answer = (hint for name, hint in get_type_hints(cls.then).items() if name != "return")
        return answer

    @abstractmethod
    def prompt(self, state: StateT, /) -> Phrase: ...

    @abstractmethod
    def default(self, state: StateT, /) -> AnswerT:
        """The passive legal answer. A game played wholly by defaults must end."""

    @abstractmethod
    def then(self, state: StateT, answer: AnswerT, /) -> Steps: ...

    def subject(self, state: StateT, /) -> object:
        """What the answer agrees to, beyond the step's own fields, as the seat sees it."""
        return None

    def forced(self, state: StateT, /) -> AnswerT | None:
        """The only answer, where public facts leave just one: not asking must leak nothing."""
        return None

    def is_secret(self, state: StateT, /) -> bool:
        """Whether every answer would stay hidden from all other seats for now."""
        return False

    def reveals(self, state: StateT, answer: AnswerT, /) -> bool:
        """Whether the answer is sure to uncover something, so that it cannot be taken back.

        Only needed where a game without its secrets would not show that.
        """
        return False

    def leads_to_roll(self, state: StateT, answer: AnswerT, /) -> bool:
        """The same, for an answer that is sure to be followed by a roll."""
        return False

    def advice(self, state: StateT, answer: AnswerT, /) -> list[Phrase]:
        """The risks and consequences that the seat should read before it gives this answer."""
        return []

    def obstacles(self, state: StateT, /) -> dict[str, Refusal]:
        """For each place on the map that cannot be chosen, why not."""
        return {}


class Choice(Ask[StateT, AnswerT]):
    """A question with a list of answers, the passive one first."""

    kind = "choice"

    @abstractmethod
    def options(self, state: StateT, /) -> Sequence[AnswerT]: ...

    @abstractmethod
    def label(self, state: StateT, option: AnswerT, /) -> Words: ...

    def default(self, state: StateT, /) -> AnswerT:
        return self.options(state)[0]

    def only_option(self, state: StateT, /) -> AnswerT | None:
        """For `forced`, where the options follow from public facts alone."""
        options = self.options(state)
        return options[0] if len(options) == 1 else None

    def sample(self, options: Sequence[AnswerT], rng: Random, /) -> AnswerT:
        return rng.choice(options)

    def why_not(self, state: StateT, answer: AnswerT, /) -> Refusal | None:
        """Why an answer is not among the options, where the rule can say."""
        return None

    def also_accepts(self, state: StateT, answer: AnswerT, /) -> bool:
        """Whether an answer that is not listed is one of the options, with words added."""
        return False


class YesOrNo(Choice[StateT, bool]):
    """No is the passive answer."""

    def options(self, state: StateT, /) -> list[bool]:
        return [False, True]


class Form(Ask[StateT, AnswerT]):
    """A question with too many answers to list."""

    kind = "form"

    @abstractmethod
    def fields(self, state: StateT, /) -> Sequence[Field]: ...

    @abstractmethod
    def objection(self, state: StateT, answer: AnswerT, /) -> Refusal | None: ...

    @abstractmethod
    def sample(self, state: StateT, rng: Random, /) -> AnswerT: ...


class Thrown(Value):
    faces: tuple[int, ...] = ()
    names: tuple[str, ...] | UnsetType = UNSET
    """Stored with named dice, so that an amendment cannot move them to other pieces."""


class Throw(Step[StateT]):
    """Dice that `seat` rolls. Where real dice are allowed, it is asked like a form."""

    kind = "throw"
    seat: Seat

    @abstractmethod
    def prompt(self, state: StateT, /) -> Phrase: ...

    @abstractmethod
    def fall(self, state: StateT, faces: tuple[int, ...], /) -> Steps: ...

    def dice(self, state: StateT, /) -> Dice:
        return D6

    def subject(self, state: StateT, /) -> str:
        """What is rolled for. Never a modifier or a free choice, which could steer the dice."""
        return self.seat

    def occasion(self, state: StateT, /) -> str:
        """Which battle or march it is part of, where the subject can have several in a chapter.

        Without it they are told apart by counting, so undoing one hands its dice to the next.
        """
        return ""

    def die_names(self, state: StateT, /) -> Sequence[str]:
        """A stable name for each die, where each is for a piece of a list that can change.

        Without them dice go by their place, so a shorter list hands one piece's die to the next.
        """
        return ()

    def rolled_for(self, state: StateT, /) -> Sequence[Words]:
        """What each die is for, where that differs."""
        return ()

    def fields(self, state: StateT, /) -> Sequence[Field]:
        dice, each = self.dice(state), tuple(self.rolled_for(state))
        return [Faces("faces", say("What your dice show"), dice.count, dice.sides, each)]

    def objection(self, state: StateT, answer: Thrown, /) -> Refusal | None:
        dice, faces = self.dice(state), answer.faces
        same = answer.names is UNSET or answer.names == tuple(self.die_names(state))
        if same and len(faces) in (0, dice.count) and all(1 <= f <= dice.sides for f in faces):
            return None
        reason = say_counted(
            "Give {count} die, from 1 to {sides}.",
            "Give {count} dice, each from 1 to {sides}.",
            dice.count,
            sides=dice.sides,
        )
        return Refusal(self.clause, reason)

    def default(self, state: StateT, /) -> Thrown:
        return Thrown()

    def sample(self, state: StateT, rng: Random, /) -> Thrown:
        """Always the server's dice: a bot has no real ones to read."""
        return Thrown()


class Roll(Throw[StateT]):
    """A throw of which only the total matters."""

    @abstractmethod
    def then(self, state: StateT, roll: int, /) -> Steps: ...

    def fall(self, state: StateT, faces: tuple[int, ...], /) -> Steps:
        return self.then(state, sum(faces))


class Shuffle(Step[StateT]):
    """Puts distinct items in an order that only the rule itself learns."""

    kind = "shuffle"

    @abstractmethod
    def items(self, state: StateT, /) -> Sequence[str]: ...

    @abstractmethod
    def then(self, state: StateT, order: tuple[str, ...], /) -> Steps: ...

    def subject(self, state: StateT, /) -> str:
        return ""

    def occasion(self, state: StateT, /) -> str:
        """As for a throw."""
        return ""


class Chapter(Step[Any], tag="chapter"):
    """Opens a stretch of the game, such as a season, under a name never used before.

    Ids count repeats within a chapter only, so a snapshot does not grow with the game.
    """

    clause = ""
    kind = "chapter"
    name: str


class Claim(Step[Any], tag="claim"):
    """Waits until no other branch holds the thing; then holds it until released or ended."""

    clause = ""
    kind = "claim"
    thing: str


class Release(Step[Any], tag="release"):
    clause = ""
    kind = "release"
    thing: str


class Abandon(Step[Any], tag="abandon"):
    """Ends the other branches of this fork, wherever they have got to: as a forfeit does."""

    clause = ""
    kind = "abandon"


KERNEL_STEPS = (Chapter, Claim, Release, Abandon)
