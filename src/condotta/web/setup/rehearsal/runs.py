"""A draft's one rehearsal. It lives in the data folder, where every server process can see it."""

import secrets
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from condotta.club import drafts
from condotta.club.models import Draft, Game
from condotta.club.runtime.locks import writing
from condotta.rehearsal import background
from condotta.rehearsal.background import RehearsalRun
from condotta.rehearsal.plan import Plan


def latest(game: Game) -> RehearsalRun | None:
    return next(filter(None, map(background.read, _folders(game.id))), None)


def start(game: Game, plan: Plan) -> None:
    """Does nothing while one is running, or if this very plan has been played."""
    with writing():
        drafts.latest(game)  # Its lock makes two requests take turns.
        if (run := latest(game)) and (run.running or (run.tallies and run.plan == plan)):
            return
        _discard(game.id)
        # A name of its own, so that a cancelled run's last words land nowhere.
        background.start(_home() / f"{game.id}-{secrets.token_hex(4)}", plan)


def cancel(game: Game) -> None:
    """One that finished just before is kept."""
    with writing():
        drafts.latest(game)
        if (run := latest(game)) and run.running:
            _discard(game.id)


@receiver(post_delete, sender=Draft)
def _end_with_the_draft(instance: Draft, **signal: Any) -> None:
    """The game has started, or has been deleted."""
    game_id = instance.game_id
    transaction.on_commit(lambda: _discard(game_id))


def _discard(game_id: str) -> None:
    for folder in _folders(game_id):
        background.cancel(folder)


def _folders(game_id: str) -> list[Path]:
    return list(_home().glob(f"{game_id}-*"))


def _home() -> Path:
    return Path(settings.DATA_DIR, "rehearsals")
