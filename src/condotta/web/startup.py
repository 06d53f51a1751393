"""Brings Django up on a data folder. Nothing that touches a model can be imported before."""

import os
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command


def open_data_folder(folder: Path | None) -> Path:
    if folder is not None:
        os.environ["CONDOTTA_DATA"] = str(folder.expanduser().resolve())
    os.environ["DJANGO_SETTINGS_MODULE"] = "condotta.web.settings"
    django.setup()
    opened: Path = settings.DATA_DIR
    opened.mkdir(mode=0o700, parents=True, exist_ok=True)
    call_command("migrate", verbosity=0)

    from condotta.club.links import ensure_key

    ensure_key()
    return opened
