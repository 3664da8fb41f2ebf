"""What every table says of a seat, under its name."""

from engines.core.seats import Seat


def role_of(seat: Seat, *, roomy: bool = True) -> str:
    return "Player" if seat.is_human else seat.player.title() + " AI" * roomy
