"""Checks that every roll and shuffle in an exported game follows from its dice's secret."""

from dataclasses import dataclass, field

from babel import UnknownLocaleError

from condotta.formats.archives import Archive, damaged
from condotta.formats.proofs.history import History, read_history
from condotta.formats.proofs.readable import misworded
from condotta.formats.proofs.replay import Replayer
from condotta.formats.proofs.rolls import miscounted, wrong_faces
from condotta.formats.proofs.terms import StartTerms, terms_in


@dataclass
class Proof:
    title: str
    over: bool
    fingerprint: str
    """As the game's log showed it."""
    secret_fits: bool
    by_server: int
    typed: int
    real_dice: bool | None
    """Whether the game allowed them, if the file says."""
    replayed: int | None = None
    """How many answers were played again, if that gave the whole log."""
    shuffles: int = 0
    wrong: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)


def prove(archive: Archive) -> Proof:
    history = read_history(archive)
    sealed = terms_in(history.dice.secret)
    terms = sealed or (history.start and StartTerms.of(history.start.position))
    typed = sum(roll.typed for roll in history.rolls)
    proof = Proof(
        history.title,
        history.over,
        history.fingerprint,
        secret_fits=history.dice.fingerprint == history.fingerprint,
        by_server=len(history.rolls) - typed,
        typed=typed,
        real_dice=terms.real_dice if terms else None,
        wrong=list(wrong_faces(history)),
    )
    if typed and proof.real_dice is False:
        proof.wrong.append(f"the game did not allow real dice, but rolls are marked so: {typed}")
    if sealed and not (history.start and StartTerms.of(history.start.position) == sealed):
        proof.wrong.append("it does not begin as its secret says that the game did")
    if typed and not sealed:
        proof.unchecked.append("Whether real dice were allowed: this game's secret does not say.")
    if not proof.wrong:
        try:
            _replay(archive, history, proof)
        except (ValueError, LookupError, RecursionError, UnknownLocaleError) as error:
            raise damaged("line.jsonl", error) from None
    if void := sum(line.void for line in history.lines):
        proof.unchecked.append(f"Lines that were taken back, apart from their dice: {void}.")
    return proof


def _replay(archive: Archive, history: History, proof: Proof) -> None:
    if history.start is None:
        proof.wrong += miscounted(history)
        if history.lines:
            proof.unchecked.append(f"Shuffles, cards and what each roll led to: {history.lacks}.")
        return
    replay = Replayer(history, history.start)
    if difference := replay.run():
        if replay.same_rules or difference.drawn:
            proof.wrong.append(difference.text)
        else:
            proof.wrong += miscounted(history)
            proof.unchecked.append(
                f"Shuffles, cards and what each roll led to, from where {difference.text}. The"
                " rules have changed since the game began, which may be why."
            )
        return
    proof.replayed, proof.shuffles = len(history.answers), replay.dice.shuffles
    if history.corrected:
        proof.unchecked.append("The order of the log's lines, which corrections can change.")
    if archive.manifest.kind == "game":
        if not replay.same_rules:
            proof.unchecked.append("The saved positions, which an earlier release wrote.")
    elif part := next(misworded(archive, history, replay.game), None):
        proof.wrong.append(
            f"{part} does not say what happened. If another release wrote this copy, it may only"
            " be worded differently: check it with that release, or download it again"
        )
