"""The backups that a server takes by itself, and how they thin out with age."""

import hashlib
import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Final, NamedTuple

from django.conf import settings
from django.db.models import Sum
from django.utils import timezone

from condotta.club.files import replacing
from condotta.club.keeping.backups import back_up
from condotta.club.models import Game
from condotta.club.models.chronicle import BattleAccount

EVERY: Final = timedelta(hours=1)
LOOK_EVERY: Final = timedelta(minutes=1)
KEPT: Final = {"%Y%m%d%H%M%S": 6, "%Y%m%d": 14, "%Y%m": 12}
"""The latest few; and the last of each of so many days, and months, that have one."""
UPGRADE: Final = "before-upgrade"

_STAMP: Final = "%Y-%m-%d-%H%M%S"
_NAME: Final = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-([a-z0-9-]+)\.zip", re.ASCII)


class Backup(NamedTuple):
    made: datetime
    mark: str
    """A digest of how far each game had got; or else `UPGRADE`."""
    path: Path


def folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def kept() -> list[Backup]:
    """Newest first."""
    found = ((_NAME.fullmatch(path.name), path) for path in folder().glob("*.zip"))
    backups = (
        Backup(datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC), name[2], path)
        for name, path in found
        if name
    )
    return sorted(backups, reverse=True)


def back_up_before_upgrading() -> Path:
    return _take(timezone.now(), UPGRADE)


def back_up_if_due(now: datetime) -> None:
    """At most once an hour, and only if a game has changed: a quiet month pushes nothing out."""
    latest = next((each for each in kept() if each.mark != UPGRADE and each.made <= now), None)
    if latest and now - latest.made < EVERY:
        return
    if (mark := _mark()) and (latest is None or latest.mark != mark):
        _take(now, mark)
        for spare in _spare([each for each in kept() if each.mark != UPGRADE]):
            spare.path.unlink(missing_ok=True)


def _mark() -> str:
    games = Game.objects.filter(demo=False).order_by("id").annotate(seen=Sum("roles__revision"))
    progress = list(games.values_list("id", "head_id", "seen", "draft__revision"))
    # A report changes no open page, and so moves no revision.
    reports = list(BattleAccount.objects.filter(game__demo=False).values_list("id", "text"))
    digest = hashlib.blake2b(repr((progress, reports)).encode(), digest_size=4)
    return digest.hexdigest() if progress else ""


def _take(now: datetime, mark: str) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    with replacing(path := folder() / f"{now.astimezone(UTC):{_STAMP}}-{mark}.zip") as file:
        back_up(file)
    return path


def _spare(backups: Sequence[Backup]) -> list[Backup]:
    wanted = set()
    for period, count in KEPT.items():
        lasts: dict[str, Backup] = {}
        for each in backups:
            lasts.setdefault(f"{each.made:{period}}", each)
        wanted.update(list(lasts.values())[:count])
    return [each for each in backups if each not in wanted]
