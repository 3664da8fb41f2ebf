"""What a family's move does to its announced plan and to the bids for its decision."""

from engines.core.events import Facts, Note
from engines.core.moves import Move
from engines.core.table import Lister
from engines.john_company import ids
from engines.john_company.common import ledger
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.state import Deal, Rebuff, State, Table, Talk
from engines.john_company.vocabulary import Happened, Prompt

PLANNED = (
    Prompt.HIRE,
    Prompt.ALLOCATE,
    Prompt.BORROW,
    Prompt.DIRECT,
    Prompt.SHIPPING,
    Prompt.MILITARY,
    Prompt.ASSIGN,
    Prompt.PRESIDE,
    Prompt.SPEND,
    Prompt.COMMAND,
    Prompt.DIVIDENDS,
    Prompt.SELECT_LAW,
    Prompt.POLICY,
    Prompt.NEW_POLICY,
    Prompt.VOTE,
    *ledger.CONSENTS,
)
"""The questions that a plan can cover."""


def bids(state: State) -> list[Deal]:
    """The bids that stand, oldest first."""
    return [] if state.sale is None else state.sale.bids


def bid_of(state: State, family: int) -> Deal | None:
    return next((bid for bid in bids(state) if bid.opener == family), None)


def planned(state: State, family: int) -> list[Move]:
    """What is left of the family's announced plan."""
    return state.plan.moves if state.plan is not None and state.plan.family == family else []


def matter(state: State, at_hand: str) -> Facts:
    """The facts of the consent that is for sale, as far as the plan or a bid holds them."""
    holders = (state.plan, *bids(state))
    return next((it.matter for it in holders if it and it.at_hand == at_hand), {})


def drop_void_plan(state: State, family: int, prompt: Note, moves: Lister) -> None:
    """Give up a plan whose next move can no longer be made."""
    if (plan := planned(state, family)) and prompt.kind in PLANNED and plan[0] not in moves():
        state.plan = None


def bound_move(state: State, family: int, prompt: Note) -> Move | None:
    """The next move of a binding term of several moves."""
    if state.plan is None or not state.plan.is_binding or prompt.kind not in PLANNED:
        return None
    return next(iter(planned(state, family)), None)


def follow_plan(state: State, family: int, prompt: Note, move: Move) -> None:
    """Tick the move off the plan. Any other move gives the plan up."""
    if (moves := planned(state, family)) and prompt.kind in PLANNED:
        is_followed = moves.pop(0) == move
        if not (is_followed and moves):
            state.plan = None


def close(table: Table) -> None:
    """End the sale, since the decision has been made."""
    if bidders := tuple(bid.opener for bid in bids(table.state)):
        table.foretell(Foretold.BIDS_LAPSE, bidders=bidders)
    for bid in bids(table.state).copy():
        lapse(table, bid)
        record_refusal(table.state, bid)
    table.state.sale = None


def lapse(table: Table, bid: Deal) -> None:
    state = table.state
    bids(state).remove(bid)
    state.talks.append(Talk(bid.opener, bid.other, state.task, struck=False))
    table.tell(Happened.BID_LAPSED, bid.opener, other=bid.other)


def as_rebuff(deal: Deal, turn: int) -> Rebuff:
    """The author's offer as it is remembered if it is refused."""
    author, reader = deal.author, deal.partner_of(deal.author)
    lots = (
        f"{giver}:{item}:{number}"
        for giver, given in deal.gives.items()
        for item, number in given.items()
        if item != ids.CASH
    )
    moves = (f"{it.verb}:{it.piece}:{it.target}:{it.amount}" for it in deal.moves)
    return Rebuff(author, reader, " ".join(sorted((*lots, *moves))), deal.paid_by(author), turn)


def record_refusal(state: State, deal: Deal) -> None:
    state.rebuffs.append(as_rebuff(deal, state.turn))
