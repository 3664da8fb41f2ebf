"""Tries one step at a time by the evaluation, and plays a table on by the best steps."""

from collections.abc import Callable, Iterator, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from engines.ai.lookahead import follow
from engines.ai.styles import Leanings, Traits, bonus
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Runner, step_ends
from engines.core.table import Question
from engines.nomad_city.ai.economy import ACT
from engines.nomad_city.ai.evaluation import FRESH, NomadCityEvaluation
from engines.nomad_city.ai.line import Line
from engines.nomad_city.ai.move_ranking import TURNS, MoveRanker
from engines.nomad_city.ai.start import Start
from engines.nomad_city.ai.traits import ambition, in_force, traits
from engines.nomad_city.components import Components
from engines.nomad_city.ids import cells_in
from engines.nomad_city.rules import steps, styles
from engines.nomad_city.rules.acting import Act
from engines.nomad_city.rules.characters import REVEALS
from engines.nomad_city.rules.journeys import proposal, roads_of
from engines.nomad_city.rules.turn import PLAIN_VERBS
from engines.nomad_city.state import State, Step, Table, Turn
from engines.nomad_city.vocabulary import Rule, Verb

LONGEST_TURN = 6
"""The most steps that one turn is planned for."""
HASTY_ACTIONS = 3
"""How many plain actions are tried in a turn that is only played on."""
ROUND_ENDS = (Step.OPEN_ROUND, Step.OVER)


def opens_round(state: State) -> bool:
    return state.step is Step.OPEN_ROUND


class Planner:
    def __init__(
        self,
        evaluation: NomadCityEvaluation,
        state: State,
        box: Components,
        leanings: Leanings = MappingProxyType({}),
    ) -> None:
        self.evaluation, self.box = evaluation, box
        self.leanings = in_force(leanings, state, box)
        self.cache = evaluation.cache(state, box)
        self._memory = self.cache.memory((type(self), *self.leanings.items()))

    def ranker(self, state: State, question: Question) -> MoveRanker:
        return MoveRanker(self.cache.outlook(state, question.seat), state, question, self.leanings)

    def lead(self, state: State, seat: int) -> float:
        """The seat's lead if the turn ended here."""
        if state.step is ACT:
            state = replace(state, queue=state.queue[1:], turn=FRESH)
        return self.evaluation.lead(state, self.box, seat)

    def traits(self, before: State, after: State, seat: int) -> Traits:
        return traits(self.cache.outlook(before, seat), before, after)

    def liking(self, before: State, after: State, seat: int) -> float:
        return bonus(self.leanings, self.traits(before, after, seat))

    def declaration(self, table: Table) -> Move | None:
        """The style to declare now, unless its facilities are better saved for another."""
        act = Act(table, table.state.queue[0], Rule.MAIN_ACTION)
        if not (moves := styles.declarations(act)):
            return None
        best = max(moves, key=(gain := self.declaring(act.state)))
        return best if gain(best) > 0 else None

    def declaring(self, state: State) -> Callable[[Move], float]:
        """An estimate of what each declaration gains the seat whose turn it is."""
        seat, keen = state.queue[0], ambition(in_force(self.leanings, state, self.box))
        layout, player = self.cache.outlook(state, seat).layout, state.players[seat]
        return lambda move: layout.declaring(player, move.piece, cells_in(move.target), keen)

    def answer(self, state: State, question: Question) -> Move:
        """The move at a question that is only played through."""
        return self.ranker(state, question).best()

    def finish_step(self, runner: Runner[State, Components]) -> list[Move]:
        """Answer with the best-ranked moves, and then declare styles. Returns all those moves."""
        table, state, moves = runner.table, runner.state, []
        while (question := table.question) is not None:
            moves.append(self.answer(state, question))
            runner.play(moves[-1])
        while state.turn != FRESH and (move := self.declaration(table)):
            styles.declare(Act(table, state.queue[0], Rule.MAIN_ACTION), move)
            moves.append(move)
        return moves

    def attempt(self, start: Start, seat: int, move: Move) -> Line:
        """The line that begins with this move. One that draws no card is remembered."""
        key = start.checkpoint.state, move
        if not start.answers and (known := self._memory.lines.get(key)):
            return known._replace(end=known.end.with_dice(start.chance))
        runner = start.play(move)
        line = self.line(start, seat, runner, (move, *self.finish_step(runner)))
        if line.is_sure and not start.answers:
            self._memory.lines[key] = line._replace(end=line.end.with_dice(start.chance))
        return line

    def line(
        self, start: Start, seat: int, runner: Runner[State, Components], moves: tuple[Move, ...]
    ) -> Line:
        state, chance = runner.state, runner.table.chance
        liking = self.liking(start.state, state, seat) if self.leanings else 0.0
        actions = state.turn.actions + state.turn.plain_actions
        end = Start.at(state, self.box, chance)
        return Line(moves, end, self.lead(state, seat), liking, actions, chance == start.chance)

    def conclude(self, start: Start, seat: int, move: Move) -> Line:
        """The line to the end of the round, for a move that comes after the last turn."""
        end = self.finish_round(self._run(start.play(move)))
        return Line((move,), end, self.lead(end.state, seat))

    def thrifts(self, state: State, seat: int) -> list[Move]:
        """The moves that leave out a site for which the proposed collection pays a toll."""
        assert state.journey is not None
        free = roads_of(state, self.box, seat)
        sites = proposal(state, self.box, state.journey).sites
        return [Move(Verb.SKIP, site) for site in sites if not free.board.bit[site] & free.home]

    def main_actions(self, start: Start, most: int) -> list[Line]:
        """Any special action, and the likeliest few of the rest."""
        if (known := self._memory.shortlists.get(start.checkpoint.state)) is None:
            state, likely = start.state, []
            can_act = state.turn.actions or state.turn.plain_actions
            if can_act and (question := start.play().question):
                likely = self.ranker(state, question).shortlist(1)
            known = self._memory.shortlists[start.checkpoint.state] = state.queue[0], likely
        seat, likely = known
        moves = [move for move in likely if move.verb in PLAIN_VERBS][:most]
        moves += [move for move in likely if move.verb == Verb.SPECIAL]
        return [self.attempt(start, seat, move) for move in moves]

    def reveals(self, start: Start) -> list[Line]:
        state = start.state
        seat = state.queue[0]
        if state.players[seat].cards.face_down is None or state.turn.character_barred:
            return []
        return [self.attempt(start, seat, move) for move in REVEALS]

    def finish_turn(self, start: Start) -> Start:
        return self.end_turn(self.take_turn(start))

    def take_turn(self, start: Start) -> Start:
        taken = list(self.greedy_steps(start))
        return taken[-1].end if taken else start

    def greedy_steps(self, start: Start) -> Iterator[Line]:
        """The rest of a turn: main actions first, then the Character if it gains anything."""
        lead = None
        for _ in range(LONGEST_TURN):
            if options := self.main_actions(start, HASTY_ACTIONS):
                best = max(options, key=lambda it: it.hope)
            elif options := self.reveals(start):
                best = max(options, key=lambda it: it.hope)
                if lead is None:
                    lead = self.lead(start.state, start.state.queue[0])
                if best.value <= lead:
                    break
            else:
                break
            yield best
            start, lead = best.end, best.lead

    def end_turn(self, start: Start) -> Start:
        state = start.copy()
        state.turn = Turn()
        steps.move_on(state, self.box)
        return Start.at(state, self.box, start.chance)

    def after(self, fork: Position[State, Components], seat: int, moves: Sequence[Move]) -> Start:
        """The next start of a step, once as much of a plan has been played as the fork allows."""
        position = fork.branch(until=opens_round)
        follow(position, seat, moves)
        return self.resume(position)

    def resume(self, position: Position[State, Components]) -> Start:
        """The next start of a step, for a position that may have stopped at any question."""
        if position.question is None or position.question.prompt.kind in TURNS:
            return Start.at(position.state, self.box, position.table.chance)
        return self._run(position.runner(step_ends))

    def _run(self, runner: Runner[State, Components]) -> Start:
        self.finish_step(runner)
        return Start.at(runner.state, self.box, runner.table.chance)

    def finish_round(self, start: Start) -> Start:
        """Play from the start of a step until the next round opens or the game is over."""
        while start.state.step not in ROUND_ENDS:
            start = self.finish_turn(start) if start.state.step is ACT else self._to_turn(start)
        return start

    def next_turn(self, start: Start) -> Start:
        """Play on until a turn begins or the game is over."""
        while start.state.step not in (ACT, Step.OVER):
            start = self._to_turn(start)
        return start

    def _to_turn(self, start: Start) -> Start:
        """Play the steps in which nobody takes a turn."""
        runner = start.play()
        self.finish_step(runner)
        while runner.state.step is not ACT and runner.state.step not in ROUND_ENDS:
            runner.go_on()
            self.finish_step(runner)
        return Start.at(runner.state, self.box, runner.table.chance)
