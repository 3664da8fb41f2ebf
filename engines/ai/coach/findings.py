"""What the trials of one action show beside those of another, in sentences."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter
from statistics import fmean, stdev
from typing import Any, NamedTuple, TypeAlias

from engines.ai.coach.explainer import Explainer, Fact, Measure, Tone, rounded
from engines.ai.coach.trials import Trial
from engines.core.wording import capitalised, counted, listed

Tried: TypeAlias = Sequence[Trial[Any, Any]]

CLEAR = 2.2
"""The standard errors by which two actions must differ in a finding for it to be told."""
FORGONE = 0.5
"""The weight of good news that an action lacks, since it may bring the same by another way."""
LIKELY = 0.4
"""The share of the trials from which news is worth telling even if both actions have it."""


class Finding(NamedTuple):
    text: str
    worth: float
    """Above zero if it speaks for the action."""
    is_difference: bool = True
    is_absence: bool = False
    """Whether it tells of good news that the other action has more of."""

    @property
    def fact(self) -> Fact:
        return Fact(self.text, Tone.GOOD if self.worth > 0 else Tone.BAD)


def endings(explainer: Explainer[Any, Any], trials: Tried) -> Iterator[Fact]:
    """Who won the trials, if many of them reached the end of the game."""
    seat, count = trials[0].seat, len(trials)
    winners = [it.outcome.winners for it in trials if it.outcome is not None]
    won, lost = sum(seat in it for it in winners), [it for it in winners if seat not in it]
    is_one_rival = len(set(lost)) == 1 and len(lost[0]) == 1
    losing = f"{explainer.wording.name(lost[0][0])} wins" if is_one_rival else "you lose"
    if count in (won, len(lost)):
        said = "You win" if won else capitalised(losing)
        yield Fact(f"{said} {_of(count, count)}.", Tone.DECISIVE)
    elif len(winners) >= count / 4:
        told = [f"{who} {it}" for who, it in (("you win", won), (losing, len(lost))) if it]
        if left := count - len(winners):
            told.append(f"{left} {'is' if left == 1 else 'are'} still open")
        yield Fact(f"Of {count} trials {listed(told)}.", Tone.PLAIN)


def findings(explainer: Explainer[Any, Any], own: Tried, other: Tried, name: str) -> list[Finding]:
    """The most telling first. `name` stands for the other action, if there is one."""
    found = [*_news(explainer, own, other, name), *_measures(explainer, own, other, name)]
    return sorted(found, key=lambda it: (not it.is_difference, -abs(it.worth)))


def _news(explainer: Explainer[Any, Any], own: Tried, other: Tried, name: str) -> Iterator[Finding]:
    worths: dict[str, float] = {}
    ours, theirs = defaultdict[str, set[int]](set), defaultdict[str, set[int]](set)
    for seen, trials in ((ours, own), (theirs, other)):
        for number, trial in enumerate(trials):
            for news in explainer.news(trial):
                seen[news.clause].add(number)
                worths.setdefault(news.clause, news.worth)
    for clause, worth in filter(itemgetter(1), worths.items()):
        here, there, count = len(ours[clause]), len(theirs[clause]), len(own)
        said, gap = f"{capitalised(clause)} in {_of(here, count)}", here - there
        noise = math.sqrt(len(ours[clause] ^ theirs[clause]))
        if other and abs(gap) >= max(CLEAR * noise, count / 4):
            is_absence = gap < 0 < worth
            text = f"{said}, against {there or 'none'} with {name}."
            if not here:
                text = f"With {name} {clause} in {_of(there, count)}, and here in none."
            weight = worth * gap / count * (FORGONE if is_absence else 1)
            yield Finding(text, weight, is_absence=is_absence)
        elif here >= LIKELY * count:
            yield Finding(f"{said}.", worth * here / count, is_difference=False)


def _measures(
    explainer: Explainer[Any, Any], own: Tried, other: Tried, name: str
) -> Iterator[Finding]:
    ours, theirs = _by_clause(explainer, own), _by_clause(explainer, other)
    for clause, measures in ours.items():
        if len(measures) != len(own) or len(theirs[clause]) != len(own):
            continue
        amounts, others = ([it.amount for it in side] for side in (measures, theirs[clause]))
        gaps = [a - b for a, b in zip(amounts, others, strict=True)]
        measure, gap = measures[0], fmean(gaps)
        here, there = (_figure(fmean(side), measure.unit) for side in (amounts, others))
        is_clear = abs(gap) >= CLEAR * stdev(gaps) / math.sqrt(len(gaps))
        if here != there and is_clear and abs(measure.worth * gap) >= explainer.negligible:
            is_fixed = len(set(amounts)) == len(set(others)) == 1
            noun = counted(1 + (here != "1"), measure.noun)[1:] if measure.noun else ""
            said = clause.replace("{}", here + noun)
            said = f"{'In every trial' if is_fixed else 'On average'} {said}"
            yield Finding(f"{said}, against {there} with {name}.", measure.worth * gap)


def _by_clause(explainer: Explainer[Any, Any], trials: Tried) -> dict[str, list[Measure]]:
    found = defaultdict[str, list[Measure]](list)
    for trial in trials:
        for measure in explainer.measures(trial):
            found[measure.clause].append(measure)
    return found


def _figure(amount: float, unit: str) -> str:
    digits = rounded(abs(amount))
    return f"{'−' * (amount < 0 and digits != '0')}{unit}{digits}"


def _of(times: int, count: int) -> str:
    if times < count:
        return f"{times} of {count} trials"
    return "both trials" if count == 2 else f"all {count} trials"
