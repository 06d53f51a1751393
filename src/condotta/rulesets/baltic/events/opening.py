"""The ground, the hands and the deployment."""

from condotta.kernel.values import Seat
from condotta.kernel.words import Listed, Phrase, listed, say
from condotta.rulesets.baltic.board import Edge, Hex, Section
from condotta.rulesets.baltic.events import BattleEvent
from condotta.rulesets.baltic.records import Patch, Posting, Rampart
from condotta.rulesets.baltic.setup import HAND, BattleSetup, PieceId, SideId
from condotta.rulesets.baltic.terrain import GROUND
from condotta.rulesets.baltic.words import EDGE_NAMES, SECTION_NAMES, hexes, placed


class RollOffTied(BattleEvent, tag="roll_off_tied"):
    clause = "attacker-roll"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say("The dice are level, so both sides roll again.")


class TerrainRolled(BattleEvent, tag="terrain_rolled"):
    clause = "terrain"
    seat: Seat
    hexes: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        name = setup.seat_names[self.seat]
        return say("{name} is to lay {hexes} of terrain.", name=name, hexes=hexes(self.hexes))


class TerrainLaid(BattleEvent, tag="terrain_laid"):
    clause = "terrain"
    seat: Seat
    patches: tuple[Patch, ...]

    def sentence(self, setup: BattleSetup) -> Phrase:
        patches = listed(
            say("{terrain} on {hex}", terrain=GROUND[patch.terrain].name, hex=patch.hex)
            for patch in self.patches
        )
        return say("{name} lays: {patches}.", name=setup.seat_names[self.seat], patches=patches)


class EdgeChosen(BattleEvent, tag="edge_chosen"):
    clause = "choice-of-edge"
    side: SideId
    edge: Edge

    def sentence(self, setup: BattleSetup) -> Phrase:
        side, edge = setup.side_names[self.side], EDGE_NAMES[self.edge]
        return say("{side} picks an edge: {edge}.", side=side, edge=edge)


class CardTraded(BattleEvent, tag="card_traded"):
    clause = "fortifications"
    side: SideId
    roll: int
    hexes: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say(
            "{side} gives up a card for {hexes} hexes of fortifications = {roll} rolled + 2.",
            side=setup.side_names[self.side],
            hexes=self.hexes,
            roll=self.roll,
        )


class Fortified(BattleEvent, tag="fortified"):
    clause = "fortifications"
    side: SideId
    camp: Hex | None
    ramparts: tuple[Rampart, ...]

    def sentence(self, setup: BattleSetup) -> Phrase:
        side = setup.side_names[self.side]
        works = [say("a camp on {hex}", hex=self.camp)] if self.camp else []
        works += [say("a rampart on {hex}", hex=rampart.hex) for rampart in self.ramparts]
        if not works:
            return say("{side} builds nothing after all.", side=side)
        return say("{side} builds {works}.", side=side, works=listed(works))


class HandSized(BattleEvent, tag="hand_sized"):
    clause = "hand-size"
    side: SideId
    cards: int
    monopolies: int
    traded: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        side = setup.side_names[self.side]
        if not (self.monopolies or self.traded):
            return say("{side} has a hand of {cards}.", side=side, cards=self.cards)
        return say(
            "{side} has a hand of {cards} = {usual} {sign} {monopolies} for monopolies − {traded} "
            "for fortifications, and at least 1.",
            side=side,
            cards=self.cards,
            usual=HAND,
            sign="−" if self.monopolies < 0 else "+",
            monopolies=abs(self.monopolies),
            traded=self.traded,
        )


class RoleChosen(BattleEvent, tag="role_chosen"):
    clause = "attacker-roll"
    chooser: SideId
    attacker: SideId

    def sentence(self, setup: BattleSetup) -> Phrase:
        side, attacker = setup.side_names[self.chooser], setup.side_names[self.attacker]
        if self.chooser == self.attacker:
            return say("{side} chooses to attack, and so deploys and moves first.", side=side)
        return say(
            "{side} chooses to defend: {attacker} deploys and moves first.",
            side=side,
            attacker=attacker,
        )


class Allotted(BattleEvent, tag="allotted"):
    clause = "deploy-generals"
    section: Section
    pieces: tuple[PieceId, ...]

    def sentence(self, setup: BattleSetup) -> Phrase:
        section, pieces = SECTION_NAMES[self.section], setup.name_pieces(self.pieces)
        return say("{section}, still to be placed: {pieces}.", section=section, pieces=pieces)


class SectionCounted(BattleEvent, tag="section_counted"):
    clause = "deploy-wings"
    section: Section
    pieces: int
    out_of: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say(
            "{section}: {pieces} of the {out_of} units and generals still to deploy.",
            section=SECTION_NAMES[self.section],
            pieces=self.pieces,
            out_of=self.out_of,
        )


class _Posted(BattleEvent):
    seat: Seat
    postings: tuple[Posting, ...]

    def where(self, setup: BattleSetup) -> Listed:
        return listed(placed(setup, each.piece, each.hex) for each in self.postings)


class Deployed(_Posted, tag="deployed"):
    clause = "deploy-rows"
    shows_secret = True

    def sentence(self, setup: BattleSetup) -> Phrase:
        name = setup.seat_names[self.seat]
        return say("{name} deploys {pieces}.", name=name, pieces=self.where(setup))


class WingSealed(_Posted, tag="wing_sealed"):
    clause = "deploy-wings"

    def sentence(self, setup: BattleSetup) -> Phrase:
        name = setup.seat_names[self.seat]
        return say("In secret, {name} deploys {pieces}.", name=name, pieces=self.where(setup))


class WingRevealed(_Posted, tag="wing_revealed"):
    clause = "deploy-wings"
    reveals = True

    def sentence(self, setup: BattleSetup) -> Phrase:
        name, pieces = setup.seat_names[self.seat], self.where(setup)
        return say("{name} reveals the right wing: {pieces}.", name=name, pieces=pieces)
