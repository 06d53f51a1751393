"""Every card of the deck."""

from collections import Counter

import pytest

from condotta.games.baltic.rules.command.cards import DECK
from condotta.kernel.errors import IllegalAnswer
from tests.games.baltic.field import Field, duel


def test_the_deck_has_60_cards():
    copies = Counter(DECK)
    assert len(DECK) == 60
    assert [copies[f"{wing}_{n}"] for wing in ("left", "centre", "right") for n in (2, 3, 4)] == [
        *(3, 3, 1, 4, 4, 1, 3, 3, 1)
    ]
    assert {card for card, count in copies.items() if count == 2} == {
        *("wings", "front", "red", "forced_march", "charge", "skirmish", "echo")
    }
    assert [copies[card] for card in ("green", "blue", "lead_any", "line")] == [4, 3, 3, 4]


def ranks():
    """Five units a section. S stands on the line between the left and the centre."""
    names = [f"{section}{n}" for section in "LCR" for n in range(5)]
    drawing = """
        L0    L1    .     .     S     C0    C1    .     .     R0    R1
           L2    L3    L4    .     C2    C3    C4    .     R2    R3    R4
        mi    .     .     .     .     .     hi    .     .     .     .     .     mc
    """
    return Field(drawing, "E1", S="MI", **dict.fromkeys(names, "MI"))


def allows(field, *names):
    try:
        field.question("give_orders").read(field.orders(*names))
    except IllegalAnswer:
        return False
    return True


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("section", ["left", "centre", "right"])
def test_a_section_card_orders_so_many_in_its_section(section, count):
    field, own = ranks().play(f"{section}_{count}"), [f"{section[0].upper()}{n}" for n in range(5)]
    assert "more than" in field.refusal(field.orders(*own[: count + 1]))[1]
    assert "cannot order" in field.refusal(field.orders("R0" if section == "left" else "L0"))[1]
    assert field.answer(field.orders(*own[:count])).ordered == set(own[:count])


def test_both_wings_take_two_each():
    field = ranks().play("wings")
    assert not allows(field, "L0", "L1", "L2")
    assert not allows(field, "C0")
    assert allows(field, "L0", "S", "R0", "R1")


def test_a_unit_on_a_section_line_draws_on_either_section():
    field = ranks().play("front")
    assert allows(field, "S", "L0", "R0")
    assert allows(field, "S", "C0", "R0")
    assert not allows(field, "S", "L0", "C0")


def test_no_piece_is_ordered_twice():
    field = ranks().play("left_2")
    assert field.refusal(field.orders("L0", "L0")) == ("turn", "A piece takes one order at most.")


MIXED = "L     Ax    MI    HI    LC    MC    HC    Gen   .     .     mi"


@pytest.mark.parametrize(
    ("card", "ordered"),
    [
        ("green", "L Ax LC"),
        ("blue", "MI MC"),
        ("red", "HI HC"),
        ("riders", "LC MC HC Gen"),
        ("charge", "LC MC HC"),
        ("skirmish", "L Ax LC"),
        ("volleys", "L Ax LC"),
        ("line", "L Ax MI HI"),
        ("forced_march", "L Ax MI HI"),
        ("press", ""),
        ("first_strike", ""),
        ("echo", ""),
    ],
)
def test_whom_a_card_orders(card, ordered):
    field = Field(MIXED, "C1").play(card)
    assert field.events("ordered")[0].pieces == tuple(field.orders(*ordered.split())["pieces"])


def test_a_troop_card_orders_up_to_the_hand_size():
    field = ranks().play("blue")
    assert allows(field, "L0", "L1", "C0", "R0", "R1")
    assert not allows(field, "L0", "L1", "C0", "R0", "R1", "R2")


@pytest.mark.parametrize(
    "card", ["green", "red", "riders", "charge", "skirmish", "volleys", "regroup"]
)
def test_a_card_that_finds_no_troops_orders_any_one_unit_on_plain_terms(card):
    field = Field("MI    mi    MI2").play(card)
    assert not allows(field, "MI", "MI2")
    assert field.answer(field.orders("MI")).attack("MI", "mi", "blue red red red").blocks("mi") == 3


@pytest.mark.parametrize(
    ("card", "passes"), [("green", True), ("skirmish", True), ("centre_2", False)]
)
def test_two_cards_let_light_foot_through_friends(card, passes):
    field = Field("L     MI    1     .     mi").order("L", card=card)
    assert field.reach("L") == ({"1"} if passes else set())


def file(corner):
    return Field("MI+   MI1   MI2   MI3   MI4   MI5   .     HI\n\nmi", corner)


@pytest.mark.parametrize(
    ("card", "corner", "most"),
    [("lead_left", "C1", 5), ("lead_centre", "C6", 5), ("lead_any", "C6", 4)],
)
def test_a_generals_card_orders_a_chain_from_him_or_any_one_unit(card, corner, most):
    field, chain = file(corner).play(card), ["MI", "MI1", "MI2", "MI3", "MI4", "MI5"]
    assert allows(field, *chain[:most])
    assert allows(field, "HI")
    assert not allows(field, *chain[: most + 1])
    assert not allows(field, "MI", "MI2")
    assert not allows(field, "MI1", "MI2")
    assert not allows(field, "MI+")


def test_the_general_must_be_in_the_cards_section():
    assert not allows(file("C1").play("lead_right"), "MI", "MI1")
    assert allows(
        Field("MI    MI1   Gen   .     HI\n\nmi", "C8").play("lead_right"), "MI", "MI1", "Gen"
    )


def test_a_line_is_one_group_of_any_size_that_moves_a_hex_and_fights():
    assert allows(file("C1").play("line"), "MI", "MI1", "MI2", "MI3", "MI4", "MI5")
    assert not allows(file("C1").play("line"), "MI5", "HI")
    field = Field("L     1     2     mi").order(card="line")
    assert field.reach("L") == {"1"}
    assert field.move("L", "1").targets("L") == {"mi"}


@pytest.mark.parametrize("troops", ["Ax", "MI", "HI", "Ar blue"])
def test_a_forced_march_takes_close_order_foot_two_hexes_into_melee(troops):
    field = Field("A     .     1     mi", A=troops).order(card="forced_march")
    assert field.move("A", "1").targets("A") == {"mi"}


def test_it_takes_four_at_most_and_warriors_three_hexes_and_nobody_shoots():
    assert not allows(file("C1").play("forced_march"), "MI", "MI1", "MI2", "MI3", "MI4")
    assert Field("W     1     2     3     mi").order(card="forced_march").reach("W") == {"1", "3"}
    assert Field("LB    .     mi").order(card="forced_march").targets("LB") == set()


def test_spurs_take_heavy_horse_three_hexes_with_a_die_more_in_every_attack():
    field = Field("HC    .     .     1     l     mi").order(card="charge").move("HC", "1")
    field.attack("HC", "l", "green " * 5).answer(field.hexes["l"])
    assert field.answer(field.hexes["mi"], "red red red red blue").blocks("mi") == 3
    assert Field("LC    .     mi").order(card="charge").targets("LC") == set()


def test_a_cards_dice_come_on_top_of_terrain_limits_but_not_in_a_riposte():
    field = duel("HC", "HI", there="forest").wishes(riposte="always").order(card="charge")
    field.attack("A", "b", "blue blue blue  blue blue")
    assert [len(each.faces) for each in field.events("struck")] == [3, 2]


def test_skirmishers_move_shoot_and_move_again_but_fight_no_melee():
    field = Field("L     .     1     .     mi").order(card="skirmish").move("L", "1")
    assert field.attack("L", "mi", "blue").move("L", "L").where("L") == "L"
    assert Field("L     mi").order(card="skirmish").targets("L") == set()


def test_skirmishers_halted_by_terrain_have_no_second_move():
    field = Field("L     1*    .     .     mi").order(card="skirmish").move("L", "1")
    assert field.asked[1] == "face_units"


@pytest.mark.parametrize(("to", "second_move"), [("L", False), ("1", True)])
def test_nor_have_those_whom_a_general_has_joined(to, second_move):
    field = Field("L     1     Gen   .     MI    .     mi", captains={"x": "L Gen"})
    field.play("skirmish").answer(field.orders("L"), "red").answer(field.orders("Gen"))
    field.move("Gen", to)
    if second_move:
        field.halt()
    assert bool(field.reach("L")) == second_move


def test_the_press_orders_all_who_are_engaged_with_two_dice_more_in_the_first_melee():
    field = Field("HC    l     mi    .     MI    gen").play("press")
    assert (field.ordered, field.asked[1]) == ({"HC"}, "choose_attack")
    field.attack("HC", "l", "green " * 6).answer(field.hexes["l"])
    assert field.answer(field.hexes["mi"], "red red red blue").blocks("mi") == 3


def test_volleys_are_two_separate_shots_with_no_move_or_melee():
    field = Field("hi    .     LB    .     mi    L").play("volleys")
    assert (field.asked[1], field.targets("L")) == ("choose_attack", set())
    field.attack("LB", "hi", "red red").attack("LB", "mi", "blue red")
    assert (field.blocks("hi"), field.blocks("mi"), field.asked[1]) == (2, 3, "face_units")


def test_fervour_orders_by_the_dice_with_a_die_more_and_then_shuffles_the_discards_in():
    field = Field("L     .     mi    .     MI    MI2   HI    Gen")
    field.deal(["fervour"], discards=["line"]).play("fervour", "green blue helmet swords flag")
    assert allows(field, "L", "MI", "Gen")
    assert allows(field, "L", "MI", "MI2")
    assert not allows(field, "MI", "MI2", "HI")
    field.answer(field.orders("L")).attack("L", "mi", "blue blue blue").answer("done")
    assert (field.blocks("mi"), field.view().discards, field.view().cards_in_deck) == (1, (), 50)


@pytest.mark.parametrize(
    ("card", "dice", "offered", "most"),
    [
        ("fervour", "blue red red swords flag", ["MI", "MI2"], 1),
        ("fervour", "blue helmet red swords flag", ["MI", "MI2", "L", "L2"], 2),
        # The first MI is on the line between the left and the centre.
        ("front", "", ["MI", "MI2", "L", "L2"], 2),
    ],
)
def test_only_orders_that_can_be_given_are_offered(card, dice, offered, most):
    field = Field("MI    MI2   L     L2    .     .     mi", "C5").play(card, dice)
    (pieces,) = field.question().form
    assert [option.value for option in pieces.options] == field.orders(*offered)["pieces"]
    assert pieces.most == most


def test_regroup_gives_blocks_back_near_a_general_and_orders_those_units():
    field = Field("HCh   MI+   L     MI2   .     mi")
    for name in ("HCh", "MI", "L", "MI2"):
        field.set(name, blocks=1)
    field.play("regroup", "blue blue helmet red flag")

    def gains(**blocks):
        return {"blocks": {field.ids[name]: count for name, count in blocks.items()}}

    for wrong in (gains(HCh=1), gains(MI2=1), gains(L=2), gains(MI=4), gains(MI=3, L=1)):
        assert field.refusal(wrong)[0] == "command-cards"
    field.answer(gains(MI=2, L=1))
    assert (field.blocks("MI"), field.blocks("L"), field.ordered) == (3, 2, {"MI", "L"})


def echoed(field, card, *names):
    field.deal([card, "echo"], ["echo"]).order(*names, card=card).by_default("play_card")
    return field.play("echo")


def test_an_answer_in_kind_is_on_the_same_part_of_the_field():
    field = echoed(ranks(), "left_3")
    assert (field.view().play.acts_as, field.ordered) == ("right_3", {"mi"})
    assert field.by_default("play_card").play("echo").view().play.acts_as == "left_3"


@pytest.mark.parametrize(("used", "free"), [(("MI", "MI1"), False), (("MI",), True)])
def test_a_copy_of_follow_the_banner_is_tied_to_the_section_where_it_was_led(used, free):
    field = Field(
        """
        mi+   mi1   .     .     .     .     .     .     .     .     hi+   hi1

        MI+   MI1   .     HI
        """,
        "C1",
    )
    echoed(field, "lead_any", *used)
    assert (allows(field, "mi", "mi1"), allows(field, "hi", "hi1")) == (True, free)


def test_an_empty_deck_is_made_again_from_the_discards():
    field = duel("MI", "MI").deal(["first_strike"], DECK[:5], discards=DECK[9:59])
    assert field.view().cards_in_deck == 0
    view = field.play("first_strike").view()
    assert (view.cards_in_deck, view.discards, view.sides["blue"].cards_held) == (50, (), 5)
