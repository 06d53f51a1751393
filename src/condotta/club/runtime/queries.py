"""The few queries that every page and every answer makes, written out in SQL.

The ORM takes several times as long to build one of them as the database does to run it, and an
open page makes them all again on each change. Anything rarer uses the ORM.
"""

from collections.abc import Sequence
from functools import cache
from typing import Final, TypeVar

from django.db import connection, models

from condotta.club.models import Entry, Game

RowT = TypeVar("RowT", bound=models.Model)

IN_AUDIENCE: Final = "(audience = '' OR audience LIKE %s ESCAPE '!')"
"""Takes `audience_pattern(role)`."""


def select(table: type[RowT], where: str, *values: object, without: str = "") -> list[RowT]:
    """`where` must never hold a user's text. The column `without` is fetched only if read."""
    return list(table._default_manager.raw(f"{_selection(table, without)} WHERE {where}", values))


def first(table: type[RowT], where: str, *values: object, without: str = "") -> RowT | None:
    return next(iter(select(table, where, *values, without=without)), None)


def of_game(table: type[RowT], game_id: str) -> list[RowT]:
    return select(table, "game_id = %s ORDER BY 1", game_id)


def game_and_head(game_id: str) -> Game | None:
    """An entry never changes its snapshot, so the two agree even if the game moves meanwhile."""
    game = first(Game, "id = %s", game_id)
    if game is not None and game.head_id is not None:
        game.head = first(Entry, "id = %s", game.head_id)
    return game


def execute(sql: str, *values: str, among: Sequence[str | int]) -> int:
    """`sql` ends in `IN`, and `among` follows it. Returns how many rows changed."""
    if not among:
        return 0
    with connection.cursor() as cursor:
        cursor.execute(f"{sql} ({', '.join(['%s'] * len(among))})", [*values, *among])
        return int(cursor.rowcount)


def audience_pattern(role: str) -> str:
    return f"%|{role.replace('_', '!_')}|%"


@cache
def _selection(table: type[models.Model], without: str) -> str:
    """The primary key comes first."""
    fields = sorted(table._meta.concrete_fields, key=lambda field: not field.primary_key)
    columns = ", ".join(f'"{field.column}"' for field in fields if field.column != without)
    return f"SELECT {columns} FROM {table._meta.db_table}"
