"""A hint: `master`'s action and the best that differ from it, and any other set beside them."""

import math
import time
from collections.abc import Hashable, Sequence
from itertools import chain, islice

from engines.ai.coach.reasons import Beside
from engines.ai.coach.study import LEAST_TRIALS, AnyAction, Study
from engines.ai.coach.suggestions import Basis, Comparison, Hint
from engines.ai.levels import SEARCH_BUDGET
from engines.core.errors import IllegalMove
from engines.core.internals import position_of, setup_of
from engines.core.match import Match
from engines.core.moves import Move

SHOWN, SCREENED, LOOKED_AT = 3, 5, 16
"""The most actions that are suggested, given a few trials, and looked at to see if they differ."""
SCREENING_SHARE = 0.25
CHOOSING_SHARE = 0.4
"""Of the time that is allowed."""
FINISHED = "The coach finished your move for you."


def advise(
    match: Match,
    seed: int,
    budget: int = SEARCH_BUDGET,
    seconds: float = math.inf,
    kept: Sequence[Sequence[Move]] = (),
) -> Hint:
    """Advise the deciding seat. Actions that are `kept` from an earlier hint are tried again."""
    started, study = time.monotonic(), _study(match, seed, budget)
    chosen = study.chosen(started + CHOOSING_SHARE * seconds)
    count = max(LEAST_TRIALS, round(SCREENING_SHARE * study.usual_count))

    def ranked(actions: Sequence[AnyAction]) -> list[AnyAction]:
        return sorted(
            actions, key=lambda it: study.showing(it, chosen.moves, count).rank, reverse=True
        )

    others = _alternatives(study, chosen, kept, SHOWN if kept else SCREENED)
    actions = [chosen, *ranked(others)[: SHOWN - 1]]
    while count < study.usual_count and time.monotonic() < started + seconds:
        count += 1
        for action in actions:
            study.trials.of(action.moves, count)
    actions = ranked(actions)
    best, *rest = (study.showing(it, chosen.moves, count) for it in actions)
    against = [Beside(rest[0], "choice 2") if rest else None]
    against += [Beside(best, "choice 1")] * len(rest)
    suggestions = list(map(study.reasons.suggestion, actions, (best, *rest), against))
    if not suggestions[0].is_close:
        # What trails a choice that is clearly behind is not close, however noisy its trials.
        suggestions = [it._replace(is_close=False) for it in suggestions]
    return Hint(study.gauge, tuple(suggestions), Basis(seed, budget, count, chosen.moves))


def compare(match: Match, hint: Hint, moves: Sequence[Move]) -> Comparison:
    """The action that begins with these moves, in the same trials as the hint's best."""
    basis = hint.basis
    study = _study(match, basis.seed, basis.budget)
    advised = study.action(hint.suggestions[0].moves)
    planned = (it.moves for it in hint.suggestions if it.moves[: len(moves)] == tuple(moves))
    compared = study.comparison(
        study.action(next(planned, moves)), advised, basis.chosen, basis.trials
    )
    if len(compared.own.moves) > len(moves):
        return compared._replace(verdict=f"{FINISHED} {compared.verdict}")
    return compared


def _study(match: Match, seed: int, budget: int) -> Study:
    if match.decision is None:
        raise IllegalMove("The game is over.")
    return Study(position_of(match), setup_of(match).wording, seed, budget)


def _alternatives(
    study: Study, chosen: AnyAction, kept: Sequence[Sequence[Move]], most: int
) -> list[AnyAction]:
    explainer, context = study.explainer, study.context
    found: dict[Hashable, AnyAction] = {explainer.substance(chosen): chosen}
    titles = {explainer.title(chosen)}
    wins = ((move,) for move in study.winning_moves())
    beginnings = islice(chain(kept, wins, study.coach.alternatives(context)), LOOKED_AT)
    any_move = ((move,) for move in context.question.moves[:LOOKED_AT] if len(found) < SHOWN)
    for action in map(study.action, chain(beginnings, any_move)):
        substance, title = explainer.substance(action), explainer.title(action)
        if substance not in found and title not in titles:
            found[substance] = action
            titles.add(title)
        if len(found) >= most:
            break
    return list(found.values())[1:]
