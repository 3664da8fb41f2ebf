"""Sell to a Foreign Market, and Take Venture Capital."""

from collections.abc import Sequence

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.components import COUNTRIES, Components
from engines.pampero.effects import Cost, Zone
from engines.pampero.ids import LOAN
from engines.pampero.rules import gains
from engines.pampero.rules.frames import PRICE, Terms
from engines.pampero.rules.grid import income_of
from engines.pampero.rules.payment import Bill, book, can_pay, payments, settle
from engines.pampero.rules.table import NOT_ON_OFFER, Table
from engines.pampero.state import Company, State
from engines.pampero.vocabulary import Account, Charge, Happened, Refusal, Remark, Verb


def markets_on_show(state: State) -> list[str]:
    return [card for country in COUNTRIES for card in state.displays[country]]


def export_cost(box: Components, card: str, terms: Terms) -> Cost:
    return Cost(0, 0, max(1, box.market_cards[card].batteries - terms.export_batteries))


def export_value(company: Company, box: Components, card: str) -> int:
    return sum(income_of(company, box.grid, market) for market in box.market_cards[card].incomes)


def exports(state: State, box: Components, company: Company, terms: Terms) -> list[Move]:
    if not company.batteries or terms.zone is not Zone.B:
        return []
    enough = company.batteries + terms.export_batteries
    return [
        Move(Verb.EXPORT, card)
        for card in markets_on_show(state)
        if box.market_cards[card].batteries <= enough
        and can_pay(company, (export_cost(box, card, terms),), terms.prices)
    ]


def why_not_export(state: State, box: Components, terms: Terms, cards: Sequence[str]) -> Note:
    """Why none of these cards can be taken."""
    if terms.zone is not Zone.B:
        return note(Refusal.ZONE_B_ONLY)
    costs = [export_cost(box, card, terms) for card in cards if card in markets_on_show(state)]
    if not costs:
        return NOT_ON_OFFER
    return note(Refusal.TOO_FEW_BATTERIES, batteries=min(cost.batteries for cost in costs))


async def export(table: Table, who: int, terms: Terms, card: str) -> None:
    box, company = table.box, table.state.companies[who]
    batteries = Bill(PRICE, payments([export_cost(box, card, terms)], who), Charge.EXPORT)
    await settle(table, who, terms.bill(who), batteries)
    country, money = box.market_cards[card].country, export_value(company, box, card)
    place = gains.take_from_display(table, country, card)
    company.exports.append(card)
    book(company, Account.EXPORTS, money)
    table.tell(Happened.EXPORTED, who, card=card, money=money)
    gains.refill(table, country, place)


def loans(company: Company, box: Components) -> list[Move]:
    slots = [tower.loan for tower in box.grid.towers[: company.level] if tower.loan]
    return [Move(Verb.BORROW, LOAN, slot) for slot in slots if slot not in company.loans]


def loan_income(company: Company, box: Components, slot: str) -> int:
    """The income of the highest marker in the slot's colour band."""
    grid = box.grid
    columns = [at for at in company.income.values() if grid.bands[at] == grid.loans[slot]]
    return grid.incomes[max(columns)] if columns else 0


async def borrow(table: Table, who: int, terms: Terms, slot: str) -> None:
    company = table.state.companies[who]
    await settle(table, who, terms.bill(who))
    income = loan_income(company, table.box, slot)
    money = terms.benefit + income
    if income:
        table.foretell(Remark.LOAN_PARTS, who, benefit=terms.benefit, income=income)
    company.loans.append(slot)
    book(company, Account.VENTURE_CAPITAL, money)
    table.tell(Happened.BORROWED, who, slot=slot, money=money)


def debt(company: Company, box: Components, more: int = 0) -> int:
    """The money that investors will want at the end of the game, after so many more loans."""
    count = len(company.loans) + more
    awards = [box.bonus_tiles[tile].face.award for tile in company.bonuses.values()]
    eased = sorted(award.repayment for award in awards if award and award.repayment is not None)
    return sum([*eased, *[box.limits.repayment] * count][:count])


def next_repayment(company: Company, box: Components) -> int:
    """What one more loan would add to the `debt`."""
    return debt(company, box, 1) - debt(company, box)
