"""The whole table in sentences, for a screen reader."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from engines.core.wording import counted, listed
from engines.pampero import previews
from engines.pampero.components import COUNTRIES, SPECIALISTS, Components
from engines.pampero.effects import BUILDINGS
from engines.pampero.rules.bulldozers import occupied
from engines.pampero.rules.scoring import FINAL, FIRST, SECOND
from engines.pampero.rules.year import has_next
from engines.pampero.view import View
from engines.pampero.wording import describe

if TYPE_CHECKING:
    from engines.pampero.wording.formatter import PamperoWording


def position(view: View, words: PamperoWording) -> Iterator[str]:
    yield from _time(view, words)
    for who in sorted(view.state.order, key=lambda who: who != view.seat):
        yield from _company(view, words, who)
        yield from _mat(view, words, who)
    yield from _map(view, words)
    yield from _displays(view, words)


def _list(title: str, items: Iterable[str]) -> Iterator[str]:
    if found := list(items):
        yield f"{title}: {'; '.join(found)}."


def _card(box: Components, key: str) -> str:
    if card := box.action_cards.get(key):
        return f"{card.name}: {describe.action_card(card)}"
    return f"{box.scoring_cards[key].name}: {describe.scoring_card(box.scoring_cards[key])}"


def _time(view: View, words: PamperoWording) -> Iterator[str]:
    state = view.state
    yield f"The turn order is {listed(map(words.name, state.order))}."
    if has_next(state, words.components):
        yield f"As things stand, the next order is {listed(map(words.name, view.next_order))}."
    for number, key in enumerate(state.scoring_tiles):
        if (scoring := min(number, FINAL)) >= state.scorings:
            tile = words.components.scoring_tiles[key]
            halves = describe.sentences(
                *(describe.award(award) for award in tile.top if scoring != SECOND),
                *(
                    describe.award(award, majority=True)
                    for award in tile.bottom
                    if scoring != FIRST
                ),
            )
            when = f"The {describe.SCORINGS[scoring]}, at time {view.marks[scoring]}"
            yield f"{when}, {tile.name}: {halves}"


def _company(view: View, words: PamperoWording, who: int) -> Iterator[str]:
    company, figures = view.state.companies[who], view.figures[who]
    yield (
        f"{words.name(who)} has ${company.money}, {company.energy} energy and "
        f"{counted(company.batteries, 'battery|batteries')}, and is at time {company.time}. "
        f"A year brings ${figures.income} and {counted(figures.production, 'battery|batteries')}."
    )
    yield from _list("Incomes", (f"{market} ${n}" for market, n in figures.incomes.items()))
    for kind in BUILDINGS:
        title = counted(len(company.buildings(kind)), describe.DEEDS[kind])
        yield from _list(title, map(words.place, company.buildings(kind)))
    yield from _list("Bulldozers", map(words.place, company.bulldozers))
    grid = company.grid.items()
    yield from _list("Contracts", (f"{words.contract(t)} at {words.cell(c)}" for c, t in grid))
    yield from _list("Open for a contract", map(words.cell, figures.open_cells))
    yield from _list("Paid for", map(words.network, company.networks))
    yield from _list("Sold to", map(words.card, company.exports))
    if figures.debt:
        yield f"Owed at the end: ${figures.debt}, for {counted(len(company.loans), 'loan')}."


def _mat(view: View, words: PamperoWording, who: int) -> Iterator[str]:
    box, company = words.components, view.state.companies[who]
    for row, cards in company.rows.items():
        yield from _list(f"On the {row} row", (words.card(played.card) for played in cards))
    for name, tab in view.figures[who].tabs.items():
        yield f"Open, {words.tab(name)}: ${tab.value} and {tab.energy} energy."
    hand = (*company.hand, *company.scoring_cards)
    if who == view.seat:
        yield from (f"In hand, {_card(box, key)}" for key in hand)
    else:
        yield from _list("In hand", map(words.card, hand))
    for tile in (box.connection_tiles[key] for key in company.connections):
        yield f"Ready, {tile.name}: {describe.connection_tile(tile)}"
    for kind in (box.bonus_tiles[key].face for key in company.bonuses.values()):
        yield f"Tower bonus, {kind.name}: {describe.bonus_kind(kind)}"


def _map(view: View, words: PamperoWording) -> Iterator[str]:
    box, state, side = words.components, view.state, previews.side(view, words.components)
    taken, on_offer = occupied(state), state.contracts
    sites = [key for key, site in side.sites.items() if site.players <= len(state.companies)]
    yield from _list("Free", (words.place(k) for k in (*sites, *side.parking) if k not in taken))
    for key, space in side.spaces.items():
        if key in on_offer:
            tile = box.contracts[on_offer[key]]
            ties = {"Linked to": side.linked.get(key), "Paired with": side.paired.get(key)}
            remarks = [
                f" {tie} {words.contract(on_offer[other])}."
                for tie, other in ties.items()
                if other in on_offer
            ]
            cost = f", for {space.energy} energy" * bool(space.tile)
            title = f"In {space.sector}, {tile.name}{cost}"
            yield f"{title}: {describe.contract(tile)}{''.join(remarks)}"
    for key, name in state.junctions.items():
        junction, prize = side.junctions[key], box.connection_tiles[name]
        spaces = [space for line in junction.lines for space in line.spaces if space in on_offer]
        leads = listed(words.contract(on_offer[space]) for space in spaces)
        where = f"In {junction.sector}, {prize.name}, with lines to {leads}"
        yield f"{where}: {describe.connection_tile(prize)}"


def _displays(view: View, words: PamperoWording) -> Iterator[str]:
    box, state = words.components, view.state
    first = previews.next_in_line(view, box)
    for space in box.atlas.solar:
        if space in state.contracts:
            tile, place = (
                box.contracts[state.contracts[space]],
                "Next" if space in first else "Later",
            )
            yield f"{place} in line, {tile.name}: {describe.contract(tile)}"
    for country in COUNTRIES:
        for card in (box.market_cards[key] for key in state.displays[country]):
            yield f"In {country.title()}, {card.name}: {describe.market_card(card)}"
    for deck in SPECIALISTS:
        yield from (f"For hire, {_card(box, key)}" for key in state.displays[deck])
    for key, bonus in box.bonus_spaces.items():
        what = describe.sentence(describe.effect(bonus.printed))
        if key in state.bonus_board:
            kind = box.bonus_tiles[state.bonus_board[key]].face
            what = f"{kind.name}. {describe.bonus_kind(kind)}"
        yield f"Zone {bonus.zone} bonus, column {bonus.column + 1}, row {bonus.row + 1}: {what}"
    yield f"The supply has {counted(state.batteries, 'battery|batteries')}."
