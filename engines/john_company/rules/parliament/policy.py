"""The policy dial and its consequences."""

from itertools import combinations

from engines.core.events import note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.company import holder_of, window_taxes
from engines.john_company.common.holdings import targets_owned
from engines.john_company.common.telling import retract, tell
from engines.john_company.components import Components, Policy
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask
from engines.john_company.names import CHAIRMAN, Consequence, Law, Target
from engines.john_company.rules import dues
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Verb


def reachable(state: State, box: Components, law: Law) -> list[int]:
    """The first space with the law's icon clockwise, and the first anticlockwise."""
    spaces, icon = box.dial.spaces, box.laws[law].policy
    around = ((state.policy + step) % len(spaces) for step in range(1, len(spaces) + 1))
    matching = [at for at in around if icon in (spaces[at].consequence, spaces[at].target)]
    others = [at for at in matching if at != state.policy] or matching
    return list(dict.fromkeys(others[:1] + others[-1:]))


def adjacent(state: State, box: Components) -> list[int]:
    return list(dict.fromkeys((state.policy + step) % len(box.dial.spaces) for step in (1, -1)))


def turns(spaces: list[int]) -> list[Move]:
    return [Move(Verb.TURN_DIAL, target=ids.policy(space)) for space in spaces]


def charges(
    state: State, box: Components, family: int, policy: Policy, added: bool
) -> dues.Charges:
    own, per_window = state.families[family], window_taxes(state, policy, added)
    taxed = policy.target if policy.consequence is Consequence.TAX else None
    found = [(ids.prize(at), box.prizes[at].windows * per_window) for at in own.prizes]
    for name in own.enterprises:
        card = box.cards[name]
        found.append((ids.card(name), (card.type is taxed) + card.windows * per_window))
    if taxed is Target.SHARE:
        found += [(ids.SHARE, 1)] * own.shares
        found += [(ids.CHAIR_SHARE, 1)] * (holder_of(state, CHAIRMAN) == family)
    return [(item, cost) for item, cost in found if cost]


def net_cash(state: State, box: Components, policy: Policy, added: bool) -> tuple[int, ...]:
    """What each family would gain, or below 0 owe, were the policy to take effect once."""
    bonus = policy.consequence is Consequence.BONUS
    return tuple(
        bonus * targets_owned(state, box, family, policy.target)
        - dues.total(charges(state, box, family, policy, added))
        for family in range(len(state.families))
    )


def times_enacted(law: Law | None) -> int:
    return 1 + (law is Law.RELIEF_DEMANDED_FOR_INDIAN_FAMINE)


def cash_on_passing(state: State, box: Components, policy: Policy, added: bool) -> tuple[int, ...]:
    """As `net_cash`, as many times over as the law before Parliament would enact it."""
    law = None if state.bill is None else state.bill.law
    return tuple(times_enacted(law) * it for it in net_cash(state, box, policy, added))


def foretell(table: Table, added_window_tax: bool) -> None:
    if not table.is_previewed:
        return
    state, policy = table.state, table.components.dial.spaces[table.state.policy]
    cash = cash_on_passing(state, table.components, policy, added_window_tax)
    retract(table, Foretold.POLICY, Foretold.POLICY_POWER)
    if policy.consequence is Consequence.POWER:
        table.foretell(Foretold.POLICY_POWER, target=policy.target)
    if policy.consequence is not Consequence.POWER or any(cash):
        table.foretell(Foretold.POLICY, cash=cash)


async def enact(table: Table, added_window_tax: bool) -> None:
    """Put the policy under the dial's arm into effect."""
    state, box = table.state, table.components
    policy = box.dial.spaces[state.policy]
    table.tell(Happened.POLICY_ENACTED, policy=state.policy)
    if policy.consequence is Consequence.BONUS:
        pay_for_each(table, policy.target, 1)
    elif policy.consequence is Consequence.POWER:
        await _empower(table, policy.target)
    await dues.collect(
        table,
        lambda family: charges(state, box, family, policy, added_window_tax),
        Prompt.SHORT_OF_TAX,
    )


def pay_for_each(table: Table, target: Target, each: int) -> None:
    for family in table.state.seating:
        if amount := each * targets_owned(table.state, table.components, family, target):
            table.state.families[family].cash += amount
            table.tell(Happened.SUBSIDISED, family, amount=amount, target=target)


async def _empower(table: Table, target: Target) -> None:
    state = table.state
    above = table.components.power.spaces[state.power.index(target)].above
    if above is not None:
        swap_markers(table, swap(target, state.power[above]))
        return
    moves = [swap(*pair) for pair in combinations(state.power, 2) if target not in pair]
    prompt = note(Prompt.SWAP_MARKERS, target=target)
    minister = state.prime_minister
    swap_markers(table, await ask(table, minister, prompt, lambda: moves), minister)


def swap(one: Target, other: Target) -> Move:
    return Move(Verb.SWAP, ids.marker(one), ids.marker(other))


def swap_markers(table: Table, move: Move, by: int | None = None) -> None:
    power = table.state.power
    one, other = (power.index(Target(ids.name_of(it))) for it in (move.piece, move.target))
    power[one], power[other] = power[other], power[one]
    first, second = (table.components.power.spaces[at].power for at in (one, other))
    table.foretell(Foretold.MARKERS, one=power[one], other=power[other], first=first, second=second)
    tell(table, Happened.MARKERS_SWAPPED, by, markers=(power[other], power[one]))
