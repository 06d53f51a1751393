"""A rule set in words: its clauses, our rulings on them, and the options that a club picks."""

from collections.abc import Iterator

from condotta.kernel.fields import Option
from condotta.kernel.values import Value
from condotta.kernel.words import Phrase, Words, say


class Clause(Value):
    """What the club's rules say. Rulings are ours, so they are kept, and shown, apart."""

    name: str
    title: Phrase
    text: Phrase
    rulings: tuple[Phrase, ...] = ()
    ours: bool = False


class Section(Value):
    title: Phrase
    clauses: tuple[Clause, ...]


class Setting(Value):
    """One field of `setup.options`: a choice of values, the default first, or a number."""

    name: str
    clause: str
    label: Phrase
    readings: tuple[Option, ...] = ()
    least: int = 0
    most: int = 0
    ask_first: bool = False
    """Shown first when a game is created, while the other options are folded away."""

    def label_of(self, value: str | int) -> Words:
        return next((each.label for each in self.readings if each.value == value), value)


def reading(name: str, clause: str, label: Phrase, /, **readings: Phrase) -> Setting:
    return Setting(name, clause, label, tuple(Option(*each) for each in readings.items()))


class Rulebook(Value):
    preface: Phrase
    sections: tuple[Section, ...]
    settings: tuple[Setting, ...]

    def clauses(self) -> Iterator[Clause]:
        for section in self.sections:
            yield from section.clauses

    def title_of(self, clause: str) -> Phrase:
        titles = (each.title for each in self.clauses() if each.name == clause)
        return next(titles, say("An answer"))
