"""The two transfers of the Director of Trade and of Military Affairs, and the favors on them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.components import Components
from engines.john_company.crown import cubes
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Favor, Rule
from engines.john_company.crown_steps import deeds
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

SLOTS = (1, 2)


def reverses(state: State, move: Move) -> bool:
    """Whether the move would take a piece back to where an earlier transfer took it from."""
    origin, arrived = ids.place_of(move.piece), ids.moved(move.piece, ids.name_of(move.target))
    return any(
        (it.move.piece, ids.name_of(it.move.target)) == (arrived, origin)
        for it in deeds.done(state, Verb.TRANSFER)
    )


@dataclass(frozen=True)
class Transfers:
    """An office's two transfers. A favor's amount says which of them it cancels or replaces."""

    intended: Callable[[State, Components], Iterator[Deed | None]]
    legal: Callable[[State], list[Move]]
    block: Favor
    pick: Favor

    def procedure(self, state: State, box: Components) -> Iterator[Deed]:
        intended, crown = self.intended(state, box), crown_of(state)
        for slot in SLOTS:
            button, deed = crown.button, next(intended, None)
            for favor in cubes.bought(state, self.block, self.pick):
                dictated = Move(Verb.TRANSFER, favor.piece, favor.target)
                if favor.amount != slot:
                    continue
                if favor.verb == self.block and deed is not None:
                    blocked = Move(self.block, deed.move.piece, deed.move.target, slot)
                    crown.button, deed = button, Deed(blocked, Rule.FAVOR)
                elif favor.verb == self.pick and dictated in self.legal(state):
                    crown.button, deed = button, Deed(dictated, Rule.FAVOR)
            if deed is not None:
                yield deed

    def favors(self, state: State, box: Components) -> Iterator[Move]:
        """The favors that change a transfer. The first is fixed once one is paid for the second."""
        table = Rehearsal(state, box)
        procedure = self.procedure(table.state, box)
        latest = max((it.amount for it in cubes.bought(state, self.block, self.pick)), default=0)
        for slot in SLOTS:
            moves = [it for it in self.legal(table.state) if not reverses(table.state, it)]
            deed = next(procedure, None)
            if slot >= latest:
                if deed is not None and deed.move.verb == Verb.TRANSFER:
                    yield Move(self.block, deed.move.piece, deed.move.target, slot)
                others = (move for move in moves if deed is None or move != deed.move)
                yield from (Move(self.pick, it.piece, it.target, slot) for it in others)
            if deed is None:
                return
            crown_of(table.state).done.append(deed)
            deeds.perform(table, deed)
