"""What a player should know of an answer before he gives it."""

from collections.abc import Sequence

from django import template

from condotta.kernel.engine.questions import Question
from condotta.kernel.values import plain
from condotta.kernel.words import Words, listed, say
from condotta.web.game.question_cards import Pick
from condotta.web.game.screen import Screen

register = template.Library()


@register.simple_tag
def is_final(screen: Screen, question: Question, pick: Pick) -> bool:
    return screen.would_be_final(question, plain(pick.value))


@register.simple_tag
def starts_final(screen: Screen, question: Question) -> bool:
    """A form may be sent as it stands, before anything has asked for a preview."""
    return question.step.kind == "form" and screen.would_be_final(question, question.default)


@register.simple_tag
def finality(screen: Screen, question: Question, picks: Sequence[Pick]) -> Words:
    """Names those of the picks that cannot be taken back, unless no answer can."""
    final = [pick.label for pick in picks if is_final(screen, question, pick)]
    if not final:
        return ""
    if len(final) == len(question.choices or picks):
        return say("This cannot be taken back.")
    return say("No take-back after: {answers}", answers=listed(final))
