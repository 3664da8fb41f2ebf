"""Who sits at the table. The rules never look: to them a seat is a number."""

import unicodedata
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engines.core.errors import SetupError
from engines.core.styles import PLAIN

COLOURS = ("amber", "cobalt", "vermilion", "jade", "plum", "ivory")
HUMAN = "human"
LEVELS = ("random", "greedy", "easy", "normal", "hard", "master")
LONGEST_NAME = 24


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    colour: str
    player: str = HUMAN
    """`human`, or the level of a bot."""
    style: str = ""
    """The id of a bot's style. Without one it plays plainly."""

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN

    @property
    def style_word(self) -> str:
        """The style as a word, or nothing for a plain seat."""
        return "" if self.style == PLAIN.id else self.style.replace("_", " ").title()

    @property
    def computer_words(self) -> str:
        """The level and the style, as in "Hard Raider", less a style that the name gives."""
        is_named_for_it = self.name.endswith(self.style_word)
        style = "AI" if is_named_for_it else self.style_word
        return "" if self.is_human else f"{self.player.title()} {style}"


def seats_for(players: Sequence[str]) -> tuple[Seat, ...]:
    """Seats named after their colours, each given as `PLAYER` or `LEVEL:STYLE`."""
    if len(players) > len(COLOURS):
        raise SetupError(f"A table seats at most {len(COLOURS)}, not {len(players)}.")
    return tuple(
        Seat(c.title(), c, *it.split(":", 1)) for c, it in zip(COLOURS, players, strict=False)
    )


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A computer seat that has a person's name is given another."""
    people = {seat.name.casefold() for seat in seats if seat.is_human}
    return tuple(
        replace(seat, name=f"{seat.name[: LONGEST_NAME - 3]} II")
        if not seat.is_human and seat.name.casefold() in people
        else seat
        for seat in seats
    )


def tidy_name(typed: str) -> str:
    # A paste can bring control characters, and a length limit can halve a surrogate pair.
    letters = (" " if unicodedata.category(it) in ("Cc", "Cs") else it for it in typed)
    # An accent may be typed as part of its letter or after it, and is the same name either way.
    return unicodedata.normalize("NFC", " ".join("".join(letters).split()))


def check_seats(seats: Sequence[Seat]) -> None:
    if not isinstance(seats, Sequence) or not all(isinstance(seat, Seat) for seat in seats):
        raise SetupError(f"Seats are a list of Seat(name, colour, player), not {seats!r}.")
    for seat in seats:
        if seat.player != HUMAN and seat.player not in LEVELS:
            known = ", ".join((HUMAN, *LEVELS))
            raise SetupError(f"There is no player {seat.player!r}; choose from {known}.")
        if seat.style and seat.is_human:
            raise SetupError(f"Only a computer seat has a style, so {seat.name} cannot.")
        if seat.colour not in COLOURS:
            known = ", ".join(COLOURS)
            raise SetupError(f"There is no colour {seat.colour!r}; choose from {known}.")
        if not _is_name(seat.name):
            raise SetupError(f"Each seat needs a name of 1 to {LONGEST_NAME} characters.")
    if len({seat.colour for seat in seats}) < len(seats):
        raise SetupError("Each seat needs a colour of its own.")


def _is_name(name: object) -> bool:
    if not isinstance(name, str) or not name.strip() or len(name) > LONGEST_NAME:
        return False
    # A control character would break a log line, and half a surrogate pair cannot be saved.
    return all(unicodedata.category(letter) not in ("Cc", "Cs") for letter in name)
