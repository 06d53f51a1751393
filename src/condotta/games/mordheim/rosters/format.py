from typing import Final

from condotta.formats.rosters.roster_format import RosterFormat
from condotta.games.mordheim.rosters import built, lines, writing

ROSTER_FORMAT: Final = RosterFormat(
    read=lines.read,
    as_text=writing.as_text,
    example=writing.EXAMPLE,
    columns_read=lines.COLUMNS,
    columns_written=writing.WRITTEN,
    as_rows=writing.as_rows,
    read_built=built.read,
)
