"""How each style does against plain seats of its level, and what it does differently.

    python -m benchmarks.styles GAME [STYLE ...] [--level LEVEL] [--force FACTOR] [--games N]

Every deal is played from every seat. The plain seats' habits are those of the same games.
`--force` multiplies a style's leanings, to find out whether its strategy is weak or undervalued.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

import engines
from benchmarks.hook import hook_for
from benchmarks.schedule import Schedule, parser_for, play, schedule_for
from desktop.commands.arguments import print_table
from engines.arena import win_interval
from engines.core.styles import PLAIN, Style


@dataclass
class Tally:
    wins: list[float] = field(default_factory=list)
    margins: list[float] = field(default_factory=list)
    habits: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, win: float, margin: float, habits: Mapping[str, float]) -> None:
        self.wins.append(win)
        self.margins.append(margin)
        for habit, count in habits.items():
            self.habits[habit] += count

    def cells(self, habits: Iterable[str]) -> list[str]:
        low, high = win_interval(sum(self.wins), len(self.wins))
        return [
            f"{fmean(self.wins):.1%} ({100 * low:.0f}-{100 * high:.0f})",
            f"{fmean(self.margins):+.1f}",
            *(f"{self.habits[habit] / len(self.wins):.2f}" for habit in habits),
        ]


def measure(schedule: Schedule, style: Style, plain: Tally) -> Tally:
    tally, habits = Tally(), hook_for(schedule.game).habits
    for number in schedule.numbers:
        series = replace(schedule.series(number), is_paired=True, first_style=style)
        played = play(series, number, *series.set_up(number))
        for entrant, seat in enumerate(played.seats):
            side = plain if entrant else tally
            side.add(played.win(seat), played.margin(seat), habits(played, seat))
    return tally


def main(words: Sequence[str] | None = None) -> None:
    parser = parser_for("styles", "Play each style against plain seats.")
    parser.add_argument("styles", nargs="*", metavar="STYLE", help="default: all")
    parser.add_argument("--force", type=float, default=1, help="a factor on the leanings")
    arguments = parser.parse_intermixed_args(words)
    known = engines.styles(arguments.game)
    if unknown := [name for name in arguments.styles if name not in known]:
        parser.error(f"{arguments.game} has no style {unknown[0]!r}; it has {', '.join(known)}")
    tables = [[arguments.level] * count for count in arguments.players or [2]]
    schedule, tallies = schedule_for(parser, arguments, tables), {PLAIN.name: Tally()}
    for name in arguments.styles or [it for it in known if it != PLAIN.id]:
        style = known[name].forced(arguments.force)
        tallies[style.name] = measure(schedule, style, tallies[PLAIN.name])
    habits = list(dict.fromkeys(habit for tally in tallies.values() for habit in tally.habits))
    rows = [(name, *tally.cells(habits)) for name, tally in tallies.items()]
    print_table([("Style", "Wins", "Margin", *habits), *rows])


if __name__ == "__main__":
    main()
