from typing import Final

from condotta.formats.rosters.roster_format import RosterFormat
from condotta.games.impetus.rosters import army, lines

ROSTER_FORMAT: Final = RosterFormat(
    read=army.read,
    as_text=army.as_text,
    example=army.EXAMPLE,
    columns_read=lines.COLUMNS,
    columns_written=army.WRITTEN,
    as_rows=army.as_rows,
)
