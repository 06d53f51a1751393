"""What players say, in the shapes that the questions take."""

from typing import Any, NamedTuple


class Answer(NamedTuple):
    questions: str
    """The tags of the questions that it can answer."""
    value: Any


def enlist(kind, depth="ledger"):
    return Answer("choose_kind", {"kind": kind, "depth": depth})


def recruit(troops, count=1, **details):
    return {"type": troops, "count": count, **details}


def recruits(listed):
    """From a list such as "captain warrior*3"."""
    lines = (each.partition("*") for each in listed.split())
    return [recruit(troops, int(count or 1)) for troops, _, count in lines]


def muster(listed, *others):
    return Answer("raise_warband", {"recruits": [*recruits(listed), *others]})


def light_roster(rating, *models, **more):
    return Answer("write_roster revise_roster", {"rating": rating, "models": models, **more})


def pick(area):
    return Answer("draft_area", area)


def watch(area):
    return Answer("declare", {"order": "watch", "area": area})


def attack(path):
    origin, area = path.split()
    return Answer("declare", {"order": "attack", "area": area, "origin": origin})


def wish(scenario="skirmish", event="none"):
    return Answer("state_wishes", {"scenario": scenario, "event": event})


def deploy(model):
    return Answer("deploy_one", model)


def infiltrate(models):
    return Answer("pick_infiltrators", {"models": models.split()})


def report(outcome, out="", arrived="", **tallies):
    value = {"outcome": outcome, "out_of_action": out.split(), "arrived": arrived.split()}
    return Answer("report_fight settle_fight", value | tallies)


def absence(ruling):
    return Answer("rule_on_absence", ruling)


def fall_back(area):
    return Answer("fall_back return_home", area)


def throw(tag, *faces):
    return Answer(tag, {"faces": faces})


def decide_fate(fate, ransom=0):
    return Answer("deal_with_captive", {"fate": fate, "ransom": ransom})


def duel(ending):
    return Answer("fight_in_the_pits", ending)


def lose_arms(*lost):
    return Answer("lose_arms", {"lost": lost})


def improve(stat):
    return Answer("choose_stat", stat)


def learn(skill, *, infiltration=False):
    return Answer("learn_skill", {"skill": skill, "infiltration": infiltration})


def promote(name="", skill_lists=""):
    return Answer("promote", {"name": name, "skill_lists": skill_lists})


def keep(*faces):
    return Answer("keep_dice shift_die", faces)


def find(**gains):
    return Answer("record_find", gains)


def sell(shards):
    return Answer("sell_wyrdstone", shards)


def pay(swords=""):
    return Answer("pay_upkeep", {"paid": swords.split()})


def trade(listed="", **dealings):
    return Answer("trade", {"recruits": recruits(listed), **dealings})


def task(text, points=1):
    return Answer("set_task", {"text": text, "points": points})


def name_warbands(seats=""):
    return Answer("judge_task judge_last_task report_finale", {"warbands": seats.split()})


def award(seats, points, reason):
    return Answer("award_points", {"warbands": seats.split(), "points": points, "reason": reason})


def finale(form, points=1):
    return Answer("announce_finale", {"format": form, "points": points})


def admit(name):
    return Answer("admit_warband", {"name": name})


def let_leave(seat):
    return Answer("let_leave", seat)


WON, LOST, DRAWN, QUICK = map(report, ("attacker_won", "defender_won", "stalemate", "quick"))
CONFIRM, DISPUTE = Answer("review_report", True), Answer("review_report", False)
PAY_RANSOM, REFUSE_RANSOM = Answer("pay_ransom", True), Answer("pay_ransom", False)
FORFEIT = Answer("forfeit", True)
NEXT_GAME_TURN = Answer("begin_game_turn", True)
