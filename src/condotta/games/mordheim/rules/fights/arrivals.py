"""From its second turn on, a side rolls for each late model, which enters on 4+."""

from typing import Final, get_args

from msgspec.structs import replace

from condotta.games.mordheim.rules.dice import ModelThrow
from condotta.games.mordheim.rules.fights.delays import with_models
from condotta.games.mordheim.rules.fights.events import ArrivalsRolled, IsolatedArrivalsRolled
from condotta.games.mordheim.rules.records import Edge, FightId, Model, ModelId
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.dice import Dice
from condotta.kernel.steps import Steps, YesOrNo
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say

ARRIVES_ON: Final = 4
CLOCKWISE: Final[tuple[Edge, ...]] = get_args(Edge)


class BeginGameTurn(YesOrNo[Campaign], tag="begin_game_turn"):
    """Optional: the table may roll its own dice, and say in the report who came."""

    clause = "overstretch"
    blocking = False
    for_people = True
    fight: FightId

    def lapsed(self, campaign: Campaign) -> bool:
        fight = campaign.fights[self.fight]
        return fight.report is not None or not fight.lineups[self.seat].away

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("At the start of each of your turns from the second, roll for your late models.")

    def label(self, campaign: Campaign, now: bool) -> Words:
        turn = campaign.fights[self.fight].lineups[self.seat].game_turn + 1
        return say("Roll for game turn {turn}", turn=turn) if now else say("Not yet")

    def then(self, campaign: Campaign, now: bool) -> Steps:
        return [RollArrivals(self.seat, self.fight), self] if now else [self]


class _Arriving(ModelThrow):
    clause = "overstretch"

    def lapsed(self, campaign: Campaign) -> bool:
        """Real dice may still be awaited when the report comes, and must not change it."""
        return campaign.fights[self.fight].report is not None or not self.lineup(campaign).away

    def occasion(self, campaign: Campaign) -> str:
        return f"game-turn-{self.lineup(campaign).game_turn + 1}"


class RollArrivals(_Arriving, tag="roll_arrivals"):
    def prompt(self, campaign: Campaign) -> Phrase:
        place = campaign.place(self.fight)
        return say("{place}: roll a die for each late model, which enters on 4+.", place=place)

    def models(self, campaign: Campaign) -> list[Model]:
        return self.lineup(campaign).away

    def fall(self, campaign: Campaign, faces: tuple[int, ...]) -> Steps:
        rolls = zip(self.lineup(campaign).away, faces, strict=True)
        coming = [model for model, face in rolls if face >= ARRIVES_ON]
        if any(model.late == "overstretch" for model in coming):
            return [RollEdges(self.seat, self.fight, tuple(model.id for model in coming))]
        _enter(campaign, self.seat, self.fight, [replace(model, edge="own") for model in coming])
        return []


class RollEdges(_Arriving, tag="roll_edges"):
    """Those late from guarding a wide territory come by any edge; the isolated, by their own."""

    coming: tuple[ModelId, ...]

    def models(self, campaign: Campaign) -> list[Model]:
        away = self.lineup(campaign).away
        return [each for each in away if each.id in self.coming and each.late == "overstretch"]

    def prompt(self, campaign: Campaign) -> Phrase:
        return say(
            "{place}: roll a D4 for each one's edge: 1 yours, 2 left, 3 far, 4 right.",
            place=campaign.place(self.fight),
        )

    def dice(self, campaign: Campaign) -> Dice:
        return Dice(len(self.models(campaign)), len(CLOCKWISE))

    def fall(self, campaign: Campaign, faces: tuple[int, ...]) -> Steps:
        rolls = zip(self.models(campaign), faces, strict=True)
        edges = {model.id: CLOCKWISE[face - 1] for model, face in rolls}
        coming = [each for each in self.lineup(campaign).away if each.id in self.coming]
        entered = [replace(model, edge=edges.get(model.id, "own")) for model in coming]
        _enter(campaign, self.seat, self.fight, entered)
        return []


def _enter(campaign: Campaign, seat: Seat, key: FightId, entered: list[Model]) -> None:
    fight = campaign.fights[key]
    lineup = with_models(fight.lineups[seat], entered)
    campaign.set_lineup(key, seat, replace(lineup, game_turn=lineup.game_turn + 1))
    arrivals = tuple((model.name, model.edge) for model in entered if model.edge)
    isolated = all(model.late == "isolation" for model in fight.lineups[seat].away)
    rolled = IsolatedArrivalsRolled if isolated else ArrivalsRolled
    campaign.announce(rolled(seat, fight.area, lineup.game_turn + 1, arrivals))
