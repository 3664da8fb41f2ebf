"""What a move does to the Trades that are still to come this turn."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engines.core.events import note
from engines.john_company import names
from engines.john_company.common import routes
from engines.john_company.common.company import acting
from engines.john_company.components import Components
from engines.john_company.firms.state import Firm
from engines.john_company.firms.trading import best_route
from engines.john_company.rules.deals.interests.items import Change, Effect
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist
from engines.john_company.rules.offices import operation, trade
from engines.john_company.state import Fill, State

TRADE_GISTS = {
    Change.WORSE: (Gist.TRADE_CUT, Gist.WRITERS_TRADE_CUT),
    Change.BETTER: (Gist.TRADE_SPARED, Gist.WRITERS_TRADE_SPARED),
}
"""For the President, and for a family with writers there."""


def worth(state: State, box: Components, route: routes.Route) -> int:
    return sum(routes.value_of(state, box, order) for order in route)


def affordable(state: State, box: Components, home: str) -> list[routes.Route]:
    treasury = state.offices[names.president_of(home)].treasury
    found = routes.best_routes(state, box, home)
    return [route for regions, route in found.items() if len(regions) <= treasury]


def richest(state: State, box: Components, home: str) -> routes.Route:
    return max(affordable(state, box, home), key=partial(worth, state, box), default=())


def with_filled(state: State, home: str, route: routes.Route) -> State:
    return replace(state, filled=state.filled | dict.fromkeys(route, Fill(home, None)))


def _from_here(state: State, box: Components) -> list[str]:
    """The Presidencies whose turn is not over, in acting order."""
    offices = operation.ribbon(state, box)
    return [*filter(None, map(names.presided_by, offices[offices.index(acting(state).office) :]))]


def still_to_trade(state: State, box: Components) -> Iterator[tuple[str, int]]:
    """Each such Presidency, and its President."""
    for home in _from_here(state, box):
        office = names.president_of(home)
        has_traded = office == acting(state).office and acting(state).traded
        if (president := state.offices[office].holder) is not None and not has_traded:
            yield home, president


def _earnings(state: State, box: Components) -> Counter[int]:
    """What each family would earn if the Presidents in turn filled the richest route left."""
    earned = Counter[int]()
    for home, president in [*still_to_trade(state, box)]:
        route = richest(state, box, home)
        earned.update(trade.proceeds(state, box, home, president, route)[1])
        state = with_filled(state, home, route)
    return earned


def on_earnings(before: State, after: State, box: Components) -> Iterator[Effect]:
    had, have = _earnings(before, box), _earnings(after, box)
    for family in sorted({*had, *have}):
        if gain := have[family] - had[family]:
            gist = note(Gist.MAY_EARN_MORE if gain > 0 else Gist.MAY_EARN_LESS, n=abs(gain))
            figures = note(Figure.PROSPECTS, before=had[family], after=have[family])
            yield Effect(family, Change.of(gain), gist, figures)


def on_later_trades(
    state: State, box: Components, home: str, route: routes.Route, planned: routes.Route
) -> Iterator[Effect]:
    """What the route takes from those who trade later, and what it spares of the planned one's."""
    tables = state, with_filled(state, home, route), with_filled(state, home, planned)
    for later, president in still_to_trade(state, box):
        if later != home:
            yield from _on_presidency(tables, box, later, president)
    for manager, firm in sorted(state.firms.items()):
        yield from _on_firm(tables, box, manager, firm)


def _on_presidency(
    tables: tuple[State, ...], box: Components, home: str, president: int
) -> Iterator[Effect]:
    now, (income, have), as_planned = (
        trade.proceeds(it, box, home, president, richest(it, box, home)) for it in tables
    )
    for (was, had), sign in ((now, Change.WORSE), (as_planned, Change.BETTER)):
        if Change.of(income - was) != sign:
            continue
        own, writers = TRADE_GISTS[sign]
        for family in dict.fromkeys((president, *had, *have)):
            before, after = had.get(family, 0), have.get(family, 0)
            if family == president or Change.of(after - before) == sign:
                kind = own if family == president else writers
                gist = note(kind, region=home, before=was, after=income, n=abs(after - before))
                figures = note(Figure.EARNINGS, before=before, after=after)
                yield Effect(family, sign, gist, figures if after != before else None)


def _on_firm(
    tables: tuple[State, ...], box: Components, manager: int, firm: Firm
) -> Iterator[Effect]:
    """Of the seas that the firm may have chosen, the one at which the route matters most."""
    incomes = {
        home: [worth(it, box, best_route(it, box, firm, home)) for it in tables]
        for home in _from_here(tables[0], box)
        if _may_trade(firm, box.presidencies[home].sea)
    }
    cuts = [(now - left, home, now, left) for home, (now, left, _) in incomes.items()]
    gains = [(left - plan, home, plan, left) for home, (_, left, plan) in incomes.items()]
    for kind, gaps in ((Gist.FIRM_CUT, cuts), (Gist.FIRM_SPARED, gains)):
        gap, home, before, after = max(gaps, default=(0, "", 0, 0))
        if gap > 0:
            figures = note(Figure.FIRM_ROUTE, region=home, before=before, after=after)
            yield Effect(manager, Change.of(after - before), note(kind, n=gap), figures)


def _may_trade(firm: Firm, sea: str) -> bool:
    """As far as everybody knows."""
    if firm.traded or not firm.ships:
        return False
    if firm.revealed:
        return firm.strategy == sea and firm.initiative is not None
    return sea not in firm.ruled_out
