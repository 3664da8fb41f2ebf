"""What `hard` would do without looking ahead."""

from collections.abc import Sequence

from engines.ai.policy import DecisionContext, Policy
from engines.ai.styles import Leanings
from engines.compania.ai import choices, tiles
from engines.compania.ai.appraisal import ShrewdAppraiser
from engines.compania.ai.glut import params_for
from engines.compania.ai.outlook import Outlook
from engines.compania.ai.params import TunedParams, shipped
from engines.compania.ai.planner import Planner, placing
from engines.compania.ai.policy import ANSWERS
from engines.compania.components import Components
from engines.compania.state import State
from engines.compania.vocabulary import Prompt
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.styles import PLAIN
from engines.core.table import Question

TRIES = 2


class HeuristicPolicy(Policy[State, Components]):
    def __init__(self, tuned: TunedParams | None = None) -> None:
        """Use the shipped parameters, unless a tuner gives others to try."""
        self._tuned = tuned

    def outlook(
        self, state: State, box: Components, seat: int, leanings: Leanings = PLAIN.leanings
    ) -> Outlook:
        tuned = self._tuned or shipped()["rivals" if state.solo is None else "alone"]
        return Outlook(state, box, seat, params_for(tuned, state, box, seat), leanings)

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        position = context.position
        outlook = self.outlook(position.state, position.components, context.seat, context.leanings)
        return answer(outlook, context.question, context.chance)


def answer(outlook: Outlook, question: Question, chance: Chance) -> Sequence[Move]:
    match question.prompt.kind:
        case Prompt.PLAN:
            planner = Planner(ShrewdAppraiser(outlook))
            _, own = planner.shortlist(chance, TRIES)[0]
            return placing(own, planner.subsidiary_dice(own, chance))
        case Prompt.DEVELOP:
            actions = {move: outlook.box.tiles[move.piece].action for move in question.moves}
            return (max(actions, key=lambda it: tiles.lasting_worth(outlook, actions[it])),)
        case Prompt.SPEND:
            return choices.basket(outlook, question)
        case Prompt.COMPANY:
            return choices.company_moves(outlook, question)
        case kind:
            return (ANSWERS[kind](outlook, question),)
