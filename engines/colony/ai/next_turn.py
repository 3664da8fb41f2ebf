"""What a player can expect to buy in the next turn, over every roll of its Scavenge phase."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, product
from typing import NamedTuple, TypeAlias

from engines.colony import abilities as a
from engines.colony.ai.aims import DIGITS, Tally, missing, tallied
from engines.colony.ai.appraisal import DIE
from engines.colony.ai.colony import Colony
from engines.colony.dice import HIGHEST, Dice, unstable_among
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.prices import Price

Offer: TypeAlias = tuple[Price, Sequence[float]]
"""A purchase's price, and its profit if none, one, two... of its dice are made by exchanges."""

PAIRS = [one + other for one, other in combinations_with_replacement(DIGITS, 2)]
ROLLS = Counter(tuple(sorted(roll)) for roll in product(DIGITS, repeat=SCAVENGE_DICE))
AWKWARD = 0.4
"""The dice that it costs to make a chosen face with a card that offers only some faces."""
LEAST_PROFIT = 0.05


class Prospect(NamedTuple):
    profit: float
    """Of the best purchase."""
    chance: float
    """Of any purchase."""


@lru_cache(maxsize=1024)
def prospect(
    colony: Colony, stacks: tuple[str, ...], stored: Dice, unknown: int, picks: int
) -> Prospect:
    """The player drafts one die or two. `unknown` more will come, which are only exchanged."""
    held = tallied((*stored, *colony.production))
    offers = [
        (price, profits)
        for price, profits in _offers(colony, stacks, len(stored) + picks, unknown)
        if missing(price, held) < len(profits) + picks
    ]
    gains = {it: _best(offers, held + it) for it in (DIGITS if picks == 1 else PAIRS)}
    profit = chance = 0.0
    for (x, y, z), ways in ROLLS.items():
        if picks == 1:
            gain = max(gains[x], gains[y], gains[z])
        else:
            # The first pick is the player's own, and the rival may leave either of the others.
            pairs = gains[x + y], gains[x + z], gains[y + z]
            gain = (sum(pairs) - min(pairs)) / 2
        profit, chance = profit + gain * ways, chance + (gain > 0) * ways
    return Prospect(profit / HIGHEST**SCAVENGE_DICE, chance / HIGHEST**SCAVENGE_DICE)


def _offers(colony: Colony, stacks: tuple[str, ...], stable: int, unknown: int) -> list[Offer]:
    dice = stable + unknown + len(colony.production)
    perishable = unknown + len(unstable_among(colony.production))
    losses = sorted(
        ability.price.size - 1 if isinstance(ability, a.Exchange) else AWKWARD
        for ability in colony.abilities
        if isinstance(ability, a.Converter)
    )
    costs = [(int(it), DIE * (it - min(perishable, 1 + it))) for it in (0, *accumulate(losses))]
    return [
        (
            price,
            [max(LEAST_PROFIT, profit - cost) for lost, cost in costs if price.size + lost <= dice],
        )
        for profit, price in colony.aims(stacks).all
        if price.size <= dice
    ]


def _best(offers: Sequence[Offer], counts: Tally) -> float:
    most = 0.0
    for price, profits in offers:
        if (short := missing(price, counts)) < len(profits) and profits[short] > most:
            most = profits[short]
    return most
