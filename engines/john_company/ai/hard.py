"""`hard`: instinct's appraisal of each move, checked by playing the phase out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engines.ai.lookahead import Candidate, Lookahead, Verdict, follow, play_until
from engines.ai.policy import Mind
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

    def candidates(self, mind: Mind[State, Components]) -> Sequence[Candidate]:
        if not _foresight(mind) or mind.budget < 2 * self.cost(mind):
            return ()
        counsel = Counsel(self.instinct, mind)
        moves = [move for move, behind in counsel.ranked()[:WEIGHED] if behind < WITHIN]
        if moves:
            moves += _blind_spots(mind, counsel)
        return [Candidate((move,), HABIT * (move == moves[0])) for move in dict.fromkeys(moves)]

    def alternatives(self, mind: Mind[State, Components]) -> Sequence[Candidate]:
        counsel = Counsel(self.instinct, mind)
        if mind.position.state.deal is not None:
            return [Candidate(moves) for moves in counsel.deal_actions()]
        moves = [*(move for move, _ in counsel.ranked()), *_blind_spots(mind, counsel)]
        return [Candidate((move,)) for move in moves]

    def rank(self, mind: Mind[State, Components], candidates: Sequence[Candidate]) -> list[Verdict]:
        """In one round, since most forks here hold no dice and so need no second look."""
        trials = int(mind.budget / self.cost(mind))
        verdicts = [Verdict(candidate) for candidate in candidates[: max(1, trials)]]
        if len(verdicts) < 2:
            return verdicts
        self.examine(mind, verdicts, trials // len(verdicts))
        return sorted(verdicts, key=lambda it: -it.merit)

    def examine(
        self, mind: Mind[State, Components], verdicts: Sequence[Verdict], forks: int
    ) -> None:
        counsel, share = Counsel(self.instinct, mind), _foresight(mind)
        if mind.question.prompt.kind == Prompt.MUSTER or not (counsel.appraisal or counsel.in_deal):
            share = 1.0
        tried = [Verdict(verdict.candidate) for verdict in verdicts]
        if share:
            self._rehearse(replace(mind, position=rehearsal_of(mind.position)), tried, forks)
        for verdict, trial in zip(verdicts, tried, strict=True):
            verdict.forks += 1
            for name, points in trial.terms.items():
                verdict.sums[name] += share * points
            for name, points in counsel.reasons(verdict.candidate.moves).items():
                verdict.sums[name] += (1 - share) * points

    def play_on(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        play_until(position, lambda _: False, self._stand_in, 1, chance)
        return position.state

    def cost(self, mind: Mind[State, Components]) -> float:
        state = mind.position.state
        return (
            COST_PER_FAMILY * state.seats * (1 + len(state.families) / 6) * (1 + bool(state.firms))
        )

    def _rehearse(
        self, mind: Mind[State, Components], verdicts: Sequence[Verdict], forks: int
    ) -> None:
        """Like `Lookahead.examine`, but one fork is enough if chance played no part in it."""
        for _ in range(min(forks, MOST_FORKS)):
            fork, seed, lucky = mind.imagine(), mind.chance.next_seed(), False
            for verdict in verdicts:
                position = fork.branch()
                follow(position, mind.seat, verdict.candidate.moves)
                state = self.play_on(position, mind.seat, Chance(seed))
                for name, points in self.evaluation.lead(state, fork.components, mind.seat).items():
                    verdict.sums[name] += points
                verdict.forks += 1
                lucky |= position.table.chance.position != fork.table.chance.position
            if not lucky or mind.is_out_of_time:
                return


def _foresight(mind: Mind[State, Components]) -> float:
    state = mind.position.state
    if state.deal is not None:
        return 0.0
    if mind.question.prompt.kind in (CrownPrompt.CROWN_STOP, CrownPrompt.BUY_CONSENT):
        return AT_A_STOP
    return FORESIGHT.get(state.phase, 0.0)


def _blind_spots(mind: Mind[State, Components], counsel: Counsel) -> Iterator[Move]:
    """Coalitions, and the favors that instinct never asks: one of each kind."""
    unappraised = (move for move in mind.question.moves if move not in counsel.appraisal)
    kinds = {move.verb: move for move in unappraised if move.verb in (Verb.BACK, *FAVORS)}
    yield from list(kinds.values())[:WEIGHED]
