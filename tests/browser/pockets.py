"""Phones that stay in their pockets, since every open page is drawn again at every answer.

A long game taps each kind of question, and answers the repeats with the phone's cookies alone.
"""

import re
from html import unescape
from typing import NamedTuple

from tests.browser.phone import Phone
from tests.web.visiting import Forms, untouched

OWED = re.compile(r'class="status owed".*?class="task".*?(<form[^>]*data-draft.*?</form>)', re.S)
CHOICE = re.compile(r'<input[^>]*type="radio".*?</label>', re.S)


class Owed(NamedTuple):
    """A question's form, as the server would now send it to the phone."""

    phone: Phone
    html: str

    def send(self, **chosen):
        """By its main button. A named one is a short cut, such as the server's own dice."""
        [(action, controls)] = Forms(self.html).found
        fields = untouched(each for each in controls if each["type"] != "button")
        self.phone.pocket_group()
        self.phone.post(action, fields | chosen)

    def choose(self, words=""):
        """The first choice that has these words, in its label or its markup."""
        label = next(each for each in CHOICE.findall(self.html) if words in unescape(each))
        [(_, [choice])] = Forms(f"<form>{label}").found
        self.send(**{choice["name"]: choice["value"]})

    def roll(self, face):
        self.choose(f'value="{face}"')


def each_owed(phones):
    """Until nobody owes an answer. Whoever answered last is the likeliest to be asked next."""
    queue = list(phones)
    while owed := next(filter(None, map(owed_by, queue)), None):
        yield owed
        queue.sort(key=lambda phone: phone is not owed.phone)


def owed_by(phone):
    found = OWED.search(phone.get())
    return found and Owed(phone, found[1])


def take_turns(*phones):
    """From now on only the phone that was last used follows the game. Each must be on its page."""
    for phone in phones:
        phone.group = phones
    phones[0].pocket_group()
