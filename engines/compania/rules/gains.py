"""Gaining goods, within the limits of the tracks, and rolling for them."""

from collections.abc import Iterable
from typing import TypeAlias

from engines.compania.components import Components
from engines.compania.effects import Count, Gain, Overflow, Reroll
from engines.compania.goods import RESOURCES, Good, Goods
from engines.compania.layout import FACES
from engines.compania.rules import cards
from engines.compania.rules.asking import DECLINE, one_of
from engines.compania.rules.counts import count, lasting_effects
from engines.compania.state import Roll, State, Step, Table
from engines.compania.vocabulary import Happened, Prompt, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

Bonuses: TypeAlias = dict[Good, int]
"""Extra goods that come with the first gain of each. A gain takes its bonus out."""

REROLL = Move(Verb.REROLL)
GAIN = note(Prompt.GAIN)
TRACKS = {Good.SHIPYARD: "dice", Good.LABOR: "dice_sum"}
"""The field, of both `Player` and `Limits`, that each action raises."""


async def reward(table: Table, seat: int, gain: Gain, bonuses: Bonuses | None = None) -> None:
    if gain.per is Count.ROLL:
        most = min(FACES[-1], gain.cap or FACES[-1])
        stake = note(Remark.ROLL_FOR_GOODS, goods=gain.goods.fact, lots=gain.one_of.fact, most=most)
        times = await roll(table, seat, stake)
    else:
        times = times_counted(table, seat, gain.per)
    times = min(times, gain.cap or times)
    if not times:
        table.foretell(Remark.NONE_COUNTED, per=gain.per)
        return
    if choices := gain.one_of.lots:
        for size in [1] * times if gain.mixed else [times]:
            moves = [Move(Verb.GAIN, good, "", amount * size) for good, amount in choices]
            if table.is_previewed and len(moves) > 1:
                table.foretell(Remark.CHOICE, who=seat, lots=lots_of(moves))
                if gain.goods:
                    table.foretell(Remark.ALSO_GAINS, goods=(gain.goods * times).fact)
            move = await one_of(table, seat, GAIN, moves)
            give(table, seat, Good(move.piece), move.amount, bonuses)
    hand = table.state.players[seat].hand
    held = len(hand)
    for good, amount in gain.goods.lots:
        give(table, seat, good, amount * times, bonuses)
    due = min(gain.discard, len(hand) - held)
    table.state.players[seat].ledger.discards_due += due
    if table.state.step is not Step.ROLL:
        for _ in range(due):
            await cards.discard(table, seat, cards.DISCARD)


def cards_in(table: Table, seat: int, *gains: Gain) -> int:
    """How many cards these would draw, as far as neither a choice nor a die decides."""
    number = 0
    for gain in gains:
        if gain.goods.cards and gain.per is not Count.ROLL:
            times = times_counted(table, seat, gain.per)
            number += gain.goods.cards * min(times, gain.cap or times)
    return number


def give_all(table: Table, seat: int, goods: Goods) -> None:
    for good, amount in goods.lots:
        give(table, seat, good, amount)


def give(table: Table, seat: int, good: Good, amount: int, bonuses: Bonuses | None = None) -> None:
    bonus = bonuses.pop(good, 0) if bonuses else 0
    if good in RESOURCES:
        _stock_up(table, seat, good, amount + bonus)
    elif good in TRACKS:
        _advance(table, seat, good, amount + bonus)
    elif good is Good.KILOGOLD:
        table.state.players[seat].kilogold += amount + bonus
        table.tell(Happened.GAINED, seat, goods=(good, amount + bonus))
    elif cards.draw(table, seat, amount) and bonus:
        cards.draw(table, seat, bonus)


def compensation_at_limit(state: State, box: Components, seat: int) -> int:
    """The Kilogold that the seat takes for a die or a worker beyond its limit."""
    effects = lasting_effects(state, box, seat)
    rates = [effect.kilogold for _, effect in effects if isinstance(effect, Overflow)]
    return max(rates, default=box.limits.compensation)


def times_counted(table: Table, seat: int, per: Count | None) -> int:
    return 1 if per is None else count(table.state, table.components, seat, per)


def lots_of(moves: Iterable[Move]) -> tuple[int | str, ...]:
    """The goods that these moves offer, laid end to end as a fact."""
    return tuple(part for move in moves for part in (move.piece, move.amount))


async def roll(table: Table, seat: int, stake: Note) -> int:
    """Roll the seat's die. The `stake` tells a preview what hangs on it."""
    effects = lasting_effects(table.state, table.components, seat)
    may_reroll = any(isinstance(effect, Reroll) for _, effect in effects)
    table.foretell(stake.kind, **stake.facts)
    if may_reroll:
        table.foretell(Remark.MAY_REROLL)
    face = _throw(table, seat, Happened.ROLLED)
    if may_reroll:
        if await one_of(table, seat, note(Prompt.REROLL, face=face), (REROLL, DECLINE)) == REROLL:
            table.foretell(Remark.REROLL, higher=FACES[-1] - face, lower=face - FACES[0])
            table.foretell(stake.kind, **stake.facts)
            return _throw(table, seat, Happened.REROLLED)
        table.foretell(Remark.ROLL_STANDS, face=face)
    return face


def _throw(table: Table, seat: int, event: Happened) -> int:
    state, face = table.state, table.chance.roll()
    state.roll = Roll(seat, face, 1 if state.roll is None else state.roll.number + 1)
    table.tell(event, seat, face=face)
    return face


def _stock_up(table: Table, seat: int, resource: Good, amount: int) -> None:
    player = table.state.players[seat]
    gained = min(amount, table.components.limits.resources - player.stock(resource))
    if gained:
        player.adjust(resource, gained)
        player.ledger.resources_gained += gained
        table.tell(Happened.GAINED, seat, goods=(resource, gained))
    if gained < amount:
        table.foretell(Remark.NO_ROOM, goods=(resource, amount - gained))
        table.tell(Happened.OVERFLOWED, seat, goods=(resource, amount - gained))


def _advance(table: Table, seat: int, action: Good, times: int) -> None:
    player, limits, track = table.state.players[seat], table.components.limits, TRACKS[action]
    steps = min(times, getattr(limits, track) - player.stock(track))
    if steps:
        player.adjust(track, steps)
        table.tell(Happened.GAINED, seat, goods=(action, steps))
    if steps < times:
        kilogold = (times - steps) * compensation_at_limit(table.state, table.components, seat)
        player.kilogold += kilogold
        table.foretell(Remark.AT_LIMIT, goods=(action, times - steps), kilogold=kilogold)
        table.tell(Happened.COMPENSATED, seat, goods=(action, times - steps), kilogold=kilogold)
