"""The computer seats of a match. Their seeds follow from the match, so a deal replays alike."""

from collections.abc import Callable
from typing import NamedTuple

from engines.ai.bots import Bot, in_order_of_asking
from engines.ai.styles import styles_of
from engines.core import internals
from engines.core.chance import MASK, Chance
from engines.core.match import Match
from engines.core.moves import Move
from engines.core.seats import COLOURS
from engines.core.styles import PLAIN, Style


class Turn(NamedTuple):
    """One question to a computer seat."""

    seat: int
    aside: bool
    moves_made: int
    fork_seed: int
    bot_seed: int


def chance_for(match: Match, seat: int) -> Chance:
    """A bot's source of chance: fixed by the match's seed, yet unrelated to the match's dice."""
    moves_made = len(internals.history_of(match).decisions())
    apart = Chance(~internals.setup_of(match).seed & MASK, moves_made * len(COLOURS) + seat)
    return Chance(apart.next_seed())


def turn_of(match: Match, seat: int, aside: bool) -> Turn:
    chance, moves_made = chance_for(match, seat), len(internals.history_of(match).decisions())
    return Turn(seat, aside, moves_made, chance.next_seed(), chance.next_seed())


def to_ask(match: Match, interruptions: bool = True) -> list[tuple[int, bool]]:
    """Each computer seat that may make an aside, with True, and then the one that decides."""
    question = internals.position_of(match).question
    if question is None:
        return []
    bots = [index for index, seat in enumerate(match.seats) if not seat.is_human]
    asked = in_order_of_asking(question.seat, bots) if interruptions else ()
    deciding = [(question.seat, False)] if question.seat in bots else []
    return [(seat, True) for seat in asked if match.asides(seat)] + deciding


class SeatedBots:
    """A seat's bot lasts for a run of its moves, so as to carry out its plan.

    Each run starts from a new seed, so a resumed game goes on as it would have.
    """

    def __init__(self) -> None:
        self._bots: dict[int, tuple[Bot, Turn]] = {}

    def answer(
        self, fork: Match, turn: Turn, make: Callable[[str, int, Style], Bot]
    ) -> Move | None:
        """`make` gives a bot for a level, a seed and a style."""
        bot, last = self._bots.get(turn.seat, (None, turn))
        if bot is None or turn.moves_made - last.moves_made not in (0, 1):
            seat = fork.seats[turn.seat]
            bot = make(seat.player, turn.bot_seed, styles_of(fork.game).get(seat.style, PLAIN))
        self._bots[turn.seat] = bot, turn
        return bot.interject(fork, turn.seat) if turn.aside else bot.choose(fork)
