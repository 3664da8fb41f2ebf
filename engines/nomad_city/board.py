"""A side of the game board: its printed values, and the lookups that the rules need."""

from enum import auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engines.core.components import Sourced
from engines.core.fields import about
from engines.core.moves import IdEnum

Spaces: TypeAlias = Annotated[int, Meta(ge=1, le=4), about("How much influence it holds.")]
RegionId: TypeAlias = Annotated[str, about(among="maps.*.regions")]
SiteId: TypeAlias = Annotated[str, about(among="maps.*.sites")]
Share: TypeAlias = Annotated[float, about("Drag it on the map.", is_printed=False, is_drawn=True)]
"""Of the map's width or height, from its top left corner."""
Spot: TypeAlias = Annotated[
    tuple[float, float] | None, about("Drag it on the map.", is_printed=False, is_drawn=True)
]
"""The centre of one of the table's own signs, in shares. Without one it has its usual place."""


class Terrain(IdEnum):
    """The colour of a site and of its Event deck. The red sites are the Red Zone."""

    GREEN = auto()
    YELLOW = auto()
    RED = auto()


class Site(Struct, frozen=True, forbid_unknown_fields=True):
    region: RegionId
    terrain: Annotated[
        Terrain, about("Its Event deck. The red sites are the Red Zone.", title="Colour")
    ]
    spaces: Spaces
    x: Share
    y: Share


class Route(Struct, frozen=True, forbid_unknown_fields=True):
    region: RegionId
    sites: Annotated[
        tuple[SiteId, ...], Meta(min_length=2), about("All that it joins, for one toll.")
    ]
    spaces: Spaces
    x: Share
    y: Share


class Map(Sourced, frozen=True, kw_only=True):
    regions: Annotated[dict[str, int], about("The points for controlling each at the end.")]
    sites: dict[str, Site]
    routes: dict[str, Route]
    red_zone_sign: Spot = None
    event_decks: Spot = None
    region_strip: Spot = None
    standing_order: Spot = None


class Board:
    """The sites and routes, which are both places. A set of sites is often a mask of bits."""

    def __init__(self, printed: Map) -> None:
        self.regions = printed.regions
        self.sites = printed.sites
        self.routes = printed.routes
        places: dict[str, Site | Route] = {**self.sites, **self.routes}
        self.spaces = {key: place.spaces for key, place in places.items()}
        self.region_of = {key: place.region for key, place in places.items()}
        self.red_zone = tuple(k for k, site in self.sites.items() if site.terrain is Terrain.RED)
        self.bit = {site: 1 << index for index, site in enumerate(self.sites)}
        self.masks = {
            key: sum(bit for site, bit in self.bit.items() if site in route.sites)
            for key, route in self.routes.items()
        }
        self.routes_at = {
            site: tuple(key for key, route in self.routes.items() if site in route.sites)
            for site in self.sites
        }
        self.neighbours = {site: self._neighbours(site) for site in self.sites}
        """Each site's adjacent sites, with the routes that lead to each."""

    def _neighbours(self, site: str) -> dict[str, tuple[str, ...]]:
        found: dict[str, tuple[str, ...]] = {}
        for route in self.routes_at[site]:
            for other in self.routes[route].sites:
                if other != site:
                    found[other] = (*found.get(other, ()), route)
        return found
