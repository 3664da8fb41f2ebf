"""What an edited component set must get right before it can be played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from engines.nomad_city import effects as fx
from engines.nomad_city.board import Map, Terrain
from engines.nomad_city.patterns import Colour

if TYPE_CHECKING:
    from engines.nomad_city.components import Components

PLAYER_COUNTS = (2, 3, 4)


def faults_in(box: Components) -> Iterator[str]:
    for group in (_names, _maps, _seatings, _cards, _effects):
        yield from group(box)


def _names(box: Components) -> Iterator[str]:
    keys = [*box.facilities, *box.events, *box.styles, *box.characters]
    keys += [*box.corporations, *box.departments]
    for key, count in Counter(keys).items():
        if count > 1:
            yield f"{key!r} names two components"
        if not key or ":" in key:
            yield f"{key!r} cannot name a component: it is empty or has a colon"


def _maps(box: Components) -> Iterator[str]:
    for name, printed in box.maps.items():
        for key in sorted(printed.sites.keys() & printed.routes.keys()):
            yield f"maps.{name}: {key} is both a site and a route"
        regions = {key: site.region for key, site in printed.sites.items()}
        for key, route in printed.routes.items():
            regions[key] = route.region
            for site in route.sites:
                if site not in printed.sites:
                    yield f"maps.{name}.routes.{key} joins {site!r}, which is not a site"
        for key, region in regions.items():
            if region not in printed.regions:
                yield f"maps.{name}: {key} lies in {region!r}, which is not a region"
        for site in _cut_off(printed):
            yield f"maps.{name}: no routes join {site} to {next(iter(printed.sites))}"


def _cut_off(printed: Map) -> list[str]:
    joined = set(list(printed.sites)[:1])
    for _ in printed.routes:
        for route in printed.routes.values():
            if joined.intersection(route.sites):
                joined.update(route.sites)
    return [site for site in printed.sites if site not in joined]


def _seatings(box: Components) -> Iterator[str]:
    if sorted(box.seatings) != list(PLAYER_COUNTS):
        yield "seatings must be given for 2, 3 and 4 players"
    for players, seating in box.seatings.items():
        at = f"seatings.{players}"
        if seating.map not in box.maps:
            yield f"{at}.map names {seating.map!r}, which is not a map"
        if len(seating.funds) != players:
            yield f"{at}.funds needs one entry for each player"
        kept, drawn = players * seating.boards_kept, players * seating.boards_drawn
        if kept > min(drawn, box.rules.corporations):
            yield f"{at} keeps more Corporation boards than are drawn or played with"
        if drawn + box.rules.corporations - kept > len(box.corporations):
            yield f"{at} needs more Corporation boards than there are"
        sites = box.maps[seating.map].sites
        if sum(site.terrain is Terrain.GREEN for site in sites.values()) < players + seating.duel:
            yield f"maps.{seating.map} has too few green sites for {players} players"
        for terrain in Terrain:
            needed = sum(site.terrain is terrain for site in sites.values())
            if any(len(box.event_deck(terrain, players, m)) < needed for m in (False, True)):
                yield f"{players} players need {needed} {terrain} events, one for each site"


def _cards(box: Components) -> Iterator[str]:
    tower = box.facilities.get(box.city.tower)
    if tower is None or not tower.set_aside or sum(tower.copies.values()) < max(PLAYER_COUNTS):
        yield "city.tower must name a facility that is set aside, with a copy for each player"
    if box.city.tower_cell not in box.city.cells:
        yield "city.tower_cell is not on the City board"
    if box.rules.markers < box.rules.corporations:
        yield "rules.markers are too few for one on each Corporation board"
    if len(box.starting_hand(module=True)) < box.rules.characters_boxed:
        yield "rules.characters_boxed is more than a starting hand"
    for key, event in box.events.items():
        if event.replaces is not None and event.replaces not in box.events:
            yield f"events.{key} replaces {event.replaces!r}, which is not an event"
        if not _has_free_option(event.options):
            yield f"events.{key} needs an option that costs nothing"
    for key, style in box.styles.items():
        colours = [colour for row in style.pattern for cell in row for colour in cell]
        if len({len(row) for row in style.pattern}) != 1 or not colours or Colour.MULTI in colours:
            yield f"styles.{key}.pattern needs rows of one length, in blue, yellow and red"
    for level, drawn in enumerate(box.rules.styles_drawn, 1):
        if sum(style.level == level for style in box.styles.values()) < drawn:
            yield f"rules.styles_drawn asks for more styles of level {level} than there are"
    for key, character in box.characters.items():
        if character.strategy.lasts is not None:
            yield f"characters.{key}: only a Tactic can be Once or Persistent"
    for key, corporation in box.corporations.items():
        if corporation.has_departments and not box.departments:
            yield f"corporations.{key} needs Department tiles"


def _has_free_option(options: tuple[fx.Effects, ...]) -> bool:
    return any(not option or not isinstance(option[0], fx.Pay) for option in options)


def _effects(box: Components) -> Iterator[str]:
    for origin, ability in box.abilities.items():
        owner, _, part = origin.partition(":")
        for effect in fx.within(ability):
            match effect:
                case fx.Either() if not _has_free_option(effect.options):
                    yield f"{origin}: a choice needs an option that costs nothing"
                case fx.Extend() if effect.facility not in box.facilities:
                    yield f"{origin} extends by {effect.facility!r}, which is not a facility"
                case fx.PerMarker() if owner not in box.styles:
                    yield f"{origin}: only a style can count its markers"
                case fx.CopyNeighbour() if owner not in box.facilities:
                    yield f"{origin}: only a facility has neighbours"
                case fx.Load() | fx.Unload() | fx.Reserve() if (
                    part != "tactic" or box.characters[owner].tactic.lasts != "persistent"
                ):
                    yield f"{origin}: only a Persistent Tactic can hold markers or facilities"
                case fx.DropBack() if owner not in box.departments:
                    yield f"{origin}: only a department can drop back"
