"""Positions that several chapters start from."""

from tests.games.mordheim.answers import attack, report, sell, watch
from tests.games.mordheim.table import Table


def drafting(table):
    """Each has mustered and drawn its own camp, and Red picks first."""
    table.start()
    for seat in table.state.warbands:
        getattr(table, seat).by_default("choose_kind")
        getattr(table, seat).by_default("raise_warband")
    return table


def invasion(table=None, **setup):
    """Red has attacked B2. Blue has given no order, so it has no watch."""
    return (table or Table(**setup)).declare(red=attack("r2 b2"))


def two_fronts(table=None, **orders):
    """Blue must defend twice: B2 against Red, and B1 against Green."""
    return (table or flanked()).declare(red=attack("r2 b2"), green=attack("g1 b1"), **orders)


def flanked(**setup):
    return Table(add="g1-b1", **setup)


def ledger(listed="captain champion warrior*3", kind="reikland", **facts):
    """Red keeps a ledger. As it stands, one game earns nobody an advance."""
    return Table().ledger("red", listed, kind, **facts)


def beaten(table=None, out="", *, dice, **tallies):
    """Red has attacked and lost. The dice are those of its sequence, up to its first question."""
    return invasion(table or ledger()).fight(report("defender_won", out, **tallies), dice=dice)


def at_peace(table, *, dice):
    return table.declare(red=watch("r2"), dice=dice)


def at_market(table, *, dice=()):
    """Red has kept watch, and sold nothing. Its heroes' dice all differ, so there is no find."""
    heroes = len(table.red.roster.heroes)
    return at_peace(table, dice=range(1, heroes + 1)).red.does(sell(0), dice=dice)
