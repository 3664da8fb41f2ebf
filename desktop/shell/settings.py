"""What the app remembers between runs: the player's settings, and each game's last set-up."""

import re
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct, json
from msgspec.structs import replace

from desktop.bridge.lobby import Choice
from desktop.bridge.storage.folders import config_folder
from desktop.table.paint.theme import Motion
from desktop.table.stops import Stops
from engines import BoardroomError
from engines.ai.levels import THINKING_TIME
from engines.core.files import cause_of, read_text, rename, write_atomically

FORMAT = 4
LARGEST_FILE = 1024 * 1024

Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]
SPEEDS: dict[Speed, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 0.0}
TextSize: TypeAlias = Literal["normal", "large", "larger", "largest"]
TEXT_SIZES: dict[TextSize, float] = {"normal": 1.0, "large": 1.15, "larger": 1.3, "largest": 1.5}
Seconds: TypeAlias = Annotated[float, Meta(ge=0.05, le=60)]
THINKING_TIMES = (0.5, 1.0, 2.0, 5.0, 10.0)


class SettingsError(BoardroomError):
    """The settings file cannot be read or written."""


class _TooNew(SettingsError):
    pass


class _Versioned(Struct, frozen=True):
    format: int = FORMAT


class GuidedGame(Struct, frozen=True, forbid_unknown_fields=True):
    save: str
    read: tuple[str, ...]
    """The ids of the notes that have been read."""


class Settings(_Versioned, frozen=True, forbid_unknown_fields=True):
    animation_speed: Speed = "normal"
    reduced_motion: bool = False
    text_size: TextSize = "normal"
    art_folder: str = ""
    last_choices: dict[str, Choice] = {}
    forewords_read: tuple[str, ...] = ()
    guided_games: dict[str, GuidedGame] = {}
    thinking_time: Seconds = THINKING_TIME
    rival_forecasts: bool = True
    automatic_production: bool = True
    stops: Stops = Stops.IF_AFFECTED

    @property
    def motion(self) -> Motion:
        return Motion(SPEEDS[self.animation_speed], self.reduced_motion)

    def notes_read(self, save: str) -> tuple[str, ...] | None:
        """None if the save of that name has never had notes."""
        game = next((game for game in self.guided_games.values() if game.save == save), None)
        if game is None:
            return None
        # Some files name a note by its title, from which its id was made.
        return tuple(re.sub(r"\W+", "_", note.lower()).strip("_") for note in game.read)


class SettingsFile:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or config_folder() / "settings.json"
        self.settings = Settings()
        self._writable = True
        self._is_unsaved = False

    def load(self) -> str | None:
        """Read the file. If the defaults must serve instead, returns what to tell the player."""
        try:
            self.settings = self._read()
        except _TooNew as error:
            self._writable = False
            return f"{error} It is left as it is, and changes last only until you quit."
        except SettingsError as error:
            return f"{error} The defaults are in use. {self._keep_aside()}"
        return None

    def change(self, **changes: Any) -> None:
        """Takes effect even if it cannot be written, which raises a `SettingsError` once."""
        self._catch_up()
        self._write(replace(self.settings, **changes))

    def remember(self, game_id: str, choice: Choice) -> None:
        self._catch_up()
        choices = self.settings.last_choices | {game_id: choice}
        self._write(replace(self.settings, last_choices=choices))

    def remember_guide(self, progress: GuidedGame) -> None:
        self._catch_up()
        others = {k: it for k, it in self.settings.guided_games.items() if it.save != progress.save}
        self._write(replace(self.settings, guided_games=others | {progress.save: progress}))

    def forget_guide(self, save: str) -> None:
        self._catch_up()
        others = {key: it for key, it in self.settings.guided_games.items() if it.save != save}
        if others != self.settings.guided_games:
            self._write(replace(self.settings, guided_games=others))

    def flush(self) -> None:
        """Try once more to write what could not be written."""
        if self._is_unsaved:
            self._write(self.settings)

    def _catch_up(self) -> None:
        """Another window may have changed the file since it was read."""
        if self._writable and not self._is_unsaved:
            try:
                self.settings = self._read()
            except _TooNew:
                self._writable = False
            except SettingsError:
                self._keep_aside()

    def _read(self) -> Settings:
        if not _exists(self.path):
            return self.settings
        text = read_text(self.path, LARGEST_FILE, SettingsError)
        try:
            data = json.decode(text, type=dict[str, Any])
            # Lax, so that "true", 1.0 or "Fast", as a person may type them, mean what they say.
            if msgspec.convert(data, _Versioned, strict=False).format > FORMAT:
                raise _TooNew(f"{self.path.name} was written by a newer Boardroom.")
            for key in ("animation_speed", "text_size", "stops"):
                if isinstance(word := data.get(key), str):
                    data[key] = word.strip().lower()
            # Each format has only added fields, whose defaults are right for an earlier file.
            return msgspec.convert(data | {"format": FORMAT}, Settings, strict=False)
        except (msgspec.DecodeError, RecursionError) as error:
            raise SettingsError(f"{self.path.name} is damaged: {error}.") from None

    def _write(self, settings: Settings) -> None:
        self.settings = settings
        if not self._writable:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, json.format(json.encode(settings)) + b"\n")
        except OSError as error:
            is_news, self._is_unsaved = not self._is_unsaved, True
            if is_news:
                raise SettingsError(
                    f"Cannot write {self.path}: {cause_of(error)}. "
                    "Boardroom tries again at each change, and when you quit."
                ) from None
        else:
            self._is_unsaved = False

    def _keep_aside(self) -> str:
        aside = self.path.with_stem(f"{self.path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
        try:
            rename(self.path, aside)
        except OSError:
            self._writable = False
            return "The file is left as it is."
        return f"The file is kept as {aside}."


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return True
