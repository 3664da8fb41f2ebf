"""What a component set must satisfy to be playable. Each failure names the entry at fault."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from engines.john_company import names
from engines.john_company.crown.vocabulary import Climate, Favor, Level
from engines.john_company.names import (
    Blackmail,
    Enterprise,
    EventKind,
    Failure,
    Law,
    Shape,
    Spouse,
    Target,
)

if TYPE_CHECKING:
    from engines.john_company.components import Components, Scenario

BASIC_SETUP_CARDS = 12
EXTRA_SETUP_CARDS = 6
MARCHING_EVENTS = set(EventKind) - {EventKind.TURMOIL, EventKind.WINDFALL}


def faults_in(box: Components) -> list[str]:
    try:
        _check(box)
    except ValueError as fault:
        return [str(fault)]
    return []


def _check(box: Components) -> None:
    _check_cards(box)
    _check_india(box)
    _check_crown(box)
    reset = box.deregulation.standing_after
    _require(reset <= len(box.tracks.expectations), "deregulation.standing_after is off track")
    _all_in("scenarios", names.SCENARIOS, box.scenarios, "lacks")
    for name, scenario in box.scenarios.items():
        _check_scenario(box, f"scenarios.{name}", scenario)


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def _all_in(
    place: str, named: Iterable[str | None], known: Collection[str], verb: str = "names the unknown"
) -> None:
    for name in named:
        _require(name is None or name in known, f"{place} {verb} {name!r}")


def _check_cards(box: Components) -> None:
    _all_in("enterprises", Enterprise, box.enterprises, "lacks")
    _all_in("spouses", Spouse, box.spouses, "lacks")
    _all_in("blackmail", Blackmail, box.blackmail, "lacks")
    _all_in("laws", Law, box.laws, "lacks")
    _all_in("failures", Failure, box.failures, "lacks")
    _require(
        len(box.ship_names) == box.enterprises[Enterprise.SHIPYARD].count,
        "ships.names needs one name of its own for each shipyard",
    )
    icons = {icon for space in box.dial.spaces for icon in (space.consequence, space.target)}
    for name, law in box.laws.items():
        if name not in (Law.OLD_IDEAS_MADE_NEW, Law.DEREGULATION):
            _all_in(f"laws.{name}.policy", [law.policy], icons)
    spaces = box.power.spaces
    _require(
        sorted(space.starts for space in spaces) == sorted(Target),
        "power.spaces needs one space for each marker",
    )
    _require(
        all(space.above is None or space.above < at for at, space in enumerate(spaces)),
        "power.spaces must be listed from the top",
    )


def _check_india(box: Components) -> None:
    seas = [presidency.sea for presidency in box.presidencies.values()]
    _all_in("presidencies", box.presidencies, box.regions)
    for name, presidency in box.presidencies.items():
        _all_in(f"presidencies.{name}.home_port", [presidency.home_port], box.orders_in[name])
    for name, region in box.regions.items():
        _all_in(f"regions.{name}.neighbours", region.neighbours, box.regions)
        _all_in(f"regions.{name}.shapes", Shape, region.shapes, "lacks")
        _all_in(f"regions.{name}.shapes", region.shapes.values(), region.neighbours)
    for name, order in box.orders.items():
        _all_in(f"orders.{name}.region", [order.region], box.regions)
        _all_in(f"orders.{name}.connections", order.connections, box.orders)
        for other in order.connections:
            _all_in(f"orders.{other}.connections", [name], box.orders[other].connections, "lacks")
    _require(len(box.events) > 2, "events needs at least three tiles")
    for name, tile in box.events.items():
        _all_in(f"events.{name}.back", [tile.back], box.regions)
        _require(tile.shape or tile.kind not in MARCHING_EVENTS, f"events.{name} needs a shape")
    for name, alliance in box.alliances.items():
        _all_in(f"alliances.{name}.army", [alliance.army], box.presidencies)
    for face in box.storm_die.faces:
        _all_in("storm_die.faces", face.storms, seas)


def _check_crown(box: Components) -> None:
    crown = box.crown
    _all_in("crown.levels", Level, crown.levels, "lacks")
    _all_in("crown.climates", Climate, crown.climates, "lacks")
    _all_in("crown.favors", Favor, crown.favors, "lacks")
    for name, level in crown.levels.items():
        dealt = max(level.cubes[0], 2 * level.cubes[1])
        _require(dealt <= crown.cubes, f"crown.levels.{name} deals more cubes than there are")
    _require(len(crown.cards) > 1, "crown.cards needs at least two cards")
    for at, card in enumerate(crown.cards):
        _all_in(f"crown.cards.{at}.regions", box.regions, card.regions, "lacks")
        _all_in(f"crown.cards.{at}.back", box.presidencies, card.back.presidencies, "lacks")


def _check_scenario(box: Components, place: str, scenario: Scenario) -> None:
    _all_in(f"{place}.towers", box.regions, scenario.towers, "lacks")
    _all_in(f"{place}.closed", scenario.closed, box.orders)
    _all_in(f"{place}.elephant", scenario.elephant, box.regions)
    _all_in(f"{place}.offices", scenario.offices, box.offices)
    _all_in(f"{place}.controlled", scenario.controlled, box.regions)
    _all_in(f"{place}.controlled", scenario.controlled.values(), box.presidencies)
    seas = [presidency.sea for presidency in box.presidencies.values()]
    _all_in(f"{place}.company_ships", scenario.company_ships, seas)
    for capital, dominated in scenario.empires.items():
        _all_in(f"{place}.empires", [capital, *dominated], box.regions)
    _require(scenario.standing <= len(box.tracks.expectations), f"{place}.standing is off track")
    _require(scenario.policy < len(box.dial.spaces), f"{place}.policy is off the dial")
    _require(
        any(award.until_turn >= scenario.last_turn for award in box.power.awards),
        f"power.awards has no award for the last turn of {place}",
    )
    deck = [card for card in box.setup_cards if card.deck == scenario.setup_deck]
    place = f"the {scenario.setup_deck} deck of setup_cards"
    extras = sum(card.extra for card in deck)
    _require(
        (len(deck) - extras, extras) == (BASIC_SETUP_CARDS, EXTRA_SETUP_CARDS),
        f"{place} needs {BASIC_SETUP_CARDS} basic and {EXTRA_SETUP_CARDS} extra cards",
    )
    berths = [names.UNFITTED, *seas]
    for card in deck:
        _all_in(place, [card.office], scenario.offices)
        _all_in(place, [card.commander, card.officer, *card.writers], box.presidencies)
        _all_in(place, card.shipyards, berths)
        _require((card.prize or 0) < len(box.prizes), f"{place} names a prize that is not there")
        if card.china_ships:
            _all_in(f"the offices for {place}", [names.SUPERINTENDENT], scenario.offices, "lack")
