"""The few events that change the game, for which play pauses."""

from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.vocabulary import Happened, Setback

GREAT_EVENTS = {
    Happened.COMPANY_FAILED: (
        "The Company has failed",
        "{cause:setback} This phase is played out, and then comes Final Scoring: Company shares "
        "lose VP, workshops gain them, and the public will choose whom to blame.",
    ),
    Happened.BLAME_DRAWN: ("The public's verdict", "{failure:failure} {failure:verdict}"),
    FirmEvent.DEREGULATED: (
        "The monopoly is ended",
        "Parliament has passed Deregulation. Families may now form firms that trade against the "
        "Company. Its Debt falls to {debt}, and its Standing is reset.",
    ),
    Happened.GOVERNOR_GENERAL_CREATED: (
        "A Governor General for India",
        "One office replaces the Director of Trade and every Governor.",
    ),
    Happened.CONQUERED: (
        "{region:region} is conquered",
        "The Army of {presidency:region}, under {seat}, has taken {region:region} for the Company.",
    ),
    Happened.REGION_LOST: (
        "{region:region} is lost",
        "The Army of {army:region} was too weak to hold it. Its orders close, and the Company's "
        "Standing falls a space for each region lost this turn.",
    ),
    Happened.PLEDGE_BROKEN: (
        "{seat} breaks a pledge",
        "{seat} has not kept a pledge to {to:name}: {pledge:duty}. The Ledger records that "
        "for every family to see.",
    ),
}
PERSONAL_NEWS = {Happened.PLEDGE_BROKEN: "to"}
SETBACKS: dict[str, str] = {
    Setback.LOANS: "It could not pay its way, and emergency loans took the last of its Standing.",
    Setback.EXPECTATIONS: "Its Balance missed Expectations, which took the last of its Standing.",
    Setback.REGION_LOST: "The loss of a region took the last of its Standing.",
    Setback.IMPEACHMENT: "Parliament's refusal to impeach took the last of its Standing.",
}
