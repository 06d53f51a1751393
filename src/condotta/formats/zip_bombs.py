"""Tells an export or a backup from a ZIP bomb, which is packed to exhaust its reader."""

from collections.abc import Iterator
from functools import partial
from io import BufferedReader
from typing import IO, Any, Final, cast
from zipfile import BadZipFile, ZipFile, ZipInfo

import msgspec

from condotta.formats.zips import check_method

TIGHTEST_PACKING: Final = 200
LONGEST_ROW: Final = 128 * 2**20
"""More than the largest draft, with its map and every army, or the largest picture."""
LONGEST_TEXT: Final = 40_000
"""The row of a battle story in which every character needs an escape."""
LARGEST_PLAIN_PICTURE: Final = 2**20
"""Of all but text, only a picture of next to nothing packs so tightly."""
LEAST_COST_OF_A_ROW: Final = 1024
"""Countless tiny rows take as long to read as fewer long ones."""


class _Row(msgspec.Struct):
    id: Any = None
    text: str | None = None
    """Of a message or a battle story."""


def padding_for(zipped: ZipFile) -> int:
    """How many bytes, stored as they are, would bring it within the limit."""
    members = zipped.infolist()
    excess = sum(each.file_size - TIGHTEST_PACKING * each.compress_size for each in members)
    return max(0, -(-excess // (TIGHTEST_PACKING - 1)))


def check_packing(zipped: ZipFile, size: int) -> None:
    """A file may have no padding, so a tight one is let in if players' texts explain it."""
    members = zipped.infolist()
    for member in members:
        check_method(member)
    if sum(each.compress_size for each in members) > size:  # They overlap.
        raise BadZipFile
    if sum(each.file_size for each in members) <= TIGHTEST_PACKING * size:
        return
    allowed = TIGHTEST_PACKING * size + LONGEST_ROW
    for member in members:
        for cost in _costs(zipped, member):
            if (allowed := allowed - cost) < 0:
                raise BadZipFile


def lines_of(member: IO[bytes]) -> Iterator[bytes]:
    buffered = BufferedReader(cast(Any, member), 2**16)
    for line in iter(partial(buffered.readline, LONGEST_ROW), b""):
        if len(line) == LONGEST_ROW:
            raise ValueError("a row is too long")
        yield line


def _costs(zipped: ZipFile, member: ZipInfo) -> Iterator[int]:
    """A text with an id of its own is free, however much it repeats itself."""
    if not member.filename.endswith(".jsonl"):
        excess = member.file_size - TIGHTEST_PACKING * member.compress_size
        if excess > LARGEST_PLAIN_PICTURE and not member.filename.endswith((".json", ".txt")):
            raise BadZipFile
        yield member.file_size
        return
    decode, last_id = msgspec.json.Decoder(_Row).decode, 0
    with zipped.open(member) as opened:
        for line in lines_of(opened):
            row = decode(line)
            is_text = row.text and len(line) < LONGEST_TEXT
            if is_text and isinstance(row.id, int) and row.id > last_id:
                last_id = row.id
            else:
                yield max(len(line), LEAST_COST_OF_A_ROW)
