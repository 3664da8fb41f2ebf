"""What a die would put within the player's reach, to help in choosing one."""

from collections.abc import Sequence

from desktop.games.colony.sketch import ColonySketch
from engines.colony import previews, prices
from engines.colony.dice import without
from engines.colony.vocabulary import Verb
from engines.core.moves import Move
from engines.core.wording import listed


def enough_for(
    sketch: ColonySketch, gained: Sequence[str], given: Sequence[str] = (), most: int = 4
) -> str:
    """Names at `most` so many things that the player could pay for afterwards, and not before."""
    view, components = sketch.view, sketch.components
    costs = {
        components.cards[kind].name: components.cards[kind].cost
        for kind, n in view.stacks.items()
        if n
    }
    upgrade = previews.price_of(view, components, Move(Verb.UPGRADE))
    if upgrade is not None and sketch.shown == view.active:
        costs["an upgrade"] = upgrade
    after = [*without(sketch.means, given), *gained]
    names = [
        name
        for name, cost in costs.items()
        if prices.shortfall(cost, sketch.means).size and not prices.shortfall(cost, after).size
    ]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"Enough for {listed(names, 'or')}" if names else ""
