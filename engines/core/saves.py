"""Saves: versioned JSON that carries all a match needs, its components included."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec import Raw, Struct, json

from engines.core import internals
from engines.core.chance import Chance
from engines.core.components import decode_components
from engines.core.errors import BoardroomError, SaveError
from engines.core.events import Event
from engines.core.files import cause_of, read_text, write_atomically
from engines.core.game import Game
from engines.core.history import History
from engines.core.match import Match, Setup, resume
from engines.core.moves import Answer, AnswerKind
from engines.core.options import Options
from engines.core.position import Checkpoint, Position, encode_state
from engines.core.seats import Seat, check_seats
from engines.core.wording import Progress, counted

FORMAT = 3
"""Formats 1 and 2 differ only in having no scenario, and 1 in having no styles."""
LARGEST_SAVE = 32 * 1024 * 1024
EVENTS_CHECKED = 1500
"""How many log lines are worded as a check on loading. All would hold up a long game."""
SUFFIX = ".boardroom"
HEAD = 4096
"""Bytes within which the summary is written."""

FindGame: TypeAlias = Callable[[str], Game[Any, Any]]


class Envelope(Struct, forbid_unknown_fields=True):
    boardroom: int
    """The format of the save."""
    checksum: str
    body: Raw


class Summary(Struct, frozen=True):
    """What a list of saved games shows. It holds no secret."""

    game: str
    version: int
    seats: tuple[Seat, ...]
    progress: Progress
    finished: bool
    rewinds: int
    scenario: str = ""
    scenario_title: str = ""


class SavedCheckpoint(Struct, forbid_unknown_fields=True):
    state: Any
    chance: Chance
    chapter: int
    answers: int
    events: int
    version: int = 1


class Body(Summary, frozen=True, forbid_unknown_fields=True, kw_only=True):
    options: Options
    seed: int
    components: Any
    checkpoint: SavedCheckpoint
    digest: str | None = None
    """A hash of the position that the checkpoint and the answers since lead to."""
    answers: list[Answer]
    events: list[Event]
    sealed: list[int]
    chapters: list[SavedCheckpoint]
    hints: int

    def __post_init__(self) -> None:
        checkpoints = (*self.chapters, self.checkpoint)
        if not all(1 <= checkpoint.version <= self.version for checkpoint in checkpoints):
            raise ValueError("its checkpoints do not fit its version")
        starts = [checkpoint.answers for checkpoint in checkpoints]
        if (
            not self.chapters
            or [0, *sorted(starts[1:])] != starts
            or starts[-1] > len(self.answers)
        ):
            raise ValueError("its checkpoints do not fit its moves")


def save(match: Match, path: Path) -> None:
    write(encode(match), path)


def write(data: bytes, path: Path, generations: int = 0) -> None:
    try:
        write_atomically(path, data, generations)
    except (OSError, ValueError) as error:
        raise SaveError(f"Cannot write {path}: {cause_of(error)}.") from None


def encode(match: Match) -> bytes:
    if internals.is_fork(match):
        raise SaveError("A fork cannot be saved: its past was dealt anew.")
    setup, history = internals.setup_of(match), internals.history_of(match)
    position = internals.position_of(match)

    def unpacked(checkpoint: Checkpoint) -> SavedCheckpoint:
        state, *rest = msgspec.structs.astuple(checkpoint)
        return SavedCheckpoint(setup.game.state_decoder.decode(state), *rest)

    body = json.encode(
        Body(
            game=setup.game.id,
            version=setup.game.version,
            seats=setup.seats,
            progress=internals.progress(match),
            finished=position.outcome is not None,
            scenario=setup.scenario,
            scenario_title=setup.scenario_title,
            options=setup.options,
            seed=setup.seed,
            components=setup.components,
            checkpoint=unpacked(position.checkpoint),
            digest=digest(position),
            answers=history.answers,
            events=history.events,
            sealed=history.sealed,
            chapters=[unpacked(chapter) for chapter in history.chapters],
            rewinds=history.rewinds,
            hints=history.hints,
        )
    )
    data = json.encode(Envelope(FORMAT, _sha256(body), Raw(body)))
    if len(data) > LARGEST_SAVE:
        raise SaveError(f"The game is too long to save: the limit is {LARGEST_SAVE // 2**20} MB.")
    return data


def digest(position: Position[Any, Any]) -> str:
    question = position.question
    asked = question and (question.seat, question.prompt.kind)
    whole = (position.state, position.table.chance, asked)
    return _sha256(json.encode(whole))


def summarize(path: Path) -> Summary:
    try:
        return msgspec.convert(_read_body(path), Summary)
    except msgspec.ValidationError as error:
        raise SaveError(f"{path.name} is damaged: {error}.") from None


def says_finished(path: Path) -> bool:
    """Whether a save is of a finished game. Only the head of the file is read, for speed."""
    try:
        with path.open("rb") as file:
            return b'"finished":true' in file.read(HEAD)
    except OSError:
        return False


def load(path: Path, find_game: FindGame) -> Match:
    data = _read_body(path)
    try:
        summary = msgspec.convert(data, Summary)
        game = find_game(summary.game)
        if summary.version > game.version:
            raise SaveError(_too_new(path))
        for version in range(max(1, summary.version), game.version):
            game.migrate(version, data)
        match = _restore(game, msgspec.convert(data, Body))
        # Whatever the app will ask of it first must fail now, where it can be explained.
        _ = match.decision, match.view(None), internals.progress(match)
        for event in internals.history_of(match).events[-EVENTS_CHECKED:]:
            for reader in (None, *event.witnesses[:1]):
                internals.entry_for(match, event, reader)
    except SaveError:
        raise
    except BoardroomError as error:
        raise SaveError(f"{path.name} cannot be opened. {error}") from None
    except Exception as error:
        raise SaveError(f"{path.name} is damaged: {error}.") from error
    return match


def _read_body(path: Path) -> dict[str, Any]:
    data = read_text(path, LARGEST_SAVE, SaveError)
    if not data.strip():
        raise SaveError(f"{path.name} is empty.")
    if '"boardroom"' not in data:
        raise SaveError(f"{path.name} is not a Boardroom save.")
    try:
        version = json.decode(json.decode(data, type=dict[str, Raw]).get("boardroom", b"0"))
        if isinstance(version, int) and version > FORMAT:
            raise SaveError(_too_new(path))
        envelope = json.decode(data, type=Envelope)
        body = json.decode(envelope.body, type=dict[str, Any])
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        if "truncated" in str(error):
            raise SaveError(f"{path.name} is cut short.") from None
        raise SaveError(f"{path.name} is damaged: {error}.") from None
    # Encoded afresh, so that a file which was only re-indented still opens.
    if envelope.boardroom < 1 or _sha256(json.encode(body)) != envelope.checksum:
        raise SaveError(f"{path.name} is damaged: its checksum does not match its content.")
    return body


def _restore(game: Game[Any, Any], body: Body) -> Match:
    def packed(saved: SavedCheckpoint) -> Checkpoint:
        state, *rest = msgspec.structs.astuple(saved)
        return Checkpoint(
            encode_state(msgspec.convert(state, game.state_type, str_keys=True)), *rest
        )

    game.info.check_players(len(body.seats))
    check_seats(body.seats)
    components = decode_components(body.components, game.components_type, "Its component set")
    options = game.info.resolve(body.options)
    setup = Setup(
        game, components, body.seats, options, body.seed, body.scenario, body.scenario_title
    )
    chapters = [packed(chapter) for chapter in body.chapters]
    history = History(chapters, body.answers, body.events, body.sealed, body.rewinds, body.hints)
    checkpoint = packed(body.checkpoint)
    since = body.answers[checkpoint.answers :]
    position = history.retrace(game, components, checkpoint, len(body.answers))
    if position is not None and body.digest in (None, digest(position)):
        return Match(setup, history.under_todays_rules(position), history)
    history.cut(checkpoint.answers, checkpoint.events)
    match = resume(setup, history, checkpoint)
    lost = counted(sum(answer.how is not AnswerKind.FORCED for answer in since), "move")
    match.notice = (
        f"The last action no longer plays as it did, so it starts again: {lost} taken back."
    )
    return match


def _too_new(path: Path) -> str:
    return f"{path.name} was saved by a newer Boardroom; update to open it."


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
