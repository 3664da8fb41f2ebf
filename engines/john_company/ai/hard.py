"""`hard`: the heuristic's appraisal of each move, checked by playing the phase out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engines.ai.evaluation import Evaluation
from engines.ai.lookahead import Candidate, CandidateStats, Lookahead, follow, play_on
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Until
from engines.john_company.ai.deals.talks import IN_TALKS
from engines.john_company.ai.evaluation import EVALUATION
from engines.john_company.ai.heuristic import HeuristicPolicy
from engines.john_company.ai.horizon import business_ends
from engines.john_company.ai.move_ranking import MoveRanking
from engines.john_company.ai.policy import Normal, announced_so_far, at_the_window, planned_move
from engines.john_company.common import ledger
from engines.john_company.common.holdings import is_over, knows
from engines.john_company.components import Components
from engines.john_company.crown.cubes import FAVORS
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.names import Phase
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb, is_consent

ROLLOUT_SHARE = {
    Phase.SPECIAL_SESSION: 0.5,
    Phase.LONDON_SEASON: 0.5,
    Phase.FAMILY: 0.4,
    Phase.HIRING: 0.4,
    Phase.PARLIAMENT: 0.75,
    Phase.FINAL_SCORING: 1.0,
}
"""The rollouts' share of a candidate's score; the rest is the heuristic's. In the other phases
the dice would drown what a few rollouts show, while the heuristic reckons their odds exactly."""
ROLLOUT_SHARE_AT_A_STOP = 0.6
WEIGHED = 5
"""The most appraised moves that are tried, and the most unappraised ones."""
WITHIN = 1.2
"""The most points by which a move may trail the heuristic's choice and still be tried."""
PRIOR = 0.05
"""The head start, in points, of the heuristic's choice."""
MOST_FORKS = 6
COST_PER_FAMILY = 6


class Hard(Lookahead[State, Components]):
    evaluation: Evaluation[State, Components] = EVALUATION
    heuristic: HeuristicPolicy = HeuristicPolicy()
    _stand_in = Normal()
    """The policy that plays every seat in a rollout."""

    most_asides = Normal.most_asides
    margin = 0.06
    heed = 0.8

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        question = context.question
        if question.prompt.kind != Prompt.ANNOUNCE or announced_so_far(question):
            return super().act(context)
        before = at_the_window(context)
        candidates = self.candidates(before)
        if not candidates:
            return self.heuristic.announce(context, ())
        chosen = self.decide(before, self.rank(before, candidates))
        return self.heuristic.announce(context, chosen.candidate.moves)

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        if not rollout_share(context) or context.budget < 2 * self.cost(context):
            return ()
        if is_left_to_the_heuristic(context) or planned_move(context) is not None:
            return ()
        ranking = MoveRanking(self.heuristic, context)
        moves = [move for move, behind in ranking.ranked()[:WEIGHED] if behind < WITHIN]
        if moves:
            moves += unappraised(context, ranking)
        return [
            ranking.candidate(move, PRIOR * (move == moves[0])) for move in dict.fromkeys(moves)
        ]

    def rank(
        self, context: DecisionContext[State, Components], candidates: Sequence[Candidate]
    ) -> list[CandidateStats]:
        """Rank the candidates in one round, since most rollouts here hold no dice."""
        trials = int(context.budget / self.cost(context))
        all_stats = self.stats_for(context, candidates[: max(1, trials)])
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
        # The style's share is in each candidate's merit already.
        ranking = MoveRanking(self.heuristic, replace(context, leanings={}))
        share = rollout_share(context)
        tried = [CandidateStats(stats.candidate) for stats in all_stats]
        self._rehearse(context, tried, forks)
        for stats, trial in zip(all_stats, tried, strict=True):
            appraised = ranking.worth(stats.candidate.moves)
            stats.leads.append(share * trial.lead + (1 - share) * appraised)

    def rollout(
        self, fork: Position[State, Components], seat: int, moves: Sequence[Move], seed: int
    ) -> State:
        return self._played(fork, seat, moves, seed).state

    def _played(
        self, fork: Position[State, Components], seat: int, moves: Sequence[Move], seed: int
    ) -> Position[State, Components]:
        position = fork.branch(until=self.horizon(fork.state, fork.components))
        follow(position, seat, moves)
        play_on(position, self._stand_in, 1, Chance(seed))
        return position

    def horizon(self, start: State, box: Components) -> Until[State]:
        return business_ends(start)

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
        """Add rollouts to each candidate's stats, stopping after one if chance played no part."""
        for _ in range(min(forks, MOST_FORKS)):
            fork, seed, lucky = context.resample(), context.chance.next_seed(), False
            for stats in all_stats:
                end = self._played(fork, context.seat, stats.candidate.moves, seed)
                stats.leads.append(self.evaluation.lead(end.state, fork.components, context.seat))
                lucky |= end.table.chance.position != fork.table.chance.position
            if not (lucky or _is_unveiled(context, end.state)) or context.is_out_of_time:
                return


def _is_unveiled(context: DecisionContext[State, Components], end: State) -> bool:
    """Whether a rollout has counted blackmail that the seat has not seen."""
    state = context.position.state
    held = (it for it in state.secrets if it.holder is not None)
    return is_over(end) and not all(knows(state, it, context.seat) for it in held)


def is_left_to_the_heuristic(context: DecisionContext[State, Components]) -> bool:
    state, box, prompt = (
        context.position.state,
        context.position.components,
        context.question.prompt,
    )
    if prompt.kind == Prompt.RETIRE and is_over(state):
        return True
    # A rollout knows nothing of the family's good name.
    is_pledged = bool(ledger.due_at(state, box, context.seat, prompt))
    # The heuristic has given no notice of a refusal if it would consent.
    return is_pledged or is_consent(prompt.kind)


def rollout_share(context: DecisionContext[State, Components]) -> float:
    state = context.position.state
    if context.question.prompt.kind in (*IN_TALKS, Prompt.ANNOUNCE):
        return 0.0
    if context.question.prompt.kind in (CrownPrompt.CROWN_STOP, CrownPrompt.BUY_CONSENT):
        return ROLLOUT_SHARE_AT_A_STOP
    return ROLLOUT_SHARE.get(state.phase, 0.0)


def unappraised(
    context: DecisionContext[State, Components], ranking: MoveRanking
) -> Iterator[Move]:
    """One move of each kind that the heuristic cannot appraise: coalitions and some favors."""
    others = (move for move in context.question.moves if move not in ranking.appraisal)
    kinds = {move.verb: move for move in others if move.verb in (Verb.BACK, *FAVORS)}
    yield from list(kinds.values())[:WEIGHED]
