"""Automatic backups, and deleting the old ones."""

import hashlib
import logging
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Final, NamedTuple

from django.conf import settings
from django.db import DatabaseError
from django.db.models import Sum
from django.utils import timezone
from filelock import FileLock

from condotta.club.backups.atomic_files import clear_unfinished, replacing
from condotta.club.backups.pictures import PictureFolder
from condotta.club.backups.whole_server import back_up
from condotta.club.models import Game
from condotta.club.models.chronicle import BattleAccount
from condotta.club.models.notices import Channel, MailService, Subscription
from condotta.formats.archives import ArchiveError

EVERY: Final = timedelta(hours=1)
CHECK_EVERY: Final = timedelta(minutes=1)
RETRY_AFTER: Final = timedelta(minutes=10)
KEPT: Final = {"%Y%m%d%H%M%S": 6, "%Y%m%d": 14, "%Y%m": 12}
"""The latest few; and the last of each of so many days, and months, that have one."""
UPGRADE: Final = "before-upgrade"

_STAMP: Final = "%Y-%m-%d-%H%M%S"
_NAME: Final = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-([a-z0-9-]+)\.zip", re.ASCII)

logger = logging.getLogger(__name__)


class Backup(NamedTuple):
    made: datetime
    mark: str
    """A digest of how far each game had got; or else `UPGRADE`."""
    path: Path


class BackupFailure(NamedTuple):
    when: datetime
    cause: str


def folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def existing() -> list[Backup]:
    """Newest first."""
    found = ((_NAME.fullmatch(path.name), path) for path in folder().glob("*.zip"))
    backups = (
        Backup(datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC), name[2], path)
        for name, path in found
        if name
    )
    return sorted(backups, reverse=True)


def pictures() -> PictureFolder:
    return PictureFolder(folder())


def back_up_before_upgrading() -> Path:
    """Whole, so that the release before can restore it."""
    return _take(timezone.now(), UPGRADE, None)


def back_up_if_due(now: datetime) -> None:
    """At most once an hour, and only if a game has changed: a quiet month pushes nothing out."""
    latest = next((each for each in existing() if each.mark != UPGRADE and each.made <= now), None)
    if latest and now - latest.made < EVERY:
        return
    if not (mark := _state_digest()) or (latest and latest.mark == mark):
        return
    if (failed := last_failure()) and timedelta(0) <= now - failed.when < RETRY_AFTER:
        return
    try:
        # Another server on this folder must not delete a picture that this one has just added.
        with FileLock(Path(settings.DATA_DIR) / "backups.lock"):
            clear_unfinished_files()
            _take(now, mark, pictures())
            _thin_out()
    except (OSError, DatabaseError, ArchiveError) as error:
        _note_failure(now, getattr(error, "strerror", None) or str(error))
    else:
        _failure_file().unlink(missing_ok=True)


def clear_unfinished_files() -> None:
    for each in (Path(settings.DATA_DIR), folder(), pictures().path):
        clear_unfinished(each)


def last_failure() -> BackupFailure | None:
    """None once a later backup has been made."""
    with suppress(OSError):
        when = datetime.fromtimestamp(_failure_file().stat().st_mtime, UTC)
        return BackupFailure(when, _failure_file().read_text("utf-8", "replace"))
    return None


def _failure_file() -> Path:
    """A file, since another process may serve the pages. It counts even if it is empty."""
    return Path(settings.DATA_DIR) / "backup-failed.txt"


def _note_failure(now: datetime, cause: str) -> None:
    logger.error("The automatic backup failed, and the earlier ones are kept. %s", cause)
    with suppress(OSError):
        _failure_file().write_text(cause, "utf-8", "replace")
    with suppress(OSError):
        os.utime(_failure_file(), (now.timestamp(), now.timestamp()))


def _state_digest() -> str:
    games = Game.objects.filter(demo=False).order_by("id").annotate(seen=Sum("roles__revision"))
    progress = list(games.values_list("id", "head_id", "seen", "draft__revision"))
    # These change no open page, and so move no revision.
    quiet = (
        BattleAccount.objects.filter(game__demo=False).values_list("id", "text"),
        MailService.objects.values_list("url"),
        Channel.objects.values_list("id", "url"),
        Subscription.objects.values_list("id", "email"),
    )
    changes = progress, [sorted(rows) for rows in quiet]
    return hashlib.blake2b(repr(changes).encode(), digest_size=4).hexdigest() if progress else ""


def _take(now: datetime, mark: str, shared: PictureFolder | None) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    with replacing(path := folder() / f"{now.astimezone(UTC):{_STAMP}}-{mark}.zip") as file:
        back_up(file, shared)
    return path


def _thin_out() -> None:
    for spare in _surplus([each for each in existing() if each.mark != UPGRADE]):
        spare.path.unlink(missing_ok=True)
    pictures().delete_unused()


def _surplus(backups: Sequence[Backup]) -> list[Backup]:
    wanted = set()
    for period, count in KEPT.items():
        lasts: dict[str, Backup] = {}
        for each in backups:
            lasts.setdefault(f"{each.made:{period}}", each)
        wanted.update(list(lasts.values())[:count])
    return [each for each in backups if each not in wanted]
