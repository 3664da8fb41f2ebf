"""`hard`: instinct's appraisal of each move, checked by playing the phase out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engines.ai.lookahead import Candidate, CandidateStats, Lookahead, follow, play_until
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.john_company.ai.counsel import Counsel
from engines.john_company.ai.evaluation import FORTUNES
from engines.john_company.ai.instinct import Shrewd
from engines.john_company.ai.policy import Normal
from engines.john_company.ai.rehearsal import rehearsal_of
from engines.john_company.components import Components
from engines.john_company.crown.cubes import FAVORS
from engines.john_company.crown.words import CrownPrompt
from engines.john_company.names import Phase
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb

FORESIGHT = {
    Phase.SPECIAL_SESSION: 0.5,
    Phase.LONDON_SEASON: 0.5,
    Phase.FAMILY: 0.4,
    Phase.HIRING: 0.4,
    Phase.PARLIAMENT: 0.75,
    Phase.FINAL_SCORING: 1.0,
}
"""The forks' share in a verdict, against instinct's. In the other phases the dice would drown
what a few forks show, while instinct reckons their odds exactly."""
AT_A_STOP = 0.6
WEIGHED = 5
"""How many of instinct's moves, and how many of those that it cannot appraise."""
WITHIN = 1.2
"""A move that instinct puts further behind its choice is not tried."""
HABIT = 0.05
"""What instinct's choice is given beforehand."""
MOST_FORKS = 6
COST_PER_FAMILY = 6


class Hard(Lookahead[State, Components]):
    evaluation = FORTUNES
    instinct: Shrewd = Shrewd()
    _stand_in = Normal()
    """Plays every seat in a fork."""

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        if not _foresight(context) or context.budget < 2 * self.cost(context):
            return ()
        counsel = Counsel(self.instinct, context)
        moves = [move for move, behind in counsel.ranked()[:WEIGHED] if behind < WITHIN]
        if moves:
            moves += _blind_spots(context, counsel)
        return [Candidate((move,), HABIT * (move == moves[0])) for move in dict.fromkeys(moves)]

    def alternatives(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        counsel = Counsel(self.instinct, context)
        if context.position.state.deal is not None:
            return [Candidate(moves) for moves in counsel.deal_actions()]
        moves = [*(move for move, _ in counsel.ranked()), *_blind_spots(context, counsel)]
        return [Candidate((move,)) for move in moves]

    def rank(
        self, context: DecisionContext[State, Components], candidates: Sequence[Candidate]
    ) -> list[CandidateStats]:
        """In one round, since most forks here hold no dice and so need no second look."""
        trials = int(context.budget / self.cost(context))
        all_stats = [CandidateStats(candidate) for candidate in candidates[: max(1, trials)]]
        if len(all_stats) < 2:
            return all_stats
        self.sample(context, all_stats, trials // len(all_stats))
        return sorted(all_stats, key=lambda it: -it.merit)

    def sample(
        self,
        context: DecisionContext[State, Components],
        all_stats: Sequence[CandidateStats],
        forks: int,
    ) -> None:
        counsel, share = Counsel(self.instinct, context), _foresight(context)
        if context.question.prompt.kind == Prompt.MUSTER or not (
            counsel.appraisal or counsel.in_deal
        ):
            share = 1.0
        tried = [CandidateStats(stats.candidate) for stats in all_stats]
        if share:
            self._rehearse(replace(context, position=rehearsal_of(context.position)), tried, forks)
        for stats, trial in zip(all_stats, tried, strict=True):
            stats.forks += 1
            for name, points in trial.terms.items():
                stats.sums[name] += share * points
            for name, points in counsel.reasons(stats.candidate.moves).items():
                stats.sums[name] += (1 - share) * points

    def rollout(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        play_until(position, lambda _: False, self._stand_in, 1, chance)
        return position.state

    def cost(self, context: DecisionContext[State, Components]) -> float:
        state = context.position.state
        return (
            COST_PER_FAMILY * state.seats * (1 + len(state.families) / 6) * (1 + bool(state.firms))
        )

    def _rehearse(
        self,
        context: DecisionContext[State, Components],
        all_stats: Sequence[CandidateStats],
        forks: int,
    ) -> None:
        """Like `Lookahead.examine`, but one fork is enough if chance played no part in it."""
        for _ in range(min(forks, MOST_FORKS)):
            fork, seed, lucky = context.resample(), context.chance.next_seed(), False
            for stats in all_stats:
                position = fork.branch()
                follow(position, context.seat, stats.candidate.moves)
                state = self.rollout(position, context.seat, Chance(seed))
                for name, points in self.evaluation.lead(
                    state, fork.components, context.seat
                ).items():
                    stats.sums[name] += points
                stats.forks += 1
                lucky |= position.table.chance.position != fork.table.chance.position
            if not lucky or context.is_out_of_time:
                return


def _foresight(context: DecisionContext[State, Components]) -> float:
    state = context.position.state
    if state.deal is not None:
        return 0.0
    if context.question.prompt.kind in (CrownPrompt.CROWN_STOP, CrownPrompt.BUY_CONSENT):
        return AT_A_STOP
    return FORESIGHT.get(state.phase, 0.0)


def _blind_spots(context: DecisionContext[State, Components], counsel: Counsel) -> Iterator[Move]:
    """Coalitions, and the favors that instinct never asks: one of each kind."""
    unappraised = (move for move in context.question.moves if move not in counsel.appraisal)
    kinds = {move.verb: move for move in unappraised if move.verb in (Verb.BACK, *FAVORS)}
    yield from list(kinds.values())[:WEIGHED]
