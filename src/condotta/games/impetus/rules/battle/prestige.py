"""The prestige that a battle awards. In a draw only killing a general scores."""

from typing import Final, TypeAlias

from condotta.games.impetus.rules.battle.events import GeneralSlain, PrestigeWon
from condotta.games.impetus.rules.battle.forces import Force, force
from condotta.games.impetus.rules.records import Report
from condotta.games.impetus.rules.setup import CampaignSetup
from condotta.games.impetus.rules.state import Campaign

Award: TypeAlias = PrestigeWon | GeneralSlain

FOR_A_GENERAL: Final = 2


def awards(campaign: Campaign, report: Report) -> list[Award]:
    battle = campaign.current_battle
    if (winner := battle.winner(report)) is None:
        one, other = (force(campaign, seat, report.arrived) for seat in battle.principals)
        return [*_general(one, other, report), *_general(other, one, report)]
    victors = force(campaign, winner, report.arrived)
    beaten = force(campaign, battle.opponent(winner), report.arrived)
    own = [_victory(campaign.setup, victors, beaten, report), *_general(victors, beaten, report)]
    allies = _allies(campaign.setup, victors, report, sum(award.prestige for award in own))
    return [*own, *allies, *_general(beaten, victors, report)]


def _victory(setup: CampaignSetup, victors: Force, beaten: Force, report: Report) -> Award:
    """A rout counts every enemy that reached the table. Allies' losses count as the victor's."""
    lost, rule = victors.lost_vd(setup, report.destroyed), setup.options.rout_scores
    if report.no_rout or rule == "destroyed_less_lost":
        destroyed = beaten.lost_vd(setup, report.destroyed)
        return PrestigeWon(victors.seat, max(0, destroyed - lost), "destroyed", destroyed, lost)
    routed = setup.vd(beaten.units)
    if rule == "vdt":
        return PrestigeWon(victors.seat, routed, "whole_army", routed, lost)
    return PrestigeWon(victors.seat, max(0, routed - lost), "routed", routed, lost)


def _general(side: Force, enemy: Force, report: Report) -> list[Award]:
    """For either side, and only for an army's general: not for a contingent's commander."""
    slain = enemy.general in report.destroyed
    return [GeneralSlain(side.seat, enemy.seat, FOR_A_GENERAL)] if slain else []


def _allies(setup: CampaignSetup, victors: Force, report: Report, principal: int) -> list[Award]:
    if setup.options.ally_scores == "nothing":
        return []
    shares: list[Award] = []
    for ally in victors.present:
        kills = report.kills.get(ally.sender, 0)
        lost = setup.vd(unit for unit in ally.units if unit in report.destroyed)
        if setup.options.ally_scores == "as_principal":
            shares.append(PrestigeWon(ally.sender, principal, "shared", kills, lost))
        else:
            shares.append(PrestigeWon(ally.sender, max(0, kills - lost), "destroyed", kills, lost))
    return shares
