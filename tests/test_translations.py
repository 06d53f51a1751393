"""Italian and French are whole. When these fail, run scripts/messages and translate its list."""

import re
from functools import cache
from itertools import product

import pytest
from babel.messages import Catalog
from django.template import Context, Engine
from django.utils import translation

from condotta.club.language import in_words
from condotta.games.impetus.rules.words import points, units
from condotta.games.mordheim.rosters.vocabulary import injury_called, kinds_called, type_called
from condotta.games.mordheim.rules.warbands.injuries import INJURY_NAMES
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.troops import TROOPS
from condotta.kernel.words import listed, say
from scripts import catalogues
from scripts.catalogues import LANGUAGES, LOCALES, faults, forms, messages

each_language = pytest.mark.parametrize("language", LANGUAGES)
read = cache(catalogues.read)


@cache
def read_all(language):
    return catalogues.merge(read(language, folder) for folder in LOCALES)


@pytest.fixture(scope="module")
def sources():
    return catalogues.sources()


@pytest.fixture(scope="module")
def compiled_folders(tmp_path_factory):
    """The checkout's own .mo files may be missing, or older than the catalogues."""
    copies = {folder: tmp_path_factory.mktemp("locale") for folder in LOCALES}
    for language, folder in product(LANGUAGES, LOCALES):
        path = catalogues.po_file(language, copies[folder]).with_suffix(".mo")
        catalogues.save_compiled(read(language, folder), path)
    return [*copies.values()]


@pytest.fixture
def compiled(settings, compiled_folders):
    settings.LOCALE_PATHS = compiled_folders


def keys(catalogue):
    return {(message.context, *forms(message.id)) for message in messages(catalogue)}


def test_every_language_on_offer_has_a_catalogue(settings):
    assert {code for code, _ in settings.LANGUAGES} == {"en", *LANGUAGES}


@each_language
@pytest.mark.parametrize("folder", LOCALES, ids=lambda folder: folder.parent.name)
def test_each_package_translates_all_its_own_messages_and_no_others(language, folder, sources):
    catalogue = read(language, folder)
    assert keys(catalogue) == keys(sources[folder])
    assert not catalogue.obsolete
    assert list(faults(catalogue)) == []


@each_language
def test_games_that_share_a_message_translate_it_alike(language):
    """A page may get it from either's catalogue."""
    for message in (each for folder in LOCALES for each in messages(read(language, folder))):
        assert message.string == read_all(language).get(message.id, message.context).string


@pytest.mark.parametrize(
    ("language", "slip"),
    [
        ("it", "'"),
        ("fr", "'"),
        ("fr", "[^\u00a0][:;?!»]|«[^\u00a0]"),
        # Any name may begin with a vowel, and "de Aldmark" is not French.
        ("fr", r"\b(de|que) (\{|%\()(realms?|city|name|other|lord|holder|enemy|target|to)\b"),
    ],
    ids=["Italian apostrophes", "French apostrophes", "French spacing", "French elision"],
)
def test_typography(language, slip):
    texts = [text for entry in messages(read_all(language)) for text in forms(entry.string)]
    assert [text for text in texts if re.search(slip, text)] == []


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("en", points(1), "1 prestige point"),
        ("it", points(0), "0 punti prestigio"),
        ("it", points(1), "1 punto prestigio"),
        ("it", points(2), "2 punti prestigio"),
        ("fr", units(0), "0 unité"),
        ("fr", units(1), "1 unité"),
        ("fr", units(2), "2 unités"),
        ("en", listed(["Roma", "Pisa", "Lucca"]), "Roma, Pisa and Lucca"),
        ("it", listed(["Roma", say("Elephants"), "L'Aquila"]), "Roma, Elefanti e L'Aquila"),
        ("fr", listed(["Roma", say("Elephants"), "Niccolò"]), "Roma, Éléphants et Niccolò"),
        ("it", say("Attack {city}", city="{city} 100%"), "Attacca {city} 100%"),
        ("fr", say("Attack {city}", city="Cœur {0} d’Acier}"), "Attaquer Cœur {0} d’Acier}"),
        ("it", say("Attack {city}", city="Elephants"), "Attacca Elephants"),
    ],
)
def test_phrases_come_out_in_the_readers_language(compiled, language, words, expected):
    with translation.override(language):
        assert in_words(words) == expected


def test_a_template_comes_out_in_the_readers_language(compiled):
    engine = Engine(builtins=["django.templatetags.i18n"])
    page = engine.from_string("{% blocktranslate %}Delete {{ title }}?{% endblocktranslate %}")
    with translation.override("fr"):
        assert page.render(Context({"title": "Roma"})) == "Supprimer Roma\u00a0?"


def test_every_way_of_marking_a_message_is_found(tmp_path):
    (tmp_path / "code.py").write_text(
        'say("Two " "parts {x}", x=say("Inner"))\n'
        'say_counted("One", "Many", len(them), name="Not a message")\n'
        'gettext_lazy("Lazy"), ngettext("Die", "Dice", n), pgettext("verb", "March")\n'
    )
    (tmp_path / "page.html").write_text(
        '    <p>{% translate "Plain" %}</p>\n'
        '  {% translate "N" context "north" %} {% include "tab.html" with label=_("Tab") %}\n'
        "{% blocktranslate count n=2 %}A {{ n }}{% plural %}B {{ n }}{% endblocktranslate %}\n"
    )
    assert keys(catalogues.extracted(tmp_path)) == {
        (None, "Two parts {x}"),
        (None, "Inner"),
        (None, "One", "Many"),
        (None, "Lazy"),
        (None, "Die", "Dice"),
        ("verb", "March"),
        (None, "Plain"),
        ("north", "N"),
        (None, "Tab"),
        (None, "A %(n)s", "B %(n)s"),
    }


def test_an_update_keeps_what_is_unchanged_and_guesses_nothing(tmp_path):
    old, source = Catalog(locale="it"), Catalog()
    old.add("{chance}% chance", "{chance}% di probabilità")
    old.add("Attack it", "Attaccala")
    source.add("{chance}% chance")
    source.add("Attack it!")
    path = catalogues.po_file("it", tmp_path)
    catalogues.save(catalogues.updated("it", old, source), path)
    saved = catalogues.read("it", tmp_path)
    assert {message.id: message.string for message in messages(saved)} == {
        "{chance}% chance": "{chance}% di probabilità",
        "Attack it!": "",
    }
    assert "python-format" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("english", "italian", "fault"),
    [
        ("Stay", "", "untranslated"),
        (("{count} die", "{count} dice"), ("{count} dado", ""), "untranslated"),
        (("{count} die", "{count} dice"), ("{count} dado",), "wrong number of plural forms"),
        (("{count} die", "{count} dice"), ("un dado", "{count} dadi"), "wrong placeholders"),
        ("Attack {city}", "Attacca {città}", "wrong placeholders"),
        ("Attack {city}", "Attacca {city", "unmatched brace"),
        ("%(realm)s won", "Ha vinto %(realm)", "wrong placeholders"),
        ("%(realm)s won", "%(realm)s vince al 100%", "wrong placeholders"),
    ],
)
def test_a_bad_translation_is_noticed(english, italian, fault):
    catalogue = catalogues.updated("it", Catalog(), Catalog())
    catalogue.add(english, italian)
    assert list(faults(catalogue)) == [f"{fault}: {forms(english)[0]}"]


@each_language
def test_a_roster_may_call_things_what_the_pages_call_them(language):
    catalogue = read_all(language)

    def shown(phrase):
        return catalogue.get(phrase.message).string

    for troops in TROOPS.values():
        assert TROOPS[type_called(shown(troops.name))].name == troops.name
    for kind, each in KINDS.items():
        assert kinds_called(shown(each.name)) == [kind]
    for injury in ("leg_wound", "chest_wound", "blind_eye", "nervous", "hardened", "smashed_leg"):
        assert injury_called(shown(INJURY_NAMES[injury])) == injury
