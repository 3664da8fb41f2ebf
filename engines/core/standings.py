"""A forecast and a preview in words, with only the figures that the viewer wants to see."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from engines.core.forecast import ENDED_NOW, Forecast, totals_of
from engines.core.preview import Halt, Preview
from engines.core.wording import Wording, capitalised, listed, signed

LEFT_TO_CHANCE = "Left to chance"


class Case(NamedTuple):
    """One way for the game to end. Each figure is by seat, and None where it is hidden."""

    title: str
    lines: tuple[tuple[str, tuple[int | None, ...]], ...]
    totals: tuple[int | None, ...]
    ranges: tuple[str, ...]
    """What is left to chance, if anything is."""


class Standings(NamedTuple):
    names: tuple[str, ...]
    """Of the seats, and then of any automaton."""
    cases: tuple[Case, ...]
    headline: str
    """Who leads and by how much, or else how the viewer stands."""
    income: str
    remarks: tuple[str, ...]
    alerts: tuple[str, ...]
    target: int | None
    unit: str
    """Written before a score, as a currency is."""

    @property
    def title(self) -> str:
        return self.cases[0].title if len(self.cases) == 1 else Wording.cases[ENDED_NOW]

    @property
    def leaders(self) -> list[int]:
        """Nobody, if all are level or any figure is hidden."""
        totals = self.cases[0].totals
        known = [total for total in totals if total is not None]
        if len(known) < len(totals) or min(known) == max(known):
            return []
        return [seat for seat, total in enumerate(known) if total == max(known)]

    @property
    def sentences(self) -> list[str]:
        """All of it but the lines, for those who cannot see the table."""
        cases = (
            f"{case.title}: {listed(f'{name} {self.figure(total)}' for name, total in known)}."
            for case in self.cases
            if (
                known := [
                    it for it in zip(self.names, case.totals, strict=True) if it[1] is not None
                ]
            )
        )
        return [*self.alerts, *cases, *filter(None, [self.summary]), *self.remarks]

    @property
    def summary(self) -> str:
        return " ".join(f"{it}." for it in (self.headline, self.income) if it)

    def hides(self, seat: int) -> bool:
        return self.cases[0].totals[seat] is None

    def figure(self, score: int | None) -> str:
        return "?" if score is None else _figure(self.unit, score)


class Consequence(NamedTuple):
    """All that a move is sure to do."""

    costs: str = ""
    gives: str = ""
    others: tuple[str, ...] = ()
    """What it takes from or gives to each rival."""
    remarks: tuple[str, ...] = ()
    scores: tuple[str, ...] = ()
    """How it changes the forecast, a sentence for each case."""
    then: str = ""
    proviso: str = ""
    """Whose assent all of it needs."""

    @property
    def sentences(self) -> list[str]:
        trade = [self.costs and f"Costs {self.costs}.", self.gives and f"Gives {self.gives}."]
        said = self.proviso, *trade, *self.others, *self.remarks, *self.scores, self.then
        return [it for it in said if it]


def standings(
    wording: Wording[Any, Any], forecast: Forecast, hidden: Collection[int] = ()
) -> Standings:
    totals = forecast.totals
    names = tuple(capitalised(wording.name(seat)) for seat in range(len(totals)))
    shown = {seat: total for seat, total in enumerate(totals) if seat not in hidden}
    return Standings(
        names,
        tuple(_case(wording, forecast, key, hidden) for key in forecast.cases),
        _headline(wording, shown, len(totals), forecast.target),
        "" if forecast.income is None else wording.remark(forecast.income),
        tuple(map(wording.remark, forecast.remarks)),
        tuple(map(wording.remark, forecast.alerts)),
        forecast.target,
        wording.unit,
    )


def consequence(
    wording: Wording[Any, Any], preview: Preview, hidden: Collection[int] = ()
) -> Consequence:
    def stocks(amounts: dict[str, int]) -> str:
        return listed(wording.stock(*each) for each in amounts.items()) if amounts else ""

    costs, gives = list(map(stocks, preview.losses)), list(map(stocks, preview.gains))
    others = (
        _for_a_rival(capitalised(wording.name(seat)), lost, gained)
        for seat, (lost, gained) in enumerate(zip(costs, gives, strict=True))
        if seat != preview.seat and (lost or gained)
    )
    return Consequence(
        costs[preview.seat],
        gives[preview.seat],
        tuple(others),
        tuple(dict.fromkeys(map(wording.remark, preview.remarks))),
        tuple(_score_changes(wording, preview, hidden)),
        _what_follows(wording, preview),
        _proviso(wording, preview.agreeing),
    )


def _proviso(wording: Wording[Any, Any], seats: tuple[int, ...]) -> str:
    verb = "agrees" if len(seats) == 1 else "agree"
    return f"If {listed(map(wording.name, seats))} {verb}:" if seats else ""


def _figure(unit: str, score: int) -> str:
    return f"{'−' * (score < 0)}{unit}{abs(score)}"


def _case(
    wording: Wording[Any, Any], forecast: Forecast, key: str, hidden: Collection[int]
) -> Case:
    def shown(figures: Collection[int]) -> tuple[int | None, ...]:
        return tuple(None if seat in hidden else it for seat, it in enumerate(figures))

    sheets = forecast.cases[key]
    keys = dict.fromkeys(line for sheet in sheets for line in sheet)
    lines = ((wording.score_lines[it], shown([s.get(it, 0) for s in sheets])) for it in keys)
    ranges = (
        "?" if seat in hidden else " to ".join(dict.fromkeys(map(signed, ends)))
        for seat, ends in enumerate(forecast.ranges.get(key, ()))
    )
    return Case(wording.cases[key], tuple(lines), shown(totals_of(sheets)), tuple(ranges))


def _headline(
    wording: Wording[Any, Any], totals: dict[int, int], count: int, target: int | None
) -> str:
    if not totals:
        return ""
    first, *rest = sorted(totals, key=lambda seat: -totals[seat])
    name, best = capitalised(wording.name(first)), _figure(wording.unit, totals[first])
    if target is not None:
        return f"{best}, with {_figure(wording.unit, target)} to beat"
    if count == 1:
        return f"Score: {best}"
    if len(totals) < count:
        return f"{name} has {best}"
    level = [seat for seat in rest if totals[seat] == totals[first]]
    if not level:
        return f"{name} leads by {_figure(wording.unit, totals[first] - totals[rest[0]])}"
    if level == rest:
        return f"All are level on {best}"
    return f"{len(level) + 1} share the lead on {best}"


def _for_a_rival(name: str, lost: str, gained: str) -> str:
    if lost and gained:
        return f"{name} loses {lost}, and gets {gained}."
    return f"{name} loses {lost}." if lost else f"{name} gets {gained}."


def _score_changes(
    wording: Wording[Any, Any], preview: Preview, hidden: Collection[int]
) -> Iterator[str]:
    seat, unit, cases = preview.seat, wording.unit, preview.before.cases
    totals = {
        key: (totals_of(cases[key]) if key in cases else preview.before.totals, totals_of(sheets))
        for key, sheets in preview.after.cases.items()
    }
    changes = {
        key: {
            it: new[it] - old[it]
            for it in range(len(new))
            if it not in hidden and new[it] != old[it]
        }
        for key, (old, new) in totals.items()
    }
    if not any(changes.values()):
        if not (any(preview.losses) or any(preview.gains)):
            return
        if len(totals) > 1:
            yield "Your forecast stays as it is."
            return
    for key, (old, new) in totals.items():
        before, after = _figure(unit, old[seat]), _figure(unit, new[seat])
        change = changes[key].pop(seat, 0)
        own = f"{before} → {after} ({signed(change, unit)})" if change else f"still {before}"
        rivals = (f"{wording.name(it)} {signed(by, unit)}" for it, by in changes[key].items())
        yield f"{wording.cases[key]}: {', '.join((own, *rivals))}."


def _what_follows(wording: Wording[Any, Any], preview: Preview) -> str:
    if preview.outcome is not None:
        return f"This ends the game. {wording.say(wording.endings, preview.outcome.reason)}"
    if preview.prompt is not None:
        return f"Next: {wording.say(wording.prompts, preview.prompt)}"
    if preview.asked not in (None, preview.seat):
        assert preview.asked is not None
        return f"Then {wording.name(preview.asked)} has a say."
    if preview.halt is Halt.REVEAL and not preview.remarks:
        return "The rest depends on what is revealed."
    return ""
