"""Battle reports: who may write, change and remove them."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import escape

from condotta.club.models import Photo
from condotta.club.models.chronicle import BattleAccount
from tests.club.capital import HELD, TAKEN
from tests.club.corrections.correcting import campaign, commit, correction
from tests.club.timing import at_war, fights_opened
from tests.web.chronicle.reading import battles, closed, photograph, text
from tests.web.visiting import Browser

pytestmark = pytest.mark.django_db


@pytest.fixture
def war():
    return at_war()


def send(table, name, **values):
    browser = Browser(table, name)
    return browser.send(battles(browser)[0], **values)


def chronicle(table):
    return Browser(table, "spectator").page("chronicle")


def test_everybody_reads_a_report_as_text_in_paragraphs(war):
    assert send(war, "aldmark", text="<b>We</b> held.\r\n\r\nJust.\0").status_code == 302
    assert f"<p>{escape('<b>We</b>')} held.</p>\n\n<p>Just.\ufffd</p>" in chronicle(war)


def test_it_stays_with_its_battle_and_can_be_changed_even_after_the_game_is_closed(war):
    send(war, "aldmark", text="We shall hold.")
    closed(war)
    assert "We shall hold." in chronicle(war)
    for _ in range(2):
        send(war, "aldmark", text="It was close.", photo=photograph())
    assert [report.text for report in BattleAccount.objects.all()] == ["It was close."]
    assert Photo.objects.count() == 1


def test_it_stays_with_a_battle_whose_result_is_amended():
    table = campaign(TAKEN)
    send(table, "belcastro", text="We never lost that.")
    commit(table, correction(table, "amend", "report_battle", HELD))
    assert "We never lost that." in chronicle(table)


def test_the_words_come_back_to_their_author_if_the_battle_was_rewound(war):
    browser = Browser(war, "aldmark")
    [page] = battles(browser)
    commit(war, correction(war, "rewind", "defend"))
    reply = browser.send(page, text="A long story.")
    assert (reply.status_code, browser.get(browser.base + page).status_code) == (422, 404)
    assert "no longer in the chronicle" in reply.text
    assert "A long story.</textarea>" in reply.text


def test_each_fight_of_a_turn_has_a_place_for_its_own_two_warbands():
    table = fights_opened().play_until("declare")
    names = table.play.setup.seat_names
    fights = [
        line for line in table.story("spectator") if " beats " in line or "a stalemate." in line
    ]
    for seat, name in names.items():
        browser = Browser(table, seat)
        may_write = ["Your report" in browser.page(page) for page in battles(browser)]
        assert may_write == [name in line for line in fights] != []


@pytest.mark.parametrize(
    ("role", "words", "reason"),
    [
        ("dravia", "I saw it all.", "Only those who fought a battle can report on it."),
        ("organiser", "So did I.", "Only those who fought a battle can report on it."),
        ("aldmark", " ", "A report has from 1 to 6000 characters."),
        ("aldmark", "x" * 6001, "A report has from 1 to 6000 characters."),
    ],
    ids=["bystander", "organiser", "blank", "long"],
)
def test_a_refusal_names_its_cause_and_keeps_the_words(war, role, words, reason):
    reply = send(war, role, text=words)
    assert (reply.status_code, BattleAccount.objects.count()) == (422, 0)
    assert reason in text(reply.text)
    assert f"{words}</textarea>" in reply.text


def test_a_bad_photograph_does_not_cost_the_report(war):
    reply = send(war, "aldmark", text="We held.", photo=SimpleUploadedFile("a.jpg", b"Captain,60"))
    assert "That file is not a photograph." in reply.text
    assert (BattleAccount.objects.count(), Photo.objects.count()) == (1, 0)


@pytest.mark.parametrize(
    ("role", "status", "left"),
    [("aldmark", 302, 0), ("organiser", 302, 0), ("belcastro", 422, 1), ("spectator", 403, 1)],
)
def test_only_its_author_or_the_organiser_removes_a_report_or_its_photograph(
    war, role, status, left
):
    send(war, "aldmark", text="We held.", photo=photograph())
    for removal in 2 * ({"remove_report": "aldmark"}, {"remove_photo": Photo.objects.get().id}):
        assert send(war, role, **removal).status_code == status
    assert (BattleAccount.objects.count(), Photo.objects.count()) == (left, left)
