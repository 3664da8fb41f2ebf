"""What came of a trial: the things that happened in it, and the figures at its end."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from engines.ai.coach.explainer import Measure, News
from engines.ai.coach.trials import Trial
from engines.core.events import Event, LogEntry
from engines.nomad_city.ai.coach.steps import Words
from engines.nomad_city.ai.coach.territory import lead_in
from engines.nomad_city.components import Components
from engines.nomad_city.goods import GOLD, POINTS, RESOURCES
from engines.nomad_city.rules import scoring
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Account, Happened, Verb

Tried: TypeAlias = Trial[State, Components]

A_RESOURCE, A_GOLD, AN_INFLUENCE, HELD = 0.2, 0.1, 0.6, 0.5
"""Their rough worth in points, and the share of its points that a region is worth meanwhile."""
SAFE_LEAD = 3
"""It is no news that a region is kept which was led by so much."""
SUBJECTS = ("card", "style", "place", "corporation")
TOLLS = (Happened.TOLL_TO_BANK, Happened.TOLL_TO_RIVAL)
SEQUELS: dict[str, tuple[str, float]] = {
    Happened.BUILT: ("you build the {card:card}", 1),
    Happened.DECLARED: ("you declare {style:origin}", 1),
    Happened.SPECIAL: ("you take the special action of {style:origin}", 1),
    Happened.EXPLORED: ("you explore {place}", 0.6),
    Happened.DROVE: ("you move your city to {place}", 0.6),
    Happened.ADVANCED: ("you reach level {level} with {corporation:origin}", 0.6),
    Happened.USED: ("you use {card:character}'s {side:side}", 0.2),
}
"""What the seat may go on to do, each with its rough worth beside any points that it scores."""


def tolls_paid(events: Iterable[Event | LogEntry], seat: int) -> int:
    return sum(int(str(it.facts["gold"])) for it in events if it.kind in TOLLS and it.seat == seat)


def news(words: Words, trial: Tried) -> Iterator[News]:
    seat, box = trial.seat, words.components
    named, when = _named(trial), "this round"
    for event in trial.events:
        facts: dict[str, Any] = event.facts
        if event.kind == Happened.ROUND_OPENED:
            named, when = set(), f"in round {facts['round']}"
        elif event.seat == seat and event.kind in SEQUELS:
            phrase, worth = SEQUELS[event.kind]
            # What the action does itself is no news, but another may come to the same.
            is_news = named.isdisjoint(map(facts.get, SUBJECTS))
            worth += facts.get("points", 0) / 2
            yield News(f"{words.format(phrase, **facts)} {when}", worth * is_news)
        elif event.kind == Happened.DECLARED:
            clause = words.format("{:name} declares {:origin}", event.seat, facts["style"])
            yield News(f"{clause} {when}", -facts["points"] / len(trial.state.players))
    at_first = scoring.strengths(trial.fork.state, box)
    for region, strength in scoring.strengths(trial.state, box).items():
        if scoring.controller(strength) == seat and lead_in(at_first[region], seat) < SAFE_LEAD:
            worth = HELD * box.boards[len(strength)].regions[region]
            yield News(f"you hold region {region} {_horizon(trial)}", worth)


def measures(words: Words, trial: Tried) -> Iterator[Measure]:
    seat, state, when = trial.seat, trial.state, _horizon(trial)
    sheets, rivalry = scoring.score_sheets(state, words.components), -1 / (len(state.players) - 1)
    for other, sheet in enumerate(sheets):
        own, name = other == seat, words.name(other)
        worth, regions = 1 if own else rivalry, sheet[Account.REGIONS]
        whose, has = ("your", "you have") if own else (f"{name}'s", f"{name} has")
        if trial.outcome is not None:
            yield Measure(f"{has} {{}} {when}", sum(sheet.values()), worth, noun="point")
            continue
        yield Measure(f"{whose} regions are worth {{}} {when}", regions, HELD * worth, noun="point")
        scored = state.players[other].stock[POINTS]
        yield Measure(f"{has} {{}} on the track {when}", scored, worth, noun="point")
    if trial.outcome is None:
        stock = state.players[seat].stock
        held = sum(stock[good] for good in RESOURCES)
        placed = sum(owners.count(seat) for owners in state.influence.values())
        yield Measure(f"you hold {{}} {when}", held, A_RESOURCE, noun="resource")
        yield Measure(f"you have {{}} Gold {when}", stock[GOLD], A_GOLD)
        yield Measure(f"you have {{}} influence on the map {when}", placed, AN_INFLUENCE)
        tolls = tolls_paid(trial.events, seat)
        yield Measure(
            f"you pay {{}} Gold in tolls from now into round {state.round}", tolls, -A_GOLD
        )


def _horizon(trial: Tried) -> str:
    return "at the end" if trial.outcome is not None else f"in round {trial.state.round}"


def _named(trial: Tried) -> set[str | None]:
    """The cards, places and corporations with which the action itself has to do."""
    player = trial.fork.state.players[trial.seat]
    moves = [move for move in trial.moves if move.verb != Verb.SELECT]
    revealed = [player.cards.face_down for move in moves if move.verb == Verb.REVEAL]
    named = {part for move in moves for part in (move.piece, move.target)}
    return {*named, *revealed, player.holding} - {None}
