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
BY_CHOICE = "with the right choices"
ASSUMPTION = (
    "It counts the cubes already on the tiles, and none that others may still send. "
    "Each card now in hand and each building is judged by itself, straight after the Area Phase."
)


class Form(NamedTuple):
    """A way to say it that leaves the goods and the areas to be shown as icons."""

    company: list[str]
    """What could be built and run, which matters most."""
    rest: list[str]


class Summary(NamedTuple):
    whole: list[str]
    forms: tuple[Form, ...]
    """Ever shorter."""
    assumption: str = ASSUMPTION


def summary(wording: CompaniaWording, prospect: Prospect) -> Summary:
    def gains(keys: Sequence[str]) -> str:
        return listed(wording.stock(key, prospect.gains[key]) for key in keys)

    areas = f"You control {counted(prospect.controlled, 'area')}, {prospect.solely} of them solely."
    others = [key for key in prospect.gains if key not in set(Good)]
    also = [f"Also {gains(others)}."] if others else []
    undecided = list(map(wording.remark, prospect.undecided))
    builds, runs = _builds(wording, prospect), _runs(wording, prospect)
    solo = list(_solo(wording, prospect))
    brief = list(_undecided_in_brief(wording, prospect))
    return Summary(
        [f"You gain {gains(list(prospect.gains))}.", areas, builds, runs, *undecided, *solo],
        (
            Form([builds, runs], [*also, *undecided, *solo]),
            Form([builds, _runs_in_brief(prospect)], [*also, *brief, *solo]),
            Form([_builds_in_brief(prospect), _runs_in_brief(prospect)], [*brief, *solo]),
        ),
    )


def _name(wording: CompaniaWording, prospect: Prospect, card: str, is_said: bool = False) -> str:
    """`is_said` if the line already says that it needs the right choices."""
    asides = []
    if (earning := prospect.runs.get(card)) is not None:
        asides.append(f"+{describe.span(earning.least, earning.most)}")
    if card in prospect.by_choice and not is_said:
        asides.append(BY_CHOICE)
    if (earning := prospect.once_built.get(card)) is not None:
        asides.append(f"can then earn {describe.span(earning.least, earning.most)}")
    return f"{wording.card(card)} ({', '.join(asides)})" if asides else wording.card(card)


def _builds(wording: CompaniaWording, prospect: Prospect) -> str:
    names = dict.fromkeys(_name(wording, prospect, card) for card in prospect.builds)
    return f"Build: {listed(names, 'or')}." if names else _builds_in_brief(prospect)


def _builds_in_brief(prospect: Prospect) -> str:
    if prospect.builds:
        return "Build: any one marked card."
    return "Build: perhaps a card you draw." if Good.CARDS in prospect.gains else "Build: nothing."


def _runs(wording: CompaniaWording, prospect: Prospect) -> str:
    if not prospect.runs:
        return _runs_in_brief(prospect)
    all_by_choice = set(prospect.runs) <= set(prospect.by_choice)
    lead = f"Run, {BY_CHOICE}" if all_by_choice else "Run"
    runs = ", ".join(_name(wording, prospect, top, all_by_choice) for top in prospect.runs)
    if not prospect.runs_all:
        return f"{lead}: {runs}. You may lack the resources to run them all."
    return f"{lead}: {runs}{_shortage(prospect)}."


def _runs_in_brief(prospect: Prospect) -> str:
    if prospect.runs:
        return f"Run: {counted(len(prospect.runs), 'marked building')}{_shortage(prospect)}."
    return "Run: only what you build." if prospect.once_built else "Run: nothing."


def _shortage(prospect: Prospect) -> str:
    if not prospect.runs_all:
        return ", though perhaps not all"
    if prospect.builds_too:
        return ""
    return f", though perhaps not {'all ' * (len(prospect.runs) > 1)}if you build"


def _undecided_in_brief(wording: CompaniaWording, prospect: Prospect) -> Iterator[str]:
    rolls = (Remark.OPEN_ROLL, Remark.OPEN_ROLLED_POINTS)
    for words, is_roll in (("By choice", False), ("By a roll", True)):
        notes = (it for it in prospect.undecided if (it.kind in rolls) == is_roll)
        if sources := dict.fromkeys(wording.source(str(it.facts["source"])) for it in notes):
            yield f"{words}: {', '.join(sources)}."


def _solo(wording: CompaniaWording, prospect: Prospect) -> Iterator[str]:
    if (odds := prospect.odds) is not None and (prospect.won or odds.lost):
        yield from map(wording.remark, odds.chances(bool(prospect.won)))
        yield wording.remark(note(Remark.SOLO_POINTS, points=odds.points))
