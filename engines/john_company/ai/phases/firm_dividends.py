"""Declaring a firm's dividends, and forgoing them."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.core.table import Question
from engines.john_company.ai.deals.favors import cube_gains
from engines.john_company.ai.valuation.firm_value import USUAL_BID
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common.telling import by_family
from engines.john_company.crown import cubes
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms import dividends, previews
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.state import State

CAUTION = 0.3
"""The points given up to keep each pound of next turn's bid in the firm."""
GRUDGING = 0.01
"""The points that it costs to offer a pound in vain, so that none is offered."""


def _paid(outlook: Outlook, manager: int, number: int, cash: Sequence[int]) -> Gains:
    """The gains of so many dividends, with each family's shares paid this `cash`."""
    total = number + sum(cash)

    def pay(state: State) -> None:
        firm = state.firms[manager]
        for family, amount in enumerate(cash):
            state.families[family].cash += amount + number * (family == manager)
        firm.london += firm.india - total
        firm.india, firm.owed, firm.dividend = 0, 0, total

    firm = outlook.state.firms[manager]
    left = firm.london + firm.india - total
    worry = max(0, USUAL_BID - left) * CAUTION * min(1, outlook.forecast.later)
    return outlook.after(pay, ("dividends", manager, number, *cash)) + points(manager, -worry)


def _in_full(state: State, manager: int, number: int) -> list[int]:
    return list(by_family(state, dividends.in_full(state.firms[manager], number)))


def declare(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise a firm's dividends: no more than can be paid with only the manager going short."""
    state, manager, appraisal = outlook.state, question.seat, {}
    for move in (it for it in question.moves if it.verb == FirmVerb.DECLARE):
        cash = _in_full(state, manager, move.amount)
        cash[manager] -= dividends.shortfall(state.firms[manager], move.amount)
        if cash[manager] >= 0:
            appraisal[move] = _paid(outlook, manager, move.amount, cash)
    return appraisal


def waive(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise forgoing dividends, against the fewer that are paid if too little is forgone."""
    state, family = outlook.state, question.seat
    facts: Mapping[str, Any] = question.prompt.facts
    manager, number = facts["firm"], facts["dividends"]
    fewer = previews.payable(state, manager)
    otherwise = _in_full(state, manager, fewer)
    order = dividends.may_waive(state, manager)
    # A manager stands by what it declared. Others count on those who are asked after them.
    later = [*order[order.index(family) + 1 :], manager] if family in order[1:] else []
    appraisal = {}
    for move in question.moves:
        cash, short = list(facts["cash"]), max(0, facts["short"] - move.amount)
        cash[family] -= move.amount
        for other in later if short else ():
            gain = cash[other] - otherwise[other] + (number - fewer) * (other == manager)
            forgone = max(0, min(short, cash[other], gain))
            cash[other], short = cash[other] - forgone, short - forgone
        if short:
            gains = _paid(outlook, manager, fewer, otherwise)
            gains += points(family, -GRUDGING * move.amount)
        else:
            gains = _paid(outlook, manager, number, cash) + _reward(outlook, manager, cash)
        appraisal[move] = gains
    return appraisal


def _reward(outlook: Outlook, manager: int, cash: Sequence[int]) -> Gains:
    """The cubes that the manager earns if no family's shares are paid more than the Crown's."""
    state = outlook.state
    times = dividends.crown_reward(state, state.firms[manager], dict(enumerate(cash)))
    if not times:
        return NOTHING
    each = cubes.price(state, outlook.box, Favor.REVENUE_FIRM_DIVIDEND) or 0
    return cube_gains(outlook, manager, cubes.within_means(state, manager, times * each))
