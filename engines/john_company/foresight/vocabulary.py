"""The kinds of case, line and remark in forecasts and previews."""

from enum import auto

from engines.core.moves import IdEnum


class Fate(IdEnum):
    SURVIVES = auto()
    FAILS = auto()


class Prospect(IdEnum):
    """The lines that a forecast adds to the score sheet."""

    SPECIAL_RETIREMENT = auto()
    PENSIONERS = auto()


class Remark(IdEnum):
    INCOME = auto()
    BEST_RETIREMENTS = auto()
    LAST_ATTRITION = auto()
    FAILURE_CARD = auto()
    UNSEEN_BLACKMAIL = auto()
    INVESTED_WORKSHOPS = auto()


class Alert(IdEnum):
    NEAR_FAILURE = auto()
    FAILS_AT_REVENUE = auto()
    HAS_FAILED = auto()
    LAST_TURN = auto()


class Stock(IdEnum):
    """What a move can cost or give. A key is one of these, and then any particular, as in `ids`."""

    CASH = auto()
    CUBES = auto()
    SHARES = auto()
    SHARES_SOUGHT = auto()
    FIRM_SHARES = auto()
    PRISONERS = auto()
    PRIZE = auto()
    PENSIONERS = auto()
    OFFICE = auto()
    COMMAND = auto()
    WRITERS = auto()
    OFFICERS = auto()
    TRAINEES = auto()
    WORKSHOPS = auto()
    INVESTED_WORKSHOPS = auto()
    LUXURIES = auto()
    CARD = auto()
    BLACKMAIL = auto()
    THING = auto()
    TROPHIES = auto()
    PASSED_LAWS = auto()
    PREMIERSHIP = auto()
    OPPOSITION = auto()
    BONUSES = auto()
    VOTES = auto()
    WINDOWS = auto()
    POWER = auto()

    FIRM = auto()
    LONDON = auto()
    INDIA = auto()
    FIRM_VALUE = auto()
    FIRM_SHIPS = auto()

    BALANCE = auto()
    TREASURY = auto()
    DEBT = auto()
    STANDING = auto()
    SHIPS = auto()
    HULL = auto()
    REGIMENTS = auto()
    ALLIANCE = auto()
    REGION = auto()
    UNREST = auto()
    OPEN_ORDER = auto()
    CHINA = auto()
    EXPENSES = auto()


class Stake(IdEnum):
    """What a preview says of a success check."""

    ODDS = auto()
    FIRM_ODDS = auto()
    FIRM_REROLL = auto()
    WHOLE_TREASURY = auto()
    STRENGTH = auto()
    WHOLE_ARMY = auto()
    TOO_WEAK = auto()
    ENVOY = auto()
    TRADE = auto()
    CHINA_TRADE = auto()
    ADMINISTRATION = auto()
    GOVERNMENT = auto()
    CONQUEST = auto()
    RESTORATION = auto()
    LOOT = auto()
    LOOT_DIVERTED = auto()
    VOYAGE = auto()
    OFFICE_AT_RISK = auto()
    COMMAND_AT_RISK = auto()
    OFFICERS_AT_RISK = auto()


class Foretold(IdEnum):
    """What else a preview says that stocks cannot show."""

    COMPANY_FAILS = auto()
    STORM_DIE = auto()
    CLIMATE = auto()
    REGION_HOLDS = auto()
    REGION_FALLS = auto()
    CRISIS = auto()
    DISCOUNT = auto()
    CARD_TEXT = auto()
    CARD_LEAVES = auto()
    FRAUD = auto()
    GRANT = auto()
    BINDING_TERM = auto()
    REFUSAL = auto()
    OPPORTUNITY = auto()
    SHARE_SOON = auto()
    SHARE_LATER = auto()
    TRADE_BONUSES = auto()
    BALLOT = auto()
    FATIGUE = auto()
    DILEMMA = auto()
    LAW_TEXT = auto()
    POLICY = auto()
    POLICY_POWER = auto()
    MARKERS = auto()
    IMPEACHMENT = auto()
    PROXY = auto()
    COALITION = auto()
    VOTE_STANDS = auto()
    FATAL_VOTE = auto()
    LAW_PASSES = auto()
    LAW_FAILS = auto()
    SHARE_VALUE = auto()
    HOBNOB = auto()
    WAIVERS = auto()
    WAIVER = auto()
    SHORTFALL = auto()
    SPECIAL_LIMIT = auto()
    SHARE_RETURNED = auto()
    FIRM_FULL = auto()
    MERGER = auto()
    UPKEEP = auto()
    TAX = auto()
    ROUTE = auto()
    WRITTEN_OFF = auto()
    VOTES_SPENT = auto()
    SETUP_CARD = auto()
    NO_DIVIDENDS = auto()
    PROMISE_LAPSES = auto()
    NO_SESSION = auto()
    PRIZE_FORGONE = auto()
    CROWN_WILL = auto()
    CROWN_WILL_NOT = auto()
    NEW_ORDER = auto()
    SAME_PLAN = auto()
    NO_STOPS = auto()
    ODDS_WITHOUT = auto()
    ODDS_WITH = auto()
    SAME_ODDS = auto()
    MUST_CONSENT = auto()
    PICK_PROMISED = auto()
    NO_EXTRA_ACTION = auto()
    POST_DONE = auto()
    NO_INTERRUPTION = auto()
    COMMANDERS_STAY = auto()
    INVESTING_DONE = auto()
    NO_FAVOR = auto()
