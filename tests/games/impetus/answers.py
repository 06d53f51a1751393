"""What players say, in the shapes that the questions take. A path reads "r0 r2 b1"."""

from typing import Any, NamedTuple


class Answer(NamedTuple):
    questions: str
    """The tags of the questions that it can answer."""
    value: Any


def units(seat, *lines):
    return [f"{seat}-{line}" for line in lines]


def muster(city):
    return Answer("place_army", city)


def deal(kind, other, target=None, *, prestige=0, secret=False):
    terms = {"kind": kind, "other": other, "target": target}
    return Answer("negotiate", {"deal": terms, "prestige": prestige, "secret": secret})


def declare(*targets):
    return Answer("declare_wars", {"against": targets})


def _order(questions, order, path):
    return Answer(questions, {"order": order, "path": path.split()})


def move(path):
    return _order("give_orders", "move", path)


def attack(path):
    return _order("give_orders", "attack", path)


def give_battle(path=""):
    return _order("defend", "give_battle", path)


def stand_siege(path=""):
    return _order("defend", "stand_siege", path)


def withdraw(path):
    return _order("defend", "withdraw", path)


def call(ally, city):
    return Answer("give_orders defend", {"order": "call", "ally": ally, "city": city})


def send(sent=(), *, commander=None, path=None, substitute=None):
    route = path and path.split()
    value = {"units": sent, "commander": commander, "path": route, "substitute": substitute}
    return Answer("answer_call", value)


def leave(word):
    return Answer("grant_passage", word)


def after_storm(choice):
    return Answer("ride_out_storm", choice)


def lose(lost):
    return Answer("lose_units", {"units": lost})


def name_general(unit):
    return Answer("name_general", unit)


def report(outcome, destroyed=(), **details):
    value = {"outcome": outcome, "destroyed": destroyed, **details}
    return Answer("report_battle settle_battle", value)


def retreat(path):
    return Answer("choose_retreat", path.split())


def step_back(city):
    return Answer("step_back", city)


def way_back(path):
    return Answer("choose_way_back", path.split())


def via(city):
    return Answer("choose_quarters choose_way_back", {"via": city})


def break_out(path):
    return Answer("break_out", path.split())


def quarters(path):
    return Answer("choose_quarters", path.split())


def recruit(recruits):
    return Answer("recruit", {"units": recruits})


HOLD = Answer("give_orders", {"order": "hold"})
SORTIE = Answer("give_orders", {"order": "sortie"})
ACCEPT = Answer("answer_offer", True)
TURN_DOWN = Answer("answer_offer", False)
TAKE_BACK = Answer("withdraw_offer", True)
CONFIRM = Answer("review_report", True)
DISPUTE = Answer("review_report", False)
ROLL_ARRIVALS = Answer("begin_battle_turn", True)
QUICK = report("quick")
