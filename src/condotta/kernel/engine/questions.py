"""An open question, as a seat sees it. All that is costly is worked out only when read."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any, TypeAlias

import msgspec

from condotta.kernel.engine.position import Position
from condotta.kernel.errors import IllegalAnswer, Refusal
from condotta.kernel.fields import Field, Option
from condotta.kernel.steps import Ask, Choice, Form, Throw, Thrown
from condotta.kernel.values import Json, Seat, encode, plain
from condotta.kernel.words import Phrase, say

Asking: TypeAlias = Choice[Any, Any] | Form[Any, Any] | Throw[Any]

NOT_AN_OPTION = say("That is not one of the choices.")


class Question(msgspec.Struct, eq=False):
    """Reads a position that never changes, so it stays true after the game has moved on."""

    position: Position[Any, Any]
    branch: str
    step: Asking
    _choices: Sequence[Any] | None = None

    @property
    def id(self) -> str:
        """Stands for the question's meaning, never for its place in the game."""
        return self.position.next_id(self.key)

    @property
    def seat(self) -> Seat:
        return self.step.seat

    @property
    def blocking(self) -> bool:
        return self.step.blocking

    @property
    def secret(self) -> bool:
        """True when any answer stays hidden from every other seat for now."""
        return isinstance(self.step, Ask) and self.step.is_secret(self.position.state)

    @property
    def options(self) -> list[Json] | None:
        """Every legal answer, or `None` for a form."""
        return plain(self.choices) if isinstance(self.step, Choice) else None

    @property
    def default(self) -> Json:
        return plain(self.step.default(self.position.state))

    def sample(self, rng: Random) -> Json:
        """A legal answer picked at random."""
        return plain(self.pick(rng))

    def pick(self, rng: Random) -> Any:
        """The same, as the rule set's own type."""
        step: Any = self.step
        return step.sample(self.choices if step.kind == "choice" else self.position.state, rng)

    @property
    def key(self) -> str:
        step: Any = self.step
        if step.kind == "throw":
            return self.position.roll_key(step)
        return self.position.question_key(self.branch, step)

    @property
    def choices(self) -> Sequence[Any]:
        """The options as the rule set's own values; none for a form."""
        if self._choices is None:
            step: Any = self.step
            self._choices = step.options(self.position.state) if step.kind == "choice" else ()
        return self._choices

    @property
    def labelled(self) -> list[Option] | None:
        if not isinstance(step := self.step, Choice):
            return None
        return [Option(each, step.label(self.position.state, each)) for each in self.choices]

    @property
    def prompt(self) -> Phrase:
        return self.step.prompt(self.position.state)

    @property
    def form(self) -> Sequence[Field] | None:
        return None if isinstance(self.step, Choice) else self.step.fields(self.position.state)

    @property
    def obstacles(self) -> dict[str, Refusal]:
        return self.step.obstacles(self.position.state) if isinstance(self.step, Ask) else {}

    def advice(self, value: Json) -> list[Phrase]:
        answer = self.read(value)
        return self.step.advice(self.position.state, answer) if isinstance(self.step, Ask) else []

    def read(self, value: Json) -> Any:
        """The value as the rule set's own type, if it is a legal answer."""
        answer = self._decode(value)
        step: Any = self.step
        state = self.position.state
        if step.kind != "choice":
            refusal = step.objection(state, answer)
        elif answer in self.choices or step.also_accepts(state, answer):
            refusal = None
        else:
            refusal = step.why_not(state, answer) or Refusal(step.clause, NOT_AN_OPTION)
        if refusal is not None:
            raise IllegalAnswer(refusal)
        return answer

    def _decode(self, value: Json) -> Any:
        try:
            return _decoder(type(self.step)).decode(encode(value))
        except (
            msgspec.MsgspecError,
            TypeError,
            ValueError,
            OverflowError,
            RecursionError,
        ) as error:
            reason = say("That answer does not fit the question: {problem}", problem=str(error))
            raise IllegalAnswer(Refusal(self.step.clause, reason)) from None

    def _as_seen(self) -> tuple[object, ...]:
        return self.id, self.seat, self.blocking, self.secret, self.options, self.form, self.default

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Question) and self._as_seen() == other._as_seen()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Question {self.step.__struct_config__.tag} for {self.seat}>"


@cache
def _decoder(kind: type[Any]) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(Thrown if issubclass(kind, Throw) else kind.answer_type())
