"""A roster that a set-up lists: checked against its kind's list, and entered in the books."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.postbattle.leadership import may_lead
from condotta.games.mordheim.rules.setup import CampaignSetup, Entrant
from condotta.games.mordheim.rules.warbands.injuries import INJURY_NAMES
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.light_roster import MOST_MODELS, RATING
from condotta.games.mordheim.rules.warbands.listed_roster import ListedRoster, Listing
from condotta.games.mordheim.rules.warbands.muster import NO_LEDGER, SMALLEST
from condotta.games.mordheim.rules.warbands.profiles import STAT_NAMES
from condotta.games.mordheim.rules.warbands.recruiting import GEAR, PRICE, Books, Recruit
from condotta.games.mordheim.rules.warbands.roster import (
    Item,
    Roster,
    Warrior,
    WarriorId,
    advances_at,
)
from condotta.games.mordheim.rules.warbands.troops import TROOPS, TypeId
from condotta.kernel.errors import IllegalAnswer
from condotta.kernel.names import fits_a_line, quoted
from condotta.kernel.words import Phrase, listed, say

LIGHT_TYPES: Final = ("hero", "follower")
LONGEST_ENTRY: Final = 300
_GONE: Final = ("dead", "captured", "blinded")


def first_roster(setup: CampaignSetup, entrant: Entrant) -> Roster:
    """Empty for a warband that has yet to muster. Raises `IllegalAnswer` for an unlawful one."""
    if (brought := entrant.roster) is None:
        return Roster(entrant.depth)
    light = entrant.depth == "light" or all(w.type in LIGHT_TYPES for w in brought.warriors)
    books = Books(entrant.seat, entrant.kind, Roster("light" if light else "ledger"), "rosters")
    if not 1 <= len(brought.warriors) <= MOST_MODELS:
        raise books.refuse(say("A roster has from 1 to {most} lines.", most=MOST_MODELS))
    for number, line in enumerate(brought.warriors, start=1):
        _enrol(books, number, line)
    if light:
        return _light(books, brought)
    unspent = max(0, setup.starting_gold(entrant.seat) - cost(brought)) if _is_fresh(setup) else 0
    return _ledger(books, brought, brought.treasury or unspent, fresh=_is_fresh(setup))


def roster_errors(setup: CampaignSetup, entrant: Entrant) -> Iterator[Phrase]:
    try:
        first_roster(setup, entrant)
    except IllegalAnswer as error:
        reason = say("The roster of {warband}: {cause}", warband=quoted(entrant.name))
        yield reason.about(cause=error.refusal.reason)


def overspending(setup: CampaignSetup, entrant: Entrant) -> Iterator[Phrase]:
    """Only a warning: the organiser may be letting veterans in."""
    if entrant.roster is None or not _is_fresh(setup):
        return
    spent, gold = cost(entrant.roster), setup.starting_gold(entrant.seat)
    if spent > gold:
        reason = say("{warband} costs {cost}, but has only {gold} to start with.")
    elif spent and spent + entrant.roster.treasury > gold:
        reason = say("{warband} costs {cost}, and with its treasury that is more than its {gold}.")
    else:
        return
    yield reason.about(warband=entrant.name, cost=words.crowns(spent), gold=words.crowns(gold))


def cost(brought: ListedRoster) -> int:
    lines = [w for w in brought.warriors if w.type in TROOPS and w.type not in LIGHT_TYPES]
    each = [w.count * (TROOPS[w.type].cost + sum(i.price for i in w.gear)) for w in lines]
    return sum(each) + sum(item.price for item in brought.stash)


def _is_fresh(setup: CampaignSetup) -> bool:
    return setup.under_way is None or setup.under_way.turn == 1


def _offered(books: Books) -> tuple[TypeId, ...]:
    if books.roster.depth == "light":
        return LIGHT_TYPES
    if not KINDS[books.kind].troops:
        raise IllegalAnswer(NO_LEDGER)
    return KINDS[books.kind].troops + KINDS[books.kind].hires


def _enrol(books: Books, number: int, line: Listing) -> None:
    offered = _offered(books)
    try:
        if line.type not in offered:
            reason = say("“{word}” is not known here. Use one of these: {choices}.")
            raise books.refuse(reason.about(word=quoted(line.type), choices=", ".join(offered)))
        books.recruit(Recruit(line.type, line.name, line.count), offered)
        *others, recruit = books.roster.warriors
        veteran = _seasoned(recruit, line)
        if objection := next(_objections(veteran, line), None):
            raise books.refuse(objection)
        books.roster = replace(books.roster, warriors=(*others, veteran))
    except IllegalAnswer as error:
        where = say("line {number}: {cause}", number=number, cause=error.refusal.reason)
        raise books.refuse(where) from None


def _seasoned(recruit: Warrior, line: Listing) -> Warrior:
    """Whatever advances his experience has earned were rolled on paper."""
    rank = "hero" if line.promoted else recruit.rank
    experience = recruit.experience if line.experience is None else line.experience
    return replace(
        recruit,
        rank=rank,
        experience=experience,
        advances=advances_at(rank, experience),
        raised=line.raised,
        skills=line.skills,
        infiltrates=line.infiltrates,
        injuries=line.injuries,
        misses=line.misses,
        gear=line.gear,
    )


def _objections(warrior: Warrior, line: Listing) -> Iterator[Phrase]:
    troops, name = warrior.troops, warrior.name.words
    if line.promoted and (troops.rank != "henchmen" or line.count > 1):
        yield say("{name}: only a single henchman can be promoted.", name=name)
    if troops.caps is None and (line.promoted or warrior.experience or line.raised):
        yield say("{name}: this type never gains experience.", name=name)
    if line.leads and warrior.rank != "hero":
        yield say("{name}: only a hero can lead.", name=name)
    caps, now = troops.caps or warrior.profile, warrior.profile
    if over := [STAT_NAMES[stat] for stat in dict.fromkeys(line.raised) if now[stat] > caps[stat]]:
        yield say("{name}: raised past the race's limit in {stats}.", name=name, stats=listed(over))
    if gone := [INJURY_NAMES[injury] for injury in _GONE if injury in line.injuries]:
        yield say("{name}: a warrior leaves the roster once {injury}.", name=name, injury=gone[0])
    yield from _bad_entries(line.gear, line.skills)


def _bad_entries(items: tuple[Item, ...], skills: tuple[str, ...] = ()) -> Iterator[Phrase]:
    if not all(fits_a_line(text, LONGEST_ENTRY) for text in (*skills, *(i.name for i in items))):
        reason = say("Each skill and each piece of gear takes one line of up to {most} characters.")
        yield reason.about(most=LONGEST_ENTRY)
    if not all(PRICE.least <= item.price <= PRICE.most for item in items):
        reason = say("{field}: a price runs from {least} to {most}.")
        yield reason.about(field=GEAR.label, least=PRICE.least, most=PRICE.most)


def _light(books: Books, brought: ListedRoster) -> Roster:
    books.roster = replace(books.roster, gold=0, stated_rating=brought.rating)
    books.audit(grown=False)
    if not books.roster.heroes:
        raise books.refuse(say("A warband needs at least one hero."))
    if books.roster.model_count > MOST_MODELS:
        raise books.refuse(say("A roster holds at most {most} models.", most=MOST_MODELS))
    if not RATING.least <= brought.rating <= RATING.most:
        reason = say("A light roster must state its rating, from {least} to {most}.")
        raise books.refuse(reason.about(least=RATING.least, most=RATING.most))
    return books.roster


def _ledger(books: Books, brought: ListedRoster, gold: int, *, fresh: bool) -> Roster:
    books.roster = replace(books.roster, gold=gold, shards=brought.shards, stash=brought.stash)
    books.audit(grown=True)
    if reason := next(_bad_entries(brought.stash), None):
        raise books.refuse(reason)
    if fresh and books.roster.size < SMALLEST:
        raise books.refuse(say("A new warband has at least {least} models.", least=SMALLEST))
    return replace(books.roster, leader=_leader(books, brought))


def _leader(books: Books, brought: ListedRoster) -> WarriorId:
    lines = list(zip(books.roster.warriors, brought.warriors, strict=True))
    born = [warrior.id for warrior, line in lines if line.type == KINDS[books.kind].troops[0]]
    leaders = [warrior.id for warrior, line in lines if line.leads] or born
    if len(leaders) != 1:
        raise books.refuse(say("Exactly one hero must lead the warband: mark which."))
    if not may_lead(books.kind, leader := books.roster[leaders[0]]):
        reason = say("{troops}: this type never leads the warband.", troops=leader.troops.name)
        raise books.refuse(reason)
    return leader.id
