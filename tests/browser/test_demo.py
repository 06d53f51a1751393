"""The demo, as a first visitor meets it."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def seated(visitor, title, button="Take the free seat"):
    return visitor.go(button, visitor.page.get_by_role("form", name=title))


def test_a_visitor_declares_in_the_mordheim_demo_and_the_fights_open(demo, phone):
    visitor = seated(phone().open(demo.url), "Mordheim").is_told("Your move").look("demo-mordheim")
    visitor.tap_city(visitor.page.locator(".place.hostile").first.get_attribute("data-name"))
    # The bots' own fights soon push it out of the latest lines.
    visitor.send("Confirm").open(urljoin(visitor.page.url, "log")).sees("Declarations are closed")


def test_a_visitor_makes_a_move_and_the_bots_play_on_until_it_is_his_again(demo, phone):
    visitor = seated(phone().open(demo.url).look("demo-home"), "Impetus")
    visitor.is_told("Your turn").look("demo").tick("Stay at").send("Confirm")
    expect(visitor.page.locator(".status.owed")).not_to_contain_text("Your turn")
    visitor.tab("Log").sees("The army of Aldmark stays at")


def test_the_map_is_pinched_and_dragged_and_a_drag_is_no_tap(demo, phone):
    visitor = seated(phone().open(demo.url), "Impetus").is_told("Your turn")
    chart = visitor.page.locator(".map")
    touch = visitor.context.new_cdp_session(visitor.page)

    def box():
        return [float(number) for number in chart.get_attribute("viewBox").split()]

    def gesture(*moments):
        for index, fingers in enumerate(moments):
            points = [{"x": x, "y": 350, "id": which} for which, x in enumerate(fingers)]
            kind = "touchMove" if index else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        visitor.page.evaluate("new Promise(requestAnimationFrame)")

    whole = box()
    gesture((150, 250), (125, 275), (100, 300))
    pinched = box()
    assert pinched[2] == pytest.approx(whole[2] / 2, rel=0.02)
    gesture((250,), (200,), (150,))
    assert box()[0] > pinched[0]
    expect(visitor.task.locator("input:checked")).to_have_count(0)


def test_every_choice_on_the_map_can_be_made_from_the_keyboard(demo, phone):
    visitor = seated(phone().open(demo.url), "Impetus").is_told("Your turn")
    keys, task = visitor.page.keyboard, visitor.task
    task.get_by_role("button", name="All choices").press("Enter")
    task.get_by_role("radio").first.focus()
    keys.press("ArrowDown")
    expect(task.get_by_role("radio").nth(1)).to_be_checked()
    expect(visitor.page.locator(".place.chosen")).to_have_count(1)
    with visitor.page.expect_response("**/answer") as reply:
        task.get_by_role("button", name="Confirm").press("Enter")
    assert reply.value.status == 200


def test_the_browsers_language_is_used_until_another_is_chosen(demo, phone):
    visitor = phone(locale="it-IT", color_scheme="dark").open(demo.url)
    seated(visitor, "Impetus", "posto libero")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "it")
    visitor.sees("Diplomazia").look("italian-dark").page.locator(".menu > summary").tap()
    visitor.look("menu").go("français").sees("Diplomatie").look("french-dark")
    visitor.page.goto(f"{visitor.page.url}rules#siege-roll")
    visitor.sees("siège").look("rules")
