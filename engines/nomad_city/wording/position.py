"""The whole table in sentences, for a screen reader."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engines.core.wording import counted, listed
from engines.nomad_city.board import Terrain
from engines.nomad_city.components import Style
from engines.nomad_city.goods import GOLD, POINTS, RESOURCES
from engines.nomad_city.ids import cell_id
from engines.nomad_city.patterns import Colour
from engines.nomad_city.view import CardsView, DeclarationView, View
from engines.nomad_city.wording import describe

if TYPE_CHECKING:
    from engines.nomad_city.wording.formatter import NomadCityWording as Words


def position(view: View, words: "Words") -> Iterator[str]:
    for seat in sorted(range(len(view.players)), key=lambda seat: seat != view.seat):
        yield from _player(view, words, seat)
    yield from _regions(view, words)
    yield from _map(view, words)
    yield from _market(view, words)
    yield from _styles(view, words)
    yield from _corporations(view, words)


def standing(declared: DeclarationView) -> str:
    facts = [counted(declared.markers, "marker"), *["used this round"] * declared.used]
    if declared.uses_left is not None:
        facts.append(f"{counted(declared.uses_left, 'use')} left")
    return ", ".join(facts)


def _player(view: View, words: "Words", seat: int) -> Iterator[str]:
    player, box = view.players[seat], words.components
    goods = describe.goods({good: player.stock[good] for good in (*RESOURCES, GOLD)})
    role = ", the first player," * (seat == view.first)
    docked = f" The city is at {player.city}." if player.city else ""
    yield (
        f"{words.name(seat)}{role} has {describe.lot(POINTS, player.stock[POINTS])} and "
        f"{counted(player.markers, 'marker')}, and holds {goods or 'nothing'}.{docked}"
    )
    if seat == view.next_first:
        yield f"{words.name(seat)} goes first next round."
    for cell, card in enumerate(player.cells):
        if card:
            used = ", used in a style" * (cell in player.used)
            yield f"In {words.cell(cell_id(cell))}, the {_facility(words, card)}{used}."
    if player.holding:
        yield f"To be laid, the {_facility(words, player.holding)}."
    yield from _characters(player.cards, words)
    for key in player.offer or ():
        if key in box.characters:
            yield f"On offer, {_character(words, key)}"
        else:
            yield f"On offer, {box.corporations[key].name}."
            yield from _levels(words, key, None)


def _facility(words: "Words", card: str) -> str:
    _, colour, facility = words.components.cards[card]
    return f"{'multicoloured' if colour is Colour.MULTI else colour} {facility.name}"


def _character(words: "Words", card: str) -> str:
    printed = words.components.characters[card]
    return f"{printed.name}. {' '.join(describe.character(words.components, printed).splitlines())}"


def _characters(cards: CardsView, words: "Words") -> Iterator[str]:
    if cards.face_down:
        yield f"Face down, {_character(words, cards.face_down)}"
    elif cards.has_face_down:
        yield "A Character is face down."
    if cards.revealed:
        yield f"Revealed, {_character(words, cards.revealed)}"
    if cards.hand is None:
        yield f"In hand, {counted(cards.hand_size, 'Character')}."
    for card in cards.hand or ():
        yield f"In hand, {_character(words, card)}"
    for card in cards.in_play:
        held = [f"the {words.coloured(kept)}" for kept in cards.reserved.get(card, ())]
        held += [counted(cards.loaded[card], "marker")] if card in cards.loaded else []
        yield f"In play, {_character(words, card)}" + f" It holds {listed(held)}." * bool(held)
    if cards.discards:
        yield f"Discarded: {listed(map(words.character, cards.discards))}."
    if cards.pending:
        yield f"Due in the End Phase: {listed(map(words.origin, cards.pending))}."


def _regions(view: View, words: "Words") -> Iterator[str]:
    for key, region in view.regions.items():
        holder = "nobody" if region.controller is None else words.name(region.controller)
        counts = listed(f"{words.name(seat)} {n}" for seat, n in enumerate(region.strength) if n)
        worth = counted(region.points, "point")
        yield (
            f"Region {key}, {worth}, is controlled by {holder}" + f": {counts}" * bool(counts) + "."
        )


def _map(view: View, words: "Words") -> Iterator[str]:
    box = words.components
    board = box.boards[len(view.players)]

    def spaces(place: str) -> str:
        owners = view.influence[place]
        held = f"Influence: {listed(map(words.name, owners))}. " * bool(owners)
        return f"{held}{counted(board.spaces[place] - len(owners), 'free space')}."

    for key, site in board.sites.items():
        if key in view.deposits:
            yield f"Site {key} yields {describe.goods(view.deposits[key])}. {spaces(key)}"
        elif site.terrain is Terrain.RED and not view.red_zone_open:
            yield f"Site {key}, red, is closed until round {view.red_zone_opens}."
        else:
            yield f"Site {key}, {site.terrain}, is unexplored."
    for key, route in board.routes.items():
        state = "A highway." if key in view.highways else spaces(key)
        yield f"A route of region {route.region} joins {listed(route.sites)}. {state}"
    if view.event:
        options = " Or: ".join(describe.event_options(box, box.events[view.event]))
        yield f"The event at {view.event_site} is {words.event(view.event)}. {options}"


def _market(view: View, words: "Words") -> Iterator[str]:
    for card in view.market:
        facility = words.components.cards[card].facility
        yield (
            f"For sale, the {_facility(words, card)}, {counted(facility.points, 'point')}, for "
            f"{describe.facility_cost(facility)}. {describe.facility(words.components, facility)}"
        ).strip()
    yield f"The facility deck has {counted(view.deck_size, 'card')}."


def _pattern(style: Style) -> str:
    rows = (", ".join(" or ".join(cell) or "anything" for cell in row) for row in style.pattern)
    return "; under that, ".join(rows)


def _styles(view: View, words: "Words") -> Iterator[str]:
    for key in view.styles:
        style = words.components.styles[key]
        text = describe.style(words.components, style)
        yield f"Style {style.name} needs {_pattern(style)}. {text}"
        for seat, player in enumerate(view.players):
            if key in player.styles:
                yield f"Declared by {words.name(seat)}: {standing(player.styles[key])}."


def _levels(words: "Words", corporation: str, department: str | None) -> Iterator[str]:
    box = words.components
    for number, level in enumerate(box.corporations[corporation].levels, 1):
        yield f"Level {number}. {describe.level(box, level, number, department)}"


def _corporations(view: View, words: "Words") -> Iterator[str]:
    for key in view.corporations:
        levels = (f"{words.name(seat)} {p.levels[key]}" for seat, p in enumerate(view.players))
        yield f"Levels with {words.origin(key)}: {listed(levels)}."
        yield from _levels(words, key, view.department)
    if view.department:
        yield f"The {words.origin(view.department)} is active."
