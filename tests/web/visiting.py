"""A browser without JavaScript, and a program that speaks to the API."""

import re
from html.parser import HTMLParser

from django.test import Client

from condotta.club.seats import links
from condotta.web.access.clients import BROWSER_COOKIE


class Forms(HTMLParser):
    """Each form's action, and its named controls with their attributes."""

    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self.found.append((attributes.get("action", ""), []))
        elif tag in ("input", "button", "select") and "name" in attributes and self.found:
            self.found[-1][1].append({"type": tag, **attributes})
        elif tag == "option" and "selected" in attributes:
            self.found[-1][1][-1]["value"] = attributes["value"]
        elif tag == "option":
            self.found[-1][1][-1].setdefault("value", attributes["value"])


def untouched(controls):
    """What a form sends as it stands, with the first choice wherever one is still needed."""
    values = {}
    for control in controls:
        if "checked" in control and control["type"] == "checkbox":
            values.setdefault(control["name"], []).append(control.get("value", "on"))
        elif "checked" in control:
            values[control["name"]] = control["value"]
        elif control["type"] != "checkbox":
            values.setdefault(control["name"], control.get("value", ""))
    return values


class Browser(Client):
    """Has followed a role's link."""

    def __init__(self, table, name, browser_id="", **options):
        super().__init__(**options)
        self.cookies[BROWSER_COOKIE] = browser_id
        self.base = f"/games/{table.id}/{name}/"
        self.link = f"/join/{links.token(table.role(name))}"
        page = self.get(self.link)
        if page.status_code == 200:
            self.post(self.link, untouched(Forms(page.text).found[-1][1]))

    def page(self, path=""):
        response = self.get(self.base + path)
        assert response.status_code == 200
        return response.text

    def send(self, path, /, **values):
        return self.post(self.base + path, values)

    def forms(self, path):
        return [controls for to, controls in Forms(self.page()).found if to == self.base + path]


def host():
    client = Client()
    client.get(f"/host/{links.host_token()}")
    return client


class Program(Client):
    def __init__(self, table, name, token=None):
        token = links.token(table.role(name)) if token is None else token
        super().__init__(headers={"Authorization": f"Bearer {token}"}, enforce_csrf_checks=True)
        self.base = f"/api/v1/games/{table.id}"

    def game(self):
        return self.get(self.base).json()

    def events(self, **query):
        return self.get(f"{self.base}/events", query).json()

    def send(self, body):
        return self.post(f"{self.base}/answers", body, content_type="application/json")

    def answer(self, question, value, key=""):
        return self.send({"question": question, "value": value, "key": key})


def all_shown_to(table, name):
    """Every page and reply, without the forgery token, which differs each time."""
    browser, program = Browser(table, name, "0" * 32), Program(table, name)
    program.game()  # So that its own arrival is in the log from the first.
    pages = [browser.page(path) for path in ("", "log", "rules", "link")] + [browser.get("/").text]
    stable = [re.sub(r'csrfmiddlewaretoken" value="\w+', "", page) for page in pages]
    return [*stable, str(program.game()), str(program.events())]
