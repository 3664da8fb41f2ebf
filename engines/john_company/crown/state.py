"""The Crown's part of the state. Its pieces and cards are those of any family."""

from engines.core.moves import Move
from engines.john_company.crown.vocabulary import Business, Climate, Level, Rule, Tie
from engines.john_company.records import Entry, Record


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
    """The Button has been spent to put it in place of the other player's."""


class Stop(Record):
    """The Crown waits for favors before it goes on."""

    business: Business
    subject: str
    """The id of the office, the position or the law concerned, if there is one."""
    plan: list[Deed]
    """What it will do as things stand. A roll may change what follows it."""
    offers: list[Offer]
    """For every player, whether they can pay or not."""


class Crown(Record):
    family: int
    level: Level
    cubes: list[int]
    """By family."""
    button: int = 0
    """Who makes the Crown's free choices: the soloist, or the holder of the Player Button."""
    climate: Climate = Climate.BULL
    card: int | None = None
    """The faceup AI card, by its index. None until the setup cards are taken."""
    deck: list[int] = []
    """It has no hidden order: a card is drawn by chance from those with the back that shows."""
    back: int = 0
    """The first card in the box that has the same back as the top of the deck."""
    splay: list[str] = []
    """The London Season Display as it was dealt."""
    cashed: list[str] = []
    """Promise cards that have been given up for cubes."""

    stop: Stop | None = None
    running: list[int] = []
    """The players who skip every stop until their next decision."""
    bought: list[Offer] = []
    """Favors that have yet to take effect, or that last for the acting office's turn."""
    rule: Rule = Rule.REQUIRED
    tie: Tie | None = None
    """These two explain its latest move."""

    done: list[Deed] = []
    """In the acting office's turn, as are all that follow."""
    success: bool = False
    """A check has succeeded, and its result is still to be chosen."""
    met: list[str] = []
    """The positions for which play has stopped."""
    briefed: list[str] = []
    """Those of them for which nothing has been rolled, or spent by a player, since."""
    earned: list[str] = []
    """Rewards that are given only once."""
