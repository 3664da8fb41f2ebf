"""A plan's prospect in sentences, at three lengths."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.compania.goods import Good
from engines.compania.prospects.prospect import Prospect
from engines.compania.vocabulary import Remark
from engines.compania.wording import describe
from engines.compania.wording.formatter import CompaniaWording
from engines.core.events import note
from engines.core.wording import counted, listed

TITLE = "If this plan wins its tiles"
ASSUMPTION = (
    "It counts the cubes already on the tiles, and none that others may still send. "
    "Each card now in hand and each building is judged by itself, straight after the Area Phase."
)


class Summary(NamedTuple):
    whole: list[str]
    beside_icons: list[str]
    """This form and the shorter ones leave the goods and the areas to be shown as icons."""
    shorter: list[str]
    briefest: list[str]
    assumption: str = ASSUMPTION


def summary(wording: CompaniaWording, prospect: Prospect) -> Summary:
    def gains(keys: Sequence[str]) -> str:
        return listed(wording.stock(key, prospect.gains[key]) for key in keys)

    areas = f"You control {counted(prospect.controlled, 'area')}, {prospect.solely} of them solely."
    others = [key for key in prospect.gains if key not in set(Good)]
    also = [f"Also {gains(others)}."] if others else []
    undecided = list(map(wording.remark, prospect.undecided))
    company = [_builds(wording, prospect), _runs(wording, prospect)]
    solo = list(_solo(wording, prospect))
    brief = list(_undecided_in_brief(wording, prospect))
    return Summary(
        [f"You gain {gains(list(prospect.gains))}.", areas, *undecided, *company, *solo],
        [*also, *undecided, *company, *solo],
        [*also, *brief, company[0], _runs_in_brief(prospect), *solo],
        [*brief, _builds_in_brief(prospect), _runs_in_brief(prospect), *solo],
    )


def _name(wording: CompaniaWording, prospect: Prospect, card: str) -> str:
    asides = []
    if (earning := prospect.runs.get(card)) is not None:
        asides.append(f"+{describe.span(earning.least, earning.most)}")
    if card in prospect.by_choice:
        asides.append("by choice")
    return f"{wording.card(card)} ({', '.join(asides)})" if asides else wording.card(card)


def _builds(wording: CompaniaWording, prospect: Prospect) -> str:
    names = dict.fromkeys(_name(wording, prospect, card) for card in prospect.builds)
    return f"Build: {listed(names, 'or')}."


def _builds_in_brief(prospect: Prospect) -> str:
    return "Build: any one marked card." if prospect.builds else "Build: nothing."


def _runs(wording: CompaniaWording, prospect: Prospect) -> str:
    runs = (_name(wording, prospect, top) for top in prospect.runs)
    return f"Run: {', '.join(runs) or 'nothing'}{_shortage(prospect)}."


def _runs_in_brief(prospect: Prospect) -> str:
    runs = counted(len(prospect.runs), "marked building") if prospect.runs else "nothing"
    return f"Run: {runs}{_shortage(prospect)}."


def _shortage(prospect: Prospect) -> str:
    return "" if prospect.runs_all else ", though perhaps not all"


def _undecided_in_brief(wording: CompaniaWording, prospect: Prospect) -> Iterator[str]:
    rolls = (Remark.OPEN_ROLL, Remark.OPEN_ROLLED_POINTS)
    for words, is_roll in (("By choice", False), ("By a roll", True)):
        notes = (it for it in prospect.undecided if (it.kind in rolls) == is_roll)
        if sources := dict.fromkeys(wording.source(str(it.facts["source"])) for it in notes):
            yield f"{words}: {', '.join(sources)}."


def _solo(wording: CompaniaWording, prospect: Prospect) -> Iterator[str]:
    if (odds := prospect.odds) is not None and prospect.won:
        yield wording.remark(odds.sweep)
        yield wording.remark(note(Remark.SOLO_POINTS, points=odds.points))
