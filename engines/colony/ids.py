"""How moves spell the things on the table.

A move names four kinds of thing:

- a die, by what it is: "s4" or "u4" (see `dice`);
- a stack, by its kind of card: "gmo_farm";
- a card in a colony, by its id: "gmo_farm.3" (see `card_id`);
- a player: "seat.1" (see `seat_id`).
"""


def seat_id(seat: int) -> str:
    return f"seat.{seat}"


def seat_in(target: str) -> int:
    return int(target.removeprefix("seat."))


def card_id(kind: str, number: int) -> str:
    return f"{kind}.{number}"


def kind_of(card: str) -> str:
    """The kind of a card or a stack."""
    return card.partition(".")[0]
