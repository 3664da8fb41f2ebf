"""What is within the player's reach and how, in words."""

from collections.abc import Iterable, Sequence

from desktop.games.colony.sketch import ColonySketch
from engines.colony import planning
from engines.colony.exchanges import Step
from engines.colony.vocabulary import Verb
from engines.colony.wording import describe
from engines.core.moves import Move
from engines.core.wording import listed

USUAL_UPGRADE = 1
"""The points that most upgrades add."""


def named(
    sketch: ColonySketch, purchases: Iterable[Move], most: int | None = None, article: str = "the "
) -> str:
    """Alternatives, of which at `most` so many are named or counted."""
    names = [
        article + sketch.name_of(move.piece) if move.verb == Verb.BUILD else "an upgrade"
        for move in purchases
    ]
    if most is not None and len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} other things"]
    return listed(names, "or")


def parted_by_exchange(reach: planning.Reach) -> tuple[list[Move], list[Move]]:
    """The purchases that need no exchange, and those that do."""
    return [it for it in reach if not reach[it]], [it for it in reach if reach[it]]


def foremost(sketch: ColonySketch, reach: planning.Reach) -> tuple[list[Move], bool]:
    """The purchases to name first, the best first, and whether they take an exchange.

    They do only if one of them scores more than any that takes none.
    """

    def merit(move: Move) -> tuple[int, bool]:
        if move == planning.ANY_UPGRADE:
            return USUAL_UPGRADE, not reach[move]
        points = planning.points_added(sketch.view, sketch.components, sketch.shown, move.piece)
        return points, not reach[move]

    ranked = sorted(reach, key=merit, reverse=True)
    by_exchange = bool(ranked and reach[ranked[0]])
    return [move for move in ranked if bool(reach[move]) == by_exchange], by_exchange


def in_brief(sketch: ColonySketch, reach: planning.Reach, most: int) -> str:
    purchases, by_exchange = foremost(sketch, reach)
    names = named(sketch, purchases, most, article="") if purchases else ""
    return names and f"{'By exchange:' if by_exchange else 'Enough for'} {names}"


def in_full(sketch: ColonySketch, reach: planning.Reach) -> str:
    direct, exchanged = parted_by_exchange(reach)
    lines = (("Enough for", direct), ("By exchange, enough for", exchanged))
    return "\n".join(f"{words} {named(sketch, moves)}." for words, moves in lines if moves)


def way_to(sketch: ColonySketch, action: Move) -> str:
    """What must come before a build or an upgrade that takes an exchange."""
    is_upgrade = action in planning.upgrades(sketch.view)
    steps = sketch.reach.get(planning.ANY_UPGRADE if is_upgrade else action)
    if not steps or action in sketch.sight.offered:
        return ""
    cards = listed(list(dict.fromkeys(f"the {sketch.name_of(step.card)}" for step in steps)))
    in_hand = planning.reach(sketch.view, sketch.components, sketch.shown, sketch.player.dice)
    if steps in in_hand.values():
        return f"First exchange dice at {cards}."
    return f"First run production, then exchange dice at {cards}."


def route(sketch: ColonySketch, steps: Sequence[Step]) -> str:
    """A run of exchanges as one clause."""
    return ", then ".join(
        f"the {sketch.name_of(step.card)}"
        f"{', reactivated,' * (step.action.verb == Verb.REACTIVATE)} "
        f"turns {describe.dice(step.paid)} into {describe.dice(step.lot)}"
        for step in steps
    )
