import pytest

from tests.browser.engines.drivers import chromium
from tests.club.conftest import table, toy

__all__ = ["table", "toy"]


@pytest.fixture(scope="module")
def browser():
    """Per module: while Playwright's event loop runs, Django refuses to touch a database."""
    with chromium() as launched:
        yield launched
