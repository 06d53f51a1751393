"""A clock to set, and games at the moments that the calendar cares about."""

from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.utils import timezone

from condotta.club.deadlines import organising
from condotta.club.deadlines.expiry import expire_due
from condotta.club.deadlines.reading import batches
from condotta.club.deadlines.wording import due_dates
from condotta.club.models.timing import Timetable
from condotta.club.notices.delivery import deliver_due
from condotta.club.play.games import create_game
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup
from condotta.kernel.values import plain
from condotta.kernel.words import say
from tests.club.table import Table

ROME = ZoneInfo("Europe/Rome")


def rome(text):
    """Give an offset too, where the hour comes twice."""
    moment = datetime.fromisoformat(text)
    return (moment if moment.tzinfo else moment.replace(tzinfo=ROME)).astimezone(UTC)


class Clock:
    def __init__(self, traveller):
        self.traveller = traveller

    def set(self, text):
        self.traveller.move_to(rome(text))

    def start_up_at(self, text):
        """The server has been down since its chores last ran."""
        self.set(text)
        expire_due(timezone.now())
        deliver_due(timezone.now())

    def run_to(self, text):
        """The server has been up all along."""
        Timetable.objects.update(watched=rome(text))
        self.start_up_at(text)


@pytest.fixture
def clock(db):
    """In 2027, Rome's clocks go forward on 28 March and back on 31 October."""
    with time_machine.travel(rome("2027-03-01 10:00"), tick=False) as traveller:
        yield Clock(traveller)


def ruled(table, days=3, battle_days=14, hour=time(21), *, automatic=False):
    rule = organising.DeadlineRule("days", days, battle_days, hour)
    organising.set_rule(table.game, rule, automatic=automatic, time_zone="Europe/Rome")
    return table


def due(table, name="spectator"):
    return next((each.due for each in due_dates(table.game, table.play, name)), None)


def batch(table):
    """The name of the most pressing."""
    return batches(table.game.deadlines.all())[0].name


def at_war(table=None, **options):
    """Belcastro has marched from the central city on Tarnow, and Aldmark gives battle."""
    table = table or Table.of_impetus(**options)
    table.answer("aldmark", "tarnow")
    table.answer("belcastro", "omphal")
    table.defaults("corvenne", "dravia").answer("belcastro", {"against": ["aldmark"]})
    orders = table.defaults("aldmark", "corvenne", "dravia").asked("belcastro").options
    table.answer("belcastro", next(o for o in orders if o.get("path") == ["omphal", "tarnow"]))
    return give_battle(table)


def give_battle(table):
    choices = table.asked("aldmark").labelled
    table.answer("aldmark", next(plain(c.value) for c in choices if c.label == say("Give battle")))
    return table


def fights_opened(**options):
    """Each of three warbands has attacked an area that another holds: five weeks of fights."""
    table = Table.of_mordheim(areas=0, **options).play_until("declare")
    holders = table.play.view(None).holders
    for _ in range(3):
        question = table.play.questions()[0]
        attacks = (o for o in question.options if o["order"] == "attack" and o["area"] in holders)
        table.answer(question.seat, next(attacks))
    return table


def baltic(played, **options):
    ruleset, setup = find_setup("baltic", None)
    chosen = LoadedSetup(ruleset, setup.customised({}, {"played": played}))
    return Table(create_game(chosen, "The lake", seed=1, **options))
