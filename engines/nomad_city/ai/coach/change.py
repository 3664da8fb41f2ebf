"""The table before and after an action, as far as its seat can know it."""

from typing import NamedTuple

from msgspec.structs import replace

from engines.ai.coach.explainer import Fact, Tone
from engines.core.chance import Chance
from engines.core.preview import Halt
from engines.core.table import Table
from engines.nomad_city.ai.coach import clock
from engines.nomad_city.ai.coach.steps import Turn, Words
from engines.nomad_city.game import GAME
from engines.nomad_city.rules.acting import Act
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Happened, Remark, Rule

PLACED_LATER = (Remark.THEN_PLACES, Remark.THEN_WINS, Remark.THEN_TIES)


class Prospect(NamedTuple):
    text: str
    worth: float
    """Roughly its points to the seat, below zero if it is bad. It decides only what is told."""
    is_plain: bool = False

    @property
    def fact(self) -> Fact:
        tone = Tone.GOOD if self.worth > 0 else Tone.BAD
        return Fact(self.text, Tone.PLAIN if self.is_plain else tone)


class Change:
    def __init__(self, words: Words, action: Turn) -> None:
        self.words, self.action, self.say = words, action, words.format
        self.seat, self.box, self.before = action.seat, words.components, action.before
        self.board = self.box.boards[len(self.before.players)]
        self.after = replace(action.after, influence=self._influence(), market=self._market())
        """With the influence that waits for an event, and without any card that is dealt."""
        self.collections = clock.collections_left(self.before, self.box)

    def facts_of(self, kind: Happened, fact: str) -> list[str]:
        """One fact of each such thing that the seat does."""
        told = (it for it in self.action.events if it.kind == kind and it.seat == self.seat)
        return [str(it.facts[fact]) for it in told]

    @property
    def new_site(self) -> str | None:
        """Where the action stops for an event."""
        remarks = self.action.preview.remarks
        return next((str(it.facts["place"]) for it in remarks if it.kind == Remark.DEPOSIT), None)

    @property
    def placed_later(self) -> list[str]:
        """Where influence is placed once that event is over."""
        remarks = (it for it in self.action.preview.remarks if it.kind in PLACED_LATER)
        return list(dict.fromkeys(str(it.facts["place"]) for it in remarks))

    @property
    def is_complete(self) -> bool:
        """Whether it takes the seat to the end of its turn, or of a choice between turns."""
        if self.action.preview.halt is not Halt.DONE:
            return False
        now = self.action.start.after(*self.action.moves).state
        turn = clock.turn_under_way(self.before, self.box)
        return turn is None or turn != clock.turn_under_way(now, self.box)

    @property
    def has_action_left(self) -> bool:
        """Whether the turn breaks off with a main action still to take."""
        turn = self.after.turn
        is_same = clock.is_turn_of(self.before, self.seat) and self.after.queue == self.before.queue
        return is_same and bool(turn.actions or turn.plain_actions)

    def acts_this_round(self, seat: int) -> bool:
        is_acting = seat == self.seat and self.has_action_left
        return is_acting or clock.turns_this_round(self.before, self.box, seat) > 0

    def acts_again(self, seat: int) -> bool:
        return self.before.round < self.box.rules.rounds or self.acts_this_round(seat)

    def act(self, state: State, seat: int) -> Act:
        """For asking the rules what the seat could do."""
        return Act(Table(GAME, self.box, state, Chance(0)), seat, Rule.MAIN_ACTION)

    def _influence(self) -> dict[str, tuple[int, ...]]:
        influence = self.action.after.influence.copy()
        for place in self.placed_later:
            influence[place] += (self.seat,)
        return influence

    def _market(self) -> list[str]:
        if any(it.kind == Happened.RESTOCKED for it in self.action.events):
            return []
        return [card for card in self.before.market if card in self.action.after.market]
