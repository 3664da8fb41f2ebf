"""What is within a player's reach, and by which exchanges."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from msgspec.structs import replace

from engines.colony import abilities as a
from engines.colony import exchanges, prices
from engines.colony.components import Components
from engines.colony.dice import FACE, Dice, is_stable, stable_among, unstable_among, without
from engines.colony.exchanges import Route, Step, Tool
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.prices import Price
from engines.colony.rules import activate, building, exchange, scavenge, scoring, supply
from engines.colony.state import Card, Player, State
from engines.colony.view import Supply, View, as_state
from engines.colony.vocabulary import Verb
from engines.core.moves import Move

Reach: TypeAlias = dict[Move, tuple[Step, ...]]
"""The purchases that can be paid for, each with the exchanges that it takes, the best first."""

ANY_UPGRADE = Move(Verb.UPGRADE)
MOST_EXCHANGES = 4


def purchases(view: View, box: Components, seat: int) -> dict[Move, Price]:
    """The price of each build, and of an upgrade, that only dice stand in the way of.

    Those that add the most points come first. Out of turn they are those of the next turn.
    """
    player, found = as_state(view).players[seat], {}
    if any(not card.used for card, _ in player.able_to(a.Construct, box)):
        kinds = [kind for kind, left in view.stacks.items() if left]
        kinds.sort(key=lambda kind: -_points_added(player, box, kind))
        found = {Move(Verb.BUILD, kind): box.cards[kind].cost for kind in kinds}
    if building.upgrades(player):
        for card, ability in player.able_to(a.Upgrade, box):
            if not card.used:
                found[ANY_UPGRADE] = ability.price
    return found


def upgrades(view: View) -> list[Move]:
    """The upgrades that the active player could choose from, given the dice."""
    return building.upgrades(as_state(view).player)


def points_added(view: View, box: Components, seat: int, kind: str) -> int:
    """What one more card of this kind scores as it lies, before any tracker or stored die."""
    return _points_added(as_state(view).players[seat], box, kind)


def reach(view: View, box: Components, seat: int, dice: Sequence[str]) -> Reach:
    """What the seat could buy with these dice, and its ready Exchange cards."""
    held = tuple(sorted(dice))
    tools = _tools(replace(as_state(view), active=seat), box, held)
    wanted = purchases(view, box, seat)
    spared = _needed_faces(wanted.get(ANY_UPGRADE), held)
    found = {
        move: _route(price, held, tools, spared, view.supply) for move, price in wanted.items()
    }
    return {move: steps for move, steps in found.items() if steps is not None}


def overflow(view: View, seat: int, gained: Dice = (), given: Dice = ()) -> int:
    """How many dice the seat must give up at once. Out of turn it keeps only what it can store."""
    player = view.players[seat]
    held = len(player.dice) + len(player.warehouse) + len(gained) - len(given)
    return 0 if seat == view.active else max(0, held - player.capacity)


def reach_with_room(
    view: View, box: Components, seat: int, dice: Sequence[str], gained: Dice = ()
) -> Reach:
    """The `reach` of these dice and those gained, after any `overflow`.

    For each purchase, the seat gives up the dice that it misses least.
    """
    player, dice = view.players[seat], (*dice, *gained)
    loose = sorted((*player.dice, *player.warehouse, *gained))
    losses = dict.fromkeys(combinations(loose, overflow(view, seat, gained)))
    cases = [reach(view, box, seat, without(dice, lost)) for lost in losses]
    ways = {move: [it[move] for it in cases if move in it] for move in purchases(view, box, seat)}
    return {move: min(routes, key=len) for move, routes in ways.items() if routes}


def draft_hands(view: View, seat: int, die: str) -> list[Dice]:
    """All that the seat may have of the draft if it takes this die. Of two, one picks twice."""
    later = scavenge.drafters(as_state(view))[SCAVENGE_DICE - len(view.draft) + 1 :]
    rests = combinations(sorted(without(view.draft, [die])), later.count(seat))
    return [(die, *rest) for rest in dict.fromkeys(rests)]


def moves_for(view: View, box: Components, steps: Iterable[Step]) -> list[Move]:
    """The moves that make the exchanges, without the choices that the rules would skip."""
    abilities = {card.id: card.ability(box) for card in as_state(view).player.cards}
    moves = []
    for step in steps:
        ability = abilities[step.card]
        assert isinstance(ability, a.Converter)
        has_choice = len(exchange.yields(ability, step.paid[0])) > 1
        moves += (step if has_choice else step._replace(lot=())).moves()
    return moves


def supply_covers(view: View, steps: Sequence[Step]) -> bool:
    """Whether the solo supply is sure to give the dice that the exchanges count on.

    Only the last may give unstable dice, since each of the others may name one as a payment.
    """
    return _is_covered(view.supply, steps)


def exchange_payment(view: View, box: Components, card_id: str, price: Price) -> Dice:
    """The rest of a payment for a die of any face: the dice that keep the best purchases open.

    Builds compete with each other but not with the upgrade, which counts for more than a choice.
    """
    state = as_state(view)
    pool, laid = state.player.dice, view.laid
    means = (*pool, *activate.unproduced(state, box))
    wanted = purchases(view, box, view.active)
    plans = reach(replace(view, focus=None), box, view.active, (*means, *laid)).values()
    first_steps = [steps[0] for steps in plans if steps and steps[0].card == card_id]
    plainest = tuple(sorted(prices.sensible(price, laid, pool) or ()))

    builds = (move for move in wanted if move != ANY_UPGRADE)
    points = {move: _points_added(state.player, box, move.piece) for move in builds}

    def merit(paid: Dice) -> tuple[int, bool, list[bool], int, int, int, bool]:
        left = _faces(without(means, paid))
        lacks = {move: _lack(cost, left) for move, cost in wanted.items()}
        return (
            max((worth for move, worth in points.items() if lacks[move] <= 1), default=-1),
            lacks.get(ANY_UPGRADE) == 0,
            [lack <= 1 for lack in lacks.values()],
            sum(sorted(step.paid) == sorted((*laid, *paid)) for step in first_steps),
            len(unstable_among(paid)),
            -sum(lacks.values()),
            paid == plainest,
        )

    handfuls = dict.fromkeys(combinations(sorted(pool), len(plainest)))
    fitting = (paid for paid in handfuls if prices.sensible(price, (), (*laid, *paid)))
    return max(fitting, key=merit)


def completed_by_exchange(view: View, box: Components, paid: Dice) -> list[Move]:
    """The purchases that only a die of the right face for these dice would pay for."""
    state = as_state(view)
    means = (*state.player.dice, *activate.unproduced(state, box))
    return [
        move
        for move, price in purchases(view, box, view.active).items()
        if _lack(price, _faces(means)) and _lack(price, _faces(without(means, paid))) == 1
    ]


def _points_added(player: Player, box: Components, kind: str) -> int:
    return scoring.card_points([*player.cards, Card(kind, kind)], (), box)[-1]


def _tools(state: State, box: Components, dice: Dice) -> tuple[Tool, ...]:
    """Reactivations come first, since a route takes the last of equal tools."""
    player = state.player
    player.dice, uses, repeats = list(dice), [], []
    for card in player.cards:
        if not isinstance(ability := card.ability(box), a.Converter) or card.fresh:
            continue
        if not card.used and card.id != state.focus:
            uses.append(Tool(Move(Verb.USE, card.id), ability))
        for other, _ in player.able_to(a.Reactivate, box):
            spent = replace(card, used=True)
            if activate.reactivation_obstacle(state, box, other, spent) is None:
                repeats.append(Tool(Move(Verb.REACTIVATE, other.id, card.id), ability))
    return (*repeats, *uses)


def _needed_faces(price: Price | None, dice: Dice) -> frozenset[int]:
    """The faces of which the dice have none to spare, if they meet the price."""
    if price is None or _lack(price, _faces(dice)):
        return frozenset()
    return frozenset(FACE[die] for die in dice if _lack(price, _faces(without(dice, [die]))))


@lru_cache(maxsize=512)
def _route(
    price: Price, dice: Dice, tools: tuple[Tool, ...], spared: frozenset[int], left: Supply | None
) -> tuple[Step, ...] | None:
    """The exchanges that meet the price and leave the most dice, stable ones above all.

    Each takes unstable dice first, and spared last.
    """
    if not _lack(price, _faces(dice)):
        return ()
    ranks = {die: is_stable(die) + 2.0 * (face in spared) for die, face in FACE.items()}
    # After its first exchange a route takes the first tool that will do.
    thrifty = tuple(sorted(tools, key=_dice_lost))

    def merit(route: Route) -> tuple[bool, int, int, int, int]:
        return (
            _is_covered(left, route.steps),
            len(stable_among(route.dice)),
            len(route.dice),
            len(spared.intersection(_faces(route.dice))),
            -len(route.steps),
        )

    found = (
        route
        for most in range(1, min(MOST_EXCHANGES, len(tools)) + 1)
        for route in exchanges.routes(price, dice, thrifty, ranks, most)
    )
    best = max(found, key=merit, default=None)
    return None if best is None else best.steps


def _is_covered(left: Supply | None, steps: Sequence[Step]) -> bool:
    if left is None:
        return True
    *earlier, last = (len(step.lot) for step in steps)
    return left.stable >= sum(earlier) and left.stable + left.unstable >= sum(earlier) + last


def _dice_lost(tool: Tool) -> int:
    if isinstance(tool.ability, a.Exchange):
        return tool.ability.price.size - 1
    return 1 - tool.ability.parts if isinstance(tool.ability, a.Split) else 0


def _faces(dice: Iterable[str]) -> tuple[int, ...]:
    return tuple(sorted(FACE[die] for die in dice))


@lru_cache(maxsize=4096)
def _lack(price: Price, faces: tuple[int, ...]) -> int:
    return prices.shortfall(price, supply.stable(faces)).size
