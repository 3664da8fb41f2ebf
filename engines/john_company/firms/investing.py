"""Firm Investments: families act in turn until all of them have passed in a row."""

from collections.abc import Callable, Collection, Iterator

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import again, clockwise, consulted, schedule
from engines.john_company.common.holdings import is_crown, owner_of
from engines.john_company.common.ships import cost_of, unfitted
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms import charter, mergers
from engines.john_company.firms.state import Firm
from engines.john_company.firms.vocabulary import FirmEvent, FirmPrompt, FirmRefusal, FirmVerb
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import FINISH, ask, consents, refusers
from engines.john_company.names import SHIPPING, UNFITTED
from engines.john_company.state import State, Step, Table, Task
from engines.john_company.vocabulary import Refusal


def players_from(state: State, first: int) -> list[int]:
    return [family for family in clockwise(state, first) if not is_crown(state, family)]


def subject_of(move: Move) -> str:
    """What a refusal of consent is remembered by."""
    if move.verb == FirmVerb.MERGE:
        return mergers.subject(ids.number_of(move.piece), ids.number_of(move.target))
    return move.piece if ids.kind_of(move.piece) == "ship" else f"{move.verb}:{move.target}"


def ships(state: State, box: Components, manager: int) -> Iterator[Move]:
    """Each ship that the firm might fit or buy back, whatever its treasury holds."""
    target = ids.firm(manager)
    for ship in unfitted(state, box):
        yield Move(FirmVerb.FIT, ids.ship(UNFITTED, ship), target, cost_of(state, box, ship))
    for sea, fleet in state.seas.items():
        for ship in (ship for ship in fleet if owner_of(state, ship) is not None):
            cost = box.charter.buy_back_fatigued if ship in state.fatigued else box.charter.buy_back
            yield Move(FirmVerb.BUY_BACK, ids.ship(sea, ship), target, cost)


def _may_back(state: State, asker: int, family: int, subject: str) -> bool:
    if is_crown(state, family):
        assert state.crown is not None
        if state.crown.button != asker:
            return False
    return family not in refusers(state, subject)


def majority_of(firm: Firm) -> int:
    return len(firm.shares) // 2 + 1


def is_majority(firm: Firm, families: Collection[int]) -> bool:
    return sum(it in families for it in firm.shares) >= majority_of(firm)


def canvassed(state: State, raider: int, manager: int) -> list[int]:
    """The order of asking for a takeover. The manager comes after the other players."""
    return sorted(consulted(state, raider), key=lambda it: (is_crown(state, it), it == manager))


def why_not(state: State, box: Components, family: int, move: Move) -> Note | None:
    if move.verb not in list(FirmVerb):
        return None
    manager, subject = ids.number_of(move.target), subject_of(move)
    if move.verb in (FirmVerb.FORM, FirmVerb.TAKE_OVER) and family in state.firms:
        return note(FirmRefusal.ONE_FIRM)
    if move.verb == FirmVerb.FORM:
        return charter.why_not_invest(state, box, family, move.piece)
    if (firm := state.firms.get(manager)) is None:
        return note(FirmRefusal.NO_FIRM, family=manager)
    if move.verb == FirmVerb.TAKE_OVER:
        if family in firm.ousted:
            return note(FirmRefusal.OUSTED)
        backers = [it for it in firm.shares if _may_back(state, family, it, subject)]
        return None if is_majority(firm, backers) else note(FirmRefusal.NO_MAJORITY)
    if refused := refusers(state, subject):
        return note(Refusal.CONSENT_REFUSED, families=tuple(refused))
    if move.verb in (FirmVerb.FIT, FirmVerb.BUY_BACK) and move.amount > firm.london:
        return note(Refusal.TOO_DEAR, cost=move.amount, cash=firm.london)
    return None


def _explained(state: State, box: Components, family: int, move: Move) -> Note | None:
    """The reason why a move is not on offer."""
    if reason := why_not(state, box, family, move):
        return reason
    if move.verb == FirmVerb.INVEST:
        return charter.why_not_invest(state, box, family, move.piece)
    return note(FirmRefusal.LESSER_FIRM) if move.verb == FirmVerb.MERGE else None


def actions(state: State, box: Components, family: int) -> list[Move]:
    own = ids.firm(family)
    moves = [Move(FirmVerb.FORM, stake, own) for stake in charter.stakes(state, box, family, None)]
    for manager, firm in sorted(state.firms.items()):
        target = ids.firm(manager)
        moves += [
            Move(FirmVerb.INVEST, it, target) for it in charter.stakes(state, box, family, firm)
        ]
        if manager == family:
            moves += [*ships(state, box, family), *mergers.proposals(state, family)]
        moves.append(Move(FirmVerb.TAKE_OVER, target=target))
        if family in (manager, *firm.shares):
            moves.append(Move(FirmVerb.DISSOLVE, target=target))
    return [move for move in moves if why_not(state, box, family, move) is None]


async def act(table: Table) -> None:
    state, box, family = table.state, table.components, table.state.task.family
    move = await ask(
        table,
        family,
        note(FirmPrompt.INVEST),
        lambda: [*actions(state, box, family), FINISH],
        lambda move: _explained(state, box, family, move),
        # A workshop of the Crown's may be taken for cubes and invested.
        pause=state.crown is not None and bool(charter.uninvested(state, box, state.seats)),
    )
    if move != FINISH:
        again(state)
        if await _carry_out(table, family, move):
            state.passes = 0
        return
    state.passes += 1
    if state.passes < state.seats:
        schedule(state, Task(Step.INVEST, family=players_from(state, family)[1]))
    else:
        state.passes = 0


async def _carry_out(table: Table, family: int, move: Move) -> bool:
    """Carry out the move if all whose consent it needs give it, and say whether they did."""
    state, manager, subject = table.state, ids.number_of(move.target), subject_of(move)

    def moot() -> bool:
        return move not in actions(state, table.components, family)

    if move.verb in (FirmVerb.FORM, FirmVerb.INVEST):
        matter = FirmPrompt.ALLOW_INVESTMENT
        agreed = await consents(
            table, family, manager, matter, subject, moot=moot, stake=move.piece
        )
        if agreed:
            await charter.invest(table, family, manager, move.piece)
        return agreed
    firm = state.firms[manager]
    if move.verb == FirmVerb.MERGE:
        if (merger := await mergers.agree(table, family, move)) is not None:
            mergers.merge(table, merger)
        return merger is not None
    if move.verb == FirmVerb.DISSOLVE:
        matter = FirmPrompt.ALLOW_DISSOLUTION
        agreed = await charter.all_consent(
            table, family, lambda: firm.shares, matter, subject, moot, firm=manager
        )
        if agreed:
            charter.dissolve(table, manager)
        return agreed
    if move.verb == FirmVerb.TAKE_OVER:
        return await _take_over(table, family, move, moot)
    return await _acquire(table, family, move)


def add_ship(state: State, move: Move) -> None:
    firm, ship = state.firms[ids.number_of(move.target)], ids.name_of(move.piece)
    firm.london -= move.amount
    firm.ships.append(ship)
    if move.verb == FirmVerb.BUY_BACK:
        state.seas[ids.place_of(move.piece)].remove(ship)
        state.offices[SHIPPING].treasury += move.amount


async def _acquire(table: Table, manager: int, move: Move) -> bool:
    state, ship = table.state, ids.name_of(move.piece)
    owner, fitting = owner_of(state, ship), move.verb == FirmVerb.FIT
    assert owner is not None
    kind = Favor.FIRMS_FIT_CROWN_SHIP if fitting else Favor.FIRMS_BUY_BACK_CROWN_SHIP
    if not await consents(
        table,
        manager,
        owner,
        FirmPrompt.ALLOW_SHIP,
        move.piece,
        moot=lambda: owner_of(state, ship) != owner,
        favor=Move(kind, move.piece, move.target),
    ):
        return False
    add_ship(state, move)
    event = FirmEvent.FIRM_FITTED if fitting else FirmEvent.BOUGHT_BACK
    table.tell(event, manager, ship=ship, cost=move.amount)
    return True


def hand_over(state: State, manager: int, successor: int) -> None:
    firm = state.firms[successor] = state.firms.pop(manager)
    firm.ousted.append(manager)


async def _take_over(table: Table, family: int, move: Move, moot: Callable[[], bool]) -> bool:
    state, manager, subject = table.state, ids.number_of(move.target), subject_of(move)
    firm, agreed = state.firms[manager], [family]
    table.foretell(
        Foretold.TAKEOVER,
        needed=majority_of(firm),
        of=len(firm.shares),
        held=firm.shares.count(family),
    )
    # Version 2 asked the manager in its turn.
    order = consulted(state, family) if table.version < 3 else canvassed(state, family, manager)
    for other in order:
        if is_majority(firm, agreed) or moot():
            break
        if other in firm.shares and _may_back(state, family, other, subject):
            favor = Move(Favor.FIRMS_TAKEOVER_CONSENT, "", move.target, firm.shares.count(other))
            matter = FirmPrompt.ALLOW_TAKEOVER
            if await consents(
                table,
                family,
                other,
                matter,
                subject,
                moot=moot,
                favor=favor,
                firm=manager,
                backers=tuple(agreed),
            ):
                agreed.append(other)
    if not is_majority(firm, agreed):
        return False
    hand_over(state, manager, family)
    table.tell(FirmEvent.TAKEN_OVER, family, firm=manager)
    return True
