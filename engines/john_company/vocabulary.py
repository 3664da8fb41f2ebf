"""The names of all that is done, asked, told and refused. `wording` has the English for each."""

from enum import auto

from engines.core.moves import IdEnum


class Verb(IdEnum):
    """The verbs, each with its move's piece, target and amount, as built by `ids`.

    The family actions are verbs too: see `names.Action`. One that places a piece names `member` (or
    the Stock Broker's card) and its place, and the amount is the price.
    """

    YES = auto()
    NO = auto()
    FINISH = auto()
    KEEP = auto()  # setup card
    RETIRE = auto()  # pensioner, prize, the price after discounts
    TAKE = auto()  # card, secret or deck
    DISCARD = auto()  # card, secret or all
    FORFEIT = auto()  # prize, card, share or chair share, -, what that saves
    SUPPORT = auto()  # share, family
    ABSTAIN = auto()
    HIRE = auto()  # candidate, office
    BORROW = auto()  # -, -, the loan
    ALLOCATE = auto()  # balance, office, pounds
    ENVOY = auto()  # -, -, pounds and so dice
    OPEN_ORDER = auto()  # -, order
    OPEN_CHINA = auto()
    TRANSFER = auto()  # writer, writers; ship, sea; or officer or regiment, army
    LAUNCH = auto()  # unfitted ship, sea, cost
    ASSIGN = auto()  # trainee, army
    APPOINT = auto()  # officer, army
    CALL_ON = auto()  # commander or holder
    TRADE = auto()  # several names of regions, the home region first
    SPEND = auto()  # -, -, pounds
    FILL = auto()  # writer or token, order
    FILL_ALL = auto()
    ALLY = auto()  # alliance, army, cost
    DEPLOY = auto()  # army, region
    COMMIT = auto()  # officer, regiment or alliance, region; or all
    ROLL = auto()  # -, -, dice
    ADMINISTER = auto()  # -, -, dice
    GOVERN = auto()  # -, -, pounds and so dice
    TAX = auto()  # -, balance or office, pounds
    RECRUIT = auto()  # -, army
    LAY_KEEL = auto()  # -, region
    BUILD_SHIP = auto()  # -, sea
    STIR = auto()  # -, region
    TRADE_IN_CHINA = auto()  # -, -, dice
    PAY_DIVIDENDS = auto()  # -, -, how many
    DEFEND = auto()  # several alliances, -, how many regiments and officers
    FACE = auto()  # -, region
    DRAW = auto()  # deck
    SELECT = auto()  # law
    TURN_DIAL = auto()  # -, policy
    ACCUSE = auto()  # holder
    VOTE_FOR = auto()  # card, all or cash, -, votes
    VOTE_AGAINST = auto()  # card, all or cash, -, votes
    BACK = auto()  # -, family
    RESOLVE = auto()
    VOTE_AGAIN = auto()
    SWAP = auto()  # marker, marker
    REQUISITION = auto()  # ship, officer or regiment
    CALL_IN = auto()  # promise; an aside for the cash promise
    PLAY = auto()  # aside: secret, card
    LEAD_ELEPHANT = auto()  # elephant, region or border, the gift
    DEAL = auto()  # aside: -, family
    ADD = auto()  # cash, share, card, secret, peek, promise or obligation; its giver; how many
    REMOVE = auto()  # as for ADD
    BIND = auto()  # then one of the decider's own moves is picked, at Prompt.TERM
    UNBIND = auto()  # drops the last of the bound moves
    OFFER = auto()  # a reason or none
    WITHDRAW = auto()
    ACCEPT = auto()  # a reason or none
    COUNTER = auto()
    DECLINE = auto()  # a reason or none
    ANNOUNCE = auto()  # aside; then the plan's moves are picked, at Prompt.ANNOUNCE
    ASK_FOR_BIDS = auto()  # aside
    BID = auto()  # aside, or at a stop; it opens a deal with the decider
    ANSWER = auto()  # aside: -, the bidder
    DECLINE_ALL = auto()  # aside
    REPAY = auto()  # -, family, pounds


class Prompt(IdEnum):
    DRAFT = auto()
    RETIRE = auto()
    PICK_CARD = auto()
    DIVEST = auto()
    FAMILY_ACTION = auto()
    SECOND_ACTION = auto()
    EXTRA_WRITER = auto()
    EXTRA_ACTION = auto()
    RECALL = auto()
    ELECT = auto()
    BREAK_DEADLOCK = auto()
    HIRE = auto()
    ALLOCATE = auto()
    BORROW = auto()
    DIRECT = auto()
    ENVOY_RESULT = auto()
    SHIPPING = auto()
    MILITARY = auto()
    ASSIGN = auto()
    APPOINT = auto()
    OVERSIGHT = auto()
    PRESIDE = auto()
    STAND_IN = auto()
    SPEND = auto()
    FILL = auto()
    COMMAND = auto()
    MUSTER = auto()
    ADMINISTER = auto()
    ADMINISTER_RESULT = auto()
    GOVERN = auto()
    GOVERN_RESULT = auto()
    PLACE_UNREST = auto()
    CHINA = auto()
    BOARD_OF_CONTROL = auto()
    ROYAL_PROTECTION = auto()
    DIVIDENDS = auto()
    DEFEND = auto()
    ORDER_REBELLIONS = auto()
    SELECT_LAW = auto()
    REVIVE_LAW = auto()
    POLICY = auto()
    ACCUSE = auto()
    ADD_WINDOW_TAX = auto()
    VOTE = auto()
    CLOSE_VOTE = auto()
    NEW_POLICY = auto()
    SWAP_MARKERS = auto()
    REQUISITION_SHIPS = auto()
    REQUISITION_TROOPS = auto()
    SHORT_OF_TAX = auto()
    SHORT_OF_UPKEEP = auto()
    ALLOW_NEPOTISM = auto()
    ALLOW_COMMAND = auto()
    ALLOW_DEBT = auto()
    ALLOW_ALLIANCE = auto()
    ALLOW_BROKER = auto()
    ALLOW_COALITION = auto()
    ALLOW_WINDOW_TAX = auto()
    CALL_CASH = auto()
    CALL_LAST_CASH = auto()
    CALL_BONUS = auto()
    CALL_VOTES = auto()
    CALL_CONSENT = auto()
    CALL_PICK = auto()
    AFTER_CHECK = auto()
    BEFORE_REVENUE = auto()
    AFTER_TAKING = auto()
    AFTER_BLACKMAIL = auto()
    BEFORE_FAMILY = auto()
    BEFORE_HIRING = auto()
    BEFORE_EVENTS = auto()
    BEFORE_REFRESH = auto()
    SCANDAL = auto()
    BEND_AN_EAR = auto()
    LEAD_ELEPHANT = auto()
    TERMS = auto()
    TERM = auto()
    REPLY = auto()
    ANNOUNCE = auto()
    PLAN = auto()
    RIVAL_BID = auto()
    BIDS_ASKED = auto()
    REPAY = auto()


ELECTION = (Prompt.ELECT, Prompt.BREAK_DEADLOCK)
"""The questions by which a Chairman is chosen."""


def is_consent(prompt: str) -> bool:
    """Whether the question, of the Company's or of a firm's, asks a family's consent."""
    return prompt.startswith("allow")


class Reason(IdEnum):
    """The stock reasons of versions 1 and 2. Today's are in `rules/deals/grounds`."""

    FAIR = auto()
    NEEDS_CASH = auto()
    HELPS_COMPANY = auto()
    HELPS_FAMILY = auto()
    WANTS_OFFICE = auto()
    WANTS_VOTES = auto()
    WANTS_CONSENT = auto()
    WANTS_MORE = auto()
    KEEPS_CASH = auto()
    KEEPS_SHARES = auto()
    HARMS_COMPANY = auto()
    HELPS_LEADER = auto()
    DOUBTS_WORTH = auto()
    ENOUGH_TALK = auto()


class Happened(IdEnum):
    PHASE_BEGAN = auto()
    DRAFTED = auto()
    TOOK_POSITION = auto()
    STAYED = auto()
    TIRED = auto()
    PENSIONED = auto()
    TERM_ENDED = auto()
    RETIRED = auto()
    TOOK_CARD = auto()
    TOOK_BLACKMAIL = auto()
    MARRIED = auto()
    STEPPED_DOWN = auto()
    DISCARDED = auto()
    DISPLAY_DEALT = auto()
    PENSIONERS_LEFT = auto()
    NO_ACTION = auto()
    WRITER_ENLISTED = auto()
    OFFICER_ENLISTED = auto()
    SHARE_SOUGHT = auto()
    PURCHASED = auto()
    ROYALTY = auto()
    SHARE_CREATED = auto()
    EXCHANGE_SLID = auto()
    ELECTION_CALLED = auto()
    SUPPORTED = auto()
    ABSTAINED = auto()
    ELECTED = auto()
    HIRED = auto()
    LEFT_VACANT = auto()
    CONSENTED = auto()
    REFUSED = auto()
    ACTS = auto()
    SKIPPED = auto()
    DISMISSED = auto()
    CHECKED = auto()
    BORROWED = auto()
    ALLOCATED = auto()
    TRANSFERRED = auto()
    CHINA_OPENED = auto()
    LAUNCHED = auto()
    APPOINTED = auto()
    CALLED_ON = auto()
    DECLARED = auto()
    FILLED = auto()
    BONUS_EARNED = auto()
    WRITERS_PAID = auto()
    DIVERTED = auto()
    CHINA_PAID = auto()
    ALLIED = auto()
    DEPLOYED = auto()
    LOSSES = auto()
    LOOTED = auto()
    LOOT_SHARED = auto()
    TROPHIES_WON = auto()
    CONQUERED = auto()
    DISGRACED = auto()
    TRIBUTE = auto()
    TAXED = auto()
    REGIMENTS_RAISED = auto()
    KEEL_LAID = auto()
    SHIP_BUILT = auto()
    BONUSES = auto()
    CALICO_CUT = auto()
    EXPENSES = auto()
    WRITTEN_OFF = auto()
    EMERGENCY_LOANS = auto()
    DISAPPOINTED = auto()
    DIVIDENDS = auto()
    NO_DIVIDENDS = auto()
    STANDING_ROSE = auto()
    STANDING_FELL = auto()
    COMPANY_FAILED = auto()
    CALM = auto()
    STORMS = auto()
    SHIP_SAFE = auto()
    SHIP_FATIGUED = auto()
    SHIP_SUNK = auto()
    EVENT = auto()
    WINDFALL = auto()
    SHUFFLED = auto()
    ORDER_OPENED = auto()
    ORDER_CLOSED = auto()
    WRITER_LOST = auto()
    CASCADE = auto()
    TOWER_ROSE = auto()
    TOWER_FELL = auto()
    UNREST_GREW = auto()
    UNREST_CLEARED = auto()
    INVASION = auto()
    REBELLION = auto()
    ANNEXED = auto()
    NO_FLAG_LEFT = auto()
    EMPIRE_ENDED = auto()
    FREED = auto()
    MARCHED_ON_COMPANY = auto()
    COMPANY_ATTACKED = auto()
    HELD = auto()
    REGION_LOST = auto()
    INVADERS_SIGHTED = auto()
    INVADERS_LANDED = auto()
    FOREIGN_INVASION = auto()
    ELEPHANT_MARCHED = auto()
    ELEPHANT_WITHIN = auto()
    LAW_DRAWN = auto()
    NO_OLD_IDEAS = auto()
    LAW_SELECTED = auto()
    POLICY_CHOSEN = auto()
    ACCUSED = auto()
    WINDOW_TAX_ADDED = auto()
    VOTING_BEGAN = auto()
    VOTED_FOR = auto()
    VOTED_AGAINST = auto()
    BACKED = auto()
    LEADS_OPPOSITION = auto()
    LAW_PASSED = auto()
    LAW_FAILED = auto()
    TOOK_POWER = auto()
    POLICY_ENACTED = auto()
    SUBSIDISED = auto()
    MARKERS_SWAPPED = auto()
    TAX_PAID = auto()
    FORFEITED = auto()
    LAW_USED = auto()
    REPEALED = auto()
    DEBT_CLEARED = auto()
    SHARE_VALUE_ROSE = auto()
    GOVERNOR_GENERAL_CREATED = auto()
    REQUISITIONED = auto()
    FAMINE = auto()
    LAWS_RESHUFFLED = auto()
    UPKEEP_PAID = auto()
    REFRESHED = auto()
    DEAL_OPENED = auto()
    OFFERED = auto()
    COUNTERED = auto()
    DEAL_STRUCK = auto()
    DECLINED = auto()
    WITHDREW = auto()
    PLAN_ANNOUNCED = auto()
    BIDS_ASKED = auto()
    BID_MADE = auto()
    NO_BID = auto()
    BID_LAPSED = auto()
    PLEDGE_KEPT = auto()
    PLEDGE_BROKEN = auto()
    PLEDGE_LAPSED = auto()
    REPAID = auto()
    CALLED_IN = auto()
    PROMISE_PAID = auto()
    BLACKMAILED = auto()
    INTERCEPTED = auto()
    DEFRAUDED = auto()
    GIFT = auto()
    POWER_COUNTED = auto()
    SCORED = auto()
    BLAME_DRAWN = auto()


class Refusal(IdEnum):
    TOO_DEAR = auto()
    SPOUSE_FORBIDS = auto()
    SOLD_OUT = auto()
    NO_MEMBERS = auto()
    DISPLAY_ONLY = auto()
    MUST_ACT = auto()
    SPACE_TAKEN = auto()
    NO_SHARE = auto()
    NOT_A_CANDIDATE = auto()
    PREFERENCE = auto()
    CONSENT_REFUSED = auto()
    DEBT_AT_LIMIT = auto()
    MUST_ALLOCATE = auto()
    NO_TREASURY = auto()
    ENVOYS_FIRST = auto()
    NOTHING_TO_OPEN = auto()
    ENVOY_CANNOT_OPEN = auto()
    FIT_FIRST = auto()
    MUST_SPEND = auto()
    MUST_ASSIGN = auto()
    TRANSFERS_OVER = auto()
    TOO_FEW_PIECES = auto()
    STILL_TO_ACT = auto()
    NO_PRESIDENT = auto()
    ONE_TRADE = auto()
    NO_SHIPS = auto()
    PORT_CLOSED = auto()
    ANOTHERS_REGION = auto()
    OUT_OF_REACH = auto()
    SPEND_BETWEEN = auto()
    NOT_ON_ROUTE = auto()
    NOT_FOR_HIRE = auto()
    ALLIANCES_FIRST = auto()
    TOO_FAR = auto()
    NOTHING_TO_RESTORE = auto()
    TOO_WEAK = auto()
    OFF_THE_DIAL = auto()
    MINISTERS_HONOR = auto()
    IN_OPPOSITION = auto()
    PLEDGED = auto()
    NO_VOTES = auto()
    VOTES_PROMISED = auto()
    NOT_CHARGED = auto()
    NOT_YOUR_BLACKMAIL = auto()
    UNTIMELY = auto()
    NOT_YOUR_PROMISE = auto()
    NOTHING_TO_COLLECT = auto()
    ASKED_IN_TIME = auto()
    GAME_IS_DECIDED = auto()
    BLACKMAIL_PENDING = auto()
    EMPTY_DEAL = auto()
    SAME_TERMS = auto()
    TERM_IMPOSSIBLE = auto()
    NOTHING_TO_BIND = auto()
    NOT_THEIRS_TO_GIVE = auto()
    LAST_OFFER = auto()
    NOTHING_FOLLOWS = auto()
    PLANNED_ANYWAY = auto()
    NOT_FOR_SALE = auto()
    OWN_AFFAIR = auto()
    BIDS_ASKED = auto()
    NOTHING_TO_PLAN = auto()
    NOT_IN_OFFICE = auto()
    TOO_LATE_TO_PLEDGE = auto()
    ALREADY_PLEDGED = auto()
    PLEDGE_TOO_LARGE = auto()
    NO_VOTES_TO_PLEDGE = auto()
    NO_TURN_TO_VOTE = auto()
    NO_SHIP_TO_FIT = auto()
    NO_WRITER_TO_PLACE = auto()


class Setback(IdEnum):
    """What lowers the Company's Standing."""

    LOANS = auto()
    EXPECTATIONS = auto()
    REGION_LOST = auto()
    IMPEACHMENT = auto()


class Ending(IdEnum):
    SURVIVED = auto()
    FAILED = auto()


class Account(IdEnum):
    """The lines of the score sheet."""

    PRIZES = auto()
    LUXURIES = auto()
    SPOUSES = auto()
    POWER = auto()
    SHARES = auto()
    WORKSHOPS = auto()
    BLAME = auto()
    FIRMS = auto()
    EARLY_FAILURE = auto()
