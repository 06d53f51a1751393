"""What one seat may know. Nothing gets into a view except by being named here."""

from condotta.games.impetus.rules.battle.forces import Force, force
from condotta.games.impetus.rules.movement.supply import is_out_of_supply
from condotta.games.impetus.rules.records import Battle, Offer, Phase
from condotta.games.impetus.rules.setup import City, CityId, Route, Season
from condotta.games.impetus.rules.setup.options import Options
from condotta.games.impetus.rules.siege.siege import needed_at
from condotta.games.impetus.rules.state import Campaign
from condotta.games.impetus.rules.troops import Unit, UnitId
from condotta.games.impetus.rules.year.scores import Score, score
from condotta.kernel.values import Seat, Value


class RealmView(Value):
    name: str
    capital: CityId
    at: CityId | None
    """None if the army is hidden from the reader or has no units."""
    camped: bool
    hidden: bool
    army: tuple[UnitId, ...]
    reserve: tuple[UnitId, ...]
    general: UnitId | None
    vdt: int
    peace_cut: int
    fought: bool
    attacked: bool
    sent: tuple[UnitId, ...]
    enemies: tuple[Seat, ...]
    allies: tuple[Seat, ...]
    open_capitals: tuple[Seat, ...]
    lord: Seat | None
    lord_defeats: int
    may_go_free: bool
    score: Score


class Secrets(Value):
    """What the reader knows, and spectators do not."""

    prestige: int
    """All that the reader holds, secret gifts included."""
    secret_allies: tuple[Seat, ...]
    lets_pass: tuple[Seat, ...]
    may_cross: tuple[Seat, ...]
    declarations: tuple[Seat, ...] | None
    leave_for_war: tuple[Seat, ...]
    has_offered: bool
    out_of_supply: bool
    """Secret, since a secret ally may be what feeds the army."""


class SiegeView(Value):
    besieger: Seat
    needed: int


class Pledged(Value):
    """A contingent's route stays out: it could betray a hidden army."""

    sender: Seat
    helps: Seat
    city: CityId
    units: tuple[UnitId, ...]


class BattleSheet(Value):
    battle: Battle
    attackers: Force
    defenders: Force


class View(Value):
    seat: Seat | None
    year: int
    season: Season
    phase: Phase
    order: tuple[Seat, ...]
    active: Seat | None
    options: Options
    cities: tuple[City, ...]
    routes: tuple[Route, ...]
    units: dict[UnitId, Unit]
    holders: dict[CityId, Seat]
    sieges: dict[CityId, SiegeView]
    realms: dict[Seat, RealmView]
    offers: tuple[Offer, ...]
    pledges: tuple[Pledged, ...]
    sheet: BattleSheet | None
    secrets: Secrets | None


def view(campaign: Campaign, seat: Seat | None) -> View:
    setup = campaign.setup
    return View(
        seat=seat if seat in campaign.realms else None,
        year=campaign.year,
        season=campaign.season,
        phase=campaign.phase,
        order=campaign.order,
        active=campaign.active,
        options=setup.options,
        cities=setup.cities,
        routes=setup.routes,
        units=dict(setup.units),
        holders=dict(campaign.holders),
        sieges={
            city: SiegeView(siege.besieger, needed_at(campaign, city))
            for city, siege in campaign.sieges.items()
        },
        realms={each: _realm(campaign, each, seat) for each in campaign.realms},
        offers=tuple([o for o in campaign.offers if not o.secret or seat in (o.proposer, o.to)]),
        pledges=tuple([Pledged(c.sender, c.helps, c.city, c.units) for c in campaign.contingents]),
        sheet=battle_sheet(campaign) if campaign.battle else None,
        secrets=_secrets(campaign, seat) if seat in campaign.realms else None,
    )


def _realm(campaign: Campaign, seat: Seat, reader: Seat | None) -> RealmView:
    realm, setup = campaign.realms[seat], campaign.setup
    seen = seat == reader or not realm.hidden
    return RealmView(
        name=setup.seat_names[seat],
        capital=setup.capitals[seat],
        at=realm.at if seen else None,
        camped=realm.camped,
        hidden=realm.hidden,
        army=realm.army,
        reserve=campaign.reserve(seat),
        general=realm.general,
        vdt=setup.vd(realm.army),
        peace_cut=realm.peace_cut,
        fought=realm.fought,
        attacked=realm.attacked,
        sent=realm.sent,
        enemies=realm.enemies,
        allies=realm.allies,
        open_capitals=realm.open_capitals,
        lord=realm.lord,
        lord_defeats=realm.lord_defeats,
        may_go_free=realm.may_go_free,
        score=score(campaign, seat),
    )


def _secrets(campaign: Campaign, seat: Seat) -> Secrets:
    realm = campaign.realms[seat]
    return Secrets(
        prestige=realm.prestige + realm.secret_prestige,
        secret_allies=realm.secret_allies,
        lets_pass=realm.lets_pass,
        may_cross=tuple([host for host, r in campaign.realms.items() if seat in r.lets_pass]),
        declarations=realm.declarations,
        leave_for_war=realm.leave_for_war,
        has_offered=realm.has_offered,
        out_of_supply=is_out_of_supply(campaign, seat),
    )


def battle_sheet(campaign: Campaign) -> BattleSheet:
    battle = campaign.current_battle
    return BattleSheet(battle, force(campaign, battle.attacker), force(campaign, battle.defender))
