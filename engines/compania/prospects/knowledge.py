"""The state as the acting seat knows it, which is all that a prospect or a trial needs."""

from msgspec import msgpack

from engines.compania.state import Ledger, State
from engines.core.position import encode_state

UNSEEN = ""
"""Stands for a card that lies face down."""

_decode = msgpack.Decoder(State).decode


def as_planner_knows(state: State) -> State:
    """A copy without the rivals' plans and secrets, in which unseen cards are only counted."""
    known = _decode(encode_state(state))
    known.deck = [UNSEEN] * len(known.deck)
    for rival in known.players:
        if rival is not known.player:
            rival.hand, rival.discards = [UNSEEN] * len(rival.hand), [UNSEEN] * len(rival.discards)
            rival.passed_sponsors, rival.ledger = [], Ledger()
            rival.sponsor = rival.sponsor if known.open_hands else None
    return known
