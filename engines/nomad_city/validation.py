"""What an edited component set must get right before it can be played."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from engines.core.components import Place, dotted
from engines.core.wording import counted, listed
from engines.nomad_city import effects as fx
from engines.nomad_city.board import Map, Terrain
from engines.nomad_city.patterns import Colour
from engines.nomad_city.vocabulary import Side

if TYPE_CHECKING:
    from engines.nomad_city.components import Components

PLAYER_COUNTS = (2, 3, 4)
FREE_OPTION = "needs an option that costs nothing; add one that does not begin with pay"


def faults_in(box: Components) -> Iterator[str]:
    for group in (_names, _maps, _seatings, _event_decks, _supplies, _cards, _effects):
        yield from group(box)


def tables_of(box: Components) -> dict[str, Mapping[str, object]]:
    """The tables whose ids a move may name."""
    names = "facilities", "events", "styles", "characters", "corporations", "departments"
    return {name: getattr(box, name) for name in names}


def texts_of(box: Components) -> Iterator[tuple[Place, fx.Effects]]:
    """Each list of effects that is printed on a component, with its place."""
    for key, facility in box.facilities.items():
        yield ("facilities", key, "entry"), facility.entry
    for key, style in box.styles.items():
        yield ("styles", key, "action"), style.action
    for key, event in box.events.items():
        for index, option in enumerate(event.options):
            yield ("events", key, "options", index), option
    for key, character in box.characters.items():
        for side in Side:
            yield ("characters", key, side, "effects"), character.skill(side).effects
            yield ("characters", key, side, "end_phase"), character.skill(side).end_phase
    for key, corporation in box.corporations.items():
        for index, level in enumerate(corporation.levels):
            yield ("corporations", key, "levels", index, "reward"), level.reward
            yield ("corporations", key, "levels", index, "effect"), level.effect
    for key, department in box.departments.items():
        for number, reward in department.rewards.items():
            yield ("departments", key, "rewards", number), reward


def _names(box: Components) -> Iterator[str]:
    homes: dict[str, str] = {}
    for table, entries in tables_of(box).items():
        for key in entries:
            if (home := homes.setdefault(key, table)) != table:
                yield f"{table}.{key}: {home}.{key} has the same id; give one of them another"
            if not key or ":" in key:
                yield f"{table}.{key}: write an id that is not empty and has no colon"


def _maps(box: Components) -> Iterator[str]:
    for name, printed in box.maps.items():
        at = f"maps.{name}"
        for key in sorted(printed.sites.keys() & printed.routes.keys()):
            yield f"{at}.routes.{key}: it is both a site and a route; give the route another id"
        for key, route in printed.routes.items():
            for site in route.sites:
                if site not in printed.sites:
                    yield (
                        f"{at}.routes.{key}: it joins {site!r}, which is not a site; "
                        "name one of this map's sites, or remove the route"
                    )
        for table, places in (("sites", printed.sites), ("routes", printed.routes)):
            for key, place in places.items():
                if place.region not in printed.regions:
                    yield (
                        f"{at}.{table}.{key}: it lies in {place.region!r}, which is not a region; "
                        "name one of this map's regions, or add that one"
                    )
        for site in _cut_off(printed):
            yield f"{at}.sites.{site}: no routes join it to {next(iter(printed.sites))}; draw one"


def _cut_off(printed: Map) -> list[str]:
    joined = set(list(printed.sites)[:1])
    for _ in printed.routes:
        for route in printed.routes.values():
            if joined.intersection(route.sites):
                joined.update(route.sites)
    return [site for site in printed.sites if site not in joined]


def _seatings(box: Components) -> Iterator[str]:
    if sorted(box.seatings) != list(PLAYER_COUNTS):
        yield "seatings: they must be given for 2, 3 and 4 players, and for no other number"
    in_play = box.rules.corporations
    for players, seating in box.seatings.items():
        at = f"seatings.{players}"
        if seating.map not in box.maps:
            yield f"{at}.map: it names {seating.map!r}, which is not a map; name one of the maps"
        if len(seating.funds) != players:
            yield f"{at}.funds: it needs one entry for each player, which makes {players}"
        kept, drawn = players * seating.boards_kept, players * seating.boards_drawn
        if kept > min(drawn, in_play):
            yield (
                f"{at}.boards_kept: the players keep {kept} Corporation boards, but they draw "
                f"{drawn} and rules.corporations is {in_play}; keep fewer, or raise those"
            )
        if (needed := drawn + in_play - kept) > len(box.corporations):
            yield (
                f"{at}.boards_drawn: with rules.corporations at {in_play} it takes {needed} "
                f"boards, and there are {len(box.corporations)}; draw fewer, or add corporations"
            )


def _event_decks(box: Components) -> Iterator[str]:
    for players, seating in box.seatings.items():
        if seating.map not in box.maps:
            continue
        terrains = [site.terrain for site in box.maps[seating.map].sites.values()]
        if terrains.count(Terrain.GREEN) < (docks := players + seating.duel):
            yield (
                f"maps.{seating.map}.sites: there are too few green sites for "
                f"seatings.{players}; make at least {docks} of them green"
            )
        for terrain in Terrain:
            cards = min(len(box.event_deck(terrain, players, module)) for module in (False, True))
            if cards < (sites := terrains.count(terrain)):
                yield (
                    f"events: seatings.{players} needs {counted(sites, f'{terrain} event')}, one "
                    f"for each on maps.{seating.map}, and has {cards}; add {sites - cards}"
                )


def _supplies(box: Components) -> Iterator[str]:
    rules, city = box.rules, box.city
    tower = box.facilities.get(city.tower)
    if tower is None or not tower.set_aside or sum(tower.copies.values()) < max(PLAYER_COUNTS):
        yield (
            f"city.tower: {city.tower!r} must be one of the facilities, set aside and with at "
            f"least {max(PLAYER_COUNTS)} copies"
        )
    if city.tower_cell not in city.cells:
        yield f"city.tower_cell: it is not on the City board; write 0 to {city.cells[-1]}"
    if rules.markers < rules.corporations:
        yield f"rules.markers: each Corporation board takes one; write {rules.corporations} or more"
    if (hand := len(box.starting_hand(module=True))) < rules.characters_boxed:
        yield (
            f"rules.characters_boxed: it is more than a starting hand; write {hand} or less, "
            "or add characters"
        )
    for level, drawn in enumerate(rules.styles_drawn, 1):
        if (pile := sum(style.level == level for style in box.styles.values())) < drawn:
            yield (
                f"rules.styles_drawn: it asks for more styles of level {level} than there are; "
                f"write {pile} or less, or add styles"
            )


def _cards(box: Components) -> Iterator[str]:
    for key, event in box.events.items():
        if event.replaces is not None and event.replaces not in box.events:
            yield (
                f"events.{key}.replaces: it names {event.replaces!r}, which is not an event; "
                "name one, or leave it empty"
            )
        if not _has_free_option(event.options):
            yield f"events.{key}.options: it {FREE_OPTION}"
    for key, style in box.styles.items():
        colours = [colour for row in style.pattern for cell in row for colour in cell]
        if len({len(row) for row in style.pattern}) != 1 or not colours or Colour.MULTI in colours:
            yield (
                f"styles.{key}.pattern: it needs rows of one length, "
                f"in {listed(it for it in Colour if it is not Colour.MULTI)}"
            )
    for key, character in box.characters.items():
        if character.strategy.lasts is not None:
            yield (
                f"characters.{key}.strategy.lasts: only a Tactic can be Once or Persistent; "
                "leave it empty"
            )
    for key, corporation in box.corporations.items():
        if corporation.has_departments and not box.departments:
            yield f"corporations.{key}: it pays Department tiles' rewards; add to the departments"


def _has_free_option(options: tuple[fx.Effects, ...]) -> bool:
    return any(not option or not isinstance(option[0], fx.Pay) for option in options)


def _effects(box: Components) -> Iterator[str]:
    for place, effects in texts_of(box):
        for fault in dict.fromkeys(_misuse(box, place, it) for it in fx.within(effects)):
            if fault:
                yield f"{dotted(place)}: {fault}"


def _misuse(box: Components, place: Place, effect: fx.Effect) -> str:
    table, key, part, *_ = place
    match effect:
        case fx.Either() if not _has_free_option(effect.options):
            return f"a choice {FREE_OPTION}"
        case fx.Extend(facility) if facility not in box.facilities:
            return (
                f"it extends by {facility!r}, which is not a facility; name one of the facilities"
            )
        case fx.PerMarker() if table != "styles":
            return "only a style can count its markers; pick another effect"
        case fx.CopyNeighbour() if table != "facilities":
            return "only a facility has neighbours; pick another effect"
        case fx.Load() | fx.Unload() | fx.Reserve() if (
            part != Side.TACTIC or box.characters[str(key)].tactic.lasts != "persistent"
        ):
            return "only a Persistent Tactic can hold markers or facilities; pick another effect"
        case fx.DropBack() if table != "departments":
            return "only a department can drop back; pick another effect"
    return ""
