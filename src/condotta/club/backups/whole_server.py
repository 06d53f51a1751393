"""Backs up a whole server to one file, and restores it."""

from typing import IO

from django.utils import timezone

from condotta.club.backups import loading, tables
from condotta.club.models import Game
from condotta.club.runtime.locks import writing
from condotta.club.seats import link_key
from condotta.formats.archives import Archive, ArchiveError, Pictures, damaged, packing
from condotta.kernel.words import say


def back_up(file: IO[bytes], pictures: Pictures | None = None) -> None:
    """The file must be readable too. It holds the pictures, unless `pictures` is given."""
    with tables.reading():
        schema, stored = tables.stored_schema()
        with packing(file, "backup", schema, timezone.now(), pictures) as packer:
            packer.add(link_key.FILE, [link_key.current()])
            for table in stored:
                packer.add_table(tables.name_of(table), tables.rows_of(table))
    loading.read_back(file, pictures)


def restore(archive: Archive) -> int:
    """Into a server with no games, so that nothing is overwritten. Returns how many it has now."""
    if archive.manifest.kind != "backup":
        raise ArchiveError(say("This is one game’s export, not a backup. Import it instead."))
    loading.check_schema(archive)
    if not link_key.is_valid(key := archive.read(link_key.FILE)):
        raise damaged(link_key.FILE, "it is too short")
    with writing():
        if Game.objects.filter(demo=False).exists():
            reason = say("This server has games already. Restore into an empty data folder.")
            raise ArchiveError(reason)
        for table in tables.all_tables():
            table._default_manager.all().delete()
        loading.load_all(archive)
        link_key.replace(key)
        return Game.objects.filter(demo=False).count()
