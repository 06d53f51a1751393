"""Short ways for a test to correct a stored game."""

from condotta.club.corrections import apply, preview
from condotta.club.corrections.apply import Correction
from condotta.club.corrections.points import CorrectionPoint, visible_entries
from condotta.club.play import answering, log
from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
from condotta.kernel.words import ENGLISH
from tests.club import capital
from tests.club.scenes import played_once
from tests.club.table import Table, tag

REASON = "The sheet was misread."


def give(table, answers):
    """Those whose questions are open when their turn comes. Returns them."""
    given = []
    for each in answers:
        if each.question in (question.id for question in table.play.questions(each.seat)):
            answering.answer(table.role(each.seat), each.question, lambda _, e=each: e.value)
            given.append(each)
    return given


def campaign(report, more=None):
    def play():
        table = Table(create_game(find_setup("impetus", 4), "The firths", seed=capital.SEED))
        give(table, capital.answers(report, more))
        return table

    return play() if more else played_once(repr(report), play)


def place_of(table, step, seat=None):
    """Of the last such answer that the organiser can see; with no step, of the last edit."""
    game = table.game
    points = [CorrectionPoint(game, entry) for entry in visible_entries(game)]
    return max(
        place
        for place, point in enumerate(points)
        if (point.asked and tag(point.asked)) == step and seat in (None, point.entry.seat)
    )


def correction(table, kind, step, value=None, seat=None):
    return Correction(kind, place_of(table, step, seat), REASON, value)


def commit(table, change, key=""):
    act = apply.correct if isinstance(change, Correction) else apply.make_edit
    act(table.id, change, table.role("organiser").revision, key)


def preview_of(table, change):
    look = preview.of_correction if isinstance(change, Correction) else preview.of_edit
    return look(table.game, change)


def sentences(table, lines):
    game, setup = table.game, table.play.setup
    return [ENGLISH.render(log.read(game, line).sentence(setup)) for line in lines]


def asked(points):
    return [(point.entry.seat, tag(point.asked)) for point in points]
