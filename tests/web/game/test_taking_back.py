"""What a page says before an answer that is final, and what it offers after one."""

from html import unescape

import pytest

from condotta.club.corrections import requests
from condotta.club.play import answering, undo, waits
from condotta.kernel.events import DiceRolled
from condotta.kernel.values import encode
from tests.club.table import REALMS, Table, deal, tag
from tests.conformance.matches import match
from tests.conformance.play import by_hand
from tests.web.visiting import Browser, all_shown_to

FINAL = "This cannot be taken back."
ASK = "A mistake? Ask the organiser"


def preview(table, seat, step=None, **fields):
    return Browser(table, seat).send("preview", question=table.asked(seat, step).id, **fields).text


def test_only_the_last_declaration_to_be_sealed_is_final(db):
    table = Table.of_impetus().in_diplomacy()
    assert FINAL not in preview(table, "aldmark")
    table.defaults(*REALMS[:3])
    assert FINAL in preview(table, "dravia")
    assert FINAL in Browser(table, "dravia").page(), "a blank one is sealed with no preview"


def test_an_offer_is_final_since_it_is_read_at_once(db):
    table, offer = Table.of_impetus().in_diplomacy(), deal("alliance", "dravia", secret=True)
    assert FINAL in preview(table, "aldmark", "negotiate", value=encode(offer).decode())


def test_a_typed_die_can_be_taken_back_but_not_one_that_the_server_rolls(db):
    table = Table.of_impetus(real_dice=True)
    assert FINAL not in preview(table, "aldmark", **{"faces.0": "4"})
    assert FINAL in preview(table, "aldmark", value='{"faces": []}')


@pytest.mark.parametrize("number", range(0, 40, 2))
def test_a_warning_is_never_given_for_an_answer_that_shows_nothing(number):
    game, rng = match(number).start(), match(number).rng("final")
    for _ in range(120):
        if not (questions := game.questions()):
            break
        question = rng.choice(questions)
        value = by_hand(question, rng)
        warned = undo.would_be_final(game, question, value)
        events = [each.event for each in game.answer(question, value)]
        shown = any(e.reveals or e.is_result or hasattr(e, "faces") for e in events)
        assert shown or game.over or not warned, question
        if tag(question) == "play_card":
            assert warned == any(isinstance(each, DiceRolled) for each in events)


def test_the_take_back_names_the_answer(db):
    table = Table.of_impetus()
    table.answer("aldmark", "tarnow")
    assert "“Muster in Tarnow”, in answer to “Muster your army" in Browser(table, "aldmark").page()


def test_the_take_back_of_a_form_says_what_was_ticked(db):
    table = Table.of_impetus().in_diplomacy()
    table.answer("aldmark", {"against": ["dravia"]})
    assert "“Dravia”, in answer to" in Browser(table, "aldmark").page()


def test_a_player_who_regrets_an_offer_is_told_to_withdraw_it(db):
    table = Table.of_impetus().in_diplomacy()
    table.propose("aldmark", "dravia", secret=True)
    assert "you can withdraw it yourself" in Browser(table, "aldmark").page("mistake")


def test_a_request_cannot_be_read_on_a_shared_device(db):
    table = Table.of_impetus()
    requests.ask(table.role("aldmark"), "My ally was to be Dravia")
    device = Browser(table, "organiser")
    device.send("device/start", pin="2468")
    assert "Aldmark asks for a correction" in device.page()
    assert "My ally" not in device.page() + device.page("log")


def test_a_default_applied_by_the_organiser_is_not_named_to_him(db):
    table = Table.of_impetus()
    debt = next(d for d in waits.pending_answers(table.game, table.play) if d.seat == "aldmark")
    answering.give_default(table.role("organiser"), "aldmark", answering.stamp(table.game, debt))
    page = Browser(table, "organiser").page()
    assert "Take back my last answer" in page
    assert "Muster in" not in page


def test_after_a_final_answer_a_player_can_ask_the_organiser_in_private(db):
    table = Table.of_impetus().in_diplomacy().defaults(*REALMS)
    dravia, organiser = Browser(table, "dravia"), Browser(table, "organiser")
    assert ASK in dravia.page()
    assert "it led to a roll, or showed somebody something" in dravia.page("mistake")
    assert dravia.send("mistake", text=" ").status_code == 422

    before = all_shown_to(table, "aldmark")
    dravia.send("mistake", text="I meant <war>\r\non Aldmark")
    assert all_shown_to(table, "aldmark") == before
    assert "I meant &lt;war&gt; on Aldmark" in organiser.page()
    assert "has your request: I meant <war> on Aldmark" in unescape(dravia.page("mistake"))

    organiser.send("mistake/close", seat="dravia", text="An older request")
    assert requests.open_requests(table.game)
    organiser.send("mistake/close", seat="dravia", text="I meant <war> on Aldmark")
    assert requests.open_requests(table.game) == {}
    assert table.story("dravia")[-1] == "The organiser has dealt with what Dravia asked for."


def test_a_repeating_question_takes_a_second_answer_only_if_the_form_says_so(db):
    table = Table.of_impetus().in_diplomacy()
    asked, aldmark = table.asked("aldmark", "negotiate"), Browser(table, "aldmark")

    def offer(other, **fields):
        value = encode(deal("alliance", other, secret=False)).decode()
        return aldmark.send("answer", question=asked.id, value=value, **fields).status_code

    assert (offer("belcastro"), offer("dravia")) == (302, 409)
    assert offer("dravia", repeats=asked.key) == 302
    stranger = Browser(table, "corvenne")
    assert stranger.send("answer", question="", value="{}", repeats=asked.key).status_code == 409
