"""`easy` and `normal`: one policy with two sets of parameters.

`MoveRanker` picks the moves worth trying, and finishes the step that each begins. Then
the table that results is evaluated. A turn is looked at both ways round, with the Character
before the main action and after it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engines.ai.policy import DecisionContext, Policy
from engines.ai.styles import bonus
from engines.core.moves import Move
from engines.core.table import Question
from engines.nomad_city.ai.endgame import best_ending, is_ending
from engines.nomad_city.ai.move_ranking import BY_RANKING, DETAIL_MARGIN, TURNS, MoveRanker
from engines.nomad_city.ai.outlook import Outlook
from engines.nomad_city.ai.params import BEGINNER, EXPERT, Params
from engines.nomad_city.ai.start import Start
from engines.nomad_city.ai.traits import traits
from engines.nomad_city.components import Components
from engines.nomad_city.rules.acting import CONFIRM, FINISH
from engines.nomad_city.rules.characters import REVEALS
from engines.nomad_city.state import State, Step
from engines.nomad_city.vocabulary import Prompt, Verb

POSITIONS_PER_WIDTH = 150
MARGIN = 0.25
"""The points behind the best within which an action, a Character or a site is sometimes taken."""
WEIGHTY = (Prompt.SELECT, Prompt.SETTLE)
WORTH_A_CHARACTER = 0.1
WORTH_HURRYING = 1.0
"""The least gain for which a Character is revealed before the round's last turn."""


class Line(NamedTuple):
    """A first move, and the table at the end of its step."""

    value: float
    move: Move
    state: State


class Thinker:
    def __init__(self, context: DecisionContext[State, Components], params: Params) -> None:
        position = context.position
        self.seat, self.box, self.params = context.seat, position.components, params
        self.context, self.state, self.question = context, position.state, context.question
        self.start = Start.of(position)
        self.chance = position.table.chance
        self.width = 1 + context.budget // POSITIONS_PER_WIDTH
        """How many moves of each verb are tried."""
        self._outlooks: dict[int, Outlook] = {}

    def outlook(self, seat: int) -> Outlook:
        if seat not in self._outlooks:
            self._outlooks[seat] = Outlook.of(self.state, self.box, seat, self.params)
        return self._outlooks[seat]

    def ranker(self, state: State, question: Question) -> MoveRanker:
        leanings = self.context.leanings if question.seat == self.seat else {}
        return MoveRanker(self.outlook(question.seat), state, question, leanings)

    def value(self, state: State) -> float:
        outlook = self.outlook(self.seat)
        if not (leanings := self.context.leanings):
            return outlook.value(state)
        return outlook.value(state) + bonus(leanings, traits(outlook, self.state, state))

    def choose(self) -> Move:
        kind, moves = self.question.prompt.kind, self.question.moves
        if CONFIRM in moves:
            return CONFIRM
        if kind in TURNS:
            return self._take_turn()
        if kind in BY_RANKING:
            values = {move: self.ranker(self.state, self.question).worth(move) for move in moves}
        elif kind == Prompt.SELECT:
            values = {move: self._rehearse(move) for move in moves}
        else:
            likely = self._shortlist(self.state, self.question, 2)
            values = {move: self._try(self.start, move).value for move in likely}
        return self.context.near_best(values, MARGIN if kind in WEIGHTY else DETAIL_MARGIN)

    def _at(self, state: State) -> Start:
        return Start.at(state, self.box, self.chance)

    def _shortlist(self, state: State, question: Question, breadth: int = 1) -> list[Move]:
        return self.ranker(state, question).shortlist(self.width, breadth)

    def _try(self, start: Start, move: Move) -> Line:
        runner = start.play(move)
        state = runner.run(lambda question: self.ranker(runner.state, question).best())
        return Line(self.value(state), move, state)

    def _best(self, start: Start, moves: Sequence[Move]) -> Line:
        return max((self._try(start, move) for move in moves), key=lambda line: line.value)

    def _stand(self, state: State) -> Line:
        """The line that ends the turn, which wastes any main action that is left."""
        wasted = self.params.action * (state.turn.actions + state.turn.plain_actions)
        return Line(self.value(state) - wasted, FINISH, state)

    def _main_action(self, start: Start, margin: float = 0) -> Line:
        state = start.state
        if (question := start.play().question) is None:
            return self._stand(state)
        quick = (Verb.REVEAL, Verb.DECLARE, Verb.FINISH)
        moves = [move for move in self._shortlist(state, question) if move.verb not in quick]
        lines = [self._stand(state), *(self._try(start, move) for move in moves)]
        return lines[self.context.near_best({n: it.value for n, it in enumerate(lines)}, margin)]

    def _take_turn(self) -> Move:
        state, moves = self.state, self.question.moves
        # The step has only just begun, so this state is its start, with nothing to replay.
        start = self._at(state)
        now = self.value(state)
        if declarations := [move for move in moves if move.verb == Verb.DECLARE]:
            line = self._best(start, declarations)
            if line.value > now:
                return line.move
        main = self._main_action(start, MARGIN)
        if REVEALS[0] not in moves:
            return main.move
        early = [self._try(start, move) for move in REVEALS]
        best = max(early, key=lambda line: line.value)
        if not self.params.times_characters:
            return best.move if best.value > now + WORTH_A_CHARACTER else main.move
        last_chance = self.seat not in state.queue[1:]
        if main.move == FINISH:
            last_round = state.round == self.box.rules.rounds
            hurry = float("inf") if last_round else WORTH_HURRYING
            needed = WORTH_A_CHARACTER if last_chance else hurry
            return best.move if best.value > now + needed else FINISH
        late = main.value
        if not main.state.turn.character_barred:
            late = max(late, self._best(self._at(main.state), REVEALS).value)
        elif not last_chance:
            late += max(0, best.value - now)
        for line in early:
            if (value := self._main_action(self._at(line.state)).value) > late + WORTH_A_CHARACTER:
                late, main = value - WORTH_A_CHARACTER, line
        return main.move

    def _rehearse(self, move: Move) -> float:
        """What the Character would gain if it were revealed at once."""
        state = self._at(self.state).copy()
        state.step, state.queue = Step.ACT, [self.seat]
        cards = state.players[self.seat].cards
        cards.hand.remove(move.piece)
        cards.face_down = move.piece
        return self._best(self._at(state), REVEALS).value


class Normal(Policy[State, Components]):
    params = EXPERT

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        if is_ending(context):
            return best_ending(context, context.budget)
        return (Thinker(context, self.params).choose(),)


class Easy(Normal):
    params = BEGINNER
