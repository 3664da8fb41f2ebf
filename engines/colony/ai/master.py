"""`master`: every whole turn is weighed as it ends, and the best few by the turns that follow."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate, CandidateStats
from engines.ai.master import Learner
from engines.ai.styles import bonus
from engines.colony.ai import shortlist
from engines.colony.ai.actions import At
from engines.colony.ai.appraisal import turns_left
from engines.colony.ai.hard import Hard
from engines.colony.ai.master_evaluation import MasterEvaluation
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.policy import Context
from engines.colony.components import Components
from engines.colony.dice import FACES
from engines.colony.state import State
from engines.colony.vocabulary import Prompt
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.options import Options
from engines.core.runner import Runner

TO_WEIGH_TURNS, TO_WEIGH_DICE = 10, 40
"""The least budgets with which it weighs whole turns, and also the draft and the odds of a win."""
PLANNER_WEIGHT = 0.15
FINALISTS = 4
CLOSE, CLOSE_WHEN_LATE = 0.5, 1.2
"""The points behind the best within which a candidate is played on into the next turns."""
TRUST = 0.5
"""Before the end is in sight, the weight of the next turns against the evaluation of this one."""
LATE = 3.5
"""The turns left from which the end is in sight."""
USUAL: Options = {}
RANDOM: Options = {"cards": "one_of_each"}


class Master(Learner[State, Components], Hard):
    evaluation_type = MasterEvaluation
    margin = 0.03
    heed = 1.2
    first_forks = 10
    practice = (
        *((2, USUAL), (2, RANDOM), (2, USUAL), (1, RANDOM)),
        *((2, USUAL), (2, RANDOM), (2, USUAL), (3, RANDOM)),
        *((2, USUAL), (2, RANDOM), (2, USUAL), (4, USUAL)),
    )
    practice_budget = 18
    practice_forces = (0, 0.5, 1, 2)

    def activations(self, context: Context, outlook: Outlook) -> Sequence[Candidate]:
        if context.budget < TO_WEIGH_TURNS:
            return []
        odds_until = context.deadline if context.budget >= TO_WEIGH_DICE else None
        found = shortlist.turns(context.position, outlook, odds_until)
        plain = [it.rating - bonus(context.style.leanings, it.traits) for it in found]
        return [
            candidate._replace(prior=candidate.prior + PLANNER_WEIGHT * (rating - plain[0]))
            for candidate, rating in zip(found, plain, strict=True)
        ]

    def answers(self, context: Context) -> list[Candidate]:
        return super().answers(context) if context.budget >= TO_WEIGH_DICE else []

    def cost(self, context: Context) -> float:
        at = context.position
        return (4 + 2 * len(at.state.players)) * (1.5 if is_late(at) else 1)

    def rank(self, context: Context, candidates: Sequence[Candidate]) -> list[CandidateStats]:
        results = self.stats_for(context, candidates)
        if len(results) == 1:
            return results
        self._weigh_this_turn(context, results)
        results.sort(key=lambda it: -it.merit)
        finalists = self._finalists(context, results)
        return self._race(context, finalists) if len(finalists) > 1 else results

    def trial(self, fork: At, seat: int, moves: Sequence[Move], seed: int) -> float:
        """What the turns up to the end of the seat's next one add to the evaluation of this one.

        When the end is in sight, the turn after that is played too, which may answer a near win.
        """
        runner, dice, late = self.played(fork, seat, moves), Chance(seed), is_late(fork)
        state, before = runner.state, self._lead(runner, seat)
        for _ in range((seat - state.active) % len(state.players) + 1 + late):
            # Each turn has dice of its own, so that one roll more does not change all the rest.
            runner.table.chance.reseed(dice.next_seed())
            runner.go_on()
            self.finish_turn(runner)
        return (1 if late else TRUST) * (self._lead(runner, seat) - before)

    def _weigh_this_turn(self, context: Context, results: Sequence[CandidateStats]) -> None:
        """Play each to the turn's end: once, or if it rolls, for each face of the first die."""
        faces, rolling = list(FACES), list(results)
        context.chance.shuffle(faces)
        if context.question.prompt.kind != Prompt.ACTIVATE:
            del faces[context.budget // (4 * TO_WEIGH_DICE) + 1 :]
        for face in faces:
            fork = _fork_that_rolls(context, face)
            for stats in list(rolling):
                runner = self.played(fork, context.seat, stats.candidate.moves)
                lead, forks = self._lead(runner, context.seat), 1
                if not runner.table.chance.position:
                    rolling.remove(stats)
                    forks = len(faces) - stats.forks
                stats.leads += [lead] * forks
            if not rolling or context.is_out_of_time:
                return

    def _finalists(
        self, context: Context, ranked: Sequence[CandidateStats]
    ) -> list[CandidateStats]:
        """Until late, the dice of a draft differ by too little for a few forks to tell."""
        late, kind = is_late(context.position), context.question.prompt.kind
        if context.is_out_of_time or not (late or kind == Prompt.ACTIVATE):
            return []
        floor = ranked[0].merit - (CLOSE_WHEN_LATE if late else CLOSE)
        affordable = int(context.budget / self.cost(context) / self.first_forks)
        return [it for it in ranked if it.merit > floor][: min(FINALISTS, affordable)]

    def _race(self, context: Context, finalists: Sequence[CandidateStats]) -> list[CandidateStats]:
        weighed = {it.candidate.moves: it for it in finalists}
        entrants = [it.candidate._replace(prior=it.candidate.prior + it.lead) for it in finalists]
        results = super().rank(context, entrants)
        for stats in results:
            this_turn = weighed[stats.candidate.moves]
            stats.candidate = this_turn.candidate
            stats.leads = [this_turn.lead + added for added in stats.leads]
        return results

    def _lead(self, runner: Runner[State, Components], seat: int) -> float:
        return self.evaluation.lead(runner.state, runner.components, seat)


def is_late(at: At) -> bool:
    return turns_left(at.state, at.components) <= LATE


def _fork_that_rolls(context: Context, face: int) -> At:
    """A fork whose next die shows this face."""
    seed = context.chance.next_seed()
    while Chance(seed).roll() != face:
        seed = context.chance.next_seed()
    return context.position.resample(context.seat, seed)
