"""What came of a trial: the events that matter to the seat, and its figures at the end."""

from collections.abc import Iterator
from typing import TypeAlias

from engines.ai.coach.explainer import Measure, News
from engines.ai.coach.trials import Trial
from engines.core.events import Event
from engines.john_company.ai.coach.business import Words
from engines.john_company.common import holdings
from engines.john_company.components import Components
from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.names import Phase, Result, Venture
from engines.john_company.rules import scoring
from engines.john_company.state import State
from engines.john_company.vocabulary import Happened, Verb

Tried: TypeAlias = Trial[State, Components]

A_POUND, A_COMPANY_POUND, AN_OFFICE, A_POWER, A_CUBE = 0.4, 0.1, 1.5, 0.4, 0.4
"""Their rough worth in points."""
A_DEAL = {True: 0.5, False: -10.0}
"""A refusal is told before all else, since it undoes all that the terms would bring."""
OWN: dict[str, tuple[str, float]] = {
    Happened.ELECTED: ("you are elected Chairman", 2),
    Happened.DISMISSED: ("you lose the office of {office:office}", -AN_OFFICE),
    Happened.DISGRACED: ("you lose the command of {army:region}", -1),
    Happened.TOOK_POWER: ("you become Prime Minister", 1),
    Happened.SHARE_CREATED: ("you gain a Company share", 1),
    Happened.TROPHIES_WON: ("you win trophies", 1),
    Happened.FORFEITED: ("you must give up {item:thing}", -2),
    Happened.TOOK_CARD: ("you take {card:card}", 1.5),
    Happened.MARRIED: ("you make a match with {spouse:card}", 1.5),
    Happened.TOOK_BLACKMAIL: ("you take a blackmail card", 1),
    FirmEvent.DISSOLVED: ("your firm is dissolved", -3),
}
"""A clause and its rough worth, for what befalls the seat."""
BY_VERB: dict[str, str] = {
    **dict.fromkeys((Happened.TOOK_CARD, Happened.MARRIED, Happened.TOOK_BLACKMAIL), Verb.TAKE),
    Happened.FORFEITED: Verb.FORFEIT,
}
"""The events that are no news after an action with that verb."""
COMMON: dict[str, tuple[str, float]] = {
    Happened.REGION_LOST: ("the Company loses {region:region}", -0.5),
    Happened.EMERGENCY_LOANS: ("the Company takes emergency loans", -0.5),
}
WHEN = {
    Phase.FAMILY: "before the family actions",
    Phase.COMPANY_OPERATION: "after Hiring",
    Phase.EVENTS_IN_INDIA: "after Revenue",
    Phase.PARLIAMENT: "after the events in India",
    Phase.UPKEEP: "after Parliament",
}


def news(words: Words, trial: Tried) -> Iterator[News]:
    verbs, seat = {it.verb for it in trial.moves}, trial.seat
    for event in trial.events:
        kind, facts = event.kind, event.facts
        if kind in OWN and event.seat == seat:
            is_the_action = BY_VERB.get(kind) in verbs
            yield News(words.vformat(OWN[kind][0], (), facts), 0 if is_the_action else OWN[kind][1])
        elif kind in COMMON:
            yield News(words.vformat(COMMON[kind][0], (), facts), COMMON[kind][1])
        elif kind == Happened.HIRED and facts["family"] == seat:
            clause = words.format("you are hired as {:office}", facts["office"])
            yield News(clause, AN_OFFICE)
        elif kind == Happened.CHECKED:
            yield from _trade(words, trial, event)
        elif kind in (Happened.LAW_PASSED, Happened.LAW_FAILED):
            verdict = _verdict(words, trial, event)
            yield verdict._replace(worth=0) if Verb.RESOLVE in verbs else verdict
    if Verb.OFFER in verbs:
        is_taken = is_accepted(trial)
        yield News(f"your offer is {'accepted' if is_taken else 'turned down'}", A_DEAL[is_taken])


def _trade(words: Words, trial: Tried, event: Event) -> Iterator[News]:
    """A Trade that the action pays for. The odds of its own roll are told already."""
    facts = event.facts
    is_funded = any(it.verb == Verb.ALLOCATE for it in trial.moves)
    if is_funded and facts["venture"] == Venture.TRADE and facts["result"] == Result.SUCCESS:
        yield News(words.format("the {:office} trades with success", facts["place"]), 0.5)


def _verdict(words: Words, trial: Tried, event: Event) -> News:
    """It is good news if it goes the way that the seat voted, or that it proposed."""
    passes = event.kind == Happened.LAW_PASSED
    own = {it.kind for it in trial.events if it.seat == trial.seat}
    is_for = Happened.VOTED_FOR in own or trial.fork.state.prime_minister == trial.seat
    is_for &= Happened.VOTED_AGAINST not in own
    clause = f"{words.law(str(event.facts['law']))} {'passes' if passes else 'fails'}"
    return News(clause, 0.6 if passes == is_for else -0.6)


def is_accepted(trial: Tried) -> bool:
    struck = (it for it in trial.events if it.kind == Happened.DEAL_STRUCK)
    return any(it.facts["other"] == trial.seat for it in struck)


def measures(words: Words, trial: Tried) -> Iterator[Measure]:
    state, box, seat = trial.state, words.components, trial.seat
    if trial.outcome is not None:
        for family in range(len(state.families)):
            who = "you end" if family == seat else f"{words.name(family)} ends"
            points = scoring.victory_points(state, box, family)
            yield Measure(f"{who} with {{}} VP", points, 1 if family == seat else -0.5)
        return
    when, known = _when(words, trial), holdings.with_known_blackmail(state, seat)
    yield Measure(f"you have {{}} {when}", state.families[seat].cash, A_POUND, "£")
    yield Measure(f"the Balance is {{}} {when}", state.balance, A_COMPANY_POUND, "£")
    offices = len(holdings.offices_of(state, seat))
    yield Measure(f"you hold {{}} {when}", offices, AN_OFFICE, noun="office")
    yield Measure(f"you have {{}} power {when}", holdings.power_of(known, box, seat), A_POWER)
    if state.crown is not None:
        yield Measure(f"you keep {{}} {when}", state.crown.cubes[seat], A_CUBE, noun="cube")
    for family, rival in enumerate(state.families):
        if family != seat:
            clause = f"{words.name(family)} has {{}} {when}"
            yield Measure(clause, rival.cash, -A_POUND / len(state.families), "£")


def _when(words: Words, trial: Tried) -> str:
    start, end = trial.fork.state.phase, trial.state.phase
    if start is Phase.COMPANY_OPERATION:
        return "before Revenue" if end is Phase.REVENUE else "after this office's turn"
    return WHEN.get(end, "by then")
