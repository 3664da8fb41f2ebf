"""The moves of a scenario's computer seats, as the app would make them."""

from engines.ai.bots import Bot
from engines.ai.levels import LEVEL
from engines.ai.seated import SeatedBots, to_ask, turn_of
from engines.core.match import Match
from engines.core.moves import Move
from engines.core.styles import PLAIN, Style
from engines.scenarios.conditions import moves_of
from engines.scenarios.notation import matching
from engines.scenarios.scenario import PLAYER, Scenario

BUDGET = 200
"""Of a timed level. It has no clock here, so that every machine finds the same moves."""


def untimed_bot(level: str, seed: int, style: Style = PLAIN) -> Bot:
    return Bot(level, seed, BUDGET if LEVEL[level].is_timed else None, style)


def scripted_move(scenario: Scenario | None, match: Match) -> Move | None:
    """The next of the scenario's replies, if it is on offer."""
    if scenario is None or not scenario.replies or (decision := match.decision) is None:
        return None
    replies = list(scenario.replies)
    for move in moves_of(match, by_player=False):
        if matching([move], replies[:1]):
            del replies[0]
    rivals = (seat for seat in range(len(match.seats)) if seat != PLAYER)
    offered = [move for seat in rivals for move in match.asides(seat)]
    offered += decision.moves if decision.seat != PLAYER else ()
    return next(iter(matching(offered, replies[:1])), None)


class Opponents:
    def __init__(self, match: Match, scenario: Scenario | None) -> None:
        self._match, self._scenario = match, scenario
        self._bots = SeatedBots()

    def move(self) -> Move | None:
        """None when it is for a person to move."""
        match, scenario = self._match, self._scenario
        if (move := scripted_move(scenario, match)) is not None:
            return move
        for seat, aside in to_ask(match, scenario is None or scenario.interruptions):
            turn = turn_of(match, seat, aside)
            move = self._bots.answer(match.fork(seat, turn.fork_seed), turn, untimed_bot)
            if move is not None:
                return move
        return None
