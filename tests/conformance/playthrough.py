"""One random game for each variation of each game, played once and shared by all the checks."""

import hashlib
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, zip_longest

from engines.ai.trials import audited_game, variations
from engines.core import internals, saves
from engines.core.chance import Chance
from engines.registry import GAME_IDS, find_game
from tests import support
from tests.convoy import CONVOY

GAMES = {game.id: game for game in (CONVOY, *map(find_game, GAME_IDS))}

STOPS_PER_GAME = 240
"""Shared among a game's variations, so that the cost does not grow with their number."""
STOPS_PER_PROMPT = 3


@dataclass
class Playthrough:
    match: object
    """The finished game."""
    moves: list = field(default_factory=list)
    decisions: list = field(default_factory=list)
    labels: list = field(default_factory=list)
    kept: list = field(default_factory=list)

    @property
    def game(self):
        return internals.setup_of(self.match).game

    @property
    def seats(self):
        return range(len(self.match.seats))

    def stops(self, one_in=1):
        """Copies of the match at sampled decisions, with the number of the move to come."""
        for number, match in self.kept[: max(1, len(self.kept) // one_in)]:
            yield number, support.twin(match)


@cache
def playthrough(game, variation):
    cases = variations(game.info)
    players, options = cases[variation]
    match = support.new_match(game, players, variation, options)
    played, sampler = Playthrough(match), Chance(variation)
    seen, kept = defaultdict(int), defaultdict(dict)
    for number, move in enumerate(audited_game(match, Chance(1000 + variation))):
        played.moves.append(move)
        played.decisions.append(match.decision)
        played.labels.append(match.label(move))
        # A reservoir for each kind of prompt, so that the rare ones are sampled too.
        kind = support.prompt_of(match)
        seen[kind] += 1
        slot = seen[kind] - 1 if seen[kind] <= STOPS_PER_PROMPT else sampler.below(seen[kind])
        if slot < STOPS_PER_PROMPT:
            kept[kind][slot] = number, support.twin(match)
    reservoirs = [list(reservoir.values()) for reservoir in kept.values()]
    sampler.shuffle(reservoirs)
    stops = [stop for stop in chain(*zip_longest(*reservoirs)) if stop is not None]
    played.kept = stops[: STOPS_PER_GAME // len(cases)]
    return played


def fingerprint(game, variation):
    """Of every list that was offered, and of the save at the end."""
    played = playthrough(game, variation)
    offered = repr([decision.moves for decision in played.decisions]).encode()
    return hashlib.sha256(offered + saves.encode(played.match)).hexdigest()


if __name__ == "__main__":
    print(*(fingerprint(GAMES[sys.argv[1]], int(variation)) for variation in sys.argv[2:]))
