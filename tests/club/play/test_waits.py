"""Who has to do what, and since when."""

from datetime import timedelta

import time_machine
from django.utils import timezone

from condotta.kernel.words import ENGLISH
from tests.club.absence import pending_answers
from tests.club.table import REALMS, Table


def listed(table):
    return [
        (pending.seat, pending.since, ENGLISH.render(pending.what))
        for pending in pending_answers(table)
    ]


def later(days):
    return time_machine.travel(timezone.now() + timedelta(days), tick=False)


def test_a_pending_answer_dates_from_when_it_arose_whatever_the_others_do(table):
    started = table.game.head.created
    with later(1):
        table.defaults(*REALMS[:3])
    assert [(pending.seat, pending.since) for pending in pending_answers(table)] == [
        ("dravia", started)
    ]
    with later(2):
        table.defaults("dravia")
        opened = timezone.now()
    with later(3):
        table.defaults("belcastro")
    owing = ("aldmark", "corvenne", "dravia")
    assert [(pending.seat, pending.since) for pending in pending_answers(table)] == [
        (s, opened) for s in owing
    ]


def test_only_a_public_question_is_told_by_its_prompt(db):
    rolling, mustering = Table.of_impetus(real_dice=True), Table.of_impetus()
    assert pending_answers(rolling)[0].what == rolling.asked("aldmark").prompt
    clauses = {clause.name: clause.title for clause in mustering.play.ruleset.rulebook.clauses()}
    assert pending_answers(mustering)[0].what == clauses[mustering.asked("aldmark").step.clause]


def test_nothing_moves_on_a_secret_deal_or_its_taking_back(table):
    before = listed(table.in_diplomacy())
    with later(1):
        table.propose("aldmark", "corvenne", secret=True)
        table.answer("corvenne", True, step="answer_offer")
        table.undo("corvenne")
    assert listed(table) == before
