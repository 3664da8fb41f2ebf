"""The solo rules' steps A to F. Step G, spending the points, is in `rules.points`."""

from collections.abc import Iterable, Iterator, Sequence

from engines.compania.components import Components
from engines.compania.layout import COLUMNS, SOLO_TILES_DRAWN
from engines.compania.rules.asking import NOT_ON_OFFER
from engines.compania.state import SABOTEURS, Area, SoloState, Table
from engines.compania.vocabulary import Happened, Prompt, Refusal, Remark, Verb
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
    table.foretell(Remark.TILE_ACTION, tile=move.piece)
    return move.piece


def place(table: Table, solo: SoloState) -> None:
    """B and D. Roll a die for each column that has a tile, and place cubes by the table."""
    board = table.state.board
    columns = [column for column in COLUMNS if column[0] in board]
    table.foretell(Remark.SABOTEURS_ROLL, dice=len(columns))
    solo.dice = [table.chance.roll() for _ in columns]
    solo.rolls += 1
    for column, face in zip(columns, solo.dice, strict=True):
        arrivals: list[int | str] = []
        for space, cubes in sent(table.components, column, face):
            if cubes and space in board:
                board[space].cubes[SABOTEURS] += cubes
                arrivals += (board[space].tile, cubes)
        event = Happened.SABOTEURS_CAME if arrivals else Happened.SABOTEURS_MISSED
        table.tell(event, column=column[0], face=face, arrivals=tuple(arrivals))


def sent(box: Components, column: Sequence[str], face: int) -> Iterator[tuple[str, int]]:
    """Each space of a column, with the cubes that this face of its die sends there."""
    return zip(column, box.solo.saboteurs[face - 1], strict=True)


def meetings(areas: Iterable[Area]) -> int:
    return sum(all(area.cubes) for area in areas)


def contests(areas: Sequence[Area]) -> tuple[int, int]:
    """How many contested tiles the player has won, and how many lost."""
    won = sum(area.leaders == (PLAYER,) and area.cubes[SABOTEURS] > 0 for area in areas)
    lost = sum(area.leaders == (SABOTEURS,) and area.cubes[PLAYER] > 0 for area in areas)
    return won, lost


def count_points(table: Table) -> None:
    """C. A point for each tile on which the player meets saboteurs."""
    ledger = table.state.players[PLAYER].ledger
    ledger.points = meetings(table.state.board.values())
    table.tell(Happened.POINTS_COUNTED, PLAYER, points=ledger.points)


def unopposed(cubes: int) -> int:
    """E. How many of the saboteurs take the gear when they have a tile to themselves."""
    return max(1, cubes // 2)


def confirm_points(table: Table) -> None:
    """F. A point more for each contested tile won, and one less for each lost."""
    ledger = table.state.players[PLAYER].ledger
    won, lost = contests(list(table.state.board.values()))
    ledger.points = max(0, ledger.points + won - lost)
    table.tell(Happened.POINTS_CONFIRMED, PLAYER, won=won, lost=lost, points=ledger.points)
