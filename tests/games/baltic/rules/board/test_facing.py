"""Facing, and attacks from the rear."""

import pytest

from tests.games.baltic.field import Field, duel

clause = pytest.mark.clause


def facings(field, name):
    return set(field.piece(name).leeway)


@pytest.mark.parametrize(
    ("target", "facing", "riposte"),
    [
        ("MI", "n", False),
        ("MI", "nw", False),
        ("MI", "ne", True),
        ("MI", "s", True),
        ("HC", "n", True),
    ],
)
@clause("baltic/rear-attack")
def test_only_foot_attacked_from_the_rear_lose_their_riposte(target, facing, riposte):
    field = duel("Ax", target).set("b", facing=facing).wishes(riposte="ask")
    assert (field.attack("A", "b", "swords green green").asked[1] == "riposte") == riposte


@clause("baltic/rear-attack")
def test_such_foot_cannot_strike_first_but_may_evade():
    field = duel("MI", "L").set("b", facing="n").wishes(melee="ask")
    field.deal(["centre_4"], ["first_strike"]).order("A").attack("A", "b")
    assert (field.options, field.refusal("first_strike")[0]) == (["stand", "evade"], "rear-attack")


@clause("baltic/all-round-attack")
def test_a_unit_shoots_and_attacks_behind_itself():
    assert Field("L\n   mi").order("L").targets("L") == {"mi"}
    assert Field("L\n\nmi").order("L").targets("L") == {"mi"}


@clause("baltic/all-round-attack")
def test_a_defender_does_not_turn_to_strike_back():
    field = Field("L     mi").wishes(riposte="always").attack("L", "mi", "red " * 6)
    assert field.piece("mi").facing == "s"


def driven_back():
    return Field("1     #\n   mi    L").set("mi", facing="n").attack("L", "mi", "flag red")


@clause("baltic/facing-after-retreat")
def test_a_unit_that_retreats_turns_at_once_to_its_enemy():
    field = driven_back()
    assert (field.piece("mi").facing, facings(field, "mi")) == ("s", {"ne", "se", "s"})


@clause("baltic/facing-after-retreat")
def test_its_commander_may_pick_another_such_facing_and_holds_nobody_up():
    field = driven_back()
    assert field.game.waiting_for() == ["blue"]
    assert field.refusal("n", step="reface")[0] == "facing-after-retreat"
    assert field.answer("se", step="reface").piece("mi").facing == "se"


@clause("baltic/facing-after-retreat")
def test_the_choice_ends_with_the_next_card():
    field = driven_back().answer(None).answer("done")
    assert field.question("reface").seat == "red"
    assert facings(field.play(field.options[0]), "mi") == set()


@clause("baltic/facing-after-retreat")
def test_a_unit_that_cannot_retreat_at_all_does_not_turn():
    field = Field("mi    L", "A6").set("mi", facing="n").attack("L", "mi", "flag red")
    assert field.piece("mi").facing == "n"


@clause("baltic/facing-after-melee")
def test_an_attacker_must_face_an_opponent_that_is_still_next_to_it():
    field = Field("L\n   mi").attack("L", "mi", "red red")
    assert (field.piece("L").facing, facings(field, "L")) == ("se", {"se", "s"})
    assert field.refusal({"unit": field.ids["L"], "facing": "n"})[0] == "facing-after-melee"
    assert field.answer({"unit": field.ids["L"], "facing": "s"}).piece("L").facing == "s"


@clause("baltic/free-facing")
def test_any_other_ordered_unit_faces_freely_before_the_draw():
    field = (
        Field("L     .     mi    .     HI", "C7")
        .order("L", card="centre_2")
        .attack("L", "mi", "red red")
    )
    assert (len(facings(field, "L")), len(field.view("blue").secrets.hand)) == (6, 4)
    assert field.refusal({"unit": field.ids["HI"], "facing": "s"})[0] == "free-facing"
    field.answer({"unit": field.ids["L"], "facing": "sw"}).answer("done")
    assert (field.piece("L").facing, len(field.view("blue").secrets.hand)) == ("sw", 5)


@clause("baltic/free-facing")
def test_facing_is_free_after_an_advance_that_leaves_the_opponent_behind():
    field = duel("L", "LC").attack("A", "b", "flag red")
    assert len(facings(field.answer(field.hexes["b"]), "A")) == 6


@clause("baltic/free-facing")
def test_left_to_itself_a_unit_shows_its_rear_to_nobody():
    field = Field("MI\n   mi").order("MI").halt().answer("done")
    assert field.piece("MI").facing == "ne"
