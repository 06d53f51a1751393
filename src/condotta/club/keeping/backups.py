"""All that a server holds, in one file, and putting it back."""

from typing import IO

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from condotta.club import keys
from condotta.club.keeping import loading, tables
from condotta.club.locks import writing
from condotta.club.models import Game
from condotta.formats.archives import Archive, ArchiveError, damaged, packing
from condotta.kernel.words import say


def back_up(file: IO[bytes]) -> None:
    """As the tables now are, which may be as an earlier release left them."""
    loader = MigrationLoader(connection)
    schema = max(name for app, name in loader.applied_migrations if app == tables.APP)
    apps = loader.project_state((tables.APP, schema)).apps
    with tables.reading(), packing(file, "backup", schema, timezone.now()) as packer:
        packer.add(keys.FILE, [keys.current()])
        for table in tables.all_tables(apps):
            packer.add_table(tables.name_of(table), tables.rows_of(table))


def restore(archive: Archive) -> int:
    """Into a server with no games, so that nothing is overwritten. Returns how many it has now."""
    if archive.manifest.kind != "backup":
        raise ArchiveError(say("This is the export of one game, and no backup. Import it instead."))
    loading.check_schema(archive)
    if not keys.is_whole(key := archive.read(keys.FILE)):
        raise damaged(keys.FILE, "it is too short")
    with writing():
        if Game.objects.filter(demo=False).exists():
            reason = say("This server has games already. Restore into an empty data folder.")
            raise ArchiveError(reason)
        for table in tables.all_tables():
            table._default_manager.all().delete()
        loading.load_as_it_was(archive)
        keys.replace(key)
        return Game.objects.filter(demo=False).count()
