"""The immutable records inside a campaign's state."""

from typing import Literal, TypeAlias

from condotta.games.impetus.rules.setup import CityId, Path
from condotta.games.impetus.rules.troops import UnitId
from condotta.kernel.reports import BattleRecord
from condotta.kernel.values import Seat, Value

Phase: TypeAlias = Literal["preparation", "diplomacy", "operations", "quarters", "over"]
Pact: TypeAlias = Literal["alliance", "peace", "submission", "leave", "aid"]
BattleKind: TypeAlias = Literal["invasion", "relief", "sortie"]
Outcome: TypeAlias = Literal["quick", "attacker_won", "defender_won", "draw"]


class Siege(Value):
    besieger: Seat
    seasons_held: int = 0


class Offer(Value):
    """A pact that waits for consent. Its prestige is set aside until it is answered."""

    always_in_ids = ("target", "prestige", "secret")
    pact: Pact
    proposer: Seat
    to: Seat
    target: Seat | None = None
    """For `leave`: the realm on which the vassal wants to declare war."""
    prestige: int = 0
    secret: bool = False


class Gift(Value):
    giver: Seat
    taker: Seat
    prestige: int


class Passage(Value):
    """An owner's yes or no to crossing a city. It holds for the rest of the turn."""

    seat: Seat
    city: CityId
    granted: bool


class Contingent(Value):
    """Its units stay listed in the sender's army: they are home again after each battle."""

    sender: Seat
    helps: Seat
    units: tuple[UnitId, ...]
    commander: UnitId
    path: Path
    arrived: bool = False

    @property
    def city(self) -> CityId:
        return self.path[-1]

    @property
    def comes_from(self) -> CityId | None:
        """The city whose route fixes its table edge; none if it is in the city already."""
        return self.path[-2] if len(self.path) > 1 else None


class Report(Value):
    """What happened on the table, or the wish to leave it to quick resolution."""

    always_in_ids = ("destroyed", "no_rout", "arrived", "kills")
    outcome: Outcome
    destroyed: tuple[UnitId, ...] = ()
    no_rout: bool = False
    arrived: tuple[Seat, ...] = ()
    """The senders of the contingents that reached the table."""
    kills: dict[Seat, int] = {}  # noqa: RUF012 - msgspec copies it
    """The VD that each contingent destroyed."""


class Battle(BattleRecord[Report]):
    kind: BattleKind
    city: CityId
    attacker: Seat
    defender: Seat
    turn: int = 0
    """The last battle turn for which arrivals were rolled."""
    agreed: bool = False

    @property
    def principals(self) -> tuple[Seat, Seat]:
        return self.attacker, self.defender

    def opponent(self, seat: Seat) -> Seat:
        return self.defender if seat == self.attacker else self.attacker

    def winner(self, report: Report) -> Seat | None:
        return {"attacker_won": self.attacker, "defender_won": self.defender}.get(report.outcome)
