"""What came of a trial: the seat's later turns, and what it has at the horizon."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import TypeAlias

from engines.ai.coach.explainer import Measure, News
from engines.ai.coach.trials import Trial
from engines.core.events import Event
from engines.pampero.ai.coach.scripts import is_own_turn
from engines.pampero.ai.coach.steps import Words
from engines.pampero.ai.lines import turn_ends
from engines.pampero.components import Components
from engines.pampero.effects import Deed
from engines.pampero.game import GAME
from engines.pampero.rules import finance, scoring, year
from engines.pampero.rules.grid import yearly_income
from engines.pampero.state import State
from engines.pampero.vocabulary import Happened

Tried: TypeAlias = Trial[State, Components]

A_TOWER, A_SPECIALIST, A_BATTERY, ONE_ENERGY, A_DOLLAR = 25, 10, 2.5, 1.5, 0.7
"""Their rough worth in dollars at the end."""
BUILDINGS = {Deed.TOWER: 9, Deed.WIND_FARM: 3}
A_CONTRACT, A_SALE, A_FEE, AN_IDLE_TURN = 5, 5, 4, -8
"""A deed counts for little, since another action may do the same at once."""
TURNS = ("next turn", "the turn after next")
SPANS = ("your next turn", "your next two turns")


def news(words: Words, trial: Tried) -> Iterator[News]:
    for when, events in zip(TURNS, _later_turns(trial), strict=False):
        yield from _deeds(words, [it for it in events if it.seat == trial.seat], when)
    for event in trial.events:
        if event.kind == Happened.PAID_RIVAL and event.facts["payee"] == trial.seat:
            clause = "{company:name} pays to use your tower or bulldozer"
            yield News(words.format(clause, **event.facts), A_FEE)


def measures(words: Words, trial: Tried) -> Iterator[Measure]:
    state, box, company = trial.state, words.components, trial.state.companies[trial.seat]
    if trial.outcome is not None:
        yield Measure("you end with {}", company.money, 1, unit="$")
        for who, rival in enumerate(state.companies):
            if who != trial.seat:
                worth = -1 / (len(state.companies) - 1)
                yield Measure(f"{words.name(who)} ends with {{}}", rival.money, worth, unit="$")
        return
    when = f"after {SPANS[len(_later_turns(trial)) - 1]}"
    years, income = year.years_until(state, box, scoring.FINAL), yearly_income(company, box.grid)
    yield Measure(f"your income is {{}} {when}", income, years, unit="$")
    owed = finance.debt(company, box)
    held = f"you hold {{}} {when}" + ", less your loans" * bool(owed)
    yield Measure(held, company.money - owed, A_DOLLAR, unit="$")
    if years > 1:
        hired = sum(not box.action_cards[it].basic for it in company.action_cards)
        batteries = "battery|batteries"
        yield Measure(f"you have {{}} {when}", company.level, A_TOWER, noun="tower")
        yield Measure(f"you have {{}} energy {when}", company.energy, ONE_ENERGY)
        yield Measure(f"you keep {{}} {when}", company.batteries, A_BATTERY, noun=batteries)
        yield Measure(f"you own {{}} {when}", hired, A_SPECIALIST, noun="specialist action card")


def _later_turns(trial: Tried) -> list[Sequence[Event]]:
    """The events up to the end of each turn that the seat has had since the action."""
    has_acted = turn_ends(trial.seat)
    ends = [it.events for it in trial.passed if has_acted(GAME.state_decoder.decode(it.state))]
    if not is_own_turn(trial.fork.state, trial.seat):
        ends.insert(0, 0)
    return [trial.events[start:end] for start, end in pairwise(ends)]


def _deeds(words: Words, events: Sequence[Event], when: str) -> Iterator[News]:
    turn = list(
        dropwhile(lambda it: it.kind not in (Happened.PLAYED, Happened.RETRIEVED_ALL), events)
    )
    if not turn:
        yield News(f"you play no card {when}", AN_IDLE_TURN)
    for event in turn:
        if event.kind == Happened.BUILT:
            kind = Deed(str(event.facts["building"]))
            yield News(f"you build a {words.deed(kind)} {when}", BUILDINGS[kind])
        elif event.kind == Happened.FULFILLED:
            yield News(f"you fulfil {words.contract(str(event.facts['tile']))} {when}", A_CONTRACT)
        elif event.kind == Happened.EXPORTED:
            yield News(f"you sell to a foreign market {when}", A_SALE)
