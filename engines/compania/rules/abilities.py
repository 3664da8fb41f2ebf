"""The abilities of investment tiles and companies that fire at some moment."""

from engines.compania.effects import Count, Moment, Trigger
from engines.compania.rules import cards
from engines.compania.rules.asking import ACCEPT, DECLINE, one_of
from engines.compania.rules.counts import count, lasting_effects
from engines.compania.rules.gains import measure, reward
from engines.compania.rules.payment import pay
from engines.compania.state import Table
from engines.compania.vocabulary import Happened, Prompt
from engines.core.events import note


async def fire(table: Table, seat: int, *moments: Moment) -> None:
    """Resolve the seat's investment tiles from top to bottom, and then its company."""
    for origin, effect in lasting_effects(table.state, table.components, seat):
        if isinstance(effect, Trigger) and effect.when in moments:
            await _resolve(table, seat, origin, effect)


async def _resolve(table: Table, seat: int, origin: str, trigger: Trigger) -> None:
    condition, per = trigger.only_if, trigger.gain.per
    if per not in (None, Count.ROLL) and not count(table.state, table.components, seat, per):
        return
    rolls = condition is not None and condition.count is Count.ROLL
    if rolls:
        table.tell(Happened.ABILITY, seat, origin=origin)
    if condition is not None and not condition.holds(await measure(table, seat, condition.count)):
        return
    if trigger.pay and not await _agrees_to_pay(table, seat, origin, trigger):
        return
    if not rolls:
        table.tell(Happened.ABILITY, seat, origin=origin)
    await reward(table, seat, trigger.gain)


async def _agrees_to_pay(table: Table, seat: int, origin: str, trigger: Trigger) -> bool:
    if trigger.pay.cards:
        return await cards.discard(table, seat, note(Prompt.TRADE_IN, origin=origin), [DECLINE])
    price = trigger.pay.kilogold
    if table.state.players[seat].kilogold < price:
        return False
    prompt = note(Prompt.BUY, origin=origin, kilogold=price)
    if await one_of(table, seat, prompt, (ACCEPT, DECLINE)) == DECLINE:
        return False
    pay(table, seat, trigger.pay)
    return True
