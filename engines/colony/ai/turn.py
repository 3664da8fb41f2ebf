"""The order of an Activate phase: produce, attack, trade, reroll, discard, buy, tidy up."""

from collections.abc import Sequence
from math import inf

from engines.colony import abilities as a
from engines.colony.ai import dealing
from engines.colony.ai.appraisal import DIE
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.planner import WIN, Plan, Planner
from engines.colony.dice import FACES, STABLE, distinct, is_stable, without
from engines.colony.exchanges import Step
from engines.colony.rules import activate, attack, building, trade
from engines.colony.vocabulary import END_TURN, PRODUCE, Verb
from engines.core.moves import Move

ROLLS_IMAGINED = 3


def next_steps(outlook: Outlook, moves: Sequence[Move], budget: int) -> Sequence[Step]:
    if PRODUCE in moves:
        return [Step(PRODUCE)]
    uses = [(move, ability) for move in moves if (ability := _activated(outlook, move)) is not None]
    if (windfall := _windfall(outlook, uses)) is not None:
        return [Step(windfall)]
    planner = Planner(outlook, budget)
    dice = tuple(outlook.player.dice)
    plan = planner.best(dice)
    if plan.value < WIN:
        for move, ability in uses:
            if isinstance(ability, a.Raid) and _worth_a_raid(outlook):
                return [Step(move)]
            if isinstance(ability, a.Swindle) and best_swindle(outlook)[0] > 0:
                return [Step(move)]
            if isinstance(ability, a.Trade) and dealing.proposal(outlook, ability):
                return [Step(move)]
            if isinstance(ability, a.Reroll) and (idle := _idle_dice(outlook, plan)):
                return [Step(move, idle[: ability.dice])]
        if (discard := _discard(outlook, planner, plan, moves)) is not None:
            return [Step(discard)]
    return plan.steps or [planner.tidy(dice) or Step(END_TURN)]


def best_swindle(outlook: Outlook) -> tuple[float, int]:
    """The gain from the best single swap, and whom to make it with."""
    state, dice = outlook.state, outlook.player.dice
    return max(
        (outlook.pull([*without(dice, [ours]), theirs]) - outlook.pull(dice), seat)
        for seat in attack.marks(state)
        for theirs in distinct(trade.holdings(state, seat))
        for ours in distinct(trade.holdings(state, outlook.seat))
        if ours != theirs
    )


def discard_losses(outlook: Outlook, moves: Sequence[Move]) -> list[tuple[float, Move]]:
    """What each discard would take from the colony's worth."""
    cards, worth, dear = outlook.player.cards, outlook.colony().worth, outlook.params.attachment
    return [
        (dear * (worth - outlook.appraiser.worth([c for c in cards if c.id != move.piece])), move)
        for move in moves
        if move.verb == Verb.DISCARD
    ]


def _activated(outlook: Outlook, move: Move) -> a.Ability | None:
    if move.verb not in (Verb.USE, Verb.REACTIVATE):
        return None
    card = outlook.player.card(move.target or move.piece)
    return None if card is None else card.ability(outlook.box)


def _windfall(outlook: Outlook, uses: Sequence[tuple[Move, a.Ability]]) -> Move | None:
    """The best action that brings dice at no cost and no risk."""
    dice, scored = outlook.player.dice, []
    for move, ability in uses:
        safe_raid = isinstance(ability, a.Raid) and ability.lost_on is None
        if safe_raid or isinstance(ability, a.Produce | a.Rob):
            value = outlook.appraiser.income(ability) * DIE
            if isinstance(ability, a.Produce):
                value += outlook.pull([*dice, *activate.output(ability)]) - outlook.pull(dice)
            scored.append((move.verb == Verb.USE, value, move))
    return max(scored, key=lambda entry: entry[:2], default=(0, 0, None))[2]


def _worth_a_raid(outlook: Outlook) -> bool:
    """Whether to raid: a wary player does so only if some opponent has a die to take."""
    state = outlook.state
    return not outlook.params.wary or any(state.players[s].warehouse for s in state.opponents())


def _idle_dice(outlook: Outlook, plan: Plan) -> tuple[str, ...]:
    """The dice that neither the plan nor the next turn has a use for, unstable ones first."""
    held, kept, idle = list(outlook.player.dice), list(plan.dice), []
    for die in sorted(plan.dice, reverse=True):
        rest = without(kept, [die])
        loss = outlook.pull((*kept, *outlook.production)) - outlook.pull(
            (*rest, *outlook.production)
        )
        if die in held and (not is_stable(die) or loss < 0.1):
            held.remove(die)
            idle.append(die)
            kept = rest
    return tuple(idle)


def _discard(outlook: Outlook, planner: Planner, plan: Plan, moves: Sequence[Move]) -> Move | None:
    number = building.deficit(outlook.state, outlook.seat)
    if not outlook.params.discards or number < 2:
        return None
    loss, move = min(discard_losses(outlook, moves), key=lambda pair: pair[0], default=(inf, None))
    if loss > number * DIE * 1.5:
        return None
    gain = 0.0
    for trial in range(ROLLS_IMAGINED):
        # Spread evenly rather than rolled, so that the same position gets the same answer.
        faces = (FACES[(2 * trial + die * (trial + 1)) % len(FACES)] for die in range(number))
        richer = planner.best([*outlook.player.dice, *(STABLE[face] for face in faces)])
        gain += min(richer.value - plan.value, number) / ROLLS_IMAGINED
    return move if gain > loss else None


def is_free(outlook: Outlook, move: Move) -> bool:
    ability = _activated(outlook, move)
    return not isinstance(ability, a.Converter | a.Stabilize | a.Recycle | a.Track)
