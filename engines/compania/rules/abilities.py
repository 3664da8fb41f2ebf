"""The abilities of investment tiles and companies that fire at some moment."""

from collections.abc import Mapping

from engines.compania.components import Components, Level
from engines.compania.effects import Condition, Count, Gain, Moment, Trigger
from engines.compania.layout import FACES
from engines.compania.rules import cards
from engines.compania.rules.asking import ACCEPT, DECLINE, one_of
from engines.compania.rules.counts import count, lasting_effects
from engines.compania.rules.gains import reward, roll
from engines.compania.rules.payment import pay
from engines.compania.state import Table
from engines.compania.vocabulary import Happened, Prompt, Remark
from engines.core.events import Note, note


async def fire(table: Table, seat: int, *moments: Moment) -> None:
    """Resolve the seat's investment tiles from top to bottom, and then its company."""
    for origin, trigger in triggers(table, seat, *moments):
        if await set_off(table, seat, origin, trigger):
            await reward(table, seat, trigger.gain)


def triggers(table: Table, seat: int, *moments: Moment) -> list[tuple[str, Trigger]]:
    return [
        (origin, effect)
        for origin, effect in lasting_effects(table.state, table.components, seat)
        if isinstance(effect, Trigger) and effect.when in moments
    ]


def gains_due(table: Table, seat: int, moment: Moment) -> list[Gain]:
    """What the seat is sure to gain at that moment, as things stand."""
    return [it.gain for _, it in triggers(table, seat, moment) if is_sure(table, seat, it)]


def is_sure(table: Table, seat: int, trigger: Trigger) -> bool:
    """Whether the ability would fire as things stand, with no payment and no roll."""
    if trigger.pay:
        return False
    if (condition := trigger.only_if) is None:
        return True
    return condition.count is not Count.ROLL and condition.holds(
        count(table.state, table.components, seat, condition.count)
    )


async def set_off(table: Table, seat: int, origin: str, trigger: Trigger) -> bool:
    """Roll and pay as the ability asks, and say whether its gain is due."""
    condition, per = trigger.only_if, trigger.gain.per
    if per not in (None, Count.ROLL) and not count(table.state, table.components, seat, per):
        return False
    rolls = condition is not None and condition.count is Count.ROLL
    if rolls:
        table.tell(Happened.ABILITY, seat, origin=origin)
    if condition is not None:
        if rolls:
            number = await roll(table, seat, _stake(seat, origin, condition, trigger.gain))
        else:
            number = count(table.state, table.components, seat, condition.count)
        if not condition.holds(number):
            return False
    if trigger.pay and not await _agrees_to_pay(table, seat, origin, trigger):
        return False
    table.foretell(Remark.ABILITY, who=seat, origin=origin)
    if not rolls:
        table.tell(Happened.ABILITY, seat, origin=origin)
    return True


def on_offer(box: Components, investments: Mapping[str, Level], asked: Note) -> Trigger:
    """The ability whose price a player with these investments is being asked to pay."""
    origin, nth = str(asked.facts["origin"]), asked.facts["nth"]
    assert isinstance(nth, int)
    if origin in investments:
        effect = box.investments[origin].abilities[investments[origin]].effect
    else:
        effect = box.companies[origin].effects[nth]
    assert isinstance(effect, Trigger)
    return effect


def _stake(seat: int, origin: str, condition: Condition, gain: Gain) -> Note:
    return note(
        Remark.ROLL_FOR_ABILITY,
        who=seat,
        origin=origin,
        faces=sum(map(condition.holds, FACES)),
        goods=gain.goods.fact,
        lots=gain.one_of.fact,
    )


async def _agrees_to_pay(table: Table, seat: int, origin: str, trigger: Trigger) -> bool:
    effects = lasting_effects(table.state, table.components, seat)
    nth = [effect for source, effect in effects if source == origin].index(trigger)
    if trigger.pay.cards:
        prompt = note(Prompt.TRADE_IN, origin=origin, nth=nth)
        agrees = await cards.discard(table, seat, prompt, [DECLINE])
    else:
        price = trigger.pay.kilogold
        prompt = note(Prompt.BUY, origin=origin, nth=nth, kilogold=price)
        can_pay = table.state.players[seat].kilogold >= price
        if agrees := can_pay and await one_of(table, seat, prompt, (ACCEPT, DECLINE)) == ACCEPT:
            pay(table, seat, trigger.pay)
    if not agrees:
        table.foretell(Remark.DECLINED, origin=origin)
    return agrees
