"""Edits to one warrior of a ledger: his experience, his profile and his condition."""

from collections.abc import Iterator

from msgspec.structs import replace

from condotta.games.mordheim.rules.edits.base import WarriorEdit, rosters, warrior_edit_form
from condotta.games.mordheim.rules.fights.lineup_updates import update_lineups
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.warbands.injuries import INJURY_NAMES, LASTING, Injury
from condotta.games.mordheim.rules.warbands.profiles import STAT_NAMES, STATS, Profile
from condotta.games.mordheim.rules.warbands.roster import Warrior
from condotta.kernel.edits import Agenda, EditForm
from condotta.kernel.fields import Number, Option, PickMany, Tick
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, listed, say, say_counted


def _lines(campaign: Campaign) -> Iterator[tuple[Seat, Warrior]]:
    for seat, roster in rosters(campaign):
        if roster.depth == "ledger":
            yield from ((seat, line) for line in roster.warriors)


class SetExperience(WarriorEdit, tag="set_experience"):
    """An advance that it earns is rolled after his next game. One rolled already stays rolled."""

    title = say("Correct a warrior's experience")
    wording = say("{name} of {warband} now has {experience} experience.")
    experience: int

    @classmethod
    def forms(cls, campaign: Campaign) -> Iterator[EditForm]:
        for seat, line in _lines(campaign):
            if line.troops.caps is not None:
                field = Number("experience", say("Experience"), 0, line.experience + 100)
                yield warrior_edit_form(campaign, seat, line, field, experience=line.experience)

    def apply(self, campaign: Campaign, agenda: Agenda) -> None:
        campaign.update_warrior(self.seat, self.warrior, experience=self.experience)


class SetProfile(WarriorEdit, tag="set_profile"):
    """Each value lies between his type's, less his injuries, and his race's limit."""

    title = say("Correct a warrior's profile")
    m: int
    ws: int
    bs: int
    s: int
    t: int
    w: int
    i: int
    a: int
    ld: int

    @classmethod
    def forms(cls, campaign: Campaign) -> Iterator[EditForm]:
        for seat, line in _lines(campaign):
            if (caps := line.troops.caps) is not None:
                least, now = replace(line, raised=()).profile, line.profile
                fields = (Number(s, STAT_NAMES[s], least[s], max(caps[s], now[s])) for s in STATS)
                yield warrior_edit_form(
                    campaign, seat, line, *fields, **{str(s): now[s] for s in STATS}
                )

    @property
    def profile(self) -> Profile:
        return {stat: getattr(self, stat) for stat in STATS}

    @property
    def wording(self) -> Phrase:
        profile = listed(
            Phrase("{stat} {value}", {"stat": STAT_NAMES[stat], "value": value})
            for stat, value in self.profile.items()
        )
        return say("{name} of {warband} now has {profile}.", profile=profile)

    def apply(self, campaign: Campaign, agenda: Agenda) -> None:
        line = self.line(campaign)
        for stat, value in self.profile.items():
            if line.profile[stat] > value:
                line = replace(line, raised=tuple(each for each in line.raised if each != stat))
            while line.profile[stat] < value:
                line = replace(line, raised=(*line.raised, stat))
        campaign.update_warrior(self.seat, self.warrior, raised=line.raised)


class SetCondition(WarriorEdit, tag="set_condition"):
    """An injury that he has twice is kept twice, unless it is unticked."""

    title = say("Correct a warrior's injuries and status")
    misses: int
    injuries: tuple[Injury, ...]
    infiltrates: bool

    @classmethod
    def forms(cls, campaign: Campaign) -> Iterator[EditForm]:
        infiltrates = Tick("infiltrates", say("Infiltrates"))
        for seat, line in _lines(campaign):
            current = list(dict.fromkeys(line.injuries))
            possible = dict.fromkeys((*LASTING, *current) if line.rank == "hero" else current)
            options = tuple(Option(each, INJURY_NAMES[each]) for each in possible)
            injuries = PickMany("injuries", say("Lasting injuries"), options, 0, len(options))
            misses = Number("misses", say("Games to miss"), 0, line.misses + 5)
            fields = (misses, injuries, infiltrates) if options else (misses, infiltrates)
            filled = {"misses": line.misses, "injuries": current, "infiltrates": line.infiltrates}
            yield warrior_edit_form(campaign, seat, line, *fields, **filled)

    @property
    def wording(self) -> Phrase:
        missing = say_counted("misses {count} game", "misses {count} games", self.misses)
        notes: list[Words] = [missing if self.misses else say("fit to fight")]
        notes += [INJURY_NAMES[each] for each in self.injuries] or [say("no lasting injury")]
        notes += [say("infiltrates")] if self.infiltrates else []
        return say("The status of {name} of {warband} is now: {notes}.", notes=listed(notes))

    def apply(self, campaign: Campaign, agenda: Agenda) -> None:
        kept = [each for each in self.line(campaign).injuries if each in self.injuries]
        injuries = (*kept, *(each for each in self.injuries if each not in kept))
        campaign.update_warrior(
            self.seat,
            self.warrior,
            misses=self.misses,
            injuries=injuries,
            infiltrates=self.infiltrates,
        )
        update_lineups(campaign, self.seat)
