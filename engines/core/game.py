"""What a game gives the core."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Coroutine, Sequence
from functools import cached_property
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct, msgpack

from engines.core.components import decode_components, parse_toml
from engines.core.events import Event, Note
from engines.core.forecast import ENDED_NOW, Forecast, Sheets

if TYPE_CHECKING:
    from engines.core.chance import Chance
    from engines.core.moves import Move
    from engines.core.options import GameInfo, Options
    from engines.core.table import Question, Table
    from engines.core.wording import Wording

S = TypeVar("S")
C = TypeVar("C")


class Outcome(Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    """The winning seats. Empty when the game itself wins, as in a lost solo game."""
    reason: Note


class Game(ABC, Generic[S, C]):
    """The rules of one game, over its state `S` and its components `C`. It holds no state."""

    id: str
    info: GameInfo
    state_type: type[S]
    components_type: type[C]
    wording: type[Wording[S, C]]
    version = 1
    """The rules' version, raised when a rule or a stored shape changes after a release.

    The earlier rule stays, under `if table.version < ...`, for the moves that were played by it.
    """

    @abstractmethod
    def set_up(self, components: C, players: int, options: Options, chance: Chance) -> S: ...

    @abstractmethod
    def step(self, table: Table[S, C]) -> Coroutine[None, Any, None]:
        """Play the next short stretch of the game, which the state alone determines."""

    @abstractmethod
    def outcome(self, state: S, components: C) -> Outcome | None:
        """The scores and winners, or None until the end. Called at every step: keep it cheap."""

    @abstractmethod
    def chapter(self, state: S) -> int:
        """The round or turn. A checkpoint is kept for rewinding whenever it changes."""

    @abstractmethod
    def scores(self, state: S, components: C) -> Sequence[dict[str, int]]:
        """Each seat's public score so far, by keys of `Wording.score_lines`."""

    @abstractmethod
    def view(self, state: S, components: C, seat: int | None) -> Any:
        """All that the seat knows, sharing nothing mutable with the state."""

    @abstractmethod
    def redeal(self, state: S, components: C, seat: int | None, chance: Chance) -> None:
        """Replace all that the seat has not seen, depending only on what it has and on chance."""

    @abstractmethod
    def audit(self, state: S, components: C) -> list[str]:
        """A line for each piece lost or made and each limit broken. Valid at any decision."""

    def automaton_score(self, state: S, components: C) -> dict[str, int] | None:
        """The score sheet of a rival that the rules play, or None. It follows the last seat."""
        return None

    def forecast(self, state: S, components: C, seat: int | None) -> Forecast:
        """The final score if the game ended now, from what the seat knows. Valid at any decision.

        It uses the functions of the final scoring, and at the end it is the result.
        """
        automaton = self.automaton_score(state, components)
        sheets = (*self.scores(state, components), *([] if automaton is None else [automaton]))
        return Forecast({ENDED_NOW: sheets})

    @abstractmethod
    def stocks(self, state: S, components: C, seat: int | None) -> Sheets:
        """All that moves can cost or give, by keys of `Wording.stocks`, as the seat knows it.

        A preview reads it after every event. After the forecast's columns it may have one for
        what belongs to nobody, such as a company, which `Wording.name` must then name.
        """

    def is_netted(self, stock: str) -> bool:
        """Whether a preview gives only the stock's net change, as for control of a region."""
        return False

    def hides_outcome(self, state: S, move: Move) -> bool:
        """Whether the move's effect rests on its seat's secret, which a preview would betray."""
        return False

    def assent(self, state: S, question: Question) -> Move | None:
        """The answer that lets a proposal go through, which a preview takes to be given."""
        return None

    def carries_on(self, state: S) -> bool:
        """Whether the coming step is still the work of the last move, and so part of a preview."""
        return False

    def sitting(self, state: S) -> str | None:
        """A key for the current private phase, or None if the screen may be shared."""
        return None

    def has_secrets(self, state: S, seat: int) -> bool:
        """Whether the seat knows what others may not, outside a sitting. This itself is public."""
        return False

    def is_secret(self, state: S, move: Move) -> bool:
        """Whether showing the move, or the reason that it is refused, would betray a secret."""
        return False

    def asides(self, table: Table[S, C], seat: int) -> Sequence[Move]:
        """What the seat may do at the open window, `table.question`."""
        return ()

    def why_not_aside(self, table: Table[S, C], seat: int, move: Move) -> Note | None:
        return None

    async def aside(self, table: Table[S, C], seat: int, move: Move) -> None:
        """Carry out one of `asides`. It may ask questions of its own."""
        raise NotImplementedError(f"{self.id} offers asides that it cannot play")

    def rematch(self, view: Any) -> Options | None:
        """The options of a rematch that follows this finished game, or None if there is none."""
        return None

    def stage(self, view: Any) -> str | None:
        """What was dealt in place of an option that the player left to chance."""
        return None

    def settled(self, options: Options, stage: str | None) -> Options:
        """The options that would have asked for the same game outright."""
        return options

    def dice_in(self, event: Event) -> Sequence[int]:
        """The faces that the event's seat has just rolled, for the statistics."""
        return ()

    def migrate(self, version: int, body: dict[str, Any]) -> None:
        """Give the body of a save from `version` the shape of the next version, in place.

        If the state is now written differently, if only by a new field, delete `body["digest"]`.
        """
        return

    @property
    def components_text(self) -> str:
        return files(f"engines.{self.id}").joinpath("components.toml").read_text("utf-8")

    @cached_property
    def components(self) -> C:
        """The set that comes with the game."""
        name = f"{self.id}/components.toml"
        return decode_components(parse_toml(self.components_text, name), self.components_type, name)

    @cached_property
    def state_decoder(self) -> msgpack.Decoder[S]:
        return msgpack.Decoder(self.state_type)
