"""What keeps the rules from playing a set. Each fault begins with the place of its entry."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from engines.core.wording import listed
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
    from engines.john_company.components import Components, Scenario, SetupCard

BASIC_SETUP_CARDS = 12
EXTRA_SETUP_CARDS = 6
FEWEST_EVENTS = 3
MARCHING_EVENTS = set(EventKind) - {EventKind.TURMOIL, EventKind.WINDFALL}
LAWS_WITHOUT_POLICY = Law.OLD_IDEAS_MADE_NEW, Law.DEREGULATION


def faults_in(box: Components) -> Iterator[str]:
    yield from _cards(box)
    yield from _parliament(box)
    yield from _map(box)
    yield from _tiles(box)
    yield from _crown(box)
    yield from _standing(box, "deregulation.standing_after", box.deregulation.standing_after)
    yield from _lacking("scenarios", names.SCENARIOS, box.scenarios)
    for name, scenario in box.scenarios.items():
        yield from _scenario(box, f"scenarios.{name}", scenario)
        yield from _setup_deck(box, f"scenarios.{name}", scenario)


def unknown(
    place: str, named: Iterable[str | None], known: Collection[str], what: str
) -> Iterator[str]:
    for name in named:
        if name is not None and name not in known:
            advice = f"write {listed(known, 'or')}" if known else "there are none, so add one"
            yield f"{place}: {name!r} is not among the {what}; {advice}"


def _lacking(place: str, needed: Iterable[str], present: Collection[str]) -> Iterator[str]:
    return (f"{place}: it lacks {str(name)!r}; add that" for name in needed if name not in present)


def _standing(box: Components, place: str, space: int) -> Iterator[str]:
    if space > (last := len(box.tracks.expectations)):
        yield f"{place}: tracks.expectations has {last} spaces; write no more, or add a space"


def _cards(box: Components) -> Iterator[str]:
    yield from _lacking("enterprises", Enterprise, box.enterprises)
    yield from _lacking("spouses", Spouse, box.spouses)
    yield from _lacking("blackmail", Blackmail, box.blackmail)
    yield from _lacking("laws", Law, box.laws)
    yield from _lacking("failures", Failure, box.failures)
    if not box.prizes:
        yield "prizes: there are none; add one"
    shipyard = box.enterprises.get(Enterprise.SHIPYARD)
    if shipyard is not None and len(box.ship_names) != shipyard.count:
        yield (
            f"ships.names: there are {len(box.ship_names)} different names, and "
            f"enterprises.shipyard.count is {shipyard.count}; give each shipyard a name of its own"
        )


def _parliament(box: Components) -> Iterator[str]:
    icons = sorted({icon for it in box.dial.spaces for icon in (it.consequence, it.target)})
    for name, law in box.laws.items():
        if name not in LAWS_WITHOUT_POLICY:
            yield from unknown(f"laws.{name}.policy", [law.policy], icons, "icons in dial.spaces")
    if sorted(space.starts for space in box.power.spaces) != sorted(Target):
        yield f"power.spaces: start each of {listed(Target)} on one space, and have no other space"
    for at, space in enumerate(box.power.spaces):
        if space.above is not None and space.above >= at:
            yield f"power.spaces.{at}.above: list the spaces from the top, and name an earlier one"


def _map(box: Components) -> Iterator[str]:
    yield from unknown("presidencies", box.presidencies, box.regions, "regions")
    for name, presidency in box.presidencies.items():
        if (own := box.orders_in.get(name)) is not None:
            place = f"presidencies.{name}.home_port"
            yield from unknown(place, [presidency.home_port], own, f"orders in {name}")
    for name, region in box.regions.items():
        place, across = f"regions.{name}", region.shapes.values()
        yield from unknown(f"{place}.neighbours", region.neighbours, box.regions, "regions")
        yield from _lacking(f"{place}.shapes", Shape, region.shapes)
        yield from unknown(f"{place}.shapes", across, region.neighbours, "region's neighbours")
    for name, order in box.orders.items():
        yield from unknown(f"orders.{name}.region", [order.region], box.regions, "regions")
        yield from unknown(f"orders.{name}.connections", order.connections, box.orders, "orders")
        for other in order.connections:
            if other in box.orders and name not in box.orders[other].connections:
                yield (
                    f"orders.{other}.connections: it lacks {name!r}, which is connected to it; "
                    "a connection is listed at both ends"
                )


def _tiles(box: Components) -> Iterator[str]:
    if len(box.events) < FEWEST_EVENTS:
        yield f"events: the stack needs at least {FEWEST_EVENTS} tiles; add some"
    for name, tile in box.events.items():
        yield from unknown(f"events.{name}.back", [tile.back], box.regions, "regions")
        if tile.shape is None and tile.kind in MARCHING_EVENTS:
            yield f"events.{name}.shape: this kind needs a shape; write {listed(Shape, 'or')}"
    for name, it in box.alliances.items():
        yield from unknown(f"alliances.{name}.army", [it.army], box.presidencies, "presidencies")
    for at, face in enumerate(box.storm_die.faces):
        yield from _seas(box, f"storm_die.faces.{at}.storms", face.storms)


def _seas(box: Components, place: str, named: Iterable[str], *others: str) -> Iterator[str]:
    return unknown(place, named, (*box.seas, *others), "seas of the presidencies")


def _crown(box: Components) -> Iterator[str]:
    crown = box.crown
    yield from _lacking("crown.levels", Level, crown.levels)
    yield from _lacking("crown.climates", Climate, crown.climates)
    yield from _lacking("crown.favors", Favor, crown.favors)
    for name, level in crown.levels.items():
        if (dealt := max(level.cubes[0], 2 * level.cubes[1])) > crown.cubes:
            yield (
                f"crown.levels.{name}.cubes: it deals {dealt} cubes, and crown.cubes is "
                f"{crown.cubes}; deal fewer"
            )
    if len(crown.cards) < 2:
        yield "crown.cards: the deck needs at least two cards; add some"
    for at, card in enumerate(crown.cards):
        place = f"crown.cards.{at}"
        for missing in (it for it in box.regions if it not in card.regions):
            yield f"{place}.regions: it lacks {missing!r}; list each of the regions"
        for missing in (it for it in box.presidencies if it not in card.back.presidencies):
            yield f"{place}.back: it lacks {missing!r}; list each of the presidencies"


def _scenario(box: Components, place: str, scenario: Scenario) -> Iterator[str]:
    for missing in (it for it in box.regions if it not in scenario.towers):
        yield f"{place}.towers: it lacks {missing!r}; give each of the regions a number, if only 0"
    yield from unknown(f"{place}.closed", scenario.closed, box.orders, "orders")
    yield from unknown(f"{place}.elephant", scenario.elephant, box.regions, "regions")
    yield from unknown(f"{place}.offices", scenario.offices, box.offices, "offices")
    held = scenario.controlled
    yield from unknown(f"{place}.controlled", held, box.regions, "regions")
    yield from unknown(f"{place}.controlled", held.values(), box.presidencies, "presidencies")
    yield from _seas(box, f"{place}.company_ships", scenario.company_ships)
    for capital, dominated in scenario.empires.items():
        yield from unknown(f"{place}.empires", [capital, *dominated], box.regions, "regions")
    yield from _standing(box, f"{place}.standing", scenario.standing)
    if scenario.policy >= (spaces := len(box.dial.spaces)):
        yield f"{place}.policy: dial.spaces has {spaces} spaces, from 0; write less, or add a space"
    if all(award.until_turn < scenario.last_turn for award in box.power.awards):
        yield f"{place}.last_turn: power.awards has no award for turn {scenario.last_turn}; add one"


def _setup_deck(box: Components, place: str, scenario: Scenario) -> Iterator[str]:
    deck = setup_deck(box, scenario)
    extras = sum(card.extra for card in deck.values())
    if (len(deck) - extras, extras) != (BASIC_SETUP_CARDS, EXTRA_SETUP_CARDS):
        yield (
            f"{place}.setup_deck: the deck {scenario.setup_deck!r} of setup_cards has "
            f"{len(deck) - extras} basic and {extras} extra cards; give it {BASIC_SETUP_CARDS} "
            f"and {EXTRA_SETUP_CARDS}"
        )
    for at, card in deck.items():
        yield from _setup_card(box, f"setup_cards.{at}", card, scenario.offices, place)


def setup_deck(box: Components, scenario: Scenario) -> dict[int, SetupCard]:
    return {at: it for at, it in enumerate(box.setup_cards) if it.deck == scenario.setup_deck}


def _setup_card(
    box: Components, place: str, card: SetupCard, offices: Collection[str], scenario: str
) -> Iterator[str]:
    yield from unknown(f"{place}.office", [card.office], offices, f"offices of {scenario}")
    armies = [card.commander, card.officer, *card.writers]
    yield from unknown(place, armies, box.presidencies, "presidencies")
    yield from _seas(box, f"{place}.shipyards", card.shipyards, names.UNFITTED)
    if card.prize is not None and card.prize >= len(box.prizes):
        yield f"{place}.prize: there are {len(box.prizes)} prizes, counted from 0; write less"
    if card.china_ships and names.SUPERINTENDENT not in offices:
        yield f"{place}.china_ships: write 0, or add {names.SUPERINTENDENT} to {scenario}.offices"
