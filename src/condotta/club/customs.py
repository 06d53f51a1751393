"""What each rule set leaves to the calendar: its table battles, and the time that it allows.

All is read from public facts. A rule set that is not named here gets `Customs` as it stands.
"""

from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Final, NamedTuple

from condotta.club.announcements.corrections import BattleName
from condotta.club.models import Play
from condotta.kernel.questions import Question
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.rulesets.impetus import view as impetus
from condotta.rulesets.mordheim import view as mordheim
from condotta.rulesets.mordheim.words import place

TIME_TO_DECLARE: Final = timedelta(hours=72)
AT_THE_TABLE: Final = say("The battle at the table")


class Meeting(NamedTuple):
    """A battle that waits for an evening at the table."""

    key: str
    title: Words
    sides: tuple[Seat, ...]
    settles: Callable[[Question], bool] = lambda question: question.step.for_people
    """Whether a side's question is one to be answered there."""
    begun: bool = False


class Term(NamedTuple):
    """A stretch of the game in which all that is owed falls due together."""

    name: str
    days: int


class Customs:
    timing: Phrase | None = None
    """The times that the rulebook gives, in words."""

    def meetings(self, play: Play) -> list[Meeting]:
        """The seats that are asked what only people at a table can say."""
        asked = {q.seat for q in play.questions() if q.blocking and q.step.for_people}
        sides = tuple(seat for seat in play.seats if seat in asked)
        return [Meeting(play.position.chapter, AT_THE_TABLE, sides)] if sides else []

    def battle_of(self, play: Play, question: Question) -> BattleName | None:
        """The battle that an open question is about, if any."""
        meetings = (each for each in self.meetings(play) if each.settles(question))
        return next((BattleName(each.sides) for each in meetings), None)

    def allowance(self, play: Play, seat: Seat) -> timedelta | Term | None:
        """How long the rulebook gives a seat that is asked something now."""
        return None


class _Impetus(Customs):
    def meetings(self, play: Play) -> list[Meeting]:
        if not super().meetings(play):
            return []
        view = play.view(None)
        assert isinstance(view, impetus.View)
        if view.sheet is None:
            return []
        battle = view.sheet.battle
        key = "/".join((play.position.chapter, battle.kind, battle.city, *battle.principals))
        title = say("The battle of {city}", city=play.setup.city_names[battle.city])
        return [
            Meeting(key, title, battle.principals, begun=bool(battle.report or battle.disputed))
        ]

    def battle_of(self, play: Play, question: Question) -> BattleName | None:
        """Nothing else is asked while a battle is pending."""
        view = play.view(None)
        assert isinstance(view, impetus.View)
        if view.sheet is None:
            return None
        return BattleName(
            view.sheet.battle.principals, play.setup.city_names[view.sheet.battle.city]
        )


class _Mordheim(Customs):
    timing = say("72 hours to declare, and three weeks or more for a turn's fights")

    def meetings(self, play: Play) -> list[Meeting]:
        """A fight that waits for an earlier one has no defender yet, and so no date."""
        if not any(hasattr(question.step, "fight") for question in play.questions()):
            return []
        return [
            Meeting(
                f"{play.position.chapter}/{key}/{fight.defender}",
                say("The fight: {place}", place=place(play.setup, fight.area)),
                fight.sides,
                self._of_fight(key),
                begun=fight.terms is not None,
            )
            for key, fight in self._view(play).fights.items()
            if fight.defender is not None and fight.outcome is None
        ]

    def allowance(self, play: Play, seat: Seat) -> timedelta | Term | None:
        view = self._view(play)
        if view.warbands[seat].status == "joining":
            return None
        if view.phase == "fights":
            return Term(play.position.chapter, days=7 * view.weeks)
        return TIME_TO_DECLARE if view.phase == "declarations" else None

    def battle_of(self, play: Play, question: Question) -> BattleName | None:
        fight = self._view(play).fights.get(getattr(question.step, "fight", ""))
        if fight is None or fight.defender is None:
            return None
        return BattleName(fight.sides, play.setup.area[fight.area].name if fight.area else "")

    def _of_fight(self, key: str) -> Callable[[Question], bool]:
        return lambda question: getattr(question.step, "fight", None) == key

    def _view(self, play: Play) -> mordheim.View:
        view = play.view(None)
        assert isinstance(view, mordheim.View)
        return view


class _Baltic(Customs):
    def meetings(self, play: Play) -> list[Meeting]:
        """At the table, the whole game is one meeting."""
        if play.over or play.setup.options.played != "table":
            return []
        begun = play.position.state.turn > 0
        return [Meeting("battle", AT_THE_TABLE, tuple(play.seats), lambda question: True, begun)]

    def battle_of(self, play: Play, question: Question) -> BattleName | None:
        """There is no other to tell it from."""
        return None


_CUSTOMS: Final[Mapping[str, Customs]] = {
    "impetus": _Impetus(),
    "mordheim": _Mordheim(),
    "baltic": _Baltic(),
}


def customs_of(ruleset: str) -> Customs:
    return _CUSTOMS.get(ruleset) or Customs()
