"""The small decisions around a turn, and those out of turn."""

from collections.abc import Sequence

from engines.colony import abilities as a
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.planner import Planner
from engines.colony.ai.turn import best_swindle
from engines.colony.dice import FACE, distinct, is_stable, without
from engines.colony.ids import seat_in
from engines.colony.rules import defense, storage
from engines.colony.vocabulary import FINISH, RETIRE, SETTLE, Verb
from engines.core.moves import Move

DICE_WORTH_ADDING_TO = 4
"""The fewest dice in sight at which further unstable dice are unlikely to go to waste."""


def replenish(outlook: Outlook, moves: Sequence[Move]) -> Move:
    stored = storage.in_store(outlook.player, outlook.box)
    if outlook.colony.stockpiled(stored) > 1:
        return RETIRE
    return Move(Verb.DROP, outlook.least_missed(stored, distinct(stored)))


def stake(outlook: Outlook, moves: Sequence[Move]) -> Move:
    """Choose a die to stake. A bet pays only on two different faces or more."""
    player = outlook.player
    for den, gamble in player.able_to(a.Gamble, outlook.box):
        unstaked = [die for die in distinct(player.dice) if die not in den.dice]
        pays = min(gamble.dice, len(den.dice) + len(unstaked)) > 1 or not outlook.params.wary
        if unstaked and pays and len(den.dice) < gamble.dice:
            return Move(Verb.STAKE, outlook.least_missed(player.dice, unstaked), den.id)
    return FINISH


def chipis(outlook: Outlook, moves: Sequence[Move]) -> Move:
    most, none = moves[0], moves[-1]
    in_sight = len(outlook.player.dice) + len(outlook.colony.production) + 1 + most.amount
    can_wait = outlook.appraiser.turns >= 2 and most.amount < outlook.box.limits.chipis_a_turn
    return none if outlook.params.wary and can_wait and in_sight < DICE_WORTH_ADDING_TO else most


def draft(outlook: Outlook, moves: Sequence[Move]) -> Move:
    values = draft_values(outlook, moves)
    return max(values, key=values.__getitem__)


def draft_values(outlook: Outlook, moves: Sequence[Move]) -> dict[Move, float]:
    """What each scavenged die is worth. Out of turn, a beginner goes by the highest face."""
    player = outlook.player
    if outlook.seat != outlook.state.active:
        if not outlook.params.wary:
            return {move: FACE[move.piece] for move in moves}
        return {move: outlook.kept([*player.warehouse, move.piece]) for move in moves}
    dice, planner = [*player.dice, *outlook.colony.production], Planner(outlook, budget=1)
    return {move: planner.best([*dice, move.piece]).value for move in moves}


def free_upgrade(outlook: Outlook, moves: Sequence[Move]) -> Move:
    return max(moves, key=lambda move: 0 if move == FINISH else outlook.colony.gain(move))


def target(outlook: Outlook, moves: Sequence[Move]) -> Move:
    """The leader among the undefended. A beginner just goes for the fullest Warehouse."""
    state, box = outlook.state, outlook.box
    attacker = outlook.player.card(moves[0].piece)
    swindling = attacker is not None and isinstance(attacker.ability(box), a.Swindle)
    mark = best_swindle(outlook)[1] if swindling else None

    def appeal(move: Move) -> tuple[int, ...]:
        seat = seat_in(move.target)
        victim = state.players[seat]
        if not outlook.params.wary:
            return seat == mark, len(victim.warehouse)
        is_defended = not all(defense.is_idle(*each) for each in defense.ready(victim, box))
        is_open = victim.guard is a.Guard.NONE and not is_defended
        return bool(victim.warehouse), is_open, seat == mark, victim.score

    return max(moves, key=appeal)


def defend(outlook: Outlook, moves: Sequence[Move]) -> Move:
    """The card that does most good, sparing a Force Field, which wears out."""
    ready = {card.id: (card, it) for card, it in defense.ready(outlook.player, outlook.box)}

    def merit(move: Move) -> float:
        card, ability = ready[move.piece]
        if defense.is_idle(card, ability):
            return -1
        return outlook.appraiser.income(ability) - 0.01 * isinstance(ability, a.Absorb)

    return max(moves, key=merit)


def give_up(outlook: Outlook, moves: Sequence[Move]) -> Move:
    dice = outlook.player.dice + outlook.player.warehouse
    by_die = {move.piece: move for move in moves}
    return by_die[outlook.least_missed(dice, by_die)]


def steal(outlook: Outlook, moves: Sequence[Move]) -> Move:
    dice, offer = _after_swaps(outlook), outlook.state.offer

    def result(move: Move) -> float:
        if move == FINISH:
            return outlook.pull(dice) + 0.01
        if offer is None:
            return outlook.pull([*dice, move.piece])
        held = without(outlook.player.dice, offer.gives)
        spare = [die for die in held if is_stable(die) and die not in (*offer.takes, move.piece)]
        return max(outlook.pull([*without(dice, [die]), move.piece]) for die in spare)

    return max(moves, key=result)


def fob_off(outlook: Outlook, moves: Sequence[Move]) -> Move:
    dice = _after_swaps(outlook)
    return max(moves, key=lambda move: outlook.pull(without(dice, [move.piece])))


def store(outlook: Outlook, moves: Sequence[Move]) -> Move:
    player = outlook.player
    drops = [move for move in moves if move.verb == Verb.DROP]
    return (
        SETTLE if not drops or storage.wants_pairs(player, outlook.box) else give_up(outlook, drops)
    )


def _after_swaps(outlook: Outlook) -> list[str]:
    dice, offer = outlook.player.dice, outlook.state.offer
    return dice if offer is None else [*without(dice, offer.gives), *offer.takes]
