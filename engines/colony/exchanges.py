"""Stringing exchanges together until a price can be paid."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from engines.colony import abilities as a
from engines.colony.dice import FACE, STABLE, UNSTABLE, Dice, distinct, joined, tally, without
from engines.colony.prices import Price, sensible
from engines.colony.rules.exchange import yields
from engines.colony.vocabulary import Verb
from engines.core.moves import Move


class Tool(NamedTuple):
    """An Exchange card that is ready, and the move that activates it."""

    action: Move
    ability: a.Converter


class Step(NamedTuple):
    """An action, the dice that it takes, and any that are chosen in return."""

    action: Move
    paid: Dice = ()
    lot: Dice = ()

    @property
    def card(self) -> str:
        """The card or the stack on which the dice are laid."""
        return self.action.target or self.action.piece

    def moves(self) -> list[Move]:
        """The step's moves. The rules skip some, such as the choice of a card's only lot."""
        laid = [Move(Verb.PAY, die, self.card) for die in self.paid]
        return [self.action, *laid, *([Move(Verb.GAIN, joined(self.lot))] if self.lot else [])]


class Route(NamedTuple):
    """A way to pay: the exchanges, the payment, and the dice and tools left over."""

    steps: tuple[Step, ...]
    payment: Dice
    dice: Dice
    tools: tuple[Tool, ...]


Ranks: TypeAlias = dict[str, float]
"""How much each die would be missed."""

PAYMENTS_TRIED = 2


def routes(
    price: Price, dice: Dice, tools: tuple[Tool, ...], ranks: Ranks, most: int
) -> Iterator[Route]:
    """Ways to meet the price with at most so many exchanges."""
    counts, most = tally(dice), min(most, len(tools))
    reach = most + sum(t.ability.parts - 1 for t in tools if isinstance(t.ability, a.Split))
    if len(dice) + reach - most < price.size:
        return
    for faces, need in zip(price.readings, price.needs, strict=True):
        if sum(max(0, number - counts[face]) for face, number in need) <= reach:
            yield from _complete(faces, price.any, dice, tools, ranks, most, ())


def options(tool: Tool, spare: Sequence[str], ranks: Ranks) -> Iterator[Step]:
    """What the tool can make of the spare dice, the least missed first."""
    ability = tool.ability
    payments: list[Dice]
    if isinstance(ability, a.Exchange):
        price = ability.price
        if len(spare) < price.size:
            return
        fitting = (
            paid
            for paid in dict.fromkeys(combinations(sorted(spare), price.size))
            if price.any == price.size or sensible(price, (), paid)
        )
        payments = sorted(fitting, key=lambda paid: sum(ranks[die] for die in paid))
        del payments[PAYMENTS_TRIED:]
    else:
        payments = [(die,) for die in sorted(distinct(spare), key=ranks.__getitem__)]
    for paid in payments:
        for lot in yields(ability, paid[0]):
            yield Step(tool.action, paid, lot)


def after(dice: Sequence[str], step: Step) -> Dice:
    return (*without(dice, step.paid), *step.lot)


def _complete(
    faces: tuple[int, ...],
    free: int,
    dice: Dice,
    tools: tuple[Tool, ...],
    ranks: Ranks,
    most: int,
    steps: tuple[Step, ...],
    bridged: bool = False,
) -> Iterator[Route]:
    spare, payment, missing = list(dice), [], []
    for face in faces:
        die = UNSTABLE[face] if UNSTABLE[face] in spare else STABLE[face]
        if die in spare:
            spare.remove(die)
            payment.append(die)
        else:
            missing.append(face)
    if not missing and len(spare) >= free:
        spare.sort(key=ranks.__getitem__)
        yield Route(steps, (*payment, *spare[:free]), tuple(spare[free:]), tools)
        return
    if not most:
        return
    found = False
    for bridging in (False, True):
        # A bridge makes no missing face itself, but gives the next card something to work on.
        if bridging and (found or bridged or most <= len(missing)):
            return
        for tool in {tool.ability: tool for tool in tools}.values():
            rest = tuple(other for other in tools if other.action.piece != tool.action.piece)
            for step in _useful(tool, spare, missing, ranks, bridging):
                further = after(dice, step), rest, ranks, most - 1, (*steps, step)
                for route in _complete(faces, free, *further, bridged or bridging):
                    found = True
                    yield route
                    break


def _useful(
    tool: Tool, spare: Sequence[str], missing: Sequence[int], ranks: Ranks, bridging: bool
) -> list[Step]:
    if bridging and isinstance(tool.ability, a.Exchange):
        return []
    best: dict[Dice, Step] = {}
    for step in options(tool, spare, ranks):
        helps = any(FACE[die] in missing for die in step.lot) if missing else len(step.lot) > 1
        if helps != bridging:
            best.setdefault(step.lot, step)
    return list(best.values())
