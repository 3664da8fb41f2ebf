"""What a firm's choices would lead to, worked out from a view's board."""

from msgspec import Struct

from engines.john_company.common import holdings, routes
from engines.john_company.components import Components
from engines.john_company.firms import accounts, charter, dividends, proposals, trading
from engines.john_company.firms.proposals import Proposal
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.state import State, copy_of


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


def payable(board: State, manager: int) -> int:
    """The most dividends that the firm can pay with nothing forgone."""
    firm = board.firms[manager]
    return firm.india // (len(firm.shares) + 1)


class Holding(Struct, frozen=True):
    """A firm, and one family's part in it."""

    manager: int
    held: int
    shares: int
    value: int
    london: int
    india: int
    ships: int
    half_points: int
    """Twice the VP of the shares that are held."""
    short: int
    """What the firm lacks for expenses that are due now."""


class Comparison(Struct, frozen=True):
    """One family's holdings in the firms concerned, before and after a proposal is carried out."""

    proposal: Proposal
    family: int
    before: tuple[Holding, ...]
    after: Holding | None
    """None if the firm is dissolved."""
    half_points: tuple[int, int]
    """Twice the VP of the family's shares, before and after, any in the Debtor's Prison too."""
    creates_no_share: bool
    needs_a_prize: bool
    """Whether the investor must take a piece off a prize, to place it as the share."""


def _holding(board: State, box: Components, manager: int, family: int) -> Holding:
    firm = board.firms[manager]
    held = firm.shares.count(family)
    return Holding(
        manager=manager,
        held=held,
        shares=len(firm.shares),
        value=firm.value,
        london=firm.london,
        india=firm.india,
        ships=len(firm.ships),
        half_points=held * charter.half_points(box, firm),
        short=max(0, -accounts.spare(firm)) if firm.owed else 0,
    )


def comparison(board: State, box: Components, proposal: Proposal, family: int) -> Comparison:
    changed = copy_of(board)
    proposals.carry_out(changed, box, proposal)
    before = tuple(_holding(board, box, manager, family) for manager in proposal.managers)
    survives = proposal.successor in changed.firms
    after = _holding(changed, box, proposal.successor, family) if survives else None
    imprisoned = changed.prison.count(family) - board.prison.count(family)
    then = after.half_points if after else 2 * box.charter.prison_vp * imprisoned
    is_full = charter.is_full(box, board.firms[proposal.manager])
    return Comparison(
        proposal,
        family,
        before,
        after,
        half_points=(sum(it.half_points for it in before), then),
        creates_no_share=proposal.move.verb == FirmVerb.INVEST and is_full,
        needs_a_prize=holdings.members_in_supply(changed, proposal.family) < 0,
    )
