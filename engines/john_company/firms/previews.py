"""What a firm's choices would lead to, worked out from a view's board."""

from msgspec import Struct

from engines.john_company.common import routes
from engines.john_company.components import Components
from engines.john_company.firms import dividends, trading
from engines.john_company.state import State


class Voyage(Struct, frozen=True):
    """The richest that the firm could make if it filled orders now."""

    route: tuple[str, ...]
    income: int
    value: int
    """The firm's, afterwards."""


def voyage(board: State, box: Components, manager: int, home: str) -> Voyage:
    """`previews.odds` gives a bid's chance of success; a firm suffers no catastrophe."""
    firm = board.firms[manager]
    route = trading.best_route(board, box, firm, home)
    income = sum(routes.value_of(board, box, order) for order in route)
    value = firm.value + income // box.charter.income_per_value
    return Voyage(route, income, min(value, len(box.charter.half_points)))


class Payout(Struct, frozen=True):
    total: int
    """Which is then the limit of its shareholders' special retirements."""
    cash: dict[int, int]
    """For each family, before any of it is forgone."""
    to_forgo: int


def payout(board: State, manager: int, number: int) -> Payout:
    firm = board.firms[manager]
    cash, short = dividends.in_full(firm, number), dividends.shortfall(firm, number)
    cash[manager] = cash.get(manager, 0) + number
    return Payout(sum(cash.values()) - short, cash, short)
