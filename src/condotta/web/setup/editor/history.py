"""Maps that were replaced, which the editor's Undo reaches even after a reload."""

from copy import deepcopy

from condotta.club.drafts.versions import Part, save_version, versions_of
from condotta.club.models import Game
from condotta.kernel.setup_tables import Table
from condotta.web.setup.editor.layouts import LayoutT, MapEditor


def earlier_maps(game: Game, editor: MapEditor[LayoutT]) -> list[LayoutT]:
    """Oldest first."""
    current = editor.read(game.draft.table)
    kept = (editor.read(version.table) for version in versions_of(game, Part.MAP))
    return [layout for layout in kept if layout != current]


def keep_map(game: Game, editor: MapEditor[LayoutT], layout: LayoutT, table: Table) -> None:
    """With who held its places, in a campaign under way."""
    if layout != editor.read({}):
        editor.write(layout, copy := deepcopy(table))
        save_version(game, Part.MAP, table=copy)


def replace_map(game: Game, editor: MapEditor[LayoutT], layout: LayoutT, table: Table) -> None:
    """A campaign under way loses what stood on a deleted place, and regains it with an undo."""
    before = deepcopy(table)
    editor.write(layout, table)
    if layout == (old := editor.read(before)):
        return
    editor.write(old, before)
    if table.get("under_way") != before.get("under_way"):
        keep_map(game, editor, old, before)
    for version in versions_of(game, Part.MAP).reverse():
        if editor.read(version.table) == layout:
            if earlier := version.table.get("under_way"):
                _restore_holders(game, editor, table, earlier)
            version.delete()


def _restore_holders(game: Game, editor: MapEditor[LayoutT], table: Table, earlier: Table) -> None:
    """A campaign that has been called new meanwhile is kept aside, and regains its places there."""
    if table.get("under_way"):
        editor.restore_holders(table, earlier)
    elif aside := versions_of(game, Part.UNDER_WAY).last():
        editor.restore_holders(whole := table | {"under_way": aside.table["under_way"]}, earlier)
        save_version(game, Part.UNDER_WAY, table=whole)
