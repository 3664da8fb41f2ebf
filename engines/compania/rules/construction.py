"""Construction and Extension."""

from engines.compania.components import Building, Components, Frame
from engines.compania.effects import Moment
from engines.compania.rules import revenue
from engines.compania.rules.abilities import fire
from engines.compania.rules.cards import NOT_IN_HAND
from engines.compania.rules.payment import pay_less, why_not_pay
from engines.compania.state import Player, Stack, Table
from engines.compania.vocabulary import Happened, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

FRAME_MOMENTS = {
    Frame.TRANSACTION: (Moment.BUILD_TRANSACTION,),
    Frame.AREA: (Moment.BUILD_AREA,),
    Frame.BOTH: (Moment.BUILD_TRANSACTION, Moment.BUILD_AREA),
    Frame.NEITHER: (),
}


def moves(player: Player, box: Components) -> list[Move]:
    found = []
    for card in player.hand:
        building = box.cards[card]
        if player.shortfall(building.cost) <= player.ledger.build_discount:
            if not building.extension_only:
                found.append(Move(Verb.BUILD, card))
            for stack in player.stacks:
                if misfit(building, box.cards[stack.cards[0]]) is None:
                    found.append(Move(Verb.EXTEND, card, stack.cards[0]))
    return found


def why_not(player: Player, box: Components, move: Move) -> Note | None:
    card = move.piece
    if card not in player.hand:
        return NOT_IN_HAND
    building = box.cards[card]
    if move.verb == Verb.BUILD:
        if building.extension_only:
            return note(Refusal.EXTENSION_ONLY, card=card)
    elif player.stack_of(move.target) is None:
        return note(Refusal.NOT_YOUR_BUILDING)
    elif (refusal := misfit(building, box.cards[move.target])) is not None:
        return note(refusal, card=card, host=move.target, frame=building.frame)
    discount = player.ledger.build_discount
    return why_not_pay(player, building.cost, discount, Refusal.CANNOT_BUILD, card)


def misfit(extension: Building, host: Building) -> Refusal | None:
    """Why a card cannot go under a host, or None if it can."""
    if not extension.extension_only:
        alike = extension.family is host.family is not None
        return None if alike else Refusal.WRONG_ICON
    if not host.frame.counts_as(extension.frame):
        return Refusal.WRONG_FRAME
    return None if host.revenue else Refusal.NO_REVENUE_TO_IMPROVE


def moments_of(host: Building, extending: bool) -> tuple[Moment, ...]:
    """What building a card sets off. An extension counts as the frame of its host."""
    return (Moment.BUILD, *FRAME_MOMENTS[host.frame], *([Moment.EXTEND] if extending else []))


async def construct(table: Table, seat: int, move: Move) -> None:
    """Build a card. It is laid before it is paid for, so no question hangs on a hidden card."""
    player, box, card = table.state.players[seat], table.components, move.piece
    host = player.stack_of(move.target)
    foreseen = table.is_previewed
    earned = _earnings(table, seat, host) if foreseen and host else None
    player.hand.remove(card)
    player.ledger.builds += 1
    stack = host or Stack(())
    stack.cards += (card,)
    if host is None:
        player.stacks.append(stack)
        table.tell(Happened.BUILT, seat, card=card)
    else:
        player.ledger.latest_extensions = len(stack.cards) - 1
        table.tell(Happened.EXTENDED, seat, card=card, host=move.target)
    if foreseen:
        _foretell_revenue(table, seat, stack, earned)
    await pay_less(table, seat, box.cards[card].cost, player.ledger.build_discount)
    await fire(table, seat, *moments_of(box.cards[move.target or card], host is not None))
    if table.is_previewed and box.totals(stack.cards).rate:
        can_run = stack in revenue.takeable(table.state, box, seat)
        table.foretell(Remark.CAN_RUN if can_run else Remark.CANNOT_RUN, card=stack.cards[0])


def _earnings(table: Table, seat: int, stack: Stack) -> int | None:
    box = table.components
    return revenue.payout(table.state, box, seat, box.totals(stack.cards))


def _foretell_revenue(table: Table, seat: int, stack: Stack, before: int | None) -> None:
    totals, top = table.components.totals(stack.cards), stack.cards[0]
    if totals.rate:
        table.foretell(Remark.REVENUE_ACTION, stack=stack.cards)
    if totals.top.per or totals.top.only_if or before is not None:
        pays = _earnings(table, seat, stack)
        if totals.rate and pays is not None:
            remark = Remark.WOULD_EARN if before in (None, pays) else Remark.WOULD_EARN_MORE
            table.foretell(remark, card=top, kilogold=pays, before=before)
