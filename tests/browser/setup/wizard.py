"""Short ways through the set-up wizard."""

from playwright.sync_api import expect


def from_nothing(organiser, rules):
    return organiser.go("Your own map and armies", role="link").look("begin").go(rules)


def fill(phone, label, text, within=None):
    (within or phone.page).get_by_label(label, exact=True).fill(text)
    return phone


def choose(phone, label, option, within=None):
    (within or phone.page).get_by_role("combobox", name=label).select_option(label=option)
    return phone


def card(phone, name):
    return phone.page.get_by_role("region", name=name, exact=True)


def step(phone, name):
    return phone.go(name, phone.page.get_by_role("navigation", name="Steps"), role="link")


def name_seats(organiser, names):
    rows = organiser.page.locator(".seat-row")
    for place, (name, player) in enumerate(names.items()):
        rows.nth(place).locator(".name input").fill(name)
        fill(organiser, "Player", player, rows.nth(place))
    expect(organiser.page.get_by_role("status")).to_have_text("Saved")
    return organiser


def preview(phone, text):
    phone.page.get_by_role("textbox", name="Paste or type the list").fill(text)
    return phone.go("Show a preview")


def enter_army(organiser, name, text):
    organiser.go("Enter the army", card(organiser, name), role="link")
    return preview(organiser, text).go("Save this army")


def link_of(organiser, name):
    seat = card(organiser, name)
    if seat.get_by_text("The player's link").count():
        seat.get_by_text("The player's link").tap()
    return seat.locator("a.link").inner_text()
