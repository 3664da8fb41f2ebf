"""The going price of a card, a promise or a share, near which every family keeps its quotes.

What a pound is worth differs widely between families, above all in the last turn. One that has no
use for cash refuses to sell, and does not name a fanciful price.
"""

from statistics import median

from engines.john_company import ids
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.rules.deals import assets

SPREAD = 0.2
"""How far a quote may stray from the going price, besides a pound either way."""
LEAST_POUND = 0.2


def is_listed(item: str) -> bool:
    return item in (ids.SHARE, ids.NEW_SHARE) or ids.kind_of(item) in ("card", "promise")


def going_price(outlook: Outlook, owner: int, item: str) -> float:
    """The middle one of the prices that the families would put on it."""

    def price(family: int) -> float:
        buyer = family if family != owner else (owner + 1) % outlook.state.seats
        gains = outlook.after(
            lambda state: assets.hand_over(state, item, 1, owner, buyer), (item, owner, buyer)
        )
        worth = gains.of(family) * (-1 if family == owner else 1)
        return worth / max(LEAST_POUND, outlook.pounds[family])

    return max(0.0, median(map(price, range(outlook.state.seats))))


def limits(price: float) -> tuple[int, int]:
    """The least and the most that is paid for goods of that going price."""
    reach = 1 + SPREAD * abs(price)
    return round(price - reach), round(price + reach)
