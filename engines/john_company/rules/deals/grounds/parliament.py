"""What a law, its policy and votes on it would bring."""

from msgspec.structs import replace

from engines.john_company.common import holdings
from engines.john_company.names import Law, Target
from engines.john_company.rules.deals.grounds import posts
from engines.john_company.rules.deals.grounds.case import Arguments, Case, for_company, unless
from engines.john_company.rules.deals.grounds.kinds import Ground
from engines.john_company.rules.deals.interests import laws
from engines.john_company.rules.deals.interests.items import Change
from engines.john_company.rules.parliament import voting
from engines.john_company.state import Bill


def dial(case: Case, space: int, law: Law | None = None) -> Arguments:
    """The policy, with the law that is before Parliament or with one that would be proposed."""
    state = case.state if law is None else replace(case.state, bill=Bill(law=law))
    is_tabled = state.bill is not None and state.bill.policy == space
    added = is_tabled and voting.before_the_house(state).added_window_tax
    cash, power = (
        laws.cash_of(state, case.box, space, added),
        dict(laws.empowered(state, case.box, space)),
    )
    for family in (case.me, case.you):
        who, gain = case.who(family), power.get(family, 0)
        if cash[family] < 0:
            yield case.harms(family, Ground.TAX_COSTS, who=who, pounds=-cash[family])
        elif cash[family]:
            yield case.helps(family, Ground.BONUS_PAYS, who=who, pounds=cash[family])
        if gain < 0:
            yield case.harms(family, Ground.POLICY_WEAKENS, who=who, power=-gain)
        elif gain:
            yield case.helps(family, Ground.POLICY_POWER, who=who, power=gain)


def swap(case: Case, one: Target, other: Target) -> Arguments:
    state, box = case.state, case.box
    was, becomes = (box.power.spaces[state.power.index(it)].power for it in (one, other))
    for family in (case.me, case.you):
        rising, falling = (holdings.targets_owned(state, box, family, it) for it in (one, other))
        if power := (becomes - was) * (rising - falling):
            gain = case.helps(family, Ground.SWAP_POWER, who=case.who(family), power=power)
            yield from unless(power < 0, [gain])


def window_tax(case: Case) -> Arguments:
    mine, yours = (holdings.windows_of(case.state, case.box, it) for it in (case.me, case.you))
    if mine != yours:
        more, less = (case.me, case.you) if mine > yours else (case.you, case.me)
        yield from case.passes(more, less, Ground.WINDOW_TAX, mine=mine, yours=yours)


def proposal(case: Case, law: Law) -> Arguments:
    yield from _effects(case, law)
    support = case.box.laws[law].support
    kind, votes = Ground.LAW_STARTS, _votes(case, case.me)
    yield from unless(
        support + votes < 0, [case.helps(case.me, kind, law=law, support=support, votes=votes)]
    )


def _effects(case: Case, law: Law) -> Arguments:
    state = case.state
    for it in laws.of_law(state, case.box, law):
        holding = None if it.figures is None else it.figures.facts.get("holding")
        if isinstance(holding, tuple) and it.change is not Change.SAME:
            is_hurt, who = it.change is Change.WORSE, case.who(it.family)
            kind = Ground.LAW_HURTS if is_hurt else Ground.LAW_HELPS
            gain = case.helps(it.family, kind, law=law, who=who, holding=holding[0], n=holding[1])
            yield from unless(is_hurt, [gain])
    if law is Law.DEBT_RESTRUCTURE and state.debt:
        yield for_company(Ground.LAW_CLEARS_DEBT, is_good=True, debt=state.debt)
    elif law is Law.PUBLIC_DEMANDS_IMPEACHMENT:
        yield for_company(Ground.LAW_SAVES_STANDING, is_good=True, spaces=state.standing)


def votes(case: Case, voter: int, number: int, bought: int = 0) -> Arguments:
    """So many votes for the law, or below 0 against it, of which some are bought for cash."""
    state, bill, buyer = case.state, case.state.bill, case.other(voter)
    if bought:
        pounds = bought * voting.price_of_a_vote(state, case.box)
        yield case.harms(voter, Ground.VOTES_COST, votes=bought, pounds=pounds)
    if bill is None or bill.law is None:
        mine, yours = _votes(case, case.me), _votes(case, case.you)
        yield from case.passes(voter, buyer, Ground.VOTES_HELD, mine=mine, yours=yours)
        return
    yield from unless(number < 0, passing(case, bill.law, bill.policy))
    old, new = bill.support, bill.support + number
    if (old >= 0) != (new >= 0):
        yield case.helps(buyer, Ground.VOTES_TURN, votes=abs(number), old=old, new=new)
    elif (new >= 0) != (number > 0):
        yield case.belittles(buyer, Ground.VOTES_FALL_SHORT, votes=abs(number), new=new)
    who, held = case.who(voter), _votes(case, voter)
    if held:
        yield case.helps(buyer, Ground.LAW_STANDS, support=old, who=who, votes=held)


def passing(case: Case, law: Law, space: int | None) -> Arguments:
    state, minister = case.state, case.state.prime_minister
    if space is not None:
        yield from dial(case, space)
    yield from _effects(case, law)
    if state.bill is not None and state.bill.accused in state.offices:
        yield from posts.dismissal(case, str(state.bill.accused))
    if law is Law.DEREGULATION:
        return
    if (leader := state.opposition_leader) is not None:
        who, whom = case.who(leader), case.who(minister)
        power = case.box.power.prime_minister
        kind = Ground.GOVERNMENT_FALLS
        yield from case.passes(leader, minister, kind, who=who, whom=whom, power=power)
    yield case.helps(minister, Ground.LAW_CREDIT, who=case.who(minister))


def _votes(case: Case, family: int) -> int:
    return sum(voting.voting_cards(case.state, case.box, family).values())
