"""Answers that are wrong, or may be. The referee refuses them cleanly, or plays them soundly."""

from itertools import islice

from condotta.kernel.engine import saves
from condotta.kernel.errors import IllegalAnswer
from tests.conformance import wording
from tests.conformance.play import by_sample, filled_in, moments, open_questions

ODDITIES = (None, True, 0, -1, 7, 10**30, 0.5, "", "nowhere", "\ud800", [], [[]], {})


def check_wrong_answers(game, question, others, rng):
    """`others` are values that were given to other questions."""
    sample, form = question.sample(rng), question.form
    for value in (object(), *_some(_mistyped(sample), 4, rng)):
        assert _attempt(game, question, value) is None, f"{question} took {value!r}."
    pool = [*ODDITIES, *game.seats, *(part for other in others for part in _leaves(other))]
    doubtful = [*others, rng.choice(ODDITIES), *_some(_mutated(sample, pool, rng), 4, rng)]
    if form:
        entry = filled_in(form, rng)
        doubtful += [entry, *_some(_mutated(entry, pool, rng), 4, rng)]
    for value in doubtful:
        if (after := _attempt(game, question, value)) is not None:
            _check_sound(game, after, question, value, rng)


def _attempt(game, question, value):
    """The game after the answer, or `None` if it was refused."""
    trial, before = game.clone(), saves.snapshot(game)
    try:
        trial.answer(question, value)
    except IllegalAnswer as error:
        wording.check_refusal(game.ruleset, error.refusal)
        assert (saves.snapshot(trial), trial.log) == (before, game.log)
        return None
    except Exception as error:
        error.add_note(f"{question} was given {value!r}.")
        raise
    return trial


def _check_sound(before, after, question, value, rng):
    try:
        question.advice(value)
        for notice in after.log.news:
            notice.event.sentence(after.setup)
        known = {each.id for each in open_questions(before)}
        for new in (each for each in open_questions(after) if each.id not in known):
            assert new.prompt
        for _ in islice(moments(after, by_sample, rng), 2):
            pass
        assert not list(after.ruleset.faults(after.position.state))
    except Exception as error:
        error.add_note(f"{question} took {value!r}.")
        raise


def _some(values, count, rng):
    values = list(values)
    return rng.sample(values, min(count, len(values)))


def _leaves(value):
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _leaves(part)
    else:
        yield value


def _rewritten(value, rewrite):
    """Every value that differs from this one by one rewriting, at any depth."""
    yield from rewrite(value)
    if isinstance(value, dict):
        for key, part in value.items():
            yield from ({**value, key: new} for new in _rewritten(part, rewrite))
    elif isinstance(value, list):
        for at, part in enumerate(value):
            yield from ([*value[:at], new, *value[at + 1 :]] for new in _rewritten(part, rewrite))


def _mistyped(value):
    """What a lax reader would take for the same answer. None is legal."""

    def rewrite(part):
        match part:
            case bool():
                return [int(part), str(part).lower()]
            case int():
                return [bool(part), str(part), part + 0.5]
            case str():
                return [[part], {part: part}]
            case list():
                return ["".join(map(str, part)), [part]]
            case dict():
                return [{**part, "no_such_field": [[None]]}, [part]]
        return [[[None]]]

    return _rewritten(value, rewrite)


def _mutated(value, pool, rng):
    """Near misses, of which some are legal."""

    def rewrite(part):
        match part:
            case list():
                return [part[1:], part[::-1], part + part[:1], [*part, rng.choice(pool)]]
            case dict():
                return [{k: v for k, v in part.items() if k != dropped} for dropped in part]
            case int() if not isinstance(part, bool):
                return [part - 1, part + 1, 10**30]
        return [rng.choice(pool), "nowhere"]

    return _rewritten(value, rewrite)
