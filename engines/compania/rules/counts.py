"""The numbers that tiles, cards, abilities and sponsors ask about."""

from collections.abc import Callable
from typing import TypeAlias

from engines.compania.components import Components, Frame
from engines.compania.effects import Count, Lasting, Presence
from engines.compania.layout import LINES
from engines.compania.state import Player, State

CROWD = 3

Counter: TypeAlias = Callable[[State, Components, int], int]


def count(state: State, box: Components, seat: int, what: Count) -> int:
    """The seat's number for a `Count`. `Count.ROLL` needs its die rolled: see `gains.measure`."""
    return _COUNTERS[what](state, box, seat)


def lasting_effects(state: State, box: Components, seat: int) -> list[tuple[str, Lasting]]:
    """The seat's abilities, each with the id of its investment tile or company."""
    player = state.players[seat]
    held = player.investments
    effects = [
        (tile, box.investments[tile].abilities[held[tile]].effect)
        for tile in state.investments
        if tile in held
    ]
    if player.company is not None:
        effects += [(player.company, effect) for effect in box.companies[player.company].effects]
    return effects


def extra_areas(state: State, box: Components, seat: int) -> tuple[int, int]:
    """The controlled and the solely controlled areas that a seat counts beyond its tiles."""
    player = state.players[seat]
    controlled, solely = player.ledger.controlled, player.ledger.solely
    for stack in player.stacks:
        totals = box.totals(stack.cards)
        controlled += totals.controlled
        solely += totals.solely
    for _, effect in lasting_effects(state, box, seat):
        if isinstance(effect, Presence):
            controlled += effect.controlled
            solely += effect.solely
    return controlled + solely, solely


def cards_built(player: Player) -> int:
    return sum(len(stack.cards) for stack in player.stacks)


def _sole_spaces(state: State, seat: int) -> list[str]:
    alone = (seat,)
    return [space for space, area in state.board.items() if area.leaders == alone]


def _controlled(state: State, box: Components, seat: int) -> int:
    tiles = [area for area in state.board.values() if seat in area.leaders]
    return len(tiles) + extra_areas(state, box, seat)[0]


def _solely(state: State, box: Components, seat: int) -> int:
    return len(_sole_spaces(state, seat)) + extra_areas(state, box, seat)[1]


def _shared(state: State, box: Components, seat: int) -> int:
    return sum(seat in area.leaders and len(area.leaders) > 1 for area in state.board.values())


def _lines(state: State, box: Components, seat: int) -> int:
    return sum(map(set(_sole_spaces(state, seat)).issuperset, LINES))


def _families(state: State, box: Components, seat: int) -> int:
    return len({box.cards[stack.cards[0]].family for stack in state.players[seat].stacks} - {None})


def _strays(at_least: int) -> Counter:
    return lambda state, _, seat: sum(a.cubes[seat] >= at_least for a in state.board.values())


def _framed(frame: Frame) -> Counter:
    """A counter of the cards with a frame. An extension counts as the frame of its host."""
    return lambda state, box, seat: sum(
        len(stack.cards)
        for stack in state.players[seat].stacks
        if box.cards[stack.cards[0]].frame.counts_as(frame)
    )


def _own(read: Callable[[Player], int]) -> Counter:
    return lambda state, _, seat: read(state.players[seat])


_COUNTERS: dict[Count, Counter] = {
    Count.ROUND: lambda state, _, seat: state.round,
    Count.ROLL: lambda state, _, seat: 0 if state.roll is None else state.roll.face,
    Count.CONTROLLED: _controlled,
    Count.SOLELY: _solely,
    Count.SHARED: _shared,
    Count.LINES: _lines,
    Count.STRAY_CUBES: lambda state, _, seat: sum(a.cubes[seat] for a in state.board.values()),
    Count.STRAY_AREAS: _strays(1),
    Count.CROWDED_AREAS: _strays(CROWD),
    Count.MACHINES: _own(lambda p: p.machines),
    Count.ELECTRICITY: _own(lambda p: p.electricity),
    Count.CRYSTAL: _own(lambda p: p.crystal),
    Count.RESOURCES: _own(lambda p: p.machines + p.electricity + p.crystal),
    Count.RESOURCES_GAINED: _own(lambda p: p.ledger.resources_gained),
    Count.HAND: _own(lambda p: len(p.hand)),
    Count.DICE: _own(lambda p: p.dice),
    Count.DICE_SUM: _own(lambda p: p.dice_sum),
    Count.BUILDS: _own(lambda p: p.ledger.builds),
    Count.STACKS: _own(lambda p: len(p.stacks)),
    Count.EXTENSIONS: _own(lambda p: cards_built(p) - len(p.stacks)),
    Count.LATEST_EXTENSIONS: _own(lambda p: p.ledger.latest_extensions),
    Count.TALLEST_STACK: _own(lambda p: max((len(s.cards) for s in p.stacks), default=0)),
    Count.TRANSACTION_CARDS: _framed(Frame.TRANSACTION),
    Count.AREA_CARDS: _framed(Frame.AREA),
    Count.FAMILIES: _families,
    Count.INVESTMENTS: _own(lambda p: len(p.investments)),
}
