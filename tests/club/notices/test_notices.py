"""Notices by mail, and the outbox that they go through."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.utils import timezone

from condotta.club.deadlines import organising
from condotta.club.errors import Declined
from condotta.club.models import Game
from condotta.club.models.notices import Dispatch, Subscription
from condotta.club.notices import addresses
from condotta.club.notices.delivery import deliver_due
from condotta.club.seats import assignments, substitutes
from condotta.club.seats.links import token
from condotta.kernel.words import ENGLISH
from tests.club.table import REALMS, Table, supposing
from tests.club.timing import batch, clock, ruled
from tests.support.listening import mail

__all__ = ["clock", "mail"]


def subscribed(table, mail, name="aldmark", email=None, language="en"):
    addresses.set_mail_service(mail.url)
    addresses.subscribe(table.role(name), email or f"{name}@club.test", language)
    Dispatch.objects.all().delete()  # The notice of what he was asked already has its own test.
    return table


def test_your_move_says_what_by_when_and_where_with_no_token(table, clock, mail, settings):
    settings.PUBLIC = urlsplit("https://club.test")
    subscribed(ruled(table), mail).in_diplomacy()
    for moment in ("10:04", "10:06", "10:30"):
        clock.run_to(f"2027-03-01 {moment}")
    [email] = mail.received
    assert (email["Subject"], email.recipients) == (
        "The firths: your move",
        ["aldmark@club.test"],
    )
    body = email.get_content()
    assert "The game is waiting for you" in body
    assert "Due by Thursday 4 March at 21:00 (Europe/Rome)." in body
    assert f"https://club.test/games/{table.id}/aldmark/" in body
    assert token(table.role("aldmark")).split(".")[-1] not in body


def test_it_is_in_its_readers_language(table, clock, mail):
    subscribed(ruled(table), mail, language="it").in_diplomacy()
    clock.run_to("2027-03-01 10:06")
    body = mail.received[0].get_content()
    assert "La partita ti aspetta" in body
    assert "giovedì 4 marzo" in body


def test_a_mail_that_goes_astray_says_only_what_is_public(table, clock, mail):
    subscribed(ruled(table), mail).in_diplomacy()
    clock.run_to("2027-03-01 10:06")
    assert not table.play.is_public(question := table.asked("aldmark"))
    assert ENGLISH.render(question.prompt) not in mail.received[0].get_content()


@pytest.mark.parametrize("last", ["address", "service"])
def test_who_is_awaited_is_told_once_as_soon_as_mail_can_reach_him(table, clock, mail, last):
    ruled(table).defaults("dravia")

    def give_addresses():
        for seat in ("aldmark", "dravia"):
            addresses.subscribe(table.role(seat), f"{seat}@club.test", "en")

    steps = [give_addresses, lambda: addresses.set_mail_service(mail.url)]
    first, second = steps if last == "service" else steps[::-1]
    for step, hour in ((first, 10), (second, 11), (second, 12)):
        clock.set(f"2027-03-02 {hour}:00")
        step()
        clock.run_to(f"2027-03-02 {hour}:01")
    clock.run_to("2027-03-03 21:00")
    assert mail.subjects == ["The firths: your move", "The firths: your deadline is near"]
    assert {each.recipients[0] for each in mail.received} == {"aldmark@club.test"}


def test_an_organiser_who_gives_his_address_hears_of_a_deadline_that_has_passed(table, clock, mail):
    addresses.set_mail_service(mail.url)
    ruled(table)
    clock.run_to("2027-03-05 10:00")
    addresses.subscribe(table.role("organiser"), "organiser@club.test", "en")
    clock.run_to("2027-03-05 10:01")
    assert mail.subjects == ["The firths: a deadline has passed"]


def test_a_player_at_the_page_gets_none_until_he_has_left_it(table, clock, mail):
    subscribed(table, mail).in_diplomacy()
    clock.set("2027-03-01 10:04")
    table.propose("aldmark", "corvenne", secret=True)
    clock.run_to("2027-03-01 10:06")
    assert mail.received == []
    clock.run_to("2027-03-01 10:12")
    assert len(mail.received) == 1


def test_what_is_no_longer_true_is_dropped(table, clock, mail):
    subscribed(table, mail).in_diplomacy()
    organising.nudge(table.game, "aldmark")
    table.defaults("aldmark")
    clock.run_to("2027-03-01 11:00")
    assert (mail.received, Dispatch.objects.count()) == ([], 0)


def test_a_change_that_is_rolled_back_leaves_no_notice(table, clock, mail):
    subscribed(table, mail)
    with supposing():
        table.in_diplomacy()
        assert Dispatch.objects.count() == 1
    assert Dispatch.objects.count() == 0


def test_a_reminder_comes_a_day_ahead_and_the_organiser_is_asked_on_expiry(table, clock, mail):
    subscribed(subscribed(ruled(table), mail), mail, "organiser").defaults("dravia")
    clock.run_to("2027-03-03 20:59")
    assert mail.received == []
    for moment in ("03 21:00", "04 09:00", "04 21:00", "05 21:00"):
        clock.run_to(f"2027-03-{moment}")
    assert mail.subjects == [
        "The firths: your deadline is near",
        "The firths: a deadline has passed",
    ]
    assert mail.received[1].recipients == ["organiser@club.test"]
    assert "Aldmark, Belcastro and Corvenne" in mail.received[1].get_content()
    organising.extend(table.game, batch(table), 7)
    clock.run_to("2027-03-11 21:00")
    assert mail.subjects[2:] == ["The firths: your deadline is near"]


def test_a_nudge_reaches_one_player_once_an_hour(table, clock, mail):
    subscribed(ruled(table), mail).defaults("dravia")
    for moment, expected in (("10:00", 1), ("10:59", 1), ("11:00", 2)):
        clock.set(f"2027-03-01 {moment}")
        with table.pings() as pinged:
            organising.nudge(table.game, "aldmark")
        clock.run_to(f"2027-03-01 {moment}")
        assert mail.subjects == ["The firths: the organiser is waiting for you"] * expected
        assert pinged <= {"aldmark", "organiser"}
    with pytest.raises(Declined, match="nothing to answer"):
        organising.nudge(table.game, "dravia")


@pytest.mark.parametrize(
    "email",
    [
        *("a@club.test,b@club.test", "a@club.test b@club.test", "a@club.test/b@club.test"),
        *("a@club.test?smtp=club.test", "a&cc=b@club.test", "a%40b@club.test", "Ann <a@club.test>"),
        *("a@club.test\nBcc: b@club.test", '"a\\\rb"@club.test', "a@club", "é@club.test", ""),
        f"{'a' * 250}@club.test",
    ],
)
def test_only_one_plain_address_is_taken(email):
    with pytest.raises(Declined, match="one plain email"):
        addresses.checked_email(email)


def test_a_mail_goes_to_its_reader_alone_and_names_stay_text(table, clock, mail):
    title = "Cœur <b>\r\nBcc: x@club.test"
    Game.objects.update(title=title)
    subscribed(table, mail, email="o'brien+firths@club.test")
    addresses.set_mail_service(f"{mail.url}&to=a@club.test&cc=b@club.test&bcc=c@club.test")
    organising.nudge(table.game, "aldmark")
    deliver_due(timezone.now())
    [email] = mail.received
    assert email.recipients == ["o'brien+firths@club.test"]
    assert email["Subject"].startswith("Cœur <b> Bcc: x@club.test: ")
    assert (email["Bcc"], email.get_content_type()) == (None, "text/plain")


def test_a_substitute_does_not_inherit_the_address(table, clock, mail):
    subscribed(table, mail).in_diplomacy()
    substitutes.hand_over(table.role("aldmark"), "Bruno", 1)
    assignments.reissue(table.role("aldmark"))
    assert addresses.subscription_of(table.role("aldmark")) is None
    clock.run_to("2027-03-01 11:00")
    assert (mail.received, Subscription.objects.count()) == ([], 0)


def test_a_player_whose_link_is_reissued_goes_on_getting_his_notices(table, clock, mail):
    subscribed(table, mail).in_diplomacy()
    assignments.reissue(table.role("aldmark"))
    clock.run_to("2027-03-01 11:00")
    assert [email.recipients for email in mail.received] == [["aldmark@club.test"]]
    assert any("with its calendar address" in line for line in table.story("aldmark"))


def test_a_failure_is_retried_later_and_shown_until_a_notice_gets_through(table, clock, mail):
    organising.nudge(subscribed(ruled(table), mail).game, "aldmark")
    mail.refusing = True
    for moment, attempts in (("10:00", 1), ("10:00:59", 1), ("10:01", 2), ("10:05", 2)):
        clock.run_to(f"2027-03-01 {moment}")
        assert mail.refused == attempts
    assert "aldmark@club.test" in addresses.mail_service().failure
    mail.refusing = False
    clock.run_to("2027-03-01 10:06")
    assert (len(mail.received), addresses.mail_service().failed) == (1, None)


def test_it_gives_up_after_seven_attempts(table, clock, mail):
    clock.run_to("2027-03-01 10:00")
    organising.nudge(subscribed(table, mail).game, "aldmark")
    mail.refusing = True
    for day in range(1, 10):
        clock.run_to(f"2027-03-0{day} 10:00")
    assert (mail.refused, Dispatch.objects.count()) == (7, 0)


@pytest.mark.django_db(transaction=True)
def test_while_a_service_hangs_play_goes_on_and_no_other_process_sends_the_notice(mail):
    table = ruled(Table.of_impetus())
    organising.nudge(subscribed(table, mail).game, "aldmark")

    def another_process():
        table.defaults(*REALMS[1:])
        deliver_due(timezone.now())
        connection.close()

    def hang():
        mail.meanwhile = lambda: None
        with ThreadPoolExecutor(1) as pool:
            pool.submit(another_process).result()

    mail.meanwhile = hang
    deliver_due(timezone.now())
    assert (table.play.waiting_for(), len(mail.received)) == (["aldmark"], 1)
    assert not Dispatch.objects.exists()


@pytest.mark.parametrize(
    ("url", "reason"),
    [("pigeon://loft", "cannot read"), ("://[", "cannot read"), ("json://127.0.0.1", "mailtos://")],
)
def test_a_mail_service_must_be_one(db, url, reason):
    with pytest.raises(Declined, match=reason):
        addresses.set_mail_service(url)
