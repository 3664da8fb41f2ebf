"""The solo rules' steps A to F. Step G, spending the points, is in `rules.points`."""

from engines.compania.layout import COLUMNS, SOLO_TILES_DRAWN
from engines.compania.rules.asking import NOT_ON_OFFER
from engines.compania.state import SABOTEURS, SoloState, Table
from engines.compania.vocabulary import Happened, Prompt, Refusal, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

PLAYER = 0


async def pick_tile(table: Table, solo: SoloState, space: str) -> str:
    """A. Draw two development tiles, and keep one."""
    tiles = table.state.tiles
    for _ in range(SOLO_TILES_DRAWN):
        if not tiles:
            tiles += solo.tile_discards
            solo.tile_discards.clear()
        solo.tiles_on_offer.append(table.chance.draw(tiles))
    table.tell(Happened.TILES_DRAWN, PLAYER, tiles=tuple(solo.tiles_on_offer))

    def why_not(move: Move) -> Note:
        misplaced = move.verb == Verb.DEVELOP and move.target != space
        return note(Refusal.WRONG_SPACE, space=space) if misplaced else NOT_ON_OFFER

    move = await table.choose(
        PLAYER,
        note(Prompt.DEVELOP, space=space),
        lambda: [Move(Verb.DEVELOP, tile, space) for tile in solo.tiles_on_offer],
        why_not,
    )
    solo.tile_discards += [tile for tile in solo.tiles_on_offer if tile != move.piece]
    solo.tiles_on_offer.clear()
    return move.piece


def place(table: Table, solo: SoloState) -> None:
    """B and D. Roll a die for each column that has a tile, and place cubes by the table."""
    board = table.state.board
    columns = [column for column in COLUMNS if column[0] in board]
    solo.dice = [table.chance.roll() for _ in columns]
    solo.rolls += 1
    for column, face in zip(columns, solo.dice, strict=True):
        row = table.components.solo.saboteurs[face - 1]
        arrivals: list[int | str] = []
        for space, cubes in zip(column, row, strict=True):
            if cubes and space in board:
                board[space].cubes[SABOTEURS] += cubes
                arrivals += (board[space].tile, cubes)
        event = Happened.SABOTEURS_CAME if arrivals else Happened.SABOTEURS_MISSED
        table.tell(event, column=column[0], face=face, arrivals=tuple(arrivals))


def count_points(table: Table) -> None:
    """C. A point for each tile on which the player meets saboteurs."""
    ledger = table.state.players[PLAYER].ledger
    ledger.points = sum(all(area.cubes) for area in table.state.board.values())
    table.tell(Happened.POINTS_COUNTED, PLAYER, points=ledger.points)


def unopposed(cubes: int) -> int:
    """E. How many of the saboteurs take the gear when they have a tile to themselves."""
    return max(1, cubes // 2)


def confirm_points(table: Table) -> None:
    """F. A point more for each contested tile won, and one less for each lost."""
    ledger = table.state.players[PLAYER].ledger
    areas = table.state.board.values()
    won = sum(area.leaders == (PLAYER,) and area.cubes[SABOTEURS] > 0 for area in areas)
    lost = sum(area.leaders == (SABOTEURS,) and area.cubes[PLAYER] > 0 for area in areas)
    ledger.points = max(0, ledger.points + won - lost)
    table.tell(Happened.POINTS_CONFIRMED, PLAYER, won=won, lost=lost, points=ledger.points)
