"""The reader's last answer, in words, for the button that takes it back."""

from dataclasses import dataclass

import msgspec

from condotta.club.corrections.points import CorrectionPoint
from condotta.club.play import log, undo
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import Words, say
from condotta.web.access.visitors import Visitor
from condotta.web.game.answer_words import answer_in_words


@dataclass
class LastAnswer:
    visitor: Visitor
    point: CorrectionPoint
    obstacle: Words | None
    """Why it cannot be taken back."""

    @property
    def question_id(self) -> str:
        return self.point.entry.question

    @property
    def what(self) -> Words:
        game, entry = self.point.game, self.point.entry
        if (question := self.point.asked) is None:
            return log.read_edit(game, entry).sentence(self.point.before.setup)
        # The organiser may apply a default to a question that he is not allowed to read.
        if self.visitor.role.name != entry.seat and not self.point.is_public:
            return self.point.what
        # A battle's report is too long to quote, and stays on the page.
        is_report = question.step.for_people and question.form is not None
        if is_report or not (label := answer_in_words(question, msgspec.json.decode(entry.value))):
            return say("Your answer to “{question}”", question=question.prompt)
        return say("“{answer}”, in answer to “{question}”", question=question.prompt, answer=label)


def last_answer(visitor: Visitor) -> LastAnswer | None:
    """One that cannot be taken back is of use only to a player, who can ask the organiser."""
    last = undo.last_answer(visitor.game, visitor.actor)
    if last is None or visitor.role.name not in (last.entry.seat, ORGANISER):
        return None
    may_ask = visitor.role.seat and visitor.in_person and not visitor.game.closed
    if last.obstacle and not may_ask:
        return None
    return LastAnswer(visitor, CorrectionPoint(visitor.game, last.entry), last.obstacle)
