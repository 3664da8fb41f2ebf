"""Paying resources, less a discount of the player's choice."""

from engines.compania.goods import Goods
from engines.compania.rules.asking import NOT_ON_OFFER
from engines.compania.state import Player, Table
from engines.compania.vocabulary import Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

WAIVE = note(Prompt.WAIVE)


def why_not_pay(
    player: Player, cost: Goods, discount: int, refusal: Refusal, card: str = ""
) -> Note | None:
    """Why the cost cannot be paid, naming the first resource that is short, or None."""
    lacking = player.shortfall(cost)
    if lacking <= discount:
        return None
    if discount:
        return note(Refusal.SHORT_AFTER_DISCOUNT, cost=cost.fact, lacking=lacking - discount)
    for lot in cost.lots:
        if (held := player.stock(lot[0])) < lot[1]:
            break
    return Note(refusal, {"card": card, "cost": lot, "held": held})


def pay(table: Table, seat: int, cost: Goods, runs: str = "") -> None:
    """Pay a cost, which may be that of the building that it `runs`."""
    player = table.state.players[seat]
    for good, amount in cost.lots:
        player.adjust(good, -amount)
    table.tell(Happened.PAID, seat, goods=cost.fact, runs=runs)


async def pay_less(table: Table, seat: int, cost: Goods, discount: int, runs: str = "") -> None:
    """Pay what is left once the seat has said which resources its discount covers."""
    if discount and cost:
        is_chosen = cost.resources > discount and len(cost.lots) > 1
        saved = min(discount, cost.resources)
        table.foretell(Remark.BILL if is_chosen else Remark.DISCOUNTED, cost=cost.fact, saved=saved)
    if cost.resources > discount:
        for further in reversed(range(discount)):
            cost = await _waive_one(table, seat, cost, further)
        pay(table, seat, cost, runs)


async def _waive_one(table: Table, seat: int, cost: Goods, further: int) -> Goods:
    player = table.state.players[seat]
    candidates = [Move(Verb.WAIVE, good, amount=1) for good, _ in cost.lots]

    def why_not(move: Move) -> Note | None:
        if move not in candidates:
            return NOT_ON_OFFER
        if player.shortfall(cost - Goods.of(move.piece)) > further:
            return note(Refusal.STILL_SHORT)
        return None

    move = await table.choose(
        seat, WAIVE, lambda: [move for move in candidates if why_not(move) is None], why_not
    )
    return cost - Goods.of(move.piece)
