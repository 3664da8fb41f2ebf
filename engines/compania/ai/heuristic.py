"""What `hard` would do without looking ahead."""

from collections.abc import Sequence
from math import exp, tanh
from typing import Any

from engines.ai.policy import DecisionContext, Policy
from engines.compania.ai import choices, tiles
from engines.compania.ai.outlook import Outlook
from engines.compania.ai.params import EXPERT, Params, TunedParams, shipped
from engines.compania.ai.planner import ShrewdPlanner, placing
from engines.compania.ai.policy import ANSWERS
from engines.compania.components import Components
from engines.compania.goods import Goods
from engines.compania.layout import ROUNDS
from engines.compania.state import State
from engines.compania.vocabulary import Prompt
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.table import Question

TRIES = 2
HARVEST = 1.2
"""The units that a die should bring."""
BUILT = 0.7
"""The share of a hand that will be built."""
PLENTY = 12
"""The spare units that count as a full glut, and the lacking ones that count as a famine."""


class HeuristicPolicy(Policy[State, Components]):
    def __init__(self, tuned: TunedParams | None = None) -> None:
        """Use the shipped parameters, unless a tuner gives others to try."""
        self._tuned = tuned

    def outlook(self, state: State, box: Components, seat: int) -> Outlook:
        tuned = self._tuned or shipped()["rivals" if state.solo is None else "alone"]
        return Outlook(state, box, seat, params_for(tuned, state, box, seat))

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        position = context.position
        outlook = self.outlook(position.state, position.components, context.seat)
        return answer(outlook, context.question, context.chance)


def answer(outlook: Outlook, question: Question, chance: Chance) -> Sequence[Move]:
    match question.prompt.kind:
        case Prompt.PLAN:
            planner = ShrewdPlanner(outlook)
            _, own = planner.shortlist(chance, TRIES)[0]
            return placing(own, planner.subsidiary_dice(own))
        case Prompt.DEVELOP:
            actions = {move: outlook.box.tiles[move.piece].action for move in question.moves}
            return (max(actions, key=lambda it: tiles.lasting_worth(outlook, actions[it])),)
        case Prompt.SPEND:
            return choices.basket(outlook, question)
        case Prompt.COMPANY:
            return choices.company_moves(outlook, question)
        case kind:
            return (ANSWERS[kind](outlook, question),)


def params_for(tuned: TunedParams, state: State, box: Components, seat: int) -> Params:
    late = 2 * max(0, state.round - 1) / (ROUNDS - 1) - 1
    rich = tanh(_spare_units(state, box, seat) / PLENTY)
    values: dict[str, Any] = {
        name: schedule.usual * exp(schedule.late * late + schedule.rich * rich)
        for name, schedule in tuned.items()
    }
    return Params(**values)


def _spare_units(state: State, box: Components, seat: int) -> float:
    """The resources that this round should leave, once the buildings run and the hand is built."""
    player = state.players[seat]

    def units(goods: Goods) -> float:
        return goods.machines + goods.electricity + goods.crystal * EXPERT.crystal

    spare = units(Goods(*choices.expected_stock(state, box, seat)))
    if not state.revealed:
        spare += HARVEST * player.dice
    spare -= BUILT * sum(units(box.cards[card].cost) for card in player.hand)
    return spare - sum(units(box.totals(it.cards).costs[0]) for it in player.stacks if not it.used)
