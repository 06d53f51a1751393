"""A stored game, and short ways to play it and to look at it."""

from contextlib import contextmanager

from django.db import transaction

from condotta.club.models import Entry, Game, Line, Message, Photo, Role
from condotta.club.play import answering, log, undo
from condotta.club.play.games import create_game
from condotta.club.runtime import queries
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import LoadedSetup
from condotta.kernel.words import ENGLISH
from tests.kernel.toy import TOY, Deck

REALMS = ("aldmark", "belcastro", "corvenne", "dravia")
EVERY_ROLE = {*REALMS, "organiser", "spectator"}


def tag(question):
    return question.step.__struct_config__.tag


def deal(kind, other, *, secret):
    return {"deal": {"kind": kind, "other": other}, "secret": secret}


class Table:
    def __init__(self, game):
        self.id = game.id

    @classmethod
    def of_impetus(cls, seed=1, **options):
        ruleset, setup = find_setup("impetus", 4)
        one_year = LoadedSetup(ruleset, setup.customised({}, {"years": 1}))
        return cls(create_game(one_year, "The firths", seed=seed, **options))

    @classmethod
    def of_mordheim(cls, seed=1, players=3, turns=2, areas=2, **options):
        """With few areas each, the draft is short."""
        ruleset, setup = find_setup("mordheim", players)
        chosen = LoadedSetup(ruleset, setup.customised({}, {"turns": turns, "areas_each": areas}))
        return cls(create_game(chosen, "The ruins", seed=seed, **options))

    @classmethod
    def of_toy(cls, seed=1, **options):
        return cls(create_game(LoadedSetup(TOY, Deck()), "Toy", seed=seed, **options))

    @property
    def game(self):
        return Game.objects.get(id=self.id)

    @property
    def play(self):
        return queries.game_and_head(self.id).open()

    def role(self, name):
        [role] = queries.select(Role, "game_id = %s AND name = %s", self.id, name)
        return role

    def entries(self, status="live"):
        return Entry.objects.filter(game_id=self.id, status=status)

    def asked(self, seat, step=None):
        return next(q for q in self.play.questions(seat) if step in (None, tag(q)))

    def answer(self, seat, value=None, *, step=None, by=None, key=""):
        """With no value, the default. Returns the question."""
        question = self.asked(seat, step)
        given = question.default if value is None else value
        answering.answer(self.role(by or seat), question.id, lambda _: given, key)
        return question

    def defaults(self, *seats):
        for seat in seats:
            self.answer(seat)
        return self

    def in_diplomacy(self):
        return self.defaults(*REALMS)

    def propose(self, seat, other, *, secret, by=None):
        return self.answer(seat, deal("alliance", other, secret=secret), step="negotiate", by=by)

    def play_until(self, step=None, rng=None):
        """By defaults or at random, until that step is asked or the game ends."""
        while (questions := self.play.questions()) and step not in map(tag, questions):
            question = rng.choice(questions) if rng else questions[0]
            value = question.sample(rng) if rng else question.default
            answering.answer(self.role(question.seat), question.id, lambda _, value=value: value)
        return self

    def can_undo(self, name):
        last = undo.last_answer(self.game, self.role(name))
        return last is not None and last.obstacle is None

    def undo(self, name):
        undo.undo(self.role(name), self.entries().filter(by=name).last().question)

    def story(self, name):
        """The log as the role reads it, with what was taken back in brackets."""
        game, setup = self.game, self.play.setup
        return [
            ("[{}]" if line.void else "{}").format(
                ENGLISH.render(log.read(game, line).sentence(setup))
            )
            for line in log.visible_to(self.role(name))
        ]

    @contextmanager
    def pings(self):
        """Yields a set, filled afterwards with the roles whose revision has moved."""
        revisions = Role.objects.filter(game_id=self.id).values_list("name", "revision")
        before, pinged = set(revisions.all()), set()
        yield pinged
        pinged.update(name for name, _ in set(revisions.all()) - before)


def everything_stored():
    return [list(model.objects.values()) for model in (Game, Role, Entry, Line, Message, Photo)]


@contextmanager
def supposing():
    """Rolled back at the end, so that twins share their ids and links."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
