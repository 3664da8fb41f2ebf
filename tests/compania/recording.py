"""Whole games, one for each ending. To record them anew: python -m tests.compania.recording"""

from itertools import count
from pathlib import Path

from msgspec import Struct, json

import engines
from engines.arena import play_out
from engines.compania.vocabulary import Ending
from engines.core import internals

FOLDER = Path(__file__).with_name("recorded")

# Ties are rare among good players.
TABLES = {
    Ending.RICHEST: (["normal", "easy", "normal"], {"advanced": True}),
    Ending.MORE_BUILDINGS: (["random", "random"], {}),
    Ending.SHARED: (["random", "random"], {"open_hands": True}),
    Ending.TARGET_BEATEN: (["normal"], {}),
    Ending.TARGET_MISSED: (["easy"], {"advanced": True}),
}


class Recording(Struct):
    seed: int
    options: dict[str, bool]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    reason: str
    moves: list[str]


def notation(move):
    return " ".join(str(part) for part in (move.verb, move.piece, move.target, move.amount) if part)


def ending_of(match):
    return internals.position_of(match).outcome.reason.kind


def read(ending):
    return json.decode((FOLDER / f"{ending}.json").read_bytes(), type=Recording)


def record(ending):
    levels, options = TABLES[ending]
    for seed in count():
        match = engines.new_match("compania", len(levels), seed, options)
        play_out(match, [engines.bot(level, seed + seat) for seat, level in enumerate(levels)])
        if ending_of(match) == ending:
            break
    history, result = internals.history_of(match), match.result
    moves = [history.answers[index].move for index in history.decisions()]
    words = [notation(move) for move in moves]
    return Recording(seed, options, result.scores, result.winners, result.reason, words)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for ending in Ending:
        (FOLDER / f"{ending}.json").write_bytes(json.format(json.encode(record(ending))) + b"\n")
