"""Writers, ships and Trade: the business of the Director, of Shipping and of a President."""

from collections import Counter
from collections.abc import Iterator

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import routes, sales
from engines.john_company.common.company import acting, holder_of
from engines.john_company.common.holdings import owner_of, shares_of
from engines.john_company.common.ships import cost_of, unfitted
from engines.john_company.rules import revenue
from engines.john_company.rules.deals.interests import prospects
from engines.john_company.rules.deals.interests.budget import on_expenses
from engines.john_company.rules.deals.interests.items import Change, Effect, Item, Proposal, Stage
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist, Title
from engines.john_company.rules.offices import shipping, trade
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

LAUNCHES = {names.COMPANY_SHIP: Title.BUY, names.EXTRA_SHIP: Title.LEASE}


def _on_prospects(proposal: Proposal, stage: Stage) -> Iterator[Effect]:
    return prospects.on_earnings(stage.before, stage.after, proposal.box)


def _ships(stage: Stage, sea: str) -> Note:
    before, after = (len(it.seas[sea]) for it in (stage.before, stage.after))
    return note(Figure.SHIPS, before=before, after=after)


def direct(proposal: Proposal) -> Iterator[Item]:
    for stage in proposal.stages(lambda move: move):
        move = stage.moves[0]
        if move.verb == Verb.ENVOY:
            figures, office = note(Figure.ODDS, dice=move.amount), ids.office(names.DIRECTOR)
            yield proposal.item(move, figures, [_at_risk(proposal, move.amount)], office)
        else:
            yield _transfer(proposal, stage)
    if proposal.is_whole and len(proposal.moves) == 1:
        yield Item((*proposal.moves,), note(Title.NO_TRANSFERS), None, "", ())


def _at_risk(proposal: Proposal, dice: int) -> Effect:
    figures = note(Figure.RISK, dice=dice)
    return Effect(proposal.family, Change.WORSE, note(Gist.POST_AT_RISK), figures, is_stake=False)


def _transfer(proposal: Proposal, stage: Stage) -> Item:
    move, goal = stage.moves[0], ids.name_of(stage.moves[0].target)
    owner: int | None
    if is_writer := ids.kind_of(move.piece) == "writer":
        before, after = (len(it.presidencies[goal].writers) for it in (stage.before, stage.after))
        owner, figures = ids.number_of(move.piece), note(Figure.WRITERS, before=before, after=after)
    else:
        owner, figures = owner_of(proposal.state, ids.name_of(move.piece)), _ships(stage, goal)
    effects = [*_on_prospects(proposal, stage)]
    if owner is not None:
        gist = note(Gist.WRITER_MOVES if is_writer else Gist.SHIP_MOVES)
        effects.append(Effect(owner, Change.SAME, gist, is_stake=is_writer))
    title = note(Title.SEND, piece=move.piece, target=move.target, times=len(stage.moves))
    return Item((*stage.moves,), title, figures, move.target, (*effects,))


def _sort_of_launch(move: Move) -> Title:
    return LAUNCHES.get(ids.name_of(move.piece), Title.FIT)


def launch(proposal: Proposal) -> Iterator[Item]:
    stages = proposal.stages(lambda move: (_sort_of_launch(move), move.target))
    for stage in stages:
        move, number = stage.moves[0], len(stage.moves)
        title = note(_sort_of_launch(move), n=number, target=move.target)
        if number == 1 and (owner := owner_of(proposal.state, ids.name_of(move.piece))) is not None:
            title = note(Title.FIT_ONE, owner=owner, target=move.target)
        effects = (
            *_on_owners(proposal, stage),
            *_on_prospects(proposal, stage),
            *on_expenses(proposal, stage),
        )
        figures = _ships(stage, ids.name_of(move.target))
        yield Item((*stage.moves,), title, figures, move.target, effects)
    if proposal.is_whole:
        yield from _left_in_port(proposal, stages[-1].after if stages else proposal.state)


def _on_owners(proposal: Proposal, stage: Stage) -> Iterator[Effect]:
    tables, fitted = (stage.before, stage.after), [ids.name_of(it.piece) for it in stage.moves]
    for family in proposal.families:
        if ships := sum(it in proposal.state.families[family].enterprises for it in fitted):
            before, after = (revenue.bonus_of(it, proposal.box, family) for it in tables)
            figures = note(Figure.BONUSES, before=before, after=after)
            yield Effect(family, Change.BETTER, note(Gist.SHIPS_SAIL, n=ships), figures)
        before, after = (it.families[family].cash for it in tables)
        if after > before:
            figures = note(Figure.CASH, before=before, after=after)
            yield Effect(family, Change.BETTER, note(Gist.RECEIVES, n=after - before), figures)


def _left_in_port(proposal: Proposal, after: State) -> Iterator[Item]:
    state, box = proposal.state, proposal.box
    if ships := unfitted(after, box):
        could_fit = state.offices[names.SHIPPING].treasury >= cost_of(state, box, ships[0])
        effects = []
        for family, own in enumerate(state.families):
            if bonus := sum(box.cards[it].bonus for it in ships if it in own.enterprises):
                figures = note(Figure.BONUS_FORGONE, n=bonus)
                effects.append(
                    Effect(family, Change.WORSE, note(Gist.SHIP_WAITS), figures, could_fit)
                )
        title, office = note(Title.LEFT_UNFITTED, n=len(ships)), ids.office(names.SHIPPING)
        left = note(Figure.TO_SPEND, n=after.offices[names.SHIPPING].treasury)
        yield Item((), title, left, office, (*effects,))
    could_launch = any(it.verb == Verb.LAUNCH for it in shipping.moves(state, box))
    for home, base in box.presidencies.items():
        president, fleet = holder_of(state, names.president_of(home)), len(after.seas[base.sea])
        spare = routes.length(state, box, home) - fleet
        if president is not None and fleet == len(state.seas[base.sea]) and spare > 0:
            figures = note(Figure.ORDERS_LEFT, n=spare)
            effect = Effect(president, Change.WORSE, note(Gist.SEA_UNSERVED), figures, could_launch)
            title, sea = note(Title.NO_SHIP, target=ids.sea(base.sea)), ids.sea(base.sea)
            yield Item((), title, note(Figure.SHIPS_STAY, n=fleet), sea, (effect,))


def preside(proposal: Proposal) -> Iterator[Item]:
    state, move, home = proposal.state, proposal.moves[0], proposal.state.task.subject
    if move.verb == Verb.TRADE:
        yield _trade(proposal, home, ids.each_of(move.piece))
    elif move.verb == Verb.SPEND:
        yield _trade(proposal, home, acting(state).regions)
    elif move.verb == Verb.CALL_ON:
        yield proposal.item(move, place=ids.region(home))
    elif trade.declarations(state, proposal.box, home):
        yield _no_trade(proposal, home)


def _on_later_trades(proposal: Proposal, home: str, route: routes.Route) -> Iterator[Effect]:
    state, box = proposal.state, proposal.box
    declared = (it for it in sales.planned(state, proposal.family) if it.verb == Verb.TRADE)
    found = routes.best_routes(state, box, home)
    planned = next((found.get((*ids.each_of(it.piece),), ()) for it in declared), ())
    return prospects.on_later_trades(state, box, home, route, planned)


def _trade(proposal: Proposal, home: str, regions: list[str]) -> Item:
    state, box, last = proposal.state, proposal.box, proposal.moves[-1]
    is_settled = last.verb == Verb.SPEND
    treasury = state.offices[names.president_of(home)].treasury
    spend = last.amount if is_settled else treasury
    dice, route = spend - (len(regions) - 1), routes.best_routes(state, box, home)[(*regions,)]
    income, cash = trade.proceeds(state, box, home, proposal.family, route)
    chance = note(Figure.CHANCE if is_settled else Figure.BEST_ODDS, dice=dice)
    effects = [*_on_later_trades(proposal, home, route)]
    writers = routes.writers_in_turn(state, home, proposal.family)
    placed, idle = writers[: len(route)], writers[len(route) :]
    crowded = note(Figure.OUTNUMBERED, writers=len(writers), orders=len(route), first=(*placed,))
    for family in dict.fromkeys(idle):
        effects.append(Effect(family, Change.WORSE, note(Gist.WRITER_IDLE), crowded))
    is_best = spend == treasury and not idle
    effects += (
        Effect(family, Change.BETTER, note(Gist.MAY_EARN, n=amount), chance, is_best=is_best)
        for family, amount in cash.items()
        if amount
    )
    for family in proposal.shareholders:
        gist = note(Gist.COMPANY_EARNS, n=income)
        effects.append(Effect(family, Change.BETTER, gist, chance, is_stake=False))
    kind = Figure.TRADE if is_settled else Figure.BEST_TRADE
    figures = note(kind, spend=spend, dice=dice, orders=len(route), income=income)
    title = note(Title.TRADE, regions=(*regions,))
    effects.append(_at_risk(proposal, dice))
    return Item((*proposal.moves,), title, figures, ids.region(regions[-1]), (*effects,))


def _no_trade(proposal: Proposal, home: str) -> Item:
    state, box = proposal.state, proposal.box
    route = prospects.richest(state, box, home)
    income, cash = trade.proceeds(state, box, home, proposal.family, route)
    effects = [*_on_later_trades(proposal, home, ())]
    effects += (
        Effect(family, Change.WORSE, note(Gist.EARNS_NOTHING), note(Figure.COULD_HAVE, n=amount))
        for family, amount in cash.items()
        if amount
    )
    for family, number in Counter(state.presidencies[home].writers).items():
        effects.append(Effect(family, Change.WORSE, note(Gist.WRITERS_UNUSED, n=number)))
    for family in proposal.shareholders:
        held = note(Figure.SHARES_AT_STAKE, n=shares_of(state, family))
        effects.append(Effect(family, Change.WORSE, note(Gist.COMPANY_FORGOES, n=income), held))
    figures = note(Figure.INCOME_FORGONE, n=income, bonuses=sum(cash.values()))
    return Item((*proposal.moves,), note(Title.NO_TRADE), figures, ids.region(home), (*effects,))
