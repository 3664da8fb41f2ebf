"""Nomad City's actions are whole turns, and each is tried for a round and two turns more."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from engines.ai.coach.coach import Coach
from engines.ai.coach.trials import Trial
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Until
from engines.nomad_city import previews
from engines.nomad_city.ai.coach import clock, playout
from engines.nomad_city.ai.coach.explainer import NomadCityExplainer
from engines.nomad_city.ai.endgame import FinalPlanner, is_ending
from engines.nomad_city.ai.evaluation import EVALUATION
from engines.nomad_city.ai.master import Master, blended
from engines.nomad_city.ai.move_ranking import TURNS
from engines.nomad_city.ai.turn_search import TurnSearch
from engines.nomad_city.components import Components
from engines.nomad_city.game import GAME
from engines.nomad_city.goods import GOLD
from engines.nomad_city.rules.acting import CONFIRM
from engines.nomad_city.state import State, Step
from engines.nomad_city.view import view
from engines.nomad_city.vocabulary import Prompt, Verb

At: TypeAlias = Position[State, Components]
Context: TypeAlias = DecisionContext[State, Components]

TRIALS, LATE_TRIALS = {2: 22, 3: 14, 4: 10}, {2: 12, 3: 10, 4: 10}
"""By the number of seats. In the last two rounds a trial must search the game's last turn too."""
SHORTLIST_SHARE = 0.25
"""Of the budget, for the search that finds other turns than the chosen one."""


class NomadCityCoach(Coach[State, Components]):
    master: Master = Master()
    explainer_type = NomadCityExplainer
    blur = 0.15

    def trials_at(self, context: Context) -> int:
        state, rounds = context.position.state, context.position.components.rules.rounds
        return (LATE_TRIALS if state.round >= rounds - 1 else TRIALS)[len(state.players)]

    def alternatives(self, context: Context) -> Iterator[Sequence[Move]]:
        """`master`'s other plans, and then the likeliest move of each kind."""
        position, question = context.position, context.question
        context = self.master.taught(
            replace(context, budget=max(1, round(SHORTLIST_SHARE * context.budget)))
        )
        if question.prompt.kind == Prompt.COLLECT:
            yield from _collections(context)
            return
        if is_ending(context) and position.state.step is Step.ACT:
            yield from _last_turns(context)
        else:
            yield from (it.moves for it in self.master.candidates(context))
        ranker = self.master.planner(position).ranker(position.state, question)
        moves = ranker.shortlist(1) if question.prompt.kind in TURNS else ranker.ranked()
        yield from ((move,) for move in moves)

    def finish(self, context: Context) -> Sequence[Move]:
        return self.master.act(replace(context, budget=1))

    def is_whole(self, start: At, now: At, moves: Sequence[Move]) -> bool:
        assert start.question is not None
        if not clock.is_turn_of(start.state, start.question.seat):
            return super().is_whole(start, now, moves)
        box = start.components
        return clock.turn_under_way(now.state, box) != clock.turn_under_way(start.state, box)

    def horizon(self, fork: At, seat: int) -> Until[State]:
        box, is_in_turn = fork.components, fork.state.step is Step.ACT
        left = clock.turns_left(fork.state, box) - is_in_turn - self.master.turns_ahead(fork)
        return lambda state: state.step is Step.ACT and clock.turns_left(state, box) <= left

    def play_on(self, position: At, seat: int, chance: Chance) -> None:
        playout.play_on(position, seat, self.master.planner(position))

    def judge(self, context: Context) -> Callable[[Trial[State, Components]], float]:
        """As `master` does: the table at the start of each later turn counts."""
        box = context.position.components
        now = clock.turn_under_way(context.position.state, box)

        def lead(trial: Trial[State, Components]) -> float:
            tables: dict[int | None, State] = {}
            passed = (GAME.state_decoder.decode(it.state) for it in trial.passed)
            for state in filter(clock.begins_turn, passed):
                tables.setdefault(clock.turn_under_way(state, box), state)
            tables.pop(now, None)
            tables[clock.turn_under_way(trial.state, box)] = trial.state
            return blended(self.master.lead(it, box, trial.seat) for it in tables.values())

        return lead


def _last_turns(context: Context) -> Iterator[Sequence[Move]]:
    """The best way to end the game after each first move."""
    planner = FinalPlanner(EVALUATION, context.position.state, context.position.components)
    best: dict[Move, Sequence[Move]] = {}
    for line in TurnSearch.at(context, planner).lines(context.budget):
        best.setdefault(line.moves[0], line.moves)
    yield from best.values()


def _collections(context: Context) -> Iterator[Sequence[Move]]:
    """The proposed collection, and the same with a site more or with a toll less."""
    state, box, seat = context.position.state, context.position.components, context.seat
    seen = view(state, box, seat)
    proposed = previews.proposal(seen, box).sites
    yield (CONFIRM,)
    for site in previews.yields(seen):
        haul = previews.network(seen, box, (*proposed, site))
        if site not in proposed and haul.toll <= state.players[seat].stock[GOLD]:
            yield previews.settle_moves(seen, box, haul)
        elif site in proposed and previews.path(seen, box, site).toll:
            yield (Move(Verb.SKIP, site), CONFIRM)


COACH = NomadCityCoach()
