"""Makes given moves on a table by mouse, and reads the notes on the way."""

from collections import deque

from desktop.shell.game.sights import sight_of
from engines.scenarios.conditions import moves_of
from engines.scenarios.notation import notation
from tests.table.inspection import hidden_controls
from tests.table.mouse import Mouse

MOST_DRAFTS, MOST_CLICKS = 300, 7


def is_whole(card):
    card.layout().activate()
    return card.text.heightForWidth(card.text.width()) <= card.text.height()


class Learner(Mouse):
    def __init__(self, screen):
        super().__init__(screen)
        self.tutor = screen.tutor
        self.shown = []
        self._opened = len(moves_of(self.match, by_player=True))

    @property
    def own_moves(self):
        return moves_of(self.match, by_player=True)[self._opened :]

    def perform(self, gesture):
        """A die is turned by clicking it, as the notes say."""
        if gesture.dial is None or gesture.moves:
            return super().perform(gesture)
        for _ in range(MOST_CLICKS):
            self.click(gesture.piece)
            if gesture.draft.items() <= self.screen.drafts.current.items():
                return self.view.controller.let_go()
        raise AssertionError(f"clicks do not turn {gesture.piece} to {gesture.dial}")

    def read_notes(self):
        """Up to one that expects a move. Each must be in sight, and hide nothing that is needed."""
        screen, card, reading = self.screen, self.tutor.card, self.tutor.reading
        while (tip := reading.tip) is not None:
            screen.view.measure_room()
            self.shown.append(tip.id)
            target = self.tutor.target
            assert card.isVisible() and card.title.text() == tip.title
            assert is_whole(card), tip.id
            assert target or not tip.at, f"{tip.id} points at nothing"
            assert screen.room.adjusted(-16, -16, 16, 16).contains(card.geometry()), tip.id
            assert hidden_controls(screen, card) == [], tip.id
            assert not (target and card.geometry().contains(screen.on_screen([target])[0].center()))
            if tip is reading.leading:
                return
            self.push(card.next_button)
            self.wait()

    def follow(self, line):
        """Some moves, such as a production that involves no choice, are made by the table."""
        while self.screen.session.verdict is None and (rest := line[len(self.own_moves) :]):
            assert self.own_moves == line[: len(self.own_moves)], "the table played another move"
            made = len(self.moves_made)
            self.read_notes()
            if len(self.moves_made) == made:
                for gesture in self._way_to(tuple(rest)):
                    self.perform(gesture)

    def _way_to(self, moves):
        """The fewest gestures that set up the next of the moves, and then make it."""
        screen, tried = self.screen, []
        ways = deque([(dict(screen.drafts.current), [])])
        while ways and len(tried) < MOST_DRAFTS:
            draft, way = ways.popleft()
            if draft in tried:
                continue
            tried.append(draft)
            sight = sight_of(screen.session.snapshot(), screen.view, draft, screen.stops)
            gestures = screen.presenter.layout(sight).gestures
            allowed = [it for it in gestures if not self.tutor.objection(it.moves)]
            making = [it for it in allowed if it.moves and it.moves == moves[: len(it.moves)]]
            if making:
                return [*way, max(making, key=lambda it: (len(it.moves), not it.quiet))]
            setting_up = [it for it in allowed if it.draft and not it.moves and it.look is None]
            ways.extend(({**draft, **it.draft}, [*way, it]) for it in setting_up)
        raise AssertionError(f"no gesture makes {notation(moves[0])}, at: {self.sentence}")
