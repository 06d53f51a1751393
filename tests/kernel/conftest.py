import pytest

from condotta.kernel import ruleset
from tests.kernel.toy import TOY


@pytest.fixture(autouse=True, scope="module")
def toy_is_installed():
    """A save finds its rules by name."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ruleset, "installed", lambda: {"toy": TOY})
        yield
