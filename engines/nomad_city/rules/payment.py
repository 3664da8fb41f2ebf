"""Gaining and paying."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.nomad_city.components import Components
from engines.nomad_city.goods import COMMON, Good, Goods, affords, lots, shortfall
from engines.nomad_city.rules.acting import DECLINE, Act
from engines.nomad_city.state import Cards, Player
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Verb


def gain(act: Act, goods: Goods) -> None:
    stock = act.player.stock
    for good, amount in goods.items():
        stock[good] += amount
    if any(goods.values()):
        act.tell(Happened.GAINED, goods=lots(goods))


def warehouse(cards: Cards, box: Components) -> tuple[str, int]:
    """The card whose markers may stand for common resources, and how many may in one payment."""
    for card, markers in cards.loaded.items():
        if spare := min(markers, box.characters[card].tactic.substitutes):
            return card, spare
    return "", 0


def can_pay(player: Player, box: Components, cost: Goods) -> bool:
    spare = warehouse(player.cards, box)[1] if player.cards.loaded else 0
    return affords(player.stock, cost, spare)


def why_not_pay(player: Player, box: Components, cost: Goods) -> Note | None:
    if can_pay(player, box, cost):
        return None
    return note(Refusal.CANNOT_PAY, cost=lots(cost), missing=lots(shortfall(player.stock, cost)))


async def pay(act: Act, cost: Goods) -> None:
    if act.player.cards.loaded:
        cost = await _substitute(act, cost)
    for good, amount in cost.items():
        act.player.stock[good] -= amount
    if any(cost.values()):
        act.tell(Happened.PAID, goods=lots(cost))


async def _substitute(act: Act, cost: Goods) -> Goods:
    player = act.player
    card, spare = warehouse(player.cards, act.box)
    for left in reversed(range(spare)):
        moves = [
            Move(Verb.SUBSTITUTE, good)
            for good in COMMON
            # Before version 3, a marker could stand for a resource of which none was due.
            if (cost.get(good) if act.table.version >= 3 else good in cost)
            and affords(player.stock, _less(cost, good), left)
        ]
        if affords(player.stock, cost):
            moves.append(DECLINE)
        move = await act.ask(Prompt.SUBSTITUTE, moves, card=card, cost=lots(cost))
        if move == DECLINE:
            break
        cost = _less(cost, Good(move.piece))
        player.cards.loaded[card] -= 1
        player.markers += 1
        act.tell(Happened.SUBSTITUTED, card=card, good=move.piece)
    discard_emptied(act)
    return cost


def _less(cost: Goods, good: Good) -> Goods:
    reduced = cost | {good: cost[good] - 1}
    return {each: amount for each, amount in reduced.items() if amount}


def discard_emptied(act: Act) -> None:
    """Discard any Persistent card that lasts until it is empty, and now is."""
    cards = act.player.cards
    for card in cards.in_play.copy():
        holds = cards.loaded.get(card) or cards.reserved.get(card)
        if act.box.characters[card].tactic.until_empty and not holds:
            cards.loaded.pop(card, None)
            cards.reserved.pop(card, None)
            cards.in_play.remove(card)
            cards.discards.append(card)
            act.tell(Happened.DISCARDED, card=card)
