"""`master`'s planner, which leaves more of its choices to the evaluation."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import step_ends
from engines.core.table import Question
from engines.nomad_city.ai.planner import Planner
from engines.nomad_city.ai.start import Start
from engines.nomad_city.components import Components
from engines.nomad_city.rules import styles
from engines.nomad_city.rules.acting import Act
from engines.nomad_city.state import State, Table
from engines.nomad_city.vocabulary import Prompt, Rule


class MasterPlanner(Planner):
    def declaration(self, table: Table) -> Move | None:
        state = table.state
        seat = state.queue[0]
        if not (moves := styles.declarations(Act(table, seat, Rule.MAIN_ACTION))):
            return None
        start, values = Start.at(state, self.box, table.chance), {}
        # Of the ways to declare one style, only the one that spoils the least is tried.
        likeliest = {move.piece: move for move in sorted(moves, key=self.declaring(state))}
        for move in likeliest.values():
            after = start.checkpoint.table(table.game, self.box)
            styles.declare(Act(after, seat, Rule.MAIN_ACTION), move)
            values[move] = self.lead(after.state, seat) + self.liking(state, after.state, seat)
        best = max(values, key=values.__getitem__)
        return best if values[best] > self.lead(state, seat) else None

    def redrawn(
        self, position: Position[State, Components], seat: int, moves: Sequence[Move], draw: Chance
    ) -> float:
        """The lead at the end of a planned turn, if other cards are drawn in it."""
        runner = position.runner(step_ends)
        runner.table.chance.reseed(draw.seed)
        for move in moves[:-1]:
            if runner.question is None:
                runner.go_on()
            question = runner.question
            if question is None or question.seat != seat or move not in question.moves:
                break
            runner.play(move)
        self.finish_step(runner)
        return self.lead(self.take_turn(Start.at(runner.state, self.box, draw)).state, seat)

    def answer(self, state: State, question: Question) -> Move:
        if question.prompt.kind != Prompt.SELECT:
            return super().answer(state, question)
        seat = question.seat
        return max(question.moves, key=lambda it: self.lead(_selecting(state, seat, it), seat))


def _selecting(state: State, seat: int, selection: Move) -> State:
    players, cards = state.players.copy(), state.players[seat].cards
    hand = [card for card in cards.hand if card != selection.piece]
    players[seat] = replace(
        players[seat], cards=replace(cards, hand=hand, face_down=selection.piece)
    )
    return replace(state, players=players)
