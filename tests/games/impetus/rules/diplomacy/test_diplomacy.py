import pytest

from condotta.kernel.words import ENGLISH
from tests.games.impetus.answers import (
    ACCEPT,
    TAKE_BACK,
    TURN_DOWN,
    Answer,
    attack,
    call,
    deal,
    declare,
    send,
)
from tests.games.impetus.scenes import at_war, siege, with_allies
from tests.games.impetus.table import SEATS, Table

NOT_OPEN = "alliances: That deal is not open to you now."


def rich_red():
    return Table().set("red", prestige=5).diplomacy()


@pytest.mark.clause("impetus/alliances")
class TestAlliances:
    def test_one_takes_the_consent_of_both(self):
        table = Table().diplomacy().red.does(deal("alliance", "blue"))
        assert table.red.allies == ()
        table.blue.does(ACCEPT)
        assert (table.red.allies, table.blue.allies) == (("blue",), ("red",))
        assert table.log() == ["Red offers Blue an alliance.", "Red and Blue are now allies."]

    def test_an_offer_can_be_turned_down_and_made_again(self):
        table = Table().diplomacy().red.does(deal("alliance", "blue")).blue.does(TURN_DOWN)
        assert (table.red.allies, table.log()[-1]) == ((), "Blue turns down the offer of Red.")
        assert table.agree("red", "alliance", "blue").red.allies == ("blue",)

    def test_an_offer_can_be_withdrawn(self):
        table = Table().diplomacy().red.does(deal("alliance", "blue")).red.does(TAKE_BACK)
        assert "answer_offer" not in table.blue.asked
        assert table.log()[-1] == "Red withdraws its offer to Blue."

    def test_an_offer_is_made_once(self):
        table = Table().diplomacy().red.does(deal("alliance", "blue"))
        refusal = table.red.refusal(deal("alliance", "blue", secret=True))
        assert refusal.startswith("alliances: You have made that offer already")

    def test_an_unanswered_offer_lapses_with_the_diplomacy(self):
        table = Table().diplomacy().red.does(deal("alliance", "blue")).seal()
        assert (table.blue.asked, table.view().offers, table.red.allies) == ([], (), ())

    def test_an_offer_that_events_have_overtaken_is_withdrawn(self):
        table = Table().diplomacy().blue.does(deal("alliance", "red"))
        table.agree("red", "alliance", "blue")
        assert "answer_offer" not in table.red.asked
        assert table.log()[-1] == "Blue withdraws its offer to Red."

    def test_an_allys_ally_is_no_ally(self):
        table = Table().diplomacy().agree("red", "alliance", "blue")
        table.agree("blue", "alliance", "green")
        assert table.state.friends("red") == ["blue"]

    def test_allies_inherit_no_wars(self):
        table = at_war().diplomacy().agree("red", "alliance", "yellow").seal()
        assert table.yellow.enemies == ()

    def test_either_side_may_break_one_alone(self):
        table = Table().ally("red", "blue").diplomacy().blue.does(deal("break_alliance", "red"))
        assert (table.red.allies, table.blue.allies, table.red.enemies) == ((), (), ())

    def test_one_between_enemies_also_makes_peace(self):
        table = at_war().diplomacy().agree("red", "alliance", "blue")
        assert (table.red.allies, table.red.enemies) == (("blue",), ())

    def test_a_realm_may_go_on_dealing_after_it_has_sealed(self):
        table = Table().diplomacy().red.does(declare()).agree("red", "alliance", "blue")
        assert table.red.allies == ("blue",)

    def test_a_realm_that_makes_no_more_deals_can_still_accept_one(self):
        table = Table().diplomacy().blue.does(Answer("negotiate", {}))
        assert table.blue.asked == ["declare_wars"]
        assert table.agree("red", "alliance", "blue").blue.allies == ("red",)

    def test_a_promised_contingent_does_not_bind(self):
        table = with_allies().diplomacy().agree("red", "aid", "yellow").seal()
        assert "Yellow promises Red a contingent. Promises do not bind." in table.log()
        table.turn("red").red.does(call("yellow", "b1")).yellow.does(send())
        assert table.red.does(attack("r2 b1")).yellow.sent == ()

    def test_the_form_lists_just_the_deals_that_are_open(self):
        table = at_war().ally("red", "yellow").set("red", prestige=2).diplomacy()
        deals, prestige, _ = table.red.question("negotiate").form
        labels = [ENGLISH.render(option.label) for option in deals.options]
        assert [label for label in labels if "Green" not in label] == [
            "No more deals this season",
            "Offer Blue an alliance",
            "Offer Blue peace",
            "Offer to become the vassal of Blue",
            "Give Blue prestige",
            "Offer to become the vassal of Yellow",
            "Ask Yellow to promise a contingent",
            "Give Yellow prestige",
            "Break your alliance with Yellow",
            "Let Yellow cross your cities without asking",
        ]
        assert (prestige.least, prestige.most) == (0, 2)

    @pytest.mark.parametrize(
        "terms",
        [
            ("alliance", "red"),
            ("alliance", "atlantis"),
            ("alliance", "blue", "green"),
            ("alliance", "blue", "atlantis"),
            ("peace", "blue"),
            ("aid", "blue"),
            ("break_alliance", "blue"),
            ("close_borders", "blue"),
            ("go_free", "blue"),
            ("leave", "blue"),
            ("leave", "blue", "green"),
            ("give_leave", "blue", "green"),
        ],
    )
    def test_a_deal_that_makes_no_sense_is_refused(self, terms):
        assert Table().diplomacy().red.refusal(deal(*terms)) == NOT_OPEN

    def test_cities_cannot_be_given_away(self):
        refusal = Table().diplomacy().red.refusal(deal("cede", "blue", "r2"))
        assert refusal.startswith("alliances: That answer does not fit the question")


@pytest.mark.clause("impetus/secret-deals")
class TestPrestigeInDeals:
    def test_a_gift_changes_hands_at_once(self):
        table = rich_red().red.does(deal("gift", "blue", prestige=2))
        assert (table.red.prestige, table.blue.prestige) == (3, 2)
        assert table.log() == ["Red gives Blue 2 prestige points."]

    def test_an_offer_pays_only_when_it_is_accepted(self):
        table = rich_red().red.does(deal("alliance", "blue", prestige=1))
        assert table.log() == ["Red offers Blue an alliance. It comes with 1 prestige point."]
        assert table.blue.prestige == 0
        table.blue.does(ACCEPT)
        assert (table.red.prestige, table.blue.prestige) == (4, 1)

    def test_prestige_on_an_open_offer_is_set_aside(self):
        table = rich_red().red.does(deal("alliance", "blue", prestige=4))
        assert table.red.refusal(deal("gift", "green", prestige=2)).endswith("0 to 1 prestige.")
        table.blue.does(TURN_DOWN).red.does(deal("gift", "green", prestige=5))
        assert table.green.prestige == 5

    @pytest.mark.parametrize(
        ("terms", "reason"),
        [
            (deal("gift", "blue", prestige=6), "In public you can spend from 0 to 5 prestige."),
            (deal("gift", "blue", prestige=6, secret=True), "You can spend from 0 to 5 prestige."),
            (deal("gift", "blue", prestige=0), "A gift is at least 1 prestige point."),
            (deal("alliance", "blue", prestige=-1), "In public you can spend from 0 to 5"),
            (deal("open_borders", "blue", prestige=1), "Prestige goes with an offer, or as"),
        ],
    )
    def test_only_points_already_held_can_be_spent(self, terms, reason):
        assert rich_red().red.refusal(terms).startswith(f"secret-deals: {reason}")

    def test_only_whole_points_can_be_spent(self):
        assert "does not fit" in rich_red().red.refusal(deal("gift", "blue", prestige=1.5))

    def test_the_points_for_cities_cannot_be_spent(self):
        refusal = rich_red().blue.refusal(deal("gift", "red", prestige=1, secret=True))
        assert refusal == "secret-deals: You can spend from 0 to 0 prestige."

    def test_a_secret_gift_can_be_passed_on_only_in_secret(self):
        table = rich_red().red.does(deal("gift", "blue", prestige=3, secret=True))
        assert table.blue.refusal(deal("gift", "green", prestige=1)).endswith("0 to 0 prestige.")
        table.blue.does(deal("gift", "green", prestige=3, secret=True))
        assert [table.view(seat).secrets.prestige for seat in SEATS] == [2, 0, 3, 0]

    def test_what_was_given_in_secret_cannot_be_spent_again_in_public(self):
        table = rich_red().red.does(deal("gift", "blue", prestige=3, secret=True))
        assert table.red.refusal(deal("gift", "green", prestige=3)).endswith("0 to 2 prestige.")

    def test_deals_are_for_diplomacy_only(self):
        assert rich_red().seal().turn("red").red.asked == ["give_orders"]


@pytest.mark.clause("impetus/war-declarations")
class TestWarAndPeace:
    def test_declarations_are_sealed_and_then_opened_together(self):
        table = Table().diplomacy().red.does(declare("blue", "green"))
        assert (table.log("blue"), table.blue.enemies) == ([], ())
        assert table.log("red") == ["Red seals a declaration of war on Blue and Green."]
        assert table.seal(yellow="red").log() == [
            "The declarations are opened.",
            "Red declares war on Blue.",
            "Red declares war on Green.",
            "Yellow declares war on Red.",
        ]

    def test_everybody_seals_a_declaration_even_a_blank_one(self):
        table = Table().diplomacy()
        assert table.awaited == [(seat, "declare_wars") for seat in SEATS]
        assert table.seal().log() == ["The declarations are opened: nobody declares war."]

    def test_only_the_last_declaration_is_no_secret(self):
        table, secret = Table().diplomacy(), []
        for _ in SEATS:
            secret.append(table.game.questions()[0].secret)
            table.by_default()
        assert secret == [True, True, True, False]

    def test_nobody_adds_a_declaration_after_seeing_the_others(self):
        assert Table().diplomacy().seal(red="blue").blue.asked == []

    def test_war_is_mutual_at_once(self):
        table = Table().place(blue="b1").diplomacy().seal(red="blue").turn("blue")
        assert "Attack R2" in table.blue.choices

    def test_declaring_on_each_other_makes_one_war(self):
        assert Table().diplomacy().seal(red="blue", blue="red").red.enemies == ("blue",)

    def test_an_ally_of_the_same_phase_may_be_stabbed_in_the_back(self):
        table = Table().diplomacy().agree("red", "alliance", "blue")
        assert table.red.advice(declare("blue")) == ["This breaks your alliance with Blue."]
        table.seal(red="blue")
        assert (table.blue.allies, table.blue.enemies) == ((), ("red",))

    @pytest.mark.parametrize("targets", ["blue", "red", "green green", "atlantis"])
    def test_war_is_declared_once_and_on_a_realm_at_peace(self, targets):
        refusal = at_war().diplomacy().red.refusal(declare(*targets.split()))
        assert refusal.startswith("war-declarations: Name each realm once")

    def test_peace_takes_the_consent_of_both(self):
        table = at_war().diplomacy().red.does(deal("peace", "blue"))
        assert table.red.enemies == ("blue",)
        table.blue.does(ACCEPT)
        assert (table.red.enemies, table.blue.enemies) == ((), ())

    @pytest.mark.parametrize(("lasts", "enemies"), [("until_peace", ("blue",)), ("one_year", ())])
    def test_a_war_outlasts_the_winter_unless_the_club_says_one_year(self, lasts, enemies):
        table = at_war(season="autumn", war_lasts=lasts).end_season(dice=[6, 1, 1, 1])
        assert table.red.enemies == enemies

    def test_a_war_of_one_year_outlasts_its_season(self):
        assert at_war(war_lasts="one_year").end_season().red.enemies == ("blue",)

    @pytest.mark.clause("impetus/siege-continues")
    def test_a_peace_broken_in_the_same_phase_has_still_ended_the_siege(self):
        table = siege().diplomacy().agree("red", "peace", "blue").seal(red="blue")
        assert (table.state.sieges, table.red.at, table.red.enemies) == ({}, "r2", ("blue",))
