"""The folder in which the learning loop keeps every finished game, so that it can resume."""

import gzip
from pathlib import Path

from msgspec import Struct, json, msgpack

from engines.ai.master import Generation
from engines.core.files import write_atomically
from training.duel import Deal
from training.practice import Practice


class Challenge(Struct):
    part: str
    """The field of the champion that it replaces."""
    challenger: Generation
    deals: list[Deal] = []
    is_won: bool | None = None


class Round(Struct):
    games: int
    """The number of practice games, from the first round on, that it learns from."""
    challenges: list[Challenge] = []


class Workspace:
    def __init__(self, folder: Path) -> None:
        self._games, self._journal = folder / "games", folder / "rounds.json"
        self._games.mkdir(parents=True, exist_ok=True)
        self.rounds: list[Round] = []
        if self._journal.exists():
            self.rounds = json.decode(self._journal.read_bytes(), type=list[Round])

    def save(self) -> None:
        write_atomically(self._journal, json.encode(self.rounds))

    def has_game(self, number: int) -> bool:
        return self._game(number).exists()

    def add_game(self, number: int, game: Practice) -> None:
        write_atomically(self._game(number), gzip.compress(msgpack.encode(game), 1))

    def game(self, number: int) -> Practice:
        return msgpack.decode(gzip.decompress(self._game(number).read_bytes()), type=Practice)

    def _game(self, number: int) -> Path:
        return self._games / f"{number}.msgpack.gz"
