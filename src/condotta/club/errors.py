"""The error for a request that the club refuses. The rules raise `IllegalAnswer` instead."""

from condotta.kernel.words import ENGLISH, Phrase


class Declined(Exception):
    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return ENGLISH.render(self.reason)
