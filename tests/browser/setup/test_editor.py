"""The map editor, under a mouse and under fingers."""

from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.phone import DESKTOP
from tests.browser.setup.editor import Editor, painted_map
from tests.browser.setup.wizard import fill

pytestmark = pytest.mark.browser


def open_editor(visitor, server, rules, *, touch):
    page = visitor.open(server.host_link).open(f"{server.url}/new/").page
    page.get_by_role("button", name=rules).click()
    page.get_by_role("button", name="Next: Map").click()
    return Editor(page, touch=touch)


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])
def test_an_example_is_changed_and_each_change_is_undone(server, phone, touch):
    visitor = phone() if touch else phone(viewport=DESKTOP, has_touch=False)
    editor = open_editor(visitor, server, "Basic Impetus", touch=touch)
    page, name = editor.page, editor.page.get_by_role("textbox", name="Name")
    editor.command("Start from an example: The Wheel")
    visitor.sees("The map is ready to play on.")

    x, y = home = editor.where("Omphal")
    editor.drag(home, (x + 20, y + 30))
    assert dist(editor.where("Omphal"), (x + 20, y + 30)) < 3
    editor.tap("Omphal")
    name.fill("Cœur d’Acier")
    editor.take_up("links").drag(editor.where("Belrocca"), editor.where("Cœur d’Acier"))
    expect(editor.finding("The capital of Realm 2 touches a foreign city")).to_have_count(1)
    editor.take_up("places").tap("Cœur d’Acier").command("Delete")
    expect(editor.place("Cœur d’Acier")).to_have_count(0)

    for _ in ("deleting", "joining", "renaming", "moving"):
        editor.command("Undo")
    assert dist(editor.where("Omphal"), home) < 3
    editor.command("Redo").command("Redo").saved()
    page.reload()
    expect(editor.place("Cœur d’Acier")).to_be_visible()
    visitor.sees("The map is ready to play on.")

    before = dist(editor.where("Belrocca"), editor.where("Vesia"))
    if touch:
        editor.swipe(((x - 30, y), (x - 60, y)), ((x + 30, y), (x + 60, y)))
    else:
        editor.command("Zoom in")
    assert dist(editor.where("Belrocca"), editor.where("Vesia")) > 1.3 * before
    visitor.look(f"wheel-{'touch' if touch else 'mouse'}")


def test_a_city_is_drawn_with_camps_a_one_way_path_and_an_areas_page(server, phone):
    visitor = phone(color_scheme="dark")
    editor = open_editor(visitor, server, "Mordheim", touch=True)
    editor.upload(b"%PDF-1.7")
    visitor.sees("That file is not a picture.").look("city-empty")
    editor.trace(painted_map())
    spots = {"West": (0.15, 0.5), "Market": (0.5, 0.3), "Docks": (0.5, 0.7), "East": (0.85, 0.5)}
    for area, at in spots.items():
        editor.add(area, *at)
    editor.take_up("camps").tap("West", "East")
    editor.join("West", "Market").join("East", "Market").join("East", "Docks")
    editor.join("Docks", "West", "One way")
    expect(editor.finding("The camp West has fewer than two ways out")).to_have_count(1)
    editor.press(visitor.page.locator(".findings-of-map summary"))
    visitor.look("city-warned")
    editor.press(visitor.page.locator(".findings-of-map summary"))

    visitor.context.set_offline(True)
    editor.join("West", "Docks").join("Market", "Docks", "Both ways")
    visitor.sees("No connection. Kept on this device.").context.set_offline(False)
    editor.take_up("places").tap("Market").command("Edit its page")
    fill(visitor, "Campaign points", "7")
    fill(visitor, "Or a bonus of your own", "Free ale").look("area-page")
    visitor.page.locator(".area-page summary", has_text="Scenarios").tap()
    fill(visitor, "Scenarios of your own, one on each line", "Il pozzo")
    editor.command("Done").saved()
    visitor.look("city").page.reload()
    editor.tap("Market").command("Edit its page")
    expect(visitor.page.get_by_label("Campaign points")).to_have_value("7")
    expect(visitor.page.get_by_label("Or a bonus of your own")).to_have_value("Free ale")
    expect(visitor.page.get_by_label("Scenarios of your own, one on each line")).to_have_value(
        "Il pozzo"
    )
    expect(editor.finding("The camp West")).to_have_count(0)


def test_starting_from_nothing_is_undone_after_a_reload(server, phone):
    editor = open_editor(phone(), server, "Basic Impetus", touch=True)
    editor.command("Start from an example: The Wheel").tap("Omphal")
    editor.page.get_by_role("textbox", name="Name").fill("Ours")
    editor.take_up("map").command("Start from nothing").add("Newtown", 0.5, 0.5).saved()
    for comes_back in ("Ours", "Newtown"):
        editor.page.reload()
        expect(editor.command("Undo").saved().place(comes_back)).to_be_attached()
