"""What a die would put within the player's reach, to help in choosing one."""

from collections.abc import Sequence

from desktop.games.colony.sketch import ColonySketch
from engines.colony import previews, prices
from engines.colony.dice import without
from engines.colony.vocabulary import Verb
from engines.core.wording import listed


def enough_for(
    sketch: ColonySketch, gained: Sequence[str], given: Sequence[str] = (), most: int = 4
) -> str:
    """Names at `most` so many things that the player could pay for afterwards, and not before."""
    view, components = sketch.view, sketch.components
    after = [*without(sketch.means, given), *gained]
    names = [
        components.cards[move.piece].name if move.verb == Verb.BUILD else "an upgrade"
        for move, cost in previews.purchases(view, components, sketch.shown).items()
        if prices.shortfall(cost, sketch.means).size and not prices.shortfall(cost, after).size
    ]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"Enough for {listed(names, 'or')}" if names else ""
