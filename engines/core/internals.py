"""What the app, the bots and the tests need of a match beyond its public face.

`Match` is promised to outside programs for ever, so it stays small; this may change.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any

from engines.core.events import Event, LogEntry
from engines.core.forecast import Forecast
from engines.core.history import History
from engines.core.match import Match, Setup
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.preview import Preview, preview
from engines.core.wording import Progress, capitalised


def setup_of(match: Match) -> Setup:
    return match._setup


def position_of(match: Match) -> Position[Any, Any]:
    """The true position, secrets included. A bot may take it only from a fork."""
    return match._position


def history_of(match: Match) -> History:
    return match._history


def is_fork(match: Match) -> bool:
    return bool(match._forked_for)


def as_fork(setup: Setup, position: Position[Any, Any], seat: int | None) -> Match:
    """A fork around a position that is already resampled. Its log starts empty."""
    fork = Match(setup, position, History([position.checkpoint], position.answers))
    fork._forked_for = ((seat, 0),)
    return fork


def progress(match: Match) -> Progress:
    return match._setup.wording.progress(match._position.state)


def position_in_words(match: Match, seat: int | None) -> list[str]:
    return [f"{progress(match).text}.", *match._setup.wording.position(match.view(seat))]


def sitting(match: Match) -> str | None:
    return match._setup.game.sitting(match._position.state)


def has_secrets(match: Match, seat: int) -> bool:
    return match._setup.game.has_secrets(match._position.state, seat)


def is_secret(match: Match, move: Move) -> bool:
    return match._setup.game.is_secret(match._position.state, move)


def why_not(match: Match, move: Move) -> str | None:
    """The refusal that `Match.why_not` gives, as a `Reason` where the rules name one."""
    return match._refusal(move) if match._offered(move) is None else None


def score_sheet(match: Match) -> Sequence[dict[str, int]]:
    """Each seat's public score, by the keys of `Wording.score_lines`."""
    return match._setup.game.scores(match._position.state, match._setup.components)


def automaton_sheet(match: Match) -> tuple[str, dict[str, int]] | None:
    """The name and public score of a rival that the rules play, if there is one."""
    setup = match._setup
    sheet = setup.game.automaton_score(match._position.state, setup.components)
    if sheet is None:
        return None
    name = setup.wording.name(len(setup.seats))
    return capitalised(name), sheet


def forecast_of(match: Match, seat: int | None) -> Forecast:
    return match._setup.game.forecast(match._position.state, match._setup.components, seat)


def forecast_before_step(match: Match, seat: int | None) -> Forecast:
    """For the middle of a step, where a rule may have taken and not yet given."""
    game, start = match._setup.game, match._position.checkpoint
    return game.forecast(game.state_decoder.decode(start.state), match._setup.components, seat)


def preview_of(match: Match, moves: Sequence[Move], knower: int | None) -> Preview | None:
    """What one seat's moves would do; None if they are not on offer or `knower` may not know."""
    question = match._position.question
    if question is None or match._offered(moves[0]) is None:
        return None
    seat = question.seat if moves[0].aside_of is None else moves[0].aside_of
    game, state = match._setup.game, match._position.state
    if knower != seat and any(game.hides_outcome(state, move) for move in moves):
        return None
    return preview(match._position.resample(seat, 0), moves, knower)


def moves_by(match: Match, seat: int | None) -> list[int]:
    """The numbers of the moves in which the seat has acted, and not only responded."""
    history, responses = match._history, match._setup.wording.responses
    return [
        number
        for number, answer in enumerate(history.chosen())
        if answer.seat == seat and answer.move.verb not in responses
    ]


def entry_for(match: Match, event: Event, seat: int | None) -> LogEntry | None:
    known = event.known_to(seat)
    return None if known is None else match._setup.wording.entry(known)


def events_by_move(match: Match, seat: int | None) -> list[tuple[int, Event]]:
    """The seat's log, each event with the number of the move that led to it; -1 for set-up."""
    history = match._history
    starts = [answer.events for answer in history.chosen()]
    return [(bisect_right(starts, index) - 1, event) for index, event in match._known_events(seat)]


def play_watched(match: Match, move: Move, *watchers: Callable[[Event], None]) -> None:
    """Play the move, calling back after each event while the table shows just that much."""

    def tell_all(event: Event) -> None:
        for watcher in watchers:
            watcher(event)

    table = match._position.table
    table.watcher = tell_all
    try:
        match.play(move)
    finally:
        table.watcher = None
