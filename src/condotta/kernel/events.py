"""What happened, and who may know it."""

from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from condotta.kernel.blanks import blanks_in, shown
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, Words, listed, say

if TYPE_CHECKING:
    from condotta.kernel.state import Setup

SetupT = TypeVar("SetupT", bound="Setup")
EventT = TypeVar("EventT")


class Gravity(IntEnum):
    """How much an event matters to a player. His news is told in this order, the highest first."""

    NONE = 0
    MINOR = 1
    SERIOUS = 2
    GRAVE = 3
    CRITICAL = 4


class Event(Value, Generic[SetupT], tag_field="event"):
    """A fact, kept as data. It becomes a sentence only when somebody reads it."""

    clause: ClassVar[str]
    reveals: ClassVar[bool] = False
    """Whether it uncovers something, so that the answer behind it cannot be taken back."""
    instead_of_undo: ClassVar[Phrase | None] = None
    """What the player can do instead, where it `reveals` but the rules have a way back."""
    shows_secret: ClassVar[bool] = False
    """Whether it shows part of its seat's secret, as a played card does."""
    is_result: ClassVar[bool] = False
    """Whether it says how a battle ended. Only the organiser can correct that."""
    drawn: ClassVar[bool] = False
    """Whether it tells only what a shuffle dealt, which no revision of the rules changes."""
    heading: ClassVar[bool] = False
    """Whether it opens a part of the log, as a new season does."""
    concerns: ClassVar[tuple[str, ...] | None] = None
    """The fields that name the seats for which it is news. With `None`, any field may."""
    gravity: ClassVar[Gravity] = Gravity.MINOR
    """For those seats."""
    blanks: ClassVar[dict[str, str]] = {}
    """The field behind each blank that has another name, as `{realm}` has for `seat`."""

    @property
    def wording(self) -> Phrase:
        """The sentence with its blanks open. An event gives this, or else its own `sentence`."""
        raise NotImplementedError(f"{type(self).__name__} has no wording.")

    def sentence(self, setup: SetupT) -> Phrase:
        return self.filled(setup, self.wording)

    def filled(self, setup: SetupT, phrase: Phrase) -> Phrase:
        """Fills each blank that is still open from the field or property of that name."""
        unfilled = (blank for blank in blanks_in(phrase.message) if blank not in phrase.values)
        return phrase.about(
            **{blank: shown(self, self.blanks.get(blank, blank), setup) for blank in unfilled}
        )

    def gravity_for(self, seat: Seat, setup: SetupT) -> Gravity:
        if self.concerns is None and self.is_result:
            return max(self.gravity, Gravity.SERIOUS)
        for field in self.__struct_fields__ if self.concerns is None else self.concerns:
            named = getattr(self, field)
            if named == seat or (isinstance(named, tuple) and seat in named):
                return self.gravity
        return Gravity.NONE

    def headline(self, seat: Seat, setup: SetupT) -> Phrase:
        """What the top of that seat's page says of it, where there is little room."""
        return self.sentence(setup)


class Notice(Value, Generic[EventT]):
    """An event and its audience; `None` is everybody, spectators included."""

    event: EventT
    audience: tuple[Seat, ...] | None = None

    def reaches(self, seat: Seat | None) -> bool:
        return self.audience is None or seat in self.audience


class DiceRolled(Event[Any], tag="dice_rolled"):
    clause = ""
    concerns = ()
    roll: str
    seat: Seat
    sides: int
    faces: tuple[int, ...]
    typed: bool
    names: tuple[str, ...] = ()
    """One for each die, if they have any."""

    def sentence(self, setup: "Setup") -> Phrase:
        return self.showing(setup, ())

    def showing(self, setup: "Setup", marks: Sequence[Words]) -> Phrase:
        """`marks` name the faces of dice that bear pictures, and not numbers."""
        name = setup.seat_names[self.seat]
        faces = listed(marks[face - 1] if marks else face for face in self.faces)
        if self.typed:
            return say("{name} rolls {faces} with real dice.", name=name, faces=faces)
        return say("{name} rolls {faces} with the server's dice.", name=name, faces=faces)
