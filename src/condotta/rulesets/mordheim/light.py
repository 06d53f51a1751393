"""A light roster: names, who is a hero, and a rating, for a player who keeps his own books."""

from random import Random
from typing import Final, Literal

from condotta.kernel.fields import Field, Number, Option, PickOne, Rows, Tick
from condotta.kernel.steps import Steps
from condotta.kernel.values import Value
from condotta.kernel.words import Phrase, say
from condotta.rulesets.mordheim.books import COUNT, NAME, Bookkeeping, Books, insist
from condotta.rulesets.mordheim.entries import misfit
from condotta.rulesets.mordheim.events.rosters import Mustered
from condotta.rulesets.mordheim.roster import MOST_HEROES, Roster
from condotta.rulesets.mordheim.state import Campaign
from condotta.rulesets.mordheim.troops import TROOPS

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


_PLAIN: Final = LightRoster((*[Line("hero")] * 4, Line("follower", count=5)), 85)


class WriteRoster(Bookkeeping[LightRoster], tag="write_roster"):
    """At the muster, and again after each game."""

    clause = "rosters"
    afresh: bool

    def prompt(self, campaign: Campaign) -> Phrase:
        if self.afresh:
            return say("List your models, and give your warband's rating.")
        return say("Do your post-battle sequence, then bring your models and rating up to date.")

    def fields(self, campaign: Campaign) -> list[Field]:
        return [RATING, MODELS]

    def default(self, campaign: Campaign) -> LightRoster:
        if self.afresh:
            return _PLAIN
        roster = campaign.warbands[self.seat].roster
        lines = (
            Line("hero" if w.rank == "hero" else "follower", w.name.given, w.count, w.infiltrates)
            for w in roster.warriors
        )
        return LightRoster(tuple(lines), roster.rating)

    def sample(self, campaign: Campaign, rng: Random) -> LightRoster:
        known = self.default(campaign)
        return LightRoster(known.models, min(RATING.most, known.rating + rng.randint(0, 15)))

    def written_up(self, campaign: Campaign, answer: LightRoster) -> Books:
        books = self.books(campaign)
        insist(misfit(self.clause, (RATING, answer.rating)))
        books.roster = Roster("light", (), books.roster.enrolled, answer.rating)
        books.insist_on_few(MOST_MODELS, answer.models)
        for line in answer.models:
            _enrol(books, line)
        if not 1 <= len(books.roster.heroes) <= MOST_HEROES:
            raise books.refuse(say("A warband has from 1 to {most} heroes.", most=MOST_HEROES))
        if books.roster.model_count > MOST_MODELS:
            raise books.refuse(say("A roster holds at most {most} models.", most=MOST_MODELS))
        return books

    def then(self, campaign: Campaign, answer: LightRoster) -> Steps:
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
