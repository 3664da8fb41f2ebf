"""The names of all that is done, asked, told and refused. `wording` has the English for each."""

from enum import auto

from engines.core.moves import IdEnum


class Verb(IdEnum):
    """The kinds of move, each with its arguments: piece, target and amount. `ids` spells them.

    A place is a mining site or a route. A verb means the same at every prompt that offers it.
    """

    PARTNER = auto()  # corporation
    SETTLE = auto()  # CITY, site
    BOX = auto()  # character
    SELECT = auto()  # character

    PLACE = auto()  # SUPPLY, place
    LIFT = auto()  # marker; DROP is always asked next
    DROP = auto()  # marker, place
    REMOVE = auto()  # marker
    REPLACE = auto()  # marker
    PAVE = auto()  # -, route

    EXPLORE = auto()  # -, site; Prompt.PATH follows unless the way is free
    TRAVEL = auto()  # route, the seat that is paid or nothing
    SKIP = auto()  # site
    RESET = auto()  # takes back every TRAVEL and SKIP
    CONFIRM = auto()
    ASK_ALWAYS = auto()  # aside: be asked even where no toll is due
    ASK_IF_NEEDED = auto()  # aside: takes that back
    DRIVE = auto()  # CITY, site
    VIA = auto()  # route

    BUILD = auto()  # facility card, Price; LAY is always asked next, after any SUBSTITUTE
    LAY = auto()  # facility card, cell
    COPY = auto()  # facility card
    BURY = auto()  # facility card
    SCRAP = auto()  # facility card
    RESERVE = auto()  # facility card

    DECLARE = auto()  # style, cells
    SPECIAL = auto()  # style
    REVEAL = auto()  # FACE_DOWN, Side
    RESOLVE = auto()  # a side of a character
    RECRUIT = auto()  # character
    RETRIEVE = auto()  # character
    LOAD = auto()  # character, -, markers

    ADVANCE = auto()  # corporation
    CONSULT = auto()  # corporation
    TRIGGER = auto()  # a corporation's level
    ACTIVATE = auto()  # department

    OPTION = auto()  # event card or nothing, -, index
    PAY = auto()  # style, -, index of the cost
    SUBSTITUTE = auto()  # Good
    GAIN = auto()  # Good, -, how many
    SELL = auto()  # Good, -, how many
    REQUISITION = auto()  # Good, seat or nothing for everyone
    STEAL = auto()  # Good, seat
    UNDERCUT = auto()  # -, seat

    ACCEPT = auto()
    DECLINE = auto()
    FINISH = auto()


class Side(IdEnum):
    STRATEGY = auto()
    TACTIC = auto()


class Price(IdEnum):
    RESOURCES = auto()
    GOLD = auto()
    FREE = auto()


class Rule(IdEnum):
    """The origin of a question that no card asks."""

    INITIAL_ENTRY = auto()
    MAIN_ACTION = auto()
    REDEPLOY = auto()
    DUEL = auto()
    RED_ZONE = auto()
    SELECTION = auto()
    COLLECTION = auto()
    END_PHASE = auto()


class Prompt(IdEnum):
    """The kinds of question. Each has an `origin`: a `Rule` or a key of `Components.abilities`."""

    PARTNER = auto()
    DEPARTMENT = auto()
    SETTLE = auto()
    TRIM = auto()
    SELECT = auto()

    TURN = auto()
    EXTRA_TURN = auto()
    QUICK = auto()
    ACT_NOW = auto()

    PLACE = auto()  # left
    MOVE = auto()  # left
    DROP = auto()  # place
    DISPLACE = auto()  # place, owner
    REMOVE = auto()
    REMOVE_OWN = auto()
    REPLACE = auto()
    WITHDRAW = auto()  # effect
    SHELTER = auto()  # card
    HIGHWAY = auto()

    EXPLORE = auto()
    PATH = auto()  # site
    COLLECT = auto()
    EVENT = auto()  # event, site
    DRIVE = auto()
    VIA = auto()  # site

    BUILD = auto()
    BUILD_FROM_DECK = auto()
    LAY = auto()  # card
    EXTEND = auto()
    COPY = auto()
    BURY = auto()
    SCRAP = auto()
    RESERVE = auto()

    OTHER_SIDE = auto()  # card, side
    END_PHASE = auto()
    LOAD = auto()
    UNLOAD = auto()  # effect
    RECRUIT = auto()
    DISMISS = auto()
    RETRIEVE = auto()

    ADVANCE = auto()  # levels
    ADVANCE_ALL = auto()
    CONSULT = auto()
    TRIGGER = auto()

    EITHER = auto()  # effect
    CONDITION = auto()  # effect
    PAY = auto()
    SUBSTITUTE = auto()  # cost
    GAIN = auto()  # left
    SELL = auto()  # prices
    REQUISITION = auto()  # price
    STEAL = auto()  # units
    UNDERCUT = auto()  # points


class Happened(IdEnum):
    PARTNERED = auto()
    BOARD_DRAWN = auto()
    DEPARTMENT_DRAWN = auto()
    ACTIVATED = auto()
    SETTLED = auto()
    TRIMMED = auto()

    ROUND_OPENED = auto()
    RED_ZONE_OPENED = auto()
    SELECTED = auto()
    PASSED = auto()
    COLLECTED = auto()
    TOLLS_RECEIVED = auto()
    FIRST_PLAYER = auto()

    GAINED = auto()
    PAID = auto()
    SUBSTITUTED = auto()
    SOLD = auto()
    STOLE = auto()
    UNDERCUT = auto()
    TOLL_TO_BANK = auto()
    TOLL_TO_RIVAL = auto()

    PLACED = auto()
    MOVED = auto()
    DISPLACED = auto()
    REMOVED = auto()
    WITHDREW = auto()
    SHELTERED = auto()
    PAVED = auto()
    EXPLORED = auto()
    DROVE = auto()

    BOUGHT = auto()
    BUILT = auto()
    DEALT = auto()
    BURIED = auto()
    SCRAPPED = auto()
    RESERVED = auto()
    RESTOCKED = auto()
    SHUFFLED = auto()
    COPIED = auto()
    CLAIMED_FIRST = auto()
    DECLARED = auto()
    SPECIAL = auto()

    REVEALED = auto()
    USED = auto()
    DISCARDED = auto()
    BOXED = auto()
    UNUSED = auto()
    TOOK_BACK = auto()
    LOADED = auto()
    UNLOADED = auto()
    DREW_OPERATORS = auto()
    RECRUITED = auto()
    RETRIEVED = auto()

    ADVANCED = auto()
    DROPPED_BACK = auto()
    TRIGGERED = auto()

    REGION_WON = auto()
    REGION_UNWON = auto()
    LEFTOVERS = auto()


class Refusal(IdEnum):
    NO_ACTION_LEFT = auto()
    NOWHERE_TO_PLACE = auto()
    NOTHING_TO_MOVE = auto()
    NOTHING_TO_EXPLORE = auto()
    NOWHERE_TO_DRIVE = auto()
    NOTHING_TO_BUILD = auto()
    NO_STYLE_READY = auto()

    NO_MARKERS = auto()
    FULL = auto()
    PAVED = auto()
    UNEXPLORED = auto()
    RIVAL_CITY = auto()
    OUT_OF_REACH = auto()
    NOT_YOUR_INFLUENCE = auto()
    NOWHERE_TO_GO = auto()
    ALREADY_THERE = auto()
    WRONG_INFLUENCE = auto()

    EXPLORED = auto()
    RED_ZONE_CLOSED = auto()
    TOLL_TOO_HIGH = auto()
    NOT_JOINED = auto()
    NOT_YOUR_SITE = auto()
    NOT_ADJACENT = auto()
    NO_INFLUENCE_THERE = auto()
    NOT_GREEN = auto()
    NO_BONUS_SITE = auto()

    CANNOT_PAY = auto()
    CITY_FULL = auto()
    UNIQUE = auto()
    NOT_FOR_SALE = auto()
    TOO_DEAR = auto()
    CELL_TAKEN = auto()
    SAME_NAME = auto()

    NO_PATTERN = auto()
    NOT_DECLARED = auto()
    NO_SPECIAL_ACTION = auto()
    USED_THIS_ROUND = auto()
    USED_UP = auto()
    PLAIN_ACTION_ONLY = auto()
    AFTER_CHARACTER = auto()
    CHARACTER_BARRED = auto()
    NO_CHARACTER = auto()
    NOT_FACE_DOWN = auto()
    NOT_IN_HAND = auto()

    TOP_LEVEL = auto()
    LOCKED = auto()
    EMPTY_DISCARD = auto()
    EMPTY_MARKET = auto()
    NOTHING_TO_SELL = auto()
    NOTHING_TO_REMOVE = auto()
    NOTHING_TO_TRIGGER = auto()
    TOO_LITTLE_INFLUENCE = auto()  # times


class Remark(IdEnum):
    """What a forecast or a preview says beside its figures."""

    AS_THINGS_STAND = auto()
    LAST_ROUND = auto()

    DEPOSIT = auto()  # place, deck
    THEN_PLACES = auto()  # place, region, points, rival; and so the next two
    THEN_WINS = auto()
    THEN_TIES = auto()
    NO_MARKER = auto()  # place
    TWO_WAYS = auto()  # route, count
    WHOLE_WAY = auto()  # place, routes
    WHOLE_COLLECTION = auto()  # sites
    ALWAYS_ASKED = auto()
    ASKED_IF_NEEDED = auto()

    DISCOUNT = auto()  # goods
    ENTRY = auto()  # origin
    DECLARABLE = auto()  # styles
    USES_FACILITIES = auto()  # cards
    UNLOCKS_SPECIAL = auto()  # style
    SPECIAL = auto()  # style
    LEAVES_MARKET = auto()  # card
    KEPT = auto()  # character

    CHARACTER = auto()  # card
    GIVES_UP = auto()  # card
    SIDE = auto()  # origin
    TAKES_BACK = auto()  # cards
    UNMET = auto()  # refusal, and its facts
    ALL_UNMET = auto()  # refusal, and its facts
    ACTION_LOST = auto()
    CHARACTER_UNUSED = auto()
    LAST_CHARACTER_UNUSED = auto()

    TEXT = auto()  # origin
    LEVEL = auto()  # corporation, level, department
    PICKS_DEPARTMENT = auto()
    DEPARTMENT = auto()  # department


class Account(IdEnum):
    FACILITIES = auto()
    STYLES = auto()
    OTHER = auto()
    REGIONS = auto()
    LEFTOVERS = auto()


class Ending(IdEnum):
    POINTS = auto()
    GOLD = auto()
    PURE = auto()
    SHARED = auto()
