"""What a firm is likely to pay, and to be worth at the end, if it is run in an ordinary way."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from engines.john_company.ai.valuation import markets
from engines.john_company.ai.valuation.forecast import Forecast
from engines.john_company.components import Components
from engines.john_company.firms.charter import expenses
from engines.john_company.firms.state import HOBNOB, Firm
from engines.john_company.names import Phase
from engines.john_company.previews import odds
from engines.john_company.state import State

USUAL_BID = 5
LARGEST_FLEET = 2
KEPT = 0.86
CLUMSINESS = 0.045
"""The share of its orders' value that a firm keeps, and the share lost for each ship."""
MISRULE = 0.3
"""The chance in a turn that a manager with nothing to lose runs its rivals' firm into ruin."""
PATRONAGE = 0.1
"""What a manager makes of each spare pound, by choosing whose ships and stakes the firm takes."""


class Prospects(NamedTuple):
    dividends: float
    """The pounds to be paid in all, to the shareholders and the manager."""
    points: float
    """The VP of each share at the end of the game."""
    retirements: float
    """The sum of the limits of the special retirements to come."""

    def mixed(self, other: Prospects, chance: float) -> Prospects:
        return Prospects(*(a * chance + b * (1 - chance) for a, b in zip(self, other, strict=True)))


class Trade(NamedTuple):
    """What stays the same throughout a projection."""

    half_points: tuple[int, ...]
    income_per_value: int
    prison_vp: int
    incomes: tuple[int, ...]
    """A turn's income, by number of ships."""
    fitting: int
    shares: int
    goes_on: float
    """The chance that the game lasts another turn."""
    misrule: float


def misrule(firm: Firm, manager: int) -> float:
    """The risk in the manager, which grows as another family draws more from the firm than it."""
    own = firm.shares.count(manager) + 1
    most = max([own, *map(firm.shares.count, firm.shares)])
    return MISRULE * (most - own) / most


def patronage(forecast: Forecast, firm: Firm) -> float:
    """The pounds of favours that command of the treasury brings, until this turn's bid is made."""
    if firm.strategy or not forecast.ahead(Phase.FIRMS):
        return 0
    return PATRONAGE * max(0, firm.london - USUAL_BID - expenses(firm))


def prospects(state: State, box: Components, forecast: Forecast, manager: int) -> Prospects:
    firm = state.firms[manager]
    in_full = enumerate(markets.firm_incomes(state, box))
    incomes = tuple(round((KEPT - CLUMSINESS * ships) * income) for ships, income in in_full)
    goes_on = round(forecast.survival ** (1 / (forecast.turns_left + 1)), 1)
    charter = box.charter
    printed = charter.half_points, charter.income_per_value, charter.prison_vp
    trade = Trade(
        *printed, incomes, box.prices.fit, len(firm.shares), goes_on, misrule(firm, manager)
    )
    ships, turns = len(firm.ships), forecast.turns_left
    if not forecast.ahead(Phase.REVENUE) or (firm.owed == 0 and not firm.india):
        return _after(trade, ships, firm.london, firm.value, firm.dividend, turns)
    if not firm.strategy:
        return _turn(trade, ships, firm.london, firm.value, firm.dividend, turns)
    london = firm.london - firm.bid * (not firm.announced)
    if firm.strategy == HOBNOB:
        return _accounts(trade, ships, london, 0, firm.value, turns, firm.owed, firm.dividend)
    if not firm.revealed or (firm.initiative is not None and not firm.traded):
        chance = odds(firm.bid).success if firm.initiative is None else 1
        return _voyage(trade, ships, london, firm.value, turns, chance)
    return _accounts(trade, ships, london, firm.india, firm.value, turns, firm.owed)


@lru_cache(maxsize=8192)
def _turn(trade: Trade, ships: int, london: int, value: int, last: int, turns: int) -> Prospects:
    if bid := min(london, USUAL_BID) * bool(ships):
        run = _voyage(trade, ships, london - bid, value, turns, odds(bid).success)
    else:
        run = _accounts(trade, ships, london, 0, value, turns, None, last)
    return run.mixed(Prospects(0, trade.prison_vp, 0), 1 - trade.misrule)


def _voyage(
    trade: Trade, ships: int, london: int, value: int, turns: int, chance: float
) -> Prospects:
    income = trade.incomes[min(ships, len(trade.incomes) - 1)]
    grown = min(value + income // trade.income_per_value, len(trade.half_points))
    success = _accounts(trade, ships, london, income, grown, turns)
    return success.mixed(_accounts(trade, ships, london, 0, value, turns), chance)


def _accounts(
    trade: Trade,
    ships: int,
    london: int,
    india: int,
    value: int,
    turns: int,
    owed: int | None = None,
    standing_dividend: int = 0,
) -> Prospects:
    cash = london + india - (ships + max(trade.shares, value) if owed is None else owed)
    if cash < 0:
        return Prospects(0, trade.prison_vp, 0)
    kept = USUAL_BID + trade.fitting * (ships < LARGEST_FLEET and turns > 1) if turns else 0
    paid = max(0, min(india, cash - kept))
    rest = _after(trade, ships, cash - paid, value, paid or standing_dividend, turns)
    return rest._replace(dividends=rest.dividends + paid)


def _after(trade: Trade, ships: int, london: int, value: int, paid: int, turns: int) -> Prospects:
    """A firm's prospects from the end of a Revenue, with so many turns left."""
    ended = Prospects(0, trade.half_points[value - 1] / 2, 0)
    if turns:
        grows = ships < LARGEST_FLEET and london >= trade.fitting + USUAL_BID - 1 and ships > 0
        going = _turn(trade, ships + grows, london - trade.fitting * grows, value, paid, turns - 1)
        ended = going.mixed(ended, trade.goes_on)
    return ended._replace(retirements=ended.retirements + min(paid, 20))
