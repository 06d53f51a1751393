"""A rule set has screens of its own if `web` has a package of its name."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def own_module(ruleset: str, name: str) -> ModuleType | None:
    package = f"condotta.web.{ruleset}"
    is_package = ruleset.isidentifier() and getattr(find_spec(package), "parent", "") == package
    # A rule set from elsewhere may share its name with a package that has no screen.
    if is_package and find_spec(f"{package}.screen") and find_spec(f"{package}.{name}"):
        return import_module(f"{package}.{name}")
    return None
