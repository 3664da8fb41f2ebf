"""The computer seats read a component's values, so they suit an owner's edited set too."""

from functools import cache

import pytest
from msgspec import structs

import engines
from engines.arena import play_out
from engines.registry import find_game
from tests import support

PRICES = {
    "compania": ("buildings", "cost"),
    "colony": ("cards", "cost"),
    "pampero": ("contracts", "costs"),
    "nomad_city": ("facilities", "cost"),
    "john_company": ("spouses", "vp"),
}


def is_set(value):
    return bool(getattr(value, "size", value))


@cache
def edited(game):
    """The shipped set, in which each card of one table has the next card's value."""
    box, (table, field) = find_game(game).components, PRICES[game]
    cards = {key: it for key, it in getattr(box, table).items() if is_set(getattr(it, field))}
    values = [getattr(card, field) for card in cards.values()]
    changed = {
        key: structs.replace(card, **{field: value})
        for (key, card), value in zip(cards.items(), values[1:] + values[:1], strict=True)
    }
    assert changed != cards
    return structs.replace(box, **{table: getattr(box, table) | changed})


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("game", PRICES)
def test_each_level_plays_a_sound_game_and_outscores_chance(game, level):
    rivals, seed = (["random"] * 2, 6) if game == "john_company" else (["random"], 3)
    match = support.new_match(game, 1 + len(rivals), seed=seed, components=edited(game))
    play_out(match, [engines.bot(it, seat, 60) for seat, it in enumerate([level, *rivals])])
    assert support.audit(match) == []
    assert match.result.winners == (0,)
