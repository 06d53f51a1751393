"""Checks on what a player types, each of which names the field at fault."""

from collections.abc import Container, Iterable

from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Number, Text
from condotta.kernel.names import fits_a_line
from condotta.kernel.words import say


def field_error(clause: str, *entries: tuple[Number, int] | tuple[Text, str]) -> Refusal | None:
    for field, value in entries:
        if isinstance(field, Text):
            if value and not fits_a_line(str(value), field.longest):
                reason = say("{field} takes one line of up to {most} characters.")
                return Refusal(clause, reason.about(field=field.label, most=field.longest))
        elif not field.least <= int(value) <= field.most:
            reason = say("{field} takes a number from {least} to {most}.")
            return Refusal(
                clause, reason.about(field=field.label, least=field.least, most=field.most)
            )
    return None


def pick_error(clause: str, picked: Iterable[object], offered: Container[object]) -> Refusal | None:
    picked = list(picked)
    if not picked or (len(set(picked)) == len(picked) and all(each in offered for each in picked)):
        return None
    return Refusal(clause, say("Pick only from the list, and nothing twice."))
