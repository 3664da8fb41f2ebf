"""Slips in a set that loads: each spoils some games on it, or makes the table say what is false."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from engines.john_company import names
from engines.john_company.firms.state import HOBNOB, UNKNOWN_STRATEGY
from engines.john_company.names import Blackmail, Enterprise, EventKind, Law, Spouse
from engines.john_company.validation import (
    FEWEST_EVENTS,
    LAWS_WITHOUT_POLICY,
    setup_deck,
    unknown,
)

if TYPE_CHECKING:
    from engines.john_company.components import Components, Scenario, SetupCard

FOR_SALE = Enterprise.SHIPYARD, Enterprise.WORKSHOP, Enterprise.LUXURY
WITH_ABILITIES = (
    Enterprise.SHIPBUILDERS,
    Enterprise.TAX_COLLECTORS,
    Enterprise.FOUNDRY,
    Enterprise.STOCK_BROKER,
)
SEPARATORS = ":+"
"""Moves join ids with these."""
LARGEST_HAND, HAND_WITH_EXTRAS, CROWNS_HAND = 4, 3, 8
SPARE_LAWS = 3
"""The last Parliament may draw so many."""


def flaws_in(box: Components) -> Iterator[str]:
    yield from _ids(box)
    yield from _map(box)
    yield from _cards(box)
    yield from _crown(box)
    for name, scenario in box.scenarios.items():
        for check in (_tracks, _laws, _offices, _india, _setup_cards, _supply):
            yield from check(box, f"scenarios.{name}", scenario)


def _twice(place: str, listed: Iterable[str]) -> Iterator[str]:
    for name, count in Counter(listed).items():
        if count > 1:
            yield f"{place}: {str(name)!r} is there more than once; keep one"


def _ids(box: Components) -> Iterator[str]:
    def unfit(place: str, id: str, taken: Iterable[str] = ()) -> Iterator[str]:
        if not id or any(sign in id for sign in SEPARATORS):
            yield f"{place}: write a word with no colon or plus sign in place of {id!r}"
        elif id in taken:
            yield f"{place}: {id!r} already means something else; write another word"

    for order in box.orders:
        yield from unfit(f"orders.{order}", order, box.presidencies)
    for region in box.regions:
        yield from unfit(f"regions.{region}", region, ["general"])
    for alliance in box.alliances:
        yield from unfit(f"alliances.{alliance}", alliance)
    seas = [names.CHINA, names.UNFITTED, HOBNOB, UNKNOWN_STRATEGY]
    for home, presidency in box.presidencies.items():
        yield from unfit(f"presidencies.{home}.sea", presidency.sea, seas)
        seas.append(presidency.sea)
    cards = {card for kind, it in box.copies.items() if kind != Enterprise.SHIPYARD for card in it}
    cards |= {names.COMPANY_SHIP, names.EXTRA_SHIP, *Spouse, *Blackmail}
    for ship in box.ship_names:
        yield from unfit("ships.names", ship, cards)


def _map(box: Components) -> Iterator[str]:
    for name, order in box.orders.items():
        yield from _twice(f"orders.{name}.connections", order.connections)
        if name in order.connections:
            yield f"orders.{name}.connections: it is connected to itself; take that away"
    for name, region in box.regions.items():
        place = f"regions.{name}.neighbours"
        yield from _twice(place, region.neighbours)
        if name in region.neighbours:
            yield f"{place}: it is its own neighbour; take that away"
        for other in region.neighbours:
            if other in box.regions and name not in box.regions[other].neighbours:
                yield f"{place}: {other!r} does not list {name!r}; list a border on both sides"
    for at, face in enumerate(box.storm_die.faces):
        yield from _twice(f"storm_die.faces.{at}.storms", face.storms)
    if names.EAST not in box.seas:
        yield f"presidencies: China has the storms of the sea {names.EAST!r}; call one sea that"
    if sum(tile.kind is not EventKind.SHUFFLE for tile in box.events.values()) < FEWEST_EVENTS:
        yield f"events: the stack needs {FEWEST_EVENTS} tiles that are not a Shuffle; add some"


def _cards(box: Components) -> Iterator[str]:
    for kind, card in box.enterprises.items():
        if card.prestige and kind in FOR_SALE:
            yield f"enterprises.{kind}.prestige: it is bought from a supply; switch this off"
        if card.count > 1 and kind in WITH_ABILITIES:
            yield f"enterprises.{kind}.count: only one family can have its ability; write 1"
    for name in LAWS_WITHOUT_POLICY:
        if name in box.laws and box.laws[name].policy:
            yield f"laws.{name}.policy: this law never turns the dial by an icon; leave it empty"
    if any(one.until_turn >= other.until_turn for one, other in pairwise(box.power.awards)):
        yield "power.awards: one of them can never be won; list them from the earliest turn"
    decks = dict.fromkeys(it.setup_deck for it in box.scenarios.values())
    for at, setup in enumerate(box.setup_cards):
        yield from unknown(f"setup_cards.{at}.deck", [setup.deck], decks, "scenarios' decks")


def _crown(box: Components) -> Iterator[str]:
    for at, card in enumerate(box.crown.cards):
        place, homes = f"crown.cards.{at}", card.back.presidencies
        yield from unknown(f"{place}.regions", card.regions, box.regions, "regions")
        yield from unknown(f"{place}.back", homes, box.presidencies, "presidencies")
        if any(one.least >= other.least for one, other in pairwise(card.chart)):
            yield f"{place}.chart: let each band start higher than the one before it"


def _tracks(box: Components, place: str, scenario: Scenario) -> Iterator[str]:
    limits = (
        ("first_turn", scenario.first_turn, "its last_turn", scenario.last_turn),
        ("debt", scenario.debt, "tracks.debt", box.tracks.debt),
        ("share_value", scenario.share_value, "tracks.share_value", box.tracks.share_value),
    )
    for field, value, limit, most in limits:
        if value > most:
            yield f"{place}.{field}: it is {value}, and {limit} is {most}; write no more than that"


def _laws(box: Components, place: str, scenario: Scenario) -> Iterator[str]:
    gone = (*scenario.laws, *scenario.removed_laws)
    yield from _twice(f"{place}.laws, with its removed_laws", gone)
    if Law.DEREGULATION in scenario.removed_laws:
        yield f"{place}.removed_laws: take deregulation away, and switch may_deregulate off instead"
    deck = len(box.laws.keys() - {*gone, *LAWS_WITHOUT_POLICY})
    if deck < (needed := scenario.last_turn - scenario.first_turn + SPARE_LAWS):
        yield f"{place}: its turns may need {needed} laws, and it leaves {deck}; leave more"


def _offices(box: Components, place: str, scenario: Scenario) -> Iterator[str]:
    offices, place = scenario.offices, f"{place}.offices"
    has_general = names.GOVERNOR_GENERAL in offices
    needed = [names.CHAIRMAN, names.GOVERNOR_GENERAL if has_general else names.DIRECTOR]
    needed += [names.SHIPPING, names.MILITARY, *map(names.president_of, box.presidencies)]
    needed += [] if has_general else map(names.governor_of, scenario.controlled)
    for office in needed:
        if office not in offices:
            yield f"{place}: it lacks {office!r}; add that"
    for office in offices:
        if office not in (*needed, names.SUPERINTENDENT):
            cause = "there is a Governor General" if has_general else "its region is not controlled"
            yield f"{place}: {office!r} cannot be in play, as {cause}; take it away"
    if has_general and Law.GOVERNOR_GENERAL not in (*scenario.laws, *scenario.removed_laws):
        yield f"{place}: it starts with a Governor General; add that law to its removed_laws"


def _india(box: Components, place: str, scenario: Scenario) -> Iterator[str]:
    yield from _twice(f"{place}.closed", scenario.closed)
    yield from unknown(f"{place}.towers", scenario.towers, box.regions, "regions")
    ruled = [it for capital, rest in scenario.empires.items() for it in (capital, *rest)]
    yield from _twice(f"{place}.empires, with what is controlled", [*ruled, *scenario.controlled])
    for capital, dominated in scenario.empires.items():
        if not dominated:
            yield f"{place}.empires.{capital}: it dominates nothing; add a region, or take it away"
    tail, head = scenario.elephant
    if tail in box.regions:
        neighbours = box.regions[tail].neighbours
        yield from unknown(f"{place}.elephant", [head], neighbours, f"neighbours in regions.{tail}")


def _setup_cards(box: Components, place: str, scenario: Scenario) -> Iterator[str]:
    holders: dict[str, int] = {}
    for at, card in setup_deck(box, scenario).items():
        posts = [card.office, card.commander and f"the command of {card.commander}"]
        for post in filter(None, (*posts, "prime_minister" * card.prime_minister)):
            if holders.setdefault(post, at) != at:
                yield f"setup_cards.{at}: setup_cards.{holders[post]} gives {post} too; keep one"
        if card.firm is not None and Law.DEREGULATION not in scenario.laws:
            yield f"setup_cards.{at}.firm: take it away, or add deregulation to {place}.laws"
    if sum(card.firm is not None for card in setup_deck(box, scenario).values()) > 1:
        yield f"{place}.setup_deck: a family could be dealt two firms; keep one among setup_cards"
    for post in (names.CHAIRMAN, "prime_minister"):
        if post not in holders or box.setup_cards[holders[post]].extra:
            yield f"{place}.setup_deck: none of its basic setup_cards gives {post}; give it to one"


def _supply(box: Components, place: str, scenario: Scenario) -> Iterator[str]:
    deck = setup_deck(box, scenario).values()
    basic, extra = ([_members(it) for it in deck if it.extra is kind] for kind in (False, True))
    extras = max((level.extra_cards for level in box.crown.levels.values()), default=0)
    towers = (it for name, it in scenario.towers.items() if name not in scenario.controlled)
    ships = len(scenario.company_ships) + sum(card.china_ships for card in deck)
    hand = max(_most(basic, LARGEST_HAND), _most(basic + extra, HAND_WITH_EXTRAS))
    crowns = _most(basic, CROWNS_HAND) + _most(extra, extras)
    supply, cards = box.supply, f"the setup_cards of {place}"
    needs = (
        ("supply.tower_levels", supply.tower_levels, sum(towers), place),
        ("supply.empires", supply.empires, len(scenario.empires), place),
        ("supply.company_ships", supply.company_ships, ships, f"{place} and its setup_cards"),
        ("supply.family_members", supply.family_members, hand, cards),
        ("crown.family_members", box.crown.family_members, crowns, cards),
        ("blackmail", len(box.blackmail), sum(card.blackmail for card in deck), cards),
    )
    for field, there, needed, by in needs:
        if needed > there:
            yield f"{field}: there are {there}, and {by} may need {needed}; add, or use fewer"


def _members(card: SetupCard) -> int:
    posts = (card.office, card.commander, card.officer, card.prize, card.firm)
    return sum(it is not None for it in posts) + len(card.writers) + card.trainees + card.shares


def _most(numbers: list[int], count: int) -> int:
    return sum(sorted(numbers, reverse=True)[:count])
