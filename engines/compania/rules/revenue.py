"""Revenue: each building earns once a round."""

from engines.compania.components import Components, Frame, Totals
from engines.compania.effects import Count
from engines.compania.layout import FACES
from engines.compania.rules.asking import one_of
from engines.compania.rules.counts import count
from engines.compania.rules.gains import give_all, lots_of, roll, times_counted
from engines.compania.rules.payment import pay_less, why_not_pay
from engines.compania.state import Player, Stack, State, Table
from engines.compania.vocabulary import Account, Happened, Prompt, Refusal, Remark, Verb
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
    card, discount = stack.cards[0], discount_on(player, totals)
    stack.used = True
    if not is_free(player, totals):
        costs = {
            Move(Verb.PAY, cost.lots[0][0], amount=cost.lots[0][1]): cost
            for cost in totals.costs
            if player.shortfall(cost) <= discount
        }
        if len(costs) > 1:
            table.foretell(Remark.RUNNING_COST, lots=lots_of(costs))
        if len(costs) > 1 or (discount and len(totals.costs[0].lots) > 1):
            _foretell_earnings(table, seat, totals)
        move = await one_of(table, seat, note(Prompt.PAY, card=card), list(costs))
        await pay_less(table, seat, costs[move], discount, runs=card)
    elif cost := totals.costs[0]:
        table.foretell(Remark.DISCOUNTED, cost=cost.fact, saved=cost.resources)
    if totals.top.per is Count.ROLL:
        times = await roll(table, seat, _stake(card, totals))
    else:
        times = times_counted(table, seat, totals.top.per)
    kilogold = totals.rate * times
    player.book(Account.REVENUE, kilogold)
    table.tell(Happened.EARNED, seat, card=card, kilogold=kilogold)
    give_all(table, seat, totals.yields)


async def take_all_free(table: Table, seat: int) -> None:
    """Take all free revenue. Buildings that yield resources go first, since others count them."""
    state, box = table.state, table.components
    player = state.players[seat]
    for stack in sorted(player.stacks, key=lambda stack: not box.totals(stack.cards).yields):
        if is_free(player, box.totals(stack.cards)) and _why_not(state, box, seat, stack) is None:
            if table.is_previewed and box.totals(stack.cards).top.per is Count.ROLL:
                _foretell_the_rest(table, seat)
            await take(table, seat, stack)


def _stake(card: str, totals: Totals) -> Note:
    return note(Remark.ROLL_FOR_REVENUE, card=card, rate=totals.rate, most=totals.rate * FACES[-1])


def _foretell_the_rest(table: Table, seat: int) -> None:
    """A preview stops at a roll, so say what free revenue comes after it."""
    state, box = table.state, table.components
    stacks = (box.totals(stack.cards) for stack in takeable(state, box, seat))
    free = (totals for totals in stacks if is_free(state.players[seat], totals))
    if kilogold := sum(payout(state, box, seat, totals) or 0 for totals in free):
        table.foretell(Remark.OTHERS_EARN, kilogold=kilogold)


def _foretell_earnings(table: Table, seat: int, totals: Totals) -> None:
    """Say what is earned where a question about the payment may come first."""
    if table.is_previewed:
        if (pays := payout(table.state, table.components, seat, totals)) is None:
            table.foretell(Remark.EARNS_BY_ROLL, rate=totals.rate)
        else:
            table.foretell(Remark.WILL_EARN, kilogold=pays)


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
            if not condition.holds(number):
                return note(Refusal.CONDITION_UNMET, card=card, number=number)
        if condition is not None or not totals.yields:
            return note(Refusal.PAYS_NOTHING, card=card)
    return None
