"""The player's own component sets, each a TOML file named after it, and their trial."""

import multiprocessing
import re
import time
import unicodedata
from contextlib import suppress
from multiprocessing.pool import Pool
from pathlib import Path
from statistics import fmean
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

import engines
from desktop.bridge.storage.folders import sets_folder
from engines.ai.trials import try_components
from engines.api import new_match_with
from engines.core.errors import ComponentError
from engines.core.files import cause_of, write_atomically
from engines.core.wording import counted
from engines.registry import find_game
from engines.sets.documents import read_set

STANDARD = "Standard set"
LONGEST_NAME = 40
UNFIT_FOR_A_FILE = re.compile(
    r'[<>:"/\\|?*\x00-\x1f]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)$', re.I
)
TRIAL_SECONDS = 6


def names(game_id: str) -> list[str]:
    return sorted((path.stem for path in sets_folder(game_id).glob("*.toml")), key=str.casefold)


def load(game_id: str, name: str) -> Any:
    return read(game_id, path_of(game_id, name))


def read(game_id: str, path: Path, code_page: str = "") -> Any:
    try:
        game, components = read_set(path, find_game, code_page)
    except engines.SetupError as error:
        raise ComponentError(f"{path.name}: {error}") from None
    if game.id != game_id:
        wanted = find_game(game_id).info.title
        raise ComponentError(f"{path.name} is a set for {game.info.title}, not for {wanted}.")
    return components


def write(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        raise ComponentError(f"Cannot write {path}: {cause_of(error)}.") from None


def folded(name: str) -> str:
    """A key that is equal for two names that some file system, or a reader, would take for one."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).upper().casefold())


def path_of(game_id: str, name: str) -> Path:
    if not 0 < len(name) <= LONGEST_NAME or name == STANDARD or UNFIT_FOR_A_FILE.search(name):
        raise ComponentError(
            f"Give the set a name of its own, of up to {LONGEST_NAME} characters, that would do "
            'for a file: none of < > : " / \\ | ? *.'
        )
    return sets_folder(game_id) / f"{name}.toml"


class Trial(QObject):
    """Plays a few games on a set, in a process of its own."""

    reported = Signal(str, bool)
    """Emitted with what was found, and whether it is a fault."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pools: list[Pool] = []
        pools = self._pools
        self.destroyed.connect(lambda: _end(pools))

    def start(self, game_id: str, components: object) -> None:
        self.stop()
        self._pools.append(multiprocessing.get_context("spawn").Pool(1))
        self._pools[0].apply_async(
            _try_out,
            (game_id, msgspec.msgpack.encode(components)),
            callback=lambda report: self._report(report, False),
            error_callback=lambda error: self._report(str(error), True),
        )

    def stop(self) -> None:
        _end(self._pools)

    def _report(self, text: str, is_fault: bool) -> None:
        # The editor may have been closed meanwhile.
        with suppress(RuntimeError):
            self.reported.emit(text, is_fault)


def _end(pools: list[Pool]) -> None:
    while pools:
        pools.pop().terminate()


def _try_out(game_id: str, packed: bytes) -> str:
    game = find_game(game_id)
    components = msgspec.msgpack.decode(packed, type=game.components_type)
    trials = try_components(game, components, "The set")
    players = min(game.info.player_counts, key=lambda count: abs(count - 3))
    scores: list[float] = []
    deadline = time.monotonic() + TRIAL_SECONDS
    while not scores or time.monotonic() < deadline:
        match = new_match_with(components, game_id, players, len(scores), None, None)
        bots = [engines.bot("normal", seed=seat) for seat in range(players)]
        while match.decision is not None:
            match.play(bots[match.decision.seat].choose(match))
        assert match.result is not None
        scores.append(fmean(match.result.scores))
    return (
        f"{counted(trials, 'random game')} ended in order. In {counted(len(scores), 'game')} "
        f"between {players} normal seats, the mean score was {fmean(scores):.0f}."
    )
