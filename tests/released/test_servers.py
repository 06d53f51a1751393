import json
import lzma

import pytest

from condotta.club.backups import tables, whole_server
from condotta.club.backups.imports import import_game
from condotta.formats.proofs import prove
from tests.club.backups.archives import members, opened
from tests.released import fixtures
from tests.released.club import take_up, take_up_all
from tests.support.serving import another_process

each_schema = pytest.mark.parametrize(
    "kept", sorted(fixtures.SERVERS.glob("*")), ids=lambda p: p.name
)


def test_the_present_schema_has_its_fixtures():
    assert (fixtures.SERVERS / tables.known_schemas()[-1]).exists()


@each_schema
@pytest.mark.sqlite
def test_a_data_folder_opens_with_its_links_and_plays_to_the_end(kept, tmp_path):
    database = lzma.decompress((kept / "condotta.sqlite3.xz").read_bytes())
    (tmp_path / "condotta.sqlite3").write_bytes(database)
    (tmp_path / "links.key").write_bytes(members((kept / "backup.zip").read_bytes())["links.key"])
    code = (
        f"from tests.released.club import *; take_up_all(pathlib.Path({str(kept)!r}, 'games.json'))"
    )
    assert another_process(tmp_path, f"{code}; print('played')") == "played\n"


@each_schema
def test_a_backup_is_restored_with_its_links_and_plays_to_the_end(kept, db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    assert whole_server.restore(opened((kept / "backup.zip").read_bytes())) == 4
    take_up_all(kept / "games.json")


@each_schema
def test_each_export_is_imported_proved_and_played_to_the_end(kept, db):
    for name, expected in json.loads((kept / "games.json").read_text()).items():
        archive = opened((kept / f"{name}.zip").read_bytes())
        assert prove(archive).wrong == []
        take_up(import_game(archive), expected)
