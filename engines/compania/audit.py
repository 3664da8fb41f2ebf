"""What must hold at every decision, whatever has been played."""

from collections import Counter
from collections.abc import Iterator

from engines.compania.components import Components
from engines.compania.goods import RESOURCES
from engines.compania.layout import FACES
from engines.compania.rules.construction import misfit
from engines.compania.rules.planning import allowance, plan_of
from engines.compania.state import State
from engines.compania.vocabulary import Die


def audit(state: State, box: Components) -> list[str]:
    faults = [*_cards(state, box), *_tiles(state, box)]
    for seat in range(len(state.players)):
        faults += [f"seat {seat}: {fault}" for fault in _player(state, box, seat)]
    return faults


def _compare(found: list[str], expected: list[str]) -> Iterator[str]:
    yield from (f"{piece} is lost" for piece in Counter(expected) - Counter(found))
    yield from (f"{piece} is one too many" for piece in Counter(found) - Counter(expected))


def _cards(state: State, box: Components) -> Iterator[str]:
    cards = list(state.deck)
    for player in state.players:
        cards += player.hand + player.discards
        cards += [card for stack in player.stacks for card in stack.cards]
        cards += [] if player.offer is None else player.offer.cards
    yield from _compare(cards, box.deck(state.advanced))


def _tiles(state: State, box: Components) -> Iterator[str]:
    tiles = state.tiles + [area.tile for area in state.board.values()]
    if state.solo is not None:
        tiles += state.solo.tiles_on_offer + state.solo.tile_discards
    basic = [key for key, tile in box.tiles.items() if tile.space is not None]
    yield from _compare(tiles, basic + box.development_tiles(state.advanced))
    for space, area in state.board.items():
        if min(area.cubes) < 0 or bool(area.gear) != bool(area.leaders):
            yield f"the cubes on {space} do not add up"


def _player(state: State, box: Components, seat: int) -> Iterator[str]:
    player, limits = state.players[seat], box.limits
    for resource in RESOURCES:
        if not 0 <= player.stock(resource) <= limits.resources:
            yield f"has {player.stock(resource)} {resource}"
    if player.kilogold < 0 or player.ledger.points < 0:
        yield "is in debt"
    if player.dice > limits.dice or player.dice_sum > limits.dice_sum:
        yield "is past the end of a track"
    if not state.revealed:
        for die in Die:
            faces = plan_of(state, seat, die).values()
            dice, limit = allowance(state, box, seat, die)
            if len(faces) > dice or sum(faces) > limit or not set(faces) <= set(FACES):
                yield f"has an illegal plan for its {die}"
    if player.ledger.plan.keys() & player.ledger.subsidiary_plan.keys():
        yield "has two dice on one space"
    for stack in player.stacks:
        host, *extensions = (box.cards[card] for card in stack.cards)
        if host.extension_only or any(misfit(card, host) for card in extensions):
            yield f"has the illegal stack {stack.cards}"
