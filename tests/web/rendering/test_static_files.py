"""Static files are cached for good, under an address that changes with them."""

import gzip
import re

import pytest
from django.conf import settings
from django.templatetags.static import static

from condotta.web.middleware.static_files import digest_of, static_file

GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture(autouse=True)
def as_in_production(settings):
    settings.WHITENOISE_AUTOREFRESH = False


@pytest.mark.parametrize(
    ("name", "kind"), [("game/game.js", "text/javascript"), ("baltic/board.css", "text/css")]
)
def test_scripts_and_styles_are_compressed_and_cached_for_good(client, name, kind):
    reply = client.get(static(name), headers=GZIP)
    assert reply["Content-Type"].startswith(kind)
    assert "immutable" in reply["Cache-Control"]
    assert gzip.decompress(reply.getvalue()) == static_file(name).read_bytes()


def test_a_font_a_range_and_a_not_modified_reply_are_not_compressed(client):
    font = client.get(static("condotta/fonts/alegreya-latin-500-normal.woff2"), headers=GZIP)
    assert font.getvalue().startswith(b"wOF2")
    path = static(name := "game/game.js")
    part = client.get(path, headers=GZIP | {"Range": "bytes=0-9"})
    assert part.getvalue() == static_file(name).read_bytes()[:10]
    again = client.get(path, headers=GZIP | {"If-Modified-Since": part["Last-Modified"]})
    assert (again.status_code, again.getvalue()) == (304, b"")


@pytest.mark.parametrize("path", ["/static/000000000000/condotta/game.js", "{}../settings.py"])
def test_nothing_is_served_under_another_digest_or_from_outside(client, path):
    assert client.get(path.format(settings.STATIC_URL)).status_code == 404


def test_editing_or_renaming_a_file_in_any_folder_changes_the_digest(tmp_path):
    folders = [tmp_path / "core", tmp_path / "game"]
    for folder in folders:
        (folder / "inner").mkdir(parents=True)
        (file := folder / "inner/a.js").write_text("one")
    digests = [digest_of(folders), digest_of(folders)]
    file.write_text("two")
    digests.append(digest_of(folders))
    file.rename(file.with_name("b.js"))
    assert (digests[0], len({*digests, digest_of(folders)})) == (digests[1], 3)


def test_no_script_or_style_names_another_by_an_absolute_path():
    files = [file for folder in settings.STATICFILES_DIRS for file in folder.rglob("*.*")]
    assert [file for file in files if re.search(rb"""["'(]/static/""", file.read_bytes())] == []
