"""When to call in a promise or play blackmail."""

from engines.core.moves import PASS, Move
from engines.core.table import Question
from engines.john_company import ids, names, previews
from engines.john_company.ai.phases import laws, posts
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings
from engines.john_company.names import Blackmail, Phase, Result, Venture
from engines.john_company.rules.deals import blackmail
from engines.john_company.rules.offices import hiring
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb

KEEPING = 0.35
"""The worth of keeping a card back, for each turn to come."""
WELL_PAID = 2
TIMES_FOR_A_SCANDAL = (Prompt.SELECT_LAW, Prompt.POLICY, Prompt.AFTER_TAKING, Prompt.BEFORE_REFRESH)


def call_in(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise calling a promise in. It is kept back only from a trifle, while turns remain."""
    facts, family, worthwhile = question.prompt.facts, question.seat, True
    if question.prompt.kind == Prompt.CALL_BONUS:
        worthwhile = facts["bonus"] not in range(WELL_PAID)
    elif question.prompt.kind == Prompt.CALL_VOTES:
        worthwhile = facts["votes"] not in range(WELL_PAID)
    elif question.prompt.kind == Prompt.CALL_CONSENT:
        hirer = facts["hirer"]
        assert isinstance(hirer, int)
        gains = posts.nepotism(outlook, hirer, str(facts["office"]))
        return {it: NOTHING if it == PASS else gains for it in reversed(question.moves)}
    worth = points(family, 0.8 if worthwhile or not outlook.forecast.turns_left else -0.1)
    return {move: NOTHING if move == PASS else worth for move in question.moves}


def lead_elephant(outlook: Outlook, question: Question) -> Appraisal:
    def gains(move: Move) -> Gains:
        regions = ids.particulars_of(move.target)
        state = outlook.state
        threatened = any(state.regions[it].presidency for it in regions)
        at_home = any(it in state.presidencies for it in regions)
        gift = outlook.cash({question.seat: move.amount})
        return gift + company(-6 * threatened - 2 * at_home)

    return {move: gains(move) for move in question.moves if move.verb == Verb.LEAD_ELEPHANT}


def is_worth_calling(state: State, card: str, full: int) -> bool:
    """Whether the guarantor of a cash promise can pay it in full."""
    return state.families[ids.number_of(card)].cash >= full


def is_worth_playing(outlook: Outlook, window: Question, card: Blackmail) -> bool:
    return worth_of_playing(outlook, window, card) > 0


def worth_of_playing(outlook: Outlook, window: Question, card: Blackmail) -> float:
    """Beside keeping the card for later."""
    gains = _gains(outlook, window, card)
    keeping = KEEPING * outlook.forecast.later * outlook.params.patience
    return outlook.interest(outlook.seat, gains) - (keeping + 0.01)


def _gains(outlook: Outlook, window: Question, card: Blackmail) -> Gains:
    state, box, family = outlook.state, outlook.box, outlook.seat
    match card:
        case Blackmail.MAN_ON_THE_INSIDE:
            return points(family, 3)
        case Blackmail.ENVOY_TO_THE_MUGHALS:
            return points(family, 3)
        case Blackmail.THE_PRIME_MINISTERS_EAR if state.phase is Phase.FAMILY:
            pairs = zip(state.power, box.power.spaces, strict=True)
            swaps = [
                laws.swapped(outlook, marker, state.power[space.above])
                for marker, space in pairs
                if space.above is not None
            ]
            return outlook.outcome(family, swaps)
        case Blackmail.COMPANY_FRAUD:
            dice = len(holdings.offices_of(state, family))
            highest = sum(1 - (face / previews.FACES) ** dice for face in range(previews.FACES))
            taken = min(2 * highest, state.balance)
            shortfall = previews.surplus(state, box) < taken
            return (
                outlook.cash({family: taken}) + company(-taken / 2) - outlook.standing * shortfall
            )
        case Blackmail.LETTERS_OF_INTRODUCTION if window.prompt.kind == Prompt.RETIRE:
            return outlook.after(lambda it: setattr(it.families[family], "introduced", True))
        case Blackmail.SCANDAL_IN_INDIA | Blackmail.SCANDAL_ON_LEADENHALL_STREET if (
            window.prompt.kind in TIMES_FOR_A_SCANDAL
            or (window.prompt.kind == Prompt.VOTE and window.seat == family)
        ):
            offices = map(ids.place_of, blackmail.scandal_targets(state, card))
            return outlook.outcome(family, [outlook.dismissal(office) for office in offices])
        case Blackmail.HIRING_PREFERENCE:
            return _preferment(outlook)
        case Blackmail.MERCANTILE_CONNECTION | Blackmail.DIPLOMATIC_CONNECTION:
            return _second_roll(outlook)
    return NOTHING


def _preferment(outlook: Outlook) -> Gains:
    state, family = outlook.state, outlook.seat
    assert state.hiring is not None
    office = state.hiring.office
    if len(hiring.families_in_pool(state, office)) < 2:
        return NOTHING
    if office == names.CHAIRMAN:
        return posts.chaired(outlook, family) - posts.election_result(outlook, {})
    own = (it for it in hiring.candidates(state, office) if ids.number_of(it) == family)
    return outlook.outcome(family, [posts.hired(outlook, office, piece) for piece in own])


def _second_roll(outlook: Outlook) -> Gains:
    check = outlook.state.check
    assert check is not None
    won, lost = outlook.cash({check.family: 3}), outlook.dismissal(check.place)
    if check.venture is Venture.TRADE and check.place in outlook.state.offices:
        won += company(12)
    elif check.venture is Venture.FIRM:
        won *= 3
    elif check.venture is Venture.DEPLOY:
        won, lost = won + outlook.trophies(check.family, 1), points(check.family, -0.7)
    odds, result = previews.odds(len(check.faces) // 2), previews.check_result(outlook.state)
    standing = (
        won if result is Result.SUCCESS else lost if result is Result.CATASTROPHE else NOTHING
    )
    return won * odds.success + lost * odds.catastrophe - standing
