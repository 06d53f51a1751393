"""One side of a battle: an army and its contingents, and their morale."""

from collections.abc import Collection

from condotta.kernel.values import Seat, Value
from condotta.rulesets.impetus.records import Contingent
from condotta.rulesets.impetus.setup import CampaignSetup
from condotta.rulesets.impetus.state import Campaign
from condotta.rulesets.impetus.troops import UnitId, break_point


class Force(Value):
    seat: Seat
    army: tuple[UnitId, ...]
    general: UnitId | None
    contingents: tuple[Contingent, ...]
    present: tuple[Contingent, ...]
    """The contingents that are on the table."""
    vdt: int

    @property
    def units(self) -> tuple[UnitId, ...]:
        return self.army + tuple([unit for each in self.present for unit in each.units])

    @property
    def break_point(self) -> int:
        return break_point(self.vdt)

    def lost_vd(self, setup: CampaignSetup, destroyed: Collection[UnitId]) -> int:
        return setup.vd([unit for unit in self.units if unit in destroyed])

    def toward_rout(self, setup: CampaignSetup, destroyed: Collection[UnitId]) -> int:
        """A contingent whose commander falls leaves the table, and all of it counts as lost."""
        leaving = [u for each in self.present if each.commander in destroyed for u in each.units]
        return self.lost_vd(setup, {*destroyed, *leaving})


def force(campaign: Campaign, seat: Seat, arrived: Collection[Seat] | None = None) -> Force:
    """The side with those contingents that arrived: by default, as far as has been rolled."""
    realm, setup = campaign.realms[seat], campaign.setup
    sent = tuple([each for each in campaign.contingents if each.helps == seat])
    present = tuple([c for c in sent if (c.arrived if arrived is None else c.sender in arrived)])
    counted = sent if setup.options.contingent_vdt == "from_start" else present
    vdt = setup.vd(realm.army) + sum([setup.vd(each.units) for each in counted])
    return Force(seat, realm.army, realm.general, sent, present, vdt)
