"""Notes every variable or attribute that a template names and is not given.

Django shows such a thing as nothing, and counts it as false. The page is left to do just that, and
`conftest.py` then fails the test that drew it. Run as a program, this is the command line with the
same checks, which its worker processes inherit.
"""

import os
from pathlib import Path

from django.template import Engine, Variable, VariableDoesNotExist

NOTES = "CONDOTTA_TEMPLATE_NOTES"
"""Names the file of notes, which a test shares with the servers that it starts."""

_resolve = Variable.resolve


def _note(text):
    with Path(os.environ.get(NOTES, os.devnull)).open("a", encoding="utf-8") as notes:
        print(text, file=notes)


def _resolve_or_note(variable, context):
    try:
        return _resolve(variable, context)
    except VariableDoesNotExist as error:
        name, holder = error.params
        template = str(context.render_context.template.name)
        if holder is not None and not template.startswith("django/"):
            _note(f"{template}: {variable} ({type(holder).__name__} has no {name})")
        raise


class _Placeholder(str):
    """`blocktranslate` resolves no variable: it puts a missing name into `string_if_invalid`."""

    def __contains__(self, text):
        return True

    def __mod__(self, name):
        _note(f"blocktranslate: {name}")
        return ""


Variable.resolve = _resolve_or_note
Engine.string_if_invalid = property(lambda _: _Placeholder(), lambda *_: None)

if __name__ == "__main__":
    from condotta.cli.main import app

    app(prog_name="condotta")
