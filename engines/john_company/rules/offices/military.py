"""Military Affairs transfers troops, assigns new officers and appoints Commanders."""

from bisect import insort

from engines.core.events import Note, note
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.common.agenda import again, consulted
from engines.john_company.common.company import acting, officeholder
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.telling import tell
from engines.john_company.crown.rewards import pay_for_nepotism
from engines.john_company.crown.vocabulary import CrownRefusal, Favor
from engines.john_company.mechanics.asking import FINISH, ask, consents, refusers
from engines.john_company.names import MILITARY, Law
from engines.john_company.state import Presidency, State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

TRANSFERS = 2


def transfers_left(state: State) -> int:
    return 0 if acting(state).assigning else TRANSFERS - acting(state).transfers


def transfers(state: State) -> list[Move]:
    found = []
    for home, army in state.presidencies.items():
        troops = [ids.officer(home, family) for family in dict.fromkeys(army.officers)]
        troops += [ids.regiment(home)] if army.regiments else []
        targets = [ids.army(other) for other in state.presidencies if other != home]
        found += [Move(Verb.TRANSFER, piece, target) for piece in troops for target in targets]
    return found


def moves(state: State) -> list[Move]:
    found = transfers(state) if transfers_left(state) else []
    for family in dict.fromkeys(state.trainees):
        trainee = ids.trainee(family)
        found += [Move(Verb.ASSIGN, trainee, ids.army(it)) for it in state.presidencies]
    return found if state.trainees else [*found, FINISH]


def _why_not(state: State, move: Move) -> Note | None:
    if move == FINISH:
        return note(Refusal.MUST_ASSIGN)
    if move.verb == Verb.TRANSFER and not transfers_left(state):
        return note(Refusal.TRANSFERS_OVER)
    return None


async def act(table: Table) -> None:
    state = table.state
    family, left = officeholder(state, MILITARY), transfers_left(state)
    prompt = note(Prompt.MILITARY if left else Prompt.ASSIGN, transfers=left)
    move = await ask(table, family, prompt, lambda: moves(state), lambda it: _why_not(state, it))
    if move == FINISH:
        await appoint_commanders(table, family)
    else:
        post(table, family, move)
        again(state)


def post(table: Table, family: int, move: Move) -> None:
    """Carry out a transfer of troops, or a new officer's assignment."""
    state, operation = table.state, acting(table.state)
    goal = state.presidencies[ids.name_of(move.target)]
    if move.verb == Verb.ASSIGN:
        operation.assigning = True
        state.trainees.remove(ids.number_of(move.piece))
        insort(goal.officers, ids.number_of(move.piece))
    else:
        operation.transfers += 1
        origin = state.presidencies[ids.place_of(move.piece)]
        if ids.kind_of(move.piece) == "regiment":
            origin.regiments -= 1
            goal.regiments += 1
        else:
            origin.officers.remove(ids.number_of(move.piece))
            insort(goal.officers, ids.number_of(move.piece))
    tell(table, Happened.TRANSFERRED, family, piece=move.piece, target=move.target)


def contenders(army: Presidency) -> list[int]:
    """The families with the most pieces, unless the Commander's is among them."""
    ranks = army.officers if army.commander is None else [*army.officers, army.commander]
    most = max(map(ranks.count, ranks), default=0)
    leaders = [family for family in dict.fromkeys(ranks) if ranks.count(family) == most]
    return [] if army.commander in leaders else leaders


def _appointment(home: str, family: int) -> Move:
    return Move(Verb.APPOINT, ids.officer(home, family), ids.army(home))


async def appoint_commanders(table: Table, family: int) -> None:
    for home in table.state.presidencies:
        await _appoint_commander(table, family, home)


async def _appoint_commander(table: Table, family: int, home: str) -> None:
    state = table.state
    eligible = contenders(state.presidencies[home])
    if moves := [
        _appointment(home, it)
        for it in eligible
        if is_crown(state, it) or state.seats not in eligible
    ]:
        move = await ask(
            table,
            family,
            note(Prompt.APPOINT, army=home),
            lambda: moves,
            lambda move: _why_not_appoint(state, eligible, move),
        )
        _promote(table, family, move)


def _why_not_appoint(state: State, eligible: list[int], move: Move) -> Note | None:
    if move.verb != Verb.APPOINT:
        return None
    tied = ids.number_of(move.piece) in eligible and state.seats in eligible
    return note(CrownRefusal.CROWN_COMMANDS if tied else Refusal.TOO_FEW_PIECES)


def _promote(table: Table, by: int, move: Move) -> None:
    home, family = ids.place_of(move.piece), ids.number_of(move.piece)
    army = table.state.presidencies[home]
    army.officers.remove(family)
    if army.commander is not None:
        insort(army.officers, army.commander)
    army.commander = family
    tell(table, Happened.APPOINTED, by, army=home, family=family)


async def oversee(table: Table) -> None:
    """Let the Prime Minister replace one Commander, under Military Oversight."""
    state, minister = table.state, table.state.prime_minister

    def moves() -> list[Move]:
        replacements = [
            _appointment(home, family)
            for home, army in state.presidencies.items()
            for family in dict.fromkeys(army.officers)
            if army.commander not in (None, family)
            and not (family == minister and refusers(state, ids.army(home)))
        ]
        return [*replacements, PASS]

    move = await ask(table, minister, note(Prompt.OVERSIGHT), moves)
    if move == PASS:
        return
    army = state.presidencies[ids.name_of(move.target)]
    if ids.number_of(move.piece) == minister:
        pool = [it for it in consulted(state, minister) if it in (*army.officers, army.commander)]
        favor = Move(Favor.HIRING_NEPOTISM_BY_HUMAN, move.piece, move.target)
        for rival in pool:
            if not await consents(
                table, minister, rival, Prompt.ALLOW_COMMAND, move.target, favor=favor
            ):
                again(state)
                return
        pay_for_nepotism(table, minister, pool)
    tell(table, Happened.LAW_USED, minister, law=Law.MILITARY_OVERSIGHT)
    _promote(table, minister, move)
