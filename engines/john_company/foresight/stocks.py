"""All that a move can cost or give each family and the Company."""

from collections.abc import Iterator
from typing import TypeAlias

from engines.core.forecast import Sheets
from engines.john_company import ids, names
from engines.john_company.common import holdings
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Stock
from engines.john_company.names import Enterprise
from engines.john_company.rules import revenue
from engines.john_company.rules.parliament import voting
from engines.john_company.state import State

Counts: TypeAlias = Iterator[tuple[str, int]]

NETTED = (Stock.POWER, Stock.BONUSES, Stock.VOTES, Stock.WINDOWS, Stock.EXPENSES)
"""The stocks that follow from the others."""
ALIKE = {Enterprise.WORKSHOP: Stock.WORKSHOPS, Enterprise.LUXURY: Stock.LUXURIES}


def stocks(state: State, box: Components, seat: int | None) -> Sheets:
    """A sheet for each family, and then one for the Company."""
    known = holdings.with_known_blackmail(state, seat)
    families = (
        _sheet(
            _possessions(state, box, family),
            _positions(state, family),
            _firm(state, family),
            _yields(known, box, family),
        )
        for family in range(len(state.families))
    )
    return (*families, _sheet(_company(state, box)))


def _sheet(*parts: Counts) -> dict[str, int]:
    sheet: dict[str, int] = {}
    for part in parts:
        for key, number in part:
            if number:
                sheet[key] = sheet.get(key, 0) + number
    return sheet


def _of(stock: Stock, particular: object) -> str:
    return f"{stock}:{particular}"


def _possessions(state: State, box: Components, family: int) -> Counts:
    own = state.families[family]
    yield Stock.CASH, own.cash
    if state.crown is not None:
        yield Stock.CUBES, state.crown.cubes[family]
        yield _of(Stock.THING, ids.BUTTON), state.crown.button == family
    yield Stock.SHARES, holdings.shares_of(state, family)
    yield Stock.SHARES_SOUGHT, state.exchange.count(family)
    yield Stock.FIRM_SHARES, sum(firm.shares.count(family) for firm in state.firms.values())
    for prize in own.prizes:
        yield _of(Stock.PRIZE, prize), 1
    for card in (*own.enterprises, *own.spouses):
        yield _card(state, box, card), 1
    yield Stock.BLACKMAIL, len(holdings.facedown(state, family))
    for promise in holdings.promise_cards(state, family):
        yield _of(Stock.THING, promise), 1
    yield Stock.TROPHIES, own.trophies
    yield Stock.PASSED_LAWS, own.passed_laws


def _card(state: State, box: Components, card: str) -> str:
    if card in state.invested:
        return Stock.INVESTED_WORKSHOPS
    kind = box.kind_of.get(card)
    return ALIKE[kind] if kind in ALIKE else _of(Stock.CARD, card)


def _positions(state: State, family: int) -> Counts:
    for office in holdings.offices_of(state, family):
        yield _of(Stock.OFFICE, office), 1
    for home, army in state.presidencies.items():
        yield _of(Stock.COMMAND, home), army.commander == family
        yield _of(Stock.WRITERS, home), army.writers.count(family)
        yield _of(Stock.OFFICERS, home), (army.officers + army.exhausted_officers).count(family)
    for fill in state.filled.values():
        if fill.writer == family:
            yield _of(Stock.WRITERS, fill.presidency), 1
    yield Stock.TRAINEES, state.trainees.count(family)
    yield Stock.PENSIONERS, state.families[family].pensioners
    yield Stock.PRISONERS, state.prison.count(family)
    yield Stock.PREMIERSHIP, state.prime_minister == family
    yield Stock.OPPOSITION, state.opposition_leader == family


def _firm(state: State, manager: int) -> Counts:
    if (firm := state.firms.get(manager)) is not None:
        yield Stock.FIRM, 1
        yield Stock.LONDON, firm.london
        yield Stock.INDIA, firm.india
        yield Stock.FIRM_SHIPS, len(firm.ships)
        yield Stock.FIRM_VALUE, firm.value


def _yields(state: State, box: Components, family: int) -> Counts:
    cards = (it for it in state.families[family].enterprises if not box.cards[it].votes_on)
    yield Stock.BONUSES, revenue.bonus_of(state, box, family)
    yield Stock.VOTES, sum(voting.full_votes(state, box, it) for it in cards)
    yield Stock.WINDOWS, holdings.windows_of(state, box, family)
    yield Stock.POWER, holdings.power_of(state, box, family)


def _company(state: State, box: Components) -> Counts:
    yield Stock.BALANCE, state.balance
    for name, office in state.offices.items():
        yield _of(Stock.TREASURY, name), office.treasury
    yield Stock.DEBT, state.debt
    yield Stock.STANDING, state.standing
    for sea, ships in state.seas.items():
        yield _of(Stock.SHIPS, sea), len(ships)
    for home, army in state.presidencies.items():
        yield _of(Stock.REGIMENTS, home), army.regiments + army.exhausted_regiments
        for alliance in army.alliances:
            yield _of(Stock.ALLIANCE, alliance), 1
    for name, region in state.regions.items():
        yield _of(Stock.REGION, name), region.presidency is not None
        yield _of(Stock.UNREST, name), region.unrest
        yield _of(Stock.HULL, name), region.hull
    for order in box.orders:
        yield _of(Stock.OPEN_ORDER, order), order not in state.closed
    yield Stock.CHINA, names.CHINA in state.seas
    yield Stock.EXPENSES, revenue.expenses(state, box).total
