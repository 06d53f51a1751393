import pytest
from playwright.sync_api import expect

from tests.browser.club import REALMS, arriving
from tests.browser.pockets import take_turns

pytestmark = pytest.mark.browser


def deal(phone, realm, choice):
    conversation = phone.conversation(realm)
    phone.tick(choice, within=conversation)
    return conversation


def submit(vassal, lord, to):
    conversation = deal(vassal, to, "Offer to become the vassal")
    vassal.sees("cannot quit at will").sees("Everybody will know of it.").look("submission")
    vassal.send("Confirm", conversation)
    lord.is_told("An offer awaits your answer.").tab("Map").send("Accept", lord.task)


def test_a_chain_of_vassals_asks_leave_passes_an_order_on_and_crosses_a_city(server, phone):
    aldmark, belcastro, corvenne, dravia = arriving(server, phone, *REALMS)
    take_turns(aldmark, belcastro, corvenne, dravia)
    submit(corvenne, aldmark, "Aldmark")
    submit(dravia, corvenne, "Corvenne")
    conversation = deal(corvenne, "Aldmark", "for permission to declare war on Belcastro")
    expect(conversation.get_by_label("In secret")).to_be_hidden()
    corvenne.sees("Only the two of you will know of it.").send("Confirm", conversation)
    aldmark.sees("Corvenne asks Aldmark for leave").send("Accept", aldmark.task).seal("Belcastro")
    corvenne.tab("Map").seal("Belcastro")
    belcastro.seal()
    dravia.tab("Map").seal()

    aldmark.choose("Your turn", "Vesia", "First order Corvenne")
    stand_in = corvenne.task.get_by_role("group", name="in your place")
    corvenne.is_told("You are ordered").tick("Dravia", within=stand_in)
    corvenne.look("order").send("Send", corvenne.task)
    dravia.is_told("You are ordered").tick("Medium cavalry 1").send("Send", dravia.task)
    aldmark.sees("Dravia pledges Medium cavalry 1 to Aldmark.")
    aldmark.choose("Your turn", "Vesia", "Attack Vesia by way of Omphal")
    belcastro.is_told("attacks Vesia").choose("attacks Vesia", "Olmeto")

    # An empty city falls on a 5. The die stays in view above the next question.
    aldmark.roll("you need 5", 4).is_told("The failed assault").look("news")
    expect(aldmark.page.locator(".headlines summary")).to_contain_text(
        "Aldmark rolls 4, needing 5."
    )
    aldmark.tick("Skirmishers 1").send("Confirm")
    belcastro.choose("Your turn", "Vesia")
    aldmark.is_told("attacks your army outside Vesia").choose("attacks your army", "Omphal")

    corvenne.choose("Your turn", "Wexe", "by way of Omphal")
    aldmark.is_told("May Corvenne cross Omphal?").look("passage")
    expect(aldmark.page.locator(".place.chosen")).to_have_attribute("data-name", "Omphal")
    aldmark.send("Let them pass").sees("Corvenne marches to Wexe by way of Omphal.")
