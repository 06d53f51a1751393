"""The report as one HTML file, which needs nothing beside it."""

import os
import re
from base64 import b64encode
from pathlib import Path
from typing import Final

import django
from babel import default_locale
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import mark_safe

from condotta.kernel.names import quoted
from condotta.rehearsal.report import RehearsalReport
from condotta.web.middleware.static_files import static_file

SHEETS: Final = ("condotta/tokens", "condotta/heraldry", "condotta/components", "rehearsal/report")


def set_up_language(wanted: str | None) -> str:
    """For the command line: brings Django up, with no data folder, and picks the language."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "condotta.web.settings"
    django.setup()
    codes: list[str] = [code for code, _ in django.conf.settings.LANGUAGES]
    if wanted is None:
        return code if (code := (default_locale("LC_MESSAGES") or "")[:2]) in codes else codes[0]
    if wanted not in codes:
        raise LookupError(f"No report is written in “{quoted(wanted)}”: use {', '.join(codes)}.")
    return wanted


def document(title: str, report: RehearsalReport, language: str | None) -> str:
    # It imports models, which cannot be done before Django is up.
    from condotta.web.setup.rehearsal.drawing import drawing_of

    styles = mark_safe("\n".join(_styles(static_file(f"{sheet}.css")) for sheet in SHEETS))
    with translation.override(language):
        context = {"title": title, "styles": styles, **drawing_of(report)}
        return render_to_string("rehearsal/document.html", context)


def _styles(sheet: Path) -> str:
    def embedded(font: re.Match[str]) -> str:
        data = b64encode((sheet.parent / font[1]).read_bytes()).decode()
        return f'url("data:font/woff2;base64,{data}")'

    return re.sub(r'url\("([^"]+\.woff2)"\)', embedded, sheet.read_text(encoding="utf-8"))
