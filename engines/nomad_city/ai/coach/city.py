"""What an action opens in the city: the facilities within reach, and the City Styles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engines.core.wording import listed
from engines.nomad_city import previews
from engines.nomad_city.ai.coach.change import Change, Prospect
from engines.nomad_city.ai.coach.income import income
from engines.nomad_city.goods import GOLD
from engines.nomad_city.patterns import Colour
from engines.nomad_city.rules import building
from engines.nomad_city.state import Player, State, Step
from engines.nomad_city.view import view
from engines.nomad_city.vocabulary import Happened
from engines.nomad_city.wording import describe

A_BUILD, A_SPECIAL_ACTION, NEARLY, DENIED = 1.0, 2.0, 0.45, 0.3
"""The rough points of a build and a special action that are opened, and the shares of a style that
lacks a facility and of a facility that a rival cannot have."""
MOST_NAMED = 2


def builds(change: Change) -> Iterator[Prospect]:
    seat, after = change.seat, change.after
    if not change.acts_again(seat):
        return
    collects = change.before.step is Step.ACT and not change.acts_this_round(seat)
    had, has = (affordable(change, it, seat, collects) for it in (change.before, after))
    if new := [card for card in has if card not in had]:
        cards = list(dict.fromkeys(named(change, card) for card in new))[:MOST_NAMED]
        when = "After collecting you can" if collects else "You can then"
        worth = A_BUILD + NEARLY * _points(change, new[0])
        yield Prospect(f"{when} pay for {listed(cards, 'or')}.", worth)
    elif not has and "" in after.players[seat].cells and not _is_building(change):
        for card in [it for it in had if it in after.market][:1]:
            yield Prospect(f"Leaves too little to pay for {named(change, card)}.", -A_BUILD / 2)


def denials(change: Change) -> Iterator[Prospect]:
    """A facility of which the market loses its last copy, and who could have paid for it."""
    before, cards = change.before, change.box.cards
    left = {cards[card].kind for card in change.after.market}
    gone = [card for card in before.market if cards[card].kind not in left]
    rivals = before.opponents(change.seat)
    for rival in filter(change.acts_again, rivals):
        if card := next((it for it in affordable(change, before, rival) if it in gone), None):
            met = _completed(change, before, rival, card)
            said = (
                f"Keeps {named(change, card)} from {change.words.name(rival)}, who can pay for it"
            )
            said += change.say(" and complete {:origin}", met[0]) if met else ""
            points = _points(change, card) + _style_points(change, met)
            yield Prospect(f"{said}.", DENIED * (1 + points))
            return
    for card in change.facts_of(Happened.SCRAPPED, "card"):
        if cards[card].kind in left:
            said = change.say("Another {:card} stays in the market.", card)
            yield Prospect(said, DENIED, is_plain=True)
        elif all(map(change.acts_again, rivals)):
            said = f"As things stand no rival can build {named(change, card)}."
            yield Prospect(said, DENIED, is_plain=True)


def styles(change: Change) -> Iterator[Prospect]:
    seat, after = change.seat, change.after
    held = after.players[seat].holding
    if held and (met := _completed(change, after, seat, held)):
        said = change.say("In the right space it completes {:choices}.", met[:MOST_NAMED])
        yield Prospect(said, 1 + _style_points(change, met))
    elif change.acts_again(seat) and _is_building(change):
        yield from _next_facility(change)
    for key in dict.fromkeys(change.facts_of(Happened.DECLARED, "style")):
        style, is_new = change.box.styles[key], key not in change.before.players[seat].styles
        if style.action and is_new and change.acts_again(seat):
            price = ", at a price" * bool(style.costs)
            action = describe.clause(change.box, style.action)
            said = f"{style.name} opens a special action{price}: {action}."
            yield Prospect(said, A_SPECIAL_ACTION)


def _is_building(change: Change) -> bool:
    held = change.after.players[change.seat].holding
    return bool(held or change.facts_of(Happened.BUILT, "card"))


def _next_facility(change: Change) -> Iterator[Prospect]:
    """The best style that one facility more would complete, from the market if it has one."""
    seat, box = change.seat, change.box
    options = [
        (box.styles[style].points, card in change.after.market, card, style)
        for card in _samples(change)
        for had in [_completed(change, change.before, seat, card)]
        for state in _laid(change.after, seat)
        for style in _completed(change, state, seat, card)
        if style not in had
    ]
    if options:
        points, is_for_sale, card, style = max(options)
        lacking = f"One more {box.cards[card].colour} facility"
        if is_for_sale:
            lacking = change.say("The {:coloured} in the market", card)
        said = change.say("{} could then complete {:choices}.", lacking, (style,))
        yield Prospect(said, NEARLY * (1 + points))


def _samples(change: Change) -> list[str]:
    """A facility of each plain colour, from the market where possible."""
    box, cells = change.box, change.after.players[change.seat].cells
    for_sale = [it for it in change.after.market if not building.why_not_fit(box, cells, it)]
    cards = [*box.cards, *sorted(for_sale, key=lambda it: _points(change, it))]
    by_colour = {box.cards[card].colour: card for card in cards}
    return [card for colour, card in by_colour.items() if colour is not Colour.MULTI]


def _laid(state: State, seat: int) -> Iterator[State]:
    """The table after each way to lay a facility that is paid for."""
    player = state.players[seat]
    if player.holding is None:
        yield state
        return
    for cell in (cell for cell, card in enumerate(player.cells) if not card):
        cells = [*player.cells[:cell], player.holding, *player.cells[cell + 1 :]]
        yield _with(state, seat, replace(player, cells=cells, holding=None))


def _with(state: State, seat: int, player: Player) -> State:
    return replace(state, players=[*state.players[:seat], player, *state.players[seat + 1 :]])


def _completed(change: Change, state: State, seat: int, card: str) -> tuple[str, ...]:
    """The styles that the seat could declare with the card, the most points first."""
    if not state.players[seat].markers:
        return ()
    by_cell = previews.completed_by(view(state, change.box, change.seat), change.box, card, seat)
    met = dict.fromkeys(style for found in by_cell.values() for style in found)
    return tuple(sorted(met, key=lambda it: -change.box.styles[it].points))


def affordable(change: Change, state: State, seat: int, collects: bool = False) -> list[str]:
    """The facilities that the seat can pay for and lay, the most points first."""
    if collects:
        goods, toll = income(change, state, seat)
        stock = Counter(state.players[seat].stock)
        stock.update(goods)
        stock[GOLD] -= toll
        state = _with(state, seat, replace(state.players[seat], stock=dict(stock)))
    state = next(_laid(state, seat), state)
    cards = dict.fromkeys(move.piece for move in building.purchases(change.act(state, seat)))
    return sorted(cards, key=lambda it: -_points(change, it))


def _points(change: Change, card: str) -> int:
    return change.box.cards[card].facility.points


def _style_points(change: Change, styles: Sequence[str]) -> int:
    return change.box.styles[styles[0]].points if styles else 0


def named(change: Change, card: str) -> str:
    points = _points(change, card)
    return change.say("the {:card}" + " ({:#point})" * (points > 0), card, points)
