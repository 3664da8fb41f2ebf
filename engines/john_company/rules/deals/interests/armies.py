"""Officers, commands and campaigns: the business of Military Affairs and of a Commander."""

from collections.abc import Iterator

from msgspec.structs import replace

from engines.core.events import note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import india
from engines.john_company.common.company import acting, holder_of
from engines.john_company.mechanics.success import odds
from engines.john_company.rules.deals.interests import prospects
from engines.john_company.rules.deals.interests.budget import AS_GOOD_AS_SURE, on_expenses
from engines.john_company.rules.deals.interests.items import Change, Effect, Item, Proposal, Stage
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist, Title
from engines.john_company.rules.india import armies
from engines.john_company.rules.offices import deploy, military
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb


def post(proposal: Proposal) -> Iterator[Item]:
    for stage in proposal.stages(lambda it: it.target if it.verb == Verb.ASSIGN else it):
        move, goal = stage.moves[0], ids.name_of(stage.moves[0].target)
        title = note(Title.SEND, piece=move.piece, target=move.target, times=len(stage.moves))
        if move.verb == Verb.ASSIGN:
            title = note(Title.ASSIGN, n=len(stage.moves), target=move.target)
        effects = [*_on_commands(stage), *_on_commanders(proposal, stage)]
        effects += on_expenses(proposal, stage)
        officers = (it.piece for it in stage.moves if ids.kind_of(it.piece) != "regiment")
        for family in dict.fromkeys(map(ids.number_of, officers)):
            effects.append(Effect(family, Change.SAME, note(Gist.OFFICER_MOVES, region=goal)))
        tables = (stage.before, stage.after)
        before, after = (armies.ready_strength(it, proposal.box, goal) for it in tables)
        figures = note(Figure.STRENGTH, region=goal, before=before, after=after)
        yield Item((*stage.moves,), title, figures, move.target, (*effects,))
    if proposal.is_whole and len(proposal.moves) == 1:
        yield Item((*proposal.moves,), note(Title.NO_TRANSFERS), None, "", ())


def _on_commands(stage: Stage) -> Iterator[Effect]:
    for home, army in stage.after.presidencies.items():
        had = military.contenders(stage.before.presidencies[home])
        have, figures = military.contenders(army), note(Figure.PIECES, region=home)
        for family in have:
            if family not in had:
                yield Effect(family, Change.BETTER, note(Gist.MAY_COMMAND), figures)
        if have and not had and army.commander is not None:
            figures = note(Figure.FEWER_PIECES, region=home)
            yield Effect(army.commander, Change.WORSE, note(Gist.COMMAND_AT_RISK), figures)


def _on_commanders(proposal: Proposal, stage: Stage) -> Iterator[Effect]:
    for home, army in stage.after.presidencies.items():
        tables = (stage.before, stage.after)
        before, after = (armies.ready_strength(it, proposal.box, home) for it in tables)
        if before == after:
            continue
        gist = note(Gist.ARMY_STRONGER if after > before else Gist.ARMY_WEAKER)
        figures = note(Figure.STRENGTH, region=home, before=before, after=after)
        president = holder_of(stage.after, names.president_of(home))
        for family in dict.fromkeys((army.commander, president)):
            if family is not None:
                is_stake = family == army.commander or after < before
                yield Effect(family, Change.of(after - before), gist, figures, is_stake)


def appoint(proposal: Proposal) -> Iterator[Item]:
    move = proposal.moves[0]
    if move.verb != Verb.APPOINT:
        return
    army, winner = proposal.state.presidencies[ids.name_of(move.target)], ids.number_of(move.piece)
    figures = note(Figure.POST, post=move.target)
    effects = [Effect(winner, Change.BETTER, note(Gist.GAINS_POST), figures)]
    if army.commander is not None:
        effects.append(Effect(army.commander, Change.WORSE, note(Gist.LOSES_POST), figures))
    for family in military.contenders(army):
        if family != winner:
            effects.append(Effect(family, Change.WORSE, note(Gist.PASSED_OVER), figures))
    yield proposal.item(move, figures, effects)


def allow_command(proposal: Proposal) -> Iterator[Item]:
    state, army = proposal.state, str(proposal.facts.get("subject", ""))
    figures = note(Figure.POST, post=army) if army else None
    effects = [proposal.answer_to(state.prime_minister, figures)]
    if army and (commander := state.presidencies[ids.name_of(army)].commander) is not None:
        change, gist = Change.SAME, Gist.KEEPS_POST
        if proposal.is_agreed:
            change, gist = Change.WORSE, Gist.LOSES_POST
        effects.append(Effect(commander, change, note(gist), figures))
    yield proposal.item(proposal.moves[0], figures, effects, army)


def command(proposal: Proposal) -> Iterator[Item]:
    state, home = proposal.state, proposal.state.task.subject
    for stage in proposal.stages(lambda move: move):
        state, move = stage.after, stage.moves[0]
        if move.verb == Verb.DEPLOY:
            yield _deploy(proposal, state, home, move)
            continue
        tables = (stage.before, stage.after)
        before, after = (armies.ready_strength(it, proposal.box, home) for it in tables)
        figures = note(Figure.STRENGTH, region=home, before=before, after=after)
        effects = (*_paid_for(stage.before, home, move.amount), *_on_commanders(proposal, stage))
        yield proposal.item(move, figures, effects)
    if proposal.is_whole:
        effects = (*_loot_forgone(proposal, state, home),)
        yield Item((proposal.moves[-1],), note(Title.NO_DEPLOY), None, ids.army(home), effects)


def _paid_for(state: State, home: str, cost: int) -> Iterator[Effect]:
    office = state.offices[names.president_of(home)]
    if office.holder is not None and cost:
        figures = note(Figure.TREASURY, before=office.treasury, after=office.treasury - cost)
        yield Effect(office.holder, Change.WORSE, note(Gist.TREASURY_PAYS), figures)
        left = office.treasury - cost
        if not acting(state).traded and odds(left).success < AS_GOOD_AS_SURE:
            gist = note(Gist.TRADE_LIKELIER, before=office.treasury, after=left)
            for family in sorted({*state.presidencies[home].writers} - {office.holder}):
                yield Effect(family, Change.WORSE, gist, note(Figure.MOST_DICE, n=left))


def _deploy(proposal: Proposal, state: State, home: str, move: Move) -> Item:
    box, target, troops = proposal.box, ids.name_of(move.target), armies.ready_troops(state, home)
    strength, defence = armies.strength_of(box, troops), india.strength(state, target)
    _, cash = deploy.spoils(state, box, proposal.family, target, troops)
    officers, chance = (
        armies.officers_among(troops),
        note(Figure.BEST_ODDS, dice=strength - defence),
    )
    effects = []
    for family in dict.fromkeys((proposal.family, *officers)):
        risk = note(Figure.OFFICERS_AT_RISK, n=officers.count(family))
        if loot := cash.get(family):
            figures = risk if family in officers else chance
            effects.append(Effect(family, Change.BETTER, note(Gist.MAY_LOOT, n=loot), figures))
        elif family in officers:
            effects.append(Effect(family, Change.WORSE, note(Gist.OFFICERS_RISKED), risk))
    is_held = state.regions[target].presidency is not None
    president = holder_of(state, names.president_of(home))
    gist = note(Gist.MAY_BE_RESTORED if is_held else Gist.MAY_GAIN_REGION, region=target)
    for holder in dict.fromkeys((president, holder_of(state, names.governor_of(target)))):
        if holder is not None:
            effects.append(Effect(holder, Change.BETTER, gist, chance))
    if president is not None:
        spent = note(Figure.STRENGTH, region=home, before=strength, after=0)
        effects.append(Effect(president, Change.WORSE, note(Gist.ARMY_EXHAUSTED), spent))
    still_closed = [it for it in state.closed if box.orders[it].region != target]
    effects += prospects.on_earnings(state, replace(state, closed=still_closed), box)
    figures = note(Figure.DEPLOY, strength=strength, defence=defence, dice=strength - defence)
    return proposal.item(move, figures, effects)


def _loot_forgone(proposal: Proposal, state: State, home: str) -> Iterator[Effect]:
    """The most that each family could have from a Deploy that is likelier to succeed than not."""
    box, troops, most = proposal.box, armies.ready_troops(state, home), dict[int, int]()
    for move in deploy.orders_for(state, box, home):
        if move.verb != Verb.DEPLOY:
            continue
        target = ids.name_of(move.target)
        chances = odds(armies.strength_of(box, troops) - india.strength(state, target))
        if chances.success > chances.failure + chances.catastrophe:
            _, cash = deploy.spoils(state, box, proposal.family, target, troops)
            most |= {family: max(loot, most.get(family, 0)) for family, loot in cash.items()}
    for family, loot in most.items():
        yield Effect(family, Change.WORSE, note(Gist.NO_LOOT), note(Figure.COULD_HAVE, n=loot))


def allow_alliance(proposal: Proposal) -> Iterator[Item]:
    state, home, effects, figures = proposal.state, proposal.state.task.subject, [], None
    if proposal.is_agreed and (subject := proposal.facts.get("subject")):
        alliance = proposal.box.alliances[ids.name_of(str(subject))]
        ready = armies.ready_strength(state, proposal.box, home)
        figures = note(Figure.STRENGTH, region=home, before=ready, after=ready + alliance.strength)
        effects = [*_paid_for(state, home, alliance.cost)]
    elif proposal.is_agreed:
        effects = [Effect(proposal.family, Change.WORSE, note(Gist.TREASURY_PAYS))]
    if (commander := state.presidencies[home].commander) is not None:
        effects.append(proposal.answer_to(commander, figures))
    yield proposal.item(proposal.moves[0], figures, effects, ids.army(home))
