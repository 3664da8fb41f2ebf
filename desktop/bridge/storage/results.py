"""Each finished game and passed lesson. One small file each, so that two windows never collide."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, json

from desktop.bridge.storage.folders import results_folder
from engines import Match, SaveError, Seat, SetupError
from engines.core import internals
from engines.core.components import plays_alike
from engines.core.files import cause_of, read_text, write_atomically
from engines.core.options import Options
from engines.core.seats import check_seats
from engines.scenarios.campaign import is_for_a_score
from engines.scenarios.catalogue import scenario_of
from engines.scenarios.scenario import CHALLENGES, Kind
from engines.scenarios.teaching import verdict_of

FORMAT = 3
"""Formats 1 and 2 lack the fields that have defaults, and 1 has no styles."""
LARGEST_FILE = 1024 * 1024
SIDES = 6
LONG_AGO = datetime.min.replace(tzinfo=UTC)

Faces = Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(min_length=SIDES, max_length=SIDES)]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    game: str
    day: date
    seats: tuple[Seat, ...]
    options: Options
    own_components: bool
    stage: str | None
    """As `Game.stage` gives it."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    dice: tuple[Faces, ...]
    """How often each seat rolled each face."""
    marks: tuple[str, ...]
    """The help that was taken: `rewound`, `hinted` or `guided`."""
    scenario: str = ""
    kind: Kind | None = None
    """Of the scenario."""
    seed: int | None = None
    ended: Annotated[datetime, Meta(tz=True)] | None = None

    def __post_init__(self) -> None:
        if not 0 < len(self.seats) == len(self.dice) <= len(self.scores):
            raise ValueError("every seat needs a score and its dice")
        try:
            check_seats(self.seats)
        except SetupError as error:
            raise ValueError(str(error)) from None

    @property
    def day_and_marks(self) -> str:
        return ", ".join((f"{self.day.day} {self.day:%b %Y}", *self.marks))

    @property
    def is_whole_game(self) -> bool:
        """Whether it was played from an ordinary set-up, unlike a lesson or a challenge."""
        return self.kind is not Kind.LESSON and self.kind not in CHALLENGES

    @property
    def is_for_a_score(self) -> bool:
        return is_for_a_score(self.game, len(self.seats))

    @property
    def is_solo(self) -> bool:
        return len(self.seats) == 1 and self.seats[0].is_human


def keep(match: Match, name: str, guided: bool = False) -> None:
    """Record a finished game or a passed lesson, under the name of its save."""
    verdict = verdict_of(scenario_of(match), match)
    if not (match.result if verdict is None else verdict.is_passed):
        return
    try:
        results_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(results_folder() / f"{name}.json", json.encode(_record(match, guided)))
    except OSError as error:
        raise SaveError(f"The result could not be recorded: {cause_of(error)}.") from None


def records_of(game: str) -> dict[str, Record]:
    """A game's results by the names of their saves, oldest first, less any that cannot be read."""
    read = ((path.stem, _read(path)) for path in sorted(results_folder().glob(f"{game}-*.json")))
    found = [(name, record) for name, record in read if record and record.game == game]
    return dict(sorted(found, key=lambda it: (it[1].day, it[1].ended or LONG_AGO)))


def best_solo_games(records: Iterable[Record]) -> list[Record]:
    """Those with the components that come with the game, highest score first."""
    solo = (it for it in records if it.is_solo and it.is_whole_game and not it.own_components)
    return sorted(solo, key=lambda record: (-record.scores[0], record.day))


def _record(match: Match, guided: bool) -> Record:
    setup, history, result = internals.setup_of(match), internals.history_of(match), match.result
    scenario = scenario_of(match)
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
        own_components=not plays_alike(setup.components, setup.game.components),
        stage=setup.game.stage(match.view(None)),
        scores=result.scores if result else match.forecast(None),
        winners=result.winners if result else (),
        dice=tuple(map(tuple, dice)),
        marks=tuple(mark for mark, earned in marks.items() if earned),
        scenario=setup.scenario,
        kind=scenario.kind if scenario else None,
        seed=setup.seed,
        ended=datetime.now(UTC),
    )


def _read(path: Path) -> Record | None:
    try:
        record = json.decode(read_text(path, LARGEST_FILE, SaveError), type=Record)
    except (SaveError, msgspec.DecodeError, RecursionError):
        return None
    return record if 1 <= record.format <= FORMAT else None
