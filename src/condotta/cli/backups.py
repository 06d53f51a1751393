"""Export, import, backup, restore and verify."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated, TypeAlias

import typer

from condotta.cli.common import DataFolder, fail, reading_data, using_data
from condotta.cli.new import AsJson, links_of, print_links
from condotta.club.backups.atomic_files import clear_unfinished, replacing
from condotta.club.backups.pictures import PictureFolder
from condotta.formats.archives import Archive, ArchiveError
from condotta.formats.proofs import Proof, prove
from condotta.kernel.names import quoted

ToWrite: TypeAlias = Annotated[Path, typer.Argument(help="The ZIP file to write.")]
ToRead: TypeAlias = Annotated[Path, typer.Argument(help="A ZIP file that Condotta wrote.")]
SkipMissing: TypeAlias = Annotated[
    bool,
    typer.Option("--skip-missing-pictures", help="Leave out those that an automatic backup lacks."),
]


def export(
    game: Annotated[str, typer.Argument(help="The game's id, as in its pages' addresses.")],
    file: ToWrite,
    data: DataFolder = None,
) -> None:
    """Write one game to a file, whole: with its secrets, messages and pictures."""
    with reading_data(data, file.parent) as folder:
        from condotta.club.backups.exports import export_whole
        from condotta.club.models import Game

        held = dict(Game.objects.order_by("created").values_list("id", "title"))
        if game not in held:
            others = ", ".join(f"{key} ({title})" for key, title in held.items()) or "none"
            fail(f"There is no game {quoted(game)} in {folder}. Its games: {others}.")
        _write(file, folder, lambda opened: export_whole(game, opened))
    typer.echo(f"Exported game {game} to {file}. It holds every secret, so keep it from players.")


def import_(
    file: ToRead,
    game: Annotated[
        str | None, typer.Option(metavar="ID", help="Which game to take from a backup.")
    ] = None,
    data: DataFolder = None,
    as_json: AsJson = False,
    skip_missing: SkipMissing = False,
) -> None:
    """Take in an exported game as a new one, and print its new links."""
    with _opened(file, skip_missing) as archive, using_data(data):
        from condotta.club.backups.imports import import_game

        made = links_of(import_game(archive, game))
    print_links(*made, as_json=as_json)


def backup(file: ToWrite, data: DataFolder = None) -> None:
    """Write every game, and the key to their links, to a file. Safe while serving."""
    with reading_data(data, file.parent) as folder:
        from condotta.club.backups.whole_server import back_up

        _write(file, folder, back_up)
    typer.echo(f"Backed up to {file}. It holds every secret, and opens every link.")


def restore(file: ToRead, data: DataFolder = None, skip_missing: SkipMissing = False) -> None:
    """Put a backup into an empty data folder, with its server stopped. Old links work again."""
    with _opened(file, skip_missing) as archive, using_data(data, alone=True) as folder:
        from condotta.club.backups import whole_server

        count = whole_server.restore(archive)
    typer.echo(f"Restored {count} game{'' if count == 1 else 's'} to {folder}.")


def verify(
    file: ToRead,
    fingerprint: Annotated[
        str | None, typer.Option(metavar="HASH", help="The one that you noted at the start.")
    ] = None,
) -> None:
    """Check a finished game's dice and cards against the fingerprint published when it began."""
    with _opened(file) as archive:
        proof = prove(archive)
    if fingerprint is not None and fingerprint.strip().lower() != proof.fingerprint:
        fail(f"{file}: its fingerprint is {quoted(proof.fingerprint, 64)}, not the one given.")
    if not proof.secret_fits:
        fail(f"{file}: the secret of its dice does not have the published fingerprint.")
    if proof.wrong:
        more = f", and {len(proof.wrong) - 1} more" if proof.wrong[1:] else ""
        fail(f"{file}: {proof.wrong[0]}{more}.")
    typer.echo("\n  ".join(_report(proof)))


def _report(proof: Proof) -> Iterator[str]:
    yield f"{quoted(proof.title, 80)}{'' if proof.over else ' (not finished)'}"
    yield f"The secret has the fingerprint {proof.fingerprint}."
    yield f"Rolls by the server, all of which follow from it: {proof.by_server}."
    if proof.real_dice is not None:
        yield f"Real dice were {'allowed' if proof.real_dice else 'not allowed'}."
    if proof.real_dice is not False:
        yield f"Rolls of real dice, which cannot be checked: {proof.typed}."
    if proof.replayed is not None:
        yield f"Answers played again, which give every roll, card and outcome: {proof.replayed}."
        yield f"Shuffles, all of which follow from the secret: {proof.shuffles}."
    yield from (f"NOT CHECKED. {each}" for each in proof.unchecked)


def _write(file: Path, folder: Path, write: Callable[[IO[bytes]], None]) -> None:
    kept = file.resolve().is_relative_to(folder.resolve()) and file.exists()
    if file.suffix != ".zip" and (kept or file.name.startswith("condotta.sqlite3")):
        fail(f"{file} is part of the data folder. Choose another name.")
    clear_unfinished(file.parent)
    try:
        with replacing(file) as opened:
            write(opened)
    except OSError as error:
        fail(f"{file} cannot be written: {error.strerror}.")
    except ArchiveError as error:
        fail(f"{file}: {error}")


@contextmanager
def _opened(file: Path, skip_missing: bool = False) -> Iterator[Archive]:
    try:
        opened = file.open("rb")
    except OSError as error:
        fail(f"{file} cannot be read: {error.strerror}.")
    try:
        with opened:
            pictures = PictureFolder(file.resolve().parent)
            yield (archive := Archive(opened, pictures, skip_missing=skip_missing))
        if archive.missing:
            typer.echo(f"Pictures left out: {len(archive.missing)}.", err=True)
    except ArchiveError as error:
        fail(f"{file}: {error}")
