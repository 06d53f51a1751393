"""Draws once all of a city's map that stays the same from move to move."""

from cmath import rect
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import tau
from statistics import median_low
from typing import Final, NamedTuple

from condotta.games.mordheim.rules.setup import AreaId, CampaignSetup, Path, Scenery
from condotta.games.mordheim.web.cartography import houses, surroundings
from condotta.games.mordheim.web.cartography.labels import Site, place_names
from condotta.games.mordheim.web.cartography.walls import Wall, draw_wall
from condotta.web.cartography import paths
from condotta.web.cartography.geometry import Box, Point, Polyline, curve
from condotta.web.cartography.labels import Label
from condotta.web.cartography.polygons import Polygon, corners, cut, hull, inset
from condotta.web.cartography.projection import Scale
from condotta.web.cartography.underlay import Extent, framed, picture_box
from condotta.web.cartography.voronoi import Voronoi

SCALE: Final = Scale(spacing=120, smallest=420, largest=2400)
MARGIN: Final = 18
OUTSKIRTS: Final = 92
"""From the outermost areas to a wall that the set-up does not give."""
REACH: Final = 170
"""How far from its square an area is built up, so that a sparse map costs no more."""
RISE: Final = 8j
"""A square lies above the middle of its area, to balance the name below it."""


class Street(NamedTuple):
    ends: str
    path: str
    one_way: str
    """The transform of its arrowhead, if it has one."""


class ChartArea(NamedTuple):
    """An area's part of the map."""

    id: AreaId
    site: Site
    label: Label
    ground: Polygon
    outline: str
    band: str
    """Just inside the outline, so that two neighbours can each have their own."""

    @property
    def at(self) -> str:
        return paths.pair(self.site.at)

    @property
    def boxes(self) -> tuple[Box, Box]:
        return self.site.symbols_box, self.label.box


class Townscape(NamedTuple):
    limits: str
    wall: Wall
    river: str
    bridges: Sequence[str]
    woods: str
    compass: str
    buildings: Mapping[houses.Layer, str]


@dataclass(frozen=True, eq=False)
class Chart:
    """Each is made once and shared, so its identity is a cheap key for what is drawn from it."""

    frame: Box
    picture: Box | None
    townscape: Townscape | None
    """Drawn only where the club has no picture."""
    streets: Sequence[Street]
    plots: Mapping[AreaId, ChartArea]
    fixed_boxes: Sequence[Box]
    """The points, shields and names, which no arrow should hide."""

    @property
    def lettering(self) -> int:
        """The usual size of a name, by which the page knows how close to bring the map."""
        return median_low(plot.label.size for plot in self.plots.values())


def chart(setup: CampaignSetup, picture: Extent | None = None) -> Chart:
    """Games that differ only in their warbands, options or areas' pages share one chart."""
    sites = tuple((area.id, area.name, (area.x, area.y), area.camp) for area in setup.areas)
    return _chart(sites, setup.paths, Scenery() if picture else setup.scenery, picture)


@lru_cache(maxsize=32)
def _chart(
    areas: tuple[tuple[AreaId, str, tuple[int, int], str], ...],
    links: tuple[Path, ...],
    scenery: Scenery,
    picture: Extent | None,
) -> Chart:
    project = SCALE.fit([complex(*at) for _, _, at, _ in areas])
    sites = {area: Site(name, project(at) - RISE, camp) for area, name, at, camp in areas}
    wall = _wall(list(map(project, scenery.wall)), sites)
    river = curve(list(map(project, scenery.river)), 14) if len(scenery.river) > 1 else []
    labels = place_names(sites)
    town = _town(sites, labels, wall)
    plots = _plots(sites, labels, town)
    frame = Box.around(corners(town)).grown(MARGIN)
    backdrop = picture_box(picture, project) if picture else None
    return Chart(
        frame=framed(frame, backdrop) if backdrop else frame,
        picture=backdrop,
        townscape=None if backdrop else _townscape(frame, corners(town), wall, river, plots, links),
        streets=[_street(link, plots) for link in links],
        plots=plots,
        fixed_boxes=[box for plot in plots.values() for box in plot.boxes],
    )


def _townscape(
    frame: Box,
    limits: Polyline,
    wall: Polyline,
    river: Polyline,
    plots: Mapping[AreaId, ChartArea],
    links: Iterable[Path],
) -> Townscape:
    rose = surroundings.compass(frame, limits, river)
    ends = [(plots[link.between[0]].site.at, plots[link.between[1]].site.at) for link in links]
    camps = [plot.site.at for plot in plots.values() if plot.site.camp]
    return Townscape(
        limits=paths.outline(limits),
        wall=draw_wall(wall or limits, river, camps),
        river=paths.rounded(river[::2]) if len(river) > 2 else "",
        bridges=surroundings.bridges(ends, river),
        woods=surroundings.woods(frame, limits, river, rose),
        compass="" if rose is None else paths.pair(rose),
        buildings=_buildings(plots.values(), ends, river),
    )


def _wall(ring: Polyline, sites: Mapping[AreaId, Site]) -> Polyline:
    """One that strays far from the areas is left out, or they would be lost in the frame."""
    near = Box.around(site.at for site in sites.values()).grown(3 * OUTSKIRTS)
    return ring if len(ring) > 2 and all(map(near.holds, ring)) else []


def _town(sites: Mapping[AreaId, Site], labels: Mapping[AreaId, Label], wall: Polyline) -> Polygon:
    """All within the wall, and any area that the wall leaves out."""
    reach = OUTSKIRTS * 0.6 if wall else OUTSKIRTS
    rims = [s.at + RISE + rect(reach, n * tau / 6) for s in sites.values() for n in range(6)]
    names = [corner for label in labels.values() for corner in label.box.corners]
    return hull(map(paths.whole, [*wall, *rims, *names]))


def _plots(
    sites: Mapping[AreaId, Site], labels: Mapping[AreaId, Label], town: Polygon
) -> dict[AreaId, ChartArea]:
    shares = Voronoi({area: site.at + RISE for area, site in sites.items()})
    plots = {}
    for area, site in sites.items():
        ground = shares.cell(area, town)
        outline, band = (paths.outline(corners(shape)) for shape in (ground, inset(ground, 5)))
        plots[area] = ChartArea(area, site, labels[area], ground, outline, band)
    return plots


def _street(link: Path, plots: Mapping[AreaId, ChartArea]) -> Street:
    start, end = (plots[area] for area in link.between)
    path = paths.polyline([start.site.at, end.site.at])
    arrowhead = _one_way(start, end) if link.one_way else ""
    return Street(" ".join(sorted(link.between)), path, arrowhead)


def _one_way(start: ChartArea, end: ChartArea) -> str:
    """Where the street is furthest from the lettering at both its ends."""
    way, boxes = end.site.at - start.site.at, (*start.boxes, *end.boxes)
    spots = (start.site.at + way * n / 20 for n in range(20))
    return paths.placed(max(spots, key=lambda at: min(box.distance(at) for box in boxes)), way)


def _buildings(
    plots: Iterable[ChartArea], streets: Sequence[tuple[Point, Point]], river: Polyline
) -> dict[houses.Layer, str]:
    leads_to: dict[Point, list[Point]] = defaultdict(list)
    for start, end in streets:
        leads_to[start].append(end)
        leads_to[end].append(start)
    layers: dict[houses.Layer, list[str]] = defaultdict(list)
    for plot in plots:
        for layer, path in houses.build(_building_land(plot, leads_to[plot.site.at], river)):
            layers[layer].append(path)
    return {layer: "".join(pieces) for layer, pieces in layers.items()}


def _building_land(plot: ChartArea, neighbours: Polyline, river: Polyline) -> houses.BuildingLand:
    square, ground = plot.site.at, inset(plot.ground, 5)
    for outwards in (1, 1j, -1, -1j):
        ground = cut(ground, square + outwards * REACH, outwards)
    return houses.BuildingLand(
        ground,
        square,
        streets=[far for far in neighbours if far != square],
        lettering=plot.boxes,
        river=[water for water in river if abs(water - square) < 2 * REACH],
        is_camp=bool(plot.site.camp),
    )
