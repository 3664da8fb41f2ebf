"""Tries a move on a copy, with each way to answer what it asks, to see if it comes to anything."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from engines.compania.components import Components
from engines.compania.forecast import usual_payout
from engines.compania.goods import Good
from engines.compania.layout import FACES
from engines.compania.prospects.copies import SelfAnswering, play_out
from engines.compania.rules import revenue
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
        return move.verb == Verb.CHARACTER or any(
            map(self._has_more, self._ends(self._state, move))
        )

    def rise(self, move: Move) -> int:
        """The most that the move can add to the seat's forecast."""
        return self._forecast(self._best_end(self._state, move)) - self._forecast(self._state)

    def build_pays(self, move: Move) -> bool:
        """Whether the forecast ends higher with the build, once the revenue has been taken."""
        return any(self._with_revenue(end) > self._unbuilt for end in self._ends(self._state, move))

    @cached_property
    def _unbuilt(self) -> int:
        return self._with_revenue(self._state)

    def _with_revenue(self, state: State) -> int:
        """The forecast after each revenue that does not lower it, from the richest down."""
        box, seat, tried = self._box, state.seat, set[str]()
        while left := {
            stack.cards[0]: usual_payout(state, box, seat, box.totals(stack.cards))
            for stack in revenue.takeable(state, box, seat)
            if stack.cards[0] not in tried
        }:
            tried.add(richest := max(left, key=left.__getitem__))
            state = max(
                self._best_end(state, Move(Verb.REVENUE, richest)), state, key=self._forecast
            )
        return self._forecast(state)

    def _best_end(self, state: State, move: Move) -> State:
        return max(self._ends(state, move), key=self._forecast)

    def _ends(self, state: State, move: Move) -> Iterator[State]:
        nth, widest = 0, 1
        while nth < widest:
            trial = _Trial(self._game, state, self._box, move, nth)
            play_out(self._game.step(trial))
            yield trial.state
            nth, widest = nth + 1, max(widest, trial.widest)

    def _has_more(self, end: State) -> bool:
        now, then = (Counter(stocks(it, self._box, self._state.seat)) for it in (self._state, end))
        return bool(then - now)

    def _forecast(self, state: State) -> int:
        seat = self._state.seat
        return sum(self._game.forecast(state, self._box, seat).cases[ENDED_NOW][seat].values())
