"""Revenue: each building earns once a round."""

from engines.compania.components import Components, Frame, Totals
from engines.compania.effects import Count
from engines.compania.rules.asking import one_of
from engines.compania.rules.counts import count
from engines.compania.rules.gains import give_all, measure
from engines.compania.rules.payment import pay_less, why_not_pay
from engines.compania.state import Player, Stack, State, Table
from engines.compania.vocabulary import Account, Happened, Prompt, Refusal, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

TAKE_FREE_REVENUE = Move(Verb.TAKE_FREE_REVENUE)


def moves(state: State, box: Components, seat: int) -> list[Move]:
    stacks = takeable(state, box, seat)
    found = [Move(Verb.REVENUE, stack.cards[0]) for stack in stacks]
    if any(is_free(state.players[seat], box.totals(stack.cards)) for stack in stacks):
        found.append(TAKE_FREE_REVENUE)
    return found


def why_not(state: State, box: Components, seat: int, move: Move) -> Note | None:
    if move == TAKE_FREE_REVENUE:
        return note(Refusal.NO_FREE_REVENUE)
    stack = state.players[seat].stack_of(move.piece)
    return note(Refusal.NOT_YOUR_BUILDING) if stack is None else _why_not(state, box, seat, stack)


def takeable(state: State, box: Components, seat: int) -> list[Stack]:
    stacks = state.players[seat].stacks
    return [stack for stack in stacks if _why_not(state, box, seat, stack) is None]


def discount_on(player: Player, totals: Totals) -> int:
    discount = player.ledger.revenue_discount
    return discount if discount and totals.top.frame.counts_as(Frame.TRANSACTION) else 0


def is_free(player: Player, totals: Totals) -> bool:
    return totals.costs[0].resources <= discount_on(player, totals)


def payout(state: State, box: Components, seat: int, totals: Totals) -> int | None:
    """The Kilogold that the stack would earn now, or None if a die decides."""
    per, condition = totals.top.per, totals.top.only_if
    if condition is not None and not condition.holds(count(state, box, seat, condition.count)):
        return 0
    if per is None:
        return totals.rate
    return None if per is Count.ROLL else totals.rate * count(state, box, seat, per)


async def take(table: Table, seat: int, stack: Stack) -> None:
    player, totals = table.state.players[seat], table.components.totals(stack.cards)
    stack.used = True
    if not is_free(player, totals):
        discount = discount_on(player, totals)
        costs = {
            Move(Verb.PAY, cost.lots[0][0], amount=cost.lots[0][1]): cost
            for cost in totals.costs
            if player.shortfall(cost) <= discount
        }
        move = await one_of(table, seat, note(Prompt.PAY, card=stack.cards[0]), list(costs))
        await pay_less(table, seat, costs[move], discount)
    per = totals.top.per
    kilogold = totals.rate * (1 if per is None else await measure(table, seat, per))
    player.book(Account.REVENUE, kilogold)
    table.tell(Happened.EARNED, seat, card=stack.cards[0], kilogold=kilogold)
    give_all(table, seat, totals.yields)


async def take_all_free(table: Table, seat: int) -> None:
    """Take all free revenue. Buildings that yield resources go first, since others count them."""
    state, box = table.state, table.components
    player = state.players[seat]
    for stack in sorted(player.stacks, key=lambda stack: not box.totals(stack.cards).yields):
        if is_free(player, box.totals(stack.cards)) and _why_not(state, box, seat, stack) is None:
            await take(table, seat, stack)


def _why_not(state: State, box: Components, seat: int, stack: Stack) -> Note | None:
    card, player = stack.cards[0], state.players[seat]
    if stack.used:
        return note(Refusal.REVENUE_TAKEN, card=card)
    totals = box.totals(stack.cards)
    if not totals.rate:
        return note(Refusal.NO_REVENUE, card=card)
    cost = min(totals.costs, key=player.shortfall)
    if unpaid := why_not_pay(player, cost, discount_on(player, totals), Refusal.CANNOT_RUN, card):
        return unpaid
    if payout(state, box, seat, totals) == 0:
        if (condition := totals.top.only_if) is not None:
            number = count(state, box, seat, condition.count)
            return note(Refusal.CONDITION_UNMET, card=card, number=number)
        if not totals.yields:
            return note(Refusal.PAYS_NOTHING, card=card)
    return None
