"""Phrases, in the language of the request."""

from django.utils import translation

from condotta.kernel.words import ENGLISH, Language, Words


def in_words(words: Words) -> str:
    code = translation.get_language() or "en"
    lists_as = ENGLISH.code if code == "en" else code
    return Language(lists_as, translation.gettext, translation.ngettext).render(words)
