"""Positions that several chapters start from."""

from tests.games.impetus.answers import attack, call, give_battle, send, units
from tests.games.impetus.table import Table


def at_war(**setup):
    """Red in R2 faces Blue in B1. Yellow, in Y2, and Green, in G1, are two steps from B1."""
    return Table(**setup).war("red", "blue").place(red="r2", blue="b1", green="g1", yellow="y2")


def with_allies(**setup):
    """Yellow may help Red against Blue, and Green may help Blue defend."""
    return at_war(**setup).war("yellow", "blue").ally("red", "yellow").ally("blue", "green")


def invasion(table=None, path="r2 b1"):
    """Red has attacked, and Blue must answer."""
    return (table or at_war()).turn("red").red.does(attack(path))


def battle(table=None, path="r2 b1"):
    return invasion(table, path).blue.does(give_battle())


def allied_battle(table=None):
    """Yellow sends Red, and Green sends Blue, lines 2, 3 and 4: VD 3 + 2 + 2."""
    table = (table or with_allies()).turn("red")
    table.red.does(call("yellow", "b1"))
    table.yellow.does(send(units("yellow", 2, 3, 4)))
    table.red.does(attack("r2 b1"))
    table.blue.does(call("green", "b1"))
    table.green.does(send(units("green", 2, 3, 4)))
    return table.blue.does(give_battle())


def siege(**setup):
    """Red besieges B1, with Blue's army inside."""
    return at_war(**setup).besiege("red", "b1")
