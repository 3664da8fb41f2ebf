"""The favors by which cash, shares and cards change hands at once."""

from collections.abc import Iterator

from engines.core.events import Fact, Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common import holdings, recall
from engines.john_company.components import Components
from engines.john_company.crown import cubes
from engines.john_company.crown.state import Offer
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import CrownEvent, CrownRefusal, Favor
from engines.john_company.names import Enterprise, Phase, Spouse
from engines.john_company.state import State, Step, Table, Task

BOARD_PHASES = (Phase.FIRMS, Phase.HIRING, Phase.COMPANY_OPERATION, Phase.BONUSES, Phase.REVENUE)
TWO_WAYS = (
    (Favor.BOARD_GIVE_UNFITTED_SHIPYARD, Favor.BOARD_TAKE_UNFITTED_SHIPYARD),
    (Favor.BOARD_GIVE_FITTED_SHIPYARD, Favor.BOARD_TAKE_FITTED_SHIPYARD),
    (Favor.BOARD_GIVE_WORKSHOP, Favor.BOARD_TAKE_WORKSHOP),
    (Favor.BOARD_GIVE_INVESTED_WORKSHOP, Favor.BOARD_TAKE_INVESTED_WORKSHOP),
    (Favor.BOARD_GIVE_LUXURY, Favor.BOARD_TAKE_LUXURY),
)
UNFITTED, FITTED, WORKSHOP, INVESTED, LUXURY = TWO_WAYS
GIFTS = (
    *(give for give, _ in TWO_WAYS),
    Favor.BOARD_GIVE_PRESTIGE_ENTERPRISE,
    Favor.BOARD_GIVE_CASH,
    Favor.HIRING_GIVE_CASH,
    Favor.HIRING_GIVE_SHARE,
)
TAKINGS = (
    *(take for _, take in TWO_WAYS),
    Favor.LONDON_CASH_BEFORE,
    Favor.LONDON_CASH_AFTER,
    Favor.LONDON_TAKE_ENTERPRISE,
    Favor.LONDON_TAKE_BLACKMAIL,
    Favor.HIRING_TAKE_SHARE,
)
AT_ONCE = frozenset((*GIFTS, *TAKINGS, Favor.BOARD_PROMISE_CARD))


def board_is_open(state: State) -> bool:
    return state.phase in BOARD_PHASES


def _favors_for(state: State, box: Components, card: str) -> tuple[Favor, Favor]:
    match box.kind_of[card]:
        case Enterprise.SHIPYARD:
            return FITTED if card in holdings.afloat(state) else UNFITTED
        case Enterprise.WORKSHOP:
            return INVESTED if card in state.invested else WORKSHOP
    return LUXURY


def board_favors(state: State, box: Components, family: int) -> Iterator[Move]:
    """The favors on the Crown's family board, whether it is open or not."""
    own = state.families[family]
    for card in own.enterprises:
        prestige = box.cards[card].prestige
        give = (
            Favor.BOARD_GIVE_PRESTIGE_ENTERPRISE if prestige else _favors_for(state, box, card)[0]
        )
        yield Move(give, ids.card(card))
    for card in state.families[state.seats].enterprises:
        barred = holdings.barring_spouse(state, family, box.kind_of[card])
        if not (barred or box.cards[card].prestige):
            yield Move(_favors_for(state, box, card)[1], ids.card(card))
    if own.cash >= box.crown.cash_gift:
        yield Move(Favor.BOARD_GIVE_CASH, ids.CASH, amount=box.crown.cash_gift)
    if box.crown.levels[crown_of(state).level].cashes_promises:
        for card in holdings.promise_cards(state, family):
            if ids.number_of(card) == family:
                yield Move(Favor.BOARD_PROMISE_CARD, card, amount=(state.turn + 1) // 2)


def cash_favor(state: State, favor: Favor) -> list[Move]:
    return [Move(favor, ids.CASH, amount=1)] if state.families[state.seats].cash else []


def season_favors(state: State, box: Components, family: int) -> Iterator[Move]:
    """The favors of the London Season, once the Crown has finished retiring."""
    yield from cash_favor(state, Favor.LONDON_CASH_AFTER)
    if state.task.step is Step.RETIRE:
        return
    for card in state.families[state.seats].enterprises:
        if box.cards[card].prestige:
            yield Move(Favor.LONDON_TAKE_ENTERPRISE, ids.card(card))
    if Spouse.ESTHER_SUMMERSON not in state.families[family].spouses:
        for secret in holdings.facedown(state, state.seats):
            yield Move(Favor.LONDON_TAKE_BLACKMAIL, ids.secret(secret))


def share_favors(table: Table, family: int) -> Iterator[Move]:
    """The favors that are offered after New Company Shares."""
    state = table.state
    own, crown = state.families[family], state.seats
    if own.cash and holdings.shares_of(state, crown) >= holdings.majority(state):
        yield Move(Favor.HIRING_GIVE_CASH, ids.CASH, amount=1)
    members = recall.placeable(state, family)
    if table.version < 2:
        # Version 1 took no piece off a prize for a share.
        members = holdings.members_in_supply(state, family)
    if state.families[crown].shares and members and Spouse.JOSEPH_SEDLEY not in own.spouses:
        yield Move(Favor.HIRING_TAKE_SHARE, ids.SHARE, amount=1)
    if own.shares and holdings.members_in_supply(state, crown):
        yield Move(Favor.HIRING_GIVE_SHARE, ids.SHARE, amount=1)


def at_hand(state: State, box: Components, family: int) -> list[Offer]:
    """The favors that are open at any window, without stopping play."""
    if board_is_open(state):
        return cubes.offers(state, box, family, board_favors(state, box, family))
    retired = Task(Step.RETIRE, family=state.seats) not in (state.task, *state.agenda)
    in_season = state.phase is Phase.LONDON_SEASON
    if in_season and retired and state.task.step in (Step.RETIRE, Step.PICK_CARD):
        return cubes.offers(state, box, family, season_favors(state, box, family))
    return []


def means(state: State, box: Components, family: int) -> int:
    """The most cubes that the family could have, by giving all that the Crown's board takes."""
    worth = 0
    for offer in at_hand(state, box, family):
        lots = state.families[family].cash // box.crown.cash_gift
        worth += max(0, offer.cubes) * (lots if offer.move.verb == Favor.BOARD_GIVE_CASH else 1)
    return crown_of(state).cubes[family] + cubes.within_means(state, family, worth)


def why_not(state: State, offers: list[Offer], family: int, move: Move) -> Note | None:
    if move.verb not in cubes.FAVORS:
        return None
    for offer in offers:
        if (offer.family, offer.move) == (family, move):
            held = crown_of(state).cubes[family]
            return note(CrownRefusal.TOO_FEW_CUBES, cost=-offer.cubes, cubes=held)
    return note(CrownRefusal.FAVOR_CLOSED)


def grant(table: Table, offer: Offer, **facts: Fact) -> None:
    """Settle the price. A favor that is no exchange waits for the Crown to heed it."""
    state, family, move = table.state, offer.family, offer.move
    cubes.exchange(table, family, move.verb, offer.cubes, **facts)
    if move.verb not in AT_ONCE:
        crown_of(state).bought.append(offer)
        return
    giver, taker = (state.seats, family) if move.verb in TAKINGS else (family, state.seats)
    number, state.passes = 1, 0
    if move.verb == Favor.BOARD_PROMISE_CARD:
        crown_of(state).cashed.append(move.piece)
    else:
        number = move.amount or 1
        holdings.transfer(state, move.piece, number, giver, taker)
    if move.verb == Favor.LONDON_TAKE_BLACKMAIL:
        table.reveal()
        holdings.show(state.secrets[ids.number_of(move.piece)], family)
    lot = (move.piece, number)
    table.tell(CrownEvent.HANDED_OVER, family, giver=giver, taker=taker, lot=lot, favor=move.verb)
