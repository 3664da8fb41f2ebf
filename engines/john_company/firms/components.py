"""The figures of the firm charter and the Deregulation card."""

from typing import Annotated

from msgspec import Meta

from engines.core.components import Sourced
from engines.john_company.records import Amount, Positive


class Charter(Sourced, frozen=True, kw_only=True):
    most_shares: Positive
    investment: Positive
    buy_back: Amount
    buy_back_fatigued: Amount
    income_per_value: Positive
    half_points: Annotated[tuple[int, ...], Meta(min_length=1)]
    """Twice a share's VP, for each value from 1."""
    prison_vp: int


class Deregulation(Sourced, frozen=True, kw_only=True):
    """The Deregulation card. Standing is lined or starred up to a space, and Debt from one."""

    lined_standing: Amount
    starred_standing: Amount
    lined_debt: Amount
    starred_debt: Amount
    standing_after: Positive
    support: tuple[int, int]
    """The vote's starting support with one marker on a lined space, and with both."""
    writer_privileges: Amount
