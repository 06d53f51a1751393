"""A tap on an unlit hex of the online board is always answered with a reason."""

from random import Random

import pytest

from condotta.formats.setups import find_setup
from condotta.games.baltic.rules.board.hexes import HEXES
from condotta.games.baltic.ruleset import BALTIC
from condotta.games.baltic.web.online.unlit_hexes import why_unlit
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.engine.questions import NOT_AN_OPTION
from tests.club.table import tag
from tests.conformance.play import by_sample, moments
from tests.games.baltic.field import Field
from tests.games.baltic.stored import staged
from tests.web.visiting import Browser

AIMED = {"move_piece", "choose_attack", "face_units", "fall_back", "flee", "advance", "bonus_melee"}
ORDERS = {"give_orders", "take_initiative", "regroup"}
PLACED = {"deploy_section", "place_units", "seal_wing", "place_generals"}
ON_THE_BOARD = {*AIMED, *ORDERS, *PLACED, "build_works"}
LINE = """
mi    .     .     .     .
   HI    .     MI    .     .     LB
"""


def in_hand_and_lit(question):
    """Each piece that the page may have in hand, and the hexes that then take a tap."""
    step, pieces = tag(question), question.position.state.pieces
    if step in ORDERS:
        return [("", {pieces[option.value].at for option in question.form[0].options})]
    if step in PLACED:
        rows = [field for field in question.form if field.name == "postings"]
        sites = set(HEXES) - set(question.obstacles)
        return [("", set()), *((field.first.options[0].value, sites) for field in rows)]
    if step == "build_works":
        return [("", {option.value for option in question.form[0].options})]
    aims = [[*option.values()] for option in question.options if isinstance(option, dict)]
    ringed = {pieces[piece].at for piece, _ in aims}
    held = [(piece, ringed | {to for each, to in aims if each == piece}) for piece, _ in aims[:1]]
    return held or [("", set(question.options))]


def test_every_unlit_hex_has_a_reason_in_every_question_on_the_board():
    setup, left = find_setup("baltic-mercenaries", 4).setup, dict.fromkeys(ON_THE_BOARD, 2)
    for seed in range(100):
        game = Game.start(BALTIC, setup, KeyedDice.from_seed(seed))
        for question in (
            q for m in moments(game, by_sample, Random(seed)) for q in m.game.questions()
        ):
            if left.get(tag(question)):
                left[tag(question)] -= 1
                for piece, lit in in_hand_and_lit(question):
                    reasons = {at: why_unlit(question, at, piece) for at in set(HEXES) - lit}
                    vague = [
                        at for at, why in reasons.items() if not why or why.reason is NOT_AN_OPTION
                    ]
                    assert vague == [], tag(question)
            if max(left.values()) < 2:
                return
    raise AssertionError(f"Never asked: {left}")


def moving():
    return Field(LINE, "E6").order("HI", "MI")


def ordering():
    """Three units in the centre, for a card that orders two."""
    return Field(LINE.replace("HI    . ", "HI    Ax"), "E6").play("centre_2")


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("field", "tapped", "reason", "clause"),
    [
        (moving, "A1", "further than it can go", "movement"),
        (moving, "E6", "That hex is taken", "movement"),
        (moving, "F11", "not one of your ordered pieces", "turn"),
        (lambda: moving().halt(), "A1", "There is no enemy there", "turn"),
        (lambda: moving().halt(), "F8", "no enemy that it can attack", "turn"),
        (lambda: moving().halt().answer("done"), "E6", "Only your ordered units", "free-facing"),
        (ordering, "E6", "None of your side", "turn"),
        (ordering, "F11", "cannot order that piece", "command-cards"),
    ],
)
def test_the_page_gives_the_reason_and_links_to_the_rule(field, tapped, reason, clause):
    table = staged(field())
    question = table.play.questions()[0]
    page = Browser(table, "blue")
    reply = page.send("preview", question=question.id, tapped=tapped, piece="blue-1")
    assert reason in reply.text
    assert f"rules#{clause}" in reply.text


@pytest.mark.django_db
def test_a_page_with_nothing_to_choose_on_the_board_says_so():
    field = Field(LINE, "E6").wishes(melee="ask").deal(["centre_4"])
    table = staged(field)
    assert "Play a card first" in Browser(table, "blue").page()
    assert "It is not your move." in Browser(table, "red").page()
    table = staged(field.order("HI").attack("HI", "mi"))
    assert "answered with the buttons" in Browser(table, "red").page()
