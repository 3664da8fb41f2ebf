"""`master` as the coach has it play: by weights that are fit to compare two choices."""

from engines.ai.lookahead import follow
from engines.compania.ai.evaluation import CompaniaEvaluation
from engines.compania.ai.guesses import usual_play
from engines.compania.ai.master import Master
from engines.compania.components import Components
from engines.compania.rules.planning import CONFIRM
from engines.compania.state import State, Step
from engines.core.chance import Chance
from engines.core.runner import Runner


class Appraisal(CompaniaEvaluation):
    def mode(self, state: State) -> str:
        """Even in solo, whose own weights rate early Kilogold and resources below zero."""
        return "rivals"


class Adviser(Master):
    evaluation_type = Appraisal

    def play_on(self, position: Runner[State, Components], seat: int, chance: Chance) -> None:
        """Play every seat's sitting in full. A rival whose dice are placed confirms them."""
        state, box = position.state, position.components
        if state.step in (Step.PREPARE, Step.PLAN) and seat in state.queue:
            # The dice that a fork gives to those who have planned are placed at random.
            for rival in range(seat):
                ledger = state.players[rival].ledger
                ledger.plan, ledger.subsidiary_plan = usual_play(state, box, rival, chance)
        while (question := position.question) is not None:
            if len(question.moves) == 1:
                position.play(question.moves[0])
            elif state.step is Step.PLAN and question.seat != seat and state.player.ledger.plan:
                position.play(CONFIRM)
            else:
                follow(position, question.seat, self.reply(state, box, question, chance))


ADVISER = Adviser()
