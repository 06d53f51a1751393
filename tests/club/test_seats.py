"""What the organiser may do to a seat, and what players may say to each other."""

import pytest

from condotta.club import answering, links, messages, seats
from condotta.club.errors import Declined
from condotta.kernel.errors import IllegalAnswer, StaleQuestion
from tests.club.table import EVERY_ROLE, Table


def test_each_answer_for_a_seat_is_announced_but_its_secret_is_not(table):
    public = table.story("spectator")
    table.answer("aldmark", by="organiser")
    assert table.story("organiser") == [*public, "The organiser answers for Aldmark."]
    assert table.story("spectator") == table.story("organiser")


def test_the_organiser_is_told_why_an_answer_is_refused_only_if_he_sits_in(table):
    with pytest.raises(IllegalAnswer, match="Sit in for the seat"):
        table.answer("aldmark", "atlantis", by="organiser")
    seats.sit_in(table.role("aldmark"), opened=True)
    with pytest.raises(IllegalAnswer, match="one of your own cities"):
        table.answer("aldmark", "atlantis", by="organiser")


def test_the_organiser_cannot_find_a_secret_question_by_answering_it(table):
    table.in_diplomacy().propose("aldmark", "corvenne", secret=True)
    with pytest.raises(StaleQuestion):
        table.answer("corvenne", step="answer_offer", by="organiser")


def test_the_passive_answer_is_given_once_however_often_it_is_tapped(table):
    organiser = table.defaults("belcastro", "corvenne", "dravia").role("organiser")
    answering.give_default(organiser, "aldmark", str(organiser.revision))
    with pytest.raises(StaleQuestion):
        answering.give_default(organiser, "aldmark", str(organiser.revision))
    assert "aldmark" in table.play.waiting_for()


@pytest.mark.parametrize(
    ("act", "told"),
    [
        (seats.reissue, "A new link is issued, and the old one stops working: Aldmark."),
        (lambda role: seats.seat_bot(role, "passive"), "A bot now plays Aldmark."),
        (
            lambda role: seats.sit_in(role, opened=True),
            "The organiser sits in for Aldmark, and sees that seat's secrets.",
        ),
    ],
)
def test_whatever_is_done_to_a_seat_everybody_is_told(table, act, told):
    with table.pings() as pinged:
        act(table.role("aldmark"))
    assert pinged == EVERY_ROLE
    assert table.story("spectator")[-1] == told


@pytest.mark.parametrize(("name", "bot"), [("spectator", "random"), ("aldmark", "oracle")])
def test_only_a_known_bot_can_be_seated_and_only_in_a_seat(table, name, bot):
    with pytest.raises(Declined):
        seats.seat_bot(table.role(name), bot)


def test_a_token_opens_its_own_role_until_it_is_reissued(table):
    old = links.token(table.role("aldmark"))
    assert links.role_for(old) == table.role("aldmark")
    seats.reissue(table.role("aldmark"))
    assert links.role_for(old) is None
    assert links.role_for(links.token(table.role("aldmark"))) == table.role("aldmark")


def test_a_signature_is_good_for_no_other_role_game_or_server(table, settings, tmp_path):
    token = links.token(table.role("aldmark"))
    assert links.role_for(token.replace("aldmark", "organiser")) is None
    assert links.role_for(token.replace(table.id, Table.of_impetus().id)) is None
    settings.DATA_DIR = tmp_path
    assert links.role_for(token) is None


def test_a_message_reaches_and_pings_its_two_players_only(table):
    with table.pings() as pinged:
        for _ in range(2):
            messages.send(table.role("aldmark"), "dravia", " Peace?\r\nNo. ", "one")
    post = {name: list(messages.correspondence(table.role(name))) for name in EVERY_ROLE}
    assert pinged == {name for name in post if post[name]} == {"aldmark", "dravia"}
    assert [message.text for message in post["dravia"]] == ["Peace?\nNo."]


def test_the_sender_is_not_told_that_a_message_was_read(table):
    messages.send(table.role("aldmark"), "dravia", "Peace?")
    with table.pings() as pinged:
        messages.mark_read(table.role("dravia"), "aldmark")
    assert pinged == {"dravia"}


@pytest.mark.parametrize(
    ("sender", "recipient", "text"),
    [
        ("aldmark", "dravia", " \0 "),
        ("aldmark", "dravia", "x" * 2001),
        ("aldmark", "aldmark", "Hello"),
        ("aldmark", "organiser", "Hello"),
        ("aldmark", "atlantis", "Hello"),
        ("organiser", "aldmark", "Hello"),
    ],
    ids=lambda value: value[:9],
)
def test_a_message_needs_words_and_two_players(table, sender, recipient, text):
    with pytest.raises(Declined):
        messages.send(table.role(sender), recipient, text)
