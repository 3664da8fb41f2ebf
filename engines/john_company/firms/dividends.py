"""A firm's dividends, which shareholders may forgo in part."""

from collections import Counter

from engines.core.events import note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import again
from engines.john_company.common.telling import by_family, retract
from engines.john_company.crown import cubes
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms.investing import players_from
from engines.john_company.firms.state import HOBNOB, Firm
from engines.john_company.firms.vocabulary import FirmEvent, FirmPrompt, FirmVerb
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import amounts, ask, refusers
from engines.john_company.state import Refused, State, Table
from engines.john_company.vocabulary import Happened, Refusal

MOST_REWARDED_SHARES = 3


def shortfall(firm: Firm, number: int) -> int:
    """What shareholders must forgo for it to pay so many. The manager has £1 of each."""
    return max(0, number * (len(firm.shares) + 1) - firm.india)


def may_waive(state: State, manager: int) -> list[int]:
    """The families that may forgo dividends, which the Crown never does."""
    refused = refusers(state, ids.firm(manager))
    return [it for it in players_from(state, manager) if it not in refused]


def _declarations(state: State, manager: int) -> list[Move]:
    firm, piece = state.firms[manager], ids.firm(manager)
    willing = sum(map(firm.shares.count, may_waive(state, manager)))
    most = firm.india // (len(firm.shares) + 1 - willing)
    return [Move(FirmVerb.DECLARE, piece, amount=number) for number in amounts(most, least=0)]


def crown_reward(state: State, firm: Firm, paid: dict[int, int]) -> int:
    """How many times the favor is earned, given what each family's shares are paid."""
    crowns = paid.get(state.seats, 0)
    fair = crowns and crowns == max(paid.values())
    return min(firm.shares.count(state.seats), MOST_REWARDED_SHARES) if fair else 0


def in_full(firm: Firm, number: int) -> dict[int, int]:
    return {family: number * firm.shares.count(family) for family in firm.shares}


async def pay(table: Table) -> None:
    state, manager = table.state, table.state.task.family
    if (firm := state.firms.get(manager)) is None:
        return
    if firm.strategy != HOBNOB:
        move = await _declare(table, manager, may_invite=True)
        if invited := move.verb == FirmVerb.INVITE_WAIVERS:
            table.foretell(Foretold.WAIVERS)
            move = await _declare(table, manager, may_invite=False)
        if (paid := await _after_waivers(table, manager, move.amount, invited)) is None:
            again(state)
            return
        _pay_out(table, manager, move.amount, paid)
    firm.london, firm.india = firm.london + firm.india, 0


async def _declare(table: Table, manager: int, may_invite: bool) -> Move:
    """Ask the manager to declare dividends, or to invite shareholders to forgo more than needed."""
    state, firm = table.state, table.state.firms[manager]
    each = len(firm.shares) + 1
    invitation = [Move(FirmVerb.INVITE_WAIVERS, ids.firm(manager))]
    return await ask(
        table,
        manager,
        note(FirmPrompt.FIRM_DIVIDENDS, india=firm.india, each=each),
        lambda: _declarations(state, manager) + invitation * (may_invite and firm.india > 1),
        lambda move: (
            note(Refusal.TOO_DEAR, cost=move.amount * each, cash=firm.india)
            if move.verb == FirmVerb.DECLARE
            else None
        ),
    )


async def _after_waivers(
    table: Table, manager: int, number: int, invited: bool
) -> dict[int, int] | None:
    """What each family's shares are paid; None if they would not forgo enough.

    The manager forgoes at least what the others cannot, so a failure always has a refuser.
    """
    state, firm, piece = table.state, table.state.firms[manager], ids.firm(manager)
    # The dividend goes to those who hold the shares as it is declared.
    paid, short = Counter(in_full(firm, number)), shortfall(firm, number)
    others = [it for it in may_waive(state, manager) if it != manager]
    if short:
        table.foretell(Foretold.SHORTFALL, short=short, cash=by_family(state, paid))
    stingy = []
    for family in (manager, *others):
        least = max(0, short - sum(paid[it] for it in others)) if family == manager else 0
        wanted = paid[family] if invited else max(short, _surplus(state, paid, family))
        most = min(wanted, paid[family])
        waived = await _waive(table, manager, family, number, paid, short, amounts(most, least))
        if family != manager and waived < min(short, most):
            stingy.append(family)
        short = max(0, short - waived)
    if 0 < short <= paid[manager]:
        short -= await _waive(table, manager, manager, number, paid, short, [0, short])
    if not short:
        return paid
    for family in stingy:
        state.refusals.append(Refused(family, piece))
        table.tell(Happened.REFUSED, family, asker=manager, matter=FirmPrompt.WAIVE, subject=piece)
    return None


def _surplus(state: State, paid: Counter[int], family: int) -> int:
    """The family's dividends beyond the Crown's. Being paid no more than the Crown earns cubes."""
    return paid[family] - paid[state.seats] if paid[state.seats] else 0


async def _waive(
    table: Table,
    manager: int,
    family: int,
    number: int,
    paid: Counter[int],
    short: int,
    sums: list[int],
) -> int:
    """Have the family forgo one of these sums, and say which."""
    if sums == [0]:
        return 0
    moves = [Move(FirmVerb.WAIVE, ids.firm(manager), amount=it) for it in reversed(sums)]
    surplus = _surplus(table.state, paid, family)
    optional = FirmPrompt.WAIVE_FOR_CROWN if surplus > 0 else FirmPrompt.WAIVE_FREELY
    kind = FirmPrompt.WAIVE if short else optional
    prompt = note(
        kind,
        firm=manager,
        short=short,
        due=paid[family],
        surplus=surplus,
        dividends=number,
        cash=by_family(table.state, paid),
    )
    waived = (await ask(table, family, prompt, moves.copy)).amount
    paid[family] -= waived
    table.foretell(Foretold.WAIVER, family=family, due=paid[family], short=max(0, short - waived))
    return waived


def _pay_out(table: Table, manager: int, number: int, paid: dict[int, int]) -> None:
    state, firm = table.state, table.state.firms[manager]
    firm.dividend = number + sum(paid.values())
    firm.india -= firm.dividend
    retract(table, Foretold.SHORTFALL, Foretold.WAIVER)
    table.foretell(Foretold.SPECIAL_LIMIT, limit=firm.dividend)
    table.tell(FirmEvent.FIRM_DIVIDENDS, manager, dividends=number, total=firm.dividend)
    for family in state.seating:
        if amount := paid.get(family, 0) + number * (family == manager):
            state.families[family].cash += amount
            table.tell(FirmEvent.FIRM_PAID, family, firm=manager, amount=amount)
    if times := crown_reward(state, firm, paid):
        cubes.settle(table, manager, Favor.REVENUE_FIRM_DIVIDEND, times)
