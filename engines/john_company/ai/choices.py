"""Which appraiser answers which question."""

from collections.abc import Callable
from functools import partial

from engines.ai.styles import bonus
from engines.core.chance import Chance
from engines.core.moves import PASS, Move
from engines.core.table import Question
from engines.john_company.ai.deals import asides, favors, trust
from engines.john_company.ai.phases import (
    army,
    budget,
    firm_consents,
    firm_dividends,
    firms,
    household,
    parliament,
    posts,
    presidency,
    shipping,
)
from engines.john_company.ai.traits import traits_of
from engines.john_company.ai.valuation.gains import Appraisal, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import ledger
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.mechanics.asking import FINISH, NO
from engines.john_company.vocabulary import Prompt, Verb

APPRAISERS: dict[str, Callable[[Outlook, Question], Appraisal]] = {
    Prompt.DRAFT: household.draft,
    Prompt.RETIRE: household.retire,
    Prompt.PICK_CARD: household.pick_card,
    Prompt.FAMILY_ACTION: household.act,
    Prompt.SECOND_ACTION: household.act,
    Prompt.EXTRA_WRITER: household.act,
    Prompt.EXTRA_ACTION: household.act,
    Prompt.ALLOW_BROKER: household.allow_broker,
    Prompt.RECALL: household.forfeit,
    Prompt.SHORT_OF_TAX: household.forfeit,
    Prompt.SHORT_OF_UPKEEP: household.forfeit,
    Prompt.ELECT: posts.elect,
    Prompt.BREAK_DEADLOCK: posts.elect,
    Prompt.HIRE: posts.hire,
    Prompt.ALLOW_NEPOTISM: posts.allow_nepotism,
    Prompt.APPOINT: posts.appoint,
    Prompt.OVERSIGHT: posts.appoint,
    Prompt.ALLOW_COMMAND: posts.allow_command,
    Prompt.ACCUSE: posts.accuse,
    Prompt.SCANDAL: posts.accuse,
    Prompt.BOARD_OF_CONTROL: posts.board_of_control,
    Prompt.ALLOCATE: budget.allocate,
    Prompt.BORROW: budget.allocate,
    Prompt.ALLOW_DEBT: budget.allow_debt,
    Prompt.DIVIDENDS: budget.dividends,
    Prompt.ROYAL_PROTECTION: budget.royal_protection,
    Prompt.DIRECT: shipping.direct,
    Prompt.ENVOY_RESULT: shipping.envoy_result,
    Prompt.SHIPPING: shipping.launch,
    Prompt.REQUISITION_SHIPS: shipping.requisition,
    Prompt.REQUISITION_TROOPS: shipping.requisition,
    Prompt.PRESIDE: presidency.preside,
    Prompt.STAND_IN: presidency.preside,
    Prompt.SPEND: presidency.spend,
    Prompt.FILL: presidency.fill,
    Prompt.CHINA: presidency.china,
    Prompt.ADMINISTER: presidency.administer,
    Prompt.ADMINISTER_RESULT: presidency.reward,
    Prompt.GOVERN: presidency.govern,
    Prompt.GOVERN_RESULT: presidency.reward,
    Prompt.PLACE_UNREST: presidency.place_unrest,
    Prompt.MILITARY: army.military,
    Prompt.ASSIGN: army.military,
    Prompt.COMMAND: army.command,
    Prompt.ALLOW_ALLIANCE: army.allow_alliance,
    Prompt.MUSTER: army.muster,
    Prompt.DEFEND: army.defend,
    Prompt.ORDER_REBELLIONS: army.order_rebellions,
    Prompt.SELECT_LAW: parliament.select_law,
    Prompt.REVIVE_LAW: parliament.select_law,
    Prompt.POLICY: parliament.turn_dial,
    Prompt.NEW_POLICY: parliament.turn_dial,
    Prompt.ADD_WINDOW_TAX: parliament.window_tax,
    Prompt.ALLOW_WINDOW_TAX: parliament.window_tax,
    Prompt.SWAP_MARKERS: parliament.swap_markers,
    Prompt.BEND_AN_EAR: parliament.swap_markers,
    Prompt.VOTE: parliament.vote,
    Prompt.CLOSE_VOTE: parliament.close_vote,
    Prompt.ALLOW_COALITION: parliament.allow_coalition,
    Prompt.CALL_CASH: asides.call_in,
    Prompt.CALL_LAST_CASH: asides.call_in,
    Prompt.CALL_BONUS: asides.call_in,
    Prompt.CALL_VOTES: asides.call_in,
    Prompt.CALL_CONSENT: asides.call_in,
    Prompt.CALL_PICK: asides.call_in,
    Prompt.REPAY: household.repay,
    Prompt.LEAD_ELEPHANT: asides.lead_elephant,
    FirmPrompt.CALL_SESSION: parliament.call_session,
    FirmPrompt.INVEST: firms.invest,
    FirmPrompt.RETURN_SHARE: firm_consents.return_share,
    FirmPrompt.STRATEGY: firms.choose_strategy,
    FirmPrompt.INITIATIVE: firms.initiative,
    FirmPrompt.FIRM_FILL: firms.fill,
    FirmPrompt.EMERGENCY: firms.emergency,
    FirmPrompt.RESCUE: firms.emergency,
    FirmPrompt.FIRM_DIVIDENDS: firm_dividends.declare,
    FirmPrompt.WAIVE: firm_dividends.waive,
    FirmPrompt.WAIVE_FOR_CROWN: firm_dividends.waive,
    FirmPrompt.WAIVE_FREELY: firm_dividends.waive,
    FirmPrompt.SPECIAL_RETIREMENT: household.retire,
    FirmPrompt.ALLOW_INVESTMENT: firm_consents.consent,
    FirmPrompt.ALLOW_SHIP: firm_consents.consent,
    FirmPrompt.ALLOW_TAKEOVER: firm_consents.consent,
    FirmPrompt.ALLOW_MERGER: firm_consents.consent,
    FirmPrompt.ALLOW_DISSOLUTION: firm_consents.consent,
    CrownPrompt.KEEP_FROM_CROWN: household.draft,
    CrownPrompt.GIVE_TO_CROWN: household.draft,
    CrownPrompt.CROWN_STOP: favors.at_a_stop,
    CrownPrompt.BUY_CONSENT: favors.at_a_stop,
}
IMPERSONAL = (
    Prompt.DEFEND,
    Prompt.ORDER_REBELLIONS,
    Prompt.REQUISITION_SHIPS,
    Prompt.REQUISITION_TROOPS,
    Prompt.ACCUSE,
    Prompt.APPOINT,
)
"""Questions whose appraisal holds whoever decides, so that it serves for the Crown's choices."""


def appraise(outlook: Outlook, question: Question) -> Appraisal:
    """The gains of each of the question's moves. Empty if the question is of an unknown kind."""
    appraiser = APPRAISERS.get(question.prompt.kind)
    if appraiser is None or question.moves == (PASS,):
        return {}
    if question.prompt.facts.get("for_crown") and question.prompt.kind not in IMPERSONAL:
        return {}
    found = {
        move: it for move, it in appraiser(outlook, question).items() if move in question.moves
    }
    if ledger.owed_by(outlook.state, question.seat):
        shame = partial(trust.shame_of, outlook, question.seat, question.prompt)
        found = {move: gains + shame(move) for move, gains in found.items()}
    if outlook.leanings and question.seat == outlook.seat:
        found = {move: gains + _liking(outlook, move) for move, gains in found.items()}
    if outlook.state.crown is None:
        return found
    return {move: it + favors.rewards(outlook, question, move) for move, it in found.items()}


def _liking(outlook: Outlook, move: Move) -> Gains:
    traits = traits_of(outlook.box, outlook.seat, move)
    return points(outlook.seat, bonus(outlook.leanings, traits))


def best(outlook: Outlook, question: Question, appraisal: Appraisal) -> Move:
    """The best move, but for a transfer of troops that would only put off an assignment."""
    if question.prompt.kind == Prompt.MILITARY:
        appraisal = {
            move: gains
            for move, gains in appraisal.items()
            if move.verb != Verb.TRANSFER or outlook.interest(question.seat, gains) > 0
        }
    return outlook.best(question.seat, appraisal)


def choose(outlook: Outlook, question: Question, appraisal: Appraisal, chance: Chance) -> Move:
    if appraisal:
        return best(outlook, question, appraisal)
    harmless = (move for move in (PASS, FINISH, NO) if move in question.moves)
    return next(harmless, None) or chance.pick(question.moves)
