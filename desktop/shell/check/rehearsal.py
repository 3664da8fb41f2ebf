"""One seeded game on a set, in which all that the app would do with it is done now and then."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Any, NamedTuple

from desktop.bridge import snapshots
from desktop.bridge.foresight import Foresight
from desktop.games.registry import presenter_for
from desktop.table.layout import Detail, Face, Piece
from desktop.table.sight import Sight
from desktop.table.view.sprites import render
from engines import Match
from engines.ai.bots import Bot
from engines.ai.coach.hints import advise
from engines.ai.levels import THINKING_TIME
from engines.ai.trials import audited_game, random_move
from engines.api import new_match_with
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.options import Options

SMALL_BUDGET = 12
OTHER_LEVELS = ("easy", "hard", "master", "greedy")
THUMBNAIL = 0.05
"""Pixels to a unit. Painting is tried for its faults, and nobody sees the picture."""


class Breakdown(Exception):
    """Its text says what was being done, and what went wrong."""


class Rehearsal(NamedTuple):
    """Each `_every` is in decisions, and 0 is never. The moves that no bot makes are random."""

    players: int
    options: Options
    seed: int
    normal_every: int = 1
    others_every: int = 0
    hint_every: int = 0
    draw_every: int = 0

    def play(self, components: Any, painted: set[Face]) -> Match:
        """The finished match, or a `Breakdown`. Faces that were `painted` before are skipped."""
        game = f"a {self.players}-player game"
        with failing_as(f"{game} cannot be set up"):
            match = new_match_with(
                components, components.game, self.players, self.seed, self.options, None
            )
        chance, levels, number = Chance(self.seed), cycle(OTHER_LEVELS), self.seed
        normals = [Bot("normal", self.seed + seat) for seat in range(self.players)]

        def choose() -> Move:
            nonlocal number
            number += 1
            assert match.decision is not None
            if _is_due(number, self.draw_every):
                with failing_as(f"the table of {game} cannot be drawn"):
                    _draw(match, components, painted)
            if _is_due(number, self.hint_every) and len(match.decision.moves) > 1:
                with failing_as(f"a hint fails in {game}"):
                    hint = advise(match, number, SMALL_BUDGET, THINKING_TIME)
                    _ = [it.reason for it in hint.suggestions]
            if _is_due(number, self.others_every):
                with failing_as(f"the {(level := next(levels))} bot fails in {game}"):
                    Bot(level, number, SMALL_BUDGET).choose(match)
            if not _is_due(number, self.normal_every):
                return random_move(match, chance)
            with failing_as(f"the normal bot fails in {game}"):
                return normals[match.decision.seat].choose(match)

        with failing_as(f"{game} breaks down"):
            for _ in audited_game(match, chance, choose):
                pass
            _ = match.result, match.log(None)
        if self.draw_every:
            with failing_as(f"the end of {game} cannot be drawn"):
                _draw(match, components, painted)
        return match


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except Breakdown:
        raise
    except Exception as error:
        cause = error if isinstance(error, RuntimeError) else repr(error)
        raise Breakdown(f"{what}: {cause}") from error


def opening(components: Any, players: int) -> Sight[Any]:
    match = new_match_with(components, components.game, players, 0, None, None)
    return Sight(**snapshots.looking_on(match, 0, ())._asdict())


def paint(pieces: Iterable[Piece], details: Iterable[Detail | None], painted: set[Face]) -> None:
    pieces = list(pieces)
    if len({piece.id for piece in pieces}) < len(pieces):
        raise RuntimeError("two pieces have one id")
    details = (*details, *(piece.detail for piece in pieces))
    faces = {piece.face for piece in pieces} | {it.face for it in details if it and it.face}
    for face in faces - painted:
        render(face, THUMBNAIL)
    painted |= faces


def _is_due(number: int, every: int) -> bool:
    return bool(every) and number % every == 0


def _draw(match: Match, components: Any, painted: set[Face]) -> None:
    if (decision := match.decision) is None:
        snapshot = snapshots.looking_on(match, None, ())
    else:
        snapshot = snapshots.deciding(match, ())
        _ = decision.prompt, [match.label(move) for move in decision.moves]
        Foresight(decision.seat, decision.seat).consequence(match, decision.moves[:1])
    layout = presenter_for(match.game)(components, match.seats).layout(Sight(**snapshot._asdict()))
    paint(layout.pieces, (), painted)
