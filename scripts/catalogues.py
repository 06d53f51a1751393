"""Finds the messages in the source, and keeps each language's catalogue in step with them."""

import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "condotta"
GAMES = PACKAGE / "games"
LOCALES = [PACKAGE / "locale", *sorted(each.parent / "locale" for each in GAMES.glob("*/rules"))]
LANGUAGES = {"it": "Italian", "fr": "French"}

_KEYWORDS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    **{
        f"{name}_lazy": DEFAULT_KEYWORDS[name]
        for name in ("gettext", "ngettext", "pgettext", "npgettext")
    },
    "gettext_noop": None,
    "say": None,
    "say_counted": (1, 2),
}
# Babel would add a third form, for exact millions, which no count here reaches.
_PLURALS = {"it": "nplurals=2; plural=(n != 1);", "fr": "nplurals=2; plural=(n > 1);"}
_PERCENT_BLANK = re.compile(r"%\(\w+\)[sd]")
_HEADER = """\
# Condotta in {language}. The translations are model-made, and corrections are welcome.
# Edit the translations here, then run scripts/messages, which rewrites everything else."""
# Babel insists on dates, and moving ones would make every run a change.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def sources() -> dict[Path, Catalog]:
    """By locale folder. A game's leaves out the messages that the generic code has too."""
    generic, *games = (extracted(folder.parent) for folder in LOCALES)
    for game in games:
        for message in messages(generic):
            game.delete(message.id, message.context)
    return dict(zip(LOCALES, (generic, *games), strict=True))


def extracted(package: Path) -> Catalog:
    """Every message, by file and then by line, so that a translator meets them in context."""
    found = Catalog()
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.html")], key=Path.as_posix):
        if package == PACKAGE and path.is_relative_to(GAMES):
            continue
        source = path.read_text(encoding="utf-8")
        code = source if path.suffix == ".py" else _as_python(source)
        place = path.relative_to(package).as_posix()
        for _, text, _, context in extract("python", io.BytesIO(code.encode()), _KEYWORDS):
            found.add(text, locations=[(place, 0)], context=context)
    return found


def _as_python(template: str) -> str:
    """Django keeps the template's indentation, which Python's tokenizer would refuse."""
    return "\n".join(line.lstrip() for line in templatize(template).splitlines())


def po_file(language: str, locale: Path) -> Path:
    return locale / language / "LC_MESSAGES" / "django.po"


def read(language: str, locale: Path) -> Catalog:
    path = po_file(language, locale)
    if not path.exists():
        return Catalog(locale=language)
    with path.open("rb") as text:
        return read_po(text, locale=language, abort_invalid=True)


def merge(catalogues: Iterable[Catalog]) -> Catalog:
    """Each message with the first translation that it has."""
    merged = Catalog()
    for catalogue in catalogues:
        for message in messages(catalogue):
            if all(forms(message.string)):
                merged[message.id] = message
    return merged


def updated(language: str, old: Catalog, source: Catalog) -> Catalog:
    """The source's messages, with the old translations of those whose English is unchanged."""
    new = Catalog(
        locale=language,
        project="Condotta",
        version="messages",
        header_comment=_HEADER.format(language=LANGUAGES[language]),
        msgid_bugs_address="none",
        last_translator="none (model-made)",
        language_team="none",
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )
    new.mime_headers = [("Plural-Forms", _PLURALS[language])]
    for message in messages(source):
        entry = new.add(message.id, locations=message.locations, context=message.context)
        entry.string = ("",) * new.num_plurals if message.pluralizable else ""
        entry.flags = _flags(message)
        before = old.get(message.id, message.context)
        if before is not None and forms(before.id) == forms(message.id):
            entry.string, entry.user_comments = before.string, before.user_comments
            entry.flags |= before.flags & {"fuzzy"}
    return new


def _flags(message: Message) -> set[str]:
    """Babel's own guess takes the "% c" of "{chance}% chance" for a blank."""
    english = " ".join(forms(message.id))
    if _PERCENT_BLANK.search(english):
        return {"python-format"}
    return {"python-brace-format"} if "{" in english else set()


def save(catalogue: Catalog, path: Path) -> None:
    text = io.BytesIO()
    write_po(text, catalogue, width=100, include_lineno=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Babel signs with its version, which would make an upgrade a change.
    unsigned = re.sub(rb'"Generated-By: .*\n', b"", text.getvalue(), count=1)
    path.write_bytes(unsigned.rstrip() + b"\n")


def save_compiled(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as compiled:
        write_mo(compiled, catalogue)


def messages(catalogue: Catalog) -> list[Message]:
    """All but the header, which gettext keeps as the message with no English."""
    return [message for message in catalogue if message.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def faults(catalogue: Catalog) -> Iterator[str]:
    """A line for each message that a reader would get in English, garbled or not at all."""
    for message in messages(catalogue):
        if fault := _fault(message, catalogue.num_plurals):
            yield f"{fault}: {forms(message.id)[0]}"


def _fault(message: Message, plurals: int) -> str | None:
    english, translated = forms(message.id), forms(message.string)
    if message.fuzzy or not all(translated):
        return "untranslated"
    if len(translated) != (plurals if message.pluralizable else 1):
        return "wrong number of plural forms"
    # The singular follows the English plural too: French says "0 unité", so it needs its count.
    wanted = _blanks(english[-1])
    try:
        return "wrong placeholders" if any(_blanks(form) != wanted for form in translated) else None
    except ValueError:
        return "unmatched brace"


def _blanks(text: str) -> set[str]:
    braces = {f"{{{name}}}" for _, name, _, _ in Formatter().parse(text) if name is not None}
    if named := _PERCENT_BLANK.findall(text):
        # Beside a named blank, a lone % stops the formatting.
        return {*braces, *named, *re.findall("%", _PERCENT_BLANK.sub("", text).replace("%%", ""))}
    return braces
