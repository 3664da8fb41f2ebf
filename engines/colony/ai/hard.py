"""`hard`: the likeliest actions, each played on to the start of a turn and evaluated."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate, Lookahead, play_until
from engines.ai.policy import Mind
from engines.colony.ai.evaluation import ColonyEvaluation
from engines.colony.ai.policy import Normal
from engines.colony.components import Components
from engines.colony.state import State
from engines.colony.vocabulary import Prompt
from engines.core.chance import Chance
from engines.core.position import Position


class Hard(Lookahead[State, Components]):
    evaluation = ColonyEvaluation()
    instinct = Normal()

    def candidates(self, mind: Mind[State, Components]) -> Sequence[Candidate]:
        if mind.question.prompt.kind not in (Prompt.DRAFT, Prompt.CHIPIS):
            return []
        first = self.instinct.act(mind)[0]
        others = [Candidate((move,)) for move in mind.question.moves if move != first]
        return [Candidate((first,), 0.1), *others]

    def play_on(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        turn = position.state.round, position.state.active
        play_until(
            position, lambda at: (at.state.round, at.state.active) != turn, self.instinct, 1, chance
        )
        return position.table.game.state_decoder.decode(position.checkpoint.state)

    def cost(self, mind: Mind[State, Components]) -> float:
        return 40
