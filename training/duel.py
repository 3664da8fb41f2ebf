"""Whether one bot is better than another: paired deals, score margins and an early stop."""

from collections.abc import Callable, Sequence
from math import inf, log, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple, TypeAlias

import engines
from engines.ai.bots import Bot
from engines.ai.policy import Policy
from engines.arena import play_out
from engines.core.chance import Chance
from engines.core.options import Options
from engines.core.styles import PLAIN, Style

Entrant: TypeAlias = Callable[[int], Bot]
"""Makes a bot from a seed."""

EFFECT = 0.2
"""The gain that is looked for, in standard deviations of one deal's margin."""
BOUND = log(0.9 / 0.1)
"""The log-likelihood ratio at which the test stops. It errs about one time in ten."""
FEWEST_DEALS = 16


class TrialBot(Bot):
    """A bot that follows a given policy. Like any other, it sees only what its seat knows."""

    def __init__(
        self,
        policy: Policy[Any, Any],
        seed: int,
        budget: int,
        style: Style = PLAIN,
        variety: float = 1.0,
    ) -> None:
        super().__init__("normal", seed, budget, style)
        self._given, self._variety = policy, variety

    def _policy(self, game: str) -> Policy[Any, Any]:
        return self._given


class Deal(NamedTuple):
    """A challenger's mean results on one deal, which it has played from every seat."""

    margin: float
    """Its score less the mean of its rivals'."""
    edge: float
    """Its share of the wins less an even share."""


def play_deal(
    game: str, players: int, options: Options, seed: int, challenger: Entrant, rival: Entrant
) -> Deal:
    """With one seat, each plays the deal alone and the scores are compared."""
    if players == 1:
        ours, theirs = (_play(game, options, seed, [it]).scores[0] for it in (challenger, rival))
        return Deal(ours - theirs, 0)
    margins, wins = [], []
    for seat in range(players):
        entrants = [challenger if it == seat else rival for it in range(players)]
        result = _play(game, options, seed, entrants)
        scores = list(result.scores)
        margins.append(scores.pop(seat) - fmean(scores))
        shares = [(it == seat) - 1 / players for it in result.winners]
        wins.append(fmean(shares or [0]))
    return Deal(fmean(margins), fmean(wins))


def _play(game: str, options: Options, seed: int, entrants: Sequence[Entrant]) -> engines.Result:
    seeds = Chance(seed)
    match = engines.new_match(game, len(entrants), seeds.next_seed(), options)
    play_out(match, [entrant(seeds.next_seed()) for entrant in entrants])
    if match.result is None:
        raise RuntimeError(f"the deal of seed {seed} never ends")
    return match.result


def verdict(deals: Sequence[Deal], most: int) -> bool | None:
    """Whether the challenger is better, by Wald's sequential test, or None to play on.

    After `most` deals it is taken to be if its margin is a standard error and a half above zero.
    """
    if len(deals) < min(FEWEST_DEALS, most):
        return None
    margin, error = mean_and_error([deal.margin for deal in deals])
    wins = fmean(deal.edge for deal in deals) >= 0
    if not error:
        return margin > 0 and wins
    evidence = EFFECT * sqrt(len(deals)) * margin / error - len(deals) * EFFECT**2 / 2
    if evidence < -BOUND:
        return False
    if evidence > BOUND and wins:
        return True
    return None if len(deals) < most else margin > 1.5 * error and wins


def mean_and_error(samples: Sequence[float]) -> tuple[float, float]:
    return fmean(samples), stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else inf
