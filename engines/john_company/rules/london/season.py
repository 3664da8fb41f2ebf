"""The London Season's prestige cards, and what a spouse demands on arrival."""

from engines.core.events import Note, note
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.common.agenda import clockwise, schedule
from engines.john_company.common.company import holder_of, vacate
from engines.john_company.common.holdings import (
    barring_spouse,
    facedown,
    gain_enterprise,
    heeded,
    is_crown,
    lose_enterprise,
    show,
    windows_of,
)
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask
from engines.john_company.mechanics.pauses import pause
from engines.john_company.names import CHAIRMAN, Moment, Promise, Spouse
from engines.john_company.rules.deals.promises import offer_call
from engines.john_company.rules.london.retirement import forget_the_season
from engines.john_company.state import Secret, State, Step, Table, Task
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb


def picking_order(state: State, box: Components) -> list[int]:
    """The families that retired somebody, in their order of picking.

    It goes by cash spent, then by windows, and then from the Prime Minister.
    """
    retired = [
        it for it in clockwise(state, state.prime_minister) if state.families[it].retirements
    ]
    return sorted(
        retired, key=lambda it: (-sum(state.families[it].retirements), -windows_of(state, box, it))
    )


async def rank_retirements(table: Table) -> None:
    order = picking_order(table.state, table.components)
    schedule(table.state, *(Task(Step.PICK_CARD, family=family) for family in order))


def why_not_pick(state: State, family: int, move: Move) -> Note | None:
    spouses = heeded(state, family)
    if move.verb != Verb.TAKE:
        return None
    if move.piece == ids.DECK and Spouse.BECKY_SHARP not in spouses:
        return note(Refusal.DISPLAY_ONLY)
    if ids.kind_of(move.piece) == "secret" and Spouse.ESTHER_SUMMERSON in spouses:
        return note(Refusal.SPOUSE_FORBIDS, spouse=Spouse.ESTHER_SUMMERSON)
    return None


def picks(state: State, family: int) -> list[Move]:
    cards = [*state.display, ids.DECK] if state.london_deck else state.display
    takes = (Move(Verb.TAKE, card) for card in cards)
    moves = [move for move in takes if why_not_pick(state, family, move) is None]
    return moves + [Move(Verb.DISCARD, card) for card in state.display]


async def pick_card(table: Table) -> None:
    state, family = table.state, table.state.task.family
    if not state.display:
        return
    if (holder := await offer_call(table, Promise.LONDON_SEASON_PICK, family)) is not None:
        family = holder
    for piece in state.display:
        if ids.kind_of(piece) == "secret" and not is_crown(state, family):
            table.reveal()
            show(state.secrets[ids.number_of(piece)], family)
    move = await ask(
        table,
        family,
        note(Prompt.PICK_CARD),
        lambda: picks(state, family),
        lambda move: why_not_pick(state, family, move),
    )
    if move.piece == ids.DECK:
        await _take(table, family, _draw(table), from_display=False)
        return
    state.display.remove(move.piece)
    if move.verb == Verb.TAKE:
        await _take(table, family, move.piece, from_display=True)
    else:
        _discard(state, move.piece)
        table.foretell(Foretold.CARD_LEAVES)
        table.tell(Happened.DISCARDED, family, items=(move.piece,))


async def _take(table: Table, family: int, piece: str, *, from_display: bool) -> None:
    state, card = table.state, ids.name_of(piece)
    if ids.kind_of(piece) == "secret":
        secret = state.secrets[int(card)]
        secret.holder = family
        if is_crown(state, family):
            tell(table, Happened.TOOK_BLACKMAIL, family)
            return
        show(secret, family)
        table.tell(Happened.TOOK_BLACKMAIL, family, secrets={"card": secret.card})
        if from_display:
            await pause(table, family, Moment.CARD_TAKEN, secret=int(card))
    elif card in table.components.cards:
        table.foretell(Foretold.CARD_TEXT, card=card)
        gain_enterprise(state, family, card)
        tell(table, Happened.TOOK_CARD, family, card=card)
    else:
        table.foretell(Foretold.CARD_TEXT, card=card)
        _marry(table, family, Spouse(card))
    await _divest(table, family)
    if table.version < 2:
        # Version 1 let Esther Summerson's family keep a card by playing it.
        return
    if cards := _discard_played(state, family):
        table.tell(Happened.DISCARDED, family, items=tuple(map(ids.card, cards)))


def _discard_played(state: State, family: int) -> list[str]:
    """The faceup blackmail that Esther Summerson makes the family give up."""
    if Spouse.ESTHER_SUMMERSON not in heeded(state, family):
        return []
    played = [it for it in state.secrets if it.holder == family and it.played]
    for secret in played:
        secret.holder = None
    return [secret.card for secret in played]


def _marry(table: Table, family: int, spouse: Spouse) -> None:
    state, own = table.state, table.state.families[family]
    own.spouses.append(spouse)
    text = spouse if spouse in heeded(state, family) else None
    if text is Spouse.LADY_GLENCORA:
        own.opportunity = None
    elif text is Spouse.LADY_NEWCOME:
        state.promises.pop(ids.promise(Promise.ENTERPRISE_VOTES, family), None)
    elif text is Spouse.ESTHER_SUMMERSON:
        _discard_played(state, family)
    elif text is Spouse.JOSEPH_SEDLEY:
        state.exchange = [None if it == family else it for it in state.exchange]
    tell(table, Happened.MARRIED, family, spouse=spouse, vp=table.components.spouses[spouse].vp)
    if text is Spouse.JOSEPH_SEDLEY and holder_of(state, CHAIRMAN) == family:
        vacate(state, CHAIRMAN)
        own.shares += 1
        table.tell(Happened.STEPPED_DOWN, family)


def forbidden(state: State, box: Components, family: int) -> list[str]:
    """What the family holds against the wishes of a spouse."""
    own = state.families[family]
    cards = (it for it in own.enterprises if barring_spouse(state, family, box.kind_of[it]))
    items = list(map(ids.card, cards))
    if Spouse.JOSEPH_SEDLEY in heeded(state, family):
        items += [ids.SHARE] * own.shares
    if Spouse.ESTHER_SUMMERSON in heeded(state, family):
        items += map(ids.secret, facedown(state, family))
    return items


async def _divest(table: Table, family: int) -> None:
    """Have the family give up what a spouse forbids, after one window in which to trade it away."""
    state, box, own = table.state, table.components, table.state.families[family]
    discard = (Move(Verb.DISCARD, ids.ALL),)
    answer = await ask(
        table,
        family,
        lambda: note(Prompt.DIVEST, items=tuple(forbidden(state, box, family))),
        lambda: discard if forbidden(state, box, family) else (),
        pause=True,
    )
    if answer == PASS:
        return
    items = forbidden(state, box, family)
    for item in items:
        if item == ids.SHARE:
            own.shares -= 1
        elif ids.kind_of(item) == "secret":
            state.secrets[ids.number_of(item)].holder = None
        else:
            lose_enterprise(state, family, ids.name_of(item))
    table.tell(Happened.DISCARDED, family, items=tuple(items))


def _draw(table: Table) -> str:
    state = table.state
    card = table.chance.draw(state.london_deck)
    if card not in table.components.blackmail:
        return ids.card(card)
    state.secrets.append(Secret(card=card))
    return ids.secret(len(state.secrets) - 1)


def _discard(state: State, piece: str) -> None:
    if ids.kind_of(piece) == "card":
        state.london_discards.append(ids.name_of(piece))


def refill_display(table: Table) -> None:
    state = table.state
    for piece in state.display:
        _discard(state, piece)
    number = min(table.components.supply.london_display, len(state.london_deck))
    state.display = [_draw(table) for _ in range(number)]
    if state.crown is not None:
        state.crown.splay = state.display.copy()
    table.tell(Happened.DISPLAY_DEALT, cards=tuple(state.display))


async def close_season(table: Table) -> None:
    refill_display(table)
    forget_the_season(table.state)
    for family, own in enumerate(table.state.families):
        if number := own.pensioners:
            own.pensioners = 0
            table.tell(Happened.PENSIONERS_LEFT, family, number=number)
