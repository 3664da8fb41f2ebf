"""Routes, ways to pay and reasons why not, as pure functions of a view and the components.

`wording.explain` turns a refusal here into a sentence.
"""

from collections.abc import Sequence
from itertools import pairwise
from operator import le

from msgspec import Struct
from msgspec.structs import astuple, replace

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.boards import Row
from engines.pampero.components import Components
from engines.pampero.effects import FREE, Cost, Deed, Market, Zone
from engines.pampero.maps import Point, Side
from engines.pampero.rules import building, contracts, finance
from engines.pampero.rules.actions import Turn
from engines.pampero.rules.checklist import CONDITIONS, Checklist, space_of
from engines.pampero.rules.frames import (
    NO_TERMS,
    Terms,
    next_tabs,
    perks_of,
    terms_in_play,
    why_not_afford,
)
from engines.pampero.rules.grid import advanced
from engines.pampero.view import View
from engines.pampero.vocabulary import Prompt, Refusal, Verb


class Play(Struct, frozen=True):
    """One card on one tab."""

    card: str
    tab: str
    energy: int
    """The energy gained; by a card with a choice of effects, only if it builds a wind farm."""
    deeds: dict[Move, tuple[Move, ...]]
    """The moves that could follow, each with the usual answers to all that it asks about paying."""
    refusal: Note | None
    proposals: dict[Move, tuple[Move, ...]]
    """Those of the answers that the table gives unasked, for each contract among the `deeds`."""


def play(view: View, box: Components, who: int, card: str, tab: str) -> Play:
    """Preview a card on a tab, which is one of `view.figures[who].tabs`."""
    return _play(Turn(view.state, box, who), card, tab)


def _play(turn: Turn, card: str, tab: str) -> Play:
    face, terms = turn.box.action_cards[card], turn.terms(Move(Verb.PLAY, card, tab))
    refusal = turn.why_not(Move(Verb.PLAY, card, tab))
    deeds = [] if refusal else turn.deeds(card, terms)
    return Play(
        card,
        tab,
        energy=terms.energy + terms.wind_energy * (Deed.WIND_FARM in face.deeds),
        deeds={move: tuple(turn.usual_way(terms, move)) for move in deeds},
        refusal=refusal,
        proposals={
            move: contracts.proposals(turn.checklist, terms, move)
            for move in deeds
            if move.verb == Verb.FULFIL
        },
    )


def plays(view: View, box: Components, who: int) -> list[Play]:
    """Every card in hand on every open tab, legal or not."""
    turn, tabs = Turn(view.state, box, who), view.figures[who].tabs
    return [_play(turn, card, tab) for card in turn.company.hand for tab in tabs]


def why_not_play(view: View, box: Components, who: int, card: str) -> Note | None:
    """Why a card in hand fits no tab, or None if it fits one."""
    turn, tabs = Turn(view.state, box, who), view.figures[who].tabs
    if not tabs:
        return note(Refusal.MAT_FULL)
    return _most_telling([turn.why_not(Move(Verb.PLAY, card, tab)) for tab in tabs])


def why_not_space(view: View, box: Components, who: int, row: Row) -> Note:
    """Why no card can go to a space of this row other than its first empty one."""
    has_room = next_tabs(view.state.companies[who], box, row)
    return note(Refusal.WRONG_SPACE if has_room else Refusal.ROW_FULL, row=row)


def why_not_build(view: View, box: Components, who: int, kind: Deed, site: str = "") -> Note | None:
    """Why no card in hand can build this at the site or, if none is named, anywhere."""
    turn = Turn(view.state, box, who)
    zone = box.zones[side(view, box).sites[site].sector] if site else None
    refusals = []
    for card in turn.company.hand:
        for name, tab in view.figures[who].tabs.items():
            if kind in box.action_cards[card].deeds and zone in (None, tab.zone):
                terms = turn.terms(Move(Verb.PLAY, card, name))
                if any(site in ("", move.target) for move in turn.ways(kind, terms)):
                    refusals.append(why_not_afford(turn.company, terms))
                else:
                    refusals.append(building.why_not(view.state, box, who, kind, terms, site))
    if refusals:
        return _most_telling(refusals)
    if zone is None:
        return note(Refusal.NO_CARD_TO_BUILD, building=kind)
    return note(Refusal.NO_CARD_FOR_ZONE, building=kind, zone=zone)


def _most_telling(refusals: list[Note | None]) -> Note | None:
    """The commonest refusal among several ways to do a thing, or None if one way is open."""
    found = [refusal for refusal in refusals if refusal is not None]
    if len(found) < len(refusals):
        return None
    # A tab of the wrong zone says less than what is wrong on one of the right zone.
    return max(found, key=lambda it: (it.kind != Refusal.ZONE_B_ONLY, found.count(it)))


def proposals(view: View, box: Components, who: int, prompt: Note, move: Move) -> tuple[Move, ...]:
    """The answers that the table gives unasked after a FULFIL offered at this prompt."""
    terms = _terms_at(view, box, prompt)
    return contracts.proposals(Checklist(view.state, box, who), terms, move)


def usual_way(view: View, box: Components, who: int, prompt: Note, move: Move) -> list[Move]:
    """The usual answers to all that is still to be asked about paying, after a move on offer."""
    turn, action = Turn(view.state, box, who), view.state.action
    if move.verb in (Verb.BUILD, Verb.FULFIL):
        return turn.usual_way(_terms_at(view, box, prompt), move)
    if action is None or action.deed is None or not space_of(view.state, action.deed.piece):
        return []
    terms = terms_in_play(view.state, box)
    return contracts.usual_way_on(turn.checklist, terms, action.deed, prompt, move)


def _terms_at(view: View, box: Components, prompt: Note) -> Terms:
    terms = NO_TERMS if prompt.kind == Prompt.SOLAR else terms_in_play(view.state, box)
    return replace(terms, prices=(FREE,)) if prompt.kind == Prompt.LINK else terms


class ContractCheck(Struct, frozen=True):
    """The rulebook's checklist for one contract tile."""

    conditions: tuple[Note | None, ...]
    """The fault, or None, for each of the rulebook's eight conditions (`describe.CONDITIONS`)."""
    other: Note | None
    """The fault of a solar contract that is not next in line, or None."""
    card: str
    """The card with which this was worked out; "" if none in hand can take it on an open tab."""
    tab: str
    """The tab with which this was worked out; "" if the card is already played."""
    costs: tuple[Cost, ...]
    """The ways to pay for the tile itself. Any one is enough."""

    @property
    def faults(self) -> list[Note]:
        return [fault for fault in (*self.conditions, self.other) if fault is not None]

    @property
    def refusals(self) -> list[Note]:
        """The faults or, failing any, the want of a card. Empty if the tile can be taken."""
        return self.faults or ([] if self.card else [note(Refusal.NO_CARD_FOR_CONTRACT)])


def contract_check(
    view: View, box: Components, who: int, tile: str, cell: str = ""
) -> ContractCheck:
    """Check a tile on offer, with the card just played or else the most promising card and tab."""
    return _contract_check(view, Turn(view.state, box, who), tile, cell)


def contract_checks(view: View, box: Components, who: int) -> dict[str, ContractCheck]:
    """Check every tile on offer."""
    turn = Turn(view.state, box, who)
    return {tile: _contract_check(view, turn, tile, "") for tile in view.state.contracts.values()}


def _contract_check(view: View, turn: Turn, tile: str, cell: str) -> ContractCheck:
    checklist, space = turn.checklist, space_of(view.state, tile)
    assert space is not None
    tried = [
        (checklist.faults(space, terms, cell), card, tab, terms)
        for card, tab, terms in _ways_to_take(view, turn, space)
    ]
    faults, card, tab, terms = min(tried, key=lambda way: len(way[0]))
    conditions = [next((f for f in faults if f.kind in kinds), None) for kinds in CONDITIONS]
    return ContractCheck(
        tuple(conditions),
        next((fault for fault in faults if fault not in conditions), None),
        card,
        tab,
        tuple(checklist.costs(space, terms)),
    )


def cheapest(view: View, box: Components, who: int, tile: str) -> list[Cost]:
    """The whole prices of a tile on offer that no other card, tab or grid space undercuts."""
    turn, space = Turn(view.state, box, who), space_of(view.state, tile)
    assert space is not None
    prices = {
        astuple(price)
        for card, tab, terms in _ways_to_take(view, turn, space)
        if card and not turn.checklist.faults(space, terms)
        if not tab or turn.why_not(Move(Verb.PLAY, card, tab)) is None
        for price in turn.checklist.whole_prices(space, terms)
    }
    return [
        Cost(*price)
        for price in sorted(prices, reverse=True)
        if not any(all(map(le, other, price)) for other in prices - {price})
    ]


class Rise(Struct, frozen=True):
    """What a contract does to a company's income, before any step that the company chooses."""

    columns: dict[Market, int]
    """The markers that would move, and where to."""
    money: int
    """The rise in yearly income."""


def rise(view: View, box: Components, who: int, tile: str, cell: str = "") -> Rise:
    """The rise from the tile's arrows and, if a cell is named, from those printed in that cell."""
    company, grid = view.state.companies[who], box.grid
    printed = grid.cells[cell].bonus.advance if cell else ()
    after = advanced(company.income, company.level, grid, (*printed, *box.contracts[tile].steps))
    return Rise(
        {market: column for market, column in after.items() if column != company.income[market]},
        sum(grid.incomes[column] for column in after.values()) - view.figures[who].income,
    )


def _ways_to_take(view: View, turn: Turn, space: str) -> list[tuple[str, str, Terms]]:
    state, box, who = view.state, turn.box, turn.who
    kind, spaces = box.contracts[state.contracts[space]].kind, side(view, box).spaces
    zones = [box.zones[spaces[space].sector]] if space in spaces else list(Zone)
    if (action := state.action) and action.deed is None and who == state.active:
        terms = terms_in_play(state, box)
        if kind in box.action_cards[action.card].deeds and terms.zone in zones:
            return [(action.card, "", terms)]
    relief = sum(perk.contract_energy for perk in perks_of(turn.company, box))
    return [
        (card, name, turn.terms(Move(Verb.PLAY, card, name)))
        for card in turn.company.hand
        if kind in box.action_cards[card].deeds
        for name, tab in view.figures[who].tabs.items()
        if tab.zone in zones
    ] or [("", "", Terms(zones[0], contract_energy=relief))]


def export(view: View, box: Components, who: int, card: str) -> tuple[int, int]:
    """The batteries that a foreign market card would cost the company, and what it would pay."""
    company, terms = view.state.companies[who], _standing_terms(view, box, who)
    return finance.export_cost(box, card, terms).batteries, finance.export_value(company, box, card)


def contract_costs(view: View, box: Components, who: int) -> dict[str, Sequence[Cost]]:
    """The ways to pay for the tile on each space, with the card in play if there is one."""
    checklist, terms = Checklist(view.state, box, who), _standing_terms(view, box, who)
    return {space: checklist.costs(space, terms) for space in view.state.contracts}


def _standing_terms(view: View, box: Components, who: int) -> Terms:
    """The terms of the company's card in play, or else of its lasting perks alone."""
    state = view.state
    if state.action and who == state.active:
        return terms_in_play(state, box)
    perks = perks_of(state.companies[who], box)
    return replace(
        NO_TERMS,
        contract_energy=sum(perk.contract_energy for perk in perks),
        export_batteries=sum(perk.export_batteries for perk in perks),
    )


def side(view: View, box: Components) -> Side:
    """The map in use. Leave out a site or a space whose `players` exceeds the companies."""
    return box.side(len(view.state.companies))


def next_in_line(view: View, box: Components) -> list[str]:
    """The spaces of the solar display whose tiles can be taken."""
    return list(Checklist(view.state, box, 0).open_spaces(Deed.SOLAR, NO_TERMS))


def connection_lines(view: View, box: Components) -> list[tuple[Point, Point, bool]]:
    """Each straight stretch of connection line on the map, and whether its line is unlocked."""
    board, stretches = side(view, box), []
    for junction in board.junctions.values():
        for line in junction.lines:
            unlocked = any(space in view.state.transformers for space in line.spaces)
            for space in line.spaces:
                path = [junction.at, *([line.fork] if line.fork else []), board.spaces[space].at]
                stretches += [(start, end, unlocked) for start, end in pairwise(path)]
    return list(dict.fromkeys(stretches))
