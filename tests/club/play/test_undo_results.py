"""No take-back changes a result that is known, or what a later answer meant."""

import pytest

from condotta.club.corrections.points import CorrectionPoint
from condotta.club.errors import Declined
from condotta.club.play import answering
from condotta.club.seats import assignments, shared_device
from condotta.kernel.errors import StaleQuestion
from tests.club import capital
from tests.club.absence import give_default
from tests.club.corrections.correcting import commit, correction
from tests.club.play.test_undo import ROLLED, refused
from tests.club.table import Table, deal, tag
from tests.club.timing import at_war, baltic, fights_opened

ANSWERED = "seen it, and answered"
KNOWN = "the result is known"


def mark_losses(table, seat, side):
    """Until that side's army breaks."""
    pieces = iter(table.play.setup.forces[side])
    while not table.play.view(None).sides[side].broken:
        [question] = (q for q in table.play.questions(seat) if tag(q).endswith(("table", "losses")))
        table.answer(seat, {"piece": next(pieces), "status": "lost"}, step=tag(question))


@pytest.fixture
def last_turn(db):
    """At the table, the defender is to play."""
    table = baltic("table").play_until("fight_at_table")
    [attacker] = table.play.waiting_for()
    [defender] = table.defaults(attacker).play.waiting_for()
    return table, attacker, defender


def test_a_loss_that_made_the_battle_a_draw_stays_marked(last_turn):
    table, attacker, defender = last_turn
    mark_losses(table, attacker, defender)
    mark_losses(table, attacker, attacker)
    assert table.can_undo(attacker)
    assert table.defaults(defender).play.drawn
    assert refused(table, attacker, KNOWN)
    assert refused(table, defender, KNOWN)


def test_a_concession_stands(last_turn):
    table, attacker, _ = last_turn
    table.answer(attacker, "concede", step="parley")
    assert refused(table, attacker, KNOWN)


def test_a_loss_stays_marked_once_the_enemy_has_offered_a_draw_on_seeing_it(last_turn):
    table, attacker, defender = last_turn
    loss = {"piece": table.play.setup.forces[defender][0], "status": "lost"}
    table.answer(attacker, loss, step="mark_losses")
    table.answer(defender, "offer_draw", step="parley")
    assert refused(table, attacker, ANSWERED)


def test_a_confirmed_report_stands(db):
    table = at_war()
    table.answer("belcastro", capital.TAKEN | {"destroyed": []})
    assert table.can_undo("belcastro")
    table.answer("aldmark", True)
    assert refused(table, "aldmark", KNOWN)


def test_a_forfeit_stands(db):
    table = fights_opened()
    seat = table.play.waiting_for()[0]
    table.answer(seat, True, step="forfeit")
    assert refused(table, seat, KNOWN)


def test_a_typed_die_stands_once_it_has_lost_somebody_a_roll_off(db):
    table = Table.of_impetus(real_dice=True)
    for seat, face in zip(table.play.seats, (6, 3, 2, 1), strict=True):
        assert seat == "aldmark" or table.can_undo("aldmark")
        table.answer(seat, {"faces": [face]})
    assert refused(table, "aldmark", ROLLED)


@pytest.mark.parametrize(("seat", "stands"), [("corvenne", True), ("dravia", False)])
def test_a_deal_stands_once_a_realm_that_knew_of_it_has_sealed_its_slip(table, seat, stands):
    borders = deal("open_borders", "corvenne", secret=True)
    table.in_diplomacy().answer("aldmark", borders, step="negotiate")
    table.answer(seat, step="declare_wars")
    assert table.can_undo("aldmark") != stands


def test_a_warband_is_mustered_anew_whatever_the_others_have_done_since(db):
    table = Table.of_mordheim(players=8, areas=1)
    one, other = [q.seat for q in table.play.questions() if tag(q) == "choose_kind"][:2]
    table.defaults(one, other).undo(one)
    assert [tag(table.asked(seat)) for seat in (one, other)] == ["choose_kind", "raise_warband"]


def test_the_organiser_cannot_look_at_a_card_by_playing_it_and_taking_it_back(db):
    table = baltic("online").play_until("play_card")
    [seat] = table.play.waiting_for()
    give_default(table, seat)
    assert refused(table, "organiser", ROLLED)
    assignments.sit_in(table.role(seat), opened=True)
    assert table.can_undo("organiser")


@pytest.mark.parametrize("kind", ["strike", "rewind"])
def test_nor_by_correcting_it_unless_play_has_gone_on(db, kind):
    table = baltic("online").play_until("play_card")
    [seat] = table.play.waiting_for()
    give_default(table, seat)
    change = correction(table, kind, "play_card")
    with pytest.raises(Declined, match="sit in"):
        commit(table, change)
    commit(table.defaults(seat), change)
    assert tag(table.play.questions()[0]) == "play_card"


def test_a_seat_that_is_open_on_the_shared_device_is_not_open_to_the_organiser(db):
    table = baltic("online").play_until("play_card")
    [seat] = table.play.waiting_for()
    shared_device.start(table.game, "2468")
    shared_device.hand_to(table.game, seat, "a" * 32)
    card = table.asked(seat, "play_card")
    with pytest.raises(StaleQuestion):
        answering.answer(table.role("organiser"), card.id, lambda asked: asked.default)
    give_default(table, seat)
    assert refused(table, "organiser", ROLLED)
    assert CorrectionPoint(table.game, table.entries().last()).to_amend is None


def test_a_player_may_show_his_own_card_and_think_again(db):
    table = baltic("online").play_until("play_card")
    [seat] = table.play.waiting_for()
    assert table.defaults(seat).can_undo(seat)
