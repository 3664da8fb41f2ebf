"""A firm's charter. A firm is known by the family that manages it."""

from engines.john_company.records import Record

HOBNOB = "hobnob"
UNKNOWN_STRATEGY = "unknown"


class Firm(Record):
    shares: list[int]
    """The family that holds each share, sorted."""
    london: int
    india: int = 0
    value: int = 1
    ships: list[str] = []
    dividend: int = 0
    """The sum that the firm last paid out, which limits a special retirement."""

    strategy: str = ""
    """A sea zone, `HOBNOB` or in a view `UNKNOWN_STRATEGY`. This and the rest last one turn."""
    bid: int = 0
    announced: bool = False
    """Whether everybody knows the bid, which has left the London treasury."""
    revealed: bool = False
    """Whether everybody knows the strategy."""
    ruled_out: list[str] = []
    """The sea zones that everybody knows it has not chosen."""
    initiative: int | None = None
    """The firm's place in the order of trading, set by a successful check."""
    traded: bool = False
    route: list[str] = []
    owed: int | None = None
    """The firm's expenses, once they have been reckoned; 0 when they are paid."""
    ousted: list[int] = []
    """The families that lost the firm to a takeover and have struck no deal since.

    They may not take it back, lest takeovers never end.
    """


class Merger(Record):
    """A proposal that awaits the shareholders' consent."""

    primary: int
    secondary: int
    returned: list[int] = []
    """The family of each share that the merged firm has no room for."""
