"""John Company's actions are whole pieces of business, tried to the end of their phase."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec import structs

from engines.ai.coach.coach import Coach
from engines.ai.coach.trials import Trial
from engines.ai.levels import SEARCH_BUDGET
from engines.ai.lookahead import follow
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.moves import PASS, Move
from engines.core.runner import Until
from engines.john_company import names
from engines.john_company.ai import planning
from engines.john_company.ai.coach import business, news, options
from engines.john_company.ai.coach.business import At
from engines.john_company.ai.coach.explainer import JohnCompanyExplainer
from engines.john_company.ai.coach.merit import Merit
from engines.john_company.ai.deals.talks import IN_TALKS
from engines.john_company.ai.hard import PRIOR, is_left_to_the_heuristic, rollout_share
from engines.john_company.ai.horizon import business_ends
from engines.john_company.ai.master import Master
from engines.john_company.ai.policy import Context, Normal, at_the_window, planned_move
from engines.john_company.common import sales
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.names import Phase
from engines.john_company.rules.deals import bidding
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb

LEAST_TRIALS = 10
STAND_IN = Normal()
STOPS = (CrownPrompt.CROWN_STOP, CrownPrompt.BUY_CONSENT)


class JohnCompanyCoach(Coach[State, Components]):
    master: Master = Master()
    explainer_type = JohnCompanyExplainer
    trials = 32
    blur = 0.1

    def trials_at(self, context: Context) -> int:
        """Fewer at a large table, and where there is nothing to compare."""
        if context.question.moves == (PASS,) and not options.cards_to_play(context):
            return LEAST_TRIALS
        return max(LEAST_TRIALS, min(self.trials, round(SEARCH_BUDGET / self.master.cost(context))))

    def choose(self, context: Context) -> Sequence[Move]:
        if moves := options.aside(self.master, context):
            return moves
        if context.question.prompt.kind in planning.BUDGETING:
            return self._usual(context)
        return self.master.act(context)

    def alternatives(self, context: Context) -> Iterator[Sequence[Move]]:
        return options.others(self.master, self.master.taught(context))

    def finish(self, context: Context) -> Sequence[Move]:
        """Terms that are written are offered as they stand, since the heuristic would redraft."""
        offers = [it for it in context.question.moves if it.verb == Verb.OFFER]
        return offers[:1] or self._usual(context)

    def _usual(self, context: Context) -> Sequence[Move]:
        """Among families `master` draws up its budget as a whole, in order to announce it."""
        context, heuristic = self.master.taught(context), self.master.heuristic
        is_budget = context.question.prompt.kind in planning.BUDGETING
        if is_budget and context.position.state.seats > 1 and planned_move(context) is None:
            course = planning.course(heuristic.outlook(context), context.question)
            if course is not None and course.moves[0] in context.question.moves:
                return course.moves
        return heuristic.act(context)

    def is_whole(self, start: At, now: At, moves: Sequence[Move]) -> bool:
        return business.is_whole(start, now, moves)

    def horizon(self, fork: At, seat: int) -> Until[State]:
        """An office that prepares the way for the Presidencies is tried until they have acted."""
        start, question = fork.state, fork.question
        assert question is not None
        if any(fork.after(it).outcome for it in {question.moves[0], question.moves[-1]}):
            # Nobody else has a choice before the end, so every action is tried to the end.
            return lambda state: False
        if (operation := start.operation) is not None and start.phase is Phase.COMPANY_OPERATION:
            is_idle = question.prompt.kind in STOPS or question.moves == (PASS,)
            if is_idle or names.presided_by(operation.office):
                return business_ends(start)
        return lambda state: state.phase is not start.phase and self.evaluation.is_settled(state)

    def play_on(self, position: At, seat: int, chance: Chance) -> None:
        _play_out(position, chance, lambda _: STAND_IN)

    def player(self, context: Context) -> Callable[[At, tuple[Move, ...], Chance], None]:
        """An aside leaves the decision open, and then the seat makes it as `master` would."""
        task = context.position.state.task

        def policy(now: Context) -> Normal:
            is_open = now.seat == context.seat and now.position.state.task == task
            return self.master.heuristic if is_open and now.question.window else STAND_IN

        def play(position: At, moves: tuple[Move, ...], chance: Chance) -> None:
            is_aside = moves[0].aside_of is not None
            _play_out(position, chance, policy if is_aside else lambda _: STAND_IN)

        return play

    def judge(self, context: Context) -> Callable[[Trial[State, Components]], float]:
        """As `master` does: by its appraisal, and by the trial where dice do not drown that."""
        box, taught = context.position.components, self.master.taught(context)
        aside = options.aside(self.master, context)
        usual, share = tuple(aside or self._usual(context)), 0 if aside else _share(context)
        merit = Merit(self.master.heuristic, context if share else taught)
        is_deal = bool(aside) or context.question.prompt.kind in IN_TALKS

        @cache
        def appraised(moves: tuple[Move, ...], is_accepted: bool) -> float:
            worth, is_usual = merit.of(moves, is_accepted), moves[: len(usual)] == usual
            if is_usual and is_deal:
                # It also deals for reasons that have no price, such as a bid that it wants heard.
                worth = max(worth, 0)
            return (1 - share) * worth + PRIOR * is_usual

        def lead(trial: Trial[State, Components]) -> float:
            tried = self.lead(trial.state, box, trial.seat) if share else 0
            return share * tried + appraised(trial.moves, news.is_accepted(trial))

        return lead


def _play_out(position: At, chance: Chance, policy: Callable[[Context], Normal]) -> None:
    """No family opens a deal, but each takes up the bids that stand."""
    while (question := position.question) is not None:
        plan: Sequence[Move] = question.moves
        if question.window and (bids := sales.bids(position.state)):
            plan = [structs.replace(bidding.answering(bids[-1].opener), aside_of=question.seat)]
        elif len(plan) > 1:
            context = DecisionContext(question.seat, position, 1, chance)
            plan = policy(context).act(context)
        position.play(plan[0])
        follow(position, question.seat, plan[1:])


def _share(context: Context) -> float:
    if context.question.prompt.kind == Prompt.ANNOUNCE:
        context = at_the_window(context)
    return 0 if is_left_to_the_heuristic(context) else rollout_share(context)


COACH = JohnCompanyCoach()
