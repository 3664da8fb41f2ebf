"""Attrition and retirements, in the London Season and in Final Scoring."""

from bisect import insort
from collections.abc import Iterable

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import again, clockwise, schedule
from engines.john_company.common.company import cubes_left, officeholder, vacate
from engines.john_company.common.holdings import (
    facedown,
    heeded,
    is_crown,
    is_over,
    members_in_supply,
)
from engines.john_company.common.telling import tell
from engines.john_company.components import Components, Prize
from engines.john_company.firms.vocabulary import FirmPrompt, FirmRefusal
from engines.john_company.foresight.vocabulary import Foretold, Remark
from engines.john_company.mechanics.asking import FINISH, ask
from engines.john_company.mechanics.supply import free_a_member
from engines.john_company.names import CHAIRMAN, Law, Promise, Spouse
from engines.john_company.state import State, Step, Table, Task
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

TIRES_AT = 3
RETIRES_AT = 5
SPECIAL = "special"
"""The subject of the task for a special retirement at the start of Final Scoring."""


def attrition_modifier(state: State, office: str) -> int:
    return state.offices[office].fatigue + (office == CHAIRMAN)


def term_is_up(state: State, office: str) -> bool:
    return office == CHAIRMAN and Law.TENURE_LIMITS in state.laws


def is_sure_to_leave(state: State, office: str) -> bool:
    return term_is_up(state, office) or 1 + attrition_modifier(state, office) >= RETIRES_AT


async def attrition(table: Table) -> None:
    state = table.state
    for office in table.components.offices:
        if office in state.offices and state.offices[office].holder is not None:
            _roll_attrition(table, office)
    order = clockwise(state, state.chair_marker)
    schedule(state, *(Task(Step.RETIRE, family=family) for family in order))


def _roll_attrition(table: Table, office: str) -> None:
    state, family = table.state, officeholder(table.state, office)
    if term_is_up(state, office):
        pension_off(state, office)
        table.tell(Happened.TERM_ENDED, family, office=office)
        return
    face, modifier = table.chance.roll(), attrition_modifier(state, office)
    kind = Happened.STAYED
    if face + modifier >= RETIRES_AT:
        pension_off(state, office)
        kind = Happened.PENSIONED
    elif face + modifier >= TIRES_AT and cubes_left(state, table.components):
        state.offices[office].fatigue += 1
        kind = Happened.TIRED
    table.tell(kind, family, office=office, face=face, modifier=modifier, total=face + modifier)


def pension_off(state: State, office: str) -> None:
    state.families[officeholder(state, office)].pensioners += 1
    vacate(state, office)


def unused_spouses(state: State, family: int) -> list[Spouse]:
    own = state.families[family]
    lenders = state.families if own.introduced else [own]
    return [it for lender in lenders for it in lender.spouses if it not in own.discounts_used]


def discounts(state: State, box: Components, family: int) -> dict[int, list[Spouse]]:
    return discount_sums(box, unused_spouses(state, family))


def discount_sums(box: Components, unused: Iterable[Spouse]) -> dict[int, list[Spouse]]:
    """Each sum that the spouses can take off, with the fewest of them that make it up."""
    sums: dict[int, list[Spouse]] = {0: []}
    for spouse in sorted(unused, key=lambda spouse: -box.spouses[spouse].discount):
        for total, used in list(sums.items()):
            sums.setdefault(total + box.spouses[spouse].discount, [*used, spouse])
    return sums


def _dividends(state: State, family: int) -> dict[int, int]:
    """The last dividends of each firm in which the family has an unspent share, by manager."""
    return {
        manager: firm.dividend
        for manager, firm in state.firms.items()
        if firm.shares.count(family) > state.spent_shares.count((manager, family))
    }


def special_limit(state: State, family: int) -> int:
    return max(_dividends(state, family).values(), default=0)


def _spend_share(state: State, family: int, cost: int) -> None:
    """Use the poorest firm share that allows this cost, since the family may sell the others."""
    enough = [(paid, at) for at, paid in _dividends(state, family).items() if paid >= max(cost, 1)]
    state.spent_shares.append((min(enough)[1], family))
    state.families[family].retired_specially = True


def retirees(state: State, family: int) -> list[str]:
    """The pieces that may retire: a pensioner, and for a special retirement a family member."""
    own, only_special = state.families[family], state.task.subject == SPECIAL
    found = [ids.PENSIONER] if own.pensioners and not only_special else []
    timely = only_special or not is_over(state)
    if timely and not own.retired_specially and special_limit(state, family):
        recallable = own.prizes and not is_crown(state, family)
        found += [ids.MEMBER] * bool(members_in_supply(state, family) or recallable)
    return found


def prizes_open_to(state: State, box: Components, family: int) -> list[Prize]:
    """The prizes to which the family may retire. Lord Highgate bars the lesser ones."""
    if Spouse.LORD_HIGHGATE not in heeded(state, family):
        return list(box.prizes)
    return [it for it in box.prizes if it.vp >= box.spouses[Spouse.LORD_HIGHGATE].amount]


def why_not_retire(state: State, box: Components, family: int, move: Move) -> Note | None:
    if move.verb != Verb.RETIRE:
        return None
    own, prize = state.families[family], box.prizes[ids.number_of(move.target)]
    if prize not in prizes_open_to(state, box, family):
        return note(Refusal.SPOUSE_FORBIDS, spouse=Spouse.LORD_HIGHGATE)
    if move.piece == ids.MEMBER and move.amount > (limit := special_limit(state, family)):
        return note(FirmRefusal.OVER_THE_DIVIDEND, limit=limit)
    if move.amount > own.cash:
        return note(Refusal.TOO_DEAR, cost=move.amount, cash=own.cash)
    return None


def retirements(state: State, box: Components, family: int) -> list[Move]:
    """Each prize at each price that the family's discounts allow, the cheapest first."""
    off = sorted(discounts(state, box, family), reverse=True)
    moves = (
        Move(Verb.RETIRE, piece, ids.prize(at), prize.cost - discount)
        for piece in retirees(state, family)
        for at, prize in enumerate(box.prizes)
        for discount in off
        if discount <= prize.cost
    )
    return [move for move in moves if why_not_retire(state, box, family, move) is None]


async def retire(table: Table) -> None:
    state, box, family = table.state, table.components, table.state.task.family
    own = state.families[family]
    if not retirees(state, family):
        return

    def prompt() -> Note:
        if ids.PENSIONER in retirees(state, family):
            return note(Prompt.RETIRE, pensioners=own.pensioners)
        limit = special_limit(state, family)
        return note(FirmPrompt.SPECIAL_RETIREMENT, most=min(limit, own.cash), limit=limit)

    move = await ask(
        table,
        family,
        prompt,
        lambda: [*retirements(state, box, family), FINISH],
        lambda move: why_not_retire(state, box, family, move),
        pause=not is_over(state) or bool(facedown(state, family)),
    )
    if move == FINISH:
        _foretell_forgone(table, family)
        return
    if move.piece == ids.MEMBER:
        await free_a_member(table, family)
    take_prize(state, box, family, move)
    at = ids.number_of(move.target)
    discount, vp = box.prizes[at].cost - move.amount, box.prizes[at].vp
    if vp and (move.piece == ids.PENSIONER or is_over(state)):
        table.foretell(Remark.BEST_RETIREMENTS)
    if discount:
        table.foretell(Foretold.DISCOUNT, amount=discount)
    if not is_over(state) and (holder := pick_promised_to(state, family)) is not None:
        table.foretell(Foretold.PICK_PROMISED, family=family, holder=holder)
    tell(table, Happened.RETIRED, family, prize=at, cost=move.amount, discount=discount, vp=vp)
    again(state)


def pick_promised_to(state: State, family: int) -> int | None:
    """The rival who may call in the family's pick of the London Season."""
    return state.promises.get(ids.promise(Promise.LONDON_SEASON_PICK, family))


def _foretell_forgone(table: Table, family: int) -> None:
    if not table.is_previewed or is_crown(table.state, family):
        return
    box, moves = table.components, retirements(table.state, table.components, family)
    if vp := max((box.prizes[ids.number_of(it.target)].vp for it in moves), default=0):
        table.foretell(Foretold.PRIZE_FORGONE, vp=vp)


def take_prize(state: State, box: Components, family: int, move: Move) -> None:
    own, at = state.families[family], ids.number_of(move.target)
    if move.piece == ids.PENSIONER:
        own.pensioners -= 1
    else:
        _spend_share(state, family, move.amount)
    own.discounts_used += discounts(state, box, family)[box.prizes[at].cost - move.amount]
    own.cash -= move.amount
    own.retirements.append(move.amount)
    insort(own.prizes, at)


def forget_the_season(state: State) -> None:
    state.spent_shares = []
    for own in state.families:
        own.retirements, own.discounts_used, own.introduced = [], [], False
        own.retired_specially = False
