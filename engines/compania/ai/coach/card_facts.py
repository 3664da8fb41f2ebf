"""What the rules say of a building card: in the hand, and once it is built."""

from engines.ai.coach.explainer import Fact, Tone
from engines.compania.ai.coach.means import earnable, usual_pay
from engines.compania.ai.coach.steps import Deed, Words
from engines.compania.effects import Count
from engines.compania.layout import ROUNDS
from engines.compania.wording import describe
from engines.core.moves import Move
from engines.core.wording import counted


def card(words: Words, key: str) -> Fact:
    building, totals = words.components.cards[key], words.components.totals((key,))
    said = f"The {building.name} costs {describe.goods(building.cost)}"
    if building.presence is not None:
        return Fact(f"{said}, and counts as {describe.areas(building.presence)}.")
    if building.extension_only or not totals.rate:
        return Fact(f"{said}, and has no revenue of its own.")
    per = "" if building.per is None else f" for each {words.count(building.per)}"
    cost = f", paying {describe.goods(totals.costs[0])}" * bool(totals.costs[0])
    return Fact(f"{said}. It can earn {totals.rate} Kilogold a round{per}{cost}.")


def built(words: Words, action: Deed, move: Move) -> Fact:
    box, seat, before, after = words.components, action.seat, action.before, action.after
    building, top, left = box.cards[move.piece], move.target or move.piece, ROUNDS - before.round
    host, stack = before.players[seat].stack_of(top), after.players[seat].stack_of(top)
    assert stack is not None
    if not box.totals(stack.cards).rate:
        return Fact(f"It works at once, and in {counted(left, 'more round')}.")
    is_now = top in earnable(after, box, seat)
    if not (runs := left + is_now):
        return Fact("With what you then have, it cannot earn before the game ends.", Tone.BAD)
    rounds = counted(runs, "round" if is_now else "later round")
    gain = usual_pay(after, box, seat, stack) - (usual_pay(before, box, seat, host) if host else 0)
    if gain > 0:
        way = "On average" if box.cards[top].per is Count.ROLL else "As things stand"
        said = f"{way} it can {'add' if host else 'earn'} {gain} Kilogold"
        return Fact(f"{said} a round: {gain * runs} in {rounds}." if left else f"{said} now.")
    if building.yields or building.saves:
        verb, goods = ("give", building.yields) if building.yields else ("save", building.saves)
        return Fact(f"It can {verb} {describe.goods(goods)} a round, in {rounds}.")
    return Fact(f"It can run in {rounds}, but as things stand it adds no Kilogold.", Tone.PLAIN)
