"""A die for each Mordheim model: it stays that model's after a correction, and can be proved."""

import pytest

from condotta.club.play import games, log
from condotta.formats.proofs import prove
from condotta.games.mordheim.rules.edits.rosters import AddWarrior, RemoveWarrior
from condotta.kernel.errors import IllegalAnswer
from condotta.kernel.events import DiceRolled
from tests.club.backups.archives import opened, whole
from tests.club.corrections.correcting import REASON, commit, correction, preview_of
from tests.club.table import Table


def at_the_casualties(**options):
    """The first warband that can attack has, and its quick resolution is under way."""
    table = Table.of_mordheim(players=2, turns=1, areas=0, **options).play_until("declare")
    [question] = table.play.questions()
    table.answer(question.seat, next(each for each in question.options if "origin" in each))
    return table.play_until("roll_casualties"), question.seat


def named_faces(table):
    game = table.game
    events = (
        log.read(game, line) for line in log.visible_to(table.role("spectator")) if not line.void
    )
    *_, roll = (each for each in events if isinstance(each, DiceRolled) and each.names)
    return dict(zip(roll.names, roll.faces, strict=True))


@pytest.fixture
def rewound(db):
    """Real dice were typed for the attacker's models. Then he lined up without one hero."""
    table, seat = at_the_casualties(real_dice=True)
    [field] = table.asked(seat).form
    table.answer(seat, {"faces": [1 + die % 5 for die in range(field.count)]})
    typed = named_faces(table)
    commit(table, correction(table, "rewind", "declare"))
    hero = table.play.view(None).warbands[seat].roster.warriors[2]
    commit(table, RemoveWarrior(seat, hero.id, hero.name, reason=REASON))
    del typed[f"{hero.id}.1"]
    return table, seat, typed


def test_typed_dice_stay_with_their_models(rewound):
    table, _, typed = rewound
    assert named_faces(table.play_until("roll_casualties")) == typed


def test_a_newcomer_gets_a_die_of_his_own_and_the_others_stand(rewound):
    table, seat, typed = rewound
    commit(table, AddWarrior(seat, "pit_fighter", "", 1, reason=REASON))
    table.play_until("roll_casualties")
    with pytest.raises(IllegalAnswer, match="they stand"):
        table.answer(seat, {"faces": [6] * (len(typed) + 1)})
    table.answer(seat)
    assert typed.items() < named_faces(table).items()


def test_a_preview_uses_the_servers_as_they_fell(db):
    table, _ = at_the_casualties()
    again = correction(table, "amend", "report_fight", {"outcome": "quick"})
    preview = preview_of(table, again)
    rolls = (log.read(table.game, line) for line in (*preview.new, *preview.gone))
    assert [each for each in rolls if isinstance(each, DiceRolled) and each.names] == []


def test_the_servers_are_proved(db):
    table, _ = at_the_casualties()
    games.close_game(table.game)
    assert named_faces(table)
    assert prove(opened(whole(table))).wrong == []
