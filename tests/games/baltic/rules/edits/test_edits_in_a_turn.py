"""An edit in the middle of orders, a fight or a retreat: play goes on from the new board."""

from condotta.games.baltic.rules.edits.battle import SetTerrain
from condotta.games.baltic.rules.edits.pieces import (
    PlacePiece,
    RestorePiece,
    SetStatus,
    SetStrength,
)
from tests.games.baltic.field import Field, duel

MISSES = "green " * 4


def with_real_dice(field):
    return field.deal(["centre_4"], real_dice=True).order("A")


def test_orders_follow_the_piece_to_its_new_hex_and_end_with_its_removal():
    field = duel("MI", "MI").order("A").replan(PlacePiece, "A", hex="I1", facing="n")
    assert {move["to"] for move in field.options[1:]} == {"I2", "H1"}
    field.replan(SetStatus, "A", status="withdrawn")
    assert field.asked == ("red", "play_card")


def test_an_attack_broken_off_before_its_dice_may_be_made_anew():
    field = duel("MI", "MC").wishes(melee="ask").attack("A", "b")
    field.replan(PlacePiece, "b", hex="F8", facing="n")
    assert field.log()[-1] == (
        "The fight between Medium infantry (Blue) and Medium cavalry (Red) is broken off."
    )
    assert (field.view().fight, field.options) == (None, ["done", field.roll("A", "b")])


def test_turning_a_defender_leaves_the_question_open_and_changes_the_fight():
    field = duel("MI", "MI").wishes(melee="ask", riposte="always").attack("A", "b")
    field.replan(PlacePiece, "b", MISSES, hex="E7", facing="n")
    assert (len(field.events("struck")), field.asked) == (1, ("blue", "face_units"))


def test_rolls_already_made_stand_and_the_attacker_takes_the_emptied_hex():
    field = duel("MI", "MI").wishes(riposte="ask").attack("A", "b", "blue green green green")
    field.replan(PlacePiece, "b", hex="A1", facing="s")
    assert (field.blocks("b"), field.asked) == (3, ("blue", "advance"))
    field.edit(SetTerrain, hex="E7", terrain="water")
    assert field.asked == ("blue", "face_units")


def test_real_dice_not_yet_rolled_are_counted_again():
    field = with_real_dice(duel("W", "MI")).attack("A", "b")
    assert field.question().form[0].count == 4
    assert field.replan(SetStrength, "A", blocks=3).question().form[0].count == 3
    assert field.edit(SetTerrain, hex="E7", terrain="forest").question().form[0].count == 2


def test_a_unit_that_the_organiser_places_retreats_no_further():
    field = duel("MI", "MI").wishes(path="ask").attack("A", "b", "flag green green green")
    assert field.asked == ("red", "fall_back")
    field.replan(PlacePiece, "b", hex="B2", facing="s")
    assert (field.piece("b").at, field.asked) == ("B2", ("blue", "advance"))


def test_a_retreat_goes_on_when_the_attacker_is_removed():
    field = duel("MI", "MI").wishes(path="ask").attack("A", "b", "flag green green green")
    field.replan(SetStatus, "A", status="withdrawn").answer("D6")
    assert (field.piece("b").at, field.asked) == ("D6", ("red", "play_card"))


def test_a_retreat_whose_way_is_shut_halfway_finds_another():
    drawing = """
        1     2
           3~    4#
              b
                 A
        """
    field = with_real_dice(Field(drawing, A="MI", b="HC")).attack("A", "b")
    field.throw("flag green green green")
    [fell] = field.events("fell_back")
    [other] = {field.hexes["1"], field.hexes["2"]} - {fell.path[-1]}
    field.edit(SetTerrain, hex=fell.path[-1], terrain="crag").throw("green")
    assert (field.piece("b").at, field.blocks("b")) == (other, 3)


def fleeing():
    field = Field("b+\n   A", "E7", A="MI", b="MI").set("b", blocks=1).wishes(path="ask")
    return field.attack("A", "b", "blue green green green green")


def test_a_general_whose_unit_is_brought_back_stays_with_it():
    field = fleeing()
    assert field.asked == ("red", "flee")
    field.replan(RestorePiece, "b", hex="E7", blocks=1)
    assert (field.piece("b+").at, field.asked) == ("E7", ("blue", "face_units"))


def test_a_fleeing_general_left_with_no_way_out_is_lost():
    field = fleeing().edit(SetTerrain, hex="D6", terrain="water")
    assert field.asked == ("red", "flee")
    field.edit(SetTerrain, hex="D7", terrain="water")
    assert (field.piece("b+").status, field.asked) == ("lost", ("blue", "advance"))


def test_regroup_orders_any_one_unit_once_the_last_general_is_gone():
    field = Field("A+    MI    .     .     mi", A="MI").set("A", blocks=1)
    field.play("regroup", "blue " * 5)
    assert field.asked == ("blue", "regroup")
    field.replan(SetStatus, "A+", status="withdrawn")
    assert (field.asked, field.question().form[0].most) == (("blue", "give_orders"), 1)
    field.replan(RestorePiece, "A+", "blue " * 5, hex="C6", blocks=1)
    assert field.asked == ("blue", "regroup")
