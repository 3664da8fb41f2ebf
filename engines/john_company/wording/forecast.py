"""The words of a forecast: its cases, its own lines, its remarks and its alerts."""

from engines.john_company.foresight.vocabulary import Alert, Fate, Prospect, Remark
from engines.john_company.vocabulary import Account

CASES = {Fate.SURVIVES: "If the Company survives", Fate.FAILS: "If the Company fails"}
SCORE_LINES = {
    Account.WORKSHOPS: "Workshops",
    Prospect.SPECIAL_RETIREMENT: "Special retirement",
    Prospect.PENSIONERS: "Pensioners' prizes",
}
REMARKS = {
    Remark.INCOME: "Income: {amount:pounds} a turn",
    Remark.BEST_RETIREMENTS: "The forecast already counts the best retirements that a family's "
    "cash buys now.",
    Remark.LAST_ATTRITION: "Survival leaves the last attrition's pensioners to chance.",
    Remark.FAILURE_CARD: "Failure leaves the failure card to chance.",
    Remark.UNSEEN_BLACKMAIL: "Power leaves out {cards:#unseen blackmail card}, worth 0 to {most} "
    "power a card.",
    Remark.INVESTED_WORKSHOPS: "A workshop that is invested in a firm scores no VP of its own.",
    Remark.SHORT_OF_UPKEEP: "{family:name} has £{cash} against £{due} of upkeep, and without the "
    "rest by Upkeep loses a prize that is counted here.",
    Remark.TIE_BREAK: "A tie goes to the most windows, and then to the Prime Minister or the next "
    "family clockwise.",
    Alert.NEAR_FAILURE: "The Company's Standing is {spaces:#space} from failure.",
    Alert.FAILS_AT_REVENUE: "The Company is {spaces:#space} from failure, and fails at Revenue "
    "unless its Balance of £{balance} reaches £{needed}.",
    Alert.SLIPS_AT_REVENUE: "With a Balance of £{balance}, Revenue would leave the Company "
    "{spaces:#space} from failure.",
    Alert.SURE_TO_FAIL: "The Company fails at this Revenue, and nothing can now save it.",
    Alert.HAS_FAILED: "The Company has failed. This phase is played out, and then the game ends.",
    Alert.LAST_TURN: "This is the last turn.",
}
