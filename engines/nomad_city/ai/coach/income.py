"""What an action does to the next collection, and to the sites that cost no toll."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from engines.core.wording import listed
from engines.nomad_city.ai.coach.change import Change, Prospect
from engines.nomad_city.ai.coach.outcomes import tolls_paid
from engines.nomad_city.goods import GOLD, Good
from engines.nomad_city.rules import journeys, reach
from engines.nomad_city.state import State
from engines.nomad_city.tolls import Haul
from engines.nomad_city.vocabulary import Happened
from engines.nomad_city.wording import describe

A_GOLD, A_NEW_SITE, A_FREE_SITE = 0.1, 2.0, 0.9
"""Their rough worth in points."""
MOST_COUNTED, MOST_NAMED = 3, 3
"""The collections that a change is trusted to last, and the sites that are listed."""


class Income(NamedTuple):
    goods: Counter[Good]
    toll: int


def income(change: Change, state: State, seat: int, gold: int | None = None) -> Income:
    """What the game would propose at the next collection, with so much Gold or the seat's own."""
    box, player = change.box, state.players[seat]
    if player.city is None or not change.collections:
        return Income(Counter(), 0)
    roads, yields = journeys.roads_of(state, box, seat), journeys.yields_of(state, box, seat)
    gold = player.stock[GOLD] + player.tolls_due if gold is None else gold
    when = box.rules.rounds + 1 - change.collections
    haul = journeys.propose_collection(roads, box, yields, gold, when)
    return Income(Counter(journeys.total(yields, haul)), haul.toll)


def collections(change: Change) -> Iterator[Prospect]:
    if not change.collections:
        return
    if site := change.new_site:
        yield from _new_site(change, site)
    elif change.before.round:
        yield from _own(change)
    for rival in change.before.opponents(change.seat):
        before, after = (income(change, it, rival) for it in (change.before, change.after))
        if (lost := before.goods - after.goods) and not after.goods - before.goods:
            said = "As things stand {:name} next collects {} less."
            worth = _worth(change, lost, 0) / (len(change.before.players) - 1)
            yield Prospect(change.say(said, rival, describe.goods(lost)), worth)


def tolls(change: Change) -> Iterator[Prospect]:
    """What the tolls of a collection buy, beyond the sites that cost none."""
    journey, seat = change.before.journey, change.seat
    if journey is None or journey.target is not None:
        return
    home = journeys.roads_of(change.before, change.box, seat).home
    yields = journeys.yields_of(change.before, change.box, seat)
    collected = next(it for it in change.action.events if it.kind == Happened.COLLECTED)
    taken: Any = collected.facts["sites"]
    distant = tuple(it for it in taken if not change.board.bit[it] & home)
    if toll := tolls_paid(change.action.events, seat):
        goods = describe.goods(journeys.total(yields, Haul(distant, ())))
        yield Prospect(f"The {toll} Gold in tolls bring {goods}.", A_NEW_SITE)
    if left := tuple(it for it in yields if it not in taken):
        goods = describe.goods(journeys.total(yields, Haul(left, ())))
        yield Prospect(f"Leaves {goods} uncollected, at {listed(left)}.", -A_FREE_SITE)


def frontier(change: Change) -> Iterator[Prospect]:
    """The sites that can now be explored for nothing."""
    if change.acts_again(change.seat):
        had = _free_sites(change, change.before)
        if sites := [it for it in _free_sites(change, change.after) if it not in had]:
            said = f"You can then explore {listed(sites[:MOST_NAMED], 'or')} with no toll."
            yield Prospect(said, A_FREE_SITE)


def _own(change: Change) -> Iterator[Prospect]:
    seat, gold = change.seat, change.before.players[change.seat].stock[GOLD]
    before, after = (income(change, it, seat) for it in (change.before, change.after))
    more, less = after.goods - before.goods, before.goods - after.goods
    worth = _worth(change, more, before.toll) - _worth(change, less, after.toll)
    if less and not before.goods - income(change, change.after, seat, gold).goods:
        said = f"Leaves too little Gold for tolls: you would collect {describe.goods(less)} less."
        yield Prospect(said, -_worth(change, less, 0) / 2)
    elif more or less:
        shifts = ((more, "more"), (less, "less"))
        said = listed(f"{describe.goods(goods)} {way}" for goods, way in shifts if goods)
        if toll := after.toll - before.toll:
            said += f", for {abs(toll)} Gold {'more' if toll > 0 else 'less'} in tolls"
        yield Prospect(f"As things stand you next collect {said}.", worth)
    elif after.toll != before.toll:
        verb = "Cuts" if after.toll < before.toll else "Raises"
        said = f"{verb} the tolls of your next collection from {before.toll} to {after.toll} Gold."
        yield Prospect(said, worth)


def _new_site(change: Change, site: str) -> Iterator[Prospect]:
    state, seat = change.after, change.seat
    if seat in state.influence[site] or state.players[seat].city == site:
        toll = journeys.roads_of(state, change.box, seat).path(site).toll
        price = f"for {toll} Gold in tolls as things stand" if toll else "with no toll"
        left = change.collections
        when = f"each of the {left} collections left" if left > 1 else "the last collection"
        yield Prospect(f"{site} can yield at {when}, {price}.", A_NEW_SITE)


def _worth(change: Change, goods: Counter[Good], gold: int) -> float:
    gold += sum(change.box.worth[good] * amount for good, amount in goods.items())
    return A_GOLD * gold * min(MOST_COUNTED, change.collections)


def _free_sites(change: Change, state: State) -> list[str]:
    if state.players[change.seat].city is None:
        return []
    home, board = journeys.roads_of(state, change.box, change.seat).home, change.board
    return [
        site
        for site in board.sites
        if board.bit[site] & home
        and site not in (*state.deposits, change.new_site)
        and reach.why_closed(state, change.box, site) is None
    ]
