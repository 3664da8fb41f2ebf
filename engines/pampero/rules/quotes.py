"""What a preview says of the parts of an action that lie beyond the next question."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.effects import FREE, NOTHING, Deed, Effect, Market
from engines.pampero.rules import finance, year
from engines.pampero.rules.checklist import Checklist, space_of
from engines.pampero.rules.frames import Terms
from engines.pampero.rules.grid import advanced, yearly_income
from engines.pampero.state import Company, State
from engines.pampero.vocabulary import Remark, Verb


def of_deeds(
    checklist: Checklist, terms: Terms, deeds: Sequence[Move], payees: Iterable[str]
) -> Iterator[Note]:
    """What a card on a tab costs and gives, whichever of these deeds is chosen."""
    box, company = checklist.box, checklist.company
    if terms.prices == (FREE,):
        yield note(Remark.NO_ZONE_COST)
    else:
        costs = tuple(cost.code for cost in terms.prices)
        yield note(Remark.ZONE_COST, costs=costs, payees=tuple(dict.fromkeys(payees)))
    pieces = {move.piece for move in deeds}
    if terms.energy:
        yield note(Remark.CARD_ENERGY, energy=terms.energy)
    if Deed.WIND_FARM in pieces and terms.wind_energy:
        yield note(Remark.WIND_ENERGY, energy=terms.wind_energy)
    if Deed.TOWER in pieces:
        yield note(Remark.NEXT_TOWER, level=company.level + 1)
    spaces = [space_of(checklist.state, it.piece) for it in deeds if it.verb == Verb.FULFIL]
    prices = {cost for space in set(spaces) if space for cost in checklist.costs(space, terms)}
    if prices - {FREE}:
        yield note(Remark.CONTRACT_COSTS, costs=tuple(sorted(cost.code for cost in prices)))
    if cards := [move.piece for move in deeds if move.verb == Verb.EXPORT]:
        best = max(cards, key=lambda card: finance.export_value(company, box, card))
        goods = finance.export_cost(box, best, terms).code
        yield note(Remark.BEST_EXPORT, goods=goods, money=finance.export_value(company, box, best))
    if slots := [move.target for move in deeds if move.verb == Verb.BORROW]:
        income = max(finance.loan_income(company, box, slot) for slot in slots)
        debt = finance.next_repayment(company, box)
        yield note(Remark.BEST_LOAN, money=terms.benefit + income, debt=debt)
        if income:
            yield note(Remark.LOAN_PARTS, benefit=terms.benefit, income=income)
    elif terms.benefit:
        yield note(Remark.BENEFIT, money=terms.benefit)


def of_card(state: State, box: Components, who: int, card: str) -> Iterator[Note]:
    effect = box.action_cards[card].then
    if replace(effect, turn_order=False) != NOTHING:
        yield note(Remark.CARD_GOES_ON, card=card)
    yield from of_turn_order(state, box, who, effect)


def of_cell(box: Components, cell: str) -> Iterator[Note]:
    if box.grid.cells[cell].bonus != NOTHING:
        yield note(Remark.CELL_BONUS, cell=cell)


def of_arrows(company: Company, box: Components, steps: Sequence[Market]) -> Iterator[Note]:
    columns = advanced(company.income, company.level, box.grid, steps).values()
    if rise := sum(box.grid.incomes[it] for it in columns) - yearly_income(company, box.grid):
        yield note(Remark.ARROWS, money=rise)


def after_moves(state: State, box: Components, who: int, effect: Effect) -> Iterator[Note]:
    if effect.connection and state.companies[who].connections:
        yield note(Remark.CONNECTION_TO_COME)
    yield from of_turn_order(state, box, who, effect)


def of_turn_order(state: State, box: Components, who: int, effect: Effect) -> Iterator[Note]:
    if effect.turn_order and year.can_move_up(state, box, who):
        yield note(Remark.MOVING_UP)
