"""Records a game for each way to end, after a change to the rules or the components.

python -m tests.pampero.recording
"""

import json
from pathlib import Path

import engines
from engines.core import internals
from engines.pampero.game import GAME
from engines.pampero.vocabulary import Ending
from tests import support

RECORDED = Path(__file__).with_name("recorded.json")
SEEDS = 5000
TABLES = {
    Ending.RICHEST: (3, "easy"),
    Ending.MORE_WIND_FARMS: (2, "random"),
    Ending.SHARED: (2, "random"),
    Ending.RIVAL_BEATEN: (1, "normal"),
    Ending.RIVAL_WON: (1, "random"),
}


def ending_of(match):
    return internals.position_of(match).outcome.reason.kind


def record(ending):
    players, level = TABLES[ending]
    for seed in range(SEEDS):
        match, bot, moves = support.new_match(GAME, players, seed), engines.bot(level, seed), []
        while match.decision is not None:
            move = bot.choose(match)
            moves.append(f"{move.verb}|{move.piece}|{move.target}|{move.amount}")
            match.play(move)
        if ending_of(match) == ending:
            result = match.result
            game = {"players": players, "seed": seed, "scores": result.scores}
            return game | {"winners": result.winners, "reason": result.reason, "moves": moves}
    raise LookupError(f"none of {SEEDS} games ended as {ending}")


if __name__ == "__main__":
    RECORDED.write_text(json.dumps({ending: record(ending) for ending in Ending}, indent=0) + "\n")
