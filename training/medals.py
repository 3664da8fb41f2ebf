"""Has each level play a game's challenges, which sets their medals, and records the best line.

python -m training.medals GAME [CHALLENGE ...]
"""

from argparse import ArgumentParser
from pathlib import Path
from statistics import median_low

from msgspec import json

import engines
from engines import Match
from engines.core import internals
from engines.registry import find_game
from engines.scenarios.catalogue import RESULTS, challenges_of
from engines.scenarios.dealing import deal
from engines.scenarios.notation import notation
from engines.scenarios.par import Targets, figure_of, played_by
from engines.scenarios.scenario import Scenario
from training.output import as_json, scenarios_folder

LEVELS = ("easy", "normal", "hard", "master")
RUNS = 5


def gold_line(game: str, challenge: str) -> Path:
    """The file of every seat's moves in the best game, one to a line."""
    return Path(__file__).parents[1] / "tests" / game / "gold" / f"{challenge}.txt"


def measure(game: str, challenge: Scenario) -> dict[str, list[int]]:
    def figure(match: Match) -> int:
        return figure_of(match, challenge.measure)

    rules = find_game(game)
    games = {
        level: [played_by(deal(rules, challenge), challenge, level, run) for run in range(RUNS)]
        for level in LEVELS
    }
    history = internals.history_of(max((it for each in games.values() for it in each), key=figure))
    opened = len(internals.history_of(deal(rules, challenge)).decisions())
    line = (notation(answer.move) for answer in history.chosen()[opened:])
    gold_line(game, challenge.id).parent.mkdir(exist_ok=True)
    gold_line(game, challenge.id).write_text("\n".join(line) + "\n", "utf-8", newline="\n")
    return {level: sorted(map(figure, each)) for level, each in games.items()}


def main() -> None:
    parser = ArgumentParser("python -m training.medals", description=__doc__)
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("challenges", nargs="*", metavar="CHALLENGE", help="default: all of them")
    arguments = parser.parse_args()
    game, challenges = arguments.game, {it.id: it for it in challenges_of(arguments.game)}
    if unknown := set(arguments.challenges) - set(challenges):
        parser.error(f"there is no challenge {min(unknown)!r}")
    file = scenarios_folder(game) / RESULTS
    results = json.decode(file.read_bytes()) if file.exists() else {}
    for name in arguments.challenges or challenges:
        results[name] = figures = measure(game, challenges[name])
        print(name, figures, Targets.of({it: median_low(figures[it]) for it in LEVELS}), flush=True)
        kept = {it: results[it] for it in challenges if it in results}
        file.write_text(as_json(kept), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
