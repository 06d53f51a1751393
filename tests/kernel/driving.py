"""Short ways to set steps going, and to answer them."""

from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.steps import Act, Fork, Spawn
from tests.kernel.toy import TOY, Deck, Table


class Do(Act[Table], tag="do"):
    """Lets a test spell out a fork in place. Since it holds steps, it cannot be saved."""

    following: Fork | Spawn

    def run(self, table):
        return self.following


def fork(then=(), **branches):
    return Do(Fork(branches, then))


def spawn(then=(), **branches):
    return Do(Spawn(branches, then))


def running(*steps, seed=1, cards=8, real_dice=False):
    dice = KeyedDice.from_seed(seed)
    return Game.from_steps(TOY, Table({}, setup=Deck(cards)), steps, dice, real_dice=real_dice)


def asked(game, seat):
    return game.questions(seat)[0]


def answer(game, *seats, value=0):
    for seat in seats:
        game.answer(asked(game, seat), value)


def trail(game):
    return list(game.position.state.trail)
