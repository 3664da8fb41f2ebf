"""Positions made to order. Goods are written as in "2M 1E 1C 15kG 2card 1die 1worker"."""

import re

from engines.compania.components import Level
from engines.compania.game import GAME
from engines.compania.layout import ROUND_PHASES
from engines.compania.state import Stack, Step
from tests import support
from tests.scene import play

BOX = GAME.components
FIELDS = {
    "M": "machines",
    "E": "electricity",
    "C": "crystal",
    "kG": "kilogold",
    "die": "dice",
    "worker": "dice_sum",
}


def position(step, players=3, *, round=1, tiles=(), investments=(), options=None, **own):
    """The start of seat 0's `step`, with `own` as for `equip`. `tiles` lie from space 1 on."""
    state = support.opening_state(GAME, players, 0, {"advanced": True, **(options or {})})
    for player in state.players:
        player.offer = None
    state.deck, state.sponsor = BOX.deck(state.advanced), "laborer"
    state.step, state.round = step, round
    state.revealed = step not in (Step.PREPARE, Step.PLAN, Step.REVEAL)
    state.tiles = [tile for tile in state.tiles if tile not in tiles]
    for space, tile in enumerate([*tiles, *(state.tiles.pop() for _ in range(round - len(tiles)))]):
        state.board[str(space + 1)] = state.new_area(tile)
    for tile in investments:
        _lay_investment(state, tile)
    equip(state, 0, **own)
    return state


def equip(
    state, seat, has="", *, hand=(), built=(), sole="", shared="", strays=None, holds=(), **cards
):
    """`built` holds cards or stacks, `holds` "tile:level", and `cards` a company or a sponsor."""
    player = state.players[seat]
    for amount, good in re.findall(r"(\d+)(\w+)", has):
        if good == "card":
            player.hand += [state.deck.pop() for _ in range(int(amount))]
        else:
            player.adjust(FIELDS[good], int(amount))
    player.hand += hand
    player.stacks += [Stack((stack,) if isinstance(stack, str) else stack) for stack in built]
    taken = {*hand, *(card for stack in player.stacks for card in stack.cards)}
    state.deck = [card for card in state.deck if card not in taken]
    for space in sole + shared:
        area = state.board[space]
        area.leaders, area.gear = (seat,) if space in sole else (seat, len(area.cubes) - 1), 1
        player.ledger.unused.append(space)
    for space, cubes in (strays or {}).items():
        state.board[space].cubes[seat] = cubes
    for ability in holds:
        tile, level = ability.split(":")
        _lay_investment(state, tile)
        player.investments[tile] = Level(level)
    for kind, card in cards.items():
        setattr(player, kind, card)


def _lay_investment(state, tile):
    tiles = list(state.investments)
    tiles[ROUND_PHASES.index(BOX.investments[tile].phase)] = tile
    state.investments = tuple(tiles)


def begin(state, rolls=()):
    options = {"advanced": state.advanced}
    match = support.match_at(GAME, len(state.players), state, dice=rolls, options=options)
    assert support.audit(match) == []
    return match


def at(step, players=3, *, rolls=(), **setting):
    return begin(position(step, players, **setting), rolls)


def holdings(match, seat=0):
    """All that the seat has, counting dice and workers from the starting 3 and 5."""
    player = support.state_of(match).players[seat]
    amounts = {good: player.stock(field) for good, field in FIELDS.items()}
    amounts |= {"card": len(player.hand), "die": player.dice - 3, "worker": player.dice_sum - 5}
    order = ("M", "E", "C", "kG", "card", "die", "worker")
    return " ".join(f"{amounts[good]}{good}" for good in order if amounts[good])


def run(match, script):
    """Play moves such as "use A, gain machines". Each is the first offered that begins so."""
    for words in filter(None, script.split(", ")):
        play(match, *words.split())
    assert support.audit(match) == []
    return match


def send(match, subsidiary=None, **faces):
    """Plan and confirm. A numbered space is written `_2`."""
    for die, plan in (("die", faces), ("subsidiary", subsidiary or {})):
        for space, face in plan.items():
            play(match, "place", die, space.lstrip("_"), face)
    play(match, "confirm")


def cubes(match, space):
    """Each colour's cubes on the gear, and off it."""
    area = support.state_of(match).board[space]
    return [(area.gear * (colour in area.leaders), off) for colour, off in enumerate(area.cubes)]
