"""The whole table in sentences, for a screen reader."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from engines.core.moves import Move
from engines.core.wording import counted, listed, signed
from engines.john_company import ids
from engines.john_company.common import sales
from engines.john_company.common.company import has_minister
from engines.john_company.crown_steps.deeds import with_grounds
from engines.john_company.firms.state import HOBNOB, UNKNOWN_STRATEGY
from engines.john_company.rules.deals import interests
from engines.john_company.state import State
from engines.john_company.view import View
from engines.john_company.wording import describe, ledger
from engines.john_company.wording.nouns import Nouns, marked

if TYPE_CHECKING:
    from engines.john_company.wording.formatter import JohnCompanyWording


def position(words: JohnCompanyWording, view: View) -> Iterator[str]:
    board = view.board
    yield f"Turn {board.turn} of {view.last_turn}: {describe.ALL_PHASES[board.phase]}."
    yield from _business(words, view)
    yield from _sale(words, view)
    for family in sorted(board.seating, key=lambda family: family != view.seat):
        yield from _family(words, view, family)
    yield from ledger.entries(words, board)
    yield from _crown(words, view)
    yield from _company(words, view)
    yield from _firms(words, view)
    for home in board.presidencies:
        yield from _presidency(words, view, home)
    for sea, ships in board.seas.items():
        yield f"Ships in {words.sea(sea)}: {fleet(words, view, ships)}."
    for region in board.regions:
        yield _region(words, view, region)
    yield from _london(words, view)


def tally(words: Nouns, families: Sequence[int]) -> str:
    counts = Counter(families).items()
    return listed(f"{count} of {words.name(it)}'s" for it, count in counts) if counts else "none"


def fleet(words: Nouns, view: View, ships: Sequence[str]) -> str:
    def ship(name: str) -> str:
        owner = view.ship_owners.get(name)
        marks = [] if owner is None else [f"{words.name(owner)}'s"]
        marks += ["fatigued"] * (name in view.board.fatigued)
        return words.ship(name) + (f" ({', '.join(marks)})" if marks else "")

    return listed(map(ship, ships)) if ships else "none"


def _business(words: Nouns, view: View) -> Iterator[str]:
    board = view.board
    if view.seat is not None and board.draft:
        for card in board.draft[view.seat].cards:
            yield f"A setup card in your hand: {words.setup(card)}."
    if (deal := board.deal) is not None:
        for giver, given in deal.gives.items():
            invested = [*map(ids.card, board.invested)]
            lots = listed(
                words.lot(marked(item, invested), number) for item, number in given.items()
            )
            yield f"In the open deal, {words.name(giver)} gives {lots}."
    if board.check is not None and board.check.faces:
        yield f"The dice show {listed(map(str, board.check.faces))}."
    if (bill := board.bill) is not None:
        if bill.drawn:
            yield f"Laws drawn: {listed(map(words.law, bill.drawn))}."
        if bill.law is not None:
            support = signed(bill.support)
            yield f"Before Parliament: {words.law(bill.law)}, with a support of {support}."


def _sale(words: JohnCompanyWording, view: View) -> Iterator[str]:
    board, invested = view.board, [*map(ids.card, view.board.invested)]
    if (plan := board.plan) is not None:
        verb = "is bound to" if plan.is_binding else "announces"
        yield f"{words.name(plan.family)} {verb} a plan."
        yield from _items(words, view, plan.family, plan.at_hand, plan.moves)
    for bid in sales.bids(board):
        gives, asks = (
            listed(words.lot(marked(item, invested), n) for item, n in bid.gives[family].items())
            for family in (bid.opener, bid.other)
        )
        asks = listed([asks] * bool(bid.gives[bid.other]) + ["these moves"] * bool(bid.moves))
        bidder, seller = words.name(bid.opener), words.name(bid.other)
        yield f"{bidder} bids {gives} to {seller}, and asks {asks}.{words.quoted(bid.reason)}"
        yield from _items(words, view, bid.decider, bid.at_hand, bid.moves)


def _items(
    words: JohnCompanyWording, view: View, family: int, at_hand: str, moves: Sequence[Move]
) -> Iterator[str]:
    seats = [] if view.seat is None else [view.seat]
    items = interests.account(view.board, words.components, family, at_hand, moves)
    for number, item in enumerate(interests.shown_to(items, seats), 1):
        notes = [item.title, item.figures]
        for effect in (item.effects_on(seat)[0] for seat in seats):
            notes += [effect.gist, effect.figures]
        yield f"Item {number}: " + " ".join(f"{words.interest(it)}." for it in notes if it)


def _card(words: Nouns, board: State, piece: str) -> str:
    if ids.kind_of(piece) != "secret":
        return words.thing(piece)
    secret = board.secrets[ids.number_of(piece)]
    if not secret.card:
        return "a facedown blackmail card"
    return f"{words.card(secret.card)} ({'played' if secret.played else 'face down'})"


def _family(words: Nouns, view: View, family: int) -> Iterator[str]:
    board, figures, name = view.board, view.families[family], words.name(family)
    own = board.families[family]
    counts = {
        "share": figures.shares,
        "shipyard": len(figures.shipyards),
        "unfitted ship": sum(ship in view.unfitted for ship in figures.shipyards),
        "workshop": sum(card not in board.invested for card in figures.workshops),
        "invested workshop": sum(card in board.invested for card in figures.workshops),
        "luxury|luxuries": len(figures.luxuries),
        "window": figures.windows,
        "trophy|trophies": own.trophies,
        "passed law": own.passed_laws,
        "pensioner": own.pensioners,
        "spare family member": figures.supply,
    }
    owned = [counted(number, noun) for noun, number in counts.items() if number]
    worth = [f"£{own.cash}", f"{figures.vp} VP", f"{figures.power} power"]
    yield f"{name} has {listed(worth + owned)}."
    secrets = (ids.secret(at) for at, it in enumerate(board.secrets) if it.holder == family)
    held = [
        *map(words.prize, own.prizes),
        *map(words.card, (*own.spouses, *figures.prestige)),
        *(_card(words, board, secret) for secret in secrets),
        *(words.thing(card) for card, holder in board.promises.items() if holder == family),
    ]
    if held:
        yield f"{name} holds {listed(held)}."
    if own.opportunity is not None:
        yield f"{name}'s opportunity marker is on: {describe.ACTION_NAMES[own.opportunity]}."


def _crown(words: JohnCompanyWording, view: View) -> Iterator[str]:
    crown, figures = view.board.crown, view.crown
    if crown is None or figures is None:
        return
    cubes = listed(f"{words.name(family)} {held}" for family, held in enumerate(crown.cubes))
    yield f"The climate is {words.climate(crown.climate)}. Promise cubes: {cubes}."
    yield words.gist(crown.climate)
    if view.board.seats > 1:
        yield f"{words.name(crown.button)} holds the Player Button."
    yield (
        f"The Crown's ties go to {listed(map(words.region, figures.arrows), 'then')}, "
        f"{'clockwise' if figures.clockwise else 'anticlockwise'}, to card {figures.splay + 1} of "
        f"three, and by region to {listed(map(words.region, figures.strip), 'then')}."
    )
    plan = crown.stop.plan if crown.stop else ()
    for deed, grounds in with_grounds(view.board, words.components, plan):
        why = words.reason(crown.climate, deed.rule, deed.tie, grounds)
        yield f"The Crown's plan: {words.deed(deed)}. {why}"


def _company(words: Nouns, view: View) -> Iterator[str]:
    board, company = view.board, view.company
    yield (
        f"The Company has a Balance of £{board.balance}, {board.debt} Debt, expenses of "
        f"£{company.expenses.total} and Expectations of £{company.expectations}. Its Standing is "
        f"{counted(board.standing, 'space')} from failure, and a share is worth "
        f"{board.share_value} VP."
    )
    for name in words.components.offices:
        if (office := board.offices.get(name)) is not None:
            parts = ["vacant" if office.holder is None else words.name(office.holder)]
            parts += [f"{office.fatigue} fatigue"] * bool(office.fatigue)
            parts += [f"£{office.treasury} in the treasury"] * (name in company.treasuries)
            yield f"{words.office(name)}: {', '.join(parts)}."
    spaces = zip(words.components.tracks.stock_exchange, board.exchange, strict=True)
    queue = (f"£{price} {'empty' if it is None else words.name(it)}" for price, it in spaces)
    yield f"Stock Exchange: {listed(queue)}. Officers in training: {tally(words, board.trainees)}."


def _firms(words: Nouns, view: View) -> Iterator[str]:
    board = view.board
    for manager, firm in sorted(board.firms.items()):
        yield (
            f"{words.name(manager)}'s firm has a value of {firm.value}, £{firm.london} in London, "
            f"£{firm.india} in India and a last dividend of £{firm.dividend}. Shares: "
            f"{tally(words, firm.shares)}. Ships: {fleet(words, view, firm.ships)}."
        )
        if firm.strategy == HOBNOB:
            yield "It is hobnobbing."
        elif firm.bid:
            known = firm.strategy != UNKNOWN_STRATEGY
            yield f"It bids £{firm.bid} in {words.sea(firm.strategy) if known else 'secret'}."
    if board.prison:
        yield f"In the Debtor's Prison: {tally(words, board.prison)}."


def _presidency(words: Nouns, view: View, home: str) -> Iterator[str]:
    army, name = view.board.presidencies[home], words.region(home)
    commander = "nobody" if army.commander is None else words.name(army.commander)
    yield f"Writers in {name}: {tally(words, army.writers)}."
    ready = [counted(army.regiments, "regiment"), *map(words.alliance, army.alliances)]
    yield (
        f"The Army of {name} is commanded by {commander}, and has a ready strength of "
        f"{view.armies[home]}, with {listed(ready)}. Ready officers: {tally(words, army.officers)}."
    )
    if army.exhausted_officers or army.exhausted_regiments:
        yield (
            f"Exhausted in {name}: {counted(army.exhausted_regiments, 'regiment')}. Exhausted "
            f"officers: {tally(words, army.exhausted_officers)}."
        )


def _region(words: Nouns, view: View, name: str) -> str:
    board, region, figures = view.board, view.board.regions[name], view.regions[name]
    if region.presidency is not None:
        ruler = f"is the Company's, under {words.region(region.presidency)}"
        ruler += f", with {region.unrest} unrest" + " and a half-built ship" * region.hull
    else:
        ruler = "is sovereign" if region.empire is None else "is the capital of an empire"
        if region.empire not in (None, name):
            ruler = f"is dominated by {words.region(region.empire or name)}"
        ruler += f", with {counted(region.tower, 'tower level')}, a strength of {figures.strength}"
        ruler += f" and £{figures.loot} of loot"

    def order(order: str) -> str:
        status, fill = "closed" if order in board.closed else "open", board.filled.get(order)
        if order in board.firm_fills:
            status = "filled by a firm"
        if fill is not None:
            status = "filled" if fill.writer is None else f"filled by {words.name(fill.writer)}"
        return f"£{words.components.orders[order].value} {status}"

    orders = listed(map(order, words.components.orders_in[name]))
    return f"{words.region(name)} {ruler}. Its orders, from the north: {orders}."


def _london(words: Nouns, view: View) -> Iterator[str]:
    board, tail, facing = view.board, view.board.elephant.tail, view.board.elephant.facing
    stance = "where rebellion looms" if facing is None else f"facing {words.region(facing)}"
    yield (
        f"The Elephant stands in {words.region(tail)}, {stance}. The event stack shows "
        f"{words.region(board.events.top)}."
    )
    leader = "nobody" if board.opposition_leader is None else words.name(board.opposition_leader)
    minister = words.name(board.prime_minister) if has_minister(board) else "Nobody"
    yield (
        f"{minister} is Prime Minister, and {leader} leads the opposition. "
        f"The dial shows {words.policy(board.policy)}."
    )
    yield f"Laws in force: {listed(map(words.law, board.laws)) if board.laws else 'none'}."
    spaces = zip(board.power, words.components.power.spaces, strict=True)
    worth = (f"{space.power} for {describe.TARGETS[it]}" for it, space in spaces)
    yield f"Power: {listed(worth)}."
    yield f"The London Season offers {listed(_card(words, board, it) for it in board.display)}."
