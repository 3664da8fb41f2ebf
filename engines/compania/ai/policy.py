"""`easy` and `normal`: one policy with two sets of parameters."""

from collections.abc import Callable, Sequence

from engines.ai.policy import DecisionContext, Policy
from engines.compania.ai import choices, endgame
from engines.compania.ai.appraisal import Appraiser
from engines.compania.ai.crowds import wary_planner
from engines.compania.ai.glut import in_glut
from engines.compania.ai.outlook import Outlook
from engines.compania.ai.params import BEGINNER, EXPERT
from engines.compania.ai.planner import placing
from engines.compania.ai.rivals import Rivals
from engines.compania.components import Components
from engines.compania.state import State
from engines.compania.vocabulary import Prompt
from engines.core.moves import Move
from engines.core.table import Question

ANSWERS: dict[str, Callable[[Outlook, Question], Move]] = {
    Prompt.KEEP: choices.keep,
    Prompt.KEEP_ADVANCED: choices.keep,
    Prompt.DEVELOP: choices.develop,
    Prompt.AREA: choices.use_area,
    Prompt.CONVERT: choices.convert,
    Prompt.DOUBLE: choices.gain,
    Prompt.CLAIM: choices.claim,
    Prompt.SPEND: choices.spend,
    Prompt.COMPANY: choices.run_company,
    Prompt.WAIVE: choices.pay,
    Prompt.PAY: choices.pay,
    Prompt.GAIN: choices.gain,
    Prompt.DISCARD: choices.discard,
    Prompt.HAND_LIMIT: choices.discard,
    Prompt.REROLL: choices.reroll,
    Prompt.BUY: choices.buy,
    Prompt.TRADE_IN: choices.trade_in,
    Prompt.REINFORCE: choices.reinforce,
}


class Normal(Policy[State, Components]):
    params = EXPERT

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        state, box, seat = context.position.state, context.position.components, context.seat
        if endgame.ends_the_game(state) and (line := endgame.solve(context)):
            return line
        params = in_glut(self.params, state, box, seat)
        outlook = Outlook(state, box, seat, params, context.leanings)
        if context.question.prompt.kind != Prompt.PLAN:
            return (ANSWERS[context.question.prompt.kind](outlook, context.question),)
        planner = wary_planner(Appraiser(outlook), Rivals(outlook), context.chance)
        plans = planner.anneal(context.chance, context.budget)
        _, own = plans[planner.choose(context, plans)]
        return placing(own, planner.subsidiary_dice(own, context.chance, context.variety))


class Easy(Normal):
    params = BEGINNER
    heed = 0.65
