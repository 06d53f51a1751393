"""Everything that reaches one reader, as values that can be compared."""

from random import Random

from condotta.kernel.values import ORGANISER


def readers(game):
    """The seats, the organiser and a spectator."""
    return [*game.seats, ORGANISER, None]


def heard(news, reader):
    return [notice.event for notice in news if notice.reaches(reader)]


def sight(game, reader):
    return {
        "view": game.view(reader),
        "events": game.events(reader),
        "questions": [] if reader is None else list(map(_asked, game.questions(reader))),
        "waiting_for": game.waiting_for(),
        "scores": game.scores(),
        "winners": game.winners(),
    }


def _asked(question):
    answers = question.options or [question.default, question.sample(Random(0))]
    return {
        "id": question.id,
        "blocking": question.blocking,
        "secret": question.secret,
        "prompt": question.prompt,
        "labels": question.labelled,
        "form": question.form,
        "default": question.default,
        "obstacles": question.obstacles,
        "advice": [(answer, question.advice(answer)) for answer in answers],
    }
