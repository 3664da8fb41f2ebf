"""How each finished game ended. One small file a game, so that two windows never collide."""

from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, json

from desktop.bridge.storage.folders import results_folder
from engines import Match, SaveError, Seat
from engines.core import internals
from engines.core.files import cause_of, read_text, write_atomically
from engines.core.options import Options

FORMAT = 2
"""Format 1 differs only in having no styles."""
LARGEST_FILE = 1024 * 1024
SIDES = 6

Faces = Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(min_length=SIDES, max_length=SIDES)]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    game: str
    day: date
    seats: tuple[Seat, ...]
    options: Options
    own_components: bool
    stage: str | None
    """The stage of the game's solo campaign, or None."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    dice: tuple[Faces, ...]
    """How often each seat rolled each face."""
    marks: tuple[str, ...]
    """The help that was taken: `rewound`, `hinted` or `guided`."""

    def __post_init__(self) -> None:
        if not 0 < len(self.seats) == len(self.dice) <= len(self.scores):
            raise ValueError("every seat needs a score and its dice")

    @property
    def is_solo(self) -> bool:
        return len(self.seats) == 1 and self.seats[0].is_human


def keep(match: Match, name: str, guided: bool = False) -> None:
    """Record a finished game under the name of its save."""
    if match.result is None:
        return
    try:
        results_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(results_folder() / f"{name}.json", json.encode(_record(match, guided)))
    except OSError as error:
        raise SaveError(f"The result could not be recorded: {cause_of(error)}.") from None


def records_of(game: str) -> list[Record]:
    """The recorded results of a game. A file that cannot be read is left out."""
    return list(filter(None, map(_read, sorted(results_folder().glob(f"{game}-*.json")))))


def best_solo_games(game: str) -> list[Record]:
    """The solo results with the components that come with the game, highest score first."""
    solo = [record for record in records_of(game) if record.is_solo and not record.own_components]
    return sorted(solo, key=lambda record: (-record.scores[0], record.day))


def _record(match: Match, guided: bool) -> Record:
    setup, history, result = internals.setup_of(match), internals.history_of(match), match.result
    assert result is not None
    dice = [[0] * SIDES for _ in match.seats]
    for event in history.events:
        if event.seat is not None and event.seat < len(dice):
            for face in setup.game.dice_in(event):
                dice[event.seat][face - 1] += 1
    marks = {"rewound": history.rewinds, "hinted": history.hints, "guided": guided}
    return Record(
        FORMAT,
        match.game,
        date.today(),
        match.seats,
        match.options,
        own_components=setup.components != setup.game.components,
        stage=setup.game.stage(match.view(None)),
        scores=result.scores,
        winners=result.winners,
        dice=tuple(map(tuple, dice)),
        marks=tuple(mark for mark, earned in marks.items() if earned),
    )


def _read(path: Path) -> Record | None:
    try:
        record = json.decode(read_text(path, LARGEST_FILE, SaveError), type=Record)
    except (SaveError, msgspec.DecodeError, RecursionError):
        return None
    return record if 1 <= record.format <= FORMAT else None
