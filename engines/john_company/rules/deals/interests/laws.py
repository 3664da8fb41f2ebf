"""What it would mean for each family if a law passed, or a policy took effect."""

from collections.abc import Iterator

from engines.core.events import note
from engines.john_company import ids, names
from engines.john_company.common import holdings
from engines.john_company.common.company import holder_of
from engines.john_company.common.ships import unfitted
from engines.john_company.components import Components
from engines.john_company.names import Consequence, Enterprise, Law, Target
from engines.john_company.rules.deals.interests.items import Change, Effect
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist, Holding
from engines.john_company.rules.parliament import policy
from engines.john_company.state import State

BEARINGS = {
    Law.ARMY_SPENDING: (Holding.COMMANDS, Change.BETTER),
    Law.BOARD_OF_CONTROL: (Holding.OFFICES, Change.WORSE),
    Law.COMPANY_AIDS_GOVERNMENT: (Holding.SHARES, Change.SAME),
    Law.DEBT_RESTRUCTURE: (Holding.SHARES, Change.BETTER),
    Law.GOVERNOR_GENERAL: (Holding.GOVERNORS, Change.SAME),
    Law.INCLOSURE_ACTS: (Holding.PRIZES, Change.BETTER),
    Law.MASSES_DEMAND_FRANCHISE: (Holding.BOROUGHS, Change.WORSE),
    Law.MILITARY_OVERSIGHT: (Holding.COMMANDS, Change.WORSE),
    Law.ROYAL_PROTECTION: (Holding.SHARES, Change.BETTER),
    Law.SHIP_SUBSIDY: (Holding.UNFITTED_SHIPS, Change.BETTER),
    Law.TENURE_LIMITS: (Holding.CHAIR, Change.SAME),
    Law.TRADE_REGULATIONS: (Holding.PRESIDENCIES, Change.WORSE),
    Law.TREASURE_REFORM: (Holding.SOLDIERS, Change.WORSE),
    Law.WINDOW_TAX_REPEAL: (Holding.WINDOWS, Change.BETTER),
    Law.WRITER_GRAFT_REFORM: (Holding.WRITERS, Change.WORSE),
    Law.WRITER_PRIVILEGES: (Holding.WRITERS, Change.BETTER),
    Law.ZAMINDAR_TAXES: (Holding.GOVERNORS, Change.SAME),
    Law.DEREGULATION: (Holding.SHARES, Change.SAME),
}
"""What each law bears on, and how. One that cuts both ways counts as neither better nor worse."""
VERDICTS = {
    Change.BETTER: (Gist.LAW_HELPS, Figure.PASSING_HELPS),
    Change.WORSE: (Gist.LAW_HURTS, Figure.PASSING_HURTS),
    Change.SAME: (Gist.LAW_AFFECTS, Figure.PASSING_AFFECTS),
}
IN_THE_PRIME_MINISTERS_GIFT = (Law.BOARD_OF_CONTROL, Law.MILITARY_OVERSIGHT)


def _count(state: State, box: Components, family: int, holding: Holding) -> int:
    own, armies = state.families[family], state.presidencies.values()
    offices, commands = holdings.offices_of(state, family), [it.commander for it in armies]
    match holding:
        case Holding.SHARES:
            return holdings.shares_of(state, family)
        case Holding.OFFICES:
            return sum(it != names.CHAIRMAN for it in offices)
        case Holding.CHAIR:
            return offices.count(names.CHAIRMAN)
        case Holding.PRESIDENCIES:
            return sum(names.presided_by(it) is not None for it in offices)
        case Holding.GOVERNORS:
            return sum(names.governed_by(it) is not None for it in offices)
        case Holding.COMMANDS:
            return commands.count(family)
        case Holding.SOLDIERS:
            return commands.count(family) + _count(state, box, family, Holding.OFFICERS)
        case Holding.OFFICERS:
            ranks = (it for army in armies for it in (*army.officers, *army.exhausted_officers))
            return [*ranks].count(family)
        case Holding.WRITERS:
            placed = [it.writer for it in state.filled.values()].count(family)
            return placed + sum(it.writers.count(family) for it in armies)
        case Holding.SHIPS:
            return sum(it in own.enterprises for sea in state.seas.values() for it in sea)
        case Holding.UNFITTED_SHIPS:
            return sum(it in own.enterprises for it in unfitted(state, box))
        case Holding.PRIZES:
            return len(own.prizes)
        case Holding.WINDOWS:
            return holdings.windows_of(state, box, family)
        case Holding.BOROUGHS:
            return len(holdings.owned(state, box, family, Enterprise.ROTTEN_BOROUGH))


def of_law(state: State, box: Components, law: Law) -> Iterator[Effect]:
    for family in range(len(state.families)):
        if law is Law.CALICO_ACTS:
            owned = holdings.targets_owned(state, box, family, Target.MANUFACTURING)
            yield from _of_cash(family, owned * box.laws[law].amount)
        if law is Law.WAR_AGAINST_FRANCE:
            yield from _of_war(state, box, family)
        is_spared = law in IN_THE_PRIME_MINISTERS_GIFT and family == state.prime_minister
        if law in BEARINGS and not is_spared:
            holding, change = BEARINGS[law]
            if number := _count(state, box, family, holding):
                gist, kind = VERDICTS[change]
                yield Effect(family, change, note(gist), note(kind, holding=(holding, number)))


def _of_war(state: State, box: Components, family: int) -> Iterator[Effect]:
    """The Prime Minister chooses what goes to the war, so no loss is sure."""
    counts = {it: _count(state, box, family, it) for it in (Holding.SHIPS, Holding.OFFICERS)}
    if at_risk := tuple(it for pair in counts.items() if pair[1] for it in pair):
        gist, figures = note(Gist.LAW_MAY_HURT), note(Figure.PASSING_RISKS, holdings=at_risk)
        yield Effect(family, Change.WORSE, gist, figures, is_stake=counts[Holding.SHIPS] > 0)


def _of_cash(family: int, gain: int) -> Iterator[Effect]:
    if gain:
        gist = note(Gist.WOULD_RECEIVE if gain > 0 else Gist.WOULD_PAY, n=abs(gain))
        figures = note(Figure.PASSING_PAYS if gain > 0 else Figure.PASSING_COSTS, n=abs(gain))
        yield Effect(family, Change.of(gain), gist, figures)


def cash_of(state: State, box: Components, space: int, added: bool) -> list[int]:
    """What the policy would pay each family, or below 0 cost it, with the law before Parliament."""
    return [*policy.cash_on_passing(state, box, box.dial.spaces[space], added)]


def empowered(state: State, box: Components, space: int) -> Iterator[tuple[int, int]]:
    """Each family whose power the policy would change, and by how much."""
    target, spaces = box.dial.spaces[space].target, box.power.spaces
    at = state.power.index(target)
    above = spaces[at].above
    if box.dial.spaces[space].consequence is not Consequence.POWER or above is None:
        return
    for family in range(len(state.families)):
        rising, falling = (
            holdings.targets_owned(state, box, family, it) for it in (target, state.power[above])
        )
        if gain := (spaces[above].power - spaces[at].power) * (rising - falling):
            yield family, gain


def of_bill(state: State, box: Components) -> Iterator[Effect]:
    """The effects of passing what is before Parliament, for each family the weightiest first."""
    bill = state.bill
    if bill is None or bill.law is None:
        return
    if bill.accused is not None and (accused := holder_of(state, bill.accused)) is not None:
        figures = note(Figure.PASSING_DISMISSES, post=ids.office(bill.accused))
        yield Effect(accused, Change.WORSE, note(Gist.POST_AT_RISK), figures)
    if bill.policy is not None:
        yield Effect(
            state.prime_minister, Change.BETTER, note(Gist.LAW_HELPS), note(Figure.MINISTRY)
        )
        for family, gain in enumerate(cash_of(state, box, bill.policy, bill.added_window_tax)):
            yield from _of_cash(family, gain)
        for family, gain in empowered(state, box, bill.policy):
            figures = note(Figure.PASSING_EMPOWERS, n=gain)
            yield Effect(family, Change.of(gain), note(Gist.POWER, n=gain), figures)
    yield from of_law(state, box, bill.law)
