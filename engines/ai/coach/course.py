"""The course of a game that has been played: each position, and how the seats stood."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from engines.ai.coach.chances import Chances
from engines.ai.coach.coach import coach_for
from engines.ai.coach.suggestions import Gauge
from engines.core import internals
from engines.core.match import Match
from engines.core.moves import Answer, Move
from engines.core.position import Position, encode_state


class Moment(NamedTuple):
    move: int
    """The number of moves made so far, as `Match.rewind` counts them."""
    scores: tuple[int, ...]
    standing: tuple[float, ...]
    """Each contender's chance. Like `scores`, it ends with any rival that the rules play."""


class Course(NamedTuple):
    gauge: Gauge
    moments: tuple[Moment, ...]
    rounds: dict[int, int]
    """The move with which each round begins, by the round's number."""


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


def settled_states(match: Match) -> Iterator[tuple[int, Any]]:
    """Each state for which the evaluation is fitted, with the number of moves that led to it."""
    evaluation, passed = coach_for(match.game).evaluation, list[bytes]()

    def note(state: Any) -> bool:
        if evaluation.is_settled(state):
            passed.append(encode_state(state))
        return False

    decode = evaluation.game.state_decoder.decode
    for number, (position, _) in enumerate(replay(match)):
        if not number:
            note(decode(position.checkpoint.state))
        position.until = note
        for state in map(decode, passed):
            if evaluation.game.outcome(state, position.components) is None:
                yield number, state
        passed.clear()


def course(match: Match) -> Course:
    """The scores and the chances whenever the table was settled, and at the end."""
    coach, end = coach_for(match.game), internals.position_of(match)
    game, box = coach.evaluation.game, end.components
    chances, contenders = Chances(coach, end.state, box), coach.evaluation.contenders(end.state)

    def scores(state: Any) -> tuple[int, ...]:
        automaton = game.automaton_score(state, box)
        sheets = [*game.scores(state, box), *([] if automaton is None else [automaton])]
        return tuple(sum(sheet.values()) for sheet in sheets[:contenders])

    moments = {
        number: Moment(number, scores(state), tuple(chances.of(state, 0)[:contenders]))
        for number, state in dict(settled_states(match)).items()
    }
    if end.outcome is not None:
        results = tuple(chances.result(end.outcome, who) for who in range(contenders))
        length = len(internals.history_of(match).decisions())
        moments[length] = Moment(length, scores(end.state), results)
    return Course(Gauge(chances.contest, chances.target), tuple(moments.values()), _rounds(match))


def _rounds(match: Match) -> dict[int, int]:
    history, starts = internals.history_of(match), dict[int, int]()
    decisions = history.decisions()
    for checkpoint in history.chapters:
        move = bisect_left(decisions, checkpoint.answers)
        if checkpoint.chapter and move < len(decisions):
            starts.setdefault(checkpoint.chapter, move)
    return starts


class Choice(NamedTuple):
    """An action that was played, and the table before it."""

    move: int
    seat: int
    position: Position[Any, Any]
    moves: tuple[Move, ...]


def choices(match: Match, seats: Collection[int]) -> list[Choice]:
    """The whole actions of these seats. What they did out of turn is left out."""
    coach, found, is_open = coach_for(match.game), list[Choice](), False
    surprises = 0
    for number, (position, answer) in enumerate(replay(match)):
        if answer is None or (question := position.question) is None:
            break
        is_open, surprises = is_open and position.surprises == surprises, position.surprises
        if answer.seat != question.seat or question.seat not in seats:
            is_open = False
        elif (
            is_open
            and found[-1].seat == question.seat
            and not coach.is_whole(found[-1].position, position, found[-1].moves)
        ):
            found[-1] = found[-1]._replace(moves=(*found[-1].moves, answer.move))
        elif is_open := len(question.moves) > 1:
            found.append(Choice(number, question.seat, position.branch(), (answer.move,)))
    return found
