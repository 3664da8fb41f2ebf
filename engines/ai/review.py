"""A finished game, looked back on: how the seats stood, and where a human's choice cost most."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from engines.ai.advice import advantage, in_points, weigh, whole_action
from engines.ai.bots import coach_for
from engines.ai.policy import DecisionContext
from engines.core import internals
from engines.core.chance import Chance
from engines.core.match import Match
from engines.core.moves import Answer, Move
from engines.core.position import Position
from engines.core.seats import HUMAN

MISTAKES = 3
FINALISTS = 8
FIRST_LOOK, SECOND_LOOK = 100, 800
"""The budgets for every decision, and for the finalists."""
LEAST_LOSS = 0.25
REASON = "About {loss} better, chiefly for {strength}."


class Moment(NamedTuple):
    move: int
    """The number of moves made so far, as `Match.rewind` counts them."""
    scores: tuple[int, ...]
    standing: tuple[float, ...]
    """`Evaluation.standing`. Like `scores`, it ends with any rival that the rules play."""


class Choice(NamedTuple):
    """A human's action, and the table before it."""

    move: int
    seat: int
    position: Position[Any, Any]
    moves: tuple[Move, ...]


class Mistake(NamedTuple):
    move: int
    seat: int
    played: tuple[str, ...]
    better: tuple[str, ...]
    better_moves: tuple[Move, ...]
    loss: float
    reason: str


def replay(match: Match) -> Iterator[tuple[Position[Any, Any], Answer | None]]:
    """The position before each move and then after the last. It stops if the rules disagree."""
    setup, history = internals.setup_of(match), internals.history_of(match)
    position, end = None, len(history.answers)
    for index in (*history.decisions(), end):
        chapter = history.chapter_of(index)
        if position is None or position.checkpoint.version != chapter.version:
            position = history.retrace(setup.game, setup.components, chapter, index)
            if position is None:
                return
            position.table.events = None
        answer = None if index == end else history.answers[index]
        if answer is not None and position.offered(answer.move) is None:
            return
        yield position, answer
        if answer is not None:
            position.play(answer.move)


def course(match: Match) -> list[Moment]:
    """The scores and the standing whenever the table was settled, and at the end."""
    evaluation, box = coach_for(match.game).evaluation, internals.setup_of(match).components
    game, step = evaluation.game, None
    moments: list[Moment] = []
    for number, (position, answer) in enumerate(replay(match)):
        if position.checkpoint is step and answer is not None:
            continue
        step = position.checkpoint
        state = game.state_decoder.decode(step.state)
        if answer is not None and not evaluation.is_settled(state):
            continue
        automaton = game.automaton_score(state, box)
        sheets = [*game.scores(state, box), *([] if automaton is None else [automaton])]
        standing = evaluation.standing(state, box)
        if position.outcome is not None and len(standing) > 1:
            winners = position.outcome.winners or range(len(match.seats), len(standing))
            standing = [1 / len(winners) if who in winners else 0 for who in range(len(standing))]
        scores = tuple(sum(sheet.values()) for sheet in sheets[: len(standing)])
        moments.append(Moment(number, scores, tuple(standing)))
    return moments


def choices(match: Match) -> list[Choice]:
    """Each action of a human: its moves within one step, up to a roll, a reveal or a rival."""
    found: list[Choice] = []
    under_way = None
    for number, (position, answer) in enumerate(replay(match)):
        seat = None if answer is None or answer.move.aside_of is not None else answer.seat
        if answer is None or seat is None or match.seats[seat].player != HUMAN:
            under_way = None
        elif (action := (seat, position.checkpoint, position.surprises)) == under_way:
            found[-1] = found[-1]._replace(moves=(*found[-1].moves, answer.move))
        elif position.question is not None and len(position.question.moves) > 1:
            under_way = action
            found.append(Choice(number, seat, position.branch(), (answer.move,)))
    return found


def judge(match: Match, choice: Choice, budget: int) -> Mistake | None:
    """What the choice lost against `hard`'s, by no more than its seat knew then."""
    coach, wording = coach_for(match.game), internals.setup_of(match).wording
    chance = Chance(choice.move, budget)
    context = DecisionContext(
        choice.seat, choice.position.resample(choice.seat, chance.next_seed()), budget, chance
    )
    half = replace(context, budget=max(1, budget // 2))
    moves, better = whole_action(coach, half, coach.act(half), wording)
    own, played = whole_action(coach, half, choice.moves, wording)
    if set(moves) == set(own):
        return None
    best, made = weigh(coach, half, [moves, choice.moves])
    loss, strength = best.lead - made.lead, advantage(coach.evaluation, best, made)
    if loss < LEAST_LOSS or strength is None:
        return None
    reason = REASON.format(loss=in_points(coach.evaluation, loss), strength=strength)
    return Mistake(
        choice.move, choice.seat, played[: len(choice.moves)], better, moves, loss, reason
    )


def worst_mistakes(match: Match, thrift: int = 1) -> Iterator[tuple[float, list[Mistake]]]:
    """Yield the share of the work that is done, and at the end the costliest choices.

    A glance at every choice picks the finalists, which are judged afresh and at length, since the
    largest of many rough figures are mostly luck. `thrift` divides the budgets.
    """
    made = choices(match)
    work = len(made) * FIRST_LOOK + FINALISTS * SECOND_LOOK
    glances = []
    for number, choice in enumerate(made):
        yield number * FIRST_LOOK / work, []
        if (mistake := judge(match, choice, FIRST_LOOK // thrift)) is not None:
            glances.append((mistake.loss, number))
    mistakes = []
    for place, (_, number) in enumerate(sorted(glances, reverse=True)[:FINALISTS]):
        yield 1 - (FINALISTS - place) * SECOND_LOOK / work, []
        if (mistake := judge(match, made[number], SECOND_LOOK // thrift)) is not None:
            mistakes.append(mistake)
    yield 1, sorted(mistakes, key=lambda it: -it.loss)[:MISTAKES]
