"""Exports and backups: a ZIP file of tables and pictures, with a manifest of checksums."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import IO, Annotated, Any, Final, Literal, Protocol, TypeAlias, TypeVar, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import msgspec

from condotta.formats.zip_bombs import LONGEST_ROW, check_packing, lines_of, padding_for
from condotta.formats.zips import DAMAGE
from condotta.kernel.errors import PhraseError
from condotta.kernel.values import Value, encode
from condotta.kernel.words import say

RowT = TypeVar("RowT")

FORMAT: Final = 1
SHARING_FORMAT: Final = 2
"""The format of a backup whose pictures are kept outside it."""
MANIFEST: Final = "condotta.json"
PADDING: Final = "padding"
PICTURE: Final = "image"
PICTURE_DIGEST: Final = "image_sha256"

Digest: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]
Kind: TypeAlias = Literal["game", "copy", "backup"]
"""One game whole; one game as one role may see it; or all that a server holds."""

NO_ARCHIVE: Final = say("This is not an export or a backup of Condotta’s, or it is cut short.")
TOO_NEW: Final = say("This file was written by a newer Condotta: upgrade, and try again.")
NO_RULESET: Final = say("The game needs the rule set “{name}”, which is not installed.")


class ArchiveError(PhraseError):
    """An export or a backup cannot be read, or used as asked."""


def damaged(part: str, cause: object) -> ArchiveError:
    reason = say("The file is damaged, in {part}: {cause}.")
    return ArchiveError(reason.about(part=part, cause=str(cause).rstrip(".")[:200]))


class _ManifestHeader(msgspec.Struct):
    format: int


class Manifest(Value):
    format: int
    kind: Kind
    schema: str
    """The last migration of the database that the tables came from."""
    made: datetime
    sha256: dict[str, str]


class _Sharing(Manifest):
    pictures: list[Digest]
    """Kept outside the file. Their rows have the digest in place of the picture."""


class Pictures(Protocol):
    """Where several backups keep their pictures, each once, by its SHA-256."""

    def add(self, picture: bytes) -> str: ...

    def read(self, digest: str) -> bytes | None:
        """`None` if it is missing or damaged."""


class Packer:
    def __init__(self, zipped: ZipFile, pictures: Pictures | None) -> None:
        self._zipped, self._pictures = zipped, pictures
        self.sha256: dict[str, str] = {}
        self.shared: set[str] = set()

    def add(self, name: str, chunks: Iterable[bytes], method: int = ZIP_DEFLATED) -> None:
        digest = hashlib.sha256()
        with self._zipped.open(_member(name, method), "w", force_zip64=True) as member:
            for chunk in chunks:
                member.write(chunk)
                digest.update(chunk)
        self.sha256[name] = digest.hexdigest()

    def add_table(self, table: str, rows: Iterable[object]) -> None:
        self.add(f"{table}.jsonl", (encode(self._without_picture(row)) + b"\n" for row in rows))

    def _without_picture(self, row: object) -> object:
        if self._pictures is None or not (isinstance(row, dict) and row.get(PICTURE)):
            return row
        self.shared.add(digest := self._pictures.add(bytes(row[PICTURE])))
        rest = {key: value for key, value in row.items() if key != PICTURE}
        return {**rest, PICTURE_DIGEST: digest}


@contextmanager
def packing(
    file: IO[bytes], kind: Kind, schema: str, made: datetime, pictures: Pictures | None = None
) -> Iterator[Packer]:
    """The manifest comes last, so a file whose writing failed never passes for a whole one."""
    with ZipFile(file, "w") as zipped:
        packer = Packer(zipped, pictures)
        yield packer
        if padding := padding_for(zipped):
            packer.add(PADDING, [bytes(padding)], ZIP_STORED)
        about = kind, schema, made, packer.sha256
        manifest = Manifest(FORMAT, *about)
        if packer.shared:
            manifest = _Sharing(SHARING_FORMAT, *about, sorted(packer.shared))
        zipped.writestr(_member(MANIFEST), msgspec.json.format(encode(manifest)))


def _member(name: str, method: int = ZIP_DEFLATED) -> ZipInfo:
    member = ZipInfo(name)
    member.compress_type, member.external_attr = method, 0o600 << 16
    return member


def shared_pictures(file: IO[bytes]) -> list[str]:
    """The digests of those that it needs. Only its manifest is read."""
    with _refusing_damage(), ZipFile(file) as zipped:
        manifest = _manifest_of(zipped)
    return manifest.pictures if isinstance(manifest, _Sharing) else []


class Archive:
    """Opening one checks all of it, so that nothing is loaded from a damaged file."""

    def __init__(
        self, file: IO[bytes], pictures: Pictures | None = None, *, skip_missing: bool = False
    ) -> None:
        """With `skip_missing`, the row of a missing picture is left out."""
        with _refusing_damage():
            self._zipped = ZipFile(file)
            check_packing(self._zipped, file.seek(0, 2))
            self.manifest = _manifest_of(self._zipped)
        for name, expected in self.manifest.sha256.items():
            with self._opened(name) as member:
                if hashlib.file_digest(cast(Any, member), "sha256").hexdigest() != expected:
                    raise ValueError("its checksum is wrong")
        self._pictures = pictures
        self._shared = set(self.manifest.pictures if isinstance(self.manifest, _Sharing) else ())
        self.missing = {each for each in self._shared if self._picture(each) is None}
        if self.missing and not skip_missing:
            raise _missing(self.missing)

    @property
    def tables(self) -> list[str]:
        names = self.manifest.sha256
        return [name.removesuffix(".jsonl") for name in names if name.endswith(".jsonl")]

    def read(self, name: str) -> bytes:
        with self._opened(name) as member:
            if self._zipped.getinfo(name).file_size > LONGEST_ROW:
                raise ValueError("it is too long")
            return member.read(LONGEST_ROW)

    def rows(self, table: str, row: type[RowT]) -> Iterator[RowT]:
        """A table that an earlier release did not have has no rows."""
        if table in self.tables:
            yield from self._whole_rows(f"{table}.jsonl", msgspec.json.Decoder(row).decode)

    def write_whole(self, file: IO[bytes]) -> None:
        """The same archive as one file, with its pictures inside."""
        about = self.manifest
        with packing(file, about.kind, about.schema, about.made) as packer:
            for name in about.sha256:
                if name.endswith(".jsonl"):
                    packer.add(name, self._whole_rows(name, bytes))
                elif name != PADDING:
                    packer.add(name, [self.read(name)])

    def _whole_rows(self, name: str, decode: Callable[[bytes], RowT]) -> Iterator[RowT]:
        with self._opened(name) as member:
            yield from map(decode, self._with_pictures(member))

    def _with_pictures(self, member: IO[bytes]) -> Iterator[bytes]:
        for line in lines_of(member):
            row = msgspec.json.decode(line, type=dict[str, Any]) if self._shared else {}
            if (digest := row.pop(PICTURE_DIGEST, None)) is None:
                yield line
            elif not isinstance(digest, str) or digest not in self._shared:
                raise ValueError("a picture is not in the manifest")
            elif (picture := self._picture(digest)) is not None:
                yield encode({**row, PICTURE: picture}) + b"\n"
            elif digest not in self.missing:
                raise _missing({digest})

    def _picture(self, digest: str) -> bytes | None:
        return self._pictures.read(digest) if self._pictures else None

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        if name not in self.manifest.sha256 or name not in self._zipped.NameToInfo:
            raise damaged(name, "it is missing")
        try:
            with self._zipped.open(name) as member:
                yield member
        except DAMAGE as error:
            raise damaged(name, error) from None


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except DAMAGE:
        raise ArchiveError(NO_ARCHIVE) from None


def _manifest_of(zipped: ZipFile) -> Manifest:
    with zipped.open(MANIFEST) as member:
        text = member.read(LONGEST_ROW)
    if (number := msgspec.json.decode(text, type=_ManifestHeader).format) > SHARING_FORMAT:
        raise ArchiveError(TOO_NEW)
    kinds: dict[int, type[Manifest]] = {FORMAT: Manifest, SHARING_FORMAT: _Sharing}
    return msgspec.json.decode(text, type=kinds[number])


def _missing(digests: set[str]) -> ArchiveError:
    reason = say(
        "This backup needs the folder “pictures” beside it. Pictures that are missing or damaged:"
        " {count}, such as {name}. Copy the whole backups folder, or do without them by giving the"
        " command --skip-missing-pictures."
    )
    return ArchiveError(reason.about(count=len(digests), name=f"{min(digests)}.jpg"))
