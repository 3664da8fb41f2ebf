"""`hard`."""

from collections.abc import Sequence
from dataclasses import replace

from engines.ai.lookahead import Candidate, Lookahead, Verdict, play_until
from engines.ai.policy import Mind
from engines.core.chance import Chance
from engines.core.position import Position
from engines.john_company.ai import choices
from engines.john_company.ai.evaluation import Fortunes
from engines.john_company.ai.outlook import Outlook
from engines.john_company.ai.policy import Normal
from engines.john_company.ai.rehearsal import rehearsal_of
from engines.john_company.ai.style import EXPERT
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.state import State

WEIGHED = 4


class Hard(Lookahead[State, Components]):
    evaluation = Fortunes()
    instinct = Normal()

    def candidates(self, mind: Mind[State, Components]) -> Sequence[Candidate]:
        if mind.position.state.phase in (Phase.FAMILY, Phase.HIRING, Phase.PARLIAMENT):
            return self.alternatives(mind)
        return ()

    def alternatives(self, mind: Mind[State, Components]) -> Sequence[Candidate]:
        outlook = Outlook(mind.position.state, mind.position.components, mind.seat, EXPERT)
        found = [
            Candidate((move,), outlook.interest(mind.seat, gains))
            for move, gains in choices.appraise(outlook, mind.question).items()
        ]
        return sorted(found, key=lambda it: -it.prior)[:WEIGHED]

    def examine(
        self, mind: Mind[State, Components], verdicts: Sequence[Verdict], forks: int
    ) -> None:
        super().examine(replace(mind, position=rehearsal_of(mind.position)), verdicts, forks)

    def play_on(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        play_until(position, lambda _: False, self.instinct, 1, chance)
        return position.state

    def cost(self, mind: Mind[State, Components]) -> float:
        return 50
