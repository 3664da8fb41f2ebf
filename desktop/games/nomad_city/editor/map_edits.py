"""What each gesture on a map changes in the set."""

import math
from collections.abc import Collection, Sequence
from itertools import count
from statistics import fmean
from string import ascii_uppercase
from typing import Any

from desktop.games.nomad_city.atlas import Atlas
from desktop.table.editing.tools import Click, Edit, Refused
from desktop.table.geometry import Point
from engines.core.components import Place, Source
from engines.nomad_city.board import Route, Site, Terrain
from engines.nomad_city.components import Components

USUAL_SPACES, USUAL_POINTS = 2, 3


class MapEdits:
    def __init__(self, components: Components, name: str) -> None:
        self.components, self.name = components, name
        self.map = components.maps[name]
        self.atlas = Atlas(name, self.map)
        self.regions, self.sites, self.routes = (
            ("maps", name, table) for table in ("regions", "sites", "routes")
        )

    def move(self, place: Place, to: Point) -> Edit:
        x, y = self.atlas.shares(to)
        return Edit({(*place, "x"): x, (*place, "y"): y}, place)

    def move_sign(self, place: Place, to: Point) -> Edit:
        return Edit({place: self.atlas.shares(to)}, place)

    def add_region(self) -> Edit:
        letters = (letter * length for length in count(1) for letter in ascii_uppercase)
        place = *self.regions, next(it for it in letters if it not in self.map.regions)
        return Edit({place: USUAL_POINTS}, place, guesses=(place,))

    def add_site(self, terrain: Terrain, selected: Place, clicks: Sequence[Click]) -> Edit:
        """In the nearest site's region, or in the selected one, which then stays selected."""
        at = clicks[0].at
        for key, chip in self.atlas.chips.items():
            if chip.holds(at):
                return Edit({}, (*self.regions, key), f"The next sites go into region {key}.")
        if any(plate.holds(at) for plate in self.atlas.plates.values()):
            raise Refused("Something stands there already. Click on open ground.")
        picked = next((it for it in self.map.regions if selected == (*self.regions, it)), None)
        region = picked or self._region_near(at)
        place = *self.sites, _site_id(region, self.atlas.plates)
        site = Site(region, terrain, USUAL_SPACES, *self.atlas.shares(at))
        why = "is selected" if picked else "is nearest"
        return Edit(
            {place: site},
            selected if picked else place,
            f"Added {place[-1]} to region {region}, which {why}.",
            guesses=((*place, "region"), (*place, "spaces")),
        )

    def add_route(self, clicks: Sequence[Click]) -> Edit:
        keys = tuple(dict.fromkeys(str(click.place[3]) for click in clicks))
        if len(keys) < 2:
            raise Refused("A route joins two sites or more. Click each, then press Enter.")
        sites = [self.map.sites[key] for key in keys]
        region = self._region_between(sites)
        names = (f"route_{region}{number}" for number in count(1))
        place = *self.routes, next(it for it in names if it not in self.atlas.plates)
        x, y = round(fmean(it.x for it in sites), 3), round(fmean(it.y for it in sites), 3)
        route = Route(region, keys, 1 if len(keys) == 2 else USUAL_SPACES, x, y)
        return Edit({place: route}, place, guesses=((*place, "region"), (*place, "spaces")))

    def branch(self, clicks: Sequence[Click]) -> Edit | None:
        """Join a site to a route, or part them if they are joined."""
        if len(clicks) < 2:
            return None
        picked = {click.place[:3]: str(click.place[3]) for click in clicks}
        if picked.keys() != {self.sites, self.routes}:
            raise Refused("Click one route and one site.")
        site, route = picked[self.sites], picked[self.routes]
        if site in (joined := self.map.routes[route].sites):
            return Edit(self._parted({site}, [route]))
        return Edit({(*self.routes, route, "sites"): (*joined, site)}, (*self.routes, route))

    def remove_site(self, key: str) -> Edit:
        return Edit({(*self.sites, key): None} | self._parted({key}, self.map.routes))

    def remove_route(self, key: str) -> Edit:
        return Edit({(*self.routes, key): None})

    def remove_region(self, region: str) -> Edit:
        sites = [key for key, site in self.map.sites.items() if site.region == region]
        routes = [key for key, route in self.map.routes.items() if route.region == region]
        gone: list[Place] = [(*self.regions, region), *((*self.sites, key) for key in sites)]
        gone += ((*self.routes, key) for key in routes)
        parted = self._parted(sites, [key for key in self.map.routes if key not in routes])
        return Edit(
            parted | dict.fromkeys(gone), remark=f"Its sites and routes went with {region}."
        )

    def clear(self) -> Edit:
        return Edit({self.sites: {}, self.routes: {}})

    def name_sites(self) -> Edit:
        names: dict[str, str] = {}
        for key, site in self.map.sites.items():
            if not key.startswith(f"{site.region}-"):
                names[key] = _site_id(site.region, [*self.atlas.plates, *names.values()])
        if not names:
            raise Refused("Every site is already named after its region.")
        changes: dict[Place, Any] = {(*self.sites, old): None for old in names}
        changes |= {(*self.sites, new): self.map.sites[old] for old, new in names.items()}
        for key, route in self.map.routes.items():
            changes[*self.routes, key, "sites"] = [names.get(it, it) for it in route.sites]
        guesses = tuple(
            (*self.sites, new, field)
            for old, new in names.items()
            for field in Site.__struct_fields__
            if self.map.source_of("sites", old, field) is Source.STAND_IN
        )
        remark = "; ".join(f"{old} is now {new}" for old, new in names.items())
        return Edit(changes, remark=f"{remark}.", guesses=guesses)

    def copy_map(self) -> Edit:
        names = (f"{self.name}_{number}" for number in count(2))
        place = "maps", next(it for it in names if it not in self.components.maps)
        remark = "To play on the copy, pick it as the map under Set-up by players."
        return Edit({place: self.map}, place, remark, guesses=(place,))

    def remove_map(self) -> Edit:
        return Edit({("maps", self.name): None})

    def _parted(self, sites: Collection[str], routes: Collection[str]) -> dict[Place, Any]:
        """The routes without these sites. One that is left with a single site goes."""
        changes: dict[Place, Any] = {}
        for key in routes:
            joined = self.map.routes[key].sites
            if len(rest := [it for it in joined if it not in sites]) < len(joined):
                place = *self.routes, key
                changes |= {(*place, "sites"): rest} if len(rest) > 1 else {place: None}
        return changes

    def _region_near(self, at: Point) -> str:
        if not self.map.regions:
            raise Refused("A site lies in a region. Press Add a region first.")
        sites = sorted(self.map.sites, key=lambda key: math.dist(at, self.atlas.disc(key)))
        return self.map.sites[sites[0]].region if sites else next(iter(self.map.regions))

    def _region_between(self, sites: Sequence[Site]) -> str:
        """That of the sites or, where they differ, the last region that is made of routes alone."""
        settled = {site.region for site in self.map.sites.values()}
        roads = [region for region in self.map.regions if region not in settled]
        is_crossing = len({site.region for site in sites}) > 1
        return roads[-1] if roads and is_crossing else sites[0].region


def _site_id(region: str, taken: Collection[str]) -> str:
    return next(it for number in count(1) if (it := f"{region}-{number:02}") not in taken)
