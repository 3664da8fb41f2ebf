"""What an action leaves the company ready to do in its next turn, and what stands in the way."""

from collections.abc import Iterator
from typing import NamedTuple

from engines.core import table as core
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.pampero.ai.coach.prospects import Point
from engines.pampero.ai.coach.steps import Turn, Words, brief, told
from engines.pampero.boards import Row
from engines.pampero.components import Components
from engines.pampero.effects import FREE, Deed, Zone
from engines.pampero.game import GAME
from engines.pampero.rules import actions, finance, year
from engines.pampero.rules.checklist import Checklist
from engines.pampero.rules.frames import Terms, open_tabs, perks_of, with_perks
from engines.pampero.rules.grid import advanced, yearly_income
from engines.pampero.rules.table import Table
from engines.pampero.state import State, Step
from engines.pampero.vocabulary import Happened, Verb
from engines.pampero.wording import describe

A_TOWER, A_WIND_FARM, A_YEARLY_DOLLAR, A_DOLLAR, NO_CASH = 25, 5, 3, 0.5, -9
A_POWERED, NO_POWER = 2, -4
"""Their rough worth in dollars."""
NOT_NEW = 0.3
"""The weight of a deed that was open before the action too."""


class Opening(NamedTuple):
    deed: Move
    terms: Terms
    worth: float
    gain: str = ""


def openings(words: Words, action: Turn) -> Iterator[Point]:
    """No deed is named in the middle of a turn or a scoring, when the purse will still change."""
    state, box, seat = action.after, words.components, action.seat
    yield from _power(action, box)
    if state.action is not None:
        return
    if actions.actions_left(state, box, seat) or told(action, Happened.EARNED):
        yield from _ready(words, action, state, "You")
        yield from _purse(state, box, seat)
    elif state.step is not Step.SCORE and year.has_next(state, box):
        yield from sorted(_next_year(words, action), key=lambda it: -it.worth)[:1]


def _next_year(words: Words, action: Turn) -> Iterator[Point]:
    seat, box = action.seat, words.components
    rows = action.after.companies[seat].rows
    choices: list[Row | None] = [it for it in Row if rows[it]]
    for row in choices or [None]:
        state = action.after.copy()
        state.step, state.turn = Step.CONSOLIDATE, state.order.index(seat)
        opener = "With the year's income you"
        if row is not None:
            opener = f"Take back {words.card(rows[row][-1].card)} at the year's end, and you"
            year.take_back(state.companies[seat], row)
        year.collect(Table(core.Table(GAME, box, state, Chance(0)), {}))
        yield from _ready(words, action, state, opener)


def _ready(words: Words, action: Turn, state: State, opener: str) -> Iterator[Point]:
    """The best deed that is open, and above all one that was not."""
    box, seat = words.components, action.seat
    had = {it.deed.piece for it in _open(action.before, box, seat)}

    def worth(opening: Opening) -> float:
        return opening.worth * (NOT_NEW if opening.deed.piece in had else 1)

    # A card that has just been dealt is a guess.
    dealt = {*finance.markets_on_show(state)} - {*finance.markets_on_show(action.before)}
    found = (it for it in _open(state, box, seat) if it.worth > 0 and it.deed.piece not in dealt)
    best = max(found, key=lambda it: (worth(it), -it.terms.prices[0].money), default=None)
    if best is None:
        return
    price = "nothing" if best.terms.prices == (FREE,) else describe.any_goods(best.terms.prices)
    can = "can still" if best.deed.piece in had and action.before.action is None else "can then"
    said = f"{opener} {can} {brief(words, best.deed)} {best.gain or f'for {price}'}"
    if first := _forestallers(state, box, seat, best.deed):
        said += f", unless {'a rival' if first[1:] else words.name(first[0])} gets there first"
    yield Point(f"{said}.", worth(best))


def _open(state: State, box: Components, who: int) -> Iterator[Opening]:
    """Each way to a building, a contract or a foreign market with one card."""
    turn = actions.Turn(state, box, who)
    # A bulldozer may have yet to leave the site that has just been built on.
    built = {site for it in state.companies for site in (*it.towers, *it.wind_farms)}
    for play in (it for it in turn.moves() if it.verb == Verb.PLAY):
        terms = turn.terms(play)
        deeds = (it for it in turn.deeds(play.piece, terms) if it.verb != Verb.BORROW)
        yield from (_opening(turn, it, terms) for it in deeds if it.target not in built)


def _opening(turn: actions.Turn, deed: Move, terms: Terms) -> Opening:
    company, box = turn.company, turn.box
    if deed.verb == Verb.BUILD:
        return Opening(deed, terms, A_TOWER if deed.piece == Deed.TOWER else A_WIND_FARM)
    if deed.verb == Verb.EXPORT:
        money = finance.export_value(company, box, deed.piece)
        return Opening(deed, terms, A_DOLLAR * money, f"and collect ${money}")
    steps = (*box.grid.cells[deed.target].bonus.advance, *box.contracts[deed.piece].steps)
    columns = advanced(company.income, company.level, box.grid, steps).values()
    rise = sum(box.grid.incomes[it] for it in columns) - yearly_income(company, box.grid)
    return Opening(deed, terms, A_YEARLY_DOLLAR * rise, f"and earn ${rise} more a year")


def _forestallers(state: State, box: Components, seat: int, deed: Move) -> list[int]:
    """The rivals who could take that site, tile or card as the table stands."""

    def prize(move: Move) -> str:
        return move.target if move.verb == Verb.BUILD else move.piece

    return [
        who
        for who in state.order
        if who != seat and any(prize(it.deed) == prize(deed) for it in _open(state, box, who))
    ]


def _power(action: Turn, box: Components) -> Iterator[Point]:
    """How many of the standard contracts that are unlocked, and have a tower, the energy covers."""
    checklist = Checklist(action.after, box, action.seat)
    relief = sum(it.contract_energy for it in perks_of(checklist.company, box))
    needs = [
        checklist.costs(space, terms)[0].energy
        for terms in (Terms(zone, contract_energy=relief) for zone in Zone)
        for space in checklist.open_spaces(Deed.STANDARD, terms)
    ]
    had, has = action.before.companies[action.seat].energy, checklist.company.energy
    was, now = (sum(it <= energy for it in needs) for energy in (had, has))
    if now > was:
        which = "1 standard contract" if now == 1 else f"any of {now} standard contracts"
        said = f"With {has} energy you could power {which}"
        yield Point(f"{said}, up from {was}.", A_POWERED * (now - was))
    elif was and not now:
        yield Point(f"With {has} energy left you can power no open standard contract.", NO_POWER)


def _purse(state: State, box: Components, seat: int) -> Iterator[Point]:
    company = state.companies[seat]
    perks = perks_of(company, box)
    prices = [with_perks(it, perks).value for it in open_tabs(company, box).values()]
    if not prices:
        yield Point("Your mat is full, so you can play no card until you get one back.", NO_CASH)
    elif company.money < min(prices):
        said = f"You have ${company.money} left, and your cheapest open tab costs ${min(prices)}."
        yield Point(said, NO_CASH)
