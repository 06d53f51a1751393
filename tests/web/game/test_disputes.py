"""Reports that contradict their sheets, and reports that are disputed, in both campaigns."""

import re
from html import unescape
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from condotta.kernel.values import encode
from tests.club.scenes import played_once
from tests.club.table import Table, tag
from tests.club.timing import at_war, fights_opened
from tests.games.mordheim.web.moments import show
from tests.web.visiting import Browser, Program, untouched


class Scene(NamedTuple):
    table: Table
    attacker: str
    defender: str
    step: str
    attackers_losses: dict
    """Enough to rout him."""

    def name(self, seat):
        return self.table.play.setup.seat_names[seat]

    def report(self, seat, outcome, **details):
        self.table.answer(seat, {"outcome": outcome, **details}, step=self.step)

    def dispute(self, seat, reason):
        browser = Browser(self.table, seat)
        [form] = (form for form in map(untouched, browser.forms("answer")) if "reason" in form)
        return browser.send("answer", **form | {"reason": reason})

    def versions(self, role="organiser"):
        page = Browser(self.table, role).page()
        found = re.findall(r'<section class="version">(.*?)</section>', page, re.DOTALL)
        return [" ".join(unescape(re.sub("<[^>]+>", "", each)).split()) for each in found]


def impetus():
    table = at_war()
    army = table.play.view(None).realms["belcastro"].army
    return Scene(table, "belcastro", "aldmark", "report_battle", {"destroyed": list(army[1:])})


def mordheim():
    table = played_once("a fight", lambda: fights_opened().play_until("report_fight"))
    key = next(q for q in table.play.questions() if tag(q) == "report_fight").step.fight
    fight = table.play.view(None).fights[key]
    assert fight.terms.scenario != "occupy"
    out = [model.id for model in fight.lineups[fight.attacker].models[1:] if not model.late]
    return Scene(table, *fight.sides, "report_fight", {"out_of_action": out})


@pytest.fixture(params=[impetus, mordheim])
def scene(request, db):
    return request.param()


def test_both_sides_are_warned_of_a_winner_who_should_have_routed(scene):
    table, attacker, defender, step, losses = scene
    warning = f'<p class="contradiction">{scene.name(attacker)} is named the winner, but'

    def preview(outcome):
        marks = {name: [f'"{each}"' for each in lost] for name, lost in losses.items()}
        asked = {"question": table.asked(attacker, step).id, "outcome": f'"{outcome}"'}
        return Browser(table, attacker).send("preview", **asked, **marks).text

    assert warning in preview("attacker_won")
    assert "contradiction" not in preview("defender_won")
    scene.report(attacker, "attacker_won", **losses)
    assert warning in Browser(table, defender).page()


def test_the_organiser_sees_both_versions_with_their_authors_and_reasons_and_accepts_one(scene):
    table, attacker, defender, _, losses = scene
    first, second = scene.name(attacker), scene.name(defender)
    scene.report(attacker, "attacker_won")
    assert scene.dispute(defender, " You <b>ran</b> ").status_code == 302
    [his] = scene.versions()
    assert his.startswith(f"Reported by {first}")
    assert f"{second} disputes it: You <b>ran</b> Accept" in his
    assert f"{second} has sent no version yet." in Browser(table, "organiser").page()

    scene.report(defender, "defender_won", **losses)
    assert f"{first} has yet to confirm or dispute it." in scene.versions()[1]
    table.answer(attacker, False, step="review_report")
    kept, hers = scene.versions()
    assert (kept, hers.startswith(f"Reported by {second}")) == (his, True)
    assert f"{first} disputes it, and gives no reason." in hers
    assert "Accept this version" not in "".join(scene.versions(attacker))

    organiser = Browser(table, "organiser")
    forms = map(untouched, organiser.forms("answer"))
    [accept] = (form for form in forms if "defender_won" in form.get("value", ""))
    assert organiser.send("answer", **accept).status_code == 302
    entry = table.game.head
    assert (entry.seat, '"outcome":"defender_won"' in entry.value) == ("organiser", True)
    assert all(lost in entry.value for each in losses.values() for lost in each)
    assert scene.versions() == []


def test_only_a_sides_latest_version_is_kept_and_a_dispute_can_be_taken_back(scene):
    for reason in ("The first", "The second"):
        scene.report(scene.attacker, "attacker_won")
        scene.dispute(scene.defender, reason)
    [version] = scene.versions()
    assert "The second" in version
    scene.table.undo(scene.defender)
    assert ["The first" in each for each in scene.versions()] == [True, False]


@pytest.mark.parametrize("reason", ["x" * 201, "two\nlines"])
def test_a_reason_is_one_short_line(scene, reason):
    scene.report(scene.attacker, "attacker_won")
    reply = scene.dispute(scene.defender, reason)
    assert (reply.status_code, "one line of up to 200 characters" in reply.text) == (422, True)


def test_a_program_may_give_a_reason_but_not_against_quick_resolution(scene):
    program = Program(scene.table, scene.defender)

    def dispute():
        asked = scene.table.asked(scene.defender, "review_report")
        assert encode(asked.options) == b"[true,false]"
        return program.answer(asked.id, {"reason": "Not so"}).status_code

    scene.report(scene.attacker, "attacker_won")
    assert dispute() == 200
    scene.report(scene.attacker, "quick")
    assert dispute() == 422
    assert ["Not so" in each for each in scene.versions()] == [True]


def test_a_dispute_that_was_stored_without_its_author_is_still_shown(db):
    scene = impetus()
    scene.report(scene.attacker, "attacker_won")
    scene.dispute(scene.defender, "Not so")
    play = scene.table.play
    play.position.state.battle = replace(play.position.state.battle, versions=())
    show(scene.table, play)
    [version] = scene.versions()
    assert "Belcastro routs Aldmark" in version
