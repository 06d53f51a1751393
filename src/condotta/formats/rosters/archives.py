"""A ZIP file, unpacked only as far as the limits allow."""

from io import BytesIO
from typing import Final
from zipfile import ZipFile, ZipInfo

from condotta.formats.rosters.limits import LARGEST_UNPACKED, MOST_PACKED_FILES
from condotta.formats.rosters.results import RosterError
from condotta.formats.zips import DAMAGE, check_method
from condotta.kernel.words import say

_DAMAGED: Final = say("The file is a ZIP archive, but is damaged or locked: save it again.")
_DIRECTORY_ENTRY: Final = b"PK\x01\x02"


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unpack(data: bytes) -> dict[str, bytes]:
    """Its files by name, less the folders and hidden files that macOS adds."""
    if data.count(_DIRECTORY_ENTRY) > MOST_PACKED_FILES:
        raise RosterError(say("The archive holds more than {most} files.", most=MOST_PACKED_FILES))
    try:
        with ZipFile(BytesIO(data)) as archive:
            files = [each for each in archive.infolist() if not _is_clutter(each.filename)]
            if sum(each.file_size for each in files) > LARGEST_UNPACKED:
                raise RosterError(say("The file unpacks to more than 50 MB."))
            return {each.filename: _unpacked(archive, each) for each in files}
    except RosterError:
        raise
    except DAMAGE:
        raise RosterError(_DAMAGED) from None


def _is_clutter(name: str) -> bool:
    return name.startswith("__MACOSX/") or name.endswith(("/", ".DS_Store"))


def _unpacked(archive: ZipFile, file: ZipInfo) -> bytes:
    """Only a read of a given size is bounded if the size is a lie."""
    check_method(file)
    with archive.open(file) as packed:
        return packed.read(file.file_size + 1)
