import shutil
from pathlib import Path
from subprocess import CalledProcessError

import pytest

from condotta.club import migrations
from tests.club.backups.archives import members, opened
from tests.support.serving import Server, another_process, condotta, new_game

NEXT = """
from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = [("club", "{latest}")]
    operations = [migrations.AddField("game", "motto", models.TextField(default=""))]
"""
UPGRADE = """
from django.conf import settings
sys.path.append({folder!r})
settings.MIGRATION_MODULES = {{"club": "next_release"}}
o(pathlib.Path(sys.argv[1]))
"""


def test_an_upgrade_waits_for_the_server_to_stop_and_is_preceded_by_a_backup(tmp_path):
    data, package = tmp_path / "data", tmp_path / "next_release"
    game = new_game(data, "impetus")["game"]
    shutil.copytree(Path(migrations.__file__).parent, package)
    latest = max(package.glob("0*.py")).stem
    (package / "9999_motto.py").write_text(NEXT.format(latest=latest))
    upgrade = UPGRADE.format(folder=str(tmp_path))
    with Server(data), pytest.raises(CalledProcessError):
        another_process(data, upgrade)
    assert not (data / "backups").exists()
    another_process(data, upgrade)

    [backup] = (data / "backups").glob("*-before-upgrade.zip")
    assert opened(backup.read_bytes()).manifest.schema == latest
    assert game.encode() in members(backup.read_bytes())["game.jsonl"]
    assert "written by a newer Condotta" in condotta("new", "impetus", "--data", data).stderr
    assert "Restored 1 game" in condotta("restore", backup, "--data", tmp_path / "old").stdout


def test_a_public_address_saved_by_an_earlier_version_is_named_at_the_start(tmp_path):
    saving = "MailService.objects.create(public_address='https://club.test')"
    another_process(tmp_path, f"from condotta.club.models.notices import MailService; {saving}")
    with Server(tmp_path) as server:
        assert "set CONDOTTA_PUBLIC_URL=https://club.test" in server.banner
