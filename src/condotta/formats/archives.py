"""Exports and backups: a ZIP file of tables and pictures, with a manifest that vouches for them."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import IO, Final, Literal, TypeAlias, TypeVar
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec

from condotta.formats.zips import DAMAGE, check_method
from condotta.kernel.values import Value, encode
from condotta.kernel.words import ENGLISH, Phrase, say

RowT = TypeVar("RowT")

FORMAT: Final = 1
MANIFEST: Final = "condotta.json"
LONGEST_ROW: Final = 32 * 2**20
TIGHTEST_PACKING: Final = 200
"""A file that unpacks to more times its size than this is meant to exhaust its reader."""

Kind: TypeAlias = Literal["game", "copy", "backup"]
"""One game whole; one game as one role may see it; or all that a server holds."""

NO_ARCHIVE: Final = say("This is not an export or a backup of Condotta’s, or it is cut short.")
TOO_NEW: Final = say("This file was written by a newer Condotta: upgrade, and try again.")


class ArchiveError(Exception):
    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return ENGLISH.render(self.reason)


def damaged(part: str, cause: object) -> ArchiveError:
    reason = say("The file is damaged, in {part}: {cause}.")
    return ArchiveError(reason.about(part=part, cause=str(cause).rstrip(".")[:200]))


class _Header(msgspec.Struct):
    format: int


class Manifest(Value):
    format: int
    kind: Kind
    schema: str
    """The last migration of the database that the tables came from."""
    made: datetime
    sha256: dict[str, str]


class Packer:
    def __init__(self, zipped: ZipFile) -> None:
        self._zipped = zipped
        self.sha256: dict[str, str] = {}

    def add(self, name: str, chunks: Iterable[bytes]) -> None:
        digest = hashlib.sha256()
        with self._zipped.open(_member(name), "w", force_zip64=True) as member:
            for chunk in chunks:
                member.write(chunk)
                digest.update(chunk)
        self.sha256[name] = digest.hexdigest()

    def add_table(self, table: str, rows: Iterable[object]) -> None:
        self.add(f"{table}.jsonl", (encode(row) + b"\n" for row in rows))


@contextmanager
def packing(file: IO[bytes], kind: Kind, schema: str, made: datetime) -> Iterator[Packer]:
    """The manifest comes last, so a file whose writing failed never passes for a whole one."""
    with ZipFile(file, "w") as zipped:
        packer = Packer(zipped)
        yield packer
        manifest = Manifest(FORMAT, kind, schema, made, packer.sha256)
        zipped.writestr(_member(MANIFEST), msgspec.json.format(encode(manifest)))


def _member(name: str) -> ZipInfo:
    member = ZipInfo(name)
    member.compress_type, member.external_attr = ZIP_DEFLATED, 0o600 << 16
    return member


class Archive:
    """Opening one checks all of it, so that nothing is done on the strength of a damaged file."""

    def __init__(self, file: IO[bytes]) -> None:
        try:
            self._zipped = ZipFile(file)
            _check_packing(self._zipped, file.seek(0, 2))
            with self._zipped.open(MANIFEST) as member:
                manifest = member.read(LONGEST_ROW)
            if msgspec.json.decode(manifest, type=_Header).format > FORMAT:
                raise ArchiveError(TOO_NEW)
            self.manifest = msgspec.json.decode(manifest, type=Manifest)
        except DAMAGE:
            raise ArchiveError(NO_ARCHIVE) from None
        if self.manifest.format != FORMAT:
            raise ArchiveError(NO_ARCHIVE)
        for name, expected in self.manifest.sha256.items():
            with self._opened(name) as member:
                if _digest_of(member) != expected:
                    raise ValueError("its checksum is wrong")

    @property
    def tables(self) -> list[str]:
        names = self.manifest.sha256
        return [name.removesuffix(".jsonl") for name in names if name.endswith(".jsonl")]

    def read(self, name: str) -> bytes:
        with self._opened(name) as member:
            return member.read(LONGEST_ROW)

    def rows(self, table: str, row: type[RowT]) -> Iterator[RowT]:
        """None, of a table that an earlier release did not have."""
        if table in self.tables:
            decode = msgspec.json.Decoder(row).decode
            with self._opened(f"{table}.jsonl") as member:
                while line := member.readline(LONGEST_ROW):
                    yield decode(line)

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        if name not in self.manifest.sha256 or name not in self._zipped.NameToInfo:
            raise damaged(name, "it is missing")
        try:
            with self._zipped.open(name) as member:
                yield member
        except DAMAGE as error:
            raise damaged(name, error) from None


def _check_packing(zipped: ZipFile, size: int) -> None:
    members = zipped.infolist()
    for member in members:
        check_method(member)
    if sum(each.file_size for each in members) > TIGHTEST_PACKING * size:
        raise BadZipFile


def _digest_of(member: IO[bytes]) -> str:
    digest = hashlib.sha256()
    while piece := member.read(2**16):
        digest.update(piece)
    return digest.hexdigest()
