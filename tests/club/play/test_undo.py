from random import Random

import msgspec
import pytest

from condotta.club.errors import Declined
from condotta.club.models import Entry, Line, audience_of
from condotta.club.play import answering, log, undo
from condotta.club.seats import assignments
from condotta.kernel.engine import saves
from condotta.kernel.engine.game import Game
from tests.club.table import REALMS, Table, deal, everything_stored, supposing, tag

ROLLED = "led to a roll, or showed somebody something"
WITHDRAW = "you can withdraw it"


def refused(table, name, reason):
    before = everything_stored()
    with pytest.raises(Declined, match=reason):
        table.undo(name)
    return everything_stored() == before and not table.can_undo(name)


def gift_of_passage(table, seat, other, **options):
    return table.answer(seat, deal("open_borders", other, secret=True), step="negotiate", **options)


def test_undo_reopens_the_question_and_marks_its_lines(table):
    before = saves.snapshot(table.play)
    question = table.answer("aldmark")
    table.undo("aldmark")
    assert table.asked("aldmark") == question
    assert saves.snapshot(table.play) == before
    assert table.story("aldmark")[-2].startswith("[")
    assert table.story("spectator")[-1] == "Aldmark takes back an answer."


def test_only_ones_own_last_answer_can_be_taken_back(table):
    muster = table.answer("aldmark")
    table.defaults(*REALMS[1:], "aldmark")
    before = everything_stored()
    for name in ("aldmark", "belcastro", "organiser", "spectator"):
        with pytest.raises(Declined, match="no answer to take back"):
            undo.undo(table.role(name), muster.id)
    assert everything_stored() == before


def test_a_repeated_tap_is_harmless_and_takes_back_no_second_answer(table):
    sealed = table.in_diplomacy().answer("aldmark")
    undo.undo(table.role("aldmark"), sealed.id)
    before = everything_stored()
    undo.undo(table.role("aldmark"), sealed.id)
    assert everything_stored() == before
    assert table.can_undo("aldmark")


def test_other_branches_keep_their_answers_and_their_very_lines(table):
    table.defaults("aldmark", "belcastro", "corvenne")
    lines = log.visible_to(table.role("belcastro")).values_list("id", "void")
    before = list(lines.all())
    table.undo("aldmark")
    assert table.play.waiting_for() == ["aldmark", "dravia"]
    assert list(lines.all())[:-1] == before


def test_nothing_is_deleted(table):
    table.defaults("aldmark", "belcastro")
    kept = [Entry.objects.values_list("id", "value"), Line.objects.values_list("id", "event")]
    before = [set(rows.all()) for rows in kept]
    table.undo("aldmark")
    assert all(then < set(rows.all()) for then, rows in zip(before, kept, strict=True))


def test_a_roll_that_the_answer_led_to_bars_it(toy):
    assert refused(toy().defaults("ann"), "ann", ROLLED)


def test_a_roll_on_another_branch_does_not(toy):
    table = toy()
    table.answer("ann", step="whisper")
    rolled = table.defaults("dan").story("spectator")
    table.undo("ann")
    assert table.story("spectator") == rolled


def test_a_sealed_slip_can_be_taken_back_until_the_slips_are_opened(table):
    table.in_diplomacy().defaults(*REALMS[:3])
    assert table.can_undo("aldmark")
    table.defaults("dravia")
    assert refused(table, "aldmark", ROLLED)


def test_a_dependent_answer_that_the_seat_can_see_bars_it(table):
    table.in_diplomacy().defaults("belcastro")
    assert refused(table, "aldmark", "seen it, and answered")


def test_a_dependent_secret_bars_nothing_but_waits_and_comes_back(table):
    table.in_diplomacy().propose("belcastro", "corvenne", secret=True)
    table.answer("corvenne", True, step="answer_offer")
    allied = table.play.view("corvenne")
    assert allied.secrets.secret_allies == ("belcastro",)
    table.undo("aldmark")
    assert table.entries("waiting").count() == 2
    assert table.play.view("corvenne").secrets.secret_allies == ()
    table.answer("aldmark")
    assert table.entries("waiting").count() == 0
    assert table.play.view("corvenne") == allied


def test_an_undo_looks_the_same_to_its_author_whatever_secrets_it_sets_aside(table):
    table.in_diplomacy()
    seen = []
    for plot in (lambda: None, lambda: table.propose("belcastro", "corvenne", secret=True)):
        with supposing():
            plot()
            table.undo("aldmark")
            table.answer("aldmark")
            seen.append((table.story("aldmark"), table.role("aldmark").revision))
    assert seen[0] == seen[1]


def test_a_waiting_answer_is_dropped_once_its_author_takes_back_an_earlier_one(table):
    table.in_diplomacy().propose("belcastro", "corvenne", secret=True)
    table.undo("aldmark")
    table.undo("belcastro")
    table.defaults("aldmark", "belcastro")
    assert table.play.view("belcastro").offers == ()


def test_a_waiting_answer_that_is_no_longer_legal_is_dropped_and_its_seat_asked(table):
    offer = table.in_diplomacy().propose("belcastro", "corvenne", secret=True)
    table.undo("aldmark")
    table.entries("waiting").update(value='{"deal":{"kind":"peace","other":"dravia"}}')
    table.answer("aldmark")
    assert table.entries("waiting").count() == 0
    assert table.asked("belcastro", "negotiate").id == offer.id


def test_a_secret_offer_is_withdrawn_instead(table):
    table.in_diplomacy().propose("aldmark", "corvenne", secret=True)
    assert refused(table, "aldmark", WITHDRAW)
    table.answer("aldmark", True, step="withdraw_offer")
    assert table.play.view("corvenne").offers == ()


def test_only_those_who_knew_of_an_answer_learn_that_it_is_taken_back(table):
    gift_of_passage(table.in_diplomacy(), "aldmark", "corvenne")
    public = table.story("dravia")
    with table.pings() as pinged:
        table.undo("aldmark")
    assert pinged == {"aldmark", "corvenne"}
    assert table.story("dravia") == public


def test_a_typed_die_can_be_typed_again(toy):
    table = toy(real_dice=True).defaults("ann")
    table.answer("ann", {"faces": [2]})
    table.undo("ann")
    table.answer("ann", {"faces": [5]})
    assert table.play.view(None)["trail"] == ("ann 0", "ann strikes 5")


def test_taking_back_a_typed_die_does_not_free_the_choice_that_led_to_it(toy):
    table = toy(real_dice=True).defaults("ann")
    assert table.can_undo("ann")
    table.answer("ann", {"faces": [1]})
    table.undo("ann")
    assert refused(table, "ann", ROLLED)


def test_the_servers_die_cannot_be_taken_back(toy):
    assert refused(toy(real_dice=True).defaults("ann", "ann"), "ann", ROLLED)


def test_the_servers_die_falls_the_same_when_anothers_undo_replays_it(toy):
    table = toy(real_dice=True).defaults("ann", "dan", "dan")
    *_, struck = table.play.view(None)["trail"]
    table.undo("ann")
    assert table.play.view(None)["trail"] == ("dan 0", struck)


def test_a_finished_game_cannot_be_reopened(toy):
    assert refused(toy().play_until(), "ann", "the result is known")


def test_the_organiser_cannot_unsay_a_secret_offer_that_he_made_for_a_seat(table):
    assignments.sit_in(table.in_diplomacy().role("aldmark"), opened=True)
    table.propose("aldmark", "corvenne", secret=True, by="organiser")
    assert refused(table, "organiser", WITHDRAW)
    assignments.sit_in(table.role("aldmark"), opened=False)
    assert refused(table, "organiser", WITHDRAW)


def test_everybody_is_told_when_the_organiser_takes_back_an_answer_for_a_seat(table):
    assignments.sit_in(table.in_diplomacy().role("aldmark"), opened=True)
    gift_of_passage(table, "aldmark", "corvenne", by="organiser")
    table.undo("organiser")
    assert table.story("spectator")[-1] == "The organiser takes back an answer."


def play_with_undos(table, rng):
    undone = 0
    while questions := table.play.questions():
        name = rng.choice(table.play.seats)
        if rng.random() < 0.4 and table.can_undo(name):
            table.undo(name)
            undone += 1
        else:
            question = rng.choice(questions)
            typed = tag(question) in ("strike", "roll_for") and rng.random() < 0.7
            value = {"faces": [rng.randint(1, 6)]} if typed else question.sample(rng)
            answering.answer(table.role(question.seat), question.id, lambda _, value=value: value)
    return undone


@pytest.mark.parametrize(
    ("rules", "seed"), [*(("toy", seed) for seed in range(4)), ("impetus", 0), ("impetus", 1)]
)
def test_after_random_answers_and_undos_the_game_is_a_fresh_replay_of_its_live_entries(
    toy, rules, seed
):
    real_dice = rules == "toy" or seed == 1
    table = (toy if rules == "toy" else Table.of_impetus)(seed, real_dice=real_dice)
    assert play_with_undos(table, Random(seed)) > 0
    game, play = table.game, table.play
    fresh = Game.start(play.ruleset, play.setup, game.dice, real_dice=real_dice)
    for entry in table.entries()[1:]:
        fresh.answer(fresh.question(entry.question), msgspec.json.decode(entry.value))
        assert saves.snapshot(fresh) == saves.snapshot(game.open(entry))
    assert game.over
    assert game.head == table.entries().last()
    standing = game.lines.filter(void=False, entry__isnull=False)
    assert sorted((repr(log.read(game, line)), line.audience) for line in standing) == sorted(
        (repr(notice.event), audience_of(notice.audience)) for notice in fresh.log.notices()
    )
