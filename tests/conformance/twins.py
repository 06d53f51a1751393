"""The twin test: two games that differ only in a secret look the same to all who are not in it."""

from typing import NamedTuple

from condotta.kernel.engine.game import Game
from condotta.kernel.engine.public_copy import public_copy
from condotta.kernel.errors import IllegalAnswer
from tests.conformance.hooks import hooks
from tests.conformance.play import by_hand, open_questions, tag
from tests.conformance.seen import heard, readers, sight

TRIES = 8


class Twins(NamedTuple):
    one: Game
    other: Game
    outsiders: list


def twins_from(game, question, value, rng):
    """Games that part at this answer, or `None` if it is no secret."""
    if question.secret:
        rivals = (question.sample(rng) for _ in range(TRIES))
        for rival in (each for each in rivals if each != value):
            outsiders = [reader for reader in readers(game) if reader != question.seat]
            return Twins(_after(game, question, value), _after(game, question, rival), outsiders)
    elif not question.blocking:
        acted = _after(game, question, value)
        if None in (outsiders := _unaware(acted, question, value)):
            return Twins(acted, game.clone(), outsiders)
    return None


def check_twins(twins, rng, moves):
    """Plays on in lock step, and returns how many moves that lasted."""
    _check_alike(twins, twins.outsiders)
    played = 0
    while played < moves and (moved := _move(twins, rng)) is not None:
        after, news, other_news = moved
        if any(heard(news, each) != heard(other_news, each) for each in twins.outsiders):
            if any(_uncovers(twins.one, notice.event) for notice in (*news, *other_news)):
                break
            _check_alike(after, twins.outsiders)
        twins, played = after, played + 1
        # A leak tends to last, so most moves need not pay for a whole look.
        if rng.random() < 0.2:
            _check_alike(twins, [rng.choice(twins.outsiders)])
    _check_alike(twins, [rng.choice(twins.outsiders)])
    return played


def _uncovers(game, event):
    return event.reveals or tag(event) in hooks(game).tells


def _check_alike(twins, outsiders):
    for reader in outsiders:
        one, other = sight(twins.one, reader), sight(twins.other, reader)
        for part in one:
            assert one[part] == other[part], f"A secret shows in the {part} of {reader}."
    if None in outsiders:
        copies = (public_copy(game, game.dice) for game in (twins.one, twins.other))
        one, other = (copy and copy.position for copy in copies)
        assert one == other, "A secret shows in the public copy."


def _move(twins, rng):
    """The same answer in both games; or, in one alone, a further secret among the insiders."""
    for _ in range(TRIES):
        lead, follower = rng.sample((twins.one, twins.other), 2)
        if not (questions := open_questions(lead)):
            break
        question = rng.choice(questions)
        value = by_hand(question, rng)
        lead = _after(lead, question, value)
        try:
            follower = _after(follower, question, value)
        except IllegalAnswer:
            assert question.seat not in twins.outsiders, (
                f"A secret shows in whether {question} takes {value!r}."
            )
            if not question.blocking and {*twins.outsiders} <= {*_unaware(lead, question, value)}:
                return Twins(lead, follower, twins.outsiders), (), ()
        else:
            return Twins(lead, follower, twins.outsiders), lead.log.news, follower.log.news
    return None


def _after(game, question, value):
    game = game.clone()
    game.answer(question, value)
    return game


def _unaware(game, question, value):
    """The readers whom no event of this answer reached.

    An answer with no events is a secret only if it is passive: others may just call for dice.
    """
    news = game.log.news
    if not news and value != question.default:
        return []
    return [each for each in readers(game) if each != question.seat and not heard(news, each)]
