"""`hard`: its best few plans and purchases, each played to the end of the round in forks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeAlias

from engines.ai.lookahead import Candidate, CandidateStats, Lookahead, follow
from engines.ai.policy import DecisionContext
from engines.compania.ai import abilities, endgame, traits
from engines.compania.ai.appraisal import ShrewdAppraiser
from engines.compania.ai.crowds import wary_planner
from engines.compania.ai.evaluation import CompaniaEvaluation
from engines.compania.ai.guesses import Guesser
from engines.compania.ai.heuristic import HeuristicPolicy, answer
from engines.compania.ai.memo import Memo
from engines.compania.ai.outlook import Outlook
from engines.compania.ai.planner import Planner, Rated, placing
from engines.compania.components import Components
from engines.compania.rules.asking import FINISH
from engines.compania.state import State, Step
from engines.compania.vocabulary import Prompt, Verb
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Runner
from engines.core.table import Question

Context: TypeAlias = DecisionContext[State, Components]

PLANS, INVESTMENTS = 4, 2
"""The numbers of plans and of investments that are tried in forks."""
NEIGHBOURS = 60
"""The tries for a plan that is nearly as good as the best."""
PLANNER_WEIGHT = 1.0
"""The weight of the planner's estimate, beside the result in the forks."""
HEURISTIC_PRIOR = 6.0
"""The Kilogold by which the forks must favour a purchase over the heuristic's."""
OPEN_VARIETY = 0.1
"""The share of the margin that is left for a choice which hides nothing."""
GUESS_COST, TRY_COST, SITTING_COST = 40, 16, 20
"""The budget spent on a rival's guessed plan, a try for the shortlist, and a sitting in a fork."""


class Hard(Lookahead[State, Components]):
    evaluation = CompaniaEvaluation()
    heuristic: HeuristicPolicy = HeuristicPolicy()
    margin = 4.0

    @cached_property
    def _memo(self) -> Memo:
        return Memo()

    def act(self, context: Context) -> Sequence[Move]:
        if self.solves(context.position.state) and (line := endgame.solve(context)):
            return line
        moves = super().act(context)
        return moves[:1] if context.question.prompt.kind == Prompt.COMPANY else moves

    def solves(self, state: State) -> bool:
        """Whether to work out the rest of the sitting exactly."""
        return endgame.ends_the_game(state)

    def candidates(self, context: Context) -> Sequence[Candidate]:
        if context.question.prompt.kind == Prompt.PLAN:
            return self._plans(context)
        if context.question.prompt.kind == Prompt.COMPANY:
            return self._purchases(context)
        return ()

    def decide(self, context: Context, ranked: Sequence[CandidateStats]) -> CandidateStats:
        """Only a plan that rivals might guess is worth paying to vary."""
        if context.question.prompt.kind != Prompt.PLAN or context.position.state.solo is not None:
            context = replace(context, variety=context.variety * OPEN_VARIETY)
        return super().decide(context, ranked)

    def sample(self, context: Context, results: Sequence[CandidateStats], forks: int) -> None:
        is_planning = context.question.prompt.kind == Prompt.PLAN
        super().sample(Guesser(**vars(context)) if is_planning else context, results, forks)

    def rollout(
        self, fork: Position[State, Components], seat: int, moves: Sequence[Move], seed: int
    ) -> State:
        """Play on to the start of the next round, before anybody has rolled for it."""
        last, box, chance = max(1, fork.state.round), fork.components, Chance(seed)
        runner = fork.runner(until=lambda state: state.round > last)
        follow(runner, seat, moves)
        state = runner.state
        while (question := runner.question) is not None and state.round <= last:
            if len(question.moves) == 1 or (question.seat != seat and _may_pass(runner)):
                runner.play(question.moves[-1])
            else:
                follow(runner, question.seat, self.reply(state, box, question, chance))
        return state

    def reply(
        self, state: State, box: Components, question: Question, chance: Chance
    ) -> Sequence[Move]:
        """What a seat does in a fork."""

        def think() -> Sequence[Move]:
            return answer(self.heuristic.outlook(state, box, question.seat), question, chance)

        return self._memo.recall(state, box, question, think) if state.revealed else think()

    def cost(self, context: Context) -> float:
        state = context.position.state
        return SITTING_COST * (1 if state.revealed else len(state.players))

    def _outlook(self, context: Context) -> Outlook:
        state, box = context.position.state, context.position.components
        return self.heuristic.outlook(state, box, context.seat, context.leanings)

    def _plans(self, context: Context) -> list[Candidate]:
        outlook, guesser = self._outlook(context), Guesser(**vars(context))
        rivals = len(outlook.state.players) - 1
        forks = context.budget // (GUESS_COST * rivals) if rivals else 0
        expected = guesser.read_rivals(outlook, forks)
        planner = wary_planner(ShrewdAppraiser(outlook), expected, context.chance)
        shortlist = planner.shortlist(context.chance, 2 + context.budget // TRY_COST)
        if rivals and context.variety:
            shortlist = _varied(planner, shortlist, context)
        return [
            Candidate(
                placing(own, planner.subsidiary_dice(own, context.chance, context.variety / 2)),
                PLANNER_WEIGHT * worth,
                worth,
                planner.traits(own),
            )
            for worth, own in shortlist[:PLANS]
        ]

    def _purchases(self, context: Context) -> list[Candidate]:
        """The heuristic's build, investment or finish, and the alternatives to it."""
        offered, agenda = context.question.moves, self.heuristic.act(context)
        if (usual := agenda[0]).verb == Verb.REVENUE:
            return []
        outlook = self._outlook(context)
        profits = {it: worth for worth, it in abilities.by_profit(outlook, offered, 0)}
        investments = list(profits)[:INVESTMENTS]
        builds = [move for move in offered if move.verb in (Verb.BUILD, Verb.EXTEND)]
        profits |= {it: outlook.card(it.piece) - outlook.hand[it.piece] for it in builds}
        profits[FINISH] = -sum(profits.get(move, 0) for move in agenda)

        def candidate(move: Move) -> Candidate:
            # The rest of the agenda follows any purchase, so only what it would lose is rated.
            rating = 0 if move in agenda else min(0, profits[move])
            seen = traits.of_purchase(outlook.box, move) if outlook.left else {}
            return Candidate((move,), HEURISTIC_PRIOR if move == usual else 0, rating, seen)

        return list(map(candidate, dict.fromkeys((usual, FINISH, *investments, *builds))))


def _varied(planner: Planner, shortlist: Rated, context: Context) -> Rated:
    """The shortlist, with a near-best neighbour of its first plan in that one's place."""
    near = planner.neighbours(shortlist[0][1], context.chance, NEIGHBOURS)
    near.sort(key=lambda entry: -entry[0])
    _, plan = near[planner.choose(context, near)]
    # It is rated as the best, or the forks would mostly take the variety out again.
    return [(near[0][0], plan), *(it for it in shortlist[1:] if it[1] != plan)]


def _may_pass(position: Runner[State, Components]) -> bool:
    """Whether a rival in a fork may just confirm or finish, which is always the last move.

    It may if its plan has been guessed. Its sitting matters only in a duel, and then only if the
    dice were still hidden when the fork was made.
    """
    state = position.state
    if not state.revealed:
        return state.step is Step.PLAN and bool(state.player.ledger.plan)
    return not (state.has_subsidiaries and position.table.reveals)
