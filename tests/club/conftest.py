import pytest

from condotta.kernel import ruleset
from tests.club.table import Table
from tests.kernel.toy import TOY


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
