"""What the consent that is being asked for would allow."""

from engines.john_company import ids
from engines.john_company.common import holdings
from engines.john_company.firms import charter
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.rules.deals.grounds import armies, goods, operations, parliament, posts
from engines.john_company.rules.deals.grounds.case import Arguments, Case, unless
from engines.john_company.rules.deals.grounds.kinds import Ground
from engines.john_company.vocabulary import Prompt


def given(case: Case) -> Arguments:
    state, facts = case.state, case.matter
    asker, subject = int(str(facts["asker"])), str(facts["subject"])
    match case.at_hand:
        case Prompt.ALLOW_NEPOTISM:
            yield from posts.post(case, ids.name_of(subject), asker)
        case Prompt.ALLOW_COMMAND:
            yield from posts.command(case, ids.name_of(subject), asker)
        case Prompt.ALLOW_DEBT:
            yield from operations.debt(case, 1)
        case Prompt.ALLOW_ALLIANCE:
            yield from armies.alliance(case, ids.name_of(subject))
        case Prompt.ALLOW_BROKER:
            yield from goods.share(case, None, asker)
        case Prompt.ALLOW_COALITION if (bill := state.bill) and bill.law:
            yield from unless(True, parliament.passing(case, bill.law, bill.policy))
        case Prompt.ALLOW_WINDOW_TAX:
            yield from parliament.window_tax(case)
        case FirmPrompt.ALLOW_INVESTMENT if case.decider in state.firms:
            yield from _investment(case, asker)
        case FirmPrompt.ALLOW_SHIP if asker in state.firms:
            yield from _ship(case, asker, ids.name_of(subject))
        case FirmPrompt.ALLOW_TAKEOVER:
            yield from _takeover(case, asker, int(str(facts["firm"])))
        case FirmPrompt.ALLOW_MERGER:
            yield from _merger(case, asker)
        case FirmPrompt.ALLOW_DISSOLUTION:
            yield from _dissolution(case, int(str(facts["firm"])))


def pledged(case: Case, asker: int) -> Arguments:
    """The next consent, if the business at hand shows what it will be for."""
    if asker != case.decider:
        return
    if case.at_hand == Prompt.HIRE and case.state.hiring is not None:
        yield from posts.post(case, case.state.hiring.office, asker)
    elif case.at_hand in (Prompt.ALLOCATE, Prompt.BORROW):
        yield from operations.debt(case, 1)
    elif case.at_hand == Prompt.ADD_WINDOW_TAX:
        yield from parliament.window_tax(case)


def _investment(case: Case, investor: int) -> Arguments:
    manager, box = case.decider, case.box
    firm, who = case.state.firms[manager], case.who(manager)
    yield case.helps(manager, Ground.INVESTMENT, who=who, pounds=box.charter.investment)
    if len(firm.shares) < box.charter.most_shares:
        yield from goods.firm_share(case, None, investor, manager)
        held = firm.shares.count(manager)
        yield case.harms(manager, Ground.DILUTED, who=who, held=held, of=len(firm.shares) + 1)


def _ship(case: Case, manager: int, ship: str) -> Arguments:
    ships = len(case.state.firms[manager].ships)
    yield case.helps(manager, Ground.FIRM_SHIP, who=case.who(manager), ships=ships + 1)
    if ship not in holdings.afloat(case.state):
        yield from operations.fitting(case, ship)


def _takeover(case: Case, raider: int, manager: int) -> Arguments:
    firm = case.state.firms[manager]
    figures = {"held": firm.shares.count(raider), "of": len(firm.shares), "ships": len(firm.ships)}
    yield from case.passes(manager, raider, Ground.FIRM_CONTROL, who=case.who(raider), **figures)


def _merger(case: Case, proposer: int) -> Arguments:
    if (merger := case.state.merger) is None:
        return
    pair = [case.state.firms[it] for it in (merger.primary, merger.secondary)]
    for family in (case.me, case.you):
        old = sum(charter.half_points(case.box, it) * it.shares.count(family) for it in pair)
        kept = sum(it.shares.count(family) for it in pair) - merger.returned.count(family)
        if (new := kept * charter.half_points(case.box, pair[0])) != old:
            gain = case.helps(family, Ground.MERGER_POINTS, who=case.who(family), old=old, new=new)
            yield from unless(new < old, [gain])
    ships, who = sum(len(it.ships) for it in pair), case.who(merger.primary)
    yield from case.passes(
        merger.secondary, merger.primary, Ground.MERGER_FLEET, who=who, ships=ships
    )
    yield case.helps(proposer, Ground.MERGER_FLEET, who=who, ships=ships)


def _dissolution(case: Case, manager: int) -> Arguments:
    for family in (case.me, case.you):
        if shares := case.state.firms[manager].shares.count(family):
            vp = -shares * case.box.charter.prison_vp
            yield case.harms(family, Ground.PRISON, who=case.who(family), shares=shares, vp=vp)
