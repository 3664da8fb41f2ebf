"""Counts the pieces and checks the limits, at any decision."""

from collections import Counter
from collections.abc import Iterator

from engines.pampero.components import Components
from engines.pampero.effects import BUILDINGS
from engines.pampero.ids import UTILITY
from engines.pampero.rules.building import in_supply
from engines.pampero.state import Company, State, Step


def audit(state: State, box: Components) -> list[str]:
    faults = [*_supplies(state, box), *_map(state, box)]
    for who, company in enumerate(state.companies):
        faults += [f"company {who}: {fault}" for fault in _company(state, box, company)]
    return faults


def _supplies(state: State, box: Components) -> Iterator[str]:
    held = [*state.discarded, *state.bonus_board.values(), *state.contracts.values()]
    held += state.junctions.values()
    for deck in box.decks:
        held += state.decks[deck] + state.displays[deck]
    for company in state.companies:
        held += [card for card in company.action_cards if not box.action_cards[card].basic]
        held += [tile for tile in company.connection_tiles if box.connection_tiles[tile].zones]
        held += [*company.scoring_cards, *company.exports, *company.bonuses.values()]
        held += company.grid.values()
    counts = Counter(held)
    yield from (f"{piece} is in {count} places" for piece, count in counts.items() if count > 1)
    side, companies = box.side(len(state.companies)), len(state.companies)
    spaces = [space for space in side.spaces.values() if space.players <= companies]
    expected = [card for cards in box.decks.values() for card in cards] + list(box.bonus_tiles)
    yield from (f"{piece} is lost" for piece in expected if piece not in counts)
    if sum(piece in box.contracts for piece in counts) != len(spaces) + len(box.atlas.solar):
        yield "a contract tile is lost or made"
    batteries = state.batteries + sum(company.batteries for company in state.companies)
    if state.batteries < 0 or batteries != box.limits.batteries_per_player * companies:
        yield f"there are {batteries} batteries, {state.batteries} of them in the supply"
    if not sorted(state.order) == sorted(state.stack) == list(range(companies)):
        yield "a disc is lost or made"


def _map(state: State, box: Components) -> Iterator[str]:
    companies = state.companies
    built = Counter(site for company in companies for site in company.towers + company.wind_farms)
    parked = Counter(place for company in companies for place in company.bulldozers)
    del parked[UTILITY]
    for pieces in (built, parked):
        yield from (f"{place} holds {count} pieces" for place, count in pieces.items() if count > 1)
    if state.action is None and state.step is not Step.CLEAR_SITE and built.keys() & parked.keys():
        yield "a bulldozer stands on a site that is built on"
    placed = Counter(transformer.company for transformer in state.transformers.values())
    if any(placed[who] != len(company.grid) for who, company in enumerate(companies)):
        yield "the transformers on the board do not match the contracts on the grids"


def _company(state: State, box: Components, company: Company) -> Iterator[str]:
    grid, limits = box.grid, box.limits
    if company.money != sum(company.ledger.values()):
        yield "the ledger does not add up"
    if company.batteries < 0 or (company.money < 0 and not company.repaid):
        yield "it has spent what it did not have"
    if not 0 <= company.energy <= limits.energy:
        yield f"energy is {company.energy}"
    basic = [key for key, card in box.action_cards.items() if card.basic]
    if sorted(card for card in company.action_cards if card in basic) != sorted(basic):
        yield "a basic card is lost or made"
    if any(len(cards) > len(box.mat.rows[row]) for row, cards in company.rows.items()):
        yield "a row is overfull"
    sites = box.side(len(state.companies)).sites
    for kind in BUILDINGS:
        if in_supply(company, box, kind) < 0:
            yield f"too many of {kind}"
        if any(kind not in sites[site].takes for site in company.buildings(kind)):
            yield f"a {kind} is on the wrong kind of site"
    if len(company.bulldozers) > limits.bulldozers:
        yield "too many bulldozers"
    if max(company.income.values()) > grid.limits[company.level]:
        yield "an income marker is past a locked threshold"
    levels = [grid.cells[cell].column for cell in company.grid]
    if max([0, *levels, *(grid.loans[slot] for slot in company.loans)]) > company.level:
        yield "a locked transformer or venture capital slot is in use"
    if _has_repeats(company.networks) or _has_repeats(company.loans):
        yield "a network or a venture capital slot is covered twice"


def _has_repeats(names: list[str]) -> bool:
    return len(set(names)) < len(names)
