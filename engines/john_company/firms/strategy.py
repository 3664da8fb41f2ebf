"""Firm Strategy: each manager secretly picks a sea zone and a bid."""

from engines.core.chance import Chance
from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.components import Components
from engines.john_company.firms.charter import expenses, managers
from engines.john_company.firms.previews import voyage
from engines.john_company.firms.state import HOBNOB, UNKNOWN_STRATEGY, Firm
from engines.john_company.firms.vocabulary import FirmEvent, FirmPrompt, FirmRefusal, FirmVerb
from engines.john_company.foresight.vocabulary import Foretold, Stake
from engines.john_company.mechanics.asking import amounts, ask_alone
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Refusal


def _strategies(box: Components, manager: int, firm: Firm) -> list[Move]:
    piece, bids = ids.firm(manager), amounts(firm.london) if firm.ships else []
    seas = (ids.sea(it.sea) for it in box.presidencies.values())
    return [
        *(Move(FirmVerb.SAIL, piece, sea, bid) for sea in seas for bid in bids),
        Move(FirmVerb.HOBNOB, piece),
    ]


def _why_not(firm: Firm, move: Move) -> Note | None:
    if move.verb != FirmVerb.SAIL:
        return None
    if not firm.ships:
        return note(FirmRefusal.FIRM_HAS_NO_SHIP)
    return note(Refusal.SPEND_BETWEEN, least=1, most=firm.london)


def _adopt(firm: Firm, move: Move) -> None:
    firm.strategy, firm.bid = ids.name_of(move.target) or HOBNOB, move.amount


async def choose(table: Table) -> None:
    state = table.state
    for manager in managers(state):
        await _choose(table, manager)
    if state.firms:
        table.reveal()
    for manager in managers(state):
        firm = state.firms[manager]
        firm.london -= firm.bid
        firm.announced, firm.revealed = True, not firm.bid
        table.tell(FirmEvent.BID_SHOWN if firm.bid else FirmEvent.HOBNOBBED, manager, bid=firm.bid)


async def _choose(table: Table, manager: int) -> None:
    firm = table.state.firms[manager]
    move = await ask_alone(
        table,
        manager,
        note(FirmPrompt.STRATEGY, london=firm.london),
        lambda: _strategies(table.components, manager, firm),
        lambda move: _why_not(firm, move),
    )
    _adopt(firm, move)
    if table.is_previewed:
        _foretell(table, manager, firm)


def _foretell(table: Table, manager: int, firm: Firm) -> None:
    box = table.components
    if firm.strategy == HOBNOB:
        table.foretell(Foretold.HOBNOB, expenses=expenses(firm))
        return
    home = next(name for name, it in box.presidencies.items() if it.sea == firm.strategy)
    best = voyage(table.state, box, manager, home)
    table.foretell(Stake.FIRM_ODDS, dice=firm.bid)
    table.foretell(Stake.VOYAGE, income=best.income, value=best.value)


def _hidden(state: State, seat: int | None) -> list[tuple[int, Firm]]:
    firms = sorted(state.firms.items())
    return [(at, it) for at, it in firms if at != seat and it.strategy and not it.revealed]


def mask(board: State, seat: int | None) -> None:
    for _, firm in _hidden(board, seat):
        firm.strategy, firm.bid = UNKNOWN_STRATEGY, firm.bid * firm.announced


def redeal(state: State, box: Components, seat: int | None, chance: Chance) -> None:
    for manager, firm in _hidden(state, seat):
        if firm.announced:
            seas = [it.sea for it in box.presidencies.values() if it.sea not in firm.ruled_out]
            firm.strategy = chance.pick(seas)
        else:
            _adopt(firm, chance.pick(_strategies(box, manager, firm)))
