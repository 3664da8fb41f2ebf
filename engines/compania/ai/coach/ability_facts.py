"""What the rules say of an investment: how often its ability can still act, and for what."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.compania.ai.coach.steps import Words, tiles_at
from engines.compania.components import Ability
from engines.compania.effects import Bonus, Count, Gain, Moment, Trigger
from engines.compania.goods import Good, Goods
from engines.compania.ids import read_slot
from engines.compania.layout import FACES, ROUNDS
from engines.compania.rules.area import action_at
from engines.compania.rules.construction import moments_of
from engines.compania.rules.counts import count
from engines.compania.rules.investment import OUTSIDE_THE_COMPANY_PHASE
from engines.compania.state import State
from engines.compania.wording import describe
from engines.core.wording import counted


def facts(words: Words, state: State, slot: str) -> Iterator[Fact]:
    """The `state` is from before the investment."""
    ability, left = _ability(words, slot), ROUNDS - state.round
    match effect := ability.effect:
        case _ if is_too_late(words, state, slot):
            yield Fact("The game ends before it could give anything.", Tone.BAD)
        case Trigger():
            yield from _worth(effect, ability.price)
            yield from _occasions(words, state, effect, left)
        case Bonus():
            yield _bonus(words, state, effect, left)
        case _:
            yield Fact(f"The game has {counted(left, 'more round')} after this one.", Tone.PLAIN)


def is_too_late(words: Words, state: State, slot: str) -> bool:
    effect = _ability(words, slot).effect
    is_between = isinstance(effect, Trigger) and effect.when in OUTSIDE_THE_COMPANY_PHASE
    return state.round == ROUNDS and (is_between or isinstance(effect, Bonus))


def _ability(words: Words, slot: str) -> Ability:
    tile, level = read_slot(slot)
    return words.components.investments[tile].abilities[level]


def _worth(trigger: Trigger, price: int) -> Iterator[Fact]:
    gain = trigger.gain
    if gain.one_of or gain.per is not None:
        return
    if gain.goods == Goods(cards=gain.discard + trigger.pay.cards):
        swap = f"It only swaps cards, {gain.goods.cards} for {gain.goods.cards}"
        yield Fact(f"{swap}: your hand gets no bigger, and it pays nothing.", Tone.PLAIN)
    elif price and (profit := gain.goods.kilogold - trigger.pay.kilogold) > 0:
        uses = counted(-(-price // profit), "use")
        yield Fact(f"It takes {uses} to repay its {price} Kilogold.", Tone.PLAIN)


def _occasions(words: Words, state: State, trigger: Trigger, left: int) -> Iterator[Fact]:
    box, test = words.components, trigger.only_if
    if trigger.when is Moment.INVEST:
        yield Fact(f"It acts now, and at most {counted(left, 'more time')} in the game.")
    elif trigger.when not in OUTSIDE_THE_COMPANY_PHASE:
        yield _builds(words, state, trigger)
    elif test is not None and test.count is Count.ROLL:
        hits = f"{left * sum(map(test.holds, FACES)) / len(FACES):.1f}".removesuffix(".0")
        yield Fact(f"You have {counted(left, 'roll')} for it, and on average {hits} will succeed.")
    else:
        first = "this round" if trigger.when is Moment.ROUND_END else "next round"
        yield Fact(f"It can act in at most {counted(left, 'round')}, from {first} on.")
        if test is not None:
            met = "meet" if test.holds(count(state, box, state.seat, test.count)) else "miss"
            yield Fact(f"As things stand this round, you {met} its condition.", Tone.PLAIN)


def _builds(words: Words, state: State, trigger: Trigger) -> Fact:
    player, box = state.player, words.components
    if trigger.only_if is not None or trigger.when is Moment.EXTEND:
        built = counted(player.ledger.builds, "card")
        return Fact(f"You have built {built} this round, and hold {len(player.hand)}.", Tone.PLAIN)
    fitting = sum(trigger.when in moments_of(box.cards[it], False) for it in player.hand)
    return Fact(f"You hold {counted(fitting, 'card')} that would set it off.", Tone.PLAIN)


def _bonus(words: Words, state: State, bonus: Bonus, left: int) -> Fact:
    def gives(space: str, good: Good) -> bool:
        action = action_at(state, words.components, space)
        return isinstance(action, Gain) and bool(action.goods[good] or action.one_of[good])

    goods = [good for good, _ in bonus.goods.lots]
    spaces = [space for space in state.board if any(gives(space, it) for it in goods)]
    rounds = f"in {counted(left, 'more round')}"
    if not spaces:
        return Fact(f"It can add {describe.goods(bonus.goods)} to a tile {rounds}.")
    return Fact(f"It can add to {tiles_at(words, state, spaces)} {rounds}.")
