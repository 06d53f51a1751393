"""An organiser rehearses a draft, thinks better of it, and compares two sets of options."""

import pytest
from playwright.sync_api import expect

from tests.browser.setup.wizard import fill, step

pytestmark = pytest.mark.browser


def test_a_rehearsal_is_cancelled_and_another_is_followed_to_its_report(server, phone):
    organiser = phone().open(server.host_link)
    page = organiser.page
    page.locator('a[href="/new/impetus"]').tap()
    step(organiser.go("More settings"), "Options")
    fill(organiser, "Years", "1")
    step(organiser, "Last check").look("rehearsal-offer").go("Rehearse it", role="link")

    organiser.look("rehearsal-form").tick("2000 games", within=page).go("Start the rehearsal")
    expect(page.get_by_role("progressbar")).not_to_have_attribute("value", "0", timeout=90_000)
    organiser.sees("of 2000").look("rehearsal-running").go("Cancel")

    organiser.tick("100 games", within=page)
    page.get_by_text("Compare with a second set").tap()
    organiser.tick("until that year's winter", within=page).look("rehearsal-versus").go(
        "Start the rehearsal"
    )
    expect(page.get_by_role("heading", name="Who wins")).to_be_visible(timeout=120_000)
    organiser.sees("A war lasts: until that year's winter").sees("quick resolution").look(
        "rehearsal-report"
    )

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the report").tap()
    download.value.save_as(file := server.data / download.value.suggested_filename)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    organiser.open(file.as_uri()).sees("The most contested places").look("rehearsal-file")
    assert [url for url in fetched if not url.startswith("data:")] == [file.as_uri()]
