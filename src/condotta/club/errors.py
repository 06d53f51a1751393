"""The club's error."""

from condotta.kernel.errors import PhraseError


class Declined(PhraseError):
    """The club refuses a request. The rules raise `IllegalAnswer` instead."""
