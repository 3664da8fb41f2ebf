"""The tower bonus board, and where its tiles go on the company mat."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.effects import Zone
from engines.pampero.rules import gains, scoring
from engines.pampero.rules.finance import debt
from engines.pampero.rules.table import NOT_ON_OFFER, Table
from engines.pampero.state import Company, State
from engines.pampero.vocabulary import Happened, Prompt, Refusal, Remark, Verb


def within_reach(box: Components, zone: Zone) -> list[str]:
    """The spaces that a tower opens: its own zone's part of the board and those before it."""
    return [key for key, space in box.bonus_spaces.items() if space.zone <= zone]


def slots_for(company: Company, box: Components, tile: str) -> list[str]:
    """The slots of the mat on which the tile may go. With none, it is discarded."""
    kind = box.bonus_tiles[tile].kind
    if kind not in company.bonuses:
        return [kind]
    if box.bonus_tiles[company.bonuses[kind]].kind != kind:
        return []
    column, row = box.bonus_kinds[kind].slot
    distances = {
        key: abs(other.slot[0] - column) + abs(other.slot[1] - row)
        for key, other in box.bonus_kinds.items()
        if key not in company.bonuses
    }
    nearest = min(distances.values(), default=0)
    return [key for key, distance in distances.items() if distance == nearest]


def discardable(state: State, box: Components, zone: Zone, selected: Sequence[str]) -> list[str]:
    """The spaces from which one more tile is to be discarded, in a game of two."""
    if len(state.companies) > 2:
        return []
    spaces = [space for space in within_reach(box, zone) if space in state.bonus_board]
    if not state.variant.gentle_discard:
        return spaces
    one, other = (box.bonus_spaces[key] for key in selected)
    return [
        key
        for key in spaces
        if key in one.neighbours + other.neighbours
        and (
            box.bonus_spaces[key].row == one.row == other.row
            or box.bonus_spaces[key].column == one.column == other.column
        )
    ]


async def take_bonuses(table: Table, who: int, zone: Zone) -> None:
    state, box = table.state, table.box
    assert state.action is not None
    reach, selected = within_reach(box, zone), state.action.selected

    async def pick(prompt: Prompt, verb: Verb, spaces: Sequence[str]) -> str:
        def why_not(move: Move) -> Note:
            if move.verb != verb or move.piece not in box.bonus_spaces:
                return NOT_ON_OFFER
            if move.piece not in reach:
                return note(Refusal.OUT_OF_REACH, zone=zone)
            empty = verb is Verb.DISCARD and move.piece not in state.bonus_board
            return NOT_ON_OFFER if empty else note(Refusal.NOT_ADJACENT)

        asked = note(prompt, zone=zone)
        return (await table.ask(who, asked, lambda: [Move(verb, s) for s in spaces], why_not)).piece

    selected.append(await pick(Prompt.FIRST_BONUS, Verb.SELECT, reach))
    beside = [space for space in box.bonus_spaces[selected[0]].neighbours if space in reach]
    with table.pending(partial(_quote, table, who, selected)):
        selected.append(await pick(Prompt.SECOND_BONUS, Verb.SELECT, beside))
    with table.pending(partial(_quote, table, who, selected[1:])):
        await _take(table, who, selected[0])
    await _take(table, who, selected[1])
    if spaces := discardable(state, box, zone, selected):
        tile = state.bonus_board.pop(await pick(Prompt.DISCARD, Verb.DISCARD, spaces))
        state.discarded.append(tile)
        table.tell(Happened.BONUS_DISCARDED, who, tile=tile)
        table.foretell(Remark.TILE_DISCARDED, who, tile=tile)


def _quote(table: Table, who: int, spaces: Sequence[str]) -> Iterator[Note]:
    for space in spaces:
        if (tile := table.state.bonus_board.get(space)) is None:
            yield note(Remark.SPACE_TO_COME, space=space)
        else:
            fits = slots_for(table.state.companies[who], table.box, tile)
            yield note(Remark.TILE_TO_COME if fits else Remark.TILE_LOST, tile=tile)
            if fits and table.box.bonus_tiles[tile].face.award:
                worth = _worth_at_the_end(table.state, table.box, who, tile, fits[0])
                yield note(Remark.TILE_WORTH, money=worth)


def _worth_at_the_end(state: State, box: Components, who: int, tile: str, slot: str) -> int:
    """What an end-game tile would pay, or save in repayments."""
    company, companies = state.companies[who], list(state.companies)
    companies[who] = owner = replace(company, bonuses=company.bonuses | {slot: tile})
    payouts = scoring.bonus_payouts(replace(state, companies=companies), box, who)
    return payouts.get(tile, 0) + debt(company, box) - debt(owner, box)


async def _take(table: Table, who: int, space: str) -> None:
    state, box = table.state, table.box
    company, tile = state.companies[who], state.bonus_board.get(space)
    if tile is None:
        table.tell(Happened.SELECTED, who, space=space)
        await gains.gain(table, who, box.bonus_spaces[space].printed)
    elif moves := [Move(Verb.STOW, tile, slot) for slot in slots_for(company, box, tile)]:
        with table.pending(partial(_quote, table, who, [space])):
            move = await table.ask(who, note(Prompt.STOW, tile=tile), moves.copy)
        company.bonuses[move.target] = state.bonus_board.pop(space)
        table.tell(Happened.BONUS_TAKEN, who, tile=tile)
        kind, face = box.bonus_tiles[tile].kind, box.bonus_tiles[tile].face
        if move.target != kind:
            table.foretell(Remark.SLOT_COVERED, who, slot=move.target)
        if face.perk or face.award:
            table.foretell(Remark.TILE_KEPT, who, tile=tile)
        await gains.gain(table, who, face.effect)
    else:
        state.discarded.append(state.bonus_board.pop(space))
        table.tell(Happened.BONUS_LOST, who, tile=tile)
        table.foretell(Remark.TILE_LOST, who, tile=tile)
