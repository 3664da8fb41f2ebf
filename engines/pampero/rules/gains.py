"""Carrying out an effect, and the small things that effects give."""

from functools import partial

from engines.core.events import note
from engines.core.moves import Move
from engines.pampero.components import SPECIALISTS, Deck
from engines.pampero.effects import NOTHING, Effect, Market
from engines.pampero.rules import bulldozers, contracts, quotes, year
from engines.pampero.rules.grid import income_of, step_up
from engines.pampero.rules.payment import receive
from engines.pampero.rules.table import DECLINE, Table
from engines.pampero.vocabulary import Happened, Prompt, Remark, Verb


async def gain(table: Table, who: int, effect: Effect) -> None:
    if effect is NOTHING:
        return
    company, grid = table.state.companies[who], table.box.grid
    if effect.money or effect.energy or effect.batteries:
        receive(table, who, money=effect.money, energy=effect.energy, batteries=effect.batteries)
    for market in effect.advance:
        await advance(table, who, market)
    for _ in range(effect.advance_any):
        await advance_any(table, who)
    if effect.best_income:
        best = max(income_of(company, grid, market) for market in company.income)
        receive(table, who, money=best * effect.best_income)
    for _ in range(effect.specialists):
        await hire_specialist(table, who)
    for _ in range(effect.bulldozers):
        bulldozers.add(table, who)
    if effect.moves:
        with table.pending(partial(quotes.after_moves, table.state, table.box, who, effect)):
            await bulldozers.move_several(table, who, effect.moves)
    for _ in range(effect.solar):
        await contracts.offer_solar(table, who)
    if effect.connection:
        with table.pending(partial(quotes.of_turn_order, table.state, table.box, who, effect)):
            await play_connection_tile(table, who)
    if effect.turn_order:
        move_up(table, who)


async def advance(table: Table, who: int, market: Market) -> None:
    company, grid = table.state.companies[who], table.box.grid
    if company.income[market] >= grid.limits[company.level]:
        table.tell(Happened.HELD_BACK, who, market=market)
        table.foretell(Remark.HELD_BACK, who, market=market)
        return
    furthest = max(company.income.values())
    chained = step_up(company.income, company.level, grid, market)
    column = company.income[market]
    before, money = grid.incomes[column - 1 : column + 1]
    kind = Happened.ADVANCED if money > before else Happened.ADVANCED_WITHOUT_RISE
    table.tell(kind, who, market=market, money=money)
    if column > furthest and column in grid.green_columns:
        with table.pending(lambda: [note(Remark.CHAIN, market=chained)] if chained else []):
            await hire_specialist(table, who)
    if chained is not None:
        await advance(table, who, chained)


async def advance_any(table: Table, who: int) -> None:
    company = table.state.companies[who]
    limit = table.box.grid.limits[company.level]
    if moves := [Move(Verb.ADVANCE, m) for m, column in company.income.items() if column < limit]:
        move = await table.ask(who, note(Prompt.ADVANCE), moves.copy)
        await advance(table, who, Market(move.piece))


async def hire_specialist(table: Table, who: int) -> None:
    state = table.state
    decks = {card: deck for deck in SPECIALISTS for card in state.displays[deck]}
    if not decks:
        return
    move = await table.ask(
        who, note(Prompt.SPECIALIST), lambda: [Move(Verb.HIRE, c) for c in decks]
    )
    card, company = move.piece, state.companies[who]
    (company.hand if decks[card] is Deck.ACTION else company.scoring_cards).append(card)
    place = take_from_display(table, decks[card], card)
    table.tell(Happened.HIRED, who, card=card)
    table.foretell(Remark.SPECIALIST, who, card=card)
    refill(table, decks[card], place)


def take_from_display(table: Table, deck: Deck, card: str) -> int:
    display = table.state.displays[deck]
    place = display.index(card)
    del display[place]
    return place


def refill(table: Table, deck: Deck, place: int) -> None:
    if cards := table.state.decks[deck]:
        card = table.chance.deal(cards)
        table.state.displays[deck].insert(place, card)
        table.announce(Happened.REFILLED, card=card)


async def play_connection_tile(table: Table, who: int) -> None:
    state, tiles = table.state, table.box.connection_tiles
    company = state.companies[who]
    moves = [
        Move(Verb.ACTIVATE, tile, amount=number)
        for tile in company.connections
        for number in range(len(tiles[tile].effects))
    ]
    move = await table.ask(who, note(Prompt.CONNECTION), lambda: [*moves, DECLINE])
    if move != DECLINE:
        assert state.action is not None
        company.connections.remove(move.piece)
        company.rows[state.action.row][-1].connection = move.piece
        table.tell(Happened.ACTIVATED, who, tile=move.piece)
        await gain(table, who, tiles[move.piece].effects[move.amount])
    elif moves:
        table.foretell(Remark.CONNECTIONS_KEPT, who)


def move_up(table: Table, who: int) -> None:
    company = table.state.companies[who]
    if table.is_previewed and year.can_move_up(table.state, table.box, who):
        table.foretell(Remark.MOVING_UP, who)
    if not company.moved_up:
        company.moved_up = True
        table.tell(Happened.MOVED_UP, who)
