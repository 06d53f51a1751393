import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import Phone
from tests.serving import Server

CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-quic", "--disable-gpu"]


@pytest.fixture(scope="package")
def browser():
    """Not for the session: while Playwright's event loop runs, Django refuses a database."""
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CONDOTTA_CI") else pytest.skip
        give_up("Browser tests need Chromium: install it, and put `chromium` on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def phone(browser):
    """Makes phones, each with cookies of its own. A script error on any fails the test."""
    phones = []

    def new_phone(**options):
        phones.append(Phone(browser, **options))
        return phones[-1]

    yield new_phone
    for each in phones:
        each.context.close()
    errors = [str(error) for each in phones for error in each.errors]
    assert not errors, "\n".join(errors)
