"""How each finished game ended. One small file a game, so that two windows never collide."""

from datetime import date
from pathlib import Path

import msgspec
from msgspec import Struct, json

from desktop.bridge.folders import results_folder
from engines import Match, SaveError, Seat
from engines.core import backstage
from engines.core.files import cause_of, read_text, write_atomically
from engines.core.options import Options

FORMAT = 1
LARGEST_FILE = 1024 * 1024


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    game: str
    day: date
    seats: tuple[Seat, ...]
    options: Options
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    rewinds: int


def keep(match: Match, name: str) -> None:
    """Record a finished game under the name of its save, in place of any earlier ending."""
    if (result := match.result) is None:
        return
    rewinds = backstage.history_of(match).rewinds
    set_up = match.game, date.today(), match.seats, match.options
    record = Record(FORMAT, *set_up, result.scores, result.winners, rewinds)
    try:
        results_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(results_folder() / f"{name}.json", json.encode(record))
    except OSError as error:
        raise SaveError(f"The result could not be recorded: {cause_of(error)}.") from None


def best_solo_games(game: str) -> list[Record]:
    """A person's games alone, highest score first. A file that cannot be read is left out."""
    records = filter(None, map(_read, sorted(results_folder().glob(f"{game}-*.json"))))
    solo = [r for r in records if len(r.seats) == len(r.scores) == 1 and r.seats[0].is_human]
    return sorted(solo, key=lambda record: (-record.scores[0], record.day))


def _read(path: Path) -> Record | None:
    try:
        record = json.decode(read_text(path, LARGEST_FILE, SaveError), type=Record)
    except (SaveError, msgspec.DecodeError, RecursionError):
        return None
    return record if record.format == FORMAT else None
