import hashlib

from condotta.club.seats import links
from tests.club.table import REALMS, Table
from tests.web.visiting import Browser, Program, all_shown_to

OUTSIDERS = ("dravia", "spectator", "organiser")


def test_the_organiser_sees_a_seats_secrets_only_while_all_know_that_he_sits_in(table):
    organiser, seat = Browser(table, "organiser"), f"/games/{table.id}/aldmark/"
    secret = table.defaults("aldmark").story("aldmark")[-1]
    assert secret not in "".join(all_shown_to(table, "organiser"))
    assert organiser.send("seats/aldmark/sit-in").url == seat
    assert "The organiser sits in for Aldmark" in table.story("spectator")[-1]
    assert secret in organiser.get(seat).text
    assert organiser.get(f"/games/{table.id}/dravia/").status_code == 403
    assert Browser(table, "dravia").get(seat).status_code == 403
    assert organiser.post(f"{seat}seats/aldmark/leave").url == organiser.base
    assert table.story("spectator")[-1] == "The organiser no longer sits in for Aldmark."
    assert organiser.get(seat).status_code == 403


def test_an_organiser_who_plays_a_seat_goes_to_it_without_sitting_in(table):
    both = Browser(table, "organiser")
    both.cookies.update(Browser(table, "aldmark").cookies)
    told = table.story("spectator")
    seat = both.send("seats/aldmark/sit-in").url
    assert table.story("spectator") == told
    assert f'href="{both.base}"' in both.get(seat).text


def test_sitting_in_gives_the_organiser_the_seats_questions_but_not_its_messages_or_link(table):
    player, organiser = Browser(table, "aldmark"), Browser(table, "organiser")
    Browser(table, "dravia").send("message", to="aldmark", text="At dawn.")
    organiser.base = organiser.send("seats/aldmark/sit-in").url
    shown = organiser.page() + organiser.page("link")
    assert "At dawn." in player.page()
    assert "At dawn." not in shown
    assert links.token(table.role("aldmark")) not in shown
    assert organiser.send("message", to="dravia", text="Forged").status_code == 422
    organiser.send("read", sender="dravia")
    assert [message.read for message in table.game.messages.all()] == [False]
    question = table.asked("aldmark")
    organiser.send("answer", question=question.id, value=f'"{question.default}"')
    assert table.play.waiting_for() == list(REALMS[1:])
    assert table.story("spectator")[-1] == "The organiser answers for Aldmark."


def test_another_seats_question_cannot_be_previewed(table):
    asked = table.asked("dravia").id
    assert Browser(table, "aldmark").send("preview", question=asked).status_code == 204


def test_the_dice_secret_is_shown_only_once_the_finished_game_is_closed(db):
    table = Table.of_impetus(seed=None)
    organiser, secret = Browser(table, "organiser"), table.game.dice_secret
    assert hashlib.sha256(secret.encode()).hexdigest() in organiser.page()
    assert organiser.send("close").status_code == 422
    table.play_until()
    assert not any(secret in "".join(all_shown_to(table, name)) for name in OUTSIDERS)
    organiser.send("close")
    assert secret in Browser(table, "spectator").page()
    assert Program(table, "spectator").events()["events"][-1]["data"]["dice_secret"] == secret
