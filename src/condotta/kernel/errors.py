"""The kernel's errors."""

from condotta.kernel.values import Value
from condotta.kernel.words import ENGLISH, Phrase, say


class Refusal(Value):
    """Why an answer is not allowed, and the clause that says so."""

    clause: str
    reason: Phrase


class IllegalAnswer(ValueError):
    """The rules do not allow this answer. The game is as it was."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        reason = ENGLISH.render(self.refusal.reason)
        return f"{reason} ({self.refusal.clause})" if self.refusal.clause else reason


class StaleQuestion(IllegalAnswer):
    """The question is no longer open, or never was."""


STALE = Refusal("", say("That question is no longer open: the game has moved on."))


class SetupError(ValueError):
    """A game cannot start from this set-up."""


class SaveError(ValueError):
    """The data is not a saved game that this release can open."""


class PhraseError(Exception):
    """Keeps its reason as a phrase, so that a page can give it in its reader's language."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return ENGLISH.render(self.reason)
