"""What a person's seat meets: how often it is approached, and how often play stops for it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import engines
from benchmarks.games.john_company import entrants
from benchmarks.games.john_company.talks import Minutes
from benchmarks.report import Figure, print_figures
from benchmarks.schedule import Schedule
from engines.ai.bots import Bot
from engines.ai.policy import DecisionContext
from engines.arena import next_move
from engines.core import internals
from engines.core.moves import Move
from engines.john_company import ids, previews
from engines.john_company.ai.policy import Normal
from engines.john_company.components import Components
from engines.john_company.game import JohnCompany
from engines.john_company.mechanics.pauses import PAUSES
from engines.john_company.names import Phase
from engines.john_company.rules.deals import bidding
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Verb

OWN_PAUSE, RIVALS_PAUSE = (
    "its own pauses, with a card in hand",
    "rivals' pauses, with a card to play",
)
STOPS: dict[str, str] = {
    Prompt.PLAN: "plans",
    Prompt.RIVAL_BID: "rivals' bids",
    Prompt.BIDS_ASKED: "calls for bids",
    Prompt.REPLY: "offers to answer",
    **{prompt: OWN_PAUSE for prompt, _ in PAUSES.values()},
}


class WithoutPlans(JohnCompany):
    def asides(self, table: Table, seat: int) -> Sequence[Move]:
        return [it for it in super().asides(table, seat) if it != bidding.ANNOUNCE]


class Person(Normal):
    """Plays as `normal` does, but announces no plans."""

    def interject(self, context: DecisionContext[State, Components]) -> Move | None:
        context.position.table.game = WithoutPlans()
        return super().interject(context)


def study(schedule: Schedule) -> None:
    """The first entrant stands for the person. Only turns that reach their Upkeep count."""
    figures = list[Figure]()
    for number in schedule.numbers:
        figures += of_the_turns(*entrants.set_up(schedule.series(number), number, Person()))
    print(f"{len(schedule.numbers)} games.")
    print_figures(figures)


def of_the_turns(match: engines.Match, bots: Sequence[Bot], seat: int) -> Iterator[Figure]:
    stops = defaultdict[int, Counter[str]](Counter)
    while match.decision is not None:
        if stop := stop_for(match, seat):
            stops[internals.position_of(match).state.turn][stop] += 1
        match.play(next_move(match, bots))
    events = internals.history_of(match).events
    approaches = [it for it in Minutes(events).negotiations if it.other == seat and it.offers]
    phases = (it.facts for it in events if it.kind == Happened.PHASE_BEGAN)
    for turn in (it["turn"] for it in phases if it["phase"] == Phase.UPKEEP):
        assert isinstance(turn, int)
        met = [it for it in approaches if it.turn == turn]
        yield "Approaches a turn", "all", len(met)
        yield "Approaches a turn", "without asking for bids", sum(not it.is_invited for it in met)
        yield "Stops a turn", "all", stops[turn].total()
        for kind in {*STOPS.values(), RIVALS_PAUSE}:
            yield "Stops a turn", kind, stops[turn][kind]


def stop_for(match: engines.Match, seat: int) -> str | None:
    """Why the table of a lone person, with the default settings, would wait for it here."""
    position = internals.position_of(match)
    assert position.question is not None
    if position.question.seat == seat:
        state, prompt = position.state, position.question.prompt
        if prompt.kind in bidding.STOPS and previews.has_a_part_in(state, seat, prompt) is False:
            return None
        return None if previews.is_idle_pause(state, seat, prompt) else STOPS.get(prompt.kind)
    cards = [*map(ids.card, previews.blackmail_called_for(position.state))]
    plays = (it for it in match.asides(seat) if it.verb == Verb.PLAY) if cards else ()
    return RIVALS_PAUSE if any(it.target in cards for it in plays) else None
