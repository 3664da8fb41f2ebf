"""Plays the planning seat's Area Phase on a copy, in which no rival sends any more workers."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engines.compania.components import Components
from engines.compania.effects import Convert, Double, Frontier, Gain, Points
from engines.compania.goods import NOTHING, RESOURCES, Goods
from engines.compania.layout import FACES
from engines.compania.prospects.copies import SelfAnswering, play_out
from engines.compania.rules import area, construction, control, revenue
from engines.compania.rules.asking import DECLINE, FINISH
from engines.compania.rules.gains import lots_of
from engines.compania.state import State, Step
from engines.compania.vocabulary import Happened, Prompt, Remark, Verb
from engines.core.events import Event, Fact, Note, note
from engines.core.game import Game
from engines.core.moves import Move
from engines.core.table import Lister

ORDER = (Frontier, Gain, Points, Convert, Double)
"""The order in which tiles that ask something are used. Each may add to what later ones count."""


class Preference(NamedTuple):
    """How a rehearsal answers the questions of the rules."""

    shuns: str = ""
    """A good or a kind of area that it takes only where there is no other."""
    cost: Goods = NOTHING
    """What it spends points and converts to afford. Otherwise it does neither."""


class Rehearsal(SelfAnswering):
    """A table that answers its own questions, and notes where it had a choice or rolled."""

    def __init__(
        self, game: Game[State, Components], state: State, box: Components, preference: Preference
    ) -> None:
        super().__init__(game, state, box, FACES[0])
        self.preference = preference
        self.undecided: dict[str, list[Note]] = {}
        """The choices and the rolls, by their tile or ability."""
        self.alternatives: set[str] = set()
        """The goods and kinds of area among which it had to choose."""
        self._source = ""
        self.events, self.watcher = [], self._follow

    def play(self, points: int) -> "Rehearsal":
        """Play up to the Company Phase, with so many solo points."""
        state = self.state
        state.queue = [state.seat]
        control.send_cubes(self)
        control.determine_control(self)
        state.player.ledger.points, state.step = points, Step.OPEN_AREA
        while state.step is not Step.COMPANY:
            play_out(self.game.step(self))
        return self

    def build(self, card: str) -> "Rehearsal":
        """Build a card as a new building, even if the rehearsal has discarded it for another."""
        hand, self.events = self.state.player.hand, None
        if card not in hand:
            hand.append(card)
        play_out(construction.construct(self, self.state.seat, Move(Verb.BUILD, card)))
        return self

    def runs_all(self, tops: Collection[str]) -> bool:
        """Go on to take revenue, the free kind first, and say whether all these buildings earn."""
        state, box, self.events = self.state, self.components, None
        play_out(revenue.take_all_free(self, state.seat))
        while stacks := revenue.takeable(state, box, state.seat):
            play_out(revenue.take(self, state.seat, stacks[0]))
        return all(stack.used for stack in state.player.stacks if stack.cards[0] in tops)

    def answer(self, prompt: Note, moves: Lister) -> Move:
        offered = moves()
        match prompt.kind:
            case Prompt.AREA:
                return self._next_area(offered)
            case Prompt.GAIN | Prompt.DOUBLE | Prompt.CLAIM:
                return self._take(prompt, [it for it in offered if it.piece])
            case Prompt.SPEND | Prompt.CONVERT:
                return self._trade(prompt, offered)
        # It declines where it may, and otherwise discards the card that it has just drawn.
        return offered[-1]

    def _follow(self, event: Event) -> None:
        if event.kind in (Happened.USED, Happened.ABILITY):
            self._source = str(event.facts.get("tile") or event.facts["origin"])
        elif event.kind == Happened.ROLLED:
            self._note(Remark.OPEN_ROLL)
        elif event.kind == Happened.POINTS_GAINED and event.facts["points"]:
            is_rolled = self.undecided.pop(self._source, None) is not None
            kind = Remark.OPEN_ROLLED_POINTS if is_rolled else Remark.OPEN_POINTS
            self._note(kind, points=event.facts["points"])

    def _note(self, kind: Remark, **facts: Fact) -> None:
        notes = self.undecided.setdefault(self._source, [])
        notes.append(note(kind, source=self._source, **facts))

    def _next_area(self, offered: Sequence[Move]) -> Move:
        def turn(move: Move) -> int:
            return ORDER.index(type(area.action_at(self.state, self.components, move.piece)))

        if area.COLLECT in offered:
            return area.COLLECT
        return min((move for move in offered if move != FINISH), key=turn, default=FINISH)

    def _take(self, prompt: Note, offered: Sequence[Move]) -> Move:
        if len(offered) > 1:
            self.alternatives.update(move.piece for move in offered)
            if prompt.kind == Prompt.CLAIM:
                # A claim is asked for before its tile is told of.
                self._source = self.state.board[str(self.state.player.ledger.active)].tile
            self._note(Remark.OPEN_GAIN, lots=lots_of(offered))
        shunned = self.preference.shuns
        return max(offered, key=lambda it: (self._lacks(it.piece), it.piece != shunned))

    def _trade(self, prompt: Note, offered: Sequence[Move]) -> Move:
        if prompt.kind == Prompt.CONVERT and self._source not in self.undecided:
            self._note(Remark.OPEN_CONVERT)
        player, cost = self.state.player, self.preference.cost
        for move in offered:
            if move.verb == Verb.GAIN and self._lacks(move.piece):
                return move
            is_wanted = move.verb == Verb.CONVERT and self._lacks(move.target)
            if is_wanted and player.stock(move.piece) > cost[move.piece]:
                return move
        return DECLINE

    def _lacks(self, good: str) -> int:
        if good not in RESOURCES:
            return 0
        return max(0, self.preference.cost[good] - self.state.player.stock(good))
