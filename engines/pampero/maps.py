"""The game board: the map on each of its sides, and what the two share."""

from enum import auto
from functools import cached_property
from typing import Annotated, TypeAlias

from msgspec import Meta

from engines.core.components import Sourced
from engines.core.fields import about
from engines.core.moves import IdEnum
from engines.pampero.effects import Amount, Deed, Effect, Positive, Value, Zone

Point: TypeAlias = tuple[Annotated[float, about(title="X")], Annotated[float, about(title="Y")]]
Centre: TypeAlias = Annotated[Point, about("Drag it on the board.", title="Place", is_drawn=True)]
Players: TypeAlias = Annotated[
    int, Meta(ge=1, le=4), about("It is left out of games with fewer.", title="Fewest players")
]
SectorId: TypeAlias = Annotated[str, about(among="atlas.sectors")]
SpaceId: TypeAlias = Annotated[str, about(among="*.spaces")]
Scorings: TypeAlias = tuple[
    Annotated[Positive, about(title="First scoring")],
    Annotated[Positive, about(title="Second scoring")],
    Annotated[Positive, about(title="Third scoring")],
]


class Sector(Value, frozen=True, kw_only=True):
    zone: Zone
    borders: Annotated[tuple[SectorId, ...], about("The sectors that a bulldozer can drive into.")]


class Site(Value, frozen=True, kw_only=True):
    sector: SectorId
    takes: Annotated[tuple[Deed, ...], about("A tower, a wind farm or, at a mixed site, both.")]
    at: Centre
    start: Annotated[
        bool,
        about(
            "It is for a starting tower or wind farm or, if mixed, a starting bulldozer.",
            title="Starting site",
        ),
    ] = False
    players: Players = 1


class Space(Value, frozen=True, kw_only=True):
    """A space for one contract tile."""

    sector: SectorId
    at: Centre
    tile: Annotated[
        str,
        about(
            "The standard contract that belongs here. A space without one takes a remote contract.",
            among="contracts",
            is_printed=False,
        ),
    ] = ""
    energy: Annotated[Amount, about("What the standard contract here costs.")] = 0
    players: Players = 1


class Line(Value, frozen=True, kw_only=True):
    """A connection line."""

    spaces: Annotated[tuple[SpaceId, ...], about("A contract on any of them opens the line.")]
    fork: Annotated[
        Point | None, about("Where the line splits.", is_printed=False, is_drawn=True)
    ] = None


class Junction(Value, frozen=True, kw_only=True):
    """The round space for a connection tile."""

    sector: SectorId
    at: Centre
    lines: Annotated[tuple[Line, ...], about("Opening two wins the tile.", title="Red lines")]


class Panel(IdEnum):
    """What the table lays over the map, wherever that has room."""

    TIME = auto()
    TURN_ORDER = auto()
    NEXT_SCORING = auto()
    UTILITY_AREA = auto()
    PARKING = auto()
    SUPPLY = auto()


class Side(Sourced, frozen=True, kw_only=True, dict=True):
    """One side of the game board. Points are centres, on a map of 900 by 868."""

    labels: Annotated[
        dict[SectorId, Point],
        about("Where each sector's name is written.", is_printed=False, is_drawn=True),
    ]
    sites: dict[str, Site]
    spaces: Annotated[dict[str, Space], about(title="Contract spaces")]
    junctions: Annotated[dict[str, Junction], about(title="Connection spaces")]
    links: Annotated[
        tuple[tuple[SpaceId, SpaceId], ...], about("Two contracts that a black bar joins.")
    ]
    pairs: Annotated[
        tuple[tuple[SpaceId, SpaceId], ...], about("Two contracts with “or” between them.")
    ]
    parking: Annotated[dict[str, Effect], about("What parking a bulldozer on each spot gives.")]
    borders: Annotated[
        dict[SectorId, tuple[SectorId, ...]] | None,
        about("Each sector's neighbours, where this map differs from the other."),
    ] = None
    outlines: Annotated[
        dict[SectorId, tuple[Point, ...]] | None,
        about("Each sector's corners, if not ours.", is_printed=False, is_drawn=True),
    ] = None
    panels: Annotated[
        dict[Panel, Point],
        about("Where panels were moved.", is_printed=False, is_drawn=True),
    ] = {}

    @cached_property
    def linked(self) -> dict[str, str]:
        return dict(self.links) | {other: one for one, other in self.links}

    @cached_property
    def paired(self) -> dict[str, str]:
        return dict(self.pairs) | {other: one for one, other in self.pairs}

    @cached_property
    def spaces_in(self) -> dict[tuple[str, Deed], list[str]]:
        """The contract spaces, by sector and kind of contract."""
        found: dict[tuple[str, Deed], list[str]] = {}
        for key, space in self.spaces.items():
            kind = Deed.STANDARD if space.tile else Deed.REMOTE
            found.setdefault((space.sector, kind), []).append(key)
        return found

    @cached_property
    def junctions_of(self) -> dict[str, list[str]]:
        """The junctions to which a line runs from each space."""
        found: dict[str, list[str]] = {}
        for key, junction in self.junctions.items():
            for space in (space for line in junction.lines for space in line.spaces):
                found.setdefault(space, []).append(key)
        return found


class SolarSpace(Value, frozen=True, kw_only=True):
    at: Annotated[Point, about("Column and row on the display.", title="Place", is_drawn=True)]
    after: Annotated[
        str,
        about("The space before it. One without follows a starting arrow.", among="atlas.solar"),
    ] = ""


class Atlas(Sourced, frozen=True, kw_only=True):
    """What both sides of the game board share."""

    sectors: Annotated[dict[str, Sector], about(title="Sectors")]
    solar: Annotated[dict[str, SolarSpace], about(title="Solar spaces")]
    time: Annotated[
        Scorings, about("The spaces of the three scorings. Discs start on 0.", is_itemised=True)
    ]
    extended_time: Annotated[Scorings, about("The same for the extended game.", is_itemised=True)]
