"""What is said of Deregulation and of firms."""

from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.components import Components
from engines.john_company.firms import charter
from engines.john_company.firms.vocabulary import FirmEvent, FirmPrompt, FirmRefusal, FirmVerb
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb, is_consent

PROMPTS = {
    FirmPrompt.CALL_SESSION: "Call a vote on Deregulation, which would start at {support:signed}?",
    FirmPrompt.INVEST: "It is your turn in the Firms phase.",
    FirmPrompt.RETURN_SHARE: "The merged firm has {excess:#share} too many: name one to return.",
    FirmPrompt.STRATEGY: "Secretly choose your firm's sea zone and bid up to £{london}, or hobnob.",
    FirmPrompt.INITIATIVE: (
        "Initiative is tied at {initiative:signed}: choose who fills orders first."
    ),
    FirmPrompt.FIRM_FILL: (
        "Fill up to {left:#order} for your firm, from {presidency:region}'s port."
    ),
    FirmPrompt.EMERGENCY: "Your firm is £{short} short.",
    FirmPrompt.RESCUE: "{firm:name}'s firm is £{short} short. Make an emergency investment?",
    FirmPrompt.FIRM_DIVIDENDS: (
        "Pay your firm's dividends, of £{each} each, from its £{india} in India."
    ),
    FirmPrompt.WAIVE: (
        "{firm:name}'s firm lacks £{short} for its dividends. Forgo some of your £{due}?"
    ),
    FirmPrompt.WAIVE_FOR_CROWN: (
        "Forgo £{surplus}? A manager earns cubes if nobody's shares pay more than the Crown's."
    ),
    FirmPrompt.WAIVE_FREELY: "Leave some of your £{due} in {firm:name}'s firm?",
    FirmPrompt.SPECIAL_RETIREMENT: "You have up to £{most} for a special retirement.",
    FirmPrompt.ALLOW_INVESTMENT: "Let {asker:name} invest {stake:thing} in your firm?",
    FirmPrompt.ALLOW_SHIP: "Let {asker:name}'s firm have {subject:thing}?",
    FirmPrompt.ALLOW_TAKEOVER: "Back {asker:name}'s takeover of {firm:name}'s firm?",
    FirmPrompt.ALLOW_MERGER: (
        "Merge {secondary:name}'s firm into {primary:name}'s{returned:returning}?"
    ),
    FirmPrompt.ALLOW_DISSOLUTION: (
        "Dissolve {firm:name}'s firm, sending its shares to Debtor's Prison?"
    ),
}
LABELS: dict[str, str] = {
    FirmVerb.FORM: "Form a firm with {piece:thing}",
    FirmVerb.INVEST: "Invest {piece:thing} in {target:thing}",
    FirmVerb.FIT: "Fit {piece:thing} for £{amount}",
    FirmVerb.BUY_BACK: "Buy back {piece:thing} for £{amount}",
    FirmVerb.TAKE_OVER: "Take over {target:thing}",
    FirmVerb.MERGE: "Merge {piece:thing} into {target:thing}",
    FirmVerb.RETURN_SHARE: "Return a share of {piece:thing}'s",
    FirmVerb.DISSOLVE: "Dissolve {target:thing}",
    FirmVerb.SAIL: "Bid £{amount} in {target:thing}",
    FirmVerb.HOBNOB: "Hobnob",
    FirmVerb.GO_NEXT: "Let {piece:thing} go first",
    FirmVerb.APPEAL: "Ask {target:thing} to invest",
    FirmVerb.DECLARE: "Pay {amount:#dividend}",
    FirmVerb.INVITE_WAIVERS: "Let shareholders leave money in the firm",
    FirmVerb.WAIVE: "Forgo £{amount}",
}
FOR_NO_SHARE = "Invest {piece:thing} in {target:thing} for no new share"
_CONSENTS = [prompt for prompt in FirmPrompt if is_consent(prompt)]
LABELS_AT: dict[tuple[str, str], str] = {
    **{(prompt, Verb.YES): "Consent" for prompt in _CONSENTS},
    **{(prompt, Verb.NO): "Refuse{piece:because}" for prompt in _CONSENTS},
    (FirmPrompt.CALL_SESSION, Verb.YES): "Call the vote",
    (FirmPrompt.CALL_SESSION, Verb.NO): "Call no vote",
    (FirmPrompt.FIRM_FILL, Verb.FILL): "Fill {target:thing} to earn £{amount}",
    (FirmPrompt.FIRM_FILL, Verb.FILL_ALL): "Fill the richest route",
    (FirmPrompt.RESCUE, PASS.verb): "Decline",
    (FirmPrompt.SPECIAL_RETIREMENT, Verb.FINISH): "Retire nobody",
}
EVENTS = {
    FirmEvent.SESSION_CALLED: "{seat} calls a vote on Deregulation, at {support:signed}.",
    FirmEvent.DEREGULATED: "Firms may now be formed. Debt falls to {debt}, and Standing is reset.",
    FirmEvent.FIRM_FORMED: "{seat} forms a firm with {stake:thing}, and it starts with £{amount}.",
    FirmEvent.INVESTED: (
        "{seat} invests {stake:thing} in {firm:name}'s firm, which gains £{amount}."
    ),
    FirmEvent.NO_SHARE_CREATED: "{firm:name}'s firm is full, so {seat} gets no share in it.",
    FirmEvent.FIRM_FITTED: "{seat}'s firm fits {ship:ship} for £{cost}.",
    FirmEvent.BOUGHT_BACK: "{seat}'s firm buys {ship:ship} back from the Company for £{cost}.",
    FirmEvent.TAKEN_OVER: "{seat} takes over {firm:name}'s firm.",
    FirmEvent.MERGED: "{secondary:name}'s firm merges into {seat}'s{returned:returning}.",
    FirmEvent.DISSOLVED: "{seat}'s firm is dissolved: Debtor's Prison takes {shares:#share}.",
    FirmEvent.BID_SHOWN: "{seat}'s firm bids £{bid}.",
    FirmEvent.HOBNOBBED: "{seat}'s firm hobnobs instead of trading.",
    FirmEvent.STRATEGY_SHOWN: "{seat}'s firm sails for {sea:sea} with £{bid}.",
    FirmEvent.INITIATIVE: "{seat}'s firm has an initiative of {initiative:signed}.",
    FirmEvent.COMPANY_INITIATIVE: "The Company has an initiative of {initiative:signed}.",
    FirmEvent.FIRM_FILLED: "{seat}'s firm fills {order:order} and earns £{value}.",
    FirmEvent.FIRM_SHUT_OUT: "{seat}'s firm finds the port of {presidency:region} closed.",
    FirmEvent.VALUE_CHANGED: "The value of {seat}'s firm is now {value}.",
    FirmEvent.FIRM_EXPENSES: "{seat}'s firm pays £{amount} in expenses.",
    FirmEvent.FIRM_SHORT: "{seat}'s firm is £{short} short of its £{amount} expenses.",
    FirmEvent.FIRM_DIVIDENDS: "{seat}'s firm pays {dividends:#dividend}, £{total} in all.",
    FirmEvent.FIRM_PAID: "{seat} receives £{amount} from {firm:name}'s firm.",
}
REFUSALS = {
    FirmRefusal.WEAK_SHARES: (
        "Shares cannot be invested while Standing or Debt is on a lined space."
    ),
    FirmRefusal.IMMATURE_SHARE: "A share cannot be invested in the turn that it was created.",
    FirmRefusal.NO_STAKE: "An investment takes a Company share or an uninvested workshop of yours.",
    FirmRefusal.ONE_FIRM: "A family manages one firm at most.",
    FirmRefusal.NO_FIRM: "{family:name} manages no firm.",
    FirmRefusal.OUSTED: "You have just lost this firm: strike a deal before you take it back.",
    FirmRefusal.NO_MAJORITY: "A takeover needs the backing of over half the firm's shares.",
    FirmRefusal.LESSER_FIRM: (
        "A manager proposes a merger, and the firm of higher value survives it."
    ),
    FirmRefusal.FIRM_HAS_NO_SHIP: "A firm without a ship can only hobnob.",
    FirmRefusal.OFF_THE_ROUTE: "Fill an open order next to one that your firm has just filled.",
    FirmRefusal.OVER_THE_DIVIDEND: "Your firms' dividends allow a special retirement of £{limit}.",
}


def special_label(state: State, box: Components, move: Move) -> str | None:
    """The label of a move whose usual one would mislead in this position."""
    firm = state.firms.get(ids.number_of(move.target)) if move.verb == FirmVerb.INVEST else None
    return FOR_NO_SHARE if firm is not None and charter.is_full(box, firm) else None


def halves(number: int) -> str:
    """A number of halves as a figure, such as 1½."""
    whole, half = divmod(abs(number), 2)
    return "−" * (number < 0) + str(whole) * bool(whole or not half) + "½" * half
