"""The choices outside planning: which differ in more than their order, and how they are weighed."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache

from engines.ai.coach.trials import Trial
from engines.ai.lookahead import follow
from engines.compania.ai import abilities, tiles
from engines.compania.ai.coach.adviser import ADVISER
from engines.compania.ai.hard import HEURISTIC_PRIOR, Context
from engines.compania.components import Components
from engines.compania.rules.asking import FINISH
from engines.compania.state import State, Step
from engines.compania.stocks import stocks
from engines.compania.vocabulary import Prompt, Verb
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position

SEARCHED = (Step.OPEN_AREA, Step.AREA, Step.COMPANY)
FOLLOWING_BUDGET = 160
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


@lru_cache(maxsize=64)
def sequel(
    start: Position[State, Components], seat: int, moves: tuple[Move, ...]
) -> tuple[Move, ...]:
    """How `master` would go on with the sitting, as far as the first roll or draw.

    Without it, a move would be blamed for what the heuristic policy goes on to buy or to miss.
    """
    position, line, plan = start.after(*moves), list[Move](), list[Move]()
    while (question := position.question) is not None and position.state.step in SEARCHED:
        if question.seat != seat or position.surprises != start.surprises:
            break
        if not plan or plan[0] not in question.moves:
            plan = list(ADVISER.act(Context(seat, position, FOLLOWING_BUDGET, Chance(0))))
        line.append(plan.pop(0))
        position.play(line[-1])
    return tuple(line)


class _Steady(Chance):
    """What it rolls and draws does not depend on the order in which it is asked."""

    def below(self, bound: int) -> int:
        return bound // 2


def upshot(start: Position[State, Components], seat: int, moves: tuple[Move, ...]) -> Hashable:
    """All that the seat has when the sitting that begins with these moves is over."""
    box, chance = start.components, _Steady(0)
    runner = start.runner(until=lambda state: state.queue[:1] != [seat])
    runner.table.chance, state = chance, runner.state
    follow(runner, seat, moves + sequel(start, seat, moves))
    while (question := runner.question) is not None:
        follow(runner, seat, ADVISER.reply(state, box, question, chance))
    player = state.players[seat]
    piles = (player.hand, *(stack.cards for stack in player.stacks))
    hand, *built = (tuple(sorted(box.kinds[card] for card in pile)) for pile in piles)
    return frozenset(stocks(state, box, seat).items()), hand, tuple(sorted(built))


def judge(context: Context) -> Callable[[Trial[State, Components]], float]:
    """As `master` does, it believes only what a fork shows beyond a margin over the usual move."""
    start, seat, box = context.position, context.seat, context.position.components
    outlook = ADVISER.heuristic.outlook(start.state, box, seat)
    usual = tuple(ADVISER.heuristic.act(context)[:1])

    @cache
    def lead(fork: Position[State, Components], moves: tuple[Move, ...], seed: int) -> float:
        found = ADVISER.trial(fork, seat, moves + sequel(start, seat, moves), seed)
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
