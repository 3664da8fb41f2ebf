"""`hard`: its best few plans and purchases, each played to the end of the round in forks."""

from collections.abc import Sequence
from typing import TypeAlias

from engines.ai.lookahead import Candidate, CandidateStats, Lookahead, follow
from engines.ai.policy import DecisionContext
from engines.compania.ai import abilities
from engines.compania.ai.evaluation import CompaniaEvaluation
from engines.compania.ai.guesses import Guesser
from engines.compania.ai.heuristic import HeuristicPolicy
from engines.compania.ai.planner import ShrewdPlanner, placing
from engines.compania.components import Components
from engines.compania.game import GAME
from engines.compania.rules.asking import FINISH
from engines.compania.state import State, Step
from engines.compania.vocabulary import Prompt, Verb
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position

Context: TypeAlias = DecisionContext[State, Components]

PLANS, INVESTMENTS = 4, 2
"""The numbers of plans and of investments that are tried in forks."""
PLANNER_WEIGHT = 1.0
"""The weight of the planner's estimate, beside the result in the forks."""
HEURISTIC_PRIOR = 6.0
"""The Kilogold by which the forks must favour a purchase over the heuristic's."""
GUESS_COST, TRY_COST, SITTING_COST = 40, 16, 20
"""The budget spent on a rival's guessed plan, a try for the shortlist, and a sitting in a fork."""


class Hard(Lookahead[State, Components]):
    evaluation = CompaniaEvaluation()
    heuristic = HeuristicPolicy()

    def act(self, context: Context) -> Sequence[Move]:
        moves = super().act(context)
        return moves[:1] if context.question.prompt.kind == Prompt.COMPANY else moves

    def candidates(self, context: Context) -> Sequence[Candidate]:
        if context.question.prompt.kind == Prompt.PLAN:
            return self._plans(context)
        if context.question.prompt.kind == Prompt.COMPANY:
            return self._purchases(context)
        return ()

    def alternatives(self, context: Context) -> Sequence[Candidate]:
        if context.question.prompt.kind == Prompt.PLAN:
            return self.candidates(context)
        moves = [Candidate((move,)) for move in context.question.moves]
        return [stats.candidate for stats in self.rank(context, moves)]

    def sample(self, context: Context, results: Sequence[CandidateStats], forks: int) -> None:
        is_planning = context.question.prompt.kind == Prompt.PLAN
        super().sample(Guesser(**vars(context)) if is_planning else context, results, forks)

    def rollout(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        """Play on to the start of the next round, before anybody has rolled for it."""
        state = position.state
        last = max(1, state.round)
        while (question := position.question) is not None and state.round <= last:
            if len(question.moves) == 1 or (question.seat != seat and _may_pass(position)):
                position.play(question.moves[-1])
            else:
                context = DecisionContext(question.seat, position, 1, chance)
                follow(position, question.seat, self.heuristic.act(context))
        opened = [it for it in position.new_chapters if it.chapter > last]
        return GAME.state_decoder.decode(opened[0].state) if opened else state

    def cost(self, context: Context) -> float:
        state = context.position.state
        return SITTING_COST * (1 if state.revealed else len(state.players))

    def _plans(self, context: Context) -> list[Candidate]:
        state, guesser = context.position.state, Guesser(**vars(context))
        outlook = self.heuristic.outlook(state, context.position.components, context.seat)
        rivals = len(state.players) - 1
        forks = context.budget // (GUESS_COST * rivals) if rivals else 0
        planner = ShrewdPlanner(outlook, guesser.read_rivals(outlook, forks))
        shortlist = planner.shortlist(context.chance, 2 + context.budget // TRY_COST)
        return [
            Candidate(placing(own, planner.subsidiary_dice(own)), PLANNER_WEIGHT * worth)
            for worth, own in shortlist[:PLANS]
        ]

    def _purchases(self, context: Context) -> list[Candidate]:
        """The heuristic's build, investment or finish, and the alternatives to it."""
        state, offered = context.position.state, context.question.moves
        usual = self.heuristic.act(context)[0]
        if usual.verb == Verb.REVENUE:
            return []
        outlook = self.heuristic.outlook(state, context.position.components, context.seat)
        builds = [move for move in offered if move.verb in (Verb.BUILD, Verb.EXTEND)]
        investments = [move for _, move in abilities.by_profit(outlook, offered, 0)[:INVESTMENTS]]
        others = [move for move in (FINISH, *investments, *builds) if move != usual]
        return [Candidate((usual,), HEURISTIC_PRIOR), *(Candidate((move,)) for move in others)]


def _may_pass(position: Position[State, Components]) -> bool:
    """Whether a rival in a fork may just confirm or finish, which is always the last move.

    It may if its plan has been guessed. Its sitting matters only in a duel, and then only if the
    dice were still hidden when the fork was made.
    """
    state = position.state
    if not state.revealed:
        return state.step is Step.PLAN and bool(state.player.ledger.plan)
    return not (state.has_subsidiaries and position.table.reveals)
