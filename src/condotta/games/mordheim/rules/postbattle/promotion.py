"""One henchman of a group becomes a hero, and keeps his type, experience, profile and gear."""

from random import Random
from typing import Final

from msgspec.structs import replace

from condotta.games.mordheim.rules.fights.lineup_updates import promote_in_lineups
from condotta.games.mordheim.rules.form_checks import misfit
from condotta.games.mordheim.rules.postbattle.warrior_events import Promoted
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.warbands.recruiting import NAME, Bookkeeping, Books, insist
from condotta.games.mordheim.rules.warbands.roster import MOST_HEROES, WarriorId, advances_at
from condotta.kernel.fields import Field, Text
from condotta.kernel.steps import Steps
from condotta.kernel.values import Value
from condotta.kernel.words import Phrase, say

LISTS: Final = Text("skill_lists", say("The two lists that he learns skills from"), 80)


class Promotion(Value):
    name: str = ""
    skill_lists: str = ""


class Promote(Bookkeeping[Promotion], tag="promote"):
    """He rolls on the heroes' table: once, and for any advance that his group is still owed."""

    clause = "advances"
    group: WarriorId

    def lapsed(self, campaign: Campaign) -> bool:
        roster = campaign.warbands[self.seat].roster
        return self.group not in roster or len(roster.heroes) >= MOST_HEROES

    def prompt(self, campaign: Campaign) -> Phrase:
        name = campaign.warbands[self.seat].roster[self.group].name.words
        return say("One of the group {name} has talent, and becomes a hero.", name=name)

    def fields(self, campaign: Campaign) -> list[Field]:
        return [NAME, LISTS]

    def default(self, campaign: Campaign) -> Promotion:
        return Promotion()

    def sample(self, campaign: Campaign, rng: Random) -> Promotion:
        return Promotion()

    def advice(self, campaign: Campaign, promotion: Promotion) -> list[Phrase]:
        return []

    def written_up(self, campaign: Campaign, promotion: Promotion) -> Books:
        books, name = self.books(campaign), promotion.name.strip()
        insist(misfit(self.clause, (NAME, name), (LISTS, promotion.skill_lists)))
        group = books.roster[self.group]
        books.roster = books.roster.without(group.id, 1)
        books.insist_on_new(name)
        fresh = books.roster.enrolling(self.seat, group.type, name)
        *others, recruit = fresh.warriors
        owed = 1 + advances_at("henchmen", group.experience) - group.advances
        hero = replace(
            group,
            id=recruit.id,
            name=recruit.name,
            rank="hero",
            count=1,
            advances=advances_at("hero", group.experience) - owed,
            skill_lists=promotion.skill_lists.strip(),
        )
        books.roster = replace(fresh, warriors=(*others, hero))
        books.events.append(Promoted(self.seat, group.name, hero.name))
        return books

    def then(self, campaign: Campaign, promotion: Promotion) -> Steps:
        books = self.written_up(campaign, promotion)
        group = campaign.warbands[self.seat].roster[self.group]
        promote_in_lineups(campaign, self.seat, group, books.roster.warriors[-1])
        books.commit(campaign)
        return []
