"""What an edit has changed, as far as everybody knows."""

from typing import NamedTuple

from condotta.games.impetus.rules.setup import CityId
from condotta.games.impetus.rules.state import Campaign, without
from condotta.kernel.values import Seat


class Upheaval(NamedTuple):
    before: Campaign
    after: Campaign

    def moved(self, seat: Seat) -> bool:
        """A hidden army counts as moved whenever it might have been."""
        if self.before.realms[seat].hidden and self.after.realms[seat].hidden:
            return bool(without(self.before.cities(seat), *self.after.cities(seat)))
        return _station(self.before, seat) != _station(self.after, seat)

    def shook(self, city: CityId) -> bool:
        """Whether it has another holder, or other armies before its walls."""
        return _standing(self.before, city) != _standing(self.after, city)

    def estranged(self, seat: Seat, other: Seat) -> bool:
        """Whether they have gone to war, or ceased to be friends."""
        before, after = self
        return (after.at_war(seat, other) and not before.at_war(seat, other)) or (
            before.are_known_friends(seat, other) and not after.are_known_friends(seat, other)
        )

    def reconciled(self, seat: Seat, other: Seat) -> bool:
        return self.before.at_war(seat, other) and not self.after.at_war(seat, other)

    def closed(self, seat: Seat, city: CityId) -> bool:
        """Whether the seat's way through the city, or into it, is not what it was."""
        return self.shook(city) or self.estranged(seat, self.after.holders[city])


def camps_at(campaign: Campaign, city: CityId) -> list[Seat]:
    """There are two while one army attacks another before the walls."""
    return [seat for seat, realm in campaign.realms.items() if realm.camped and realm.at == city]


def _station(campaign: Campaign, seat: Seat) -> object:
    realm = campaign.realms[seat]
    return realm.hidden, realm.at, realm.camped, campaign.besieged_by(seat)


def _standing(campaign: Campaign, city: CityId) -> object:
    return campaign.holders[city], camps_at(campaign, city), city in campaign.sieges
