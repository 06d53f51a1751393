"""The result of reading a roster: an army and its preview, or every error."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from condotta.kernel.limits import MOST_UNITS
from condotta.kernel.names import LONGEST_NAME, normalised
from condotta.kernel.values import Json
from condotta.kernel.words import ENGLISH, Phrase, Words, say, say_counted

MOST_PROBLEMS: Final = 20
_LONGEST_QUOTE: Final = 60


class RosterError(ValueError):
    def __init__(self, *problems: Phrase) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(ENGLISH.render, self.problems))


class Preview(NamedTuple):
    headings: tuple[Phrase, ...]
    rows: list[tuple[Words, ...]]
    summary: Phrase


class Imported(NamedTuple):
    fields: dict[str, Json]
    """To merge into the seat's entry of a set-up."""
    warnings: list[Phrase]
    figures: dict[str, Json]
    preview: Preview


def excerpt(text: str, longest: int = _LONGEST_QUOTE) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"


def on_line(number: int, cause: Phrase) -> Phrase:
    return say("Line {number}: {cause}", number=number, cause=cause)


class Report:
    """Gathers all that is wrong with a roster, so that one attempt is enough to correct it."""

    def __init__(self) -> None:
        self.problems: list[Phrase] = []
        self.warnings: list[Phrase] = []
        self.titles: list[str] = []
        self._place: int | str | None = None

    @contextmanager
    def at(self, place: int | str) -> Iterator[None]:
        """Errors inside are reported for this line, or for the warrior of this name."""
        self._place = place
        try:
            yield
        except RosterError as error:
            self.problems += map(self._placed, error.problems)
        finally:
            self._place = None

    def warn(self, cause: Phrase) -> None:
        self.warnings.append(self._placed(cause))

    def leave_out(self, text: str) -> None:
        self.warn(say("“{text}” is not a unit, and was left out.", text=excerpt(text)))

    def name(self, text: str, longest: int = LONGEST_NAME) -> str:
        if not normalised(text):
            return ""
        if (short := excerpt(text, longest)) != text:
            self.warn(say("A long name was shortened to “{name}”.", name=short))
        return short

    def compare(self, what: Words, stated: int | None, found: int) -> None:
        if stated is not None and stated != found:
            cause = say("{what}: the roster states {stated}, but its lines give {found}.")
            self.warn(cause.about(what=what, stated=stated, found=found))

    def settle(self, units: int) -> None:
        """Raises unless every line has been read, and they make an army."""
        problems = self.problems[:MOST_PROBLEMS]
        if more := len(self.problems) - len(problems):
            problems.append(say_counted("And {count} more.", "And {count} more.", more))
        if units > MOST_UNITS:
            cause = say("An army may have up to {most} units, and this one has {count}.")
            problems.append(cause.about(most=MOST_UNITS, count=units))
        if not (units or problems):
            problems = [say("No units were found."), *self.warnings[:MOST_PROBLEMS]]
        if problems:
            raise RosterError(*problems)

    def titled(self, summary: Phrase) -> Phrase:
        """The lines that were taken for a title are shown, so that none goes unseen."""
        if not self.titles:
            return summary
        title = " / ".join(map(excerpt, self.titles))
        return Phrase("{title} – {summary}", {"title": title, "summary": summary})

    def _placed(self, cause: Phrase) -> Phrase:
        if isinstance(self._place, str):
            return say("“{name}”: {cause}", name=excerpt(self._place), cause=cause)
        return cause if self._place is None else on_line(self._place, cause)
