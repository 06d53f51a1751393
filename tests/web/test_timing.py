"""The pages about time and notices, and the calendar feed."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from icalendar import Calendar

from condotta.club.deadlines import organising
from condotta.club.deadlines.wording import due_dates
from condotta.club.models import Game
from condotta.club.models.notices import Channel, MailService
from condotta.club.notices import addresses
from condotta.club.notices.news import news_for
from condotta.club.play.battle_dates import dated_battles
from condotta.club.seats import assignments, links
from condotta.kernel.words import ENGLISH
from condotta.web.chronicle.bulletin import Bulletin
from tests.club.table import supposing
from tests.club.timing import at_war, batch, clock, due, fights_opened, rome, ruled
from tests.support.listening import chat, mail
from tests.web.visiting import Browser, all_shown_to, host

__all__ = ["chat", "clock", "mail"]

pytestmark = pytest.mark.usefixtures("clock")

SERVICES = "/manage/notices"
RULE = {"rule": "days", "answer_days": 2, "battle_days": 9, "hour": "20:30", "time_zone": "UTC"}


def feed_of(browser):
    return re.search(r"/calendar/\S+?\.ics", browser.page("notices"))[0]


def events(address):
    return Calendar.from_ical(Client().get(address).content).walk("vevent")


def test_every_page_says_by_when_in_the_campaigns_zone(table):
    Browser(table, "organiser").send("deadlines/rule", **RULE | {"time_zone": "Asia/Tokyo"})
    assert due(table) == rome("2027-03-03 20:30+09:00")
    for name in ("aldmark", "organiser", "spectator"):
        assert "Wednesday 3 March at 20:30" in Browser(table, name).page()


@pytest.mark.parametrize(
    "wrong", [{"answer_days": 0}, {"battle_days": 10**9}, {"hour": "25:00"}, {"time_zone": "../x"}]
)
def test_a_bad_rule_is_refused_and_what_was_typed_is_kept(table, wrong):
    reply = Browser(table, "organiser").send("deadlines/rule", **RULE | wrong)
    assert (reply.status_code, due(table)) == (422, None)
    assert 'value="9"' in reply.text or 'value="2"' in reply.text


@pytest.mark.parametrize("day", ["", "2027-02-30", "0001-01-01", "9999-12-31", "2020-01-01"])
def test_a_bad_day_is_refused(table, day):
    name = batch(ruled(table))
    reply = Browser(table, "organiser").send("deadlines/move", about=name, day=day, hour="23:59")
    assert (reply.status_code, due(table)) == (422, rome("2027-03-04 21:00"))


def test_running_deadlines_can_be_paused_and_manage_does_not_deny_them(table):
    organiser, none = Browser(table, "organiser"), "Nothing has a deadline now"
    assert (none in organiser.page(), "Pause the" in organiser.page("dates")) == (True, False)
    ruled(table)
    assert (none in organiser.page(), "Pause the" in organiser.page("dates")) == (False, True)
    organiser.send("deadlines/pause")
    assert "Resume the deadlines" in organiser.page("dates")


def test_deadlines_that_differ_say_whose_they_are_and_a_past_one_is_overdue(table, clock):
    ruled(table).defaults("dravia")
    table.game.deadlines.filter(seat="aldmark").update(due=rome("2027-03-09 21:00"))
    clock.set("2027-03-05 10:00")
    expected = [
        "Belcastro and Corvenne: overdue since Thursday 4 March at 21:00",
        "Aldmark: due by Tuesday 9 March at 21:00",
    ]
    shown = [Browser(table, "dravia").page(path) for path in ("", "bulletin", "sheet", "briefing")]
    channel = Channel(reader=table.role("spectator"))
    for text in (*shown, Bulletin(table.game).as_svg(), news_for(channel).text.body):
        assert [line in text for line in expected] == [True, True]
        assert "Due by" not in text
    own = Browser(table, "aldmark").page()
    assert ("Due by Tuesday 9 March" in own, "verdue" in own) == (True, False)
    assert "Overdue since Thursday 4 March" in Browser(table, "corvenne").page()


def test_two_deadlines_of_one_player_say_what_each_is_for():
    table = fights_opened(time_zone="Europe/Rome")
    battle = dated_battles(table.game, table.play)[0]
    seat = battle.sides[0]
    table.game.deadlines.create(seat=seat, since=(soon := rome("2027-03-04 21:00")), due=soon)
    first, second = (ENGLISH.render(each.words) for each in due_dates(table.game, table.play, seat))
    assert first == "Your answer: due by Thursday 4 March at 21:00"
    assert ENGLISH.render(battle.title) in second


def test_a_paused_deadline_is_neither_due_nor_overdue(table, clock):
    organising.pause(ruled(table).game)
    clock.run_to("2027-03-09 10:00")
    for path in ("", "dates", "bulletin"):
        assert not re.search("Due by|Overdue", Browser(table, "organiser").page(path))


def test_only_the_organiser_rules_on_time(table):
    verbs = ("rule", "move", "extend", "defaults", "leave", "pause", "resume")
    paths = ["seats/dravia/nudge", *(f"deadlines/{verb}" for verb in verbs)]
    for browser in (Browser(table, "aldmark"), spectator := Browser(table, "spectator")):
        assert {browser.send(path).status_code for path in paths} == {403}
    assert {spectator.send(path).status_code for path in ("dates/battle", "notices")} == {403}
    for path in ("dates", "notices"):
        assert Client().get(spectator.base + path).status_code == 403


def test_the_organiser_alone_is_asked_on_expiry(table, clock):
    organiser, name = Browser(ruled(table), "organiser"), batch(table)
    clock.run_to("2027-03-04 21:00")
    assert "Overdue since Thursday 4 March at 21:00" in Browser(table, "aldmark").page()
    assert Browser(table, "aldmark").forms("deadlines/defaults") == []
    assert organiser.forms("deadlines/defaults")
    assert organiser.send("deadlines/extend", about=name, days="x").status_code == 422
    organiser.send("deadlines/extend", about=name, days=1)
    assert (organiser.forms("deadlines/defaults"), due(table)) == ([], rome("2027-03-05 21:00"))


def test_a_nudge_shows_on_one_page_until_it_is_answered(table):
    aldmark = Browser(table, "aldmark")
    Browser(table, "organiser").send("seats/aldmark/nudge")
    assert "A nudge" in aldmark.page()
    assert "A nudge" not in Browser(table, "dravia").page()
    table.defaults("aldmark")
    assert "A nudge" not in aldmark.page()


def test_twins_that_differ_in_a_secret_have_the_same_dates_and_feeds(table, clock):
    ruled(table).in_diplomacy()
    clock.set("2027-03-02 22:00")
    twins = []
    for plots in (False, True):
        with supposing():
            if plots:
                table.propose("aldmark", "corvenne", secret=True)
            feed = Client().get(feed_of(Browser(table, "spectator"))).content
            twins.append([feed, all_shown_to(table, "organiser")])
    assert twins[0] == twins[1]


def test_an_address_is_its_givers_alone_and_can_be_removed(table):
    aldmark, organiser = Browser(table, "aldmark"), Browser(table, "organiser")
    assert aldmark.send("notices", email="a@club.test,b@club.test").status_code == 422
    aldmark.send("notices", email=" ann@club.test ")
    assert "Notices go to ann@club.test." in aldmark.page("notices")
    organiser.send("seats/aldmark/sit-in")
    sitting_in = organiser.get(f"{aldmark.base}notices").text
    assert "ann@" not in sitting_in
    assert feed_of(aldmark) not in sitting_in
    aldmark.send("notices", remove="")
    assert "ann@" not in aldmark.page("notices")


def test_a_guest_on_the_organisers_device_has_neither_his_address_nor_his_powers(table):
    device = Browser(table, "organiser")
    device.send("device/start", pin="2468")
    device.base = device.send("device/take", seat="aldmark").url
    assert "Deadlines and dates" in device.page("dates")
    assert device.get(f"{device.base}notices").status_code == 403
    assert device.send("deadlines/pause").status_code == 403


def test_a_feed_keeps_its_uids_when_dates_move_and_its_names_as_text():
    table = ruled(at_war())
    Game.objects.update(title=(title := "Cœur; d’Acier,\nEND:VEVENT"))
    aldmark, [battle] = Browser(table, "aldmark"), dated_battles(table.game, table.play)
    aldmark.send("dates/battle", about=battle.key, day="2027-03-12", hour="20:30")
    dated, deadline = events(feed_of(aldmark))
    assert dated["summary"] == f"{title}: The battle of Tarnow (Belcastro and Aldmark)"
    assert (dated.start, dated.duration) == (rome("2027-03-12 20:30"), timedelta(hours=3))
    assert deadline.start == rome("2027-03-15 21:00")
    aldmark.send("dates/battle", about=battle.key, day="2027-03-28", hour="02:30")
    organising.extend(table.game, batch(table), 14)
    assert [(event["uid"], event.start) for event in events(feed_of(aldmark))] == [
        (dated["uid"], rome("2027-03-28 03:30")),
        (deadline["uid"], rome("2027-03-29 21:00")),
    ]
    assert len(events(feed_of(Browser(table, "dravia")))) == 1, "The deadline is not his."
    assert "Sunday 28 March at 03:30" in Browser(table, "spectator").page("dates")


def test_a_feeds_address_gives_no_power_and_dies_with_the_link(table):
    role = ruled(table).role("aldmark")
    feed, token = feed_of(Browser(table, "aldmark")), links.feed_token(role)
    assert len(events(feed)) == 1
    assert Client().get(f"/join/{token}").status_code == 403
    assert Client().get(feed.replace(token, links.token(role))).status_code == 404
    assert Client().get(feed.replace("/en/", "/xx/")).status_code == 404
    assignments.reissue(role)
    assert Client().get(feed).status_code == 404


def test_only_the_host_enters_services_and_nobody_is_shown_them(table, chat):
    organiser, saving = Browser(table, "organiser"), {"do": "save", "game": table.id}
    assert organiser.get(SERVICES).status_code == 403
    assert organiser.post(SERVICES, saving | {"url": chat.url}).status_code == 403
    assert host().post(SERVICES, saving | {"url": "pigeon://loft"}).status_code == 422
    page = host().post(SERVICES, saving | {"url": chat.url}, follow=True).text
    assert "In use" in page
    assert "hunter2" not in page + "".join(all_shown_to(table, "organiser"))


def test_the_host_sends_a_test_and_sees_the_last_failure(table, chat, mail):
    addresses.set_channel(table.game, chat.url)
    host().post(SERVICES, {"do": "save", "url": mail.url})
    page = host().post(SERVICES, {"do": "test", "email": "host@club.test"}, follow=True).text
    assert ("accepted the test" in page, mail.received[0].recipients) == (True, ["host@club.test"])
    chat.status = 401
    page = host().post(SERVICES, {"do": "test", "game": table.id}, follow=True).text
    assert "The last notice failed" in page
    assert "Failing" in host().get("/").text
    host().post(SERVICES, {"do": "remove", "game": table.id})
    assert "Failing" not in host().get("/").text


def test_the_host_is_told_to_move_a_saved_public_address_to_the_variable(table, settings):
    MailService.objects.create(public_address="https://old.test")
    assert "CONDOTTA_PUBLIC_URL=https://old.test" in host().get(SERVICES).text
    settings.PUBLIC = urlsplit("https://club.test")
    assert "old.test" not in host().get(SERVICES).text
    assert "https://club.test/" in Browser(table, "aldmark").page("notices")
