"""Finds how an action is made on the table: what to pick up for each move, and where it goes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from desktop.table.layout import Gesture, Layout, Piece
from desktop.table.presenter import Presenter
from desktop.table.sight import Sight
from engines.core.moves import Move

MOST_DRAFTS = 8
"""Layouts that are tried in search of a move that needs, say, a drawer open or a die turned."""


class Step(NamedTuple):
    """One gesture, with its pieces as they will lie when its turn comes."""

    numbers: range
    """Of the lines that tell of its moves."""
    piece: Piece
    target: Piece | None
    lights: tuple[Piece, ...]


class Walkthrough(NamedTuple):
    draft: Mapping[str, object]
    """What must be set up for the first move to show."""
    steps: tuple[Step, ...]
    """A move that only a button makes has none."""


class _Way(NamedTuple):
    layout: Layout
    draft: Mapping[str, object]
    gesture: Gesture


def walk_through(
    presenter: Presenter[Any, Any],
    sights: Iterable[Sight[Any]],
    moves: tuple[Move, ...],
    lines: Sequence[int],
) -> Walkthrough:
    """`sights` are those before each move, and `lines` the numbers under which each is listed."""
    draft: Mapping[str, object] = {}
    steps, done = [], 0
    for index, sight in enumerate(sights):
        if index < done:
            continue
        layout, needed, gesture = _way_to(presenter, sight, moves[index:])
        draft, done = draft if index else needed, index + len(gesture.moves)
        named = _named(layout)
        if gesture.piece in named:
            further = (it for it in gesture.lights if it not in (gesture.piece, gesture.target))
            lights = tuple(named[name] for name in further if name in named)
            numbers = range(lines[index], lines[done - 1] + 1)
            steps.append(Step(numbers, named[gesture.piece], named.get(gesture.target), lights))
    return Walkthrough(draft, tuple(steps))


def _way_to(presenter: Presenter[Any, Any], sight: Sight[Any], moves: tuple[Move, ...]) -> _Way:
    move, ways = moves[0], []
    for way in _drafts(presenter, sight, move):
        ways.append(way)
        if gesture := _making(way.layout.gestures, moves):
            if not gesture.piece:
                # A button that confirms a choice is shown by the piece with which it is chosen.
                choosing = (g.piece for g in way.layout.gestures if move in g.draft.values())
                piece = way.gesture.piece or next(choosing, "")
                gesture = replace(gesture, piece=piece)
            return way._replace(gesture=gesture)
    named = _named(ways[0].layout)
    piece, target, *_ = [*(name for name in (move.piece, move.target) if name in named), "", ""]
    return ways[0]._replace(gesture=Gesture("", (move,), piece, target))


def _drafts(presenter: Presenter[Any, Any], sight: Sight[Any], move: Move) -> Iterator[_Way]:
    """The table as it lies, and then after each gesture that may lead to the move."""

    def promise(gesture: Gesture) -> tuple[bool, bool, bool]:
        values = list(gesture.draft.values())
        named = gesture.piece in {move.piece, move.target} - {""}
        fits = move in values or move.verb in values or (named and gesture.dial == move.amount)
        return fits, named, not gesture.quiet

    plain = presenter.layout(sight)
    yield _Way(plain, {}, Gesture(""))
    setting_up = [gesture for gesture in plain.gestures if gesture.draft and not gesture.moves]
    for gesture in sorted(setting_up, key=promise, reverse=True)[:MOST_DRAFTS]:
        yield _Way(presenter.layout(replace(sight, draft=gesture.draft)), gesture.draft, gesture)


def _making(gestures: Sequence[Gesture], moves: tuple[Move, ...]) -> Gesture | None:
    """Of those that begin the action, the one that says most on the table."""
    fitting = [g for g in gestures if g.moves and g.moves == moves[: len(g.moves)]]
    clicks = {(g.piece, g.moves) for g in fitting if not g.target}

    def merit(gesture: Gesture) -> tuple[bool, bool, int, bool, bool]:
        # Where a click on the piece would do, its target goes without saying.
        needs_target = bool(gesture.target) and (gesture.piece, gesture.moves) not in clicks
        loud, short = not gesture.quiet, -len(gesture.moves)
        return bool(gesture.piece), loud, short, needs_target, not gesture.target

    return max(fitting, key=merit, default=None)


def _named(layout: Layout) -> dict[str, Piece]:
    """The topmost piece of each name."""
    stacked = sorted(layout.pieces, key=lambda piece: piece.z)
    return {piece.name: piece for piece in stacked if piece.name}
