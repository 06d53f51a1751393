"""Maps that were replaced, which the editor's Undo reaches even after a reload."""

from copy import deepcopy

from condotta.club.drafts.versions import Part, keep, versions_of
from condotta.club.models import Game
from condotta.kernel.setup_tables import Table
from condotta.web.setup.editor.sketches import MapEditor, SketchT


def earlier_maps(game: Game, editor: MapEditor[SketchT]) -> list[SketchT]:
    """Oldest first."""
    current = editor.read(game.draft.table)
    kept = (editor.read(version.table) for version in versions_of(game, Part.MAP))
    return [sketch for sketch in kept if sketch != current]


def keep_map(game: Game, editor: MapEditor[SketchT], sketch: SketchT, table: Table) -> None:
    """With who held its places, in a campaign under way."""
    if sketch != editor.read({}):
        editor.write(sketch, copy := deepcopy(table))
        keep(game, Part.MAP, table=copy)


def replace_map(game: Game, editor: MapEditor[SketchT], sketch: SketchT, table: Table) -> None:
    """A campaign under way loses what stood on a deleted place, and regains it with an undo."""
    before = deepcopy(table)
    editor.write(sketch, table)
    if sketch == (old := editor.read(before)):
        return
    editor.write(old, before)
    if table.get("under_way") != before.get("under_way"):
        keep_map(game, editor, old, before)
    for version in versions_of(game, Part.MAP).reverse():
        if editor.read(version.table) == sketch:
            if earlier := version.table.get("under_way"):
                _reoccupy(game, editor, table, earlier)
            version.delete()


def _reoccupy(game: Game, editor: MapEditor[SketchT], table: Table, earlier: Table) -> None:
    """A campaign that has been called new meanwhile is kept aside, and regains its places there."""
    if table.get("under_way"):
        editor.reoccupy(table, earlier)
    elif aside := versions_of(game, Part.UNDER_WAY).last():
        editor.reoccupy(whole := table | {"under_way": aside.table["under_way"]}, earlier)
        keep(game, Part.UNDER_WAY, table=whole)
