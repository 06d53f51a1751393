"""Which database holds the games: SQLite in the data folder, or PostgreSQL by its URL."""

import os
from pathlib import Path
from typing import Any, Final

from django.core.exceptions import ImproperlyConfigured
from django.db import connection

VARIABLE: Final = "CONDOTTA_DATABASE_URL"
LOCK_SECONDS: Final = 5
"""How long a writer waits for its turn. A page gives up on a reply after three times as long."""
PRAGMAS: Final = (
    # An acknowledged answer must survive a power cut. On macOS, only a full fsync reaches the disk.
    *("fullfsync=ON", "synchronous=FULL", "journal_mode=WAL"),
    "temp_store=MEMORY",  # So that reading needs no room on the disk.
)


def database_url() -> str:
    return os.environ.get(VARIABLE, "")


def database_in(folder: Path) -> dict[str, Any]:
    return _postgresql(url) if (url := database_url()) else _sqlite(folder)


def _sqlite(folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "condotta.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": ";".join(f"PRAGMA {each}" for each in PRAGMAS),
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_SECONDS,
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    given = _parsed(url)
    options = f"-c lock_timeout={LOCK_SECONDS}s {given.pop('options', '')}"
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": given.pop("dbname"),
        **{name.upper(): given.pop(name, "") for name in ("user", "password", "host", "port")},
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"connect_timeout": LOCK_SECONDS, **given, "options": options},
    }


def _parsed(url: str) -> dict[str, Any]:
    """No refusal quotes the URL, which may hold a password."""
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise ImproperlyConfigured(
            f"{VARIABLE} is set, but psycopg is missing: install Condotta's `postgres` extra."
        ) from None
    try:
        given = conninfo_to_dict(url)
    except (ProgrammingError, UnicodeError):
        given = {}
    if not given.get("dbname"):
        raise ImproperlyConfigured(
            f"{VARIABLE} must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE."
        )
    return given


def first_value(sql: str) -> object:
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchone()[0]
