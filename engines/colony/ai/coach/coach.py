"""Colony's actions are whole turns, and each is tried to the end of the seat's next turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from engines.ai.coach.coach import Coach
from engines.ai.coach.trials import Trial
from engines.colony.ai import shortlist
from engines.colony.ai.actions import At
from engines.colony.ai.coach.explainer import ColonyExplainer
from engines.colony.ai.coach.steps import REPEATED
from engines.colony.ai.master import TO_WEIGH_TURNS, TRUST, Master, is_late
from engines.colony.ai.playout import turn_begins
from engines.colony.ai.policy import Context
from engines.colony.components import Components
from engines.colony.state import Phase, State
from engines.colony.vocabulary import END_TURN, PRODUCE, Prompt
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.runner import Until

OWN_TURN = (Phase.ACTIVATE, Phase.CLEANUP)


class ColonyCoach(Coach[State, Components]):
    master: Master = Master()
    explainer_type = ColonyExplainer
    trials = 40
    blur = 0.08

    def alternatives(self, context: Context) -> Iterator[Sequence[Move]]:
        context, moves = self.master.taught(context), context.question.moves
        if context.question.prompt.kind == Prompt.ACTIVATE:
            outlook = self.master.heuristic.outlook(context)
            yield from (it.moves for it in shortlist.turns(context.position, outlook, None))
            yield (PRODUCE, END_TURN) if PRODUCE in moves else (END_TURN,)

    def finish(self, context: Context) -> Sequence[Move]:
        return self.master.act(replace(context, budget=TO_WEIGH_TURNS))

    def is_whole(self, start: At, now: At, moves: Sequence[Move]) -> bool:
        if start.state.phase in OWN_TURN:
            return now.state.phase not in OWN_TURN or now.state.round != start.state.round
        assert start.question is not None and now.question is not None
        kind = start.question.prompt.kind
        return kind not in REPEATED or now.question.prompt.kind != kind

    def horizon(self, fork: At, seat: int) -> Until[State]:
        """Near the end one turn more is played, which may answer a near win."""
        state = fork.state
        is_before_turn = state.phase in (Phase.SET_UP, Phase.PREPARE)
        others = (seat - state.active - 1) % len(state.players)
        left = iter(range(others + 1 + is_before_turn + (is_late(fork) and not state.solo)))
        return lambda state: turn_begins(state) and next(left, None) is None

    def play_on(self, position: At, seat: int, chance: Chance) -> None:
        self.master.finish_turn(position)

    def judge(self, context: Context) -> Callable[[Trial[State, Components]], float]:
        """As `master` does: until the end is in sight, the table after this turn counts too."""
        box, trust = context.position.components, 1 if is_late(context.position) else TRUST

        def lead(trial: Trial[State, Components]) -> float:
            later = self.lead(trial.state, box, trial.seat)
            if trust == 1:
                return later
            sooner = self.master.played(trial.fork, trial.seat, trial.moves).state
            return trust * later + (1 - trust) * self.lead(sooner, box, trial.seat)

        return lead


COACH = ColonyCoach()
