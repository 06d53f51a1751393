"""Phrases become sentences only when read, in the reader's language."""

import pytest

from condotta.kernel.words import ENGLISH, Language, listed, say, say_counted

_CATALOGUE = {"{name} takes {spoils}.": "{spoils} : à {name}.", "Rome": "la Ville"}

# French counts zero as singular.
FRENCH = Language(
    "fr",
    lambda message: _CATALOGUE.get(message, message),
    lambda one, many, count: "{count} unités" if count > 1 else "{count} unité",
)


def units(count):
    return say_counted("{count} unit", "{count} units", count)


@pytest.mark.parametrize(
    ("count", "english", "french"),
    [(0, "0 units", "0 unité"), (1, "1 unit", "1 unité"), (2, "2 units", "2 unités")],
)
def test_the_language_picks_the_plural(count, english, french):
    assert (ENGLISH.render(units(count)), FRENCH.render(units(count))) == (english, french)


@pytest.mark.parametrize(
    ("items", "english", "french"),
    [
        ("", "", ""),
        ("A", "A", "A"),
        ("AB", "A and B", "A et B"),
        ("ABC", "A, B and C", "A, B et C"),
    ],
)
def test_the_language_joins_a_list(items, english, french):
    assert (ENGLISH.render(listed(items)), FRENCH.render(listed(items))) == (english, french)


def test_phrases_inside_a_phrase_are_translated_but_names_are_not():
    phrase = say("{name} takes {spoils}.", name="Rome", spoils=listed([units(2), say("Rome"), 7]))
    assert FRENCH.render(phrase) == "2 unités, la Ville et 7 : à Rome."


@pytest.mark.parametrize("name", ["{spoils}", "{0}", "{1}", "{", "}{", "{name.__class__}", "%s"])
def test_a_name_with_braces_stays_text(name):
    phrase = say("{name} takes {spoils}.", name=name, spoils=listed([name, "B", name]))
    assert ENGLISH.render(phrase) == f"{name} takes {name}, B and {name}."


def test_filling_in_a_phrase_leaves_the_original_blank():
    blank = say_counted("{count} unit of {realm}", "{count} units of {realm}", 2)
    assert ENGLISH.render(blank.about(realm="Rome")) == "2 units of Rome"
    with pytest.raises(KeyError, match="realm"):
        ENGLISH.render(blank)
