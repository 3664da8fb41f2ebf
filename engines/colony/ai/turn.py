"""The order of an Activate phase: produce, attack, trade, reroll, discard, buy, tidy up."""

from collections.abc import Iterator, Sequence
from math import inf

from engines.ai.styles import bonus
from engines.colony import abilities as a
from engines.colony.ai import dealing, traits
from engines.colony.ai.appraisal import DIE
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.planner import Plan, Planner
from engines.colony.dice import FACES, STABLE, distinct, is_stable, without
from engines.colony.exchanges import Step
from engines.colony.rules import activate, attack, building, trade
from engines.colony.vocabulary import END_TURN, PRODUCE, Verb
from engines.core.moves import Move

ROLLS_IMAGINED = 3


def next_steps(outlook: Outlook, moves: Sequence[Move], budget: int) -> Sequence[Step]:
    if (step := free_step(outlook, moves)) is not None:
        return [step]
    planner, dice = Planner(outlook, budget), tuple(outlook.player.dice)
    plan = planner.best(dice)
    if (
        step := venture(outlook, plan, moves) or _discard(outlook, planner, plan, moves)
    ) is not None:
        return [step]
    return plan.steps or [planner.tidy(dice) or Step(END_TURN)]


def free_step(outlook: Outlook, moves: Sequence[Move]) -> Step | None:
    """The best action that brings dice at no cost and no risk."""
    if PRODUCE in moves:
        return Step(PRODUCE)
    dice, scored = outlook.player.dice, []
    for move, ability in _uses(outlook, moves):
        safe_raid = isinstance(ability, a.Raid) and ability.lost_on is None
        if safe_raid or isinstance(ability, a.Produce | a.Rob):
            value = outlook.appraiser.income(ability) * DIE
            if isinstance(ability, a.Produce):
                value += outlook.pull([*dice, *activate.output(ability)]) - outlook.pull(dice)
            scored.append((move.verb == Verb.USE, value, Step(move)))
    return max(scored, key=lambda entry: entry[:2], default=(0, 0, None))[2]


def venture(outlook: Outlook, plan: Plan, moves: Sequence[Move]) -> Step | None:
    """An attack, a trade or a reroll that is worth trying before the plan."""
    for move, ability in _uses(outlook, moves) if not plan.wins else ():
        if isinstance(ability, a.Raid) and _worth_a_raid(outlook):
            return Step(move)
        if isinstance(ability, a.Swindle) and best_swindle(outlook)[0] > 0:
            return Step(move)
        if isinstance(ability, a.Trade) and dealing.proposal(outlook, ability):
            return Step(move)
        if isinstance(ability, a.Reroll) and (idle := _idle_dice(outlook, plan)):
            return Step(move, idle[: ability.dice])
    return None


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
    """What each discard would take from the colony's worth, less the seat's liking for it."""
    number, dear = building.deficit(outlook.state, outlook.seat), outlook.params.attachment
    liking = bonus(outlook.appraiser.leanings, traits.of_discard(number))
    return [
        (-dear * outlook.colony.gain(move) - liking, move)
        for move in moves
        if move.verb == Verb.DISCARD
    ]


def _uses(outlook: Outlook, moves: Sequence[Move]) -> Iterator[tuple[Move, a.Ability | None]]:
    """The moves that activate a card, each with its ability."""
    for move in moves:
        if move.verb in (Verb.USE, Verb.REACTIVATE):
            card = outlook.player.card(move.target or move.piece)
            assert card is not None
            yield move, card.ability(outlook.box)


def _worth_a_raid(outlook: Outlook) -> bool:
    """A wary player risks a Pirate only late, and if some opponent has a die to take."""
    state, params = outlook.state, outlook.params
    has_loot = any(state.players[seat].warehouse for seat in state.opponents())
    return not params.wary or (has_loot and outlook.appraiser.turns <= params.daring)


def _idle_dice(outlook: Outlook, plan: Plan) -> tuple[str, ...]:
    """The dice that neither the plan nor the next turn has a use for, unstable ones first."""
    held, kept, idle = list(outlook.player.dice), list(plan.dice), []
    production = outlook.colony.production
    for die in sorted(plan.dice, reverse=True):
        rest = without(kept, [die])
        loss = outlook.pull((*kept, *production)) - outlook.pull((*rest, *production))
        if die in held and (not is_stable(die) or loss < 0.1):
            held.remove(die)
            idle.append(die)
            kept = rest
    return tuple(idle)


def _discard(outlook: Outlook, planner: Planner, plan: Plan, moves: Sequence[Move]) -> Step | None:
    number = building.deficit(outlook.state, outlook.seat)
    discards = outlook.params.discards or outlook.appraiser.leaning(traits.DISCARDS) > 0
    if not discards or number < 2 or plan.wins:
        return None
    loss, move = min(discard_losses(outlook, moves), key=lambda pair: pair[0], default=(inf, None))
    if move is None or loss > number * DIE * 1.5:
        return None
    return Step(move) if discard_gain(planner, plan, number) > loss else None


def discard_gain(planner: Planner, plan: Plan, number: int) -> float:
    """What so many more dice would add to the plan."""
    gain, dice = 0.0, planner.outlook.player.dice
    for trial in range(ROLLS_IMAGINED):
        # Spread evenly rather than rolled, so that the same position gets the same answer.
        faces = (FACES[(2 * trial + die * (trial + 1)) % len(FACES)] for die in range(number))
        richer = planner.best([*dice, *(STABLE[face] for face in faces)])
        gain += min(richer.value - plan.value, number) / ROLLS_IMAGINED
    return gain
