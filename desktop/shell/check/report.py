"""Everything that the check of a set does, and what it found."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from desktop.games.registry import boards_of, gallery_of
from desktop.shell.app_object import application
from desktop.shell.check.rehearsal import Breakdown, Rehearsal, failing_as, opening, paint
from desktop.table.editing.drawing import Drawing
from desktop.table.layout import Face
from engines.ai.trials import variations
from engines.core.components import faults_of
from engines.core.wording import counted, listed
from engines.registry import find_game
from engines.sets.blame import entries_to_blame

USUAL_PLAYERS = 3


class Report(NamedTuple):
    findings: list[str]
    """Each names the entry at fault. The set passes if there are none."""
    summary: str = ""


def flaws_of(components: Any) -> list[str]:
    """What shows without playing."""
    drawn = (flaw for board in boards_of(components) for flaw in board.flaws())
    return list(dict.fromkeys((*components.flaws(), *drawn)))


def findings_with(faults: Sequence[str], components: Any) -> list[str]:
    """The faults, and then the flaws."""
    if not faults:
        return flaws_of(components)
    # The set's own search for flaws may stumble over a fault. The boards never do.
    with suppress(Exception):
        return list(dict.fromkeys((*faults, *flaws_of(components))))
    return [*faults, *(flaw for board in boards_of(components) for flaw in board.flaws())]


def rehearsals(game_id: str) -> list[Rehearsal]:
    """First a game between `normal` seats, then a quicker one for each count and option."""
    info = find_game(game_id).info
    players = min(info.player_counts, key=lambda count: abs(count - USUAL_PLAYERS))
    quick = (
        Rehearsal(
            *variation, seed, normal_every=23, others_every=151, hint_every=499, draw_every=97
        )
        for seed, variation in enumerate(variations(info), 1)
    )
    return [Rehearsal(players, {}, 0, hint_every=83, draw_every=19), *quick]


def check_set(components: Any, games: Sequence[Rehearsal] = ()) -> Report:
    """A set with faults is not played, and play stops at the first game that breaks down."""
    application()
    if faults := faults_of(components):
        return Report(findings_with(faults, components))
    games, findings = games or rehearsals(components.game), flaws_of(components)
    painted: set[Face] = set()
    trials: list[Callable[[Any, set[Face]], Any]] = [_draw_box, *(game.play for game in games)]
    outcomes = []
    for trial in trials:
        try:
            outcomes.append(trial(components, painted))
        except Breakdown as breakdown:
            return Report([*findings, _blamed(components, trial, breakdown)])
    score = fmean(outcomes[1].result.scores)
    return Report(
        findings,
        f"{counted(len(games), 'test game')} ended in order, with computer seats, hints and the "
        f"table. In one, {games[0].players} normal seats had a mean score of {score:.0f}.",
    )


def _draw_box(components: Any, painted: set[Face]) -> None:
    with failing_as("the cards and boards cannot be drawn"):
        paint((), (item.detail for item in gallery_of(components)), painted)
        for drawing in _drawings(components):
            paint(drawing.pieces, (), painted)


def _drawings(components: Any) -> Iterator[Drawing]:
    for board in boards_of(components):
        drawing = Drawing((), partial(opening, components))
        board.lay(drawing)
        yield drawing


def _blamed(components: Any, trial: Callable[[Any, set[Face]], Any], breakdown: Breakdown) -> str:
    def breaks(other: Any) -> bool:
        try:
            trial(other, set())
        except Breakdown:
            return True
        return False

    entries = entries_to_blame(components, find_game(components.game).components, breaks)
    if not entries:
        return str(breakdown)
    return f"{listed(entries)}: {breakdown}. With the standard values there, it does not"
