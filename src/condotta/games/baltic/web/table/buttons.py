"""A question as buttons, each a whole answer: a player's other hand is full of miniatures."""

from typing import Final

from condotta.games.baltic.rules.command.captains import Confer, RollInitiative
from condotta.games.baltic.rules.records import DONE
from condotta.games.baltic.rules.tabletop.tracking import CountSection, FightAtTable, PlayAtTable
from condotta.games.baltic.rules.words import SECTION_NAMES
from condotta.games.baltic.web.dice import face_picks
from condotta.kernel.engine.questions import Question
from condotta.kernel.words import Phrase, say
from condotta.web.game.question_cards import Pick, QuestionCard, card_for

_PROMPTS: Final[dict[type, Phrase]] = {
    RollInitiative: say("Roll a battle die for your initiative."),
    FightAtTable: say("Fight your turn, and tap each unit or general that is destroyed."),
}


def reworded(question: Question) -> Phrase | None:
    """In place of the rules' own words, where the page shows faces, counters or sizes to tap."""
    if isinstance(step := question.step, CountSection):
        section = SECTION_NAMES[step.section]
        return say("{section}. Deploy it, and tap its size.", section=section)
    return _PROMPTS.get(type(question.step))


def buttons_for(question: Question, *, last_turn: bool = False) -> QuestionCard:
    """A pick's `group` says how it is drawn."""
    card = card_for(question)
    match question.step:
        case step if step.kind == "throw":
            card.picks = face_picks(question)
        case CountSection():
            card.picks = [Pick(pick.value, pick.label, group="number") for pick in card.picks]
        case Confer():
            card.picks = [pick for pick in card.picks if pick.value is not None]
        case PlayAtTable():
            card.picks = [Pick(DONE, say("The card is played"), usual=True)]
        case FightAtTable():
            label = say("End the battle") if last_turn else say("End the turn")
            card.picks = [Pick(DONE, label, usual=True)]
        case _:
            card.picks[0].usual = len(card.picks) == 1
    return card
