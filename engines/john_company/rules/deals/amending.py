"""Changing a binding term anywhere, by the moves that add to its end or drop its last move."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from engines.core.events import note
from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.components import Components
from engines.john_company.mechanics.asking import FINISH, NO, YES
from engines.john_company.rules import revenue
from engines.john_company.rules.deals import terms
from engines.john_company.rules.offices import chairman, director, hiring, military, shipping
from engines.john_company.rules.offices.deploy import orders_for
from engines.john_company.rules.parliament import voting
from engines.john_company.state import Deal, State, copy_of
from engines.john_company.vocabulary import Prompt, Verb

Lister: TypeAlias = Callable[[State, Components, int], Sequence[Move]]
OPENINGS: dict[str, Lister] = {
    Prompt.HIRE: lambda state, _, family: hiring.hires(state, family),
    Prompt.ALLOCATE: lambda state, box, _: chairman.moves(state, box),
    Prompt.BORROW: lambda state, box, _: chairman.moves(state, box),
    Prompt.ALLOW_DEBT: lambda *_: (YES, NO),
    Prompt.DIRECT: lambda state, box, _: director.moves(state, box),
    Prompt.SHIPPING: lambda state, box, _: shipping.moves(state, box),
    Prompt.MILITARY: lambda state, *_: military.moves(state),
    Prompt.ASSIGN: lambda state, *_: military.moves(state),
    Prompt.COMMAND: lambda state, box, _: [*orders_for(state, box, state.task.subject), FINISH],
    Prompt.DIVIDENDS: lambda state, *_: revenue.dividend_choices(state),
    Prompt.VOTE: voting.moves,
}
"""The questions whose answers can be listed from the board alone."""


class Amendment:
    """What could become of the open deal's term, judged from a board that has no open question."""

    def __init__(self, board: State, box: Components, deal: Deal) -> None:
        self.state, self.box, self.deal = copy_of(board), box, deal
        self.knows_openings = deal.at_hand in OPENINGS
        """If not, only `Prompt.TERM` lists the moves with which a term could begin."""
        self._window = Question(
            deal.decider, note(deal.at_hand), self._openings, None, window=True, secret=False
        )

    def _openings(self) -> Sequence[Move]:
        if self.knows_openings:
            return OPENINGS[self.deal.at_hand](self.state, self.box, self.deal.decider)
        return self.deal.moves[:1]

    def following(self, moves: Sequence[Move]) -> Sequence[Move]:
        deal = replace(self.deal)
        terms.bind(deal, moves)
        return terms.bindable(self.state, self.box, deal, self._window)

    def allows(self, moves: Sequence[Move]) -> bool:
        return not moves or moves[-1] in self.following(moves[:-1])

    def possible(self, moves: Sequence[Move]) -> list[Move]:
        """The moves, without those that could not be made where they stand."""
        kept: list[Move] = []
        for move in moves:
            if move in self.following(kept):
                kept.append(move)
        return kept

    def without(self, dropped: Sequence[Move]) -> list[Move]:
        return self.possible([move for move in self.deal.moves if move not in dropped])

    def edits(self, moves: Sequence[Move]) -> tuple[Move, ...]:
        """What the author plays to make these moves the term."""
        bound = self.deal.moves
        pairs = enumerate(zip(bound, moves, strict=False))
        same = next((at for at, (old, new) in pairs if old != new), min(len(bound), len(moves)))
        edits = [terms.UNBIND] * (len(bound) - same)
        for at in range(same, len(moves)):
            is_forced = (at or self.knows_openings) and len(self.following(moves[:at])) == 1
            edits += [terms.BIND] if is_forced else [terms.BIND, moves[at]]
        return tuple(edits)


def grants(moves: Sequence[Move]) -> dict[str, int]:
    """What a Chairman's moves give to each office."""
    given: dict[str, int] = {}
    for move in moves:
        if move.verb == Verb.ALLOCATE:
            office = ids.name_of(move.target)
            given[office] = given.get(office, 0) + move.amount
    return given


def budget(box: Components, loans: int, given: Mapping[str, int]) -> list[Move]:
    """The Chairman's moves that take so much Debt, and then give the offices these sums."""
    moves, step = [Move(Verb.BORROW, amount=box.money.loan)] * loans, chairman.LARGEST_STEP
    for office, amount in given.items():
        sums = (min(step, amount - paid) for paid in range(0, amount, step))
        moves += [Move(Verb.ALLOCATE, ids.BALANCE, ids.office(office), it) for it in sums]
    return moves
