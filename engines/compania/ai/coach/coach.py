"""Compania's actions are whole plans and single deeds, each tried to the end of the round."""

from collections.abc import Callable, Iterable, Sequence

from engines.ai.coach.coach import Coach
from engines.ai.coach.trials import Trial
from engines.ai.lookahead import follow
from engines.compania.ai.coach import plans, sittings
from engines.compania.ai.coach.adviser import ADVISER
from engines.compania.ai.coach.explainer import CompaniaExplainer
from engines.compania.ai.coach.steps import EARNING, PAYING
from engines.compania.ai.endgame import ends_the_game
from engines.compania.ai.hard import Context
from engines.compania.components import Components
from engines.compania.layout import ROUNDS
from engines.compania.rules.asking import FINISH
from engines.compania.state import State, Step
from engines.compania.vocabulary import Prompt
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Until

At = Position[State, Components]

OPENERS = (Prompt.AREA, Prompt.COMPANY)
"""The questions whose answer is one action with all that it goes on to ask."""
SITTINGS, MOST_TRIALS = 120, 30
"""The sittings that are played for each action, and the most trials that they are spread over."""
SITTING_BLUR = 2.0
PLAN_BIAS = 14.0
"""Summed over the seats, the Kilogold by which plans fare better against guesses than in play."""
DETAILS = (Prompt.PAY, Prompt.WAIVE, Prompt.GAIN)


class CompaniaCoach(Coach[State, Components]):
    master = ADVISER
    explainer_type = CompaniaExplainer
    trials = 12
    blur = 4.0

    def __init__(self) -> None:
        self._shortlisted: tuple[At | None, list[Sequence[Move]]] = None, []

    def trials_at(self, context: Context) -> int:
        state = context.position.state
        sittings_left = len(state.queue if state.revealed else state.players)
        return max(self.trials, min(MOST_TRIALS, SITTINGS // sittings_left))

    def blur_at(self, context: Context) -> float:
        state = context.position.state
        if state.revealed:
            return 0 if state.round == ROUNDS else SITTING_BLUR
        return self.blur

    def choose(self, context: Context) -> Sequence[Move]:
        return self._plans(context)[0] if _is_planning(context) else super().choose(context)

    def alternatives(self, context: Context) -> Iterable[Sequence[Move]]:
        return self._plans(context)[1:] if _is_planning(context) else sittings.beginnings(context)

    def is_whole(self, start: At, now: At, moves: Sequence[Move]) -> bool:
        """All the revenue that comes next is taken together, and so is the end of the game."""
        assert start.question is not None and now.question is not None
        asked = start.question.prompt.kind
        if not super().is_whole(start, now, moves):
            return asked not in OPENERS and now.question.prompt.kind not in (asked, Prompt.GAIN)
        if asked != Prompt.COMPANY:
            return True
        if now.question.prompt.kind != Prompt.COMPANY:
            return moves[-1] == FINISH or now.question.prompt.kind not in DETAILS
        if any(move.verb not in (*EARNING, *PAYING) for move in moves):
            return True
        following, *_ = ADVISER.reply(now.state, now.components, now.question, Chance(0))
        is_ending = following == FINISH and ends_the_game(now.state)
        return following.verb not in EARNING and not is_ending

    def forks(self, context: Context) -> Callable[[int], At]:
        return _scales(context).fork if _is_planning(context) else super().forks(context)

    def horizon(self, fork: At, seat: int) -> Until[State]:
        last = max(1, fork.state.round)
        return lambda state: state.round > last

    def play_on(self, position: At, seat: int, chance: Chance) -> None:
        ADVISER.play_on(position, seat, chance)

    def player(self, context: Context) -> Callable[[At, tuple[Move, ...], Chance], None]:
        if _is_planning(context):
            return super().player(context)

        def play(position: At, moves: tuple[Move, ...], chance: Chance) -> None:
            follow(position, context.seat, sittings.sequel(context.position, context.seat, moves))
            self.play_on(position, context.seat, chance)

        return play

    def bias(self, trial: Trial[State, Components]) -> float:
        start = trial.fork.state
        is_guessed = start.step is Step.PLAN and start.solo is None
        return PLAN_BIAS / len(start.players) if is_guessed else 0

    def judge(self, context: Context) -> Callable[[Trial[State, Components]], float]:
        return _scales(context).judge if _is_planning(context) else sittings.judge(context)

    def _plans(self, context: Context) -> list[Sequence[Move]]:
        """One search gives both the choice and its alternatives."""
        position, found = self._shortlisted
        if position is not context.position:
            self._shortlisted = _, found = context.position, plans.shortlist(context)
        return found


def _is_planning(context: Context) -> bool:
    return context.position.state.step is Step.PLAN


def _scales(context: Context) -> plans.Scales:
    seed = context.chance.next_seed()
    return plans.scales(context.position, context.seat, context.budget, seed)


COACH = CompaniaCoach()
