"""The stages in their order. A warband has one sequence at a time, the oldest first."""

from msgspec.structs import replace

from condotta.games.mordheim.rules.postbattle.advances import TakeAdvances
from condotta.games.mordheim.rules.postbattle.experience import GainExperience
from condotta.games.mordheim.rules.postbattle.exploration import Explore
from condotta.games.mordheim.rules.postbattle.hiring import PayUpkeep, SeekHiredSwords
from condotta.games.mordheim.rules.postbattle.income_events import IncomeTaken, SpoilsTaken
from condotta.games.mordheim.rules.postbattle.injuries import injury_rolls
from condotta.games.mordheim.rules.postbattle.leadership import TakeTheLead, successors
from condotta.games.mordheim.rules.postbattle.light_sequence import ReviseRoster
from condotta.games.mordheim.rules.postbattle.trading import RollVeterans, Trade
from condotta.games.mordheim.rules.postbattle.wyrdstone import SellWyrdstone
from condotta.games.mordheim.rules.records import FightId, PostBattle
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.warbands.muster import start_afresh
from condotta.kernel.steps import Act, Claim, Step, Steps
from condotta.kernel.values import Seat


def sequence_lock(seat: Seat) -> str:
    """Claimed by the warband's current sequence."""
    return f"post-battle/{seat}"


def post_battle(seat: Seat, fight: FightId | None) -> list[Step[Campaign]]:
    """With no fight, a watcher's income. The claim lasts until the branch ends."""
    begin = TakeIncome(seat) if fight is None else BeginSequence(seat, fight)
    return [Claim(sequence_lock(seat)), begin, EndSequence(seat)]


def _spending(seat: Seat) -> list[Step[Campaign]]:
    hiring = SeekHiredSwords(seat), PayUpkeep(seat)
    return [SellWyrdstone(seat), *hiring, RollVeterans(seat), Trade(seat)]


def _light(seat: Seat) -> list[Step[Campaign]]:
    return [SeekHiredSwords(seat), ReviseRoster(seat)]


class TakeIncome(Act[Campaign], tag="take_income"):
    """Exploration and hiring, by the area that the warband stands in. Nobody gains experience."""

    clause = "watch-income"
    seat: Seat

    def run(self, campaign: Campaign) -> Steps:
        warband, area = campaign.warbands[self.seat], campaign.position(self.seat)
        warband.post_battle, warband.took_income = PostBattle(None, area), True
        campaign.announce(IncomeTaken(self.seat, area))
        rest = _light if warband.roster.depth == "light" else _spending
        return [Explore(self.seat), *rest(self.seat)]


class BeginSequence(Act[Campaign], tag="count_the_cost"):
    """Hiring goes by the area fought over, even if it was lost."""

    clause = "post-battle"
    seat: Seat
    fight: FightId

    def lapsed(self, campaign: Campaign) -> bool:
        """A warband that has started afresh since the line-up did not play this game."""
        lineup = campaign.fights[self.fight].lineups[self.seat]
        return lineup.restarts != campaign.warbands[self.seat].restarts

    def run(self, campaign: Campaign) -> Steps:
        seat, warband = self.seat, campaign.warbands[self.seat]
        warband.post_battle = PostBattle(self.fight, campaign.fights[self.fight].area)
        if warband.roster.depth == "light":
            return _light(seat)
        game, roster = campaign.played_fight(seat), warband.roster
        for key in game.lineup.recovering:
            if key in roster and roster[key].misses:
                roster = roster.amended(key, misses=roster[key].misses - 1)
        shards, gold = game.report.shards.get(seat, 0), game.report.gold.get(seat, 0)
        if shards or gold:
            campaign.announce(SpoilsTaken(seat, shards, gold))
        # A game that the fallen vampire still led is not the one that must pass without him.
        mourning = roster.mourning and game.lineup.leader not in (roster.leader, None)
        warband.roster = replace(roster.plus(gold, shards), mourning=mourning)
        return [*injury_rolls(campaign, seat), ContinueOrDisband(seat)]


class ContinueOrDisband(Act[Campaign], tag="regroup"):
    """With the injuries known, the warband goes on under some leader, or ends."""

    clause = "post-battle"
    seat: Seat

    def run(self, campaign: Campaign) -> Steps:
        seat, warband = self.seat, campaign.warbands[self.seat]
        if warband.roster.leader is None and not successors(warband.kind, warband.roster):
            return start_afresh(campaign, seat, leaderless=True)
        growth = TakeTheLead(seat), GainExperience(seat), TakeAdvances(seat)
        return [*growth, Explore(seat), *_spending(seat)]


class EndSequence(Act[Campaign], tag="end_sequence"):
    clause = "post-battle"
    seat: Seat

    def run(self, campaign: Campaign) -> Steps:
        campaign.warbands[self.seat].post_battle = None
        return []
