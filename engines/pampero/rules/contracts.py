"""Fulfilling standard, remote and solar contract tiles."""

from collections.abc import Sequence
from functools import partial
from itertools import dropwhile

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.effects import FREE, NOTHING, Cost, Deed
from engines.pampero.ids import BANK, NETWORK_TILE, argument
from engines.pampero.maps import Junction
from engines.pampero.rules import gains, quotes
from engines.pampero.rules.checklist import Checklist, space_of
from engines.pampero.rules.frames import NO_TERMS, Terms
from engines.pampero.rules.payment import Bill, first_ways, payable, payments, settle
from engines.pampero.rules.table import DECLINE, NOT_ON_OFFER, Table
from engines.pampero.state import State, Transformer
from engines.pampero.vocabulary import Charge, Happened, Prompt, Refusal, Remark, Verb

LINES_TO_OPEN = 2
FREE_WAY = Move(Verb.FREE_WAY)


def why_not(checklist: Checklist, kinds: Sequence[Deed], terms: Terms, move: Move) -> Note:
    box, space = checklist.box, space_of(checklist.state, move.piece)
    if move.verb != Verb.FULFIL or space is None:
        return NOT_ON_OFFER
    if (kind := box.contracts[move.piece].kind) not in kinds:
        return note(Refusal.WRONG_DEED, deed=kind)
    if kind is not Deed.SOLAR and box.zones[checklist.side.spaces[space].sector] is not terms.zone:
        return note(Refusal.WRONG_ZONE, zone=terms.zone)
    return next(iter(checklist.faults(space, terms, move.target)), NOT_ON_OFFER)


def why_none(checklist: Checklist, kind: Deed, terms: Terms) -> Note:
    """What is wrong with the contract that comes nearest to being possible."""
    box, spaces = checklist.box, checklist.side.spaces
    faults = [
        (checklist.faults(space, terms), tile)
        for space, tile in checklist.state.contracts.items()
        if box.contracts[tile].kind is kind
        and (kind is Deed.SOLAR or box.zones[spaces[space].sector] is terms.zone)
    ]
    if not faults:
        return note(Refusal.NO_CONTRACT, deed=kind)
    nearest, tile = min(faults, key=lambda found: len(found[0]))
    return note(nearest[0].kind, **nearest[0].facts, nearest=tile)


def open_lines(state: State, junction: Junction) -> int:
    return sum(any(space in state.transformers for space in line.spaces) for line in junction.lines)


async def fulfil(table: Table, checklist: Checklist, terms: Terms, move: Move) -> None:
    space, provider = await _fulfil_one(table, checklist, terms, move)
    state, who = table.state, checklist.who
    linked = table.box.side(len(state.companies)).linked.get(space)
    if linked not in state.contracts:
        return
    checklist, paid = Checklist(state, table.box, who), replace(terms, prices=(FREE,))
    tile = state.contracts[linked]
    kind = table.box.contracts[tile].kind
    if provider not in checklist.owners.get(sector := checklist.side.spaces[linked].sector, ()):
        table.foretell(Remark.LINK_OUT_OF_REACH, who, tile=tile, owner=provider, sector=sector)
        return
    if linked in checklist.open_spaces(kind, paid):
        second = await table.ask(
            who,
            note(Prompt.LINK, tile=tile),
            lambda: [*checklist.moves_for(linked, paid), DECLINE],
            lambda move: why_not(checklist, [kind], paid, move),
        )
        if second != DECLINE:
            await _fulfil_one(table, checklist, paid, second)
        elif table.is_previewed and checklist.moves_for(linked, paid):
            table.foretell(Remark.CONTRACT_LEFT, who, tile=tile)


async def offer_solar(table: Table, who: int) -> None:
    checklist = Checklist(table.state, table.box, who)
    move = await table.ask(
        who,
        note(Prompt.SOLAR),
        lambda: [*checklist.moves(Deed.SOLAR, NO_TERMS), DECLINE],
        lambda move: why_not(checklist, [Deed.SOLAR], NO_TERMS, move),
    )
    if move != DECLINE:
        await _fulfil_one(table, checklist, NO_TERMS, move)
    elif table.is_previewed:
        is_open = checklist.has_a_move(Deed.SOLAR, NO_TERMS)
        table.foretell(Remark.SOLAR_LEFT if is_open else Remark.NO_SOLAR, who)


async def _fulfil_one(
    table: Table, checklist: Checklist, terms: Terms, move: Move
) -> tuple[str, int]:
    """Fulfil one contract, and give the tile's space and whose tower was used."""
    state, box, tile, cell = table.state, table.box, move.piece, move.target
    who, company, space = checklist.who, checklist.company, space_of(state, tile)
    assert space is not None
    steps = list(box.contracts[tile].steps)
    arrows = partial(quotes.of_arrows, company, box, steps)
    with table.pending(arrows), table.pending(partial(quotes.of_cell, box, cell)):
        provider = await _pay(table, checklist, terms, space, cell)
    company.grid[cell] = state.contracts.pop(space)
    state.transformers[space] = Transformer(who, box.grid.cells[cell].column)
    table.tell(Happened.FULFILLED, who, tile=tile, space=space, cell=cell)
    side = box.side(len(state.companies))
    if (other := side.paired.get(space)) in state.contracts:
        state.discarded.append(state.contracts.pop(other))
        table.announce(Happened.PAIR_REMOVED, tile=state.discarded[-1])
        table.foretell(Remark.PAIR, who, tile=state.discarded[-1])
    for key in side.junctions_of.get(space, ()):
        if key in state.junctions and open_lines(state, side.junctions[key]) >= LINES_TO_OPEN:
            company.connections.append(state.junctions.pop(key))
            table.tell(Happened.CONNECTION_WON, who, tile=company.connections[-1])
    if table.is_previewed and box.grid.cells[cell].bonus != NOTHING:
        table.foretell(Remark.CELL_BONUS, who, cell=cell)
    with table.pending(arrows):
        await gains.gain(table, who, box.grid.cells[cell].bonus)
        while steps:
            await gains.advance(table, who, steps.pop(0))
    return space, provider


async def _pay(table: Table, checklist: Checklist, terms: Terms, space: str, cell: str) -> int:
    who, company, lines = checklist.who, checklist.company, checklist.connected[cell]
    # In version 1 a free way had to be used, and so had one's own tower.
    if table.version >= 2 and (spare := checklist.spare_networks(space, terms, cell)):
        moves = [FREE_WAY, *(Move(Verb.CONNECT, NETWORK_TILE, line) for line in spare)]
        move = await table.ask(who, note(Prompt.SPARE_NETWORK), moves.copy)
        lines = [] if move == FREE_WAY else [move.target]
    bills = _bills(checklist, terms, space, lines, cell, any_tower=table.version >= 2)
    price, cost, *connections = await settle(table, who, *bills)
    company.energy_spent += Cost.read(cost.piece).energy
    for connection in connections:
        company.networks.append(connection.target)
        table.tell(Happened.CONNECTED, who, network=connection.target)
    return who if price.target == BANK else int(argument(price.target))


def _bills(
    checklist: Checklist, terms: Terms, space: str, lines: Sequence[str], cell: str, any_tower: bool
) -> list[Bill]:
    """The bills for the zone, for the tile, and for one of the network lines if there are any."""
    state, who, is_free = checklist.state, checklist.who, terms.prices == (FREE,)
    providers = []
    if space in checklist.side.spaces:
        find = checklist.providers if any_tower and not is_free else checklist.proposed_providers
        providers = find(space, terms)
    if is_free and checklist.side.linked.get(space) not in state.contracts:
        # With nothing to pay and no link to follow, it does not matter whose tower is used.
        providers = providers[:1]
    power = note(Prompt.CONTRACT_COST, tile=state.contracts[space])
    costs = payments(checklist.costs(space, terms), who)
    bills = [terms.bill(who, providers), Bill(power, costs, Charge.CONTRACT)]
    if lines:
        networks = checklist.box.grid.networks
        ways = {Move(Verb.CONNECT, NETWORK_TILE, key): networks[key].cost for key in lines}
        bills.append(Bill(note(Prompt.NETWORK, cell=cell), ways, Charge.NETWORK))
    return bills


def proposals(checklist: Checklist, terms: Terms, move: Move) -> tuple[Move, ...]:
    """The usual answers to what a FULFIL asks first: the free way, and one's own tower."""
    space, cell = space_of(checklist.state, move.piece), move.target
    assert space is not None
    usual, every = (
        payable(
            checklist.company,
            *_bills(checklist, terms, space, checklist.connected[cell], cell, any_tower),
        )
        for any_tower in (False, True)
    )
    free_way = [FREE_WAY] if checklist.spare_networks(space, terms, cell) else []
    return (*free_way, *(usual if len(usual) == 1 < len(every) else ()))


def usual_way(checklist: Checklist, terms: Terms, move: Move) -> list[Move]:
    """Answers to all that a FULFIL asks about paying: the first way on offer each time."""
    space, cell = space_of(checklist.state, move.piece), move.target
    assert space is not None
    bills = _bills(checklist, terms, space, checklist.connected[cell], cell, any_tower=True)
    free_way = [FREE_WAY] if checklist.spare_networks(space, terms, cell) else []
    return [*free_way, *first_ways(checklist.company, *bills)]


def usual_way_on(
    checklist: Checklist, terms: Terms, move: Move, prompt: Note, answer: Move
) -> list[Move]:
    """The rest of the `usual_way`, after an answer to one of its questions."""
    space, cell = space_of(checklist.state, move.piece), move.target
    assert space is not None
    lines = [answer.target] if answer.verb == Verb.CONNECT else checklist.connected[cell]
    bills = _bills(checklist, terms, space, lines, cell, any_tower=True)
    if prompt.kind != Prompt.SPARE_NETWORK:
        asked, *later = dropwhile(lambda bill: bill.prompt.kind != prompt.kind, bills)
        bills = [asked._replace(ways={answer: asked.ways[answer]}), *later]
    return first_ways(checklist.company, *bills)
