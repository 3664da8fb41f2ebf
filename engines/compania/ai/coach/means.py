"""What a seat can pay for and earn as things stand, with any die at its average."""

from msgspec.structs import replace

from engines.compania.components import Components
from engines.compania.forecast import usual_payout
from engines.compania.goods import RESOURCES, Goods
from engines.compania.rules import construction, revenue
from engines.compania.state import Player, Stack, State


def resources(player: Player) -> Goods:
    return Goods(*map(player.stock, RESOURCES))


def usual_pay(state: State, box: Components, seat: int, stack: Stack) -> int:
    return usual_payout(state, box, seat, box.totals(stack.cards))


def earnable(state: State, box: Components, seat: int) -> dict[str, int]:
    """By its top card, each building that could earn now."""
    stacks = revenue.takeable(state, box, seat)
    return {stack.cards[0]: usual_pay(state, box, seat, stack) for stack in stacks}


def buildable(player: Player, box: Components, cards: list[str]) -> list[str]:
    """One of each kind of these cards that the player could build."""
    moves = construction.moves(replace(player, hand=cards), box)
    return list({box.kinds[it.piece]: it.piece for it in moves}.values())
