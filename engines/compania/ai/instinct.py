"""What `hard` would do without looking ahead."""

from collections.abc import Sequence

from engines.ai.policy import DecisionContext, Policy
from engines.compania.ai import choices, tiles
from engines.compania.ai.outlook import Outlook
from engines.compania.ai.planner import ShrewdPlanner, placing
from engines.compania.ai.policy import ANSWERS
from engines.compania.ai.temper import Temper, style_for, tempers
from engines.compania.components import Components
from engines.compania.state import State
from engines.compania.vocabulary import Prompt
from engines.core.moves import Move

TRIES = 2


class Instinct(Policy[State, Components]):
    def __init__(self, temper: Temper | None = None) -> None:
        """A temper is given only to be tried against the shipped ones."""
        self._temper = temper

    def outlook(self, state: State, box: Components, seat: int) -> Outlook:
        temper = self._temper or tempers()["rivals" if state.solo is None else "alone"]
        return Outlook(state, box, seat, style_for(temper, state, box, seat))

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        question, box = context.question, context.position.components
        outlook = self.outlook(context.position.state, box, context.seat)
        match question.prompt.kind:
            case Prompt.PLAN:
                planner = ShrewdPlanner(outlook)
                _, own = planner.shortlist(context.chance, TRIES)[0]
                return placing(own, planner.subsidiary_dice(own))
            case Prompt.DEVELOP:
                actions = {move: box.tiles[move.piece].action for move in question.moves}
                return (max(actions, key=lambda it: tiles.lasting_worth(outlook, actions[it])),)
            case Prompt.SPEND:
                return choices.basket(outlook, question)
            case Prompt.COMPANY:
                return choices.errands(outlook, question)
            case kind:
                return (ANSWERS[kind](outlook, question),)
