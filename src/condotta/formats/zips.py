"""What every reader of a ZIP file has to guard against."""

import struct
import zlib
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipInfo

DAMAGE: Final = (
    *(BadZipFile, EOFError, KeyError, OSError, OverflowError),
    *(RuntimeError, ValueError, struct.error, zlib.error),
)
"""All that `zipfile` raises on a file that is cut short, locked or garbled."""


def check_method(member: ZipInfo) -> None:
    """Only these two are unpacked a bounded piece at a time, whatever size the file claims."""
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
