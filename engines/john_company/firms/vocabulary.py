"""The names of all that firms do, and of what is asked, told and refused about them."""

from enum import auto

from engines.core.moves import IdEnum
from engines.john_company.vocabulary import is_consent


class FirmVerb(IdEnum):
    """The firms' verbs, each with its move's arguments. A stake is a share or a workshop's card."""

    FORM = auto()  # stake, the firm to be
    INVEST = auto()  # stake, firm
    FIT = auto()  # unfitted ship, firm, cost
    BUY_BACK = auto()  # ship, firm, cost
    TAKE_OVER = auto()  # -, firm
    MERGE = auto()  # the secondary firm, the primary firm
    RETURN_SHARE = auto()  # family, the primary firm
    DISSOLVE = auto()  # -, firm
    SAIL = auto()  # firm, sea, the bid
    HOBNOB = auto()  # firm
    GO_NEXT = auto()  # firm, or the President's office
    APPEAL = auto()  # firm, family
    DECLARE = auto()  # firm, -, how many dividends
    INVITE_WAIVERS = auto()  # firm
    WAIVE = auto()  # firm, -, pounds


class FirmPrompt(IdEnum):
    CALL_SESSION = auto()
    INVEST = auto()
    RETURN_SHARE = auto()
    STRATEGY = auto()
    INITIATIVE = auto()
    FIRM_FILL = auto()
    EMERGENCY = auto()
    RESCUE = auto()
    FIRM_DIVIDENDS = auto()
    WAIVE = auto()
    WAIVE_FOR_CROWN = auto()
    WAIVE_FREELY = auto()
    SPECIAL_RETIREMENT = auto()
    ALLOW_INVESTMENT = auto()
    ALLOW_SHIP = auto()
    ALLOW_TAKEOVER = auto()
    ALLOW_MERGER = auto()
    ALLOW_DISSOLUTION = auto()


PROPOSALS = (FirmPrompt.RESCUE, *(it for it in FirmPrompt if is_consent(it)))
"""The questions that put a proposal to a family."""


class FirmEvent(IdEnum):
    SESSION_CALLED = auto()
    DEREGULATED = auto()
    FIRM_FORMED = auto()
    INVESTED = auto()
    NO_SHARE_CREATED = auto()
    FIRM_FITTED = auto()
    BOUGHT_BACK = auto()
    TAKEN_OVER = auto()
    MERGED = auto()
    DISSOLVED = auto()
    BID_SHOWN = auto()
    HOBNOBBED = auto()
    STRATEGY_SHOWN = auto()
    INITIATIVE = auto()
    COMPANY_INITIATIVE = auto()
    FIRM_FILLED = auto()
    FIRM_SHUT_OUT = auto()
    VALUE_CHANGED = auto()
    FIRM_EXPENSES = auto()
    FIRM_SHORT = auto()
    FIRM_DIVIDENDS = auto()
    FIRM_PAID = auto()


class FirmRefusal(IdEnum):
    WEAK_SHARES = auto()
    IMMATURE_SHARE = auto()
    NO_STAKE = auto()
    ONE_FIRM = auto()
    NO_FIRM = auto()
    OUSTED = auto()
    NO_MAJORITY = auto()
    LESSER_FIRM = auto()
    FIRM_HAS_NO_SHIP = auto()
    OFF_THE_ROUTE = auto()
    OVER_THE_DIVIDEND = auto()
