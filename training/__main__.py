"""Refit a game's weights: python -m training GAME"""

import gzip
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from msgspec import msgpack
from tqdm import tqdm

import engines
from engines.ai.bots import evaluation_of
from engines.ai.evaluation import WEIGHTS_FILE
from training import regression, self_play
from training.output import ai_folder, as_json
from training.processes import mapper_for
from training.self_play import Course


def courses(arguments: Namespace, games: int) -> list[Course]:
    kept: Path | None = arguments.keep
    played: list[Course] = []
    if kept is not None and kept.exists():
        played = msgpack.decode(gzip.decompress(kept.read_bytes()), type=list[Course])
    if numbers := range(len(played), games):
        play = partial(self_play.play, arguments.game, arguments.level, arguments.budget)
        with mapper_for(arguments.jobs) as mapper:
            played += tqdm(mapper(play, numbers), "Playing", len(numbers), unit="game")
        if kept is not None:
            kept.write_bytes(gzip.compress(msgpack.encode(played), 1))
    return played[:games]


def main() -> None:
    parser = ArgumentParser("python -m training", description="Refit a game's weights.")
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("--games", type=int, help="default: as many as the shipped weights had")
    parser.add_argument("--level", choices=("normal", "hard"), default="normal", help="who plays")
    parser.add_argument("--budget", type=int, help="positions a bot may weigh for a decision")
    parser.add_argument("--jobs", type=int, help="processes to play in; default: one a core")
    parser.add_argument("--keep", type=Path, help="a file of games, to fit on again and add to")
    arguments = parser.parse_args()
    evaluation = evaluation_of(arguments.game)
    least = 2 * regression.HELD_OUT * len(evaluation.practice)
    games = evaluation.practice_games if arguments.games is None else arguments.games
    if games < least:
        parser.error(f"--games must be at least {least}, to play each set-up often enough")
    reading = tqdm(courses(arguments, games), "Reading", unit="game")
    weights = {}
    for mode, played in sorted(regression.samples(evaluation, reading).items()):
        weights[mode], explained = regression.fit(evaluation.names, played, evaluation.decay)
        print(f"{mode}: {len(played)} games; explains {explained:.1%} of the variance held out")
    path = ai_folder(arguments.game) / WEIGHTS_FILE
    path.write_text(as_json(weights), "utf-8")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
