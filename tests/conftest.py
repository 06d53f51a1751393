import gc
import os
import sys
from pathlib import Path

import pytest

from tests import serving, strict_templates

TESTS = Path(__file__).parent
# These go first: they wait the most, which costs nothing while other tests want the cores.
EARLY = {"browser": 0, "cli": 1, "conformance": 2}
# These send good and bad input to every route, and so try every page's queries on PostgreSQL.
EVERY_ROUTE = {"test_access.py", "test_sent_twice.py", "test_malformed.py", "test_awkward_text.py"}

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
    items.sort(key=lambda item: EARLY.get(_folder_of(item), len(EARLY)))


def pytest_collection_finish():
    gc.freeze()


def _folder_of(item):
    return item.path.relative_to(TESTS).parts[0]


def _is_our_share(item):
    """Pages ask the same of either database, and their tests cost the most: each is run once."""
    if not item.get_closest_marker("database"):
        return not serving.POSTGRESQL
    if item.get_closest_marker("sqlite") or item.get_closest_marker("postgresql"):
        return True
    if _folder_of(item) not in ("browser", "web"):
        return True
    return (item.path.name in EVERY_ROUTE) == bool(serving.POSTGRESQL)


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
