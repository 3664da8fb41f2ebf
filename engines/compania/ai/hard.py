"""`hard`: its best few plans and purchases, each played to the end of the round in forks."""

from collections.abc import Sequence
from typing import TypeAlias

from engines.ai.lookahead import Candidate, Lookahead, Verdict, follow
from engines.ai.policy import Mind
from engines.compania.ai import abilities
from engines.compania.ai.evaluation import CompaniaEvaluation
from engines.compania.ai.guesses import Guesser
from engines.compania.ai.instinct import Instinct
from engines.compania.ai.planner import ShrewdPlanner, placing
from engines.compania.components import Components
from engines.compania.game import GAME
from engines.compania.rules.asking import FINISH
from engines.compania.state import State, Step
from engines.compania.vocabulary import Prompt, Verb
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position

CompaniaMind: TypeAlias = Mind[State, Components]

PLANS, INVESTMENTS = 4, 2
"""How many are tried in forks."""
FAITH = 1.0
"""What a Kilogold by the planner's reckoning counts for, beside one seen in the forks."""
HABIT = 6.0
"""The Kilogold by which the forks must favour a purchase over instinct's."""
GUESS_COST, TRY_COST, SITTING_COST = 40, 16, 20
"""For each rival's plan guessed, each try for the shortlist, and each sitting played in a fork."""


class Hard(Lookahead[State, Components]):
    evaluation = CompaniaEvaluation()
    instinct = Instinct()

    def act(self, mind: CompaniaMind) -> Sequence[Move]:
        moves = super().act(mind)
        return moves[:1] if mind.question.prompt.kind == Prompt.COMPANY else moves

    def candidates(self, mind: CompaniaMind) -> Sequence[Candidate]:
        if mind.question.prompt.kind == Prompt.PLAN:
            return self._plans(mind)
        if mind.question.prompt.kind == Prompt.COMPANY:
            return self._purchases(mind)
        return ()

    def alternatives(self, mind: CompaniaMind) -> Sequence[Candidate]:
        if mind.question.prompt.kind == Prompt.PLAN:
            return self.candidates(mind)
        moves = [Candidate((move,)) for move in mind.question.moves]
        return [verdict.candidate for verdict in self.rank(mind, moves)]

    def examine(self, mind: CompaniaMind, verdicts: Sequence[Verdict], forks: int) -> None:
        is_planning = mind.question.prompt.kind == Prompt.PLAN
        super().examine(Guesser(**vars(mind)) if is_planning else mind, verdicts, forks)

    def play_on(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        """To the start of the next round, before anybody has rolled for it."""
        state = position.state
        last = max(1, state.round)
        while (question := position.question) is not None and state.round <= last:
            if len(question.moves) == 1 or (question.seat != seat and _may_pass(position)):
                position.play(question.moves[-1])
            else:
                mind = Mind(question.seat, position, 1, chance)
                follow(position, question.seat, self.instinct.act(mind))
        opened = [it for it in position.new_chapters if it.chapter > last]
        return GAME.state_decoder.decode(opened[0].state) if opened else state

    def cost(self, mind: CompaniaMind) -> float:
        state = mind.position.state
        return SITTING_COST * (1 if state.revealed else len(state.players))

    def _plans(self, mind: CompaniaMind) -> list[Candidate]:
        state, guesser = mind.position.state, Guesser(**vars(mind))
        outlook = self.instinct.outlook(state, mind.position.components, mind.seat)
        rivals = len(state.players) - 1
        forks = mind.budget // (GUESS_COST * rivals) if rivals else 0
        planner = ShrewdPlanner(outlook, guesser.read_rivals(outlook, forks))
        shortlist = planner.shortlist(mind.chance, 2 + mind.budget // TRY_COST)
        return [
            Candidate(placing(own, planner.subsidiary_dice(own)), FAITH * worth)
            for worth, own in shortlist[:PLANS]
        ]

    def _purchases(self, mind: CompaniaMind) -> list[Candidate]:
        """Instinct's card, investment or finish, against the others that come into question."""
        state, offered = mind.position.state, mind.question.moves
        habit = self.instinct.act(mind)[0]
        if habit.verb == Verb.REVENUE:
            return []
        outlook = self.instinct.outlook(state, mind.position.components, mind.seat)
        builds = [move for move in offered if move.verb in (Verb.BUILD, Verb.EXTEND)]
        investments = [move for _, move in abilities.by_profit(outlook, offered, 0)[:INVESTMENTS]]
        others = [move for move in (FINISH, *investments, *builds) if move != habit]
        return [Candidate((habit,), HABIT), *(Candidate((move,)) for move in others)]


def _may_pass(position: Position[State, Components]) -> bool:
    """Whether a rival in a fork may just confirm or finish, which is always the last move.

    It may if its plan has been guessed. Its sitting matters only in a duel, and then only if the
    dice were still hidden when the fork was made.
    """
    state = position.state
    if not state.revealed:
        return state.step is Step.PLAN and bool(state.player.ledger.plan)
    return not (state.has_subsidiaries and position.table.reveals)
