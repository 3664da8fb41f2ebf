"""Hiring every office but the Chairman's, with nepotism and promotions."""

from collections.abc import Iterable

from engines.core.events import Note, note
from engines.core.moves import PASS, Move
from engines.john_company import ids, names
from engines.john_company.common.agenda import consulted
from engines.john_company.common.company import director, holder_of, vacate
from engines.john_company.common.india import controlled
from engines.john_company.common.telling import tell
from engines.john_company.crown.rewards import pay_for_nepotism
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask, consents, refusers
from engines.john_company.mechanics.pauses import last_call
from engines.john_company.names import Moment, Promise
from engines.john_company.rules.deals.promises import offer_call
from engines.john_company.state import Fill, Hiring, Office, Refused, State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb


def hiring_office(state: State, office: str) -> str:
    if (region := names.governed_by(office)) is not None:
        return names.president_of(state.regions[region].presidency or region)
    return director(state) if names.presided_by(office) else names.CHAIRMAN


def candidates(state: State, office: str) -> list[str]:
    """The pieces that the office may be filled from."""
    everywhere = state.presidencies
    if (home := names.presided_by(office)) is not None:
        governors = map(names.governor_of, controlled(state, home))
        return _writers(state, [home]) + _holders(state, governors)
    if (region := names.governed_by(office)) is not None:
        home = state.regions[region].presidency or region
        return _writers(state, [home]) + _officers(state, [home])
    if office == names.MILITARY:
        commanders = [
            ids.commander(name, it.commander)
            for name, it in everywhere.items()
            if it.commander is not None
        ]
        trainees = [*map(ids.trainee, dict.fromkeys(state.trainees))]
        return commanders or _officers(state, everywhere) or trainees
    if office == director(state):
        others = (it for it in state.offices if it != names.CHAIRMAN and not names.governed_by(it))
        return _holders(state, others) or _writers(state, everywhere)
    on_orders = [
        ids.writer(order, fill.writer)
        for order, fill in state.filled.items()
        if fill.writer is not None
    ]
    return _writers(state, everywhere) + on_orders


def _writers(state: State, presidencies: Iterable[str]) -> list[str]:
    return [
        ids.writer(name, family)
        for name in presidencies
        for family in dict.fromkeys(state.presidencies[name].writers)
    ]


def _officers(state: State, presidencies: Iterable[str]) -> list[str]:
    return [
        ids.officer(name, family)
        for name in presidencies
        for family in dict.fromkeys(state.presidencies[name].officers)
    ]


def _holders(state: State, offices: Iterable[str]) -> list[str]:
    held = ((office, holder_of(state, office)) for office in offices)
    return [ids.holder(office, family) for office, family in held if family is not None]


def families_in_pool(state: State, office: str) -> list[int]:
    if office == names.CHAIRMAN:
        return [family for family, own in enumerate(state.families) if own.shares]
    return sorted({ids.number_of(piece) for piece in candidates(state, office)})


def why_not_hire(state: State, hiring: Hiring, hirer: int, move: Move) -> Note | None:
    if move.verb != Verb.HIRE:
        return None
    family = ids.number_of(move.piece)
    if hiring.preferred is not None:
        preferred = family == hiring.preferred
        return None if preferred else note(Refusal.PREFERENCE, family=hiring.preferred)
    if family == hirer and (refused := refusers(state, ids.office(hiring.office))):
        return note(Refusal.CONSENT_REFUSED, families=tuple(refused))
    return None


def hires(state: State, hirer: int) -> list[Move]:
    hiring = state.hiring
    if hiring is None or holder_of(state, hiring_office(state, hiring.office)) is None:
        return []
    target = ids.office(hiring.office)
    moves = (Move(Verb.HIRE, it, target) for it in candidates(state, hiring.office))
    return [move for move in moves if why_not_hire(state, hiring, hirer, move) is None]


async def hire_next(table: Table) -> None:
    office = table.state.task.subject
    if office in table.state.offices and table.state.offices[office].holder is None:
        await hire(table, office)


async def hire(table: Table, office: str) -> None:
    state = table.state
    hirer = holder_of(state, hiring_office(state, office))
    hiring = state.hiring = Hiring(office=office, pool=families_in_pool(state, office))
    piece = None
    if hirer is not None:
        await call_for_preference(table, office, hirer)
        piece = await _choose(table, hiring, hirer)
    state.hiring = None
    if piece is None:
        table.tell(Happened.LEFT_VACANT, office=office)
        return
    fatigue = state.offices[office].fatigue = _leave_post(state, piece)
    if fatigue:
        table.foretell(Foretold.FATIGUE, cubes=fatigue)
    family = state.offices[office].holder = ids.number_of(piece)
    tell(table, Happened.HIRED, hirer, office=office, piece=piece, family=family)


async def call_for_preference(table: Table, office: str, hirer: int | None = None) -> None:
    """The last call for Hiring Preference in a contest. A hirer has its own window for it."""

    def contenders() -> list[int]:
        pool = families_in_pool(table.state, office)
        return [it for it in pool if it != hirer] if len(pool) > 1 else []

    await last_call(table, Moment.HIRING, contenders)


async def _choose(table: Table, hiring: Hiring, hirer: int) -> str | None:
    state, office = table.state, hiring.office

    def why_not(move: Move) -> Note | None:
        if move.verb == Verb.HIRE and move.piece not in candidates(state, office):
            return note(Refusal.NOT_A_CANDIDATE, office=office)
        return why_not_hire(state, hiring, hirer, move)

    while True:
        contested = hiring.preferred is None and len(families_in_pool(state, office)) > 1
        prompt = note(Prompt.HIRE, office=office)
        move = await ask(
            table, hirer, prompt, lambda: hires(state, hirer), why_not, pause=contested
        )
        if move == PASS:
            return None
        if ids.number_of(move.piece) != hirer or hiring.preferred is not None:
            return move.piece
        hiring.nominee = move.piece
        allowed = await _nepotism_allowed(table, hiring, hirer)
        hiring.nominee = None
        if allowed and hiring.preferred in (None, hirer):
            return move.piece


async def _nepotism_allowed(table: Table, hiring: Hiring, hirer: int) -> bool:
    state, subject = table.state, ids.office(hiring.office)
    pool = families_in_pool(state, hiring.office)

    def overruled() -> bool:
        return hiring.preferred is not None

    favor = Move(Favor.HIRING_NEPOTISM_BY_HUMAN, hiring.nominee or "", subject)
    for rival in consulted(state, hirer):
        if rival not in pool or rival in hiring.consented:
            continue
        if not await consents(
            table, hirer, rival, Prompt.ALLOW_NEPOTISM, subject, moot=overruled, favor=favor
        ):
            if overruled():
                return False
            promise = Promise.NEPOTISM_CONSENT
            if await offer_call(table, promise, rival, hirer=hirer, office=hiring.office) is None:
                return False
            state.refusals = [it for it in state.refusals if it != Refused(rival, subject)]
        hiring.consented.append(rival)
    pay_for_nepotism(table, hirer, pool)
    return True


def _leave_post(state: State, piece: str) -> int:
    """Lift the piece, and say how much fatigue it brings along."""
    place, family = ids.place_of(piece), ids.number_of(piece)
    match ids.kind_of(piece):
        case "holder":
            fatigue = state.offices[place].fatigue
            vacate(state, place)
            return fatigue
        case "writer" if place in state.filled:
            state.filled[place] = Fill(state.filled[place].presidency, None)
        case "writer":
            state.presidencies[place].writers.remove(family)
        case "officer":
            state.presidencies[place].officers.remove(family)
        case "commander":
            state.presidencies[place].commander = None
        case _:
            state.trainees.remove(family)
    return 0


async def open_china(table: Table) -> None:
    table.state.offices[names.SUPERINTENDENT] = Office()
    table.state.seas[names.CHINA] = []
    table.tell(Happened.CHINA_OPENED)
    await hire(table, names.SUPERINTENDENT)
