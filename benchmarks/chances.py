"""Whether the coach's chances come true in games between `master`s.

    python -m benchmarks.chances GAME [--games 200] [--seed 2027] [--keep FOLDER]

In each game a few actions are drawn at random, and each is given the chance that a hint would give
it as its first choice. The table sets those chances, to the nearest tenth, beside the results.
"""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path

import engines
from benchmarks.report import Figure, print_figures
from engines.ai.coach.course import choices
from engines.ai.coach.study import Study
from engines.ai.levels import SEARCH_BUDGET
from engines.core import internals
from engines.core.chance import Chance
from training.master_games import master_game
from training.processes import mapper_for


def judge(
    game: str, seed: int, folder: Path | None, each: int, budget: int, number: int
) -> list[Figure]:
    match, chance, found = master_game(game, seed, folder, number), Chance(seed + 1, number), []
    made, outcome = choices(match, range(len(match.seats))), internals.position_of(match).outcome
    assert outcome is not None
    chance.shuffle(made)
    for choice in made[:each]:
        study = Study(choice.position, internals.setup_of(match).wording, choice.move, budget)
        action = study.action(choice.moves)
        given = study.showing(action, action.moves, study.usual_count).value
        result = study.chances.result(outcome, choice.seat)
        if study.gauge.is_chance:
            row = f"given {round(given, 1):4.0%}"
            found += [("Won", row, result), (f"Won, against {study.gauge.contest}", row, result)]
        else:
            found.append(("Alone", "final score less the one expected", result - given))
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--each", type=int, default=5, help="the actions drawn from each game")
    parser.add_argument("--budget", type=int, default=SEARCH_BUDGET)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--keep", type=Path, help="a folder in which the games are kept")
    parser.add_argument("--jobs", type=int, default=1)
    it = parser.parse_args()
    with mapper_for(it.jobs) as mapper:
        each = partial(judge, it.game, it.seed, it.keep, it.each, it.budget)
        print_figures([figure for found in mapper(each, range(it.games)) for figure in found])


if __name__ == "__main__":
    main()
