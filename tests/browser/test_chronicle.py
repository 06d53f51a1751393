import re
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_corrections import Campaign
from tests.club.capital import TAKEN

pytestmark = pytest.mark.browser


def battle_of_belrocca(page):
    return page.get_by_role("article").filter(has_text="The battle of Belrocca")


def replays(page):
    """By keyboard, and then by itself."""
    slider, tale = page.get_by_role("slider"), page.get_by_role("region", name="What happened")
    armies = page.locator(".map-army")
    slider.press("Home")
    expect(tale).to_contain_text("takes the central city")
    expect(armies).to_have_count(0)
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", re.compile(r"^Spring of year 1 \(2/"))
    slider.press("Space")
    expect(slider).not_to_have_value("1")
    expect(armies.first).to_be_visible()
    page.get_by_role("button", name="Play the replay", pressed=True).tap()
    expect(page.get_by_role("button", name="Play the replay", pressed=False)).to_be_visible()
    battle_of_belrocca(page).get_by_role("link", name="See it on the map").tap()
    expect(tale).to_contain_text("meet in battle at Belrocca")
    expect(page.locator("use.map-battle")).to_have_count(1)


def test_a_player_reports_his_battle_replays_the_campaign_and_takes_it_home(
    server, phone, tmp_path
):
    player = phone().open(f"{server.url}/join/{Campaign(server, TAKEN).tokens['aldmark']}")
    page = player.go("Take this seat").page
    page.get_by_label("Menu").tap()
    player.go("Chronicle", role="link").go("Tell your side", battle_of_belrocca(page), "link")

    page.get_by_label("Your report").fill("Niccolò led the charge.\n\nThe gates were open.")
    page.reload()
    expect(page.get_by_label("Your report")).to_have_value(re.compile("gates were open"))
    Image.new("RGB", (400, 300), "olive").save(photo := tmp_path / "field.png")
    page.get_by_label("Add a photograph").set_input_files(photo)
    page.get_by_label("Caption").fill("The lines at dawn")
    player.go("Publish").look("report").go("Back to the chronicle", role="link")
    player.sees("Niccolò led the charge.")

    replays(page)
    player.look("chronicle")
    player.context.set_offline(True)
    page.get_by_role("slider").press("End")
    player.sees("That moment could not be loaded.")
    player.context.set_offline(False)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download it as a website").tap()
    with ZipFile(download.value.path()) as archive:
        archive.extractall(site := tmp_path / "site")
    asked, failed = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("requestfailed", lambda request: failed.append(request.url))
    player.open((site / "index.html").as_uri()).sees("Niccolò led the charge.")
    replays(page)
    page.get_by_alt_text("The lines at dawn").scroll_into_view_if_needed()
    expect(page.get_by_alt_text("The lines at dawn")).to_have_js_property("naturalWidth", 400)
    assert page.evaluate("document.fonts.load('700 1em Alegreya').then((fonts) => fonts.length)")
    player.look("exported").go("The whole log", role="link").sees("becomes the vassal")
    assert (failed, [url for url in asked if not url.startswith(site.as_uri())]) == ([], [])
