"""A whole game for each ending. To record them anew: python -m tests.colony.recording"""

import json
from itertools import count
from pathlib import Path

import engines
from engines.colony.vocabulary import END_TURN, Ending

FOLDER = Path(__file__).with_name("recorded")
IDLE = "idle"
TABLES = {
    Ending.TARGET: (("normal", "easy", "normal"), "first_game"),
    Ending.SUPPLY: (("normal",), "mass_production"),
    Ending.DEADLOCK: (("random", "random"), "all_out_conflict"),
    Ending.STANDSTILL: ((IDLE, IDLE), "first_game"),
}


def words(move):
    return " ".join(str(part) for part in (move.verb, move.piece, move.target, move.amount) if part)


def result_of(match):
    view, result = match.view(None), match.result
    return {
        "ending": view.ending,
        "rounds": view.round,
        "scores": list(result.scores),
        "winners": list(result.winners),
    }


def idle(match):
    return END_TURN if END_TURN in match.decision.moves else match.decision.moves[0]


def record(ending):
    levels, cards = TABLES[ending]
    for seed in count():
        set_up = {"players": len(levels), "seed": seed, "options": {"cards": cards}}
        match, moves = engines.new_match("colony", **set_up), []
        seats = [
            idle if level == IDLE else engines.bot(level, seed + seat).choose
            for seat, level in enumerate(levels)
        ]
        while match.decision is not None:
            moves.append(seats[match.decision.seat](match))
            match.play(moves[-1])
        if match.view(None).ending is ending:
            break
    return {"set_up": set_up, "result": result_of(match), "moves": [*map(words, moves)]}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for ending in Ending:
        (FOLDER / f"{ending}.json").write_text(json.dumps(record(ending), indent=2) + "\n")
