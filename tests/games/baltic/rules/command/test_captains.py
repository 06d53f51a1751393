"""A Prince with captains, and captains who pillage together."""

import pytest

from tests.games.baltic.field import Field

clause = pytest.mark.clause

HOST = """
    MI+   .     X1    .     X2    X3+   X4    .     .     .     Y1+   Y2
       1           mi
    .     .     .     .     .     .     .     .     .     .     .     hi
"""


def host(**more):
    units = dict.fromkeys(("X1", "X2", "X3", "X4", "Y1", "Y2"), "MI")
    return Field(HOST, "E1", captains={"x": "X1 X2 X3 X4", "y": "Y1 Y2"}, **units, **more)


def commanded():
    """The card orders MI and X1; each captain then takes one unit more."""
    field = host().order("MI", "X1", card="left_2", dice="flag")
    return field.answer(field.orders("X2"), "flag").answer(field.orders("Y1"))


@clause("baltic/prince-commands")
def test_the_prince_acts_first_then_the_captains_as_he_names_and_all_move_before_any_fights():
    field, asked = commanded().answer(["y", "x"]), []
    while field.asked[1] != "face_units":
        asked.append(field.asked)
        field.answer("done")
    assert asked == [*((seat, "move_piece") for seat in ("blue", "y", "x")), ("x", "choose_attack")]


@clause("baltic/prince-commands")
def test_the_prince_cannot_move_a_captains_unit():
    field = commanded().answer(["x", "y"])
    assert "not one of your ordered pieces" in field.refusal(field.step("X1", "1"))[1]


@clause("baltic/conference")
def test_the_prince_may_confer_with_one_captain_for_a_minute_before_the_card():
    field = host().deal(["line"])
    assert (field.question("confer").options, field.game.waiting_for()) == (
        [None, "x", "y"],
        ["blue"],
    )
    conference = field.answer("y", step="confer").view("red").conference
    assert (conference.captain, conference.seconds) == ("y", 60)
    assert not any("Confer" in repr(each.step) for each in field.game.questions())
    assert field.play("line").view().conference is None


@clause("baltic/conference")
def test_the_chance_to_confer_goes_with_the_card():
    assert not any("Confer" in repr(each.step) for each in host().play("line").game.questions())


@clause("baltic/initiative")
def test_a_helmet_gives_two_more_of_his_own_and_any_other_face_one():
    field = host().order("X1", card="left_2", dice="helmet")
    for wrong in (["X1"], ["MI"], ["Y1"], ["X2", "X3", "X4"]):
        assert field.refusal(field.orders(*wrong))[0] == "initiative"
    assert field.answer(field.orders("X2", "X4"), "flag").asked == ("y", "take_initiative")
    assert field.refusal(field.orders("Y1", "Y2"))[0] == "initiative"


def hired(row, **more):
    return Field(row, captains={"x": "X"}, **{"X": "MI", **more})


@clause("baltic/initiative")
def test_the_card_neither_binds_nor_helps_a_unit_on_initiative():
    field = hired("HC    .     X     mi", X="HC").order("HC", card="charge", dice="red")
    field.answer(field.orders("X")).halt().attack("X", "mi", "blue red red red")
    assert field.blocks("mi") == 3


@clause("baltic/initiative-general")
def test_a_general_is_free_with_his_unit_and_costs_an_activation_alone():
    field = hired("MI    .     X+    1     2     mi").order(dice="flag")
    assert field.refusal(field.orders("X", "X+"))[0] == "initiative"
    assert field.answer(field.orders("X")).move("X", "1").where("X+") == "1"
    field = hired("MI    .     X+    1     2     mi").order(dice="flag")
    assert field.answer(field.orders("X+")).move("X+", "2").where("X") == "X"


@clause("baltic/initiative-general")
def test_a_general_helps_and_joins_only_his_own_commanders_troops():
    field = hired("Gen   X     mi").order("Gen", "X", dice="red")
    assert field.reach("Gen") == set()
    assert field.halt().attack("X", "mi", "helmet " * 4).blocks("mi") == 4


def enemy_turn(field, blue=()):
    """Blue does nothing, and Red attacks X."""
    field.deal(["echo", *blue], ["centre_4"]).play(
        "echo", "" if field.state.setup.sides[0].pillaging else "red"
    )
    return field.by_default("play_card").order("l").halt()


def test_any_friendly_unit_gives_support():
    field = enemy_turn(hired("   l\nMI    X     HI"))
    assert field.attack("l", "X", "flag red").where("X") == "X"


def test_a_captain_meets_the_attack_and_then_his_prince_may_strike_first():
    field = hired("MI    X     l", X="L").wishes("x", melee="ask").wishes("blue", melee="ask")
    enemy_turn(field, ["first_strike"]).attack("l", "X")
    assert (field.asked, field.options) == (("x", "defend"), ["stand", "evade"])
    assert (field.answer("stand").asked[0], field.options) == ("blue", ["stand", "first_strike"])


@clause("baltic/no-treachery")
def test_a_captain_may_idle_but_not_attack_his_own_side():
    field = hired("MI    X     mi").order("X", dice="red").halt()
    assert field.refusal(field.roll("X", "MI"))[0] == "no-treachery"
    assert field.answer("done").answer("done").asked == ("red", "play_card")


@pytest.mark.parametrize(("seat", "giver", "named"), [("red", "", "Red"), ("x", "Pskov", "Pskov")])
@clause("baltic/no-treachery")
def test_a_reward_is_made_public_as_plain_text(seat, giver, named):
    field = hired("MI    X     mi").deal()
    field.answer(
        {"giver": giver, "taker": "x", "gift": "{3} marks"}, step="declare_reward", seat=seat
    )
    assert field.log("blue")[-1].endswith(f"{named} rewards X with “{{3}} marks”.")
    assert len(field.view().rewards) == 1


def test_a_reward_goes_to_a_captain_and_fits_a_line():
    field = hired("MI    X     mi").deal()
    for taker, gift in (("blue", "silver"), ("x", "a\nb"), ("x", "a" * 121)):
        reward = {"giver": "", "taker": taker, "gift": gift}
        assert field.refusal(reward, step="declare_reward", seat="red")[0] == "no-treachery"


def choosers(field, turns):
    picked = []
    for _ in range(turns):
        picked.append(field.asked[0])
        field.answer(field.options[0]).by_default("play_card")
    return picked


@clause("baltic/pillage")
def test_pillagers_share_one_hand_pick_in_rotation_and_roll_no_initiative():
    field = host(pillage=True).deal()
    assert len({field.view(seat).secrets.hand for seat in ("blue", "x", "y")}) == 1
    assert choosers(field, 7) == ["blue", "red", "x", "red", "y", "red", "blue"]


@clause("baltic/pillage")
def test_a_pillager_with_no_troops_is_passed_over():
    field = host(pillage=True)
    for name in ("X1", "X2", "X3", "X3+", "X4"):
        field.state.remove(field.ids[name])
        field.state.withdrawn += (field.ids[name],)
    assert choosers(field.deal(), 5) == ["blue", "red", "y", "red", "blue"]


@clause("baltic/pillage")
def test_a_pillager_strikes_first_for_his_own_unit():
    field = hired("MI    X     l", pillage=True).wishes("x", melee="ask")
    enemy_turn(field, ["first_strike"]).attack("l", "X")
    assert (field.asked[0], field.options) == ("x", ["stand", "first_strike"])
