"""What came of a trial by the end of its round."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Measure, News
from engines.ai.coach.trials import Trial
from engines.compania.ai.coach.steps import Words
from engines.compania.components import Components
from engines.compania.effects import Count
from engines.compania.layout import ROUNDS
from engines.compania.rules.counts import cards_built, count
from engines.compania.state import State
from engines.compania.vocabulary import Happened
from engines.core.events import Event

A_TILE, A_BUILD, A_RESOURCE, A_CARD, A_CUBE = 8.0, 8.0, 3.0, 5.0, 3.0
"""Their rough worth in Kilogold."""
A_WORKER, A_DIE, A_BUILDING = 4.0, 1.0, 3.0
"""The same, for each round that is left."""
CONTROL = (Happened.TOOK_CONTROL, Happened.SHARED_CONTROL)
KILOGOLD = "Kilogold|Kilogold"


def news(words: Words, trial: Trial[State, Components]) -> Iterator[News]:
    seat, start = trial.seat, trial.fork.state
    sent = {it.facts["space"]: _numbers(it, "cubes") for it in _of(trial, Happened.ARRIVED)}
    for event in _of(trial, *CONTROL):
        cubes, leaders = sent.get(event.facts["space"], ()), _numbers(event, "colours")
        tile = words.tile(str(event.facts["tile"]))
        beaten = [colour for colour, it in enumerate(cubes) if it and colour not in leaders]
        if seat in beaten:
            yield News(f"your workers are outnumbered at the {tile}", -A_TILE)
        if start.has_subsidiaries and 1 - seat in beaten and start.subsidiary_of(seat) in leaders:
            yield News(f"your subsidiary keeps your rival from the {tile}", A_TILE)
    own = {move.piece for move in trial.moves}
    for event in _of(trial, Happened.BUILT, Happened.EXTENDED):
        if event.seat == seat and (card := str(event.facts["card"])) in start.players[seat].hand:
            worth = 0 if card in own else A_BUILD
            yield News(f"you build the {words.card(card)} this round", worth)


def measures(words: Words, trial: Trial[State, Components]) -> Iterator[Measure]:
    seat, start, end = trial.seat, trial.fork.state, trial.state
    player, left = end.players[seat], ROUNDS - max(1, start.round)
    when = "this round" if start.round else "in round 1"
    if not start.revealed:
        held = [_numbers(it, "colours") for it in _of(trial, *CONTROL)]
        own = sum(seat in it for it in held)
        yield Measure(f"you control {{}} {when}", own, A_TILE, noun="tile")
        if start.has_subsidiaries:
            theirs = sum(1 - seat in it for it in held)
            yield Measure(f"your rival controls {{}} {when}", theirs, -A_TILE, noun="tile")
    if trial.outcome is not None:
        yield Measure("you end the game with {}", player.kilogold, A_TILE, noun=KILOGOLD)
        if start.has_subsidiaries and not start.revealed:
            theirs = end.players[1 - seat].kilogold
            yield Measure("your rival ends with {}", theirs, -A_TILE, noun=KILOGOLD)
        return
    box, by_then = words.components, f"you end {when.removeprefix('in ')} with {{}}"
    yield Measure(f"{by_then} Kilogold", player.kilogold, 1)
    yield Measure(f"{by_then} built", cards_built(player), A_BUILDING * left, noun="card")
    yield Measure(f"{by_then} in hand", len(player.hand), A_CARD, noun="card")
    stock, cubes = (count(end, box, seat, it) for it in (Count.RESOURCES, Count.STRAY_CUBES))
    yield Measure(f"{by_then} in stock", stock, A_RESOURCE, noun="resource")
    yield Measure(f"{by_then} on the board to strengthen later plans", cubes, A_CUBE, noun="cube")
    yield Measure(f"{by_then} workers", player.dice_sum, A_WORKER * left)
    yield Measure(f"{by_then} dice", player.dice, A_DIE * left)


def _of(trial: Trial[State, Components], *kinds: Happened) -> Iterator[Event]:
    return (it for it in trial.events if it.kind in kinds)


def _numbers(event: Event, fact: str) -> tuple[int | str, ...]:
    numbers = event.facts[fact]
    assert isinstance(numbers, tuple)
    return numbers
