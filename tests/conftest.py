import gc
import os
import sys
from pathlib import Path

import pytest

from condotta.kernel import ruleset
from tests.club.table import Table
from tests.kernel.toy import TOY
from tests.support import serving, strict_templates

pytest_plugins = ["tests.browser.fixtures"]

TESTS = Path(__file__).parent

# Containers often forbid it, and then each server that a test starts compiles all its source anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(20_000)  # The usual 700 spends a twentieth of the run looking for garbage.


def pytest_addoption(parser):
    parser.addoption("--share", action="store_true", help="only this database's share of the tests")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    other = "sqlite" if serving.POSTGRESQL else "postgresql"
    for item in items:
        if _touches_a_database(item):
            item.add_marker("database")
        if item.get_closest_marker(other):
            item.add_marker(pytest.mark.skip(f"Only for {other}."))
    if config.getoption("share"):
        ours = [
            item for item in items if _is_our_share(item) and not item.get_closest_marker(other)
        ]
        config.hook.pytest_deselected(items=[*set(items) - set(ours)])
        items[:] = ours
    yield  # To `-m`, which needs the marks, and to pytest-django, which has an order of its own.
    _put_long_files_first(items)


def pytest_collection_finish():
    gc.freeze()


def _put_long_files_first(items):
    """Those with phones, then those with a database. Short ones at the end keep every core busy."""
    tapped = {item.path for item in items if "phone" in item.fixturenames}
    stored = {item.path for item in items if item.get_closest_marker("database")}
    items.sort(key=lambda item: (item.path not in tapped, item.path not in stored, item.path))


def _is_our_share(item):
    """SQLite has every test. Of the costly ones of pages, PostgreSQL has enough for each query."""
    marks = {mark.name for mark in item.iter_markers()}
    if not serving.POSTGRESQL or marks & {"postgresql", "every_route"}:
        return True
    is_of_pages = "browser" in marks or "web" in item.path.relative_to(TESTS).parts
    return "database" in marks and not is_of_pages


def _touches_a_database(item):
    """Through Django's fixtures, or through the real server or command line."""
    marks = {mark.name for mark in item.iter_markers()}
    return bool(
        marks & {"django_db", "postgresql"}
        or {"db", "transactional_db", "server", "phone"} & set(item.fixturenames)
        or {"Server", "another_process"} & vars(item.module).keys()
    )


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """No test may touch the user's own games, or the key to their links."""
    from django.conf import settings

    settings.DATA_DIR = tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session", autouse=True)
def static_files_on_demand():
    """Otherwise each of Django's test clients would list them all."""
    from django.conf import settings

    settings.WHITENOISE_AUTOREFRESH = True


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


@pytest.fixture
def toy(db, monkeypatch):
    """Makes games of the toy rule set, which is installed beside the real ones."""
    rulesets = {**ruleset.installed(), "toy": TOY}
    monkeypatch.setattr(ruleset, "installed", lambda: rulesets)
    return Table.of_toy


@pytest.fixture
def table(db):
    """Four realms, about to muster."""
    return Table.of_impetus()
