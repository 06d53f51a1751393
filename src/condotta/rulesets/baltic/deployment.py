"""Deployment on the board: the centres, the left wings, the sealed right wings, the generals."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field, PickMany
from condotta.kernel.steps import Act, Fork, Form, Step, Steps
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, say
from condotta.rulesets.baltic import postings
from condotta.rulesets.baltic.board import Hex, Section
from condotta.rulesets.baltic.events.opening import Allotted, Deployed, WingRevealed, WingSealed
from condotta.rulesets.baltic.lineup import Allotment, line_up, make_room, section_sizes, share_for
from condotta.rulesets.baltic.records import Posting
from condotta.rulesets.baltic.setup import BattleSetup, PieceId, SideId
from condotta.rulesets.baltic.state import Battle
from condotta.rulesets.baltic.words import SECTION_NAMES, piece_options

IN_TURN: Final[tuple[Section, ...]] = ("centre", "left")


def deploy(setup: BattleSetup, sides: tuple[SideId, SideId]) -> list[Step[Battle]]:
    """The attacker goes first at each stage."""
    return [
        *(DeploySection(side, section) for section in IN_TURN for side in sides),
        SealRightWings(),
        *(PlaceGenerals(seat) for side in sides for seat in setup.side[side].seats),
    ]


def _undeployed(battle: Battle, side: SideId) -> list[PieceId]:
    return [piece for piece in battle.off_board(side) if piece not in battle.allotted]


def _waiting_units(battle: Battle, seat: Seat) -> Allotment:
    setup = battle.setup
    return {
        piece: section
        for piece, section in battle.allotted.items()
        if setup.owner[piece] == seat and not setup.roster[piece].general
    }


def _post(battle: Battle, posted: Sequence[Posting]) -> None:
    for posting in posted:
        battle.place(posting.piece, posting.hex)
    _strike_off(battle, posted)


def _strike_off(battle: Battle, posted: Sequence[Posting]) -> None:
    done = {posting.piece for posting in posted}
    battle.allotted = {piece: its for piece, its in battle.allotted.items() if piece not in done}


class Deployment(Value):
    postings: tuple[Posting, ...] = ()
    allotted: tuple[PieceId, ...] = ()
    """Generals, who are placed last, and the units that other commanders will place."""


class DeploySection(Form[Battle, Deployment], tag="deploy_section"):
    """The whole side counts in the quota. Its leader fills it, and places his own units."""

    clause = "deploy-centre"
    section: Section

    def lapsed(self, battle: Battle) -> bool:
        return not _undeployed(battle, self.seat)

    def sizes(self, battle: Battle) -> range:
        return section_sizes(self.section, len(_undeployed(battle, self.seat)))

    def prompt(self, battle: Battle) -> Phrase:
        sizes = self.sizes(battle)
        return say(
            "{section}: deploy from {least} to {most} units, generals included.",
            section=SECTION_NAMES[self.section],
            least=sizes[0],
            most=sizes[-1],
        )

    def _split(self, battle: Battle, pieces: Sequence[PieceId]) -> tuple[Allotment, list[PieceId]]:
        """Those that he places now, and the others."""
        owner, roster = battle.setup.owner, battle.setup.roster
        own = {p: self.section for p in pieces if owner[p] == self.seat and not roster[p].general}
        return own, [piece for piece in pieces if piece not in own]

    def fields(self, battle: Battle) -> list[Field]:
        own, others = self._split(battle, _undeployed(battle, self.seat))
        label, options = say("To be placed later"), piece_options(battle.setup, others)
        later = [PickMany("allotted", label, options, 0, len(others))] if others else []
        return [*postings.fields(battle, own), *later]

    def default(self, battle: Battle) -> Deployment:
        pieces = share_for(battle.setup, self.section, _undeployed(battle, self.seat))
        own, others = self._split(battle, pieces)
        return Deployment(line_up(battle, own), tuple(others))

    def sample(self, battle: Battle, rng: Random) -> Deployment:
        pieces = rng.sample(_undeployed(battle, self.seat), rng.choice(self.sizes(battle)))
        own, others = self._split(battle, pieces)
        return Deployment(line_up(battle, own, rng), tuple(others))

    def objection(self, battle: Battle, deployment: Deployment) -> Refusal | None:
        return next(self._objections(battle, deployment), None)

    def _objections(self, battle: Battle, deployment: Deployment) -> Iterator[Refusal]:
        own, others = self._split(battle, _undeployed(battle, self.seat))
        later = set(deployment.allotted)
        if len(later) != len(deployment.allotted) or not later.issubset(others):
            reason = say("Only generals and your allies' units are placed later, once each.")
            yield Refusal("deploy-generals", reason)
        yield from postings.objections(battle, own, deployment.postings)
        if len(deployment.postings) + len(later) not in self.sizes(battle):
            clause = "deploy-centre" if self.section == "centre" else "deploy-wings"
            yield Refusal(clause, self.prompt(battle))

    def advice(self, battle: Battle, deployment: Deployment) -> list[Phrase]:
        own, _ = self._split(battle, _undeployed(battle, self.seat))
        return postings.overflows(battle, own, deployment.postings)

    def obstacles(self, battle: Battle) -> dict[Hex, Refusal]:
        return postings.obstacles(battle, self._split(battle, _undeployed(battle, self.seat))[0])

    def then(self, battle: Battle, deployment: Deployment) -> Steps:
        seats = battle.setup.side[self.seat].seats
        if deployment.postings:
            _post(battle, deployment.postings)
            battle.announce(Deployed(self.seat, deployment.postings))
        if deployment.allotted:
            battle.allotted = battle.allotted | dict.fromkeys(deployment.allotted, self.section)
            battle.confide(Allotted(self.section, deployment.allotted), *seats)
        return [PlaceUnits(seat) for seat in seats[1:]]


class Placement(Value):
    postings: tuple[Posting, ...]


class _Place(Form[Battle, Placement]):
    """A commander places all his pieces that already have a section."""

    @abstractmethod
    def waiting(self, battle: Battle) -> Allotment: ...

    def lapsed(self, battle: Battle) -> bool:
        return not self.waiting(battle)

    def fields(self, battle: Battle) -> list[Field]:
        return postings.fields(battle, self.waiting(battle))

    def default(self, battle: Battle) -> Placement:
        return Placement(line_up(battle, self.waiting(battle)))

    def sample(self, battle: Battle, rng: Random) -> Placement:
        return Placement(line_up(battle, self.waiting(battle), rng))

    def objection(self, battle: Battle, placement: Placement) -> Refusal | None:
        waiting, placed = self.waiting(battle), {each.piece for each in placement.postings}
        missing = battle.setup.name_pieces(piece for piece in waiting if piece not in placed)
        unfinished = Refusal(self.clause, say("Still to place: {pieces}.", pieces=missing))
        refusals = postings.objections(battle, waiting, placement.postings)
        return next(refusals, unfinished if missing.items else None)

    def advice(self, battle: Battle, placement: Placement) -> list[Phrase]:
        return postings.overflows(battle, self.waiting(battle), placement.postings)

    def obstacles(self, battle: Battle) -> dict[Hex, Refusal]:
        return postings.obstacles(battle, self.waiting(battle))

    def then(self, battle: Battle, placement: Placement) -> Steps:
        _post(battle, placement.postings)
        battle.announce(Deployed(self.seat, placement.postings))
        return []


class PlaceUnits(_Place, tag="place_units"):
    clause = "deploy-rows"

    def waiting(self, battle: Battle) -> Allotment:
        return _waiting_units(battle, self.seat)

    def prompt(self, battle: Battle) -> Phrase:
        section = SECTION_NAMES[next(iter(self.waiting(battle).values()))]
        return say("{section}: place the units allotted to it.", section=section)


class SealRightWings(Act[Battle], tag="seal_right_wings"):
    """All the rest go on the right, both sides at once."""

    clause = "deploy-wings"

    def run(self, battle: Battle) -> Steps:
        sides = battle.setup.side
        rest: Allotment = {piece: "right" for side in sides for piece in _undeployed(battle, side)}
        battle.allotted = {**battle.allotted, **rest}
        wings = {f"wing-{key}": list(map(SealWing, side.seats)) for key, side in sides.items()}
        return Fork(wings, then=[RevealWings()])


class SealWing(PlaceUnits, tag="seal_wing"):
    clause = "deploy-wings"

    def prompt(self, battle: Battle) -> Phrase:
        return say("Place your right wing, in secret from the enemy.")

    def is_secret(self, battle: Battle) -> bool:
        """Allies see it at once, and so does everybody if the enemy is already done."""
        setup, side = battle.setup, battle.setup.side_of[self.seat]
        awaited = any(_waiting_units(battle, seat) for seat in setup.side[setup.enemy[side]].seats)
        return awaited and len(setup.side[side].seats) == 1

    def then(self, battle: Battle, placement: Placement) -> Steps:
        battle.sealed += placement.postings
        _strike_off(battle, placement.postings)
        allies = battle.setup.side[battle.setup.side_of[self.seat]].seats
        battle.confide(WingSealed(self.seat, placement.postings), *allies)
        return []


class RevealWings(Act[Battle], tag="reveal_wings"):
    clause = "deploy-wings"

    def run(self, battle: Battle) -> Steps:
        sealed, battle.sealed = make_room(battle), ()
        for seat in battle.setup.seat_names:
            if own := tuple(each for each in sealed if battle.setup.owner[each.piece] == seat):
                _post(battle, own)
                battle.announce(WingRevealed(seat, own))
        return []


class PlaceGenerals(_Place, tag="place_generals"):
    clause = "deploy-generals"

    def waiting(self, battle: Battle) -> Allotment:
        owner = battle.setup.owner
        return {piece: its for piece, its in battle.allotted.items() if owner[piece] == self.seat}

    def prompt(self, battle: Battle) -> Phrase:
        return say("Place each general in his section: with a unit, or in your first three rows.")
