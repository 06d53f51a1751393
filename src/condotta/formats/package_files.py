"""The files that Condotta and the installed games ship beside their code."""

import gettext
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from condotta.kernel.words import Language

PACKAGE: Final = Path(__file__).resolve().parent.parent


def plugin_folders(group: str) -> list[Path]:
    """Of each entry point's module. It is not imported, since it may need Django's settings."""
    specs = (find_spec(point.module) for point in entry_points(group=group))
    return [Path(spec.origin).parent for spec in specs if spec and spec.origin]


def locale_folders() -> list[Path]:
    """The first that has a message translates it."""
    return [folder / "locale" for folder in (PACKAGE, *plugin_folders("condotta.rulesets"))]


def load_language(code: str) -> Language:
    """As the pages speak it, but without Django."""
    catalogue = gettext.NullTranslations()
    for folder in locale_folders():
        catalogue.add_fallback(gettext.translation("django", folder, [code], fallback=True))
    return Language(code, catalogue.gettext, catalogue.ngettext)
