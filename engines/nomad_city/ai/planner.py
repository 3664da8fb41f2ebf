"""Plans a seat's turn by the evaluation, and plays a table on by such plans."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from engines.core.chance import Chance
from engines.core.moves import Answer, AnswerKind, Move
from engines.core.table import Question
from engines.nomad_city.ai.evaluation import FRESH, NomadCityEvaluation
from engines.nomad_city.ai.move_ranking import MoveRanker
from engines.nomad_city.ai.trial import Start, Trial
from engines.nomad_city.components import Components
from engines.nomad_city.ids import cells_in
from engines.nomad_city.rules import steps, styles
from engines.nomad_city.rules.acting import FINISH, Act
from engines.nomad_city.rules.characters import REVEALS
from engines.nomad_city.rules.journeys import proposal, roads_of
from engines.nomad_city.rules.turn import PLAIN_VERBS
from engines.nomad_city.state import State, Step, Table, Turn
from engines.nomad_city.vocabulary import Rule, Verb

LONGEST_TURN = 6
"""The most steps that one turn is planned for."""
ACTION_LEFT = 3.0
"""The points that an unfinished turn is trusted to gain by each main action that it still has."""
PLANNED_ACTIONS, HASTY_ACTIONS = 5, 3
"""How many plain actions are tried later in a plan, and in a turn that is only played on."""
UNTRIED = (Verb.DECLARE, Verb.FINISH)


class Line(NamedTuple):
    """A turn begun: its first move, the table so far, and the seat's lead if it ended there."""

    move: Move
    table: Table
    lead: float

    @property
    def hope(self) -> float:
        turn = self.table.state.turn
        return self.lead + ACTION_LEFT * (turn.actions + turn.plain_actions)


class Planner:
    def __init__(self, evaluation: NomadCityEvaluation, state: State, box: Components) -> None:
        self.evaluation, self.box = evaluation, box
        self.cache = evaluation.cache(state, box)

    def ranker(self, state: State, question: Question) -> MoveRanker:
        return MoveRanker(self.cache.outlook(state, question.seat), state, question)

    def lead(self, state: State, seat: int) -> float:
        """The seat's lead if the turn ended here."""
        if state.step is Step.ACT:
            state = replace(state, queue=state.queue[1:], turn=FRESH)
        return sum(self.evaluation.lead(state, self.box, seat).values())

    def declaration(self, table: Table) -> Move | None:
        """The style to declare now, unless its facilities are better saved for another."""
        act = Act(table, table.state.queue[0], Rule.MAIN_ACTION)
        if not (moves := styles.declarations(act)):
            return None
        layout = self.cache.outlook(act.state, act.seat).layout
        gains = {
            move: layout.declaring(act.player, move.piece, cells_in(move.target)) for move in moves
        }
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > 0 else None

    def finish_step(self, table: Table, *answers: Answer) -> None:
        """Answer with the best-ranked moves, then declare styles or move the queue on."""
        trial, state = Trial(table, *answers), table.state
        while trial.question is not None:
            trial.play(self.ranker(state, trial.question).best())
        if state.step is not Step.ACT:
            steps.move_on(state, self.box)
            return
        while move := self.declaration(table):
            styles.declare(Act(table, state.queue[0], Rule.MAIN_ACTION), move)

    def attempt(self, start: Start, seat: int, move: Move) -> Line:
        table = start.table()
        self.finish_step(table, Answer(AnswerKind.CHOSEN, seat, move))
        return Line(move, table, self.lead(table.state, seat))

    def conclude(self, start: Start, seat: int, move: Move) -> float:
        """The lead at the end of the round, for a move that comes after the last turn."""
        table = start.table()
        self.finish_step(table, Answer(AnswerKind.CHOSEN, seat, move))
        return self.lead(self.finish_round(table), seat)

    def thrifts(self, state: State, seat: int) -> list[Move]:
        """The moves that leave out a site for which the proposed collection pays a toll."""
        assert state.journey is not None
        free = roads_of(state, self.box, seat)
        sites = proposal(state, self.box, state.journey).sites
        return [Move(Verb.SKIP, site) for site in sites if not free.board.bit[site] & free.home]

    def rehearse(self, table: Table, character: str) -> float:
        """The lead if the Character were revealed at once, with no main action."""
        table = Start.at(table.state, self.box, table.chance).table()
        state, seat = table.state, table.state.queue[0]
        state.step, state.queue, cards = Step.ACT, [seat], state.players[seat].cards
        cards.hand.remove(character)
        cards.face_down = character
        start = Start.at(state, self.box, table.chance)
        return max(self.attempt(start, seat, move).lead for move in REVEALS)

    def turns(
        self, table: Table, question: Question, width: int, chance: Chance
    ) -> dict[Move, float]:
        """The best lead at the end of the turn, after each likely way to go on with it."""
        if declaration := self.declaration(table):
            return {declaration: 0}
        state, seat = table.state, question.seat
        start = Start.at(state, self.box, table.chance)
        moves = self.ranker(state, question).shortlist(width)
        lines = [self.attempt(start, seat, move) for move in moves if move.verb not in UNTRIED]
        leads = self.search(lines, 2 + width)
        draws = [start._replace(chance=Chance(chance.next_seed())) for _ in range(2 * width - 2)]
        for move, after, lead in lines:
            # One lucky or unlucky event must not decide where to explore.
            if len(after.state.deposits) > len(state.deposits):
                others = [self.attempt(draw, seat, move).lead for draw in draws]
                leads[move] += fmean([lead, *others]) - lead
        return leads | {FINISH: self.lead(state, seat)}

    def _main_actions(self, state: State, start: Start, most: int) -> list[Line]:
        """Any special action, and the likeliest few of the rest."""
        if not (state.turn.actions or state.turn.plain_actions):
            return []
        if (question := Trial(start.table()).question) is None:
            return []
        likely = self.ranker(state, question).shortlist(1)
        moves = [move for move in likely if move.verb in PLAIN_VERBS][:most]
        moves += [move for move in likely if move.verb == Verb.SPECIAL]
        return [self.attempt(start, question.seat, move) for move in moves]

    def _reveals(self, state: State, start: Start) -> list[Line]:
        seat = state.queue[0]
        if state.players[seat].cards.face_down is None or state.turn.character_barred:
            return []
        return [self.attempt(start, seat, move) for move in REVEALS]

    def _next_steps(self, table: Table) -> list[Line]:
        state = table.state
        start = Start.at(state, self.box, table.chance)
        return self._main_actions(state, start, PLANNED_ACTIONS) + self._reveals(state, start)

    def search(self, lines: Sequence[Line], beam: int) -> dict[Move, float]:
        """The best lead at the end of the turn that a beam search finds after each beginning."""
        best = {line.move: line.lead for line in lines}
        for _ in range(LONGEST_TURN):
            lines = [
                step._replace(move=line.move)
                for line in sorted(lines, key=lambda it: -it.hope)[:beam]
                for step in self._next_steps(line.table)
            ]
            for line in lines:
                best[line.move] = max(best[line.move], line.lead)
        return best

    def finish_turn(self, table: Table) -> Table:
        """Finish the turn greedily: main actions first, then the Character if it gains anything."""
        lead = self.lead(table.state, table.state.queue[0])
        for _ in range(LONGEST_TURN):
            state = table.state
            start = Start.at(state, self.box, table.chance)
            steps = self._main_actions(state, start, HASTY_ACTIONS) or self._reveals(state, start)
            best = max(steps, key=lambda it: it.hope, default=None)
            if best is None or (best.move.verb == Verb.REVEAL and best.lead <= lead):
                break
            _, table, lead = best
        table.state.turn = Turn()
        return table

    def finish_round(self, table: Table) -> State:
        """Play from the start of a step until the next round opens or the game is over."""
        while table.state.step not in (Step.OPEN_ROUND, Step.OVER):
            if table.state.step is Step.ACT:
                table = self.finish_turn(table)
                steps.move_on(table.state, self.box)
            else:
                self.finish_step(table)
        return table.state
