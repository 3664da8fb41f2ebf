"""Teach a game's `master`: python -m training.learn GAME

In each round the champion plays itself with a cheap search and forced styles. The evaluation is
refitted to how those games went, and the heuristic policy's leanings to what the search found.
Each then challenges the champion, and is kept only if it wins. Stop the command at any time: it
goes on from the last game that was finished.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec import json, structs
from tqdm import tqdm

import engines
from desktop.commands.arguments import positive
from engines.ai.evaluation import Curve, Weights
from engines.ai.master import GENERATION_FILE, Generation, shipped_generation
from engines.core.chance import Chance
from engines.core.files import write_atomically
from training import duel, imitation, practice, regression
from training.duel import Deal, TrialBot
from training.output import ai_folder, as_json
from training.practice import Practice, learner_type
from training.processes import Mapper, mapper_for
from training.workspace import Challenge, Round, Workspace

SEED = 4_000_003
"""No ladder is played on it."""
PARTS = ("weights", "leanings")
DEALS_APART = 100_000
"""Each challenge has deals of its own, so that none is won by fitting the last one's luck."""


@dataclass
class Loop:
    game: str
    workspace: Workspace
    file: Path
    """Where the champion is kept."""
    games: int
    window: int
    deals: int
    budget: int
    inertia: float
    parts: Sequence[str] = PARTS
    mapper: Mapper = map

    @property
    def champion(self) -> Generation:
        if not self.file.exists():
            return shipped_generation(self.game)
        return json.decode(self.file.read_bytes(), type=Generation)

    def play_round(self) -> None:
        """Finish the round that was stopped, or else play a new one."""
        rounds = self.workspace.rounds
        if not rounds or not self._parts_left(rounds[-1]):
            rounds.append(Round(self.games + (rounds[-1].games if rounds else 0)))
            self.workspace.save()
        current = rounds[-1]
        self._practise(current.games)
        for part in self._parts_left(current):
            if not current.challenges or current.challenges[-1].part != part:
                current.challenges.append(Challenge(part, self._refit(part, current.games)))
            self._judge(current.challenges[-1])

    def _parts_left(self, current: Round) -> list[str]:
        judged = [it.part for it in current.challenges if it.is_won is not None]
        return [part for part in self.parts if part not in judged]

    def _practise(self, games: int) -> None:
        numbers = [number for number in range(games) if not self.workspace.has_game(number)]
        played = self.mapper(partial(practice.play, self.game, self.champion, self.budget), numbers)
        for number, game in zip(tqdm(numbers, "Practice", disable=None), played, strict=True):
            self.workspace.add_game(number, game)

    def _refit(self, part: str, games: int) -> Generation:
        recent = [self.workspace.game(n) for n in range(max(0, games - self.window), games)]
        fitted = self._weights(recent) if part == "weights" else self._leanings(recent)
        return structs.replace(self.champion, number=self.champion.number + 1, **{part: fitted})

    def _weights(self, games: Sequence[Practice]) -> dict[str, Weights]:
        evaluation = learner_type(self.game)(self.champion).evaluation
        weights = dict(evaluation.weights)
        for mode, played in regression.samples(evaluation, (it.course for it in games)).items():
            if len(played) >= regression.HELD_OUT:
                prior = regression.Prior(weights[mode], self.inertia)
                weights[mode], _ = regression.fit(evaluation.names, played, evaluation.decay, prior)
        return weights

    def _leanings(self, games: Sequence[Practice]) -> dict[str, Curve]:
        return imitation.fit([search for game in games for search in game.searches])

    def _judge(self, challenge: Challenge) -> None:
        first = DEALS_APART * sum(len(it.challenges) for it in self.workspace.rounds)
        play = partial(play_deal, self.game, challenge.challenger, self.champion, self.budget)
        deals = self.mapper(play, range(first + len(challenge.deals), first + self.deals))
        while (is_won := duel.verdict(challenge.deals, self.deals)) is None:
            challenge.deals.append(next(deals))
            self.workspace.save()
        if is_won:
            write_atomically(self.file, as_json(challenge.challenger).encode())
        challenge.is_won = is_won
        self.workspace.save()
        margin, error = duel.mean_and_error([deal.margin for deal in challenge.deals])
        print(
            f"Round {len(self.workspace.rounds)}, {challenge.part}: {margin:+.2f} ± {error:.2f} "
            f"in {len(challenge.deals)} deals; {'kept' if is_won else 'dropped'}.",
            flush=True,
        )


def play_deal(
    game: str, challenger: Generation, champion: Generation, budget: int, number: int
) -> Deal:
    kind = learner_type(game)
    entrants = (partial(TrialBot, kind(it), budget=budget) for it in (challenger, champion))
    seed = Chance(SEED, number).next_seed()
    return duel.play_deal(game, *kind.practice[number % len(kind.practice)], seed, *entrants)


def main(words: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m training.learn", description="Teach a game's master.")
    add = parser.add_argument
    add("game", choices=engines.games())
    add("--rounds", type=positive, default=10, help="default: 10")
    add("--games", type=positive, default=200, help="of practice in a round; default: 200")
    add("--window", type=positive, default=1000, help="the latest games fitted to; default: 1000")
    add("--deals", type=positive, default=150, help="the most in a challenge; default: 150")
    add("--budget", type=positive, help="of the search; default: the game's own for practice")
    add("--inertia", type=float, default=10, help="games that old weights count as; default: 10")
    add("--only", choices=PARTS, help="refit one part of the generation")
    add("--jobs", type=positive, help="processes to play in; default: one a core")
    add("--work", type=Path, help="the folder to resume from; default: .training/GAME")
    add("--out", type=Path, help=f"the champion's file; default: the game's {GENERATION_FILE}")
    arguments = parser.parse_args(words)
    game = arguments.game
    loop = Loop(
        game,
        Workspace(arguments.work or Path(".training", game)),
        arguments.out or ai_folder(game) / GENERATION_FILE,
        arguments.games,
        arguments.window,
        arguments.deals,
        arguments.budget or learner_type(game).practice_budget,
        arguments.inertia,
        [arguments.only] if arguments.only else PARTS,
    )
    with mapper_for(arguments.jobs) as loop.mapper:
        for _ in range(arguments.rounds):
            loop.play_round()


if __name__ == "__main__":
    main()
