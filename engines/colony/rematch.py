"""Back-to-back games, in which each loser swaps one variable stack."""

from engines.colony.view import View
from engines.core.options import Options


def rematch_options(view: View) -> Options | None:
    """The options of the next game for the same seats; None until this one is over."""
    if view.ending is None:
        return None
    count = len(view.players)
    scores = [player.score for player in view.players]
    in_turn_order = [(view.first + step) % count for step in range(count)]
    losers = [seat for seat in in_turn_order if scores[seat] < max(scores)]
    losers.sort(key=scores.__getitem__)
    return {"stacks": ",".join(view.variable), "swaps": ",".join(map(str, losers))}
