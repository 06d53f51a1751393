"""The rehearsal's pages. The test plays the part of the process that does the work."""

import os
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.test import Client

from condotta.club import drafts
from condotta.kernel.values import encode
from condotta.rehearsal import background
from condotta.rehearsal.parallel import play_batch
from condotta.web.setup.rehearsal import runs
from tests.web.setup.wizard import Wizard
from tests.web.visiting import Browser

pytestmark = pytest.mark.django_db

PAGE = "setup/rehearsal/"


@pytest.fixture
def started(monkeypatch):
    """The folder of each rehearsal that was set going."""
    folders = []
    launcher = SimpleNamespace(Popen=lambda words, **how: folders.append(words[-1]), PIPE=None)
    monkeypatch.setattr(background, "subprocess", launcher)
    monkeypatch.setattr(background, "_keep_heartbeat", lambda worker, folder: None)
    return folders


@pytest.fixture
def wizard(started):
    return Wizard.of_example("impetus")


def folder_of(wizard):
    [folder] = settings.DATA_DIR.glob(f"rehearsals/{wizard.id}-*")
    return folder


def finish(wizard):
    plan = runs.latest(wizard.game).plan
    tallies = [play_batch(encode(plan), n, range(1))[1] for n in range(len(plan.setups()))]
    (folder_of(wizard) / background.TALLIES).write_bytes(encode(tallies))


def progress(wizard):
    return wizard.organiser.get(f"{wizard.organiser.base}{PAGE}progress").json()


@pytest.mark.parametrize("example", ["impetus", "mordheim", "baltic"])
def test_a_rehearsal_is_offered_followed_read_and_downloaded(started, example):
    wizard = Wizard.of_example(example)
    assert PAGE in wizard.page("check/")
    assert wizard.fill("rehearsal", {"games": 100}).status_code == 302
    assert runs.latest(wizard.game).plan.versus == {}
    os.truncate(folder_of(wizard) / background.PLAYED, 40)
    assert progress(wizard) == {"running": True, "played": 40, "status": "Games played: 40 of 100"}
    assert "Games played: 40 of 100" in wizard.page("rehearsal/")
    finish(wizard)
    assert progress(wizard) == {"running": False}
    page = wizard.page("rehearsal/")
    assert ("Who wins" in page, "has changed" in page) == (True, False)
    file = wizard.organiser.get(f"{wizard.organiser.base}{PAGE}report")
    assert file["Content-Disposition"] == 'attachment; filename="rehearsal-ours.html"'
    assert "Who wins" in file.text


def test_only_the_options_that_were_changed_are_compared(wizard):
    wizard.fill("rehearsal", {"versus-years": 2})
    assert runs.latest(wizard.game).plan.versus == {"years": 2}
    finish(wizard)
    assert all(each in wizard.page("rehearsal/") for each in ("Years: 3", "Years: 2"))


def test_one_runs_at_a_time_and_sending_twice_starts_no_other(wizard, started):
    form = {"games": 100, **{f"versus-{k}": v for k, v in wizard.table["options"].items()}}
    for games in (100, 100, 500):
        wizard.organiser.send(PAGE, **{**form, "games": games})
    finish(wizard)
    wizard.organiser.send(PAGE, **form)
    assert (len(started), runs.latest(wizard.game).plan.games) == (1, 100)
    wizard.organiser.send(PAGE, **{**form, "games": 500})
    assert (len(started), str(folder_of(wizard))) == (2, started[-1])


def test_cancelling_stops_a_running_one_but_keeps_a_finished_one(wizard):
    wizard.fill("rehearsal")
    assert [wizard.organiser.send(f"{PAGE}cancel").status_code for _ in range(2)] == [302, 302]
    assert runs.latest(wizard.game) is None
    wizard.fill("rehearsal")
    finish(wizard)
    wizard.organiser.send(f"{PAGE}cancel")
    assert "Who wins" in wizard.page("rehearsal/")


def test_one_cut_off_by_a_power_cut_says_so_and_can_be_started_again(wizard, started):
    wizard.fill("rehearsal")
    os.utime(folder_of(wizard) / background.HEARTBEAT, (0, 0))
    assert "broke off" in wizard.page("rehearsal/")
    wizard.fill("rehearsal")
    assert (len(started), progress(wizard)["running"]) == (2, True)


def test_a_report_says_when_the_set_up_has_changed_since(wizard):
    wizard.fill("rehearsal")
    finish(wizard)
    drafts.amend(wizard.game, lambda table: table["options"].update(years=2))
    assert "The set-up has changed since" in wizard.page("rehearsal/")


def test_it_ends_with_the_draft(wizard, django_capture_on_commit_callbacks):
    wizard.fill("rehearsal")
    with django_capture_on_commit_callbacks(execute=True):
        wizard.start()
    assert runs.latest(wizard.game) is None


@pytest.mark.parametrize(
    "changes", [{"games": 10**9}, {"versus-years": 0}, {"versus-years": 2}], ids=str
)
def test_bad_input_is_refused_on_the_page(wizard, started, changes):
    in_year_3 = {"year": 3, "holders": {wizard.table["centre"]: wizard.table["realms"][0]["seat"]}}
    drafts.amend(wizard.game, lambda table: table.update(under_way=in_year_3))
    reply = wizard.fill("rehearsal", changes)
    assert (reply.status_code, 'class="refusal"' in reply.text, started) == (422, True, [])


def test_a_draft_with_an_error_is_sent_back_to_the_check(started):
    organiser = Wizard.of_nothing("impetus").organiser
    assert organiser.send(PAGE, games=100).url.endswith("setup/check/")
    assert started == []


def test_only_the_organiser_may(wizard, started):
    base = wizard.organiser.base + PAGE
    player = Browser(wizard, wizard.table["realms"][0]["seat"])
    for visitor in (Client(), player, Wizard.of_example("impetus").organiser):
        replies = [visitor.get(base + path) for path in ("", "progress", "report")]
        replies += [visitor.post(base + path, {"games": 100}) for path in ("", "cancel")]
        assert {reply.status_code for reply in replies} == {403}
    assert started == []
