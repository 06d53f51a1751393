"""Ways to look at a drawn map, whatever its rule set."""

from contextlib import contextmanager
from itertools import combinations

from django.template.loader import render_to_string

from condotta.web.middleware.static_files import static_file


def of_class(svg, name):
    return [each for each in svg.iter() if name in each.get("class", "").split()]


def place(svg, name):
    return svg.find(f".//g[@class='place'][@data-place='{name}']")


def uses(element):
    return [use.get("href") for use in element.iter("use")]


def clashes(boxes):
    return [(one, other) for one, other in combinations(boxes, 2) if one.overlap(other)]


@contextmanager
def phone(browser, folder, stylesheet):
    """Shows a map 390 px wide, with the real font and styles."""
    sheets = ("condotta/tokens.css", "condotta/heraldry.css", "game/campaign_map.css", stylesheet)
    links = "".join(f'<link rel="stylesheet" href="{static_file(s).as_uri()}">' for s in sheets)
    head = f'<!doctype html><meta charset="utf-8">{links}<body style="margin: 0">'

    def show(markup):
        file = folder / "map.html"
        file.write_text(head + render_to_string("condotta/shields.html") + markup, encoding="utf-8")
        page.goto(file.as_uri())
        page.evaluate("document.fonts.ready")
        return page

    with browser.new_page(viewport={"width": 390, "height": 844}) as page:
        yield show
