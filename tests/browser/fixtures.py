"""One Chromium and one server of each kind serve all of a process's browser tests."""

from contextlib import ExitStack

import pytest

from tests.browser.engines.drivers import chromium
from tests.browser.phone import Phone
from tests.support.serving import Server

BROWSER_IS_NEXT = pytest.StashKey[bool]()


class SharedChromium(ExitStack):
    browser = None

    def start(self):
        self.browser = self.browser or self.enter_context(chromium())
        return self.browser

    def stop(self):
        self.browser = None
        self.close()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item, nextitem):
    item.stash[BROWSER_IS_NEXT] = nextitem is not None and "browser" in nextitem.fixturenames


@pytest.fixture(scope="session")
def shared_chromium():
    with SharedChromium() as shared:
        yield shared


@pytest.fixture
def browser(request, shared_chromium):
    """Stopped before any other test: while Playwright's loop runs, Django refuses a database."""
    yield shared_chromium.start()
    if not request.node.stash.get(BROWSER_IS_NEXT, False):
        shared_chromium.stop()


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


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def shared_demo(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("demo"), "--demo") as running:
        yield running


@pytest.fixture
def server(shared_server):
    return shared_server.emptied()


@pytest.fixture
def demo(shared_demo):
    return shared_demo.emptied()


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills it or limits it."""
    with Server(tmp_path) as running:
        yield running
