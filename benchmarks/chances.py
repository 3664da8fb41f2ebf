"""Whether the coach's chances come true in games between `master`s.

    python -m benchmarks.chances GAME [--games 200] [--seed 2027] [--keep FOLDER]

In each game a few actions are drawn at random, and each is given the chance that a hint would give
it as its first choice. The table sets those chances, to the nearest tenth, beside the results.
`--around 0.7` spends the time on one row: it draws only where the seat last stood near that chance.
"""

import math
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

import engines
from benchmarks.report import Figure, print_figures
from engines import Match
from engines.ai.coach.course import Choice, choices, course
from engines.ai.coach.study import Study
from engines.ai.levels import SEARCH_BUDGET
from engines.core import internals
from engines.core.chance import Chance
from training.master_games import master_game
from training.processes import mapper_for

NEAR = 0.15


def _near(match: Match, made: list[Choice], around: float) -> list[Choice]:
    gauge, moments, _ = course(match)

    def stood(choice: Choice) -> float:
        earlier = [it for it in moments if it.move <= choice.move]
        return earlier[-1].standing[choice.seat] if earlier and gauge.is_chance else math.inf

    return [it for it in made if abs(stood(it) - around) <= NEAR]


def judge(asked: Namespace, number: int) -> list[Figure]:
    match, found = master_game(asked.game, asked.seed, asked.keep, number), []
    made, outcome = choices(match, range(len(match.seats))), internals.position_of(match).outcome
    assert outcome is not None
    if asked.around is not None:
        made = _near(match, made, asked.around)
    Chance(asked.seed + 1, number).shuffle(made)
    for choice in made[: asked.each]:
        study = Study(
            choice.position, internals.setup_of(match).wording, choice.move, SEARCH_BUDGET
        )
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
    parser.add_argument("--around", type=float, metavar="CHANCE")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--keep", type=Path, help="a folder in which the games are kept")
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    with mapper_for(asked.jobs) as mapper:
        found = mapper(partial(judge, asked), range(asked.games))
        print_figures([figure for figures in found for figure in figures])


if __name__ == "__main__":
    main()
