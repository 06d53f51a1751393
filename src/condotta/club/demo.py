"""Games in progress, each with one seat free and bots in the others."""

import secrets
from collections.abc import Callable, Mapping
from random import Random
from typing import Final, NamedTuple

from condotta.club.bots import next_move
from condotta.club.games import create_game, delete_game
from condotta.club.ledger import changing
from condotta.club.locks import writing
from condotta.club.models import Game, Play, Role
from condotta.club.seats import usual_bot
from condotta.formats.setups import Chosen, find_setup
from condotta.kernel import game as kernel
from condotta.kernel.bots import Move
from condotta.kernel.dice import KeyedDice
from condotta.kernel.values import ORGANISER, SPECTATOR, Seat
from condotta.rulesets.baltic.deck import PlayCard
from condotta.rulesets.impetus.checks import PROVINCES
from condotta.rulesets.impetus.turn import Attack

CLOSE: Final = 2
SEVERAL: Final = 4
WELL_WOODED: Final = 4
"""A seed whose D20 gives a battlefield plenty of terrain."""


class Demo(NamedTuple):
    players: int
    is_ready: Callable[[Play, Seat], bool]
    """Whether this is a good moment for a visitor, who is awaited, to take the seat."""
    is_too_late: Callable[[Play], bool]
    is_setting_up: Callable[[Play], bool] = lambda play: False
    """While it is, everybody takes the default, which is tidier than chance."""
    seed: int | None = None


def _may_invade(play: Play, seat: Seat) -> bool:
    """Others have fought already; the seat is free, has lost nothing, and may attack."""
    campaign = play.position.state
    realm = campaign.realms[seat]
    return (
        realm.lord is None
        and realm.army == campaign.setup.lists[seat]
        and len(campaign.cities(seat)) > PROVINCES
        and any(other.fought for other in campaign.realms.values())
        and any(isinstance(order, Attack) for q in play.questions(seat) for order in q.choices)
    )


def _declares_last(play: Play, seat: Seat) -> bool:
    """A turn has been played, the others' attacks are on the map, and the seat keeps a ledger."""
    campaign = play.position.state
    return bool(
        (campaign.turn, campaign.phase, campaign.order[-1:]) == (2, "declarations", (seat,))
        and campaign.fights
        and campaign.warbands[seat].roster.depth == "ledger"
    )


def _lines_have_met(play: Play, seat: Seat) -> bool:
    """Blows have been struck, nobody has fallen, and the seat is to play with the enemy close."""
    battle = play.position.state
    if not any(isinstance(question.step, PlayCard) for question in play.questions(seat)):
        return False
    close = [p for p in battle.on_board(seat) if battle.gap(p, battle.pieces[p].at) <= CLOSE]
    return (
        len(close) >= SEVERAL and not battle.lost and not all(map(battle.is_whole, battle.pieces))
    )


DEMOS: Final[Mapping[str, Demo]] = {
    "impetus": Demo(4, _may_invade, lambda play: play.position.state.year > 1),
    "mordheim": Demo(4, _declares_last, lambda play: play.position.state.turn > 2),
    "baltic": Demo(
        2,
        _lines_have_met,
        lambda play: bool(play.position.state.lost) or play.position.state.turn > 8,
        lambda play: play.position.state.phase != "battle",
        seed=WELL_WOODED,
    ),
}
"""By rule set, each played on the example of the same name."""


def ensure_demo(ruleset: str) -> Role:
    """The free seat of the demo under way, which a restart keeps; or else of a new one."""
    with writing():
        demos = Game.objects.filter(demo=True, ruleset=ruleset)
        free = Role.objects.filter(game__in=demos.filter(over=False), bot="")
        if role := free.exclude(name__in=(ORGANISER, SPECTATOR)).first():
            return role
        # The host's list leaves demos out, so nobody else could clear the old ones away.
        for game in demos:
            delete_game(game.id)
        return _create(ruleset, DEMOS[ruleset])


def _create(example: str, demo: Demo) -> Role:
    chosen = find_setup(example, demo.players)
    free, *others = chosen.setup.seat_names
    opener = usual_bot(chosen.ruleset.name)
    seed = demo.seed or secrets.randbits(128)
    while (opening := _try_opening(demo, chosen, opener, seed)) is None:
        seed += 1
    bots = dict.fromkeys(others, "sharp" if "sharp" in chosen.ruleset.bots else opener)
    game = create_game(chosen, "Condotta", seed=seed, bots=bots, demo=True)
    with changing(game.id) as ledger:
        for move in opening:
            ledger.answer(*move, by=f"bot:{opener}")
    return game.roles.get(name=free)


def _try_opening(demo: Demo, chosen: Chosen, bot: str, seed: int) -> list[Move] | None:
    """A quick bot plays every seat up to a good moment, if these dice bring one early enough."""
    play, rng = kernel.Game.start(*chosen, KeyedDice.from_seed(seed)), Random(seed)
    seat, moves = play.seats[0], []
    while not (play.waiting_for() == [seat] and demo.is_ready(play, seat)):
        everyone = dict.fromkeys(play.seats, "passive" if demo.is_setting_up(play) else bot)
        if demo.is_too_late(play) or (move := next_move(play, everyone, rng)) is None:
            return None
        play.answer(*move)
        moves.append(move)
    return moves
