"""How long Colony lasts between bots, and how often each card is bought.

    python -m benchmarks.colony_balance [--seats normal,normal] [--games N] [--cards SET]

A card's figures count only the games that had its stack. "Bought" is the share of players who built
at least one, "won" the share of those who won, and "2.0" the share of copies that were upgraded.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from statistics import fmean, quantiles

from engines.arena import Series, play_out
from engines.colony.game import GAME
from engines.colony.ids import kind_of
from engines.colony.layout import Group
from engines.colony.vocabulary import Happened
from engines.core import internals


class Tally:
    def __init__(self, series: Series) -> None:
        self.series = series
        self.rounds: list[int] = []
        self.best_scores: list[int] = []
        self.wins = [0.0] * len(series.levels)
        self.events: Counter[str] = Counter()
        self.endings: Counter[str] = Counter()
        self.offered: Counter[str] = Counter()
        self.buyers: Counter[str] = Counter()
        self.winners: Counter[str] = Counter()
        self.built: Counter[str] = Counter()
        self.upgraded: Counter[str] = Counter()

    def play(self, number: int) -> None:
        match, bots = self.series.set_up(number)
        play_out(match, bots)
        view, result = match.view(None), match.result
        assert result is not None
        self.rounds.append(view.round)
        self.best_scores.append(max(result.scores))
        self.endings[view.ending] += 1
        for entrant in range(len(bots)):
            won = self.series.seat_of(entrant, number) in result.winners
            self.wins[entrant] += won / len(result.winners)
        self.offered.update(dict.fromkeys(view.stacks, len(bots)))
        bought = set()
        for event in internals.history_of(match).events:
            self.events[event.kind] += 1
            kind = kind_of(str(event.facts.get("card")))
            if event.kind == Happened.BUILT:
                self.built[kind] += 1
                bought.add((kind, event.seat))
            elif event.kind in (Happened.UPGRADED, Happened.UPGRADED_FREE):
                self.upgraded[kind] += 1
        self.buyers.update(kind for kind, _ in bought)
        self.winners.update(kind for kind, seat in bought if seat in result.winners)

    def report(self, seconds: float) -> None:
        games, levels = len(self.rounds), self.series.levels
        low, *_, high = quantiles(self.rounds, n=10)
        within = fmean(10 <= rounds <= 16 for rounds in self.rounds)
        wins = zip(levels, self.wins, strict=True)
        print("Wins:", ", ".join(f"{level} {won / games:.1%}" for level, won in wins))
        print(
            f"Turns a player: mean {fmean(self.rounds):.1f}, deciles {low:.0f} to {high:.0f}, "
            f"{within:.0%} within 10 to 16. Top score: mean {fmean(self.best_scores):.1f}."
        )
        print(f"CPU: {seconds / games / len(levels):.2f} s a seat a game.")
        print("Endings:", ", ".join(f"{ending} {n}" for ending, n in self.endings.items()))
        counted = (Happened.OFFERED, Happened.TRADED, Happened.ATTACKED, Happened.DISCARDED)
        print("A game:", ", ".join(f"{self.events[k] / games:.1f} {k}" for k in counted))
        print("Never:", ", ".join(kind for kind in Happened if not self.events[kind]))

    def report_cards(self) -> None:
        print(f"{'':24}players  bought   won   2.0")
        for kind, design in GAME.components.cards.items():
            if offered := self.offered[kind]:
                buyers = self.buyers[kind]
                print(
                    f"{design.name:24}{offered:7}{buyers / offered:8.0%}"
                    f"{self.winners[kind] / max(1, buyers):6.0%}"
                    f"{self.upgraded[kind] / max(1, self.built[kind]):6.0%}"
                )
        cards = GAME.components.cards
        never = (cards[kind].name for kind in self.built if not self.upgraded[kind])
        print("Built but never upgraded:", ", ".join(never))
        starting = GAME.components.of_group(Group.STARTING)
        print("Upgrades:", ", ".join(f"{cards[k].name} {self.upgraded[k]}" for k in starting))


def main() -> None:
    parser = ArgumentParser(description="Measure Colony's length and balance.")
    parser.add_argument("--seats", default="normal,normal")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--cards", default="one_of_each", choices=GAME.info.options["cards"].choices
    )
    arguments = parser.parse_args()
    levels = arguments.seats.split(",")
    tally = Tally(Series(GAME.id, levels, arguments.seed, {"cards": arguments.cards}))
    started = time.process_time()
    for number in range(arguments.games):
        tally.play(number)
    tally.report(time.process_time() - started)
    if len(set(levels)) == 1:
        tally.report_cards()


if __name__ == "__main__":
    main()
