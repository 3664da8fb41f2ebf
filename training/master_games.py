"""Whole games between `master`s, on which the coach's chances are fitted and checked."""

from collections.abc import Sequence
from pathlib import Path

import engines
from engines import Match
from engines.arena import Series, play_out
from engines.core.options import Options

BUDGETS = {"compania": 100, "colony": 60, "nomad_city": 30, "pampero": 40, "john_company": 100}
"""About a second for each seat's whole game."""
USUAL: Options = {}
ADVANCED: Options = {"advanced": True}
RANDOM_CARDS: Options = {"cards": "one_of_each"}
CORPORATIONS: Options = {"corporations": True}
NOVICE: Options = {"rival": "novice"}
VETERAN: Options = {"rival": "veteran"}
IN_1758: Options = {"scenario": "1758"}
IN_1813: Options = {"scenario": "1813"}
TABLES: dict[str, Sequence[tuple[int, Options]]] = {
    "compania": ((2, {}), (1, {}), (2, ADVANCED), (1, ADVANCED), (3, {}), (1, {}), (4, ADVANCED)),
    "colony": ((2, {}), (1, {}), (2, RANDOM_CARDS), (3, {}), (2, {}), (1, RANDOM_CARDS), (4, {})),
    "nomad_city": ((2, {}), (2, CORPORATIONS), (3, {}), (2, {}), (2, {}), (4, CORPORATIONS)),
    "pampero": (
        *((2, USUAL), (1, USUAL), (2, USUAL), (1, VETERAN), (3, USUAL)),
        *((2, USUAL), (1, USUAL), (2, USUAL), (1, NOVICE), (4, USUAL)),
    ),
    "john_company": (
        *((3, USUAL), (1, USUAL), (3, USUAL), (2, USUAL), (4, USUAL)),
        *((3, USUAL), (1, USUAL), (3, IN_1813), (1, IN_1758)),
    ),
}
"""The player counts and options that the games go round."""


def master_game(game: str, seed: int, folder: Path | None, number: int) -> Match:
    """A finished game of the series. With a folder, it is played once and then kept there."""
    kept = folder and folder / f"{game}-{seed}-{number}.boardroom"
    if kept and kept.exists():
        return engines.load(kept)
    players, options = TABLES[game][number % len(TABLES[game])]
    match, bots = Series(game, ["master"] * players, seed, options, BUDGETS[game]).set_up(number)
    play_out(match, bots)
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        engines.save(match, kept)
    return match
