"""A preview in words, with only the figures that the viewer wants to see."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from engines.core.forecast import totals_of
from engines.core.preview import Halt, Preview
from engines.core.wording import Wording, capitalised, figure, listed, signed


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
        before, after = figure(old[seat], unit), figure(new[seat], unit)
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
