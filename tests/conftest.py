import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """No test may touch the user's own games, or the key to their links."""
    from django.conf import settings

    settings.DATA_DIR = tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def browser():
    """Per module: while Playwright's event loop runs, Django refuses to touch a database."""
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CONDOTTA_REQUIRE_BROWSER") else pytest.skip
        give_up("Browser tests need Chromium: install it, and put `chromium` on PATH.")
    with sync_playwright() as playwright:
        quiet = ["--disable-quic", "--disable-gpu"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)
