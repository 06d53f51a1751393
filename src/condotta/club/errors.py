"""Requests that the club turns down, as opposed to answers that the rules do."""

from condotta.kernel.words import ENGLISH, Phrase


class Declined(Exception):
    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return ENGLISH.render(self.reason)
