"""Searches a whole turn: every choice within each action, the likeliest first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count

from engines.ai.policy import DecisionContext
from engines.core.moves import Move
from engines.core.position import encode_state
from engines.core.table import Question
from engines.nomad_city.ai.line import Line
from engines.nomad_city.ai.move_ranking import JOURNEYS, TURNS
from engines.nomad_city.ai.planner import LONGEST_TURN, Planner
from engines.nomad_city.ai.start import Start
from engines.nomad_city.components import Components
from engines.nomad_city.rules.acting import FINISH
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Verb

FIRST_SHARE = 0.4
"""The share of a search that goes to the step at hand. The rest follows up the best of those."""
LEAST_WAYS = 8
"""The fewest ways in which a step is tried, which is about one for each kind of action."""
DEPARTURE, SAME_AGAIN, BEHIND, GREATEST_GAP = 0.1, 0.3, 0.4, 2.0
"""How long a move waits to be tried: for not being ranked first, for each like it that is ranked
higher, and for each point that it is ranked behind, up to a limit."""
NEVER_ALIKE = (Verb.REVEAL, Verb.DRIVE)
"""Of any other verb, two moves are alike if they concern one region or one card."""


class TurnSearch:
    def __init__(
        self, planner: Planner, start: Start, is_late: Callable[[], bool] = lambda: False
    ) -> None:
        self.planner, self.start, self.is_late = planner, start, is_late
        self.seat = start.state.queue[0]
        self.regions = planner.box.boards[len(start.state.players)].region_of

    @classmethod
    def at(cls, context: DecisionContext[State, Components], planner: Planner) -> "TurnSearch":
        position, start = context.position, Start.of(context.position)
        if context.question.prompt.kind in TURNS:
            start = Start.at(position.state, planner.box, position.table.chance)
        return cls(planner, start, lambda: context.is_out_of_time)

    def lines(self, most: int) -> list[Line]:
        """About so many ways to the end of the turn, best first."""
        start, found = self.start, dict[bytes, Line]()
        is_mid_step = bool(start.answers)
        if not is_mid_step:
            lead = self.planner.lead(start.state, self.seat)
            found[start.checkpoint.state] = Line((), start, lead)
        beam, steps = round(most**0.5 / 4) + 1, is_mid_step + sum(self._left(start.state))
        lines = list(self._ways(start, round(FIRST_SHARE * most) if steps > 1 else most))
        for _ in range(LONGEST_TURN):
            most -= len(lines)
            fresh = [it for it in lines if found.setdefault(it.end.checkpoint.state, it) is it]
            unfinished = self._unfinished(fresh)
            share = most // max(1, sum(len(group[:beam]) for group in unfinished))
            lines = []
            # The best of each group come first, and what they leave of the search goes to the next.
            ranked = [(n, line) for group in unfinished for n, line in enumerate(group)]
            for place, line in sorted(ranked, key=lambda it: it[0]):
                if place and (len(lines) >= most or self.is_late()):
                    break
                lines += map(line.then, self._ways(line.end, share))
        ended = [line._replace(moves=(*line.moves, FINISH)) for line in found.values()]
        return sorted(ended, key=lambda line: -line.value)

    def _unfinished(self, lines: list[Line]) -> list[list[Line]]:
        """The lines that can go on, best first, in groups that have the same still to do."""
        groups = defaultdict(list)
        for line in sorted(lines, key=lambda it: -it.value):
            if any(left := self._left(line.end.state)):
                groups[left].append(line)
        return list(groups.values())

    def _left(self, state: State) -> tuple[int, bool]:
        """The main actions that the turn still has, and whether its Character can be revealed."""
        turn, card = state.turn, state.players[self.seat].cards.face_down
        return turn.actions + turn.plain_actions, card is not None and not turn.character_barred

    def _ways(self, start: Start, most: int) -> Iterator[Line]:
        """Ways to finish a step, by a search that departs from the ranking as little as it can."""
        order, seen, best = count(), set(), dict[int, float]()
        waiting: list[tuple[float, int, Start, tuple[Move, ...]]] = [(0, next(order), start, ())]
        for tried in range(max(most, LEAST_WAYS)):
            if not waiting or (tried >= LEAST_WAYS and self.is_late()):
                return
            delay, _, origin, moves = heappop(waiting)
            runner = origin.play(*moves[-1:])
            table, state, departures = runner.table, runner.state, []
            while (question := runner.question) is not None:
                if question.seat != self.seat or question.prompt.kind in JOURNEYS:
                    move = self.planner.answer(state, question)
                else:
                    key = encode_state((state, question.prompt, len(table.answers)))
                    if key in seen or question.moves == (FINISH,):
                        break
                    seen.add(key)
                    (_, move), *others = self._delays(state, question)
                    here = Start(start.box, start.checkpoint, table.answers.copy())
                    departures += [(delay + it, here, (*moves, other)) for it, other in others]
                moves = (*moves, move)
                runner.play(move)
            behind = GREATEST_GAP
            if question is None and moves:
                moves = (*moves, *self.planner.finish_step(runner))
                yield (line := self.planner.line(start, self.seat, runner, moves))
                best[line.actions] = max(line.value, best.get(line.actions, line.value))
                behind = min(best[line.actions] - line.value, behind)
            for later, here, beginning in departures:
                # A move that opens another action does not share in this one's result.
                later += BEHIND * behind * (len(beginning) > 1)
                heappush(waiting, (later, next(order), here, beginning))

    def _delays(self, state: State, question: Question) -> list[tuple[float, Move]]:
        """Each move, with how long it waits. The best of each verb waits least."""
        worth = self.planner.ranker(state, question).worth
        is_turn = question.prompt.kind in TURNS
        moves = [it for it in question.moves if not is_turn or it != FINISH]
        best, met, delays = dict[str, float](), Counter[tuple[str, str]](), []
        for value, move in sorted([(worth(it), it) for it in moves], key=lambda it: -it[0]):
            gap = min(best.setdefault(move.verb, value) - value, GREATEST_GAP)
            alike = met[sort := self._sort_of(move)]
            waits = DEPARTURE * (1 + bool(gap or alike)) + BEHIND * gap + SAME_AGAIN * alike
            delays.append((waits, move))
            met[sort] += 1
        return delays

    def _sort_of(self, move: Move) -> tuple[str, str]:
        if move.verb in NEVER_ALIKE:
            return move.verb, move.target
        subject = move.target if move.target in self.regions else move.piece.partition(":")[0]
        return move.verb, self.regions.get(subject, subject)
