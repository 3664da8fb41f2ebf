"""The `hard` level."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate, Lookahead
from engines.ai.policy import Mind
from engines.core.chance import Chance
from engines.core.position import Position
from engines.nomad_city.ai.evaluation import Prospects
from engines.nomad_city.ai.planner import Planner
from engines.nomad_city.ai.policy import TURNS, Normal
from engines.nomad_city.ai.trial import Start
from engines.nomad_city.components import Components
from engines.nomad_city.state import State


class Hard(Lookahead[State, Components]):
    evaluation = Prospects()
    instinct = Normal()

    def candidates(self, mind: Mind[State, Components]) -> Sequence[Candidate]:
        return self.alternatives(mind) if mind.question.prompt.kind in TURNS else ()

    def alternatives(self, mind: Mind[State, Components]) -> Sequence[Candidate]:
        state, (first,) = mind.position.state, self.instinct.act(mind)
        planner = Planner(self.evaluation, state, mind.position.components)
        others = [m for m in planner.shortlist(state, mind.question, 2) if m != first]
        return [Candidate((first,), 1), *(Candidate((move,)) for move in others[:4])]

    def play_on(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        if position.outcome is not None:
            return position.state
        planner = Planner(self.evaluation, position.state, position.components)
        table = Start.of(position).table()
        planner.finish_step(table)
        return planner.play_on(table, 0)

    def cost(self, mind: Mind[State, Components]) -> float:
        return 20
