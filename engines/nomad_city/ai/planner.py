"""Plans a seat's turn by the fitted evaluation, and plays a table on from there."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engines.core.moves import Answer, How, Move
from engines.core.table import Question
from engines.nomad_city.ai.evaluation import Prospects
from engines.nomad_city.ai.instinct import Instinct
from engines.nomad_city.ai.trial import Start, Trial
from engines.nomad_city.components import Components
from engines.nomad_city.rules import rounds
from engines.nomad_city.rules.acting import FINISH
from engines.nomad_city.state import State, Step, Table, Turn
from engines.nomad_city.vocabulary import Verb

QUICK = (Verb.REVEAL, Verb.DECLARE, Verb.FINISH)
LONGEST_TURN = 6
"""In steps."""


class Breadth(NamedTuple):
    moves: int
    """How many of each verb are tried."""
    beam: int
    """How many unfinished turns are followed further."""


class Line(NamedTuple):
    """A turn begun: its first move, the table so far, and the seat's lead if it ended there."""

    move: Move
    table: Table
    lead: float


class Planner:
    def __init__(self, evaluation: Prospects, state: State, box: Components) -> None:
        self.evaluation, self.box = evaluation, box
        self.almanac = evaluation.almanac(state, box)

    def instinct(self, state: State, question: Question) -> Instinct:
        return Instinct(self.almanac.outlook(state, question.seat), state, question)

    def shortlist(self, state: State, question: Question, width: int) -> list[Move]:
        """The likeliest few of each verb. Facilities differ most, so twice as many are tried."""
        tried: Counter[str] = Counter()
        moves = []
        for move in self.instinct(state, question).ranked():
            tried[move.verb] += 1
            wide = move.verb in (Verb.BUILD, Verb.SPECIAL, Verb.REVEAL, Verb.DECLARE)
            if tried[move.verb] <= width * (1 + wide):
                moves.append(move)
        return moves

    def finish_step(self, table: Table, *answers: Answer) -> None:
        trial = Trial(table, *answers)
        while trial.question is not None:
            trial.play(self.instinct(trial.state, trial.question).best())

    def lead(self, state: State, seat: int) -> float:
        if state.step is Step.ACT:
            state = replace(state, queue=state.queue[1:], turn=Turn())
        return sum(self.evaluation.lead(state, self.box, seat).values())

    def attempt(self, start: Start, seat: int, move: Move) -> Line:
        table = start.table()
        self.finish_step(table, Answer(How.CHOSEN, seat, move))
        return Line(move, table, self.lead(table.state, seat))

    def steps(self, table: Table, seat: int, width: int) -> list[Line]:
        """The likely next steps of a turn."""
        start = Start.at(table.state, self.box, table.chance)
        trial = Trial(start.table())
        if trial.question is None:
            return []
        moves = self.shortlist(trial.state, trial.question, width)
        return [self.attempt(start, seat, move) for move in moves if move != FINISH]

    def promise(self, line: Line) -> float:
        turn = line.table.state.turn
        return line.lead + 3 * (turn.actions + turn.plain_actions)

    def search(self, lines: Sequence[Line], seat: int, breadth: Breadth) -> dict[Move, Line]:
        """The best end of the turn that a beam search finds after each of these beginnings."""
        best = {line.move: line for line in lines}
        for _ in range(LONGEST_TURN):
            beam = sorted(lines, key=self.promise, reverse=True)[: breadth.beam]
            lines = [
                step._replace(move=line.move)
                for line in beam
                for step in self.steps(line.table, seat, breadth.moves)
            ]
            for line in lines:
                if line.lead > best[line.move].lead:
                    best[line.move] = line
        return best

    def finish_turn(self, table: Table) -> Table:
        seat = table.state.queue[0]
        lead = self.lead(table.state, seat)
        for _ in range(LONGEST_TURN):
            line = max(self.steps(table, seat, 1), key=self.promise, default=None)
            if line is None or (line.lead <= lead and not line.table.state.turn.actions):
                break
            table, lead = line.table, line.lead
        table.state.turn = Turn()
        return table

    def play_on(self, table: Table, turns: int) -> State:
        """From the end of a step, to the end of the turn and then so many more."""
        if table.state.step is Step.ACT:
            table = self.finish_turn(table)
        rounds.move_on(table.state, self.box)
        while (state := table.state).step is not Step.OVER:
            settled = self.evaluation.is_settled(state)
            if (
                settled
                and turns <= 0
                and (state.step is Step.ACT or state.round < self.box.rules.rounds)
            ):
                break
            if state.step is Step.ACT:
                table, turns = self.finish_turn(table), turns - 1
            else:
                self.finish_step(table)
            rounds.move_on(table.state, self.box)
        return table.state
