"""Who is on a roster. No gold changes hands."""

from collections.abc import Iterator

from msgspec.structs import replace

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.edits.base import (
    WarbandEdit,
    WarriorEdit,
    rosters,
    warband_slip,
    warrior_slip,
)
from condotta.games.mordheim.rules.postbattle.leadership import hand_over, heirs
from condotta.games.mordheim.rules.state import Campaign, Warband
from condotta.games.mordheim.rules.warbands.events import Recruited, TookTheLead
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.light_roster import MOST_MODELS
from condotta.games.mordheim.rules.warbands.listed_checks import LIGHT_TYPES
from condotta.games.mordheim.rules.warbands.recruiting import COUNT, NAME, Books, Recruit, excess
from condotta.games.mordheim.rules.warbands.roster import Name
from condotta.games.mordheim.rules.warbands.troops import TROOPS, TypeId
from condotta.kernel.edits import Agenda, Slip
from condotta.kernel.errors import IllegalAnswer, Refusal
from condotta.kernel.fields import Option, PickOne
from condotta.kernel.words import Phrase, say


def _types(warband: Warband) -> tuple[TypeId, ...]:
    listed = KINDS[warband.kind]
    return LIGHT_TYPES if warband.roster.depth == "light" else listed.troops + listed.hires


def _written_up(edit: "AddWarrior | SetGroupSize", campaign: Campaign) -> Books:
    """The roster must keep within its list, or its player could never close his books again."""
    warband = campaign.warbands[edit.seat]
    books = Books(edit.seat, warband.kind, warband.roster, "rosters")
    edit.enter(books, warband)
    grown = books.roster.size > warband.roster.size
    books.audit(grown=grown and books.roster.depth == "ledger")
    if grown and books.roster.model_count > MOST_MODELS:
        raise books.refuse(say("A roster holds at most {most} models.", most=MOST_MODELS))
    return books


def _objection(edit: "AddWarrior | SetGroupSize", campaign: Campaign) -> Refusal | None:
    try:
        _written_up(edit, campaign)
    except IllegalAnswer as error:
        return error.refusal
    return None


class AddWarrior(WarbandEdit, tag="add_warrior"):
    """Fresh from the list. One of the leader's type takes the lead."""

    title = say("Add a warrior or a group")
    type: TypeId
    name: str
    count: int

    @classmethod
    def slips(cls, campaign: Campaign) -> Iterator[Slip]:
        for seat, _ in rosters(campaign):
            types = _types(campaign.warbands[seat])
            options = tuple(Option(each, TROOPS[each].name) for each in types)
            fields = PickOne("type", say("Warrior"), options), NAME, COUNT
            common = next(each for each in types if TROOPS[each].rank == "henchmen")
            yield warband_slip(campaign, seat, *fields, type=common, name="", count=1)

    def enter(self, books: Books, warband: Warband) -> None:
        books.recruit(Recruit(self.type, self.name, self.count), _types(warband))
        line = books.roster.warriors[-1]
        books.roster = replace(books.roster, gold=warband.roster.gold)
        books.events = [Recruited(self.seat, line.name, line.count, 0)]
        if self.type in KINDS[books.kind].troops[:1]:
            books.roster = replace(books.roster, leader=line.id, mourning=False)
            books.events.append(TookTheLead(self.seat, line.name))

    def objection(self, campaign: Campaign) -> Refusal | None:
        return _objection(self, campaign)

    @property
    def wording(self) -> Phrase:
        who = words.times(self.count, Name(self.type, self.name.strip()).words)
        return say("The roster of {warband} gains {who}.", who=who)

    def apply(self, campaign: Campaign, agenda: Agenda) -> None:
        _written_up(self, campaign).commit(campaign)


class SetGroupSize(WarriorEdit, tag="set_group_size"):
    title = say("Change the number in a group")
    count: int

    @classmethod
    def slips(cls, campaign: Campaign) -> Iterator[Slip]:
        for seat, roster in rosters(campaign):
            for line in roster.warriors:
                if line.rank == "henchmen":
                    yield warrior_slip(campaign, seat, line, COUNT, count=line.count)

    def enter(self, books: Books, warband: Warband) -> None:
        if (more := self.count - books.roster[self.warrior].count) < 0:
            books.part_with(self.warrior, -more, "struck_off")
        elif more:
            books.roster = books.roster.amended(self.warrior, count=self.count)
            books.events.append(Recruited(self.seat, self.name, more, 0))

    def objection(self, campaign: Campaign) -> Refusal | None:
        return _objection(self, campaign)

    @property
    def wording(self) -> Phrase:
        return say(
            "The group {name} of {warband} now has {models}.", models=words.models(self.count)
        )

    def apply(self, campaign: Campaign, agenda: Agenda) -> None:
        _written_up(self, campaign).commit(campaign)


class RemoveWarrior(WarriorEdit, tag="remove_warrior"):
    """With his gear. Whatever was still to be rolled or decided for him lapses."""

    title = say("Remove a warrior or a group")
    wording = say("The roster of {warband} loses {name}.")

    @classmethod
    def slips(cls, campaign: Campaign) -> Iterator[Slip]:
        for seat, roster in rosters(campaign):
            for line in roster.warriors:
                yield warrior_slip(campaign, seat, line)

    def objection(self, campaign: Campaign) -> Refusal | None:
        warband = campaign.warbands[self.seat]
        left = warband.roster.without(self.warrior)
        if not left.heroes:
            return Refusal("rosters", say("A warband needs at least one hero."))
        if self.warrior == warband.roster.leader and not heirs(warband.kind, left):
            return Refusal("injuries", say("Nobody could take over as leader: add one first."))
        if excess(warband.kind, left) > excess(warband.kind, warband.roster):
            reason = say("Without its Halfling the warband is too large: remove another first.")
            return Refusal("recruits", reason)
        return None

    def apply(self, campaign: Campaign, agenda: Agenda) -> None:
        warband = campaign.warbands[self.seat]
        led = self.warrior == warband.roster.leader
        books = Books(self.seat, warband.kind, warband.roster, "rosters")
        books.part_with(self.warrior, self.line(campaign).count, "struck_off")
        books.commit(campaign)
        if led:
            hand_over(campaign, self.seat, heirs(warband.kind, warband.roster)[0])
