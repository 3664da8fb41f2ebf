"""Tries a move on a copy, with each way to answer what it asks, to see if it comes to anything."""

from collections import Counter
from collections.abc import Iterator

from engines.compania.components import Components
from engines.compania.goods import Good
from engines.compania.layout import FACES
from engines.compania.prospects.copies import SelfAnswering, play_out
from engines.compania.rules.gains import give
from engines.compania.state import State
from engines.compania.stocks import stocks
from engines.compania.vocabulary import Verb
from engines.core.events import Note
from engines.core.forecast import ENDED_NOW
from engines.core.game import Game
from engines.core.moves import Move
from engines.core.table import Lister


class _Trial(SelfAnswering):
    """A table that answers with a given move, and from then on with the nth of those on offer."""

    def __init__(
        self, game: Game[State, Components], state: State, box: Components, move: Move, nth: int
    ) -> None:
        super().__init__(game, state, box, FACES[-1])
        self._pending, self._nth = [move], nth
        self.widest = 1
        """The most moves that were ever on offer."""

    def answer(self, prompt: Note, moves: Lister) -> Move:
        if self._pending:
            return self._pending.pop()
        offered = moves()
        self.widest = max(self.widest, len(offered))
        return offered[min(self._nth, len(offered) - 1)]


class Trials:
    """What the acting seat's moves may come to."""

    def __init__(self, game: Game[State, Components], state: State, box: Components) -> None:
        self._game, self._state, self._box = game, state, box

    def may_yield(self, move: Move) -> bool:
        """Whether the use of an area, or a purchase with points, can add to any of its stocks."""
        if move.verb == Verb.GAIN:
            trial = _Trial(self._game, self._state, self._box, move, 0)
            give(trial, self._state.seat, Good(move.piece), move.amount)
            return self._has_more(trial.state)
        return move.verb == Verb.CHARACTER or any(map(self._has_more, self._ends(move)))

    def may_raise_forecast(self, move: Move) -> bool:
        before = self._forecast(self._state)
        return any(self._forecast(end) > before for end in self._ends(move))

    def _ends(self, move: Move) -> Iterator[State]:
        nth, widest = 0, 1
        while nth < widest:
            trial = _Trial(self._game, self._state, self._box, move, nth)
            play_out(self._game.step(trial))
            yield trial.state
            nth, widest = nth + 1, max(widest, trial.widest)

    def _has_more(self, end: State) -> bool:
        now, then = (Counter(stocks(it, self._box, self._state.seat)) for it in (self._state, end))
        return bool(then - now)

    def _forecast(self, state: State) -> int:
        seat = self._state.seat
        return sum(self._game.forecast(state, self._box, seat).cases[ENDED_NOW][seat].values())
