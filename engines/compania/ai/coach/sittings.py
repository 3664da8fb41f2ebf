"""The choices outside planning: which differ in more than their order, and how they are weighed."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from engines.ai.coach.trials import Trial
from engines.ai.lookahead import follow
from engines.compania.ai import abilities, endgame, tiles
from engines.compania.ai.coach.adviser import ADVISER
from engines.compania.ai.hard import HEURISTIC_PRIOR, Context
from engines.compania.components import Components
from engines.compania.rules.asking import FINISH
from engines.compania.state import State
from engines.compania.stocks import stocks
from engines.compania.vocabulary import Happened, Prompt, Verb
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position, encode_state

SURPRISES = (Happened.DREW, Happened.ROLLED, Happened.REROLLED)
INVESTMENTS = 3
TILE_USE = 0.5
"""The share of the later rounds in which a solo player is taken to use a new tile."""


def beginnings(context: Context) -> Iterator[Sequence[Move]]:
    start, offered = context.position, context.question.moves
    if context.question.prompt.kind == Prompt.COMPANY:
        outlook = ADVISER.heuristic.outlook(start.state, start.components, context.seat)
        best = [move for _, move in abilities.by_profit(outlook, offered, 0)[:INVESTMENTS]]
        rest = [it for it in offered if it.verb not in (Verb.INVEST, Verb.TAKE_FREE_REVENUE)]
        likely = [it.moves[0] for it in ADVISER.candidates(context) if it.moves[0] != FINISH]
        offered = tuple(dict.fromkeys((*likely, *best[:1], *rest, *best)))
    for move in offered:
        after = start.after(move)
        asks_more = after.answers and after.surprises == start.surprises
        if move.verb == Verb.USE and asks_more and after.question is not None:
            yield from ((move, choice) for choice in after.question.moves)
        else:
            yield (move,)


class _Steady(Chance):
    """What it rolls and draws does not depend on the order in which it is asked."""

    def below(self, bound: int) -> int:
        return bound // 2


def upshot(start: Position[State, Components], seat: int, moves: Sequence[Move]) -> Hashable:
    """All that the seat has when the sitting that begins with these moves is over."""
    box, chance = start.components, _Steady(0)
    runner = start.runner(until=lambda state: state.queue[:1] != [seat])
    runner.table.chance, state = chance, runner.state
    follow(runner, seat, moves)
    while (question := runner.question) is not None:
        follow(runner, seat, ADVISER.reply(state, box, question, chance))
    player = state.players[seat]
    piles = (player.hand, *(stack.cards for stack in player.stacks))
    hand, *built = (tuple(sorted(box.kinds[card] for card in pile)) for pile in piles)
    return frozenset(stocks(state, box, seat).items()), hand, tuple(sorted(built))


def solver(context: Context) -> Callable[[Position[State, Components]], Sequence[Move]]:
    """What finds the rest of the seat's last sitting in a trial, unless luck has had a part."""
    seat, lines = context.seat, dict[bytes, Sequence[Move]]()

    def solve(position: Position[State, Components]) -> Sequence[Move]:
        question, events = position.question, position.table.events or ()
        if question is None or question.seat != seat or any(it.kind in SURPRISES for it in events):
            return ()
        # All the forks come to the same table once they are dealt anew by one seed.
        known = position.resample(seat, 0)
        if (key := encode_state((known.state, [it.move for it in known.answers]))) not in lines:
            lines[key] = endgame.solve(replace(context, position=known))
        return lines[key]

    return solve


def judge(context: Context) -> Callable[[Trial[State, Components]], float]:
    """As `master` does, it believes only what a fork shows beyond a margin over the usual move."""
    start, seat, box = context.position, context.seat, context.position.components
    outlook = ADVISER.heuristic.outlook(start.state, box, seat)
    usual = tuple(ADVISER.heuristic.act(context))

    @cache
    def lead(fork: Position[State, Components], moves: tuple[Move, ...], seed: int) -> float:
        found = ADVISER.trial(fork, seat, moves, seed)
        if moves[0].verb == Verb.DEVELOP:
            worth = tiles.lasting_worth(outlook, box.tiles[moves[0].piece].action)
            return found + TILE_USE * outlook.left * worth
        return found

    def judged(trial: Trial[State, Components]) -> float:
        if trial.outcome is not None:
            return ADVISER.evaluation.lead(trial.state, box, seat)
        own, usually = (lead(trial.fork, it, trial.seed) for it in (trial.moves, usual))
        return min(own, max(usually, own - HEURISTIC_PRIOR))

    return judged
