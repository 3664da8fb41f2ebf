"""What a firm's choices would lead to, worked out from a view's board."""

from msgspec import Struct

from engines.john_company.common import routes
from engines.john_company.components import Components
from engines.john_company.firms import dividends, trading
from engines.john_company.state import State


class Voyage(Struct, frozen=True):
    """The richest voyage that a firm could make if it filled orders now."""

    route: tuple[str, ...]
    income: int
    value: int
    """The firm's value after the voyage."""


def voyage(board: State, box: Components, manager: int, home: str) -> Voyage:
    """The firm's voyage from a port, if its bid succeeds. `previews.odds` gives that chance."""
    firm = board.firms[manager]
    route = trading.best_route(board, box, firm, home)
    income = sum(routes.value_of(board, box, order) for order in route)
    value = firm.value + income // box.charter.income_per_value
    return Voyage(route, income, min(value, len(box.charter.half_points)))


class Payout(Struct, frozen=True):
    total: int
    """The sum paid, which then limits the shareholders' special retirements."""
    cash: dict[int, int]
    """Each family's dividends, before any are forgone."""
    to_forgo: int


def payout(board: State, manager: int, number: int) -> Payout:
    firm = board.firms[manager]
    cash, short = dividends.in_full(firm, number), dividends.shortfall(firm, number)
    cash[manager] = cash.get(manager, 0) + number
    return Payout(sum(cash.values()) - short, cash, short)
