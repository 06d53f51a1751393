"""Answers given with a phone's cookies but without its page, which costs the most to draw.

A long game taps each kind of question, and answers the repeats this way.
"""

import re
from contextlib import contextmanager
from typing import NamedTuple

from tests.browser.phone import Phone
from tests.web.visiting import Forms, untouched

OWED = re.compile(r'class="status owed".*?class="task".*?(<form[^>]*data-draft.*?</form>)', re.S)
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Owed(NamedTuple):
    """A question's form, as the server would now send it to the phone."""

    phone: Phone
    html: str

    def values(self, kind):
        """The name and value of each input of that type."""
        [(_, controls)] = Forms(self.html).found
        return [{each["name"]: each.get("value")} for each in controls if each["type"] == kind]

    def send(self, chosen):
        [(action, controls)] = Forms(self.html).found
        self.phone.post(action, untouched(controls) | chosen)


def each_owed(phones):
    """Until nobody owes an answer. Whoever answered last is the likeliest to be asked next."""
    queue = list(phones)
    while owed := next(filter(None, map(_owed_by, queue)), None):
        yield owed
        queue.sort(key=lambda phone: phone is not owed.phone)


def _owed_by(phone):
    found = OWED.search(phone.page.request.get(phone.page.url).text())
    return found and Owed(phone, found[1])


@contextmanager
def pocketed(phones):
    """A hidden page does not follow the game. Afterwards, each has caught up."""
    for phone in phones:
        phone.page.evaluate(HIDE, True)
    yield
    for phone in phones:
        phone.page.evaluate(HIDE, False)
        phone.caught_up()
