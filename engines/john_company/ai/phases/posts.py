"""Who gets an office or a command, and who loses one."""

from collections.abc import Mapping

from engines.core.moves import PASS, Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings, ledger
from engines.john_company.common.company import vacate
from engines.john_company.mechanics.asking import NO, YES
from engines.john_company.names import CHAIRMAN, Duty
from engines.john_company.rules.offices import election, hiring
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb


def hired(outlook: Outlook, office: str, piece: str) -> Gains:
    kind, place, family = ids.kind_of(piece), ids.place_of(piece), ids.number_of(piece)

    def promote(state: State) -> None:
        if kind == "holder":
            state.offices[office].fatigue = state.offices[place].fatigue
            vacate(state, place)
        elif kind == "commander":
            state.presidencies[place].commander = None
        elif kind == "trainee":
            state.trainees.remove(family)
        elif place not in state.presidencies:
            state.filled.pop(place, None)
        elif kind == "writer":
            state.presidencies[place].writers.remove(family)
        else:
            state.presidencies[place].officers.remove(family)
        state.offices[office].holder = family

    return outlook.after(promote, (office, piece)) + outlook.entrusting(family, office)


def preferment(outlook: Outlook, hirer: int, office: str, family: int) -> Gains:
    """What changes if the hirer takes this family's candidate in place of its own choice."""
    own = (it for it in hiring.candidates(outlook.state, office) if ids.number_of(it) == family)
    preferred = outlook.outcome(hirer, [hired(outlook, office, piece) for piece in own])
    return preferred - _otherwise(outlook, hirer, office)


def _pledges(state: State, duty: Duty) -> dict[int, int]:
    return {it.family: it.to for it in state.ledger if ledger.duty_of(it.item) is duty}


def _rivals_to_ask(state: State, hirer: int) -> list[int]:
    assert state.hiring is not None
    pool = hiring.families_in_pool(state, state.hiring.office)
    return [it for it in pool if it != hirer and it not in state.hiring.consented]


def _otherwise(outlook: Outlook, hirer: int, office: str) -> Gains:
    """What follows if the hirer is refused its own candidate."""
    others = (it for it in hiring.candidates(outlook.state, office) if ids.number_of(it) != hirer)
    return outlook.outcome(hirer, [hired(outlook, office, piece) for piece in others])


def hire(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise candidates. The hirer's own counts for the little that asking is likely to gain."""
    state, hirer = outlook.state, question.seat
    assert state.hiring is not None
    office = state.hiring.office
    hires = (move for move in question.moves if move.verb == Verb.HIRE)
    appraisal = {move: hired(outlook, office, move.piece) for move in hires}
    others = [it for move, it in appraisal.items() if ids.number_of(move.piece) != hirer]
    if others:
        pledged = [it for it, to in _pledges(state, Duty.CONSENT).items() if to == hirer]
        doubtful = [it for it in _rivals_to_ask(state, hirer) if it not in (*pledged, state.seats)]
        bound = (ids.promise("nepotism_consent", it) for it in doubtful)
        chance = 0.25 ** sum(state.promises.get(card) != hirer for card in bound)
        otherwise = outlook.outcome(hirer, others)
        for move, gains in appraisal.items():
            if ids.number_of(move.piece) == hirer:
                appraisal[move] = gains * chance + otherwise * (1 - chance)
    return appraisal


def nepotism(
    outlook: Outlook, hirer: int, office: str, nominee: str | None = None, giver: int | None = None
) -> Gains:
    """What one more family's consent is worth, given that the rest may still refuse."""
    own = [it for it in hiring.candidates(outlook.state, office) if ids.number_of(it) == hirer]
    if not own or giver not in (None, *_rivals_to_ask(outlook.state, hirer)):
        return NOTHING
    allowed = outlook.outcome(
        hirer, [hired(outlook, office, it) for it in own if nominee in (None, it)]
    )
    others = max(0, len(_rivals_to_ask(outlook.state, hirer)) - 1)
    return (allowed - _otherwise(outlook, hirer, office)) * 0.5**others


def allow_nepotism(outlook: Outlook, question: Question) -> Appraisal:
    pending = outlook.state.hiring
    assert pending is not None and pending.nominee is not None
    hirer = ids.number_of(pending.nominee)
    return {NO: NOTHING, YES: nepotism(outlook, hirer, pending.office, pending.nominee)}


def chaired(outlook: Outlook, family: int) -> Gains:
    def seat(state: State) -> None:
        state.families[family].shares -= 1
        state.offices[CHAIRMAN].holder = family

    return outlook.after(seat, ("chair", family)) + outlook.entrusting(family, CHAIRMAN)


def election_result(outlook: Outlook, backing: Mapping[int, int]) -> Gains:
    """The gains of an election in which each family that has not spoken backs itself."""
    state = outlook.state
    assert state.hiring is not None
    sitting = election.shareholders(state)
    pledged = {it: to for it, to in _pledges(state, Duty.SUPPORT).items() if to in sitting}
    support = {it: it for it in sitting} | pledged | state.hiring.support | dict(backing)
    for candidate in sitting:
        votes = sum(state.families[it].shares for it in sitting if support[it] == candidate)
        if votes >= holdings.majority(state):
            return chaired(outlook, candidate)
    if state.chair_marker in sitting:
        return chaired(outlook, state.chair_marker)
    return outlook.outcome(state.chair_marker, [chaired(outlook, it) for it in sitting])


def elect(outlook: Outlook, question: Question) -> Appraisal:
    family, appraisal = question.seat, {}
    for move in question.moves:
        if move.verb != Verb.SUPPORT:
            continue
        candidate = ids.number_of(move.target)
        if question.prompt.kind == Prompt.BREAK_DEADLOCK:
            appraisal[move] = chaired(outlook, candidate)
        else:
            pride = points(family, 0.05 * (candidate == family))
            appraisal[move] = election_result(outlook, {family: candidate}) + pride
    return appraisal


def command_of(outlook: Outlook, home: str, family: int) -> Gains:
    worth = 0.1 + 0.2 * outlook.forecast.later
    ousted = outlook.state.presidencies[home].commander
    return points(family, worth) + (NOTHING if ousted is None else points(ousted, -worth))


def appoint(outlook: Outlook, question: Question) -> Appraisal:
    def gains(move: Move) -> Gains:
        return command_of(outlook, ids.place_of(move.piece), ids.number_of(move.piece))

    appraisal: Appraisal = {PASS: NOTHING} if PASS in question.moves else {}
    return appraisal | {move: gains(move) for move in question.moves if move.verb == Verb.APPOINT}


def allow_command(outlook: Outlook, question: Question) -> Appraisal:
    home = ids.name_of(str(question.prompt.facts["subject"]))
    return {NO: NOTHING, YES: command_of(outlook, home, outlook.state.prime_minister)}


def accuse(outlook: Outlook, question: Question) -> Appraisal:
    accusations = (move for move in question.moves if move.verb == Verb.ACCUSE)
    return {move: outlook.dismissal(ids.place_of(move.piece)) for move in accusations}


def board_of_control(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise a dismissal. The only one of the turn is kept for a holder who is worth it."""
    office = str(question.prompt.facts["office"])
    return {NO: points(question.seat, 0.4), YES: outlook.dismissal(office) + company(-1)}
