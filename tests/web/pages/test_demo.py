"""Each visitor's own demo: starting it, starting again, and clearing it away."""

from datetime import timedelta
from functools import cache

import pytest
from django.test import Client
from django.utils import timezone

from condotta.club.demo import games, openings
from condotta.club.models import Entry, Game
from condotta.club.models.notices import Subscription
from condotta.club.seats import assignments
from condotta.kernel.hooks.demos import Demo
from condotta.web.pages import demo
from condotta.web.server.rate_limits import RateLimit
from tests.club.table import Table
from tests.web.visiting import Forms, untouched

find_once = cache(openings.find_opening)


@pytest.fixture(autouse=True)
def offered(db, settings, monkeypatch):
    settings.DEMO = True
    monkeypatch.setattr(games, "find_opening", find_once)
    monkeypatch.setattr(demo, "_starts", RateLimit(3, 0))


class Visitor(Client):
    def __init__(self, address="192.0.2.1"):
        super().__init__(REMOTE_ADDR=address)
        self.get("/")

    def enter(self, **form):
        self.url = self.post("/demo/impetus", form).url
        return self.url.split("/")[2]

    def again(self):
        forms = (untouched(c) for to, c in Forms(self.get(self.url).text).found if "/demo/" in to)
        return next(form for form in forms if "instead_of" in form)


def test_a_demo_that_is_never_ready_fails_and_does_not_hang(monkeypatch):
    never = Demo("impetus", 4, lambda game, seat: False, lambda state: True)
    monkeypatch.setattr(openings, "demos", lambda: {"impetus": never})
    monkeypatch.setattr(openings, "MOST_TRIES", 2)
    with pytest.raises(LookupError, match="never ready"):
        openings.find_opening("impetus")


def stored():
    return set(Game.objects.values_list("id", flat=True))


def leave_idle(game_id, **length):
    Entry.objects.filter(game_id=game_id).update(created=timezone.now() - timedelta(**length))


def test_it_is_offered_only_by_a_server_that_was_asked_to(client, settings):
    assert "Take the free seat" in client.get("/").text
    settings.DEMO = False
    assert "Take the free seat" not in client.get("/").text
    assert client.post("/demo/impetus").status_code == 404


def test_each_visitor_has_his_own_game_and_comes_back_to_it():
    one, other = Visitor(), Visitor()
    his, hers = one.enter(), other.enter()
    assert (one.enter(), stored(), his != hers) == (his, {his, hers}, True)
    assert "Your turn" in one.get(one.url).text
    assert one.get(other.url).status_code == 403
    assert one.get("/").text.count("Take the free seat") == 2


def test_starting_again_replaces_his_game_once_however_often_it_is_sent():
    visitor = Visitor()
    old = visitor.enter()
    form = visitor.again()
    new = visitor.enter(**form)
    assert (new != old, visitor.enter(**form), stored()) == (True, new, {new})
    assert not any(old in name and cookie.value for name, cookie in visitor.cookies.items())


def test_starting_again_cannot_name_another_game():
    real, hers, visitor = Table.of_impetus().id, Visitor().enter(), Visitor()
    his = visitor.enter(instead_of=hers)
    assert (visitor.enter(instead_of=real), stored()) == (his, {real, hers, his})


@pytest.mark.parametrize("ending", ["finished", "left to a bot"])
def test_one_that_he_can_no_longer_play_is_replaced(ending):
    visitor = Visitor()
    old = Game.objects.get(id=visitor.enter())
    if ending == "finished":
        Game.objects.update(over=True)
    else:
        assignments.seat_bot(assignments.seats_of(old).get(bot=""), "passive")
    new = visitor.enter()
    assert (new != old.id, stored()) == (True, {new})


def test_a_demo_is_cleared_away_a_day_after_its_last_move_and_a_real_game_never():
    real, *demos = Table.of_impetus().id, *(Visitor().enter() for _ in range(3))
    for game, hours in zip((real, *demos), (9999, 23, 25, 26), strict=True):
        leave_idle(game, hours=hours)
    games.clear_idle_demos(timezone.now())
    assert stored() == {real, demos[0]}


def test_a_full_server_makes_room_only_by_a_demo_that_has_lain_idle(monkeypatch):
    monkeypatch.setattr(games, "MOST_DEMOS", 2)
    real, first, second = Table.of_impetus().id, Visitor().enter(), Visitor().enter()
    leave_idle(real, days=99)
    leave_idle(first, minutes=29)
    late = Visitor("192.0.2.2")
    reply = late.post("/demo/impetus")
    assert (reply.status_code, "Too many people" in reply.text) == (503, True)
    leave_idle(first, minutes=31)
    leave_idle(second, minutes=32)
    assert {late.enter(), real, first} == stored()


def test_an_address_may_start_only_so_many_but_can_always_come_back():
    *_, last = visitors = [Visitor() for _ in range(3)]
    started = [each.enter() for each in visitors]
    assert Visitor().post("/demo/impetus").status_code == 429
    assert last.post("/demo/impetus", last.again()).status_code == 429
    assert (last.enter(), stored()) == (started[-1], set(started))
    assert Visitor("192.0.2.2").enter() not in started


def test_a_demo_takes_no_email_address():
    visitor = Visitor()
    visitor.enter()
    reply = visitor.post(f"{visitor.url}notices", {"email": "somebody@example.org"})
    assert ("A demo sends no email." in reply.text, Subscription.objects.count()) == (True, 0)
