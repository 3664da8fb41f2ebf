"""What buildings earn as things stand, with any die at its average."""

from engines.compania.components import Components
from engines.compania.forecast import usual_payout
from engines.compania.rules import revenue
from engines.compania.state import Stack, State


def usual_pay(state: State, box: Components, seat: int, stack: Stack) -> int:
    return usual_payout(state, box, seat, box.totals(stack.cards))


def earnable(state: State, box: Components, seat: int) -> dict[str, int]:
    """By its top card, each building that could earn now."""
    stacks = revenue.takeable(state, box, seat)
    return {stack.cards[0]: usual_pay(state, box, seat, stack) for stack in stacks}
