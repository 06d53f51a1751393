"""A question's card: tied to the map, filled in with what is known, and plainly worded."""

from typing import Final

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.city.draft import DraftArea
from condotta.games.mordheim.rules.city.features import bonus_words
from condotta.games.mordheim.rules.city.map_update import FallBack, ReturnHome
from condotta.games.mordheim.rules.fights.forfeits import RuleOnAbsence
from condotta.games.mordheim.rules.fights.terms import RollEvent, RollScenario, StateWishes
from condotta.games.mordheim.rules.fights.watch import PickInfiltrators
from condotta.games.mordheim.rules.postbattle.trading import Trade
from condotta.games.mordheim.rules.records import Attack, Watch
from condotta.games.mordheim.rules.setup import Area, CampaignSetup
from condotta.games.mordheim.rules.turn.awards import SetTask
from condotta.games.mordheim.rules.turn.declarations import Declare
from condotta.games.mordheim.rules.turn.finale import ReportFinale
from condotta.games.mordheim.rules.turn.joining_leaving import AdmitWarband, LetLeave
from condotta.games.mordheim.rules.view import View
from condotta.games.mordheim.rules.warbands.muster import RaiseWarband
from condotta.games.mordheim.rules.warbands.troops import TROOPS
from condotta.kernel.engine.questions import Question
from condotta.kernel.fields import Faces
from condotta.kernel.words import Phrase, listed, say
from condotta.web.game.question_cards import Pick, QuestionCard, card_for

ALWAYS_IN_VIEW: Final = ("recruits", "purchases", "veterans")
COMMON_DICE: Final = (6, 8, 10, 12, 20)

_BUTTONS: Final[dict[type, Phrase]] = {
    StateWishes: say("We are at the table"),
    Trade: say("Finish the sequence"),
    SetTask: say("Announce the task"),
}
_REMARKS: Final[dict[type, Phrase]] = {
    RaiseWarband: say("A warband to start from. The prices are for each model's gear."),
    AdmitWarband: say("Its link will be under Players. This cannot be taken back."),
}


def campaign_card(question: Question, setup: CampaignSetup, view: View) -> QuestionCard:
    step = question.step
    blank = question.form is None or isinstance(step, PickInfiltrators)
    card = card_for(question, None if blank else question.default)
    match step:
        case DraftArea() | Declare() | FallBack() | ReturnHome():
            for pick in card.picks:
                _put_on_map(pick, setup, view)
            # The passive answer comes first, and is offered before anything is tapped.
            card.focus = card.picks[0].place if isinstance(step, Declare | FallBack) else ""
        case RuleOnAbsence() | LetLeave():
            # To leave the card alone is the passive answer.
            card.picks = card.picks[1:]
        case Trade():
            card.inputs = [each for each in card.inputs if each.kind != "tally" or each.picks]
            for each in card.inputs:
                each.folded = each.name not in ALWAYS_IN_VIEW
                if each.name == "dismissed" and each.value:
                    # Somebody must go, and it is for the player to say who.
                    each.folded, each.value = False, {}
        case ReportFinale():
            card.if_blank = say("No winner is ticked. End the finale with no winner?")
        case RollScenario() | RollEvent():
            card.remarks = _without_such_a_die(card)
    card.submit = _BUTTONS.get(type(step), card.submit)
    if remark := _REMARKS.get(type(step)):
        card.remarks = [remark]
    return card


def _without_such_a_die(card: QuestionCard) -> list[Phrase]:
    """A list of scenarios or events may be of any length, and nobody owns a D9."""
    [sides] = (each.field.sides for each in card.inputs if isinstance(each.field, Faces))
    die = next((each for each in COMMON_DICE if each >= sides), sides)
    advice = say("Use a D{die}, and roll again if it shows more than {sides}.")
    return [] if die == sides else [advice.about(die=die, sides=sides)]


def _put_on_map(pick: Pick, setup: CampaignSetup, view: View) -> None:
    match pick.value:
        case Attack(area, origin):
            pick.path, pick.hostile = (origin, area), True
            pick.note = _worth_taking(setup.area[area], view)
        case Watch(area):
            pick.path, pick.note = (area,), _for_hire(setup.area[area])
        case str(area):
            pick.path, pick.note = (area,), bonus_words(setup.area[area].bonus)


def _worth_taking(area: Area, view: View) -> Phrase:
    kind = view.warbands[view.seat or ""].kind
    phrase = say("Worth {points} to you. {bonus}")
    return phrase.about(points=words.points(area.worth(kind)), bonus=bonus_words(area.bonus))


def _for_hire(area: Area) -> Phrase | str:
    swords = (
        Phrase("{sword} {needed}+", {"sword": TROOPS[sword].name, "needed": needed})
        for sword, needed in area.hiring.items()
    )
    return say("For hire here: {swords}.", swords=listed(swords)) if area.hiring else ""
