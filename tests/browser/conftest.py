import pytest

from tests.browser.engines.drivers import chromium
from tests.browser.phone import Phone
from tests.serving import Server


@pytest.fixture(scope="package")
def browser():
    """Not for the session: while Playwright's event loop runs, Django refuses a database."""
    with chromium() as launched:
        yield launched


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
