"""What the organiser may do to a seat, and what players may say to each other."""

import pytest

from condotta.club.errors import Declined
from condotta.club.play import answering, messages
from condotta.club.seats import assignments, links, substitutes
from condotta.kernel.errors import IllegalAnswer, StaleQuestion
from tests.club.absence import give_default
from tests.club.table import EVERY_ROLE, Table


def test_each_answer_for_a_seat_is_announced_but_its_secret_is_not(table):
    public = table.story("spectator")
    give_default(table, "aldmark")
    assert table.story("organiser") == [*public, "The organiser answers for Aldmark."]
    assert table.story("spectator") == table.story("organiser")


def test_a_private_question_refuses_the_organiser_alike_whatever_he_sends_until_he_sits_in(table):
    asked, refusals = table.asked("aldmark"), set()
    for question, value in ((asked.id, asked.default), (asked.id, "atlantis"), ("none", "tarnow")):
        with pytest.raises(StaleQuestion) as refusal:
            answering.answer(table.role("organiser"), question, lambda _, value=value: value)
        refusals.add(str(refusal.value))
    assert len(refusals) == 1
    assignments.sit_in(table.role("aldmark"), opened=True)
    with pytest.raises(IllegalAnswer, match="one of your own cities"):
        table.answer("aldmark", "atlantis", by="organiser")


def test_the_organiser_may_answer_a_public_question_without_sitting_in(db):
    table = Table.of_impetus(real_dice=True)
    with pytest.raises(IllegalAnswer, match="from 1 to 6"):
        table.answer("aldmark", {"faces": [7]}, by="organiser")
    table.answer("aldmark", {"faces": [6]}, by="organiser")
    assert "The organiser answers for Aldmark." in table.story("spectator")
    assert "aldmark" not in table.play.waiting_for()


def test_the_organiser_cannot_find_a_secret_question_by_answering_it(table):
    table.in_diplomacy().propose("aldmark", "corvenne", secret=True)
    with pytest.raises(StaleQuestion):
        table.answer("corvenne", step="answer_offer", by="organiser")


def test_the_passive_answer_is_given_once_however_often_it_is_tapped(table):
    stamp = give_default(table.defaults("belcastro", "corvenne", "dravia"), "aldmark")
    with pytest.raises(StaleQuestion):
        answering.give_default(table.role("organiser"), "aldmark", stamp)
    assert "aldmark" in table.play.waiting_for()


@pytest.mark.parametrize(
    ("act", "told"),
    [
        (
            assignments.reissue,
            "A new link is issued, and the old one stops working, with its calendar address:"
            " Aldmark.",
        ),
        (lambda role: assignments.seat_bot(role, "passive"), "A bot now plays Aldmark."),
        (
            lambda role: assignments.sit_in(role, opened=True),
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
        assignments.seat_bot(table.role(name), bot)


def test_a_token_opens_its_own_role_until_it_is_reissued(table):
    old = links.token(table.role("aldmark"))
    assert links.role_for(old) == table.role("aldmark")
    assignments.reissue(table.role("aldmark"))
    assert links.role_for(old) is None
    assert links.role_for(links.token(table.role("aldmark"))) == table.role("aldmark")


def test_a_retried_reissue_spares_the_new_link(table):
    for _ in range(2):
        assignments.reissue(table.role("aldmark"), generation=1)
    assert table.role("aldmark").generation == 2
    assert sum("A new link" in line for line in table.story("spectator")) == 1


def test_a_substitute_takes_over_once_even_from_a_bot_and_the_old_link_dies(table):
    assignments.seat_bot(table.role("aldmark"), "passive")
    old = links.token(table.role("aldmark"))
    for _ in range(2):
        substitutes.hand_over(table.role("aldmark"), " Niccolò ", 1)
    role = table.role("aldmark")
    assert (role.player, role.bot, role.generation, role.claimed) == ("Niccolò", "", 2, False)
    assert links.role_for(old) is None
    assert table.story("spectator")[-2:] == [
        "A bot now plays Aldmark.",
        "Niccolò now plays Aldmark, with a new link.",
    ]


@pytest.mark.parametrize(
    ("name", "player", "generation"),
    [
        *(("aldmark", player, 1) for player in (" ", "x" * 41, "a\nb", "Anna")),
        ("aldmark", "Bruno", 7),
        ("spectator", "Bruno", 1),
    ],
)
def test_a_substitute_needs_a_seat_a_name_of_his_own_and_a_fresh_page(db, name, player, generation):
    table = Table.of_impetus(players={"aldmark": "Anna"})
    with pytest.raises(Declined):
        substitutes.hand_over(table.role(name), player, generation)
    assert table.role(name).generation == 1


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
    post = {name: list(messages.messages_of(table.role(name))) for name in EVERY_ROLE}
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
        ("aldmark", "dravia", " \r\n "),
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
