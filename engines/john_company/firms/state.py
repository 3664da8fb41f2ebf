"""A firm's charter. A firm is known by the family that manages it."""

from engines.john_company.records import Record

HOBNOB = "hobnob"
UNKNOWN_STRATEGY = "unknown"


class Firm(Record):
    shares: list[int]
    """A family for each, sorted."""
    london: int
    india: int = 0
    value: int = 1
    ships: list[str] = []
    dividend: int = 0
    """What it last paid out in all, which limits a special retirement."""

    strategy: str = ""
    """This turn's, as are all that follow: a sea zone, `HOBNOB` or in a view `UNKNOWN_STRATEGY`."""
    bid: int = 0
    announced: bool = False
    """Everybody knows the bid, which has left the London treasury."""
    revealed: bool = False
    """Everybody knows the strategy."""
    ruled_out: list[str] = []
    """The sea zones that everybody knows it has not chosen."""
    initiative: int | None = None
    """Set by a successful check."""
    traded: bool = False
    route: list[str] = []
    owed: int | None = None
    """Its expenses, once they have been reckoned; 0 when they are paid."""
    ousted: list[int] = []
    """Those that have lost it to a takeover and struck no deal since, lest takeovers never end."""


class Merger(Record):
    """A proposal that awaits the shareholders' consent."""

    primary: int
    secondary: int
    returned: list[int] = []
    """The family of each share that the merged firm has no room for."""
