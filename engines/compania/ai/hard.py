"""`hard`: its best few plans, each played to the end of the round in several forks."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate, Lookahead, play_until
from engines.ai.policy import Mind
from engines.compania.ai.evaluation import CompaniaEvaluation
from engines.compania.ai.instinct import Instinct
from engines.compania.components import Components
from engines.compania.state import State
from engines.compania.vocabulary import Prompt
from engines.core.chance import Chance
from engines.core.position import Position


class Hard(Lookahead[State, Components]):
    evaluation = CompaniaEvaluation()
    instinct = Instinct()

    def candidates(self, mind: Mind[State, Components]) -> Sequence[Candidate]:
        if mind.question.prompt.kind != Prompt.PLAN:
            return ()
        mind = Mind(mind.seat, mind.position, min(mind.budget, 150), mind.chance)
        plans = [tuple(self.instinct.act(mind)) for _ in range(4)]
        return [Candidate(plan) for plan in {frozenset(plan): plan for plan in plans}.values()]

    def alternatives(self, mind: Mind[State, Components]) -> Sequence[Candidate]:
        if mind.question.prompt.kind == Prompt.PLAN:
            return self.candidates(mind)
        moves = [Candidate((move,)) for move in mind.question.moves]
        return [verdict.candidate for verdict in self.rank(mind, moves)]

    def play_on(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        last = max(1, position.state.round)
        play_until(position, lambda it: it.state.round > last, self.instinct, 20, chance)
        return position.state

    def cost(self, mind: Mind[State, Components]) -> float:
        return 20 * len(mind.position.state.players)
