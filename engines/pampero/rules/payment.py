"""Money, energy and batteries: gaining them, and paying bills that each have several forms."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import astuple, replace

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.effects import FREE, Cost
from engines.pampero.ids import BANK, argument, company_id
from engines.pampero.rules.table import Table
from engines.pampero.state import Company
from engines.pampero.vocabulary import Account, Charge, Happened, Remark, Verb


class Bill(NamedTuple):
    prompt: Note
    ways: Mapping[Move, Cost]
    charge: Charge = Charge.ZONE


def payments(costs: Sequence[Cost], who: int, owners: Sequence[int] = ()) -> Mapping[Move, Cost]:
    """The ways to pay a bill: to the owner of the piece used, or to the bank for one's own."""
    return _payments(tuple(costs), who, tuple(owners))


@lru_cache(maxsize=4096)
def _payments(costs: tuple[Cost, ...], who: int, owners: tuple[int, ...]) -> Mapping[Move, Cost]:
    payees = [BANK if owner == who else company_id(owner) for owner in owners] or [BANK]
    return {Move(Verb.PAY, cost.code, payee): cost for payee in payees for cost in costs}


def can_pay(company: Company, *bills: Sequence[Cost]) -> bool:
    """Whether one form of every bill can be paid, all together."""
    return _covers(company.money, company.energy, company.batteries, bills)


def _covers(money: int, energy: int, batteries: int, bills: tuple[Sequence[Cost], ...]) -> bool:
    for cost in bills[0]:
        if (
            cost.money <= money
            and cost.energy <= energy
            and cost.batteries <= batteries
            and (
                len(bills) == 1
                or _covers(
                    money - cost.money, energy - cost.energy, batteries - cost.batteries, bills[1:]
                )
            )
        ):
            return True
    return False


def payable(company: Company, bill: Bill, *later: Bill) -> list[Move]:
    """The ways to pay a bill that leave enough for the later ones."""
    if len(bill.ways) == 1:
        return list(bill.ways)
    costs = [list(other.ways.values()) for other in later]
    return [move for move, cost in bill.ways.items() if can_pay(company, [cost], *costs)]


def first_ways(company: Company, *bills: Bill) -> list[Move]:
    """The answers that `settle` needs, if each is the first way on offer."""
    purse, answers = replace(company), []
    for place, bill in enumerate(bills):
        first, *others = payable(purse, *bills[place:])
        answers += [first] * bool(others)
        cost = bill.ways[first]
        purse.money -= cost.money
        purse.energy -= cost.energy
        purse.batteries -= cost.batteries
    return answers


async def settle(table: Table, who: int, *bills: Bill) -> list[Move]:
    """Pay each bill in turn, in no form that would leave a later one unpayable."""
    company, chosen = table.state.companies[who], []
    for place, bill in enumerate(bills):
        moves = payable(company, *bills[place:])
        move = moves[0] if len(moves) == 1 else await _choose_way(table, who, moves, bills[place:])
        to_rival = move.target != BANK and move.verb == Verb.PAY
        pay(table, who, bill.ways[move], int(argument(move.target)) if to_rival else None)
        chosen.append(move)
    if table.is_previewed:
        paid = {bill.charge: bill.ways[move] for bill, move in zip(bills, chosen, strict=True)}
        _itemise(table, who, {charge: cost for charge, cost in paid.items() if cost != FREE})
    return chosen


def _itemise(table: Table, who: int, paid: dict[Charge, Cost]) -> None:
    """Explain a price that adds up two bills in one good, or that includes a network line."""
    by_good = zip(*map(astuple, paid.values()), strict=True)
    if Charge.NETWORK in paid or any(sum(map(bool, amounts)) > 1 for amounts in by_good):
        items = tuple(part for charge, cost in paid.items() for part in (charge, cost.code))
        table.foretell(Remark.PRICE_PARTS, who, items=items)


async def _choose_way(table: Table, who: int, moves: list[Move], bills: Sequence[Bill]) -> Move:
    ways, is_assumed = bills[0].ways, table.is_previewed
    with table.pending(partial(_unpaid, bills)):
        move = await table.ask(who, bills[0].prompt, moves.copy)
    # A preview that began before the question has taken one answer for granted.
    if is_assumed:
        if costs := tuple(dict.fromkeys(ways[it].code for it in moves if ways[it] != ways[move])):
            table.foretell(Remark.OTHER_PRICE, who, costs=costs, goods=ways[move].code)
        payees = tuple(dict.fromkeys(it.target for it in moves if it.target != move.target))
        if payees and move.verb == Verb.PAY and move.target != BANK:
            table.foretell(Remark.OTHER_PAYEE, who, payees=payees, payee=move.target)
    return move


def _unpaid(bills: Sequence[Bill]) -> Iterator[Note]:
    for bill in bills:
        if FREE not in (costs := dict.fromkeys(bill.ways.values())):
            yield note(Remark.STILL_TO_PAY, costs=tuple(cost.code for cost in costs))


def pay(table: Table, who: int, cost: Cost, payee: int | None = None) -> None:
    if cost == FREE:
        return
    state = table.state
    company = state.companies[who]
    book(company, Account.COSTS, -cost.money)
    company.energy -= cost.energy
    company.batteries -= cost.batteries
    if payee is None:
        state.batteries += cost.batteries
        table.tell(Happened.PAID, who, goods=cost.code)
    else:
        book(state.companies[payee], Account.FEES, cost.money)
        state.companies[payee].batteries += cost.batteries
        table.tell(Happened.PAID_RIVAL, who, goods=cost.code, payee=payee)


def book(company: Company, account: Account, money: int) -> None:
    if money:
        company.money += money
        company.ledger[account] = company.ledger.get(account, 0) + money


def receive(
    table: Table,
    who: int,
    *,
    money: int = 0,
    energy: int = 0,
    batteries: int = 0,
    account: Account = Account.BONUSES,
) -> None:
    """Gain goods. Energy stops at the end of its track, and batteries when the supply is empty."""
    company = table.state.companies[who]
    if energy > (room := table.box.limits.energy - company.energy):
        table.foretell(Remark.ENERGY_LOST, who, energy=energy - room)
        energy = room
    taken = batteries and take_batteries(table, who, batteries)
    book(company, account, money)
    company.energy += energy
    if money or energy or taken:
        table.tell(Happened.GAINED, who, goods=Cost(money, energy, taken).code)


def take_batteries(table: Table, who: int, wanted: int) -> int:
    state = table.state
    taken = min(wanted, state.batteries)
    state.batteries -= taken
    state.companies[who].batteries += taken
    if taken < wanted:
        table.tell(Happened.NO_BATTERIES, who, missed=wanted - taken)
        table.foretell(Remark.NO_BATTERIES, who, missed=wanted - taken)
    return taken
