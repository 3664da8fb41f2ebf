"""Blackmail cards: when each may be played, and what it does."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import india
from engines.john_company.common.company import dismiss
from engines.john_company.common.holdings import offices_of
from engines.john_company.foresight.vocabulary import Foretold, Stake
from engines.john_company.mechanics import success
from engines.john_company.mechanics.asking import ask_alone
from engines.john_company.mechanics.pauses import pause
from engines.john_company.names import Blackmail, Moment, Phase, Shape, Venture
from engines.john_company.rules.india import elephant
from engines.john_company.rules.offices.hiring import families_in_pool
from engines.john_company.rules.parliament import policy
from engines.john_company.state import Check, Elephant, Secret, State, Step, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

AFTER_REVENUE = (Phase.EVENTS_IN_INDIA, Phase.PARLIAMENT, Phase.UPKEEP)
BEFORE_EVENTS = (
    Phase.SPECIAL_SESSION,
    Phase.LONDON_SEASON,
    Phase.FAMILY,
    Phase.FIRMS,
    Phase.HIRING,
    Phase.COMPANY_OPERATION,
    Phase.BONUSES,
    Phase.REVENUE,
)


def scandal_targets(state: State, card: Blackmail) -> list[str]:
    def in_india(office: str) -> bool:
        local = names.presided_by(office) or names.governed_by(office)
        return bool(local) or office == names.GOVERNOR_GENERAL

    return [
        ids.holder(name, office.holder)
        for name, office in state.offices.items()
        if office.holder is not None and in_india(name) == (card is Blackmail.SCANDAL_IN_INDIA)
    ]


def is_timely(state: State, family: int, card: Blackmail, window: Note, number: int) -> bool:
    if state.moment is Moment.BLACKMAIL_PLAYED:
        assert state.playing is not None
        return card is Blackmail.MAN_ON_THE_INSIDE and state.secrets[state.playing].holder != family
    match card:
        case Blackmail.THE_PRIME_MINISTERS_EAR:
            nobody_has_acted = window.kind in (Prompt.BEFORE_FAMILY, Prompt.FAMILY_ACTION) and (
                state.task.family == state.chair_marker
            )
            return state.phase in (Phase.SPECIAL_SESSION, Phase.LONDON_SEASON) or nobody_has_acted
        case Blackmail.COMPANY_FRAUD:
            return state.moment is Moment.REVENUE and bool(offices_of(state, family))
        case Blackmail.LETTERS_OF_INTRODUCTION:
            return state.task.step is Step.RETIRE and state.task.family == family
        case Blackmail.SCANDAL_ON_LEADENHALL_STREET | Blackmail.SCANDAL_IN_INDIA:
            just_taken = window.kind == Prompt.AFTER_TAKING and window.facts["secret"] == number
            timely = just_taken or state.phase in AFTER_REVENUE
            return timely and bool(scandal_targets(state, card))
        case Blackmail.HIRING_PREFERENCE:
            return state.hiring is not None and family in families_in_pool(
                state, state.hiring.office
            )
        case Blackmail.ENVOY_TO_THE_MUGHALS:
            return state.phase in BEFORE_EVENTS or state.moment is Moment.EVENTS
        case Blackmail.MERCANTILE_CONNECTION:
            return state.moment is Moment.TRADE_CHECK
        case Blackmail.DIPLOMATIC_CONNECTION:
            return state.moment is Moment.DEPLOY_CHECK
        case Blackmail.MAN_ON_THE_INSIDE:
            return False


def plays(state: State, family: int, window: Note) -> list[Move]:
    return [
        Move(Verb.PLAY, ids.secret(number), ids.card(secret.card))
        for number, secret in enumerate(state.secrets)
        if secret.holder == family
        and not secret.played
        and is_timely(state, family, Blackmail(secret.card), window, number)
    ]


def why_not_play(state: State, family: int, move: Move) -> Note:
    secret = state.secrets[ids.number_of(move.piece)]
    if secret.holder != family or secret.played:
        return note(Refusal.NOT_YOUR_BLACKMAIL)
    return note(Refusal.UNTIMELY, card=secret.card)


async def play(table: Table, family: int, move: Move) -> None:
    state, number = table.state, ids.number_of(move.piece)
    secret = state.secrets[number]
    secret.played, card = True, Blackmail(secret.card)
    _foretell(table, family, card)
    table.reveal()
    table.tell(Happened.BLACKMAILED, family, card=card, secret=number)
    if card is Blackmail.MAN_ON_THE_INSIDE:
        assert state.playing is not None
        _intercept(table, family, state.secrets[state.playing])
        return
    state.playing = number
    await pause(table, family, Moment.BLACKMAIL_PLAYED, card=card)
    state.playing = None
    if secret.holder == family:
        await _take_effect(table, family, card)


def _foretell(table: Table, family: int, card: Blackmail) -> None:
    state = table.state
    table.foretell(Foretold.CARD_TEXT, card=card)
    if card is Blackmail.COMPANY_FRAUD:
        least, most = (_embezzled(state, face) for face in (1, success.SIX))
        table.foretell(Foretold.FRAUD, dice=len(offices_of(state, family)), least=least, most=most)
    elif card in (Blackmail.MERCANTILE_CONNECTION, Blackmail.DIPLOMATIC_CONNECTION):
        assert state.check is not None
        kind = Stake.FIRM_REROLL if state.check.venture is Venture.FIRM else Stake.ODDS
        table.foretell(kind, dice=_halved(state.check))


def _halved(check: Check) -> int:
    return len(check.faces) // 2


def _embezzled(state: State, highest_face: int) -> int:
    return min(2 * highest_face, state.balance)


def _intercept(table: Table, family: int, secret: Secret) -> None:
    victim, secret.holder = secret.holder, family
    table.tell(Happened.INTERCEPTED, family, card=secret.card, victim=victim)


async def _take_effect(table: Table, family: int, card: Blackmail) -> None:
    state = table.state
    match card:
        case Blackmail.THE_PRIME_MINISTERS_EAR:
            await _bend_an_ear(table, family)
        case Blackmail.COMPANY_FRAUD:
            _defraud(table, family)
        case Blackmail.LETTERS_OF_INTRODUCTION:
            state.families[family].introduced = True
        case Blackmail.SCANDAL_ON_LEADENHALL_STREET | Blackmail.SCANDAL_IN_INDIA:
            moves = [Move(Verb.ACCUSE, holder) for holder in scandal_targets(state, card)]
            move = await ask_alone(table, family, note(Prompt.SCANDAL), moves.copy)
            dismiss(table, ids.place_of(move.piece))
        case Blackmail.HIRING_PREFERENCE:
            assert state.hiring is not None
            state.hiring.preferred = family
        case Blackmail.ENVOY_TO_THE_MUGHALS:
            await _court_the_mughals(table, family)
        case Blackmail.MERCANTILE_CONNECTION | Blackmail.DIPLOMATIC_CONNECTION:
            assert state.check is not None
            success.roll(table, state.check, _halved(state.check))


async def _bend_an_ear(table: Table, family: int) -> None:
    markers = table.state.power
    moves = [
        policy.swap(marker, markers[space.above])
        for marker, space in zip(markers, table.components.power.spaces, strict=True)
        if space.above is not None
    ]
    policy.swap_markers(table, await ask_alone(table, family, note(Prompt.BEND_AN_EAR), moves.copy))


def _defraud(table: Table, family: int) -> None:
    state = table.state
    faces = tuple(table.chance.roll() for _ in offices_of(state, family))
    amount = _embezzled(state, max(faces))
    state.balance -= amount
    state.families[family].cash += amount
    table.tell(Happened.DEFRAUDED, family, faces=faces, amount=amount)


async def _court_the_mughals(table: Table, family: int) -> None:
    state, box = table.state, table.components

    def gift(stance: Elephant) -> int:
        orders = india.open_orders(state, box, stance.tail)
        return max((box.orders[order].value for order in orders), default=0)

    def place(stance: Elephant) -> str:
        tail, facing = stance.tail, stance.facing
        return ids.region(tail) if facing is None else ids.border(tail, facing)

    stances = {
        Move(Verb.LEAD_ELEPHANT, ids.ELEPHANT, place(stance), gift(stance)): stance
        for region in box.regions
        for stance in elephant.stances(state, box, region, Shape.CIRCLE)
    }
    move = await ask_alone(table, family, note(Prompt.LEAD_ELEPHANT), lambda: list(stances))
    elephant.move_to(table, stances[move])
    table.foretell(Foretold.CRISIS, region=stances[move].tail)
    state.families[family].cash += move.amount
    table.tell(Happened.GIFT, family, region=stances[move].tail, amount=move.amount)
