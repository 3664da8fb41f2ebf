"""One player carrying out one card's text or one rule, and how effects find their rules."""

from collections.abc import Awaitable, Sequence
from functools import singledispatch

from engines.core.events import Event, Fact, Note, note
from engines.core.moves import Move
from engines.core.table import Lister, WhyNot
from engines.nomad_city.effects import Effects, Kind
from engines.nomad_city.state import Table
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Verb

ACCEPT = Move(Verb.ACCEPT)
DECLINE = Move(Verb.DECLINE)
FINISH = Move(Verb.FINISH)
CONFIRM = Move(Verb.CONFIRM)
RESET = Move(Verb.RESET)
NO_MARKERS = note(Refusal.NO_MARKERS)


class Act:
    __slots__ = ("board", "box", "cell", "origin", "player", "seat", "site", "state", "table")

    def __init__(
        self, table: Table, seat: int, origin: str, site: str | None = None, cell: int | None = None
    ) -> None:
        self.table = table
        self.state = table.state
        self.box = table.components
        self.board = self.box.boards[len(self.state.players)]
        self.seat = seat
        self.player = self.state.players[seat]
        self.origin = origin
        self.site = site
        """Where the event being resolved was drawn."""
        self.cell = cell
        """Where the facility being resolved was laid."""

    @property
    def card(self) -> str:
        """The card, board or tile that the origin is part of."""
        return self.origin.partition(":")[0]

    @property
    def city(self) -> str:
        assert self.player.city is not None
        return self.player.city

    @property
    def is_previewed(self) -> bool:
        return self.table.is_previewed

    def by(self, seat: int) -> "Act":
        return Act(self.table, seat, self.origin)

    def using(self, origin: str, site: str | None = None, cell: int | None = None) -> "Act":
        return Act(self.table, self.seat, origin, site, cell)

    def ask(
        self,
        prompt: Prompt,
        moves: Sequence[Move] | Lister,
        why_not: WhyNot | None = None,
        *,
        always: bool = False,
        window: bool = False,
        **facts: Fact,
    ) -> Awaitable[Move]:
        """Ask the player. Moves that depend on hidden cards must be a function, for a re-deal.

        `always` asks even for a lone move, where one gesture answers several questions in a row.
        """
        self.state.asked = self.seat
        facts["origin"] = self.origin
        lister = moves if callable(moves) else lambda: moves
        asked = Note(prompt, facts)
        return self.table.choose(self.seat, asked, lister, why_not, window=window, secret=always)

    async def agrees(self, prompt: Prompt, **facts: Fact) -> bool:
        move = await self.ask(prompt, (ACCEPT, DECLINE), None, always=False, window=False, **facts)
        return move == ACCEPT

    def tell(self, kind: Happened, **facts: Fact) -> None:
        if self.table.events is not None:
            self.table.log(Event(kind, self.seat, facts))


def only(verb: Verb, why_not: WhyNot) -> WhyNot:
    """Explain moves with this verb, and leave the rest to the general refusal."""
    return lambda move: why_not(move) if move.verb == verb else None


@singledispatch
async def resolve(effect: Kind, act: Act) -> None:
    """Carry out an effect. Each kind registers its rule in the module where that rule belongs."""
    raise NotImplementedError(f"no rule resolves {effect}")


async def resolve_all(effects: Effects, act: Act) -> None:
    """Carry out the effects in order, and each as far as possible."""
    for effect in effects:
        await resolve(effect, act)
