"""Playing and reading a position that a test has arranged, in any game.

Each game's `scenes.py` arranges the positions.
"""

from operator import itemgetter

import pytest

from engines import IllegalMove, Move
from engines.core import internals
from engines.core.consequence import consequence
from engines.core.recaps import recaps
from tests import support


def offered(match, verb, piece=None, target=None, amount=None, *, aside_of=None):
    """The moves with this verb and whichever arguments are given, or that seat's asides."""
    return [
        move
        for move in support.all_moves(match)
        if (move.verb, move.aside_of) == (verb, aside_of)
        and piece in (None, move.piece)
        and target in (None, move.target)
        and amount in (None, move.amount)
    ]


def pieces(match, verb):
    """The piece of each move with this verb, in the order offered."""
    return [move.piece for move in offered(match, verb)]


def named(match, verb, part="target"):
    """The set of targets, pieces or amounts that the moves with this verb name."""
    return {getattr(move, part) for move in offered(match, verb)}


def verbs(match):
    return {move.verb for move in match.decision.moves}


def asked(match):
    """The kind of the open prompt, and the seat that must answer it."""
    return support.prompt_of(match), match.decision.seat


def play(match, verb, piece=None, target=None, amount=None, *, aside_of=None):
    """Play the first of `offered(...)`, and return it."""
    found = offered(match, verb, piece, target, amount, aside_of=aside_of)
    wanted = [part for part in (verb, piece, target, amount) if part is not None]
    assert found, f"{wanted} is not among {support.all_moves(match)}"
    match.play(found[0])
    return found[0]


def refusal(match, move):
    """Check that the move is refused and changes nothing, and return the reason."""
    before = support.snapshot(match)
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    assert support.snapshot(match) == before
    return str(refused.value)


def now(match):
    """The state, once it has passed the audit."""
    assert support.audit(match) == []
    return support.state_of(match)


def told(match, kind, *names):
    """The facts of each event of this kind: all of them, the one named, or a tuple of several."""
    facts = [event.facts for event in support.events(match, kind)]
    return list(map(itemgetter(*names), facts)) if names else facts


class BaseScene:
    """The functions above as methods of a match, for tests that chain their moves."""

    match = None

    @property
    def prompt(self):
        return support.prompt_of(self.match)

    @property
    def decider(self):
        return self.match.decision.seat

    def offered(self, *move, **parts):
        return offered(self.match, *move, **parts)

    def pieces(self, verb):
        return pieces(self.match, verb)

    def named(self, verb, part="target"):
        return named(self.match, verb, part)

    def play(self, *move, **parts):
        play(self.match, *move, **parts)
        return self

    def refusal(self, *move):
        return refusal(self.match, Move(*move))

    def told(self, kind, *names):
        return told(self.match, kind, *names)

    def actors(self, kind):
        """The seat of each event of this kind."""
        return [event.seat for event in support.events(self.match, kind)]

    def logged(self, kind):
        """The lines that a spectator reads for the events of this kind."""
        return [entry.text for entry in self.match.log(None) if entry.kind == kind]


def foresee(match, *moves):
    """What the mover is told that the moves would do."""
    seat = match.decision.seat if moves[0].aside_of is None else moves[0].aside_of
    return consequence(internals.setup_of(match).wording, internals.preview_of(match, moves, seat))


def recaps_for(match, seat):
    told, wording = internals.events_by_move(match, seat), internals.setup_of(match).wording
    return recaps(wording, reversed(told), seat, internals.moves_by(match, seat))
