"""What a component set may hold and still load, though it is surely a slip."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING

from engines.core.components import Place, dotted
from engines.core.wording import listed
from engines.nomad_city import effects as fx
from engines.nomad_city.board import Terrain
from engines.nomad_city.ids import CITY, FACE_DOWN, SUPPLY
from engines.nomad_city.validation import tables_of, texts_of
from engines.nomad_city.vocabulary import Rule, Side

if TYPE_CHECKING:
    from engines.nomad_city.components import Components

TAKEN_IDS = (CITY, FACE_DOWN, SUPPLY, *Rule)


def flaws_in(box: Components) -> Iterator[str]:
    for group in (_ids, _set_up, _cards, _loops):
        yield from group(box)


def _ids(box: Components) -> Iterator[str]:
    """A move names a thing by its id alone, and the table finds the piece by it."""
    taken = set[str](TAKEN_IDS)
    for table, entries in tables_of(box).items():
        for key in sorted(entries.keys() & TAKEN_IDS):
            yield f"{table}.{key}: the rules use this id for something else; write another"
        taken.update(entries)
    for name, printed in box.maps.items():
        for table, places in (("sites", printed.sites), ("routes", printed.routes)):
            for key in places:
                if not key or ":" in key or key in taken:
                    yield f"maps.{name}.{table}.{key}: write an id of its own, without a colon"
        for key, route in printed.routes.items():
            if len(set(route.sites)) < len(route.sites):
                yield f"maps.{name}.routes.{key}: it names a site twice; name each once"


def _set_up(box: Components) -> Iterator[str]:
    sites = (it.sites.get(box.rules.bonus_site) for it in box.maps.values())
    if box.rules.bonus_site and not any(it and it.terrain is Terrain.GREEN for it in sites):
        yield (
            f"rules.bonus_site: none of the maps has a green site {box.rules.bonus_site!r}; "
            "name one, or leave it empty"
        )
    for players, seating in box.seatings.items():
        if seating.duel and players != 2:
            yield f"seatings.{players}.duel: this variant is for two players; turn it off"
    if (tower := box.facilities.get(box.city.tower)) and (tower.points or tower.entry):
        yield (
            f"facilities.{box.city.tower}: city.tower is never built, so it scores nothing and "
            "has no entry effect; take them off"
        )


def _cards(box: Components) -> Iterator[str]:
    for key, facility in box.facilities.items():
        if not facility.copies:
            yield f"facilities.{key}.copies: there is no card of it; add a colour, or remove it"
    for key, style in box.styles.items():
        short, long = sorted((len(style.pattern), max(map(len, style.pattern), default=0)))
        if short > min(box.city.rows, box.city.columns) or long > max(
            box.city.rows, box.city.columns
        ):
            yield f"styles.{key}.pattern: it is larger than the city; shrink it, or enlarge that"
    for key, character in box.characters.items():
        for side in Side:
            skill = character.skill(side)
            held = [it for it in ("until_empty", "shelters", "substitutes") if getattr(skill, it)]
            if held and skill.lasts != "persistent":
                yield (
                    f"characters.{key}.{side}: only a Persistent Tactic holds anything; "
                    f"turn off {listed(held)}"
                )
    for place, effects in texts_of(box):
        for kind in dict.fromkeys(
            it.facility for it in fx.within(effects) if type(it) is fx.Extend
        ):
            if kind in box.facilities and (
                kind == box.city.tower or not box.facilities[kind].set_aside
            ):
                yield (
                    f"{dotted(place)}: no spare card of facilities.{kind} is set aside; "
                    "extend by a facility that has some"
                )


def _loops(box: Components) -> Iterator[str]:
    """Every other chain of effects uses something up, such as the city's spaces."""
    texts = {
        place: list(fx.within(effects))
        for place, effects in texts_of(box)
        if effects and (place[0] == "departments" or place[-1] == "effect")
    }
    chains = {
        place: [to for to in texts if any(_sets_off(it, place, to, texts[to]) for it in effects)]
        for place, effects in texts.items()
    }
    try:
        TopologicalSorter(chains).prepare()
    except CycleError as error:
        first, *others = map(dotted, error.args[1][1:])
        way = f" through {listed(others)}" if others else ""
        yield f"{first}: it can set itself off{way} without end; pick another effect"


def _sets_off(effect: fx.Effect, place: Place, other: Place, others: list[fx.Effect]) -> bool:
    is_tile, is_same_card = other[0] == "departments", other[:2] == place[:2]
    match effect:
        case fx.Trigger():
            return not is_tile
        case fx.Advance() if is_tile:
            # A level is reached only once, unless it drops the player back.
            return fx.DropBack() in others
        case fx.Advance():
            return effect.triggers and not (effect.elsewhere and is_same_card)
        case fx.SwitchDepartment():
            is_same_level = place[0] != "departments" or place[3] == other[3]
            return is_tile and not is_same_card and is_same_level
        case fx.DropBack():
            return is_tile and is_same_card and other[3] == max(0, int(place[3]) - 1)
    return False
