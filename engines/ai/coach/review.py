"""A finished game, looked back on: the costliest choices, luck beside choice, and habits."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engines.ai.coach.coach import coach_for
from engines.ai.coach.course import Choice, choices
from engines.ai.coach.estimates import Amount
from engines.ai.coach.explainer import Explainer
from engines.ai.coach.luck import luck_of, throws
from engines.ai.coach.study import Study
from engines.ai.coach.suggestions import Comparison
from engines.ai.levels import SEARCH_BUDGET
from engines.core.internals import history_of, setup_of
from engines.core.match import Match, start
from engines.core.wording import Wording, counted

MISTAKES, FINALISTS, HABITS = 3, 7, 2
GLANCE = 100
"""The budget for every decision. A finalist has a hint's."""
LUCK_TRIALS = 4
THROW_WORK = 30
"""About what one throw takes, in units of the budget."""
LEAST_SLOPE = 0.05
"""A point counts at least as it would at a chance of one in twenty, so a rout has lessons too."""


class Mistake(NamedTuple):
    move: int
    seat: int
    comparison: Comparison


class Summary(NamedTuple):
    seat: int
    luck: str
    choice: str
    habits: tuple[str, ...]


class Review(NamedTuple):
    mistakes: tuple[Mistake, ...]
    summaries: tuple[Summary, ...]
    """One for each person's seat."""


class _Glance(NamedTuple):
    choice: Choice
    behind: Amount
    """The points by which it trails the coach's action."""
    weight: float
    differs: bool


def review(match: Match, thrift: int = 1) -> Iterator[tuple[float, Review | None]]:
    """Yield the share of the work that is done, and at the end the review.

    A glance at every choice picks the finalists, which are judged afresh and at length, since the
    largest of many rough figures are mostly noise. `thrift` divides the work.
    """
    seats = [number for number, seat in enumerate(match.seats) if seat.is_human]
    wording, made = setup_of(match).wording, choices(match, seats)
    thrown = list(throws(match)) if seats else []
    work = len(made) * GLANCE + len(thrown) * THROW_WORK + FINALISTS * SEARCH_BUDGET
    done, glances, lucks, mistakes = 0, [], [], list[Mistake]()
    for choice in made:
        yield (done := done + GLANCE) / work, None
        glances.append(_glance(choice, wording, max(1, GLANCE // thrift)))
    for throw in thrown[::thrift]:
        yield (done := done + THROW_WORK) / work, None
        lucks.append(luck_of(throw, seats, LUCK_TRIALS))
    doubtful = sorted((it for it in glances if it.weight > 0), key=lambda it: -it.weight)
    for glance in doubtful[:FINALISTS]:
        yield done / work, None
        done += SEARCH_BUDGET
        mistakes += _mistake(glance.choice, wording, max(1, SEARCH_BUDGET // thrift))
    mistakes.sort(key=lambda it: (-round(it.comparison.loss, 2), -it.comparison.behind))
    explainer = coach_for(match.game).explainer_type(wording)
    summaries = (
        Summary(
            seat,
            _luck_in_words(explainer, Amount.total([it[place] for it in lucks])),
            _choice_in_words(
                explainer,
                [it for it in glances if it.choice.seat == seat],
                any(it.seat == seat for it in mistakes[:MISTAKES]),
            ),
            _habits(explainer, match, seat) if _began_at_set_up(match) else (),
        )
        for place, seat in enumerate(seats)
    )
    yield 1, Review(tuple(mistakes[:MISTAKES]), tuple(summaries))


def _glance(choice: Choice, wording: Wording[Any, Any], budget: int) -> _Glance:
    study = Study(choice.position, wording, choice.move, budget)
    own, advised = study.action(choice.moves), study.chosen()
    if study.explainer.substance(own) == study.explainer.substance(advised):
        return _Glance(choice, Amount(), 0, differs=False)
    ours, theirs = (study.showing(it, advised.moves, study.usual_count) for it in (own, advised))
    if ours.is_always_won and theirs.is_always_won and advised.preview.outcome is not None:
        return _Glance(choice, Amount(), 0, differs=True)
    behind = theirs.lead_over(ours)
    least = LEAST_SLOPE * study.chances.sharpness(ours.trials[0].fork.state) * behind.points
    return _Glance(choice, behind, max(theirs.value - ours.value, least), differs=True)


def _mistake(choice: Choice, wording: Wording[Any, Any], budget: int) -> Iterator[Mistake]:
    """The choice, if by no more than its seat knew then it was clearly the worse."""
    study = Study(choice.position, wording, choice.move + 1, budget)
    own, advised = study.action(choice.moves), study.chosen()
    if study.explainer.title(own) != study.explainer.title(advised):
        compared = study.comparison(own, advised, advised.moves, study.usual_count)
        if (compared.loss, compared.behind) > (0, 0) and not compared.own.is_close:
            yield Mistake(choice.move, choice.seat, compared)


def _luck_in_words(explainer: Explainer[Any, Any], luck: Amount) -> str:
    amount = explainer.points(abs(luck.points), is_rough=True)
    if abs(luck.points) <= max(2 * luck.error, 0.5):
        return "Over the whole game, luck was about even."
    way = "your way" if luck.points > 0 else "against you"
    return f"Over the whole game, luck went {way} by about {amount}."


def _choice_in_words(
    explainer: Explainer[Any, Any], glances: Sequence[_Glance], has_mistakes: bool
) -> str:
    same, lost = sum(not it.differs for it in glances), Amount.total([it.behind for it in glances])
    said = f"You chose as the coach would in {same} of {counted(len(glances), 'decision')}."
    if same == len(glances):
        return said
    if lost.points <= max(2 * lost.error, 0.5):
        return said if has_mistakes else f"{said} The rest did about as well as its own."
    points = explainer.points(lost.points, is_rough=True)
    return f"{said} By its estimates, the rest gave away about {points}."


def _began_at_set_up(match: Match) -> bool:
    """A habit is counted over a whole game, so a prepared position has none."""
    setup = setup_of(match)
    return (
        not setup.scenario or history_of(start(setup)).chapters[0] == history_of(match).chapters[0]
    )


def _habits(explainer: Explainer[Any, Any], match: Match, seat: int) -> tuple[str, ...]:
    habits = sorted(explainer.habits(match, seat), key=lambda it: -it.cost)
    return tuple(it.text for it in habits[:HABITS])
