"""What an edit does to the attack in hand, its contingents and its battle."""

from typing import NamedTuple

from msgspec.structs import replace

from condotta.games.impetus.rules.battle.aftermath import YieldGround
from condotta.games.impetus.rules.battle.defence import Defend, Meet, React, Threat
from condotta.games.impetus.rules.battle.invasion import Strike
from condotta.games.impetus.rules.battle.reports import battle_as_seen
from condotta.games.impetus.rules.battle.results import ReviewReport
from condotta.games.impetus.rules.contingents.arrivals import RecallContingents
from condotta.games.impetus.rules.contingents.events import ContingentReturned
from condotta.games.impetus.rules.edits.displaced_armies import clear_the_field
from condotta.games.impetus.rules.edits.edit_diff import Upheaval, camps_at
from condotta.games.impetus.rules.edits.events import (
    AttackCalledOff,
    BattleCalledOff,
    ReportSetAside,
)
from condotta.games.impetus.rules.movement.losses import LoseUnits, NameGeneral
from condotta.games.impetus.rules.movement.turn import EndTurn
from condotta.games.impetus.rules.records import Contingent
from condotta.games.impetus.rules.setup import CityId
from condotta.games.impetus.rules.state import Campaign, without
from condotta.kernel.edits import Agenda
from condotta.kernel.engine.position import TRUNK
from condotta.kernel.steps import Step
from condotta.kernel.values import Seat


class Clash(NamedTuple):
    """An attack, from the army's setting out until the ground is won."""

    attacker: Seat
    enemy: Seat
    city: CityId
    ahead: tuple[CityId, ...] = ()
    """The cities that the attacker has still to cross."""


def clash_in_hand(campaign: Campaign, steps: list[Step[Campaign]]) -> Clash | None:
    if (attacker := campaign.active) is None:
        return None
    if (battle := campaign.battle) is not None:
        return Clash(attacker, battle.opponent(attacker), battle.city)
    for step in steps:
        match step:
            case Strike(enemy=enemy, path=path):
                arrived = campaign.realms[attacker].at == path[-1]
                return Clash(attacker, enemy, path[-1], () if arrived else path[1:-1])
            case Defend() | React() | Meet():
                return Clash(attacker, step.seat, step.threat.city)
            case YieldGround():
                enemy = step.loser if step.winner == attacker else step.winner
                return Clash(attacker, enemy, step.city)
    return None


def is_pointless(upheaval: Upheaval, clash: Clash, steps: list[Step[Campaign]]) -> bool:
    """Until battle is joined, the holder of an invaded city may be anywhere."""
    if _has_lost_its_aim(upheaval, clash):
        return True
    if any(isinstance(step, YieldGround) for step in steps):
        return upheaval.moved(clash.enemy) and bool(upheaval.after.realms[clash.enemy].army)
    invaded = upheaval.after.holders[clash.city] == clash.enemy
    return upheaval.moved(clash.enemy) and not (invaded and upheaval.after.battle is None)


def _has_lost_its_aim(upheaval: Upheaval, clash: Clash) -> bool:
    return (
        upheaval.moved(clash.attacker)
        or upheaval.reconciled(clash.attacker, clash.enemy)
        or upheaval.shook(clash.city)
        or any(upheaval.closed(clash.attacker, city) for city in clash.ahead)
    )


def call_off(upheaval: Upheaval, clash: Clash, agenda: Agenda) -> None:
    """The turn is spent, and losses already due are still taken.

    If only the defending army has left the battle, the invasion must be met anew.
    """
    campaign, trunk = upheaval.after, agenda[TRUNK]
    end = trunk.index(EndTurn())
    left: list[Step[Campaign]] = [s for s in trunk[:end] if isinstance(s, LoseUnits | NameGeneral)]
    battle, campaign.battle = campaign.battle, None
    campaign.announce(
        BattleCalledOff(clash.city) if battle else AttackCalledOff(clash.attacker, clash.city)
    )
    RecallContingents().run(campaign)
    if battle and battle.kind == "invasion" and not _has_lost_its_aim(upheaval, clash):
        left.append(Defend(clash.enemy, Threat("invasion", clash.attacker, (clash.city,))))
    else:
        clear_the_field(campaign)
    for steps in agenda.values():
        if steps is not trunk:
            steps.clear()
    trunk[:end] = left


def recall_the_unwilling(upheaval: Upheaval) -> None:
    campaign = upheaval.after
    for each in campaign.contingents:
        if _is_void(upheaval, each):
            campaign.contingents = without(campaign.contingents, each)
            campaign.announce(ContingentReturned(each.sender))


def _is_void(upheaval: Upheaval, contingent: Contingent) -> bool:
    campaign, sender, city = upheaval.after, contingent.sender, contingent.city
    only_pledged = contingent.commander not in campaign.realms[sender].sent
    foes = without((campaign.holders[city], *camps_at(campaign, city)), contingent.helps)
    return (
        upheaval.estranged(sender, contingent.helps)
        or any(upheaval.reconciled(sender, foe) for foe in foes)
        or (only_pledged and (upheaval.moved(sender) or upheaval.shook(city)))
    )


def set_aside_a_stale_report(upheaval: Upheaval, agenda: Agenda) -> None:
    """The battle goes on, with the arrivals rolled so far. So does an agreed quick resolution."""
    before, campaign = upheaval
    battle = campaign.battle
    if battle is None or battle.agreed or battle_as_seen(before) == battle_as_seen(campaign):
        return
    if battle.report is not None:
        campaign.announce(ReportSetAside(battle.city))
    campaign.battle = replace(battle, report=None, reporter=None, disputed=None, versions=())
    for steps in agenda.values():
        steps[:] = [step for step in steps if not isinstance(step, ReviewReport)]
