"""Phrases in the language that Django has active."""

from functools import cache

from django.utils import translation
from django.utils.translation import trans_real

from condotta.kernel.words import ENGLISH, Language, Words


def active_language() -> Language:
    return _language(translation.get_language() or "en")


def in_words(words: Words) -> str:
    return active_language().render(words)


@cache
def _language(code: str) -> Language:
    """Bound to its catalogue: finding the active one again for each phrase costs more than it."""
    catalogue = trans_real.translation(code)
    return Language(ENGLISH.code if code == "en" else code, catalogue.gettext, catalogue.ngettext)
