"""Deals anew all that one seat has not seen.

The decks of facilities and events need nothing: they are drawn from at random, and all can work
out what is left in them.
"""

from engines.core.chance import Chance
from engines.nomad_city.components import Components, Pile
from engines.nomad_city.state import Cards, Player, State, Step


def redeal(state: State, box: Components, viewer: int | None, chance: Chance) -> None:
    others = [player for seat, player in enumerate(state.players) if seat != viewer]
    if state.step in (Step.DRAFT, Step.LINE_UP):
        piles = [pile for player in others for pile in (player.offer, player.passed_over)]
        _deal_again(piles, state.boards, chance)
        return
    # For each player, the unseen Operators that may be the face-down card and those that cannot.
    hidden = [_hidden_operators(player.cards, box) for player in others]
    if state.module:
        piles = [pile for pair in hidden for pile in pair] + [player.offer for player in others]
        _deal_again(piles, state.operators, chance)
    for player, (older, newer) in zip(others, hidden, strict=True):
        _guess_characters(player, box, state.module, older, newer, chance)


def _deal_again(piles: list[list[str]], stock: list[str], chance: Chance) -> None:
    for pile in piles:
        stock += pile
    stock.sort()
    for pile in piles:
        pile[:] = sorted(chance.draw(stock) for _ in pile)


def _concealed(cards: Cards) -> list[str]:
    return cards.hand if cards.face_down is None else [*cards.hand, cards.face_down]


def _hidden_operators(cards: Cards, box: Components) -> tuple[list[str], list[str]]:
    unseen = [
        card
        for card in _concealed(cards)
        if card not in cards.shown and box.characters[card].pile is Pile.OPERATOR
    ]
    return [c for c in unseen if c not in cards.fresh], [c for c in unseen if c in cards.fresh]


def _guess_characters(
    player: Player,
    box: Components,
    module: bool,
    older: list[str],
    newer: list[str],
    chance: Chance,
) -> None:
    cards = player.cards
    held = [card for card in _concealed(cards) if card in cards.shown] + older + newer
    if module:
        starters = [card for card in box.starting_hand(module) if card not in cards.shown]
        boxed = [card if card in cards.shown else chance.draw(starters) for card in cards.boxed]
        cards.boxed = sorted(boxed)
        held += starters
    held.sort()
    cards.fresh = sorted([card for card in cards.fresh if card in cards.shown] + newer)
    if cards.face_down is not None:
        cards.face_down = chance.pick([card for card in held if card not in cards.fresh])
        held.remove(cards.face_down)
    cards.hand = held
