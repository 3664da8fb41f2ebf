"""Small questions that every phase shares."""

from collections.abc import Sequence

from engines.colony.state import Table
from engines.core.events import Note
from engines.core.moves import Move
from engines.core.table import WhyNot


async def one_of(
    table: Table, seat: int, prompt: Note, moves: Sequence[Move], why_not: WhyNot | None = None
) -> Move:
    """Choose among ready-made moves. Nothing is hidden, so no re-deal can change them."""
    return await table.choose(seat, prompt, lambda: moves, why_not)
