"""What the app remembers between runs: the player's settings, and each game's last set-up."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from desktop.bridge.lobby import Choice
from desktop.bridge.storage.folders import config_folder
from desktop.bridge.storage.kept_file import KeptFile
from desktop.sound.speaker import FULL_VOLUME
from desktop.table.paint.theme import Motion
from desktop.table.stops import Stops
from engines.ai.levels import THINKING_TIME

FORMAT = 5

Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]
SPEEDS: dict[Speed, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 0.0}
TextSize: TypeAlias = Literal["normal", "large", "larger", "largest"]
TEXT_SIZES: dict[TextSize, float] = {"normal": 1.0, "large": 1.15, "larger": 1.3, "largest": 1.5}
Seconds: TypeAlias = Annotated[float, Meta(ge=0.05, le=60)]
THINKING_TIMES = (0.5, 1.0, 2.0, 5.0, 10.0)


class GuidedGame(Struct, frozen=True, forbid_unknown_fields=True):
    save: str
    read: tuple[str, ...]
    """The ids of the notes that have been read."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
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
    volume: Annotated[int, Meta(ge=0, le=FULL_VOLUME)] = 80
    muted: bool = False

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


class SettingsFile(KeptFile[Settings]):
    format = FORMAT
    fallback = "The defaults are in use."

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(path or config_folder() / "settings.json", Settings())

    @property
    def settings(self) -> Settings:
        return self._content

    def change(self, **changes: Any) -> None:
        self._update(lambda it: replace(it, **changes))

    def remember(self, game_id: str, choice: Choice) -> None:
        self._update(lambda it: replace(it, last_choices=it.last_choices | {game_id: choice}))

    def remember_notes(self, save: str, read: tuple[str, ...] | None) -> None:
        """With None, forget the save."""

        def changed(settings: Settings) -> Settings:
            games = {key: it for key, it in settings.guided_games.items() if it.save != save}
            games |= {} if read is None else {save: GuidedGame(save, read)}
            return replace(settings, guided_games=games)

        self._update(changed)

    def _tidy(self, data: dict[str, Any]) -> dict[str, Any]:
        words = ((key, data.get(key)) for key in ("animation_speed", "text_size", "stops"))
        return data | {key: word.strip().lower() for key, word in words if isinstance(word, str)}
