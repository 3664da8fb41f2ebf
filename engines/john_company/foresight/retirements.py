"""The points that a family's cash can still buy in retirements."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from engines.core.events import note
from engines.john_company import ids
from engines.john_company.common.holdings import is_crown, is_over, members_in_supply
from engines.john_company.components import Components
from engines.john_company.crown import affairs
from engines.john_company.names import Phase, Spouse
from engines.john_company.rules.london import retirement
from engines.john_company.rules.london.retirement import SPECIAL
from engines.john_company.state import State, Step, Task, copy_of
from engines.john_company.vocabulary import Prompt, Verb


class Points(NamedTuple):
    special: int = 0
    pensioners: int = 0


def within_reach(state: State, box: Components, family: int, leaving: int) -> Points:
    """The best that the family can do, or the Crown will, if so many more leave office."""
    waiting = state.families[family].pensioners * _is_to_come(state, Task(Step.RETIRE, "", family))
    limit = _special_limit(state, family)
    if not (waiting or leaving or limit):
        return Points()
    if is_crown(state, family):
        return _by_the_handbook(copy_of(state), box, waiting, leaving, bool(limit))
    return _best(state, box, family, waiting + leaving, limit)


def _is_to_come(state: State, task: Task) -> bool:
    return state.phase is not Phase.GAME_OVER and (task == state.task or task in state.agenda)


def _special_limit(state: State, family: int) -> int:
    """The most that the special retirement of Final Scoring may cost, or 0 if there is none."""
    if not is_over(state):
        # The shares that this London Season spends will be fresh again by then.
        return retirement.special_limit(replace(state, spent_shares=[]), family)
    tasks = Task(Step.SCORE_FIRMS), Task(Step.RETIRE, SPECIAL, family)
    if state.families[family].retired_specially or not any(_is_to_come(state, it) for it in tasks):
        return 0
    return retirement.special_limit(state, family)


def _best(state: State, box: Components, family: int, pensioners: int, limit: int) -> Points:
    own = state.families[family]
    prizes = [it for it in retirement.prizes_open_to(state, box, family) if it.vp]

    def purchases(
        most: int, unused: tuple[Spouse, ...]
    ) -> list[tuple[int, int, tuple[Spouse, ...]]]:
        return [
            (prize.vp, prize.cost - discount, tuple(it for it in unused if it not in used))
            for discount, used in retirement.discount_sums(box, unused).items()
            for prize in prizes
            if 0 <= prize.cost - discount <= most
        ]

    @cache
    def for_pensioners(number: int, cash: int, unused: tuple[Spouse, ...]) -> int:
        options = purchases(cash, unused) if number else []
        scores = (vp + for_pensioners(number - 1, cash - cost, left) for vp, cost, left in options)
        return max(scores, default=0)

    unused = tuple(retirement.unused_spouses(state, family))
    plans = [Points(0, for_pensioners(pensioners, own.cash, unused))]
    if limit and ((spare := members_in_supply(state, family)) or own.prizes):
        given_up = 0 if spare else min(box.prizes[at].vp for at in own.prizes)
        plans += (
            Points(vp - given_up, for_pensioners(pensioners, own.cash - cost, left))
            for vp, cost, left in purchases(min(limit, own.cash), unused)
        )
    return max(plans, key=lambda plan: (sum(plan), plan.special))


def _by_the_handbook(
    trial: State, box: Components, waiting: int, leaving: int, has_special: bool
) -> Points:
    own = trial.families[trial.seats]
    first = _retire_the_crown(trial, box, "") if waiting else Points()
    if not is_over(trial):
        retirement.forget_the_season(trial)
        trial.phase = Phase.FINAL_SCORING
    second = _retire_the_crown(trial, box, SPECIAL) if has_special else Points()
    own.pensioners = leaving
    third = _retire_the_crown(trial, box, "")
    return Points(*map(sum, zip(first, second, third, strict=True)))


def _retire_the_crown(trial: State, box: Components, subject: str) -> Points:
    crown, points = trial.seats, {ids.MEMBER: 0, ids.PENSIONER: 0}
    trial.task = Task(Step.RETIRE, subject, crown)
    while True:
        moves = retirement.retirements(trial, box, crown)
        move = affairs.retire(trial, box, note(Prompt.RETIRE), moves)[0].move
        if move.verb != Verb.RETIRE:
            return Points(points[ids.MEMBER], points[ids.PENSIONER])
        retirement.take_prize(trial, box, crown, move)
        points[move.piece] += box.prizes[ids.number_of(move.target)].vp
