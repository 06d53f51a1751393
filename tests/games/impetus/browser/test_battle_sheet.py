import pytest
from playwright.sync_api import expect

from tests.browser.club import REALMS, array, arriving

pytestmark = pytest.mark.browser


def the_preview_leaves_the_sheet_in_view(player):
    """On a short screen its top and the buttons take a quarter at most. All of it is at the end."""
    player.page.set_viewport_size({"width": 390, "height": 664})
    preview, send = (player.task.locator(f".report > .{each}") for each in ("preview", "actions"))
    player.task.evaluate("task => task.scrollTop = 0")
    expect(send).to_be_in_viewport(ratio=0.99)
    task = player.task.bounding_box()
    assert 80 < task["y"] + task["height"] - preview.bounding_box()["y"] < task["height"] / 4
    player.task.evaluate("task => task.scrollTop = task.scrollHeight")
    box = preview.bounding_box()
    assert task["y"] < box["y"] < box["y"] + box["height"] < send.bounding_box()["y"] + 1
    assert box["height"] > 100


def test_two_reports_count_once_and_the_organiser_settles_the_dispute(server, phone):
    organiser, aldmark, belcastro, corvenne = arriving(
        server, phone, "organiser", *REALMS[:3], at_the_battle=True
    )

    # Belcastro's page has stopped hearing of changes when both send their reports.
    belcastro.tick("Skirmishers 1", within=array(belcastro, "Belcastro")).tick("Belcastro won")
    belcastro.page.route(belcastro.page.url, lambda route: route.abort())
    aldmark.tick("Wagon", within=array(aldmark, "Belcastro")).tick("Aldmark won")
    aldmark.sees("Belcastro is named as routed, but did not break").look("contradiction")
    the_preview_leaves_the_sheet_in_view(aldmark)
    aldmark.send("Send the report")
    belcastro.send("Send the report").sees("That question is no longer open")
    belcastro.page.unroute_all()
    belcastro.is_told("Is this what happened?").sees("but did not break").look("confirming")
    belcastro.task.get_by_label("what is wrong").fill("We never broke")
    belcastro.send("Dispute it")

    # What each side had entered is still there.
    expect(array(belcastro, "Belcastro").get_by_label("Skirmishers 1")).to_be_checked()
    organiser.tab("Battle").sees("This report is disputed.").sees("Aldmark routs Belcastro")
    organiser.sees("We never broke").look("dispute")
    organiser.tick("A draw").sees("The battle of Vesia is drawn.").send("Settle the battle")
    corvenne.tab("Log").sees("The organiser settles the battle of Vesia.")
    corvenne.sees("Belcastro loses Wagon to the reserve.")


def test_the_break_point_can_be_changed_and_both_may_choose_quick_resolution(server, phone):
    aldmark, belcastro = arriving(server, phone, *REALMS[:2], at_the_battle=True)
    defenders = array(aldmark, "Belcastro")
    aldmark.tick("Wagon", within=defenders).task.get_by_text("another break point").tap()
    aldmark.task.get_by_label("Break point of Belcastro").fill("4")
    aldmark.task.get_by_label("Break point of Belcastro").blur()
    expect(defenders.locator(".morale")).to_have_text("VDT 19 Breaks at 4 Lost 4 Routed")

    aldmark.send("Quick resolution")
    belcastro.is_told("proposes quick resolution").send("Agree")
    for player, faces in ((aldmark, (6, 6, 1)), (belcastro, (1, 1, 1))):
        dice = player.is_told("roll two dice").task.locator(".faces")
        for die, face in enumerate(faces):
            dice.nth(die).locator(f'input[value="{face}"]').tap()
        player.send("Confirm")
    aldmark.tab("Log").sees("Aldmark routs Belcastro at Vesia, by quick resolution.")
