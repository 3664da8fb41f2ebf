"""Adds a mid-game save for each game and mode that has none in today's format."""

import gzip
from functools import partial
from pathlib import Path

from msgspec import json

import engines
from engines.ai.trials import variations
from engines.core import internals, saves
from engines.core.options import spell
from engines.core.seats import seats_for
from engines.registry import GAME_IDS, find_game
from tests import support

FOLDER = Path(__file__).parent / "saves"


def modes():
    """The file that each should have, with its game, players and options."""
    for game in map(find_game, GAME_IDS):
        for players, options in variations(game.info):
            chosen = [f"{key}={spell(value)}" for key, value in options.items()]
            name = "-".join([game.id, f"v{saves.FORMAT}.{game.version}", f"{players}p", *chosen])
            yield FOLDER / f"{name}.json.gz", game.id, players, options


def facts(match):
    """What a save must still hold when it is opened by a later release."""
    history = internals.history_of(match)
    return {
        "moves": len(history.decisions()),
        "events": len(history.events),
        "to_move": match.decision.seat,
        "scores": [sum(sheet.values()) for sheet in internals.score_sheet(match)],
    }


def mid_game(game, players, options):
    seats = seats_for(["human", *["hard:plain"] * (players - 1)])
    start = partial(engines.new_match, game, players, players, options, seats=seats)
    match, pick, moves = start(), support.at_random(1, 6), []
    while match.decision is not None:
        moves.append(pick(match))
        match.play(moves[-1])
    match = start()
    for move in moves[: len(moves) // 2]:
        match.play(move)
    return match


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, *mode in modes():
        if not path.exists():
            match = mid_game(*mode)
            kept = {"facts": facts(match), "save": saves.encode(match).decode()}
            path.write_bytes(gzip.compress(json.encode(kept), mtime=0))
            print(path.name)
