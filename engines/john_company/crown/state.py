"""The Crown's part of the state. Its pieces and cards are those of any family."""

from typing import TypeAlias

from engines.core.moves import Move
from engines.john_company.crown.vocabulary import Business, Climate, Ground, Level, Rule, Tie
from engines.john_company.records import Entry, Record

Figures: TypeAlias = tuple[int | str, ...]


class Deed(Entry, frozen=True):
    """A move of the Crown's, and why it makes it."""

    move: Move
    rule: Rule
    tie: Tie | None = None


class Offer(Entry, frozen=True):
    """A favor, with the cubes that the family gains by it, or below 0 pays."""

    family: int
    move: Move
    cubes: int
    prevailed: bool = False
    """Whether the Button has been spent to put this favor in place of the other player's."""


class Stop(Record):
    """A halt at which the Crown waits for favors before it goes on."""

    business: Business
    subject: str
    """The id of the office, the position or the law concerned, if there is one."""
    plan: list[Deed]
    """The Crown's deeds as things stand. A roll may change what follows it."""
    offers: list[Offer]
    """The favors offered to every player, whether they can pay or not."""


class Crown(Record):
    family: int
    level: Level
    cubes: list[int]
    """The promise cubes of each family."""
    button: int = 0
    """Who makes the Crown's free choices: the soloist, or the holder of the Player Button."""
    climate: Climate = Climate.BULL
    card: int | None = None
    """The faceup AI card, by its index. None until the setup cards are taken."""
    deck: list[int] = []
    """The facedown AI cards, unordered: one is drawn by chance from those with the back shown."""
    back: int = 0
    """The first card in the box that has the same back as the top of the deck."""
    splay: list[str] = []
    """The London Season Display as it was dealt."""
    cashed: list[str] = []
    """Promise cards that have been given up for cubes."""

    stop: Stop | None = None
    running: list[int] = []
    """The players who skip every stop until their next decision, as before version 3."""
    bought: list[Offer] = []
    """Favors that have yet to take effect, or that last for the acting office's turn."""
    rule: Rule = Rule.REQUIRED
    tie: Tie | None = None
    """The tie-break that, with `rule`, explains the Crown's latest move."""
    grounds: dict[Ground, Figures] = {}
    """The figures that it went by."""

    done: list[Deed] = []
    """The deeds done so far. This and the fields below last for the acting office's turn."""
    success: bool = False
    """Whether a check has succeeded whose result is still to be chosen."""
    met: list[str] = []
    """The positions for which play has stopped."""
    briefed: list[str] = []
    """The positions in `met` for which nothing has been rolled, or spent by a player, since."""
    earned: list[str] = []
    """Rewards that are given only once."""
