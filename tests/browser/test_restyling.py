"""One careless selector can make a phone work out the style of every element at each change."""

import json

import pytest

pytestmark = pytest.mark.browser

ADD_A_LINE = """() => {
  document.body.offsetHeight;
  console.timeStamp();
  document.querySelector(".task .region").append(document.createElement("p"));
  document.body.offsetHeight;
  return document.querySelectorAll(".game *").length;
}"""


@pytest.mark.parametrize("title", ["Impetus", "Mordheim", "Croisades Baltes"])
def test_a_new_line_in_the_task_leaves_most_of_the_page_alone(browser, demo, phone, title):
    page = (visitor := phone().open(demo.url)).page
    visitor.go("Take the free seat", page.get_by_role("form", name=title))
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    elements = page.evaluate(ADD_A_LINE)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    [start] = (each["ts"] for each in events if each["name"] == "TimeStamp")
    restyles = (e for e in events if e["name"] == "UpdateLayoutTree" and e["ts"] >= start)
    assert min(restyles, key=lambda each: each["ts"])["args"]["elementCount"] < elements / 10
