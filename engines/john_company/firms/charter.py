"""What a firm is worth, and how its shares come and go."""

from bisect import insort
from collections.abc import Callable, Collection

from engines.core.events import Note, note
from engines.john_company import ids
from engines.john_company.common.agenda import clockwise, consulted
from engines.john_company.common.holdings import is_crown, members_in_supply, owned
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.firms.state import Firm
from engines.john_company.firms.vocabulary import FirmEvent, FirmRefusal
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import consents
from engines.john_company.mechanics.supply import free_a_member
from engines.john_company.names import Enterprise
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Refusal


def lined_markers(state: State, box: Components) -> int:
    """How many of Standing and Debt are on lined spaces. With any, Company shares are weak."""
    lines = box.deregulation
    return (state.standing <= lines.lined_standing) + (state.debt >= lines.lined_debt)


def managers(state: State) -> list[int]:
    return [it for it in clockwise(state, state.prime_minister) if it in state.firms]


def expenses(firm: Firm) -> int:
    return len(firm.ships) + max(len(firm.shares), firm.value)


def is_full(box: Components, firm: Firm) -> bool:
    """Whether an investment in the firm creates no share."""
    return len(firm.shares) >= box.charter.most_shares


def half_points(box: Components, firm: Firm) -> int:
    return box.charter.half_points[firm.value - 1]


def points(state: State, box: Components, family: int) -> int:
    """The family's VP for firm shares and pieces in the Debtor's Prison, rounded down once."""
    halves = sum(half_points(box, it) * it.shares.count(family) for it in state.firms.values())
    return halves // 2 + box.charter.prison_vp * state.prison.count(family)


def why_not_stake(state: State, box: Components, family: int, stake: str) -> Note | None:
    own = state.families[family]
    if stake == ids.SHARE and own.shares:
        if lined_markers(state, box):
            return note(FirmRefusal.WEAK_SHARES)
        mature = own.shares > state.fresh_shares.count(family)
        return None if mature else note(FirmRefusal.IMMATURE_SHARE)
    card = ids.name_of(stake)
    if card not in owned(state, box, family, Enterprise.WORKSHOP) or card in state.invested:
        return note(FirmRefusal.NO_STAKE)
    return None


def uninvested(state: State, box: Components, family: int) -> list[str]:
    return [it for it in owned(state, box, family, Enterprise.WORKSHOP) if it not in state.invested]


def stakes(state: State, box: Components, family: int, firm: Firm | None) -> list[str]:
    """What the family can put into this firm, or a new one. Its workshops are all alike."""
    found = [] if why_not_stake(state, box, family, ids.SHARE) else [ids.SHARE]
    full = firm is not None and is_full(box, firm)
    if full or members_in_supply(state, family) or state.families[family].prizes:
        found += map(ids.card, uninvested(state, box, family)[:1])
    return found


def why_not_invest(state: State, box: Components, family: int, stake: str) -> Note | None:
    spare = stake == ids.SHARE or members_in_supply(state, family) or state.families[family].prizes
    return why_not_stake(state, box, family, stake) or (
        None if spare else note(Refusal.NO_MEMBERS, family=family)
    )


def give_up(state: State, family: int, stake: str) -> None:
    if stake == ids.SHARE:
        state.families[family].shares -= 1
    else:
        state.invested.append(ids.name_of(stake))


def add_capital(box: Components, firm: Firm, shareholder: int | None) -> None:
    if shareholder is not None:
        insort(firm.shares, shareholder)
    firm.london += box.charter.investment


async def invest(table: Table, family: int, manager: int, stake: str) -> None:
    """Put a share or a workshop into a firm. The first investment forms the firm."""
    state, box = table.state, table.components
    kind = FirmEvent.INVESTED if manager in state.firms else FirmEvent.FIRM_FORMED
    give_up(state, family, stake)
    firm = state.firms.setdefault(manager, Firm(shares=[], london=0))
    if full := is_full(box, firm):
        table.foretell(Foretold.FIRM_FULL, family=family)
    gets_share = not full and await free_a_member(table, family)
    add_capital(box, firm, family if gets_share else None)
    tell(table, kind, family, firm=manager, stake=stake, amount=box.charter.investment)
    if full and table.version >= 3:
        tell(table, FirmEvent.NO_SHARE_CREATED, family, firm=manager)


def value_after(box: Components, firm: Firm, spaces: int) -> int:
    return max(1, min(firm.value + spaces, len(box.charter.half_points)))


def change_value(table: Table, manager: int, spaces: int) -> None:
    firm = table.state.firms[manager]
    value = value_after(table.components, firm, spaces)
    if value != firm.value:
        firm.value = value
        table.tell(FirmEvent.VALUE_CHANGED, manager, value=value)


def wind_up(state: State, manager: int) -> Firm:
    firm = state.firms.pop(manager)
    state.prison = sorted(state.prison + firm.shares)
    state.fatigued = [ship for ship in state.fatigued if ship not in firm.ships]
    return firm


def dissolve(table: Table, manager: int) -> None:
    firm = wind_up(table.state, manager)
    table.tell(FirmEvent.DISSOLVED, manager, shares=len(firm.shares))


async def all_consent(
    table: Table,
    asker: int,
    needed: Callable[[], Collection[int]],
    matter: str,
    subject: str,
    moot: Callable[[], bool],
    **facts: int | tuple[int, ...],
) -> bool:
    """Whether all who are needed consent, new shareholders too. The Crown always agrees."""
    state, agreed = table.state, list[int]()
    while not moot():
        others = (it for it in consulted(state, asker) if not is_crown(state, it))
        family = next((it for it in others if it in needed() and it not in agreed), None)
        if family is None:
            return True
        if not await consents(
            table,
            asker,
            family,
            matter,
            subject,
            moot=moot,
            favor=None,
            backers=(asker, *agreed),
            **facts,
        ):
            return False
        agreed.append(family)
    return False
