"""How John Company's computer families do, and what they never use.

    python -m benchmarks.john_company_strength [TRIAL ...] [--games N]

`random`, `greedy` and `easy` seat one `normal` family with two of that kind, moving along after
each game. `tables` seats three to six `normal` families, for half as many games. `crown` plays
`normal` and `random` alone against the Crown at each difficulty. `scenarios` plays the other
scenarios with one to six `normal` families, for a tenth as many games each.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from engines.arena import Series, next_move, win_interval
from engines.core.internals import position_of
from engines.core.options import Options
from engines.john_company import ids
from engines.john_company.common.company import has_failed
from engines.john_company.crown.vocabulary import Favor, Level
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.game import GAME
from engines.john_company.names import SCENARIOS, Action, Blackmail, Law, Promise, Spouse
from engines.john_company.vocabulary import Verb

RIVALS = ("random", "greedy", "easy")


@dataclass
class Tally:
    """The wins and scores are the first entrant's."""

    games: int = 0
    families: int = 0
    wins: float = 0
    survivals: int = 0
    scores: list[int] = field(default_factory=list)
    used: Counter[str] = field(default_factory=Counter)
    seconds: float = 0

    def play(self, series: Series, number: int) -> None:
        match, bots = series.set_up(number)
        started = time.process_time()
        while match.result is None:
            move = next_move(match, bots)
            self.used[move.verb] += 1
            if move.verb == Verb.PLAY:
                self.used[ids.name_of(move.target)] += 1
            elif move.verb == Verb.CALL_IN:
                self.used[f"{ids.place_of(move.piece)} promise"] += 1
            elif move.verb == Verb.TAKE:
                name = ids.name_of(move.piece)
                self.used[GAME.components.kind_of.get(name, name)] += 1
            match.play(move)
        self.seconds += time.process_time() - started
        state, seat, winners = (
            position_of(match).state,
            series.seat_of(0, number),
            match.result.winners,
        )
        self.used.update(f"{law} law" for law in state.laws)
        self.games += 1
        self.families += len(bots)
        self.wins += (seat in winners) / max(1, len(winners))
        self.survivals += not has_failed(state)
        self.scores.append(match.result.scores[seat])

    def record(self) -> str:
        low, high = win_interval(self.wins, self.games)
        return (
            f"wins {self.wins / self.games:.1%} ({low:.0%} to {high:.0%}) of {self.games} games, "
            f"mean score {fmean(self.scores):.1f}, the Company survives {self.survivals}"
        )

    def unused(self) -> list[str]:
        prestige = (kind for kind, card in GAME.components.enterprises.items() if card.prestige)
        cards = [*Blackmail, *Spouse, *prestige, *(f"{it} promise" for it in Promise)]
        laws = (f"{law} law" for law in Law)
        return [name for name in (*Verb, *Action, *cards, *laws) if not self.used[name]]


def against(rival: str, games: int) -> Iterator[str]:
    tally, series = Tally(), Series("john_company", ["normal", rival, rival])
    for number in range(games):
        tally.play(series, number)
    yield f"normal v two {rival}: {tally.record()}"


def tables(games: int) -> Iterator[str]:
    tally = Tally()
    for number in range(games):
        options: Options = {"draft": number % 8 > 3}
        tally.play(Series("john_company", ["normal"] * (3 + number % 4), options=options), number)
    opened, struck, countered = (tally.used[it] for it in (Verb.DEAL, Verb.ACCEPT, Verb.COUNTER))
    yield (
        f"{games} games of normal families: the Company survives {tally.survivals}, mean score "
        f"{fmean(tally.scores):.1f}; {opened} deals opened, {struck} struck, {countered} counters; "
        f"{opened / tally.families:.1f} offers and {tally.seconds / tally.families:.2f} s of CPU "
        "for each family"
    )
    yield f"never used: {', '.join(tally.unused()) or 'nothing'}"


def crown(games: int) -> Iterator[str]:
    used: Counter[str] = Counter()
    for level in Level:
        for player in ("normal", "random"):
            tally = Tally()
            for number in range(games):
                tally.play(Series("john_company", [player], options={"difficulty": level}), number)
            yield f"{player} v the Crown on {level}: {tally.record()}"
            if player == "normal":
                used += tally.used
    asked = {favor.value: used[favor] for favor in Favor if used[favor]}
    yield f"normal asks {sum(asked.values()) / games / len(Level):.1f} favors a game: {asked}"


def scenarios(games: int) -> Iterator[str]:
    used: Counter[str] = Counter()
    for scenario in SCENARIOS[1:]:
        tally = Tally()
        for number in range(games):
            seats = ["normal"] * (1 + number % 6)
            tally.play(Series("john_company", seats, options={"scenario": scenario}), number)
        used += tally.used
        yield (
            f"{games} games of {scenario}: {tally.used['deregulation law']} end deregulated, "
            f"{tally.used[FirmVerb.FORM]} firms formed, {tally.used[FirmVerb.INVEST]} investments, "
            f"{tally.used[FirmVerb.DISSOLVE]} dissolved; the Company survives {tally.survivals}; "
            f"{tally.seconds / tally.families:.2f} s of CPU for each family"
        )
    unused = (verb for verb in (*FirmVerb, *Action) if not used[verb])
    yield f"never used: {', '.join(unused) or 'nothing'}"


TRIALS: dict[str, Callable[[int], Iterator[str]]] = {
    **{rival: partial(against, rival) for rival in RIVALS},
    "tables": lambda games: tables(games // 2),
    "crown": crown,
    "scenarios": lambda games: scenarios(games // 10),
}


def main() -> None:
    parser = ArgumentParser(description="Measure John Company's computer families.")
    parser.add_argument("trials", nargs="*", default=list(TRIALS))
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    if unknown := [trial for trial in arguments.trials if trial not in TRIALS]:
        parser.error(f"there is no trial {unknown[0]!r}; choose from {', '.join(TRIALS)}")
    for trial in arguments.trials:
        for line in TRIALS[trial](arguments.games):
            print(line, flush=True)


if __name__ == "__main__":
    main()
