"""What must hold at every decision, whatever has been played."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engines.nomad_city.board import Terrain
from engines.nomad_city.components import Components
from engines.nomad_city.goods import POINTS
from engines.nomad_city.state import Cards, State


def audit(state: State, box: Components) -> list[str]:
    faults = [*_facilities(state, box), *_map(state, box), *_characters(state, box)]
    for seat in range(len(state.players)):
        faults += [f"seat {seat}: {fault}" for fault in _player(state, box, seat)]
    return faults


def _compare(found: Iterable[str], expected: Iterable[str]) -> Iterator[str]:
    have, want = sorted(found), sorted(expected)
    if have != want:
        yield from (f"{piece} is lost" for piece in Counter(want) - Counter(have))
        yield from (f"{piece} is one too many" for piece in Counter(have) - Counter(want))


def _facilities(state: State, box: Components) -> Iterator[str]:
    cards = state.deck + state.buried + state.market + state.scrapped + state.set_aside
    for player in state.players:
        cards += [card for card in (*player.cells, player.holding) if card]
        cards += [card for pile in player.cards.reserved.values() for card in pile]
    towers = [key for key, card in box.cards.items() if card.kind == box.city.tower]
    absent = towers[len(state.players) :]
    aside = [key for key, card in box.cards.items() if card.facility.set_aside]
    yield from _compare(cards + absent, box.deck(state.module) + aside)
    if len(state.market) != box.rules.market and (state.deck or state.buried):
        yield f"the market has {len(state.market)} cards"


def _map(state: State, box: Components) -> Iterator[str]:
    players = len(state.players)
    board = box.boards[players]
    events = [*state.deposits.values(), *(key for deck in state.events.values() for key in deck)]
    expected = [key for each in Terrain for key in box.event_deck(each, players, state.module)]
    yield from _compare(events, expected)
    for place, owners in state.influence.items():
        closed = place in state.highways or (place in board.sites and place not in state.deposits)
        if len(owners) > (0 if closed else board.spaces[place]):
            yield f"{place} holds more influence than it may"
    cities = [player.city for player in state.players if player.city is not None]
    if len(set(cities)) != len(cities):
        yield "two cities share a dock"


def _held(cards: Cards) -> list[str]:
    loose = [card for card in (cards.face_down, cards.revealed) if card is not None]
    return cards.hand + cards.discards + cards.in_play + cards.boxed + loose


def _characters(state: State, box: Components) -> Iterator[str]:
    starters, operators = box.starting_hand(state.module), list(state.operators)
    for player in state.players:
        held = _held(player.cards)
        yield from _compare((card for card in held if card in starters), starters)
        operators += [card for card in held if card not in starters]
        operators += [card for card in player.offer if card in box.characters]
    if operators:
        yield from _compare(operators, box.operators())
    if len(set(state.corporations)) != len(state.corporations):
        yield "a corporation is in play twice"


def _player(state: State, box: Components, seat: int) -> Iterator[str]:
    player = state.players[seat]
    markers = player.markers + len(player.levels) + sum(player.cards.loaded.values())
    markers += sum(declared.markers for declared in player.styles.values())
    markers += sum(owners.count(seat) for owners in state.influence.values())
    if markers != box.rules.markers or player.markers < 0:
        yield f"{markers} markers, {player.markers} of them in the supply"
    for good, amount in player.stock.items():
        if amount < 0 and good is not POINTS:
            yield f"{amount} {good}"
    kinds = Counter(box.cards[card].kind for card in player.cells if card)
    yield from (f"two of {k}" for k, n in kinds.items() if n > 1 and box.facilities[k].unique)
    if len(set(player.used)) != len(player.used) or not all(player.cells[c] for c in player.used):
        yield "a declaration used a cell twice, or an empty one"
    for key, declared in player.styles.items():
        if declared.uses > (box.styles[key].uses or box.rules.rounds):
            yield f"{key} was used {declared.uses} times"
    for key, level in player.levels.items():
        if not 0 <= level <= len(box.corporations[key].levels):
            yield f"level {level} with {key}"
