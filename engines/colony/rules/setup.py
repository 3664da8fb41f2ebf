"""Setting up: the seven variable stacks, the starting cards and the first player."""

from engines.colony.components import Components
from engines.colony.dice import FACE
from engines.colony.ids import card_id
from engines.colony.layout import VARIABLE_STACKS, CardType, Group
from engines.colony.rules import scoring, supply
from engines.colony.rules.asking import one_of
from engines.colony.state import Card, Phase, Player, State, Table
from engines.colony.validation import fault_in_stacks
from engines.colony.vocabulary import PICK_AT_RANDOM, Happened, Prompt, Remark, Verb
from engines.core.chance import Chance
from engines.core.errors import SetupError
from engines.core.events import note
from engines.core.moves import Move
from engines.core.options import Options

ONE_OF_EACH = "one_of_each"
FREE_PICK = "free_pick"
PICKER = 0
SEAT_WITH_A_CHIPI = 3
"""The place in turn order, counted from the first player, at which a seat gets a CHIPI."""


def lay_out(box: Components, players: int, options: Options, chance: Chance) -> State:
    kinds, upgraded = _variable_cards(box, options, chance)
    stacks = {kind: box.cards[kind].copies for kind in box.of_group(Group.BASIC)}
    stacks |= dict.fromkeys(kinds, players)
    starting = box.of_group(Group.STARTING)
    colonies = [
        Player([Card(card_id(kind, seat), kind, kind in upgraded) for kind in starting])
        for seat in range(players)
    ]
    for player in colonies:
        player.score = player.best_score = scoring.total(player, box)
    swappers = _swappers(options, players)
    if swappers and len(box.of_group(Group.VARIABLE)) < VARIABLE_STACKS + len(swappers):
        raise SetupError("This component set has too few variable cards for so many swaps.")
    return State(colonies, stacks, swappers)


def variable_stacks(state: State, box: Components) -> list[str]:
    return [kind for kind in state.stacks if box.cards[kind].group is Group.VARIABLE]


async def set_up(table: Table) -> None:
    state = table.state
    if (left := VARIABLE_STACKS - len(variable_stacks(state, table.components))) > 0:
        await _pick(table, left)
    elif state.swappers:
        await _swap(table, state.swappers[0])
        del state.swappers[0]
    else:
        _roll_to_start(table)
        state.phase, state.swapped = Phase.PREPARE, []


def _variable_cards(
    box: Components, options: Options, chance: Chance
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The stacks that are settled, and the starting cards that begin upgraded."""
    if kinds := _items(options["stacks"]):
        if (fault := fault_in_stacks(box, kinds)) is not None:
            raise SetupError(f"Option stacks {fault}.")
        return kinds, ()
    if options["cards"] == FREE_PICK:
        return (), ()
    if options["cards"] == ONE_OF_EACH:
        return tuple(chance.pick(box.variable_of_type(each)) for each in CardType), ()
    chosen = box.sets[str(options["cards"])]
    return chosen.cards, chosen.upgraded


def _swappers(options: Options, players: int) -> list[int]:
    named, seats = _items(options["swaps"]), [str(seat) for seat in range(players)]
    if not set(named) <= set(seats) or len(set(named)) < len(named):
        known = ", ".join(seats)
        raise SetupError(f"Option swaps cannot be {options['swaps']!r}; name once any of {known}.")
    return [int(seat) for seat in named]


def _items(setting: object) -> tuple[str, ...]:
    return tuple(str(setting).lower().replace(",", " ").split())


def _unused(state: State, box: Components) -> list[str]:
    taken = {*state.stacks, *state.swapped}
    return [kind for kind in box.of_group(Group.VARIABLE) if kind not in taken]


async def _pick(table: Table, left: int) -> None:
    unused = _unused(table.state, table.components)
    moves = [*(Move(Verb.PICK, kind) for kind in unused), PICK_AT_RANDOM]
    move = await one_of(table, PICKER, note(Prompt.PICK, number=left), moves)
    if move == PICK_AT_RANDOM:
        for _ in range(left):
            _add_stack(table, PICKER, table.chance.draw(unused))
    else:
        _add_stack(table, PICKER, move.piece)


async def _swap(table: Table, seat: int) -> None:
    state, box = table.state, table.components
    moves = [Move(Verb.REMOVE, k) for k in variable_stacks(state, box) if k not in state.swapped]
    removed = (await one_of(table, seat, note(Prompt.REMOVE), moves)).piece
    del state.stacks[removed]
    table.foretell(Remark.REMOVES_STACK, card=removed)
    state.swapped.append(removed)
    table.tell(Happened.REMOVED, seat, card=removed)
    moves = [Move(Verb.PICK, kind) for kind in _unused(state, box)]
    added = (await one_of(table, seat, note(Prompt.REPLACE, card=removed), moves)).piece
    state.swapped.append(added)
    _add_stack(table, seat, added)


def _add_stack(table: Table, seat: int, kind: str) -> None:
    table.state.stacks[kind] = len(table.state.players)
    table.foretell(Remark.ADDS_STACK, card=kind)
    table.tell(Happened.PICKED, seat, card=kind)


def _roll_to_start(table: Table) -> None:
    state, number = table.state, table.components.limits.starting_dice
    while True:
        for seat, player in enumerate(state.players):
            player.warehouse = sorted(supply.stable(supply.roll(table, number)))
            table.tell(Happened.ROLLED_TO_START, seat, dice=tuple(player.warehouse))
        sums = [sum(FACE[die] for die in player.warehouse) for player in state.players]
        if sums.count(min(sums)) == 1:
            break
        table.tell(Happened.TIED_TO_START)
    state.first = state.active = sums.index(min(sums))
    if not state.solo:
        table.tell(Happened.STARTS, state.first)
    if len(state.players) > SEAT_WITH_A_CHIPI:
        seat = (state.first + SEAT_WITH_A_CHIPI) % len(state.players)
        state.players[seat].chipis += 1
        table.tell(Happened.GAINED_CHIPIS, seat, card=None, number=1)
