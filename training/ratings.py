"""Rates every level and style of a game by the computer seats' own games.

    python -m training.ratings GAME [--games N] [--jobs N]

A Bradley-Terry model gives each level a strength, and each style an offset within its level.
"""

import math
from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np
from msgspec import Struct, json
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

import engines
from engines.ai.levels import LEVEL
from engines.arena import Series
from engines.core.chance import Chance
from engines.core.seats import LEVELS
from engines.core.styles import PLAIN
from engines.scenarios.ladder import RATING_SCALE, Rating, Ratings, ladder_of
from training.output import as_json, scenarios_folder
from training.processes import mapper_for

SEED = 2030
BUDGETS = {"compania": 400, "colony": 400, "nomad_city": 100, "pampero": 150, "john_company": 400}
PAIRINGS = (
    ("random", "greedy"),
    ("greedy", "easy"),
    ("easy", "easy"),
    *[("easy", "normal"), ("normal", "hard"), ("hard", "master")] * 2,
)
INSTEAD = {("john_company", ("greedy", "easy")): ("random", "easy")}
"""For a pairing whose games take minutes."""
RIVAL_SHARE = {True: 2, False: 1}
"""How often a level sits down as the ladder's rival, against once in any style."""
ANCHOR = "normal", 1500
LEVEL_SPREAD, STYLE_SPREAD = 1000, 80
"""What is believed before any game, as standard deviations in rating points."""
POINTS = RATING_SCALE / math.log(10)


class Outcome(Struct, array_like=True):
    seats: list[str]
    places: list[tuple[float, int]]
    """Each seat's share of the win, and then its score."""


def seats_of(game: str, level: str) -> list[str]:
    styles = engines.styles(game) if LEVEL[level].has_styles else [PLAIN.id]
    return [f"{level}:{style}" for style in styles]


def play(game: str, number: int) -> Outcome:
    chance, ladder = Chance(Chance(SEED, number).next_seed()), ladder_of(game)

    def seat(level: str) -> str:
        rivals = [it for it in ladder.rivals if it.startswith(level)]
        any_style = chance.pick(seats_of(game, level))
        return chance.pick([any_style, *rivals * RIVAL_SHARE[LEVEL[level].is_timed]])

    pairing = PAIRINGS[number % len(PAIRINGS)]
    pairing = INSTEAD.get((game, pairing), pairing)
    seats = [seat(level) for level in (*pairing, chance.pick(pairing))][: ladder.players]
    record = Series(game, seats, SEED, budget=BUDGETS[game]).play(number)
    assert record.scores is not None
    return Outcome(seats, list(zip(record.wins, record.scores, strict=True)))


def fit(game: str, outcomes: Sequence[Outcome]) -> dict[str, Rating]:
    seats = [seat for level in LEVELS for seat in seats_of(game, level)]

    def terms(seat: str) -> np.ndarray:
        # Scaled so that one ridge penalty is both priors.
        level = seat.partition(":")[0]
        of_level = [LEVEL_SPREAD * (it == level != ANCHOR[0]) for it in LEVELS]
        of_style = [STYLE_SPREAD * (it == seat) for it in seats]
        return np.array([it / POINTS for it in (*of_level, *of_style)])

    rows, is_ahead, weights = [], [], []
    for outcome in outcomes:
        for (a, place), (b, other) in combinations(
            zip(outcome.seats, outcome.places, strict=True), 2
        ):
            if place != other:
                rows.append(terms(a) - terms(b))
                is_ahead.append(place > other)
                # The pairs of one game are not independent.
                weights.append(2 / len(outcome.seats))
    pairs = np.array(rows)
    model = LogisticRegression(fit_intercept=False, max_iter=2000).fit(pairs, is_ahead, weights)
    information = model.predict_proba(pairs).prod(axis=1) * weights
    covariance = np.linalg.inv(pairs.T * information @ pairs + np.eye(pairs.shape[1]))
    return {
        seat: Rating(
            round(ANCHOR[1] + POINTS * float(model.coef_[0] @ terms(seat))),
            round(POINTS * math.sqrt(terms(seat) @ covariance @ terms(seat))),
        )
        for seat in seats
    }


def main() -> None:
    parser = ArgumentParser("python -m training.ratings", description=__doc__)
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("--games", type=int, default=100 * len(PAIRINGS))
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--keep", type=Path, default=Path(".training"), metavar="FOLDER")
    arguments = parser.parse_args()
    game, journal = arguments.game, arguments.keep / arguments.game / "ratings.jsonl"
    journal.parent.mkdir(parents=True, exist_ok=True)
    journal.touch()
    outcomes = json.Decoder(Outcome).decode_lines(journal.read_bytes())
    numbers = range(len(outcomes), arguments.games)
    with mapper_for(arguments.jobs) as each, journal.open("ab", buffering=0) as file:
        for outcome in tqdm(each(partial(play, game), numbers), total=len(numbers)):
            outcomes.append(outcome)
            file.write(json.encode(outcome) + b"\n")
    ratings = Ratings(len(outcomes), BUDGETS[game], fit(game, outcomes))
    (scenarios_folder(game) / "ratings.json").write_text(as_json(ratings), "utf-8")


if __name__ == "__main__":
    main()
