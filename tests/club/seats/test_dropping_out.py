"""A player who drops out, at any moment and in any part, never leaves the game stuck."""

from itertools import cycle
from random import Random

import pytest

from condotta.club.corrections.pool import open_questions
from condotta.club.play import answering
from condotta.club.seats import assignments, links, substitutes
from condotta.games.impetus.rules.setup import RealmUnderWay, UnderWay
from condotta.rehearsal.bots import usual_bot
from tests.club.absence import example, give_default, jump_to, move_once, pending_answers
from tests.club.table import supposing, tag


def parts_of_a_realm(play, seat):
    view = play.view(None)
    return {
        "lord": any(realm.lord == seat for realm in view.realms.values()),
        "vassal": view.realms[seat].lord,
        "ally": view.realms[seat].allies,
        "defender": view.sheet and view.sheet.battle.defender == seat,
    }


def parts_of_a_warband(play, seat):
    fights = play.view(None).fights.values()
    return {"defender": any(f.defender == seat and f.outcome is None for f in fights)}


def parts_of_a_commander(play, seat):
    view, side = play.view(None), play.setup.side_of[seat]
    return {"captain": seat != side, "defender": view.active not in (None, side)}


def moments(table, parts_of, games):
    """From random games: when each step is first asked, and each part awaited, in each phase."""
    found, rng = {}, Random(1)
    for _ in range(games):
        play = table.play
        while questions := [q for q in play.questions() if q.blocking]:
            question = rng.choice(questions)
            if question.blocking and question.seat != "organiser":
                parts = [part for part, has in parts_of(play, question.seat).items() if has]
                phase = play.position.state.phase
                for key in ((tag(question), phase), *((part, phase) for part in parts)):
                    found.setdefault(key, (play.clone(), question.seat))
            play.answer(question, question.sample(rng))
    return found


def by_default(table, seat):
    give_default(table, seat)


def by_a_bot(table, seat):
    """It leaves a report to the opponent, who is still there to give it."""
    assignments.seat_bot(table.role(seat), usual_bot(table.play.ruleset))
    if not move_once(table.id):
        step = tag(table.asked(seat))
        other = next(q.seat for q in table.play.questions() if tag(q) == step and q.seat != seat)
        table.answer(other, step=step)
    assignments.seat_bot(table.role(seat), "")


def by_a_substitute(table, seat):
    generation = table.role(seat).generation
    substitutes.hand_over(table.role(seat), f"Substitute {generation}", generation)
    substitute, question = links.role_for(links.token(table.role(seat))), table.asked(seat)
    answering.answer(substitute, question.id, lambda asked: asked.sample(Random(generation)))


ENTANGLED = UnderWay(
    wars=(("aldmark", "corvenne"), ("belcastro", "corvenne"), ("aldmark", "dravia")),
    holders={"omphal": "aldmark"},
    alliances=(("corvenne", "dravia"),),
    realms={"belcastro": RealmUnderWay(lord="aldmark")},
)
PARTS = ("lord", "vassal", "ally", "defender", "captain")
REMEDIES = (by_default, by_a_bot, by_a_substitute)
GAMES = {
    "impetus": (
        {"name": "impetus", "players": 4, "years": 2, "under_way": ENTANGLED},
        parts_of_a_realm,
        {"lord", "vassal", "ally", "defender", "report_battle", "answer_call", "recruit"},
    ),
    "mordheim": (
        {"name": "mordheim", "players": 3, "turns": 3, "areas_each": 0},
        parts_of_a_warband,
        {"defender", "declare", "report_fight"},
    ),
    "board": (
        {"name": "baltic-mercenaries", "turn_limit": 3},
        parts_of_a_commander,
        {"captain", "defender", "play_card"},
    ),
    "table": (
        {"name": "baltic-mercenaries", "played": "table", "turn_limit": 2},
        parts_of_a_commander,
        {"captain"},
    ),
}


@pytest.mark.parametrize("game", GAMES)
def test_each_remedy_settles_what_a_player_owes_in_every_phase_and_part(db, game):
    options, parts_of, expected = GAMES[game]
    table = example(real_dice=True, **options)
    found = moments(table, parts_of, games=2 if game == "impetus" else 1)
    assert expected <= {what for what, _ in found}
    for turn, (moment, (play, seat)) in zip(cycle(REMEDIES), found.items()):
        owed = {question.id for question in play.questions(seat) if question.blocking}
        # Every part meets every remedy. The steps, which are many, share them out.
        for remedy in REMEDIES if moment[0] in PARTS else [turn]:
            with supposing():
                jump_to(table, play)
                # A bot may make a few deals first.
                for _ in range(20):
                    if owed <= open_questions(table.play).keys():
                        remedy(table, seat)
                    else:
                        break
                else:
                    pytest.fail(f"{remedy.__name__} leaves {seat} stuck at {moment}")
                assert table.play.over or pending_answers(table)


@pytest.mark.parametrize(
    "options",
    [
        {"name": "impetus", "players": 3, "years": 1},
        {"name": "mordheim", "players": 2, "turns": 1, "areas_each": 1},
        {"name": "baltic-mercenaries", "played": "table", "turn_limit": 1},
    ],
    ids=lambda options: options["name"],
)
def test_a_game_that_every_player_leaves_is_still_finished(db, options):
    table = example(**options)
    for remedy, _ in zip(cycle(REMEDIES), range(600)):
        if not (owed := pending_answers(table)):
            break
        if owed[0].seat == "organiser":
            table.answer("organiser")
        else:
            remedy(table, owed[0].seat)
    assert table.game.over
