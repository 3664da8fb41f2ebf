"""Random games that look for faults in the rules or in a component set."""

from collections.abc import Callable, Iterator

from engines.core.chance import Chance
from engines.core.internals import position_of
from engines.core.match import Match
from engines.core.moves import Move
from engines.core.options import GameInfo, Options

LONGEST_TRIAL = 20_000
ASIDE_ODDS = 4


def variations(info: GameInfo) -> list[tuple[int, Options]]:
    """Each player count with the defaults, then each other choice of each option once."""
    found: list[tuple[int, Options]] = [(players, {}) for players in info.player_counts]
    for key, option in info.options.items():
        counts = [players for players in info.player_counts if option.applies_to(players)]
        for choice in option.choices:
            if choice != option.default:
                found.append((counts[len(found) % len(counts)], {key: choice}))
    return found


def random_move(match: Match, chance: Chance, aside_odds: int = ASIDE_ODDS) -> Move:
    """Any of the decider's moves or, at one window in `aside_odds`, any seat's aside."""
    position = position_of(match)
    question = position.question
    assert question is not None
    if question.window and aside_odds and chance.below(aside_odds) == 0:
        asides = [move for seat in range(len(match.seats)) for move in position.asides(seat)]
        if asides:
            return chance.pick(asides)
    return chance.pick(question.moves)


def audited_game(
    match: Match, chance: Chance, choose: Callable[[], Move] | None = None
) -> Iterator[Move]:
    """Play to the end, at random unless told how, and count the pieces before each move."""
    for _ in range(LONGEST_TRIAL):
        position = position_of(match)
        if faults := position.table.game.audit(position.state, position.components):
            raise RuntimeError("; ".join(faults))
        if position.outcome is not None:
            return
        move = random_move(match, chance) if choose is None else choose()
        yield move
        match.play(move)
    raise RuntimeError(f"the game has not ended after {LONGEST_TRIAL:,} moves")
