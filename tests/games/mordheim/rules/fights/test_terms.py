import pytest

from condotta.games.mordheim.rules.fights.scenarios import SCENARIOS, WITH_OBJECTS
from condotta.games.mordheim.rules.rulebook import RULEBOOK
from condotta.kernel.words import ENGLISH
from tests.games.mordheim.answers import wish
from tests.games.mordheim.scenes import invasion

PAGE = {"scenarios": ("skirmish", "occupy", "street_fight"), "events": ("fog", "Bells toll")}


def terms(red, blue, *, dice=(), page=PAGE):
    table = invasion(pages={"b2": page}).red.does(red).blue.does(blue, dice=dice)
    return table.state.fights["red"].terms


@pytest.mark.clause("mordheim/scenario")
class TestTheScenario:
    def test_a_club_may_have_one_of_its_own(self):
        page = {"scenarios": ("occupy", "Il pozzo")}
        assert terms(wish("random"), wish("random"), dice=[2], page=page).scenario == "Il pozzo"

    def test_it_is_chosen_if_both_agree(self):
        assert terms(wish("occupy"), wish("occupy")).scenario == "occupy"

    @pytest.mark.parametrize(
        ("red", "blue", "die", "played"),
        [
            ("random", "random", 1, "skirmish"),
            ("skirmish", "random", 2, "occupy"),
            ("skirmish", "occupy", 3, "street_fight"),
        ],
    )
    def test_otherwise_it_is_drawn_from_the_areas_list(self, red, blue, die, played):
        assert terms(wish(red), wish(blue), dice=[die]).scenario == played

    def test_a_list_of_one_needs_no_die(self):
        page = {"scenarios": ("occupy",)}
        assert terms(wish("random"), wish("random"), page=page).scenario == "occupy"

    def test_one_that_is_not_on_the_list_is_refused(self):
        assert invasion(pages={"b2": PAGE}).red.refusal(wish("breakthrough")) == (
            "scenario: That scenario is not played in this area."
        )


@pytest.mark.clause("mordheim/optional-events")
class TestOptionalEvents:
    @pytest.mark.parametrize(
        ("red", "blue", "dice", "played"),
        [
            ("none", "none", [], "none"),
            (1, "none", [], "none"),
            ("none", "random", [], "none"),
            (0, 0, [], 0),
            (1, 1, [], 1),
            (0, 1, [1], 0),
            (0, "random", [2], 1),
            ("random", "random", [2], 1),
        ],
    )
    def test_both_must_want_one_and_the_lot_says_which_unless_they_agree(
        self, red, blue, dice, played
    ):
        assert terms(wish(event=red), wish(event=blue), dice=dice).event == played

    @pytest.mark.parametrize(("page", "event"), [(PAGE, 2), (PAGE, -1), ({}, "random"), ({}, 0)])
    def test_one_that_the_area_lacks_is_refused(self, page, event):
        assert invasion(pages={"b2": page}).red.refusal(wish(event=event)) == (
            "optional-events: The area has no such event."
        )


@pytest.mark.clause("mordheim/picking-up")
def test_the_reminder_on_picking_up_is_for_two_of_the_nine_scenarios():
    assert (len(SCENARIOS), set(WITH_OBJECTS)) == (9, {"wyrdstone_hunt", "hidden_treasure"})
    [clause] = [each for each in RULEBOOK.clauses() if each.name == "picking-up"]
    assert "A running model stops" in ENGLISH.render(clause.text)
    assert "A charging model does not" in ENGLISH.render(clause.rulings[0])
