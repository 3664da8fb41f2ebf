"""Bots playing whole games against each other."""

import math
import os
import signal
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from statistics import NormalDist

from engines.ai.bots import Bot, in_order_of_asking
from engines.ai.styles import find_style
from engines.api import bot, new_match_with
from engines.core.chance import Chance
from engines.core.internals import position_of
from engines.core.match import Match
from engines.core.moves import Move
from engines.core.options import Options
from engines.core.seats import seats_for
from engines.core.styles import PLAIN, Style

LONGEST_GAME = 100_000
MOST_JOBS = 61
"""Python's limit on Windows."""


def next_move(match: Match, bots: Sequence[Bot]) -> Move:
    """The first aside that any seat wants at an open window, or else the decider's move."""
    question = position_of(match).question
    assert question is not None
    if question.window:
        for seat in in_order_of_asking(question.seat, range(len(bots))):
            if (aside := bots[seat].interject(match, seat)) is not None:
                return aside
    return bots[question.seat].choose(match)


def play_out(match: Match, bots: Sequence[Bot]) -> int:
    """Play to the end, or to `LONGEST_GAME` decisions, and say how many there were."""
    decisions = 0
    while position_of(match).outcome is None and decisions < LONGEST_GAME:
        match.play(next_move(match, bots))
        decisions += 1
    return decisions


def win_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of games won."""
    z = NormalDist().inv_cdf(0.975)
    middle, total = wins + z * z / 2, games + z * z
    reach = z * math.sqrt(max(0, wins * (games - wins)) / games + z * z / 4)
    return max(0, (middle - reach) / total), min(1, (middle + reach) / total)


@dataclass(frozen=True)
class Record:
    """One game's result, by entrant and not by seat."""

    wins: list[float]
    scores: list[int] | None
    decisions: int
    cpu_seconds: float


@dataclass(frozen=True)
class Series:
    """Games between the same entrants, who move one seat along after each."""

    game: str
    levels: Sequence[str]
    """Each entrant as `LEVEL`, which plays plainly, or as `LEVEL:STYLE`."""
    seed: int = 0
    options: Options = field(default_factory=dict)
    budget: int | None = None
    is_paired: bool = False
    """Whether each deal is played once from every seat, so that much of its luck cancels out."""
    first_style: Style | None = None
    """In place of the first entrant's own."""
    components: object = None
    """In place of the set that comes with the game."""

    def seat_of(self, entrant: int, number: int) -> int:
        return (entrant + number) % len(self.levels)

    def set_up(self, number: int) -> tuple[Match, list[Bot]]:
        count = len(self.levels)
        seeds = Chance(Chance(self.seed, number // count if self.is_paired else number).next_seed())
        seed = seeds.next_seed()
        match = new_match_with(self.components, self.game, count, seed, self.options, None)
        entrants = [(seat - number) % count for seat in range(count)]
        return match, [self._bot(entrant, seeds.next_seed()) for entrant in entrants]

    def _bot(self, entrant: int, seed: int) -> Bot:
        seat = seats_for(self.levels)[entrant]
        style = find_style(self.game, seat.style or PLAIN.id)
        return bot(seat.player, seed, self.budget, style if entrant else self.first_style or style)

    def play(self, number: int) -> Record:
        match, bots = self.set_up(number)
        started = time.process_time()
        decisions = play_out(match, bots)
        seconds = time.process_time() - started
        seats = [self.seat_of(entrant, number) for entrant in range(len(bots))]
        if (result := match.result) is None:
            return Record([0.0] * len(seats), None, decisions, seconds)
        wins = [1 / len(result.winners) if seat in result.winners else 0.0 for seat in seats]
        return Record(wins, [result.scores[seat] for seat in seats], decisions, seconds)

    def records(self, games: int, jobs: int = 1) -> Iterator[Record]:
        """The results in order. They do not depend on `jobs`."""
        self.set_up(0)  # A mistake in the request is raised here, not in a worker.
        jobs = min(jobs, games, os.cpu_count() or 1, MOST_JOBS)
        if jobs <= 1:
            yield from map(self.play, range(games))
            return
        # Ctrl+C reaches the workers too; only this process should answer it.
        deaf = (signal.SIGINT, signal.SIG_IGN)
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, deaf)
        try:
            yield from pool.map(self.play, range(games))
        finally:
            pool.shutdown(cancel_futures=True)
