"""A forecast in words, with only the figures that the viewer wants to see."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from engines.core.forecast import ENDED_NOW, Forecast, totals_of
from engines.core.seats import LONGEST_NAME
from engines.core.wording import Wording, capitalised, figure, listed, signed

LEFT_TO_CHANCE = "Left to chance"
FINAL = "Final score"


class Case(NamedTuple):
    """One way for the game to end. Each figure is by seat, and None where it is hidden."""

    title: str
    lines: tuple[tuple[str, tuple[int | None, ...]], ...]
    totals: tuple[int | None, ...]
    ranges: tuple[str, ...]
    """What is left to chance, if anything is."""
    leaders: tuple[int, ...]
    """Nobody, if all are level or any figure is hidden. At the end, the winners."""
    headline: str
    """Who leads and by how much, or else how the viewer stands. Empty at the end."""


class Standings(NamedTuple):
    names: tuple[str, ...]
    """Of the seats, and then of any automaton."""
    cases: tuple[Case, ...]
    income: str
    remarks: tuple[str, ...]
    alerts: tuple[str, ...]
    unit: str
    """Written before a score, as a currency is."""

    @property
    def title(self) -> str:
        return self.cases[0].title if len(self.cases) == 1 else Wording.cases[ENDED_NOW]

    @property
    def headline(self) -> str:
        return self.cases[0].headline

    @property
    def sentences(self) -> list[str]:
        """All of it but the lines, for those who cannot see the table."""
        said = (*self.alerts, *map(self._totals, self.cases), self.summary(), *self.remarks)
        return [it for it in said if it]

    def summary(self, case: int = 0) -> str:
        return " ".join(f"{it}." for it in (self.cases[case].headline, self.income) if it)

    def hides(self, seat: int) -> bool:
        return self.cases[0].totals[seat] is None

    def figure(self, score: int | None) -> str:
        return "?" if score is None else figure(score, self.unit)

    def _totals(self, case: Case) -> str:
        named = zip(self.names, case.totals, strict=True)
        known = [f"{name} {self.figure(total)}" for name, total in named if total is not None]
        return f"{case.title}: {listed(known)}." if known else ""


def standings(
    wording: Wording[Any, Any], forecast: Forecast, hidden: Collection[int] = ()
) -> Standings:
    return Standings(
        tuple(capitalised(wording.name(seat)) for seat in range(len(forecast.totals))),
        tuple(_case(wording, forecast, key, hidden) for key in forecast.cases),
        "" if forecast.income is None else wording.remark(forecast.income),
        tuple(map(wording.remark, forecast.remarks)),
        tuple(map(wording.remark, forecast.alerts)),
        wording.unit,
    )


def final_standings(
    wording: Wording[Any, Any], forecast: Forecast, winners: tuple[int, ...]
) -> Standings:
    last = standings(wording, forecast)
    automaton = tuple(range(len(wording.names), len(last.names)))
    case = last.cases[0]._replace(title=FINAL, leaders=winners or automaton, headline="")
    return last._replace(cases=(case,), income="")


def _case(
    wording: Wording[Any, Any], forecast: Forecast, key: str, hidden: Collection[int]
) -> Case:
    def shown(figures: Iterable[int]) -> tuple[int | None, ...]:
        return tuple(None if seat in hidden else it for seat, it in enumerate(figures))

    sheets = forecast.cases[key]
    totals, keys = totals_of(sheets), dict.fromkeys(line for sheet in sheets for line in sheet)
    lines = ((wording.score_lines[it], shown(s.get(it, 0) for s in sheets)) for it in keys)
    ranges = (
        "?" if seat in hidden else " to ".join(dict.fromkeys(map(signed, ends)))
        for seat, ends in enumerate(forecast.ranges.get(key, ()))
    )
    leaders = tuple(seat for seat, total in enumerate(totals) if total == max(totals))
    return Case(
        wording.cases[key],
        tuple(lines),
        shown(totals),
        tuple(ranges),
        () if hidden or len(leaders) == len(totals) else leaders,
        _headline(wording, shown(totals), forecast.target),
    )


def _headline(
    wording: Wording[Any, Any], totals: tuple[int | None, ...], target: int | None
) -> str:
    known = {seat: total for seat, total in enumerate(totals) if total is not None}
    if not known:
        return ""
    first, *rest = sorted(known, key=lambda seat: -known[seat])
    name, best = capitalised(wording.name(first)), figure(known[first], wording.unit)
    if target is not None:
        return f"{best}, with {figure(target, wording.unit)} to beat"
    if len(totals) == 1:
        return f"Score: {best}"
    if len(known) < len(totals):
        return f"{name}: {best}"
    level = [seat for seat in rest if known[seat] == known[first]]
    if not level:
        return f"{name} leads by {figure(known[first] - known[rest[0]], wording.unit)}"
    if level == rest:
        return f"All are level on {best}"
    names = [wording.name(seat) for seat in (first, *level)]
    if len(listed(names)) > LONGEST_NAME:
        return f"{len(names)} share the lead on {best}"
    return f"{capitalised(listed(names))} tie on {best}"
