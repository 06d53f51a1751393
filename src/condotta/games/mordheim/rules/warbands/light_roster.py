"""A light roster: names, who is a hero, and a rating, for a player who keeps his own books."""

from typing import Final, Literal, TypeVar

from msgspec.structs import replace

from condotta.games.mordheim.rules.form_checks import misfit
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.warbands.events import Mustered
from condotta.games.mordheim.rules.warbands.recruiting import (
    COUNT,
    NAME,
    Bookkeeping,
    Books,
    insist,
)
from condotta.games.mordheim.rules.warbands.roster import MOST_HEROES, Roster
from condotta.games.mordheim.rules.warbands.troops import TROOPS
from condotta.kernel.fields import Number, Option, PickOne, Rows, Tick
from condotta.kernel.steps import Steps
from condotta.kernel.values import Value
from condotta.kernel.words import say

MOST_MODELS: Final = 30
RATING: Final = Number("rating", say("Warband rating"), 1, 5000)
MODELS: Final = Rows(
    "models",
    say("Models"),
    PickOne(
        "type",
        say("Rank"),
        (Option("hero", say("Hero")), Option("follower", say("Henchman or hired sword"))),
    ),
    (NAME, COUNT, Tick("infiltrates", say("Infiltrates"))),
    MOST_MODELS,
)


class Line(Value):
    type: Literal["hero", "follower"]
    name: str = ""
    count: int = 1
    infiltrates: bool = False


class LightRoster(Value):
    models: tuple[Line, ...]
    rating: int


LightRosterT = TypeVar("LightRosterT", bound=LightRoster)

PLAIN: Final = LightRoster((*[Line("hero")] * 4, Line("follower", count=5)), 85)


def lines_of(roster: Roster) -> tuple[Line, ...]:
    lines = [
        Line("hero" if w.rank == "hero" else "follower", w.name.given, w.count, w.infiltrates)
        for w in roster.warriors
    ]
    return tuple(lines)


class LightForm(Bookkeeping[LightRosterT]):
    """Takes a whole roster in place of the last."""

    clause = "rosters"

    def written_up(self, campaign: Campaign, answer: LightRosterT) -> Books:
        books = self.books(campaign)
        insist(misfit(self.clause, (RATING, answer.rating)))
        if (
            books.roster.depth == "light"
            and answer.models
            and answer.models == lines_of(books.roster)
        ):
            books.roster = replace(books.roster, stated_rating=answer.rating)
            return books
        books.roster = Roster("light", (), books.roster.enrolled, answer.rating)
        books.insist_on_few(MOST_MODELS, answer.models)
        for line in answer.models:
            _enrol(books, line)
        if not 1 <= len(books.roster.heroes) <= MOST_HEROES:
            raise books.refuse(say("A warband has from 1 to {most} heroes.", most=MOST_HEROES))
        if books.roster.model_count > MOST_MODELS:
            raise books.refuse(say("A roster holds at most {most} models.", most=MOST_MODELS))
        return books

    def enter(self, campaign: Campaign, answer: LightRosterT) -> Steps:
        books = self.written_up(campaign, answer)
        books.commit(campaign)
        campaign.announce(Mustered(self.seat, books.kind, books.roster.model_count, answer.rating))
        return []


def _enrol(books: Books, line: Line) -> None:
    name = line.name.strip()
    insist(misfit(books.clause, (NAME, name), (COUNT, line.count)))
    if line.type == "hero" and line.count > 1:
        reason = say("{troops}: only henchmen come in groups.", troops=name or TROOPS["hero"].name)
        raise books.refuse(reason)
    books.insist_on_new(name)
    books.roster = books.roster.enrolling(
        books.seat, line.type, name, count=line.count, infiltrates=line.infiltrates
    )
