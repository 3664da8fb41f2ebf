"""`hard`: the likeliest actions, each played on to the end of the turn and evaluated."""

from collections.abc import Sequence
from dataclasses import replace

from engines.ai.lookahead import Candidate, CandidateStats, Lookahead, follow
from engines.ai.styles import Leanings
from engines.colony.ai import actions, choices, playout, turn
from engines.colony.ai.actions import At
from engines.colony.ai.evaluation import ColonyEvaluation
from engines.colony.ai.heuristic import HeuristicPolicy
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.planner import WIN, Planner
from engines.colony.ai.policy import Context, winning_moves
from engines.colony.ai.spelling import spelled
from engines.colony.components import Components
from engines.colony.state import Phase, State
from engines.colony.vocabulary import Prompt, Verb
from engines.core.moves import Move
from engines.core.runner import Runner

WEIGHED = (Prompt.DRAFT, Prompt.FREE_UPGRADE, Prompt.REPLENISH)
"""The questions, besides the Activate phase's, whose every answer is tried."""
HEURISTIC_PRIOR = 0.1
"""The points by which a fork must better the heuristic's answer."""
PURCHASES, DISCARDS = 3, 2
"""The most purchases and the most discards that are tried."""
OUTCLASSED = 1.0
"""The points behind the planner's best at which a purchase is no longer tried."""
LUCKY_FORKS = 6
"""The forks for each candidate when dice are to be rolled. Otherwise one fork tells all."""
COST = 8


class Hard(Lookahead[State, Components]):
    evaluation = ColonyEvaluation()
    heuristic: HeuristicPolicy = HeuristicPolicy()
    margin = 0.06
    heed = 1.7

    def candidates(self, context: Context) -> Sequence[Candidate]:
        kind = context.question.prompt.kind
        if win := winning_moves(context):
            return [Candidate(tuple(win))]
        if kind == Prompt.ACTIVATE:
            return self.activations(context, self.heuristic.outlook(context))
        return self.answers(context) if kind in WEIGHED else []

    def answers(self, context: Context) -> list[Candidate]:
        """Every answer to a small question, the heuristic policy's first."""
        (usual,) = self.heuristic.act(replace(context, variety=0))
        priors = {usual: HEURISTIC_PRIOR} | {m: 0 for m in context.question.moves if m != usual}
        if context.style.leanings and context.question.prompt.kind == Prompt.DRAFT:
            priors = {move: priors[move] + it for move, it in self._likings(context).items()}
        return [Candidate((move,), priors[move]) for move in dict.fromkeys((usual, *priors))]

    def _likings(self, context: Context) -> dict[Move, float]:
        """What the style adds to each die of a draft. The forks are played out without it."""
        at, moves = context.position, context.question.moves
        plain = replace(context, leanings=self.leanings_at(at.state, at.components))
        styled, usual = (
            choices.draft_values(self.heuristic.outlook(it), moves) for it in (context, plain)
        )
        return {move: styled[move] - usual[move] for move in moves}

    def activations(self, context: Context, outlook: Outlook) -> Sequence[Candidate]:
        at, moves = context.position, context.question.moves
        step = turn.free_step(outlook, moves)
        step = step or turn.venture(outlook, Planner(outlook, 1).best(outlook.player.dice), moves)
        if step is not None:
            return [Candidate(spelled(at, [step]))]
        best, *others = actions.purchases(at, outlook, PURCHASES)
        if others and others[0].rating < best.rating - WIN / 2:
            return [best]
        discards = list(actions.discards(outlook, moves, DISCARDS))
        usual = turn.next_steps(outlook, moves, 1)[0].action if discards else None
        floor = best.rating - OUTCLASSED / actions.PLANNER_WEIGHT
        return [
            best,
            *(each for each in others if each.rating > floor),
            *(each._replace(prior=0) if each.moves[0] == usual else each for each in discards),
        ]

    def rank(self, context: Context, candidates: Sequence[Candidate]) -> list[CandidateStats]:
        if any(each.moves[0].verb == Verb.DISCARD for each in candidates):
            budget = min(context.budget, COST * LUCKY_FORKS * len(candidates))
            return super().rank(replace(context, budget=budget), candidates)
        results = self.stats_for(context, candidates)
        if len(results) > 1:
            self.sample(context, results, forks=1)
            results.sort(key=lambda it: -it.merit)
        return results

    def rollout(self, fork: At, seat: int, moves: Sequence[Move], seed: int) -> State:
        return self.played(fork, seat, moves).state

    def played(self, fork: At, seat: int, moves: Sequence[Move]) -> Runner[State, Components]:
        """The fork after the action and the rest of its turn."""
        runner = fork.runner(playout.turn_begins)
        follow(runner, seat, moves)
        if fork.state.phase is Phase.PREPARE:
            self.finish_turn(runner)
            runner.go_on()
        self.finish_turn(runner)
        return runner

    def finish_turn(self, runner: Runner[State, Components]) -> None:
        if runner.question is not None:
            state, box = runner.state, runner.components
            leanings, seats = self.leanings_at(state, box), range(len(state.players))
            appraisers = [self.heuristic.appraiser(state, box, seat, leanings) for seat in seats]
            playout.finish_turn(runner, self.heuristic.params, appraisers)

    def leanings_at(self, state: State, box: Components) -> Leanings:
        """Those with which the forks are played out."""
        return {}

    def cost(self, context: Context) -> float:
        return COST
