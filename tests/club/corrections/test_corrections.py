import pytest
from django.db.models import Value
from django.db.models.functions import Replace

from condotta.club.corrections import apply
from condotta.club.corrections.apply import Correction
from condotta.club.errors import Declined
from condotta.club.models import Entry, Line
from condotta.club.play import games
from condotta.club.seats import assignments
from condotta.kernel.engine import saves
from condotta.kernel.errors import IllegalAnswer, StaleQuestion
from condotta.kernel.ruleset import Migration
from tests.club import capital
from tests.club.capital import HELD, TAKEN
from tests.club.corrections.correcting import (
    REASON,
    asked,
    campaign,
    commit,
    correction,
    give,
    preview_of,
    sentences,
)
from tests.club.table import EVERY_ROLE, everything_stored, tag

VASSAL = "Belcastro keeps its capital, but becomes the vassal of Aldmark."


@pytest.fixture
def wrong(db):
    """Belrocca held, but was reported taken."""
    return campaign(TAKEN)


def put_right(table):
    return correction(table, "amend", "report_battle", HELD)


def test_an_amended_battle_leads_to_the_game_in_which_it_was_reported_rightly(wrong):
    commit(wrong, put_right(wrong))
    assert [(each.seat, tag(each)) for each in wrong.play.questions()] == [
        ("aldmark", "choose_retreat")
    ]
    # The retreat, and Belcastro's two turns, since its army is now in another city.
    assert len(give(wrong, capital.answers(HELD))) == 3
    assert wrong.play.position == campaign(HELD).play.position
    assert not wrong.entries("waiting").exists()


def test_its_confirmation_can_be_amended_just_as_well(wrong):
    commit(wrong, correction(wrong, "amend", "review_report", HELD))
    give(wrong, capital.answers(HELD))
    assert wrong.play.position == campaign(HELD).play.position


def test_everybody_is_told_why_and_what_is_void_stays_in_the_log(wrong):
    counts = Entry.objects.count(), Line.objects.count()
    with wrong.pings() as pinged:
        commit(wrong, put_right(wrong))
    story = wrong.story("spectator")
    assert pinged == EVERY_ROLE
    battle = "the battle between Aldmark and Belcastro at Belrocca"
    assert f"The organiser corrects {battle}. Reason: {REASON}" in story
    assert {f"[{VASSAL}]", "Belcastro routs Aldmark at Belrocca."} <= {*story}
    assert Entry.objects.count() > counts[0]
    assert Line.objects.count() > counts[1]


def test_the_preview_gives_the_consequences_and_the_answers_that_no_longer_fit(wrong):
    stored = everything_stored()
    preview = preview_of(wrong, put_right(wrong))
    assert everything_stored() == stored
    assert VASSAL in sentences(wrong, preview.gone)
    assert "Belcastro routs Aldmark at Belrocca." in sentences(wrong, preview.new)
    assert asked(preview.unfit) == [("belcastro", "review_report")]
    assert asked(preview.waiting)[0] == ("belcastro", "choose_retreat")
    assert [tag(question) for question in preview.after.questions()] == ["choose_retreat"]
    commit(wrong, put_right(wrong))
    assert preview.after.view(None) == wrong.play.view(None)


def test_the_preview_stops_at_a_die_that_nobody_has_seen(wrong):
    preview = preview_of(wrong, correction(wrong, "amend", "report_battle", {"outcome": "quick"}))
    assert sentences(wrong, preview.new) == ["The organiser settles the battle of Belrocca."]
    assert (preview.after, preview.kept) == (None, [])


@pytest.mark.parametrize("report", [HELD, TAKEN | {"destroyed": ["belcastro-4", "aldmark-4"]}])
def test_all_that_the_preview_says_happens_now_does_happen(wrong, report):
    change, before = correction(wrong, "amend", "report_battle", report), wrong.story("spectator")
    foretold = sentences(wrong, preview_of(wrong, change).new)
    commit(wrong, change)
    written = wrong.story("spectator")[len(before) :]
    assert foretold
    assert [line for line in foretold if line not in written] == []


def test_the_preview_follows_later_answers_until_a_secret_plays_a_part(wrong):
    """Dravia's slip was sealed in autumn, so the last seal opens what a spectator never saw."""
    costlier = TAKEN | {"destroyed": ["belcastro-4", "aldmark-4"]}
    preview = preview_of(wrong, correction(wrong, "amend", "report_battle", costlier))
    assert ("belcastro", "give_orders") in asked(preview.kept)
    assert {tag(point.asked) for point in preview.waiting[:1]} == {"declare_wars"}
    assert preview.stops


def test_the_preview_counts_the_answers_that_are_on_hold_already(wrong):
    commit(wrong, put_right(wrong))
    held = preview_of(wrong, correction(wrong, "strike", "defend")).held
    assert {entry.id for entry in held} == {entry.id for entry in wrong.entries("waiting")} != set()


def test_a_second_correction_keeps_the_answers_that_wait_after_the_first(wrong):
    commit(wrong, put_right(wrong))
    commit(wrong, correction(wrong, "strike", "defend"))
    assert len(give(wrong, capital.answers(HELD))) == 4
    assert wrong.play.position == campaign(HELD).play.position


def test_a_player_who_is_asked_again_and_says_the_same_gets_the_same_game(wrong):
    before = wrong.play.position
    commit(wrong, correction(wrong, "strike", "give_orders", seat="aldmark"))
    assert wrong.play.waiting_for() == ["aldmark"]
    wrong.answer("aldmark")
    assert wrong.play.position == before


def test_a_rewind_forgets_all_that_followed(wrong):
    change = correction(wrong, "rewind", "report_battle")
    assert VASSAL in sentences(wrong, preview_of(wrong, change).gone)
    commit(wrong, change)
    assert wrong.play.waiting_for() == ["aldmark", "belcastro"]
    assert not wrong.entries("waiting").exists()
    give(wrong, capital.answers(TAKEN))
    assert wrong.play.position == campaign(TAKEN).play.position


def test_a_finished_game_can_be_wound_back_until_it_is_closed(table):
    commit(table.play_until(), Correction("rewind", 0, REASON))
    assert not table.game.over
    games.close_game(table.play_until().game)
    with pytest.raises(Declined, match="closed"):
        commit(table, Correction("rewind", 0, REASON))


def test_a_correction_sent_twice_acts_once(wrong):
    change, revision = correction(wrong, "rewind", "defend"), wrong.role("organiser").revision
    apply.correct(wrong.id, change, revision, "once")
    wrong.answer("belcastro")
    stored = everything_stored()
    apply.correct(wrong.id, change, revision, "once")
    assert everything_stored() == stored


def test_nothing_is_done_if_the_game_has_moved_on_since_the_preview(wrong):
    change, revision = put_right(wrong), wrong.role("organiser").revision
    wrong.answer("dravia", step="declare_wars")
    with pytest.raises(StaleQuestion):
        apply.correct(wrong.id, change, revision)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"reason": " "}, "Give a reason"),
        ({"reason": "two\nlines"}, "Give a reason"),
        ({"value": {"outcome": "draw", "destroyed": ["dravia-1"]}}, "Only units in the battle"),
        ({"place": 999}, "no longer open"),
    ],
)
def test_a_bad_correction_names_its_cause_and_changes_nothing(wrong, changes, cause):
    stored = everything_stored()
    with pytest.raises(IllegalAnswer, match=cause):
        commit(wrong, put_right(wrong)._replace(**changes))
    assert everything_stored() == stored


def test_an_answer_that_secrets_shape_is_amended_only_once_they_are_open(toy):
    table = toy().play_until("counter")
    table.answer("ann", "pass")
    card = table.play.view("ann")["hands"]["ann"][0]
    change = correction(table, "amend", "counter", card)
    with pytest.raises(Declined, match="cannot be amended"):
        preview_of(table, change)
    assignments.sit_in(table.role("ann"), opened=True)
    commit(table, change)
    assert table.play.view(None)["played"] == (card,)


def test_a_rewind_keeps_real_dice_and_the_servers_alike(toy):
    table = toy(real_dice=True).defaults("ann", "cat")
    table.answer("ann", {"faces": [6]}, step="strike")
    table.answer("cat")
    struck = {note for note in table.play.view(None)["trail"] if "strikes" in note}
    commit(table, Correction("rewind", 0, REASON))
    assert table.play.view(None)["trail"] == ()
    table.answer("cat", 2)
    table.answer("ann", 1)
    assert "ann strikes 6" in struck <= {*table.play.view(None)["trail"]}


def test_a_mistyped_die_can_be_amended_but_the_servers_cannot(toy):
    table = toy(real_dice=True).defaults("ann", "cat", "cat")
    table.answer("ann", {"faces": [6]}, step="strike")
    commit(table, correction(table, "amend", "strike", {"faces": [3]}, "ann"))
    assert "ann strikes 3" in table.play.view(None)["trail"]
    for kind in ("amend", "strike"):
        with pytest.raises(Declined, match="always give the same"):
            commit(table, correction(table, kind, "strike", {"faces": [3]}, "cat"))


@pytest.mark.parametrize("face", [1, 6])
def test_a_typed_die_that_is_taken_back_cannot_be_swapped_for_the_servers(toy, face):
    table = toy(real_dice=True).defaults("ann")
    table.answer("ann", {"faces": [face]}, step="strike")
    table.undo("ann")
    table.answer("ann", step="strike")
    assert f"ann strikes {face}" in table.play.view(None)["trail"]


def test_a_migration_reaches_the_lines_of_the_log(wrong, monkeypatch):
    def rename(event):
        return {("city" if key == "town" else key): value for key, value in event.items()}

    told = wrong.story("spectator")
    old = Replace("event", Value('"city":'), Value('"town":'))
    assert Line.objects.filter(event__contains='"city":').update(event=old)
    monkeypatch.setitem(wrong.play.ruleset.migrations, saves.FORMAT, Migration(event=rename))
    monkeypatch.setattr(saves, "FORMAT", saves.FORMAT + 1)
    assert wrong.story("spectator") == told
