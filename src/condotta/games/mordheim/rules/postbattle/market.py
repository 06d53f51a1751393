"""The last stage: recruits, veterans and gear, on one form that must balance as a whole."""

from collections.abc import Mapping
from random import Random
from typing import Final

from msgspec.structs import replace

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.form_checks import misfit, strays
from condotta.games.mordheim.rules.postbattle.gear import (
    MOST_ROWS,
    Handover,
    ItemId,
    Purchase,
    buy,
    gear_fields,
    part_with_gear,
)
from condotta.games.mordheim.rules.postbattle.income_events import VeteransFound
from condotta.games.mordheim.rules.postbattle.leadership import TakeTheLead, heirs
from condotta.games.mordheim.rules.records import PostBattle
from condotta.games.mordheim.rules.state import Campaign, Warband
from condotta.games.mordheim.rules.warbands.events import BooksClosed, Recruited, TookTheLead
from condotta.games.mordheim.rules.warbands.kinds import KINDS, Kind
from condotta.games.mordheim.rules.warbands.muster import DISBAND, DISBANDING, start_afresh
from condotta.games.mordheim.rules.warbands.recruiting import (
    Bookkeeping,
    Books,
    Recruit,
    excess,
    insist,
    largest_size,
    recruit_rows,
)
from condotta.games.mordheim.rules.warbands.roster import (
    LARGEST_GROUP,
    MOST_HEROES,
    Roster,
    Warrior,
    WarriorId,
)
from condotta.games.mordheim.rules.warbands.stock_warbands import equipped
from condotta.games.mordheim.rules.warbands.troops import TROOPS, TypeId
from condotta.kernel.dice import Dice
from condotta.kernel.fields import Field, Number, Option, Tally
from condotta.kernel.steps import Roll, Steps
from condotta.kernel.values import Value
from condotta.kernel.words import Phrase, say

FOR_A_POINT_OF_EXPERIENCE: Final = 2
EXTRA_DICE: Final = Number("extra_dice", say("Exploration dice from skills and gear"), 0, 3)


def open_groups(roster: Roster) -> dict[WarriorId, Warrior]:
    return {w.id: w for w in roster.warriors if w.rank == "henchmen" and w.count < LARGEST_GROUP}


def veterans_price(group: Warrior) -> int:
    """He must be armed like the rest."""
    gear = sum(item.price for item in group.gear)
    return group.troops.cost + gear + FOR_A_POINT_OF_EXPERIENCE * group.experience


def on_offer(kind: Kind, roster: Roster, sequence: PostBattle) -> list[TypeId]:
    """No leader can be replaced, but for a vampire, once a game has passed.

    A type at its limit stays on offer, since a dismissal on the same form makes room.
    """
    leader, *others = KINDS[kind].troops
    vacant = kind == "undead" and not (roster.mourning or roster.fields(leader))
    return [*([leader] if vacant else []), *others, *sequence.for_hire]


def cut_down(kind: Kind, roster: Roster) -> dict[WarriorId, int]:
    """The cheapest models to dismiss, if the warband is too large."""
    dismissed, over = {}, excess(kind, roster)
    if over:
        groups = [line for line in roster.warriors if line.rank == "henchmen"]
        for group in sorted(groups, key=veterans_price):
            dismissed[group.id] = min(over, group.count)
            over -= dismissed[group.id]
    return _without_zeros(dismissed)


def _on_offer(warband: Warband) -> list[TypeId]:
    return on_offer(warband.kind, warband.roster, warband.sequence)


def _has_room(warband: Warband, recruit: Recruit) -> bool:
    """For one model more: far cheaper than writing the books up to see."""
    roster, troops = warband.roster, TROOPS[recruit.type]
    return (
        recruit.cost <= roster.gold
        and roster.fields(recruit.type) < troops.most
        and (troops.rank != "hero" or len(roster.heroes) < MOST_HEROES)
        and (troops.rank == "hired_sword" or roster.size < largest_size(warband.kind, roster))
    )


class RollVeterans(Roll[Campaign], tag="roll_veterans"):
    """The experience that those who join existing groups may have between them."""

    clause = "recruits"

    def lapsed(self, campaign: Campaign) -> bool:
        groups = open_groups(campaign.warbands[self.seat].roster).values()
        return not any(group.experience for group in groups)

    def subject(self, campaign: Campaign) -> str:
        return campaign.occasion(self.seat)

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Roll for the experience of the veterans on offer.")

    def dice(self, campaign: Campaign) -> Dice:
        return Dice(2)

    def then(self, campaign: Campaign, roll: int) -> Steps:
        warband = campaign.warbands[self.seat]
        warband.post_battle = replace(warband.sequence, veterans=roll)
        campaign.announce(VeteransFound(self.seat, roll))
        return []


class Dealings(Value):
    recruits: tuple[Recruit, ...] = ()
    veterans: dict[WarriorId, int] = {}  # noqa: RUF012 - msgspec makes a new one each time
    purchases: tuple[Purchase, ...] = ()
    sold: tuple[ItemId, ...] = ()
    handovers: tuple[Handover, ...] = ()
    dismissed: dict[WarriorId, int] = {}  # noqa: RUF012
    extra_dice: int | None = None
    disband: bool = False


class Trade(Bookkeeping[Dealings], tag="trade"):
    clause = "recruits"

    def prompt(self, campaign: Campaign) -> Phrase:
        warband = campaign.warbands[self.seat]
        trade = say("Recruit, hire and trade: you have {gold}.")
        trade = trade.about(gold=words.crowns(warband.roster.gold))
        if over := excess(warband.kind, warband.roster):
            phrase = say("{trade} Without its Halfling, the warband must dismiss {models}.")
            return phrase.about(trade=trade, models=words.models(over))
        return trade

    def fields(self, campaign: Campaign) -> list[Field]:
        warband = campaign.warbands[self.seat]
        roster, priced = warband.roster, say("{troops}, {cost} gc")
        fields: list[Field] = [recruit_rows(say("Recruit or hire"), _on_offer(warband), MOST_ROWS)]
        if groups := open_groups(roster).values():
            options = tuple(
                Option(each.id, priced.about(troops=each.name.words, cost=veterans_price(each)))
                for each in groups
            )
            fields.append(Tally("veterans", say("Add to a group"), options, LARGEST_GROUP - 1))
        spare = tuple(Option(w.id, w.name.words) for w in roster.warriors)
        return [
            *fields,
            *gear_fields(roster),
            Tally("dismissed", say("Dismiss"), spare, LARGEST_GROUP),
            EXTRA_DICE,
            DISBAND,
        ]

    def default(self, campaign: Campaign) -> Dealings:
        warband = campaign.warbands[self.seat]
        dismissed = cut_down(warband.kind, warband.roster)
        return Dealings(dismissed=dismissed, extra_dice=warband.roster.extra_dice)

    def sample(self, campaign: Campaign, rng: Random) -> Dealings:
        warband = campaign.warbands[self.seat]
        recruit = equipped(rng.choice(_on_offer(warband)))
        if excess(warband.kind, warband.roster) or not _has_room(warband, recruit):
            return self.default(campaign)
        return Dealings((recruit,))

    def advice(self, campaign: Campaign, dealings: Dealings) -> list[Phrase]:
        if dealings.disband:
            return [DISBANDING]
        return Bookkeeping.advice(self, campaign, dealings)

    def written_up(self, campaign: Campaign, dealings: Dealings) -> Books:
        books, warband = self.books(campaign), campaign.warbands[self.seat]
        books.insist_on_few(MOST_ROWS, dealings.recruits, dealings.purchases, dealings.handovers)
        if dealings.sold or dealings.handovers:
            part_with_gear(books, dealings.sold, dealings.handovers)
        if dealings.dismissed:
            _dismiss(books, _without_zeros(dealings.dismissed))
        if veterans := dealings.veterans and _without_zeros(dealings.veterans):
            _reinforce(books, veterans, warband.sequence.veterans)
        for purchase in dealings.purchases:
            buy(books, purchase)
        for recruit in dealings.recruits:
            books.recruit(recruit, _on_offer(warband))
            _welcome(books, books.roster.warriors[-1])
        if dealings.extra_dice is not None:
            insist(misfit(self.clause, (EXTRA_DICE, dealings.extra_dice)))
            books.roster = replace(books.roster, extra_dice=dealings.extra_dice)
        if not dealings.disband:
            books.audit(grown=True)
            if books.roster.leader is None and not heirs(books.kind, books.roster):
                raise books.refuse(say("Nobody could take over as leader: add one first."))
        return books

    def then(self, campaign: Campaign, dealings: Dealings) -> Steps:
        if dealings.disband:
            return start_afresh(campaign, self.seat, leaderless=False)
        books = self.written_up(campaign, dealings)
        books.commit(campaign)
        roster = books.roster
        campaign.announce(BooksClosed(self.seat, roster.rating, roster.gold, roster.shards))
        return [TakeTheLead(self.seat, dismissed=True)]


def _without_zeros(tally: Mapping[WarriorId, int]) -> dict[WarriorId, int]:
    return {line: count for line, count in tally.items() if count}


def _dismiss(books: Books, lines: Mapping[WarriorId, int]) -> None:
    insist(strays(books.clause, lines, books.roster))
    for line, count in lines.items():
        if not 0 < count <= books.roster[line].count:
            name = books.roster[line].name.words
            raise books.refuse(say("{name}: there are not that many to dismiss.", name=name))
        books.part_with(line, count, "dismissed")


def _reinforce(books: Books, veterans: Mapping[WarriorId, int], pool: int) -> None:
    insist(strays(books.clause, veterans, open_groups(books.roster)))
    needed = 0
    for key, count in veterans.items():
        group = books.roster[key]
        if not 0 < count <= LARGEST_GROUP - group.count:
            raise books.refuse(say("A group has from 1 to {most} models.", most=LARGEST_GROUP))
        needed += count * group.experience
        books.roster = books.roster.amended(key, count=group.count + count)
        books.pay(cost := count * veterans_price(group))
        books.events.append(Recruited(books.seat, group.name, count, cost))
    if needed > pool:
        reason = say("Those veterans would have {needed} experience, and only {pool} is on offer.")
        raise books.refuse(reason.about(needed=needed, pool=pool))


def _welcome(books: Books, recruit: Warrior) -> None:
    if recruit.type == "vampire":
        books.roster = replace(books.roster, leader=recruit.id)
        books.events.append(TookTheLead(books.seat, recruit.name))
