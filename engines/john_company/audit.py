"""Counts every piece, for tests and trials."""

from collections.abc import Iterator

from engines.john_company import ids, names
from engines.john_company.common import company, holdings, india
from engines.john_company.components import Components
from engines.john_company.names import Law, Phase, Target
from engines.john_company.state import State


def audit(state: State, box: Components) -> list[str]:
    checks = (*_limits(state, box), *_cards(state, box), *_india(state, box))
    return [fault for holds, fault in checks if not holds]


def _limits(state: State, box: Components) -> Iterator[tuple[bool, str]]:
    for number, family in enumerate(state.families):
        counts = (family.cash, family.shares, family.pensioners, family.trophies)
        yield min(counts) >= 0, f"family {number} has less than none of something"
        yield holdings.members_in_supply(state, number) >= 0, f"family {number} has too many pieces"
    if (crown := state.crown) is not None:
        yield min(crown.cubes) >= 0 and sum(crown.cubes) == box.crown.cubes, "cubes are astray"
    purses = (state.balance, *(office.treasury for office in state.offices.values()))
    yield min(purses) >= 0, "a Company treasury is overdrawn"
    yield 0 <= state.debt <= box.tracks.debt, "Debt is off its track"
    yield 0 <= state.standing <= len(box.tracks.expectations), "Standing is off its track"
    yield company.cubes_left(state, box) >= 0, "there are too many cubes"
    yield company.ship_tokens_left(state, box) >= 0, "there are too many Company ships"
    yield india.levels_left(state, box) >= 0, "there are too many tower levels"
    yield sorted(state.power) == sorted(Target), "a Power marker is missing"
    for name, army in state.presidencies.items():
        yield min(army.regiments, army.exhausted_regiments) >= 0, f"{name} lacks regiments"
    for manager, firm in state.firms.items():
        yield min(firm.london, firm.india) >= 0, f"firm {manager} is overdrawn"
        yield len(firm.shares) <= box.charter.most_shares, f"firm {manager} has too many shares"
    fleets = (*state.seas.values(), *(firm.ships for firm in state.firms.values()))
    ships = [ship for fleet in fleets for ship in fleet if ship in box.ship_names]
    yield _distinct(ships), "a ship is in two places"
    yield set(state.fatigued) <= set(ships), "a fatigued ship is not at sea"


def _cards(state: State, box: Components) -> Iterator[tuple[bool, str]]:
    owned = [card for family in state.families for card in family.enterprises]
    yield _distinct(owned), "an enterprise has two owners"
    yield set(state.invested) <= set(owned), "an invested workshop has no owner"
    london = [*state.london_deck, *state.london_discards, *(it.card for it in state.secrets)]
    london += [ids.name_of(it) for it in state.display if ids.kind_of(it) == "card"]
    london += [card for card in owned if box.cards[card].prestige]
    london += [spouse for family in state.families for spouse in family.spouses]
    yield tuple(sorted(london)) == box.london_cards, "the London Season cards do not add up"
    laws = state.laws + state.law_deck + state.law_discards
    laws += box.scenarios[state.scenario].removed_laws
    if (bill := state.bill) is not None:
        laws += bill.drawn + ([] if bill.law is None else [bill.law])
    yield (
        sorted({*laws, Law.DEREGULATION}) == sorted(box.laws) and _distinct([*map(str, laws)]),
        "the laws do not add up",
    )
    for card, holder in state.promises.items():
        yield holder != ids.number_of(card), f"{card} is both home and away"
    if state.phase is not Phase.SET_UP:
        kept = [card for family in state.families for card in family.setup_cards]
        yield _distinct(kept), "a setup card was taken twice"


def _india(state: State, box: Components) -> Iterator[tuple[bool, str]]:
    stack = state.events
    tiles = [tile for layer in stack.layers for tile in layer] + stack.discards
    tiles += [] if stack.current is None else [stack.current]
    yield sorted(tiles) == sorted(box.events), "the event tiles do not add up"
    yield _distinct([*state.closed, *state.filled]), "an order is covered twice"
    empires = [region.empire for region in state.regions.values() if region.empire is not None]
    yield set(empires) == set(state.flags) - {None}, "the flags do not match the empires"
    for capital in set(empires):
        whole = state.regions[capital].empire == capital and empires.count(capital) > 1
        yield whole, f"the empire of {capital} lacks a capital or a province"
    governed = names.GOVERNOR_GENERAL not in state.offices
    for name, region in state.regions.items():
        held = region.presidency is not None
        stray = (region.tower or region.empire) if held else (region.unrest or region.hull)
        yield not stray, f"{name} has pieces of both the Company and a local ruler"
        has_office = names.governor_of(name) in state.offices
        yield has_office == (held and governed), f"the Governor's card of {name} is misplaced"


def _distinct(items: list[str] | list[int]) -> bool:
    return len(set(items)) == len(items)
