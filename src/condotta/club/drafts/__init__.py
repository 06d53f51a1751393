"""Games that are still being set up. Their links work already, and go on working in play."""

from collections.abc import Callable, Mapping
from typing import Final

from condotta.club.drafts.seats import seat_entries
from condotta.club.errors import Declined
from condotta.club.models import Draft, Game, Role
from condotta.club.play.changes import ping, record_start
from condotta.club.play.games import begin, check_seats
from condotta.club.runtime.locks import writing
from condotta.formats.setups.tables import setup_from
from condotta.kernel.setup_tables import Table
from condotta.kernel.values import ORGANISER, SPECTATOR, Seat
from condotta.kernel.words import say

TOO_LATE: Final = say("The game has started, so its set-up can no longer be changed.")


class AlreadyStarted(Declined):
    def __init__(self) -> None:
        super().__init__(TOO_LATE)


def create_draft(
    table: Table,
    title: str,
    *,
    players: Mapping[Seat, str] | None = None,
    bots: Mapping[Seat, str] | None = None,
    real_dice: bool = False,
    language: str = "en",
    time_zone: str = "UTC",
) -> Game:
    """The table names its rules under `ruleset`, as a set-up file does."""
    with writing():
        game = Game.objects.create(
            title=title, ruleset=table["ruleset"], language=language, time_zone=time_zone
        )
        Role.objects.bulk_create(Role(game=game, name=name) for name in (ORGANISER, SPECTATOR))
        _match_roles(Draft.objects.create(game=game, table=table, real_dice=real_dice))
        for seat, player in (players or {}).items():
            game.roles.filter(name=seat).update(player=player)
        for seat, bot in (bots or {}).items():
            game.roles.filter(name=seat).update(bot=bot)
    return game


def amend(game: Game, change: Callable[[Table], object]) -> Table:
    """`change` edits the latest table in place, so two people's changes never undo each other.

    If it raises, nothing is written.
    """
    with writing():
        draft = latest(game)
        change(draft.table)
        draft.revision += 1
        draft.save()
        _match_roles(draft)
    game.draft = draft
    table: Table = draft.table
    return table


def reissue(role: Role) -> None:
    """Replaces the link that `role` has, and no later one."""
    with writing():
        amend(role.game, lambda table: None)
        old = Role.objects.filter(id=role.id, generation=role.generation)
        old.update(generation=role.game.draft.revision, claimed=False)


def start(game: Game) -> None:
    """Raises `Unplayable`, and leaves the draft as it was, if there is any error."""
    with writing():
        draft = latest(game)
        begin(draft.game, setup_from(draft.table), real_dice=draft.real_dice)
        record_start(draft.game)
        draft.delete()
        game.draft_versions.all().delete()
        ping(game.id, game.roles.values_list("name", flat=True))


def latest(game: Game) -> Draft:
    """Locked until the end of `writing`."""
    if (draft := Draft.objects.select_for_update().filter(game_id=game.id).first()) is None:
        raise AlreadyStarted
    return draft


def _match_roles(draft: Draft) -> None:
    """A new seat gets a new generation, so the link of a removed seat of that id stays dead."""
    seats = [entry["seat"] for entry in seat_entries(draft.table)]
    check_seats(seats)
    roles = Role.objects.filter(game_id=draft.game_id)
    roles.exclude(name__in=(*seats, ORGANISER, SPECTATOR)).delete()
    for seat in seats:
        roles.get_or_create(
            game_id=draft.game_id, name=seat, defaults={"generation": draft.revision}
        )
