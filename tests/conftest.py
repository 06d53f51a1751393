import os
import shutil
import sys
from pathlib import Path

import pytest

from tests import serving, strict_templates

TESTS = Path(__file__).parent
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-quic", "--disable-gpu"]

# Containers often forbid it, and then each server that a test starts compiles all its source anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_addoption(parser):
    parser.addoption("--share", action="store_true", help="only this database's share of the tests")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    other = "sqlite" if serving.POSTGRESQL else "postgresql"
    for item in items:
        if _touches_a_database(item):
            item.add_marker("database")
        if item.get_closest_marker(other):
            item.add_marker(pytest.mark.skip(f"Only for {other}."))
    items.sort(key=lambda item: "browser" not in item.fixturenames)  # The longest must not be last.
    if config.getoption("share"):
        ours = [
            item for item in items if _is_our_share(item) and not item.get_closest_marker(other)
        ]
        config.hook.pytest_deselected(items=[*set(items) - set(ours)])
        items[:] = ours


def _is_our_share(item):
    """Pages ask the same of either database, and their tests cost the most: each is run once."""
    if not item.get_closest_marker("database"):
        return not serving.POSTGRESQL
    if item.get_closest_marker("sqlite") or item.get_closest_marker("postgresql"):
        return True
    folder = item.path.relative_to(TESTS).parts[0]
    return folder != ("browser" if serving.POSTGRESQL else "web")


def _touches_a_database(item):
    """Through Django's fixtures, or through the real server or command line."""
    marks = {mark.name for mark in item.iter_markers()}
    return bool(
        marks & {"django_db", "postgresql"}
        or {"db", "transactional_db", "server", "browser"} & set(item.fixturenames)
        or {"Server", "another_process"} & vars(item.module).keys()
    )


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """No test may touch the user's own games, or the key to their links."""
    from django.conf import settings

    settings.DATA_DIR = tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session", autouse=True)
def template_notes(tmp_path_factory):
    notes = tmp_path_factory.mktemp("templates") / "undefined"
    notes.touch()
    os.environ[strict_templates.NOTES] = str(notes)
    return notes


@pytest.fixture(autouse=True)
def nothing_undefined_in_templates(template_notes):
    yield
    if undefined := {*template_notes.read_text("utf-8").splitlines()}:
        template_notes.write_text("")
        pytest.fail("\n".join(["Undefined in templates:", *sorted(undefined)]), pytrace=False)


@pytest.fixture(scope="module")
def browser():
    """Per module: while Playwright's event loop runs, Django refuses to touch a database."""
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CONDOTTA_CI") else pytest.skip
        give_up("Browser tests need Chromium: install it, and put `chromium` on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)
