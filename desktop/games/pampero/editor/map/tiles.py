"""The contract tiles that a map's spaces need.

A space that is drawn here gets a tile of its own, so that typing its icons never changes the other
map.
"""

from collections.abc import Collection
from itertools import count
from typing import Any

from msgspec.structs import replace

from desktop.games.pampero.editor.map.survey import Survey
from desktop.table.editing.tools import Edit
from engines.core.components import Place, Source, dotted
from engines.pampero.effects import Deed

GUESSED_ENERGY = 1


def new_standard(survey: Survey, space: Place, sector: str) -> Edit:
    place, name = _free_place(survey, Deed.STANDARD), str(space[-1]).replace("_", " ").capitalize()
    zone = survey.components.zones[sector]
    tile = {"name": name, "kind": Deed.STANDARD, "zone": zone, "icons": [["residential", 1]]}
    return Edit({place: tile, (*space, "tile"): place[-1]}, guesses=((*place, "icons"),))


def one_more_remote(survey: Survey) -> Edit:
    """A remote contract, if another remote space would lack one."""
    spaces = sum(not space.tile for space in survey.side.spaces.values())
    if spaces < sum(it.kind is Deed.REMOTE for it in survey.components.contracts.values()):
        return Edit({})
    place = _free_place(survey, Deed.REMOTE)
    values = {"icons": [["remote", 1]], "costs": [{"energy": GUESSED_ENERGY}]}
    tile = {"name": str(place[-1]).replace("_", " ").capitalize(), "kind": Deed.REMOTE, **values}
    return Edit({place: tile}, guesses=tuple((*place, field) for field in values))


def rezoned(survey: Survey, key: str, sector: str) -> Edit:
    """The tile of a space that has moved to a sector, in that sector's zone."""
    tile_id, zone = survey.side.spaces[key].tile, survey.components.zones[sector]
    if (tile := survey.components.contracts.get(tile_id)) is None or tile.zone is zone:
        return Edit({})
    if tile_id not in survey.other.tiles:
        return Edit({("contracts", tile_id, "zone"): zone})
    place = _free_place(survey, Deed.STANDARD)
    changes = {place: replace(tile, zone=zone), survey.place("spaces", key, "tile"): place[-1]}
    return Edit(changes, guesses=((*place, "icons"),) * ("icons" in tile.stand_ins()))


def left_over(survey: Survey, spaces: Collection[str]) -> dict[Place, Any]:
    """The removal of the tiles that only these spaces took, unless the owner has worked on them."""
    box = survey.components
    unused = {survey.side.spaces[key].tile for key in spaces} - survey.other.tiles
    return {
        ("contracts", key): None
        for key, tile in box.contracts.items()
        if key in unused
        and dotted(("contracts", key)) not in box.pictures
        and all(tile.source_of("icons", n) is Source.STAND_IN for n in range(len(tile.icons)))
    }


def _free_place(survey: Survey, kind: Deed) -> Place:
    ids = (f"{kind}_{number}" for number in count(1))
    return "contracts", next(key for key in ids if key not in survey.components.contracts)
