"""The names of all that is done, asked, told and refused. `wording` has the English for each."""

from enum import auto

from engines.core.moves import IdEnum


class Verb(IdEnum):
    """The kinds of move, each with its arguments: piece, target and amount."""

    KEEP = auto()  # a card, a sponsor or a company
    DEVELOP = auto()  # tile, space

    PLACE = auto()  # Die, space, face
    CONFIRM = auto()
    SHIFT = auto()  # aside: space, space; two dice swap
    TURN = auto()  # aside: space, -, face
    LIFT = auto()  # aside: space

    USE = auto()  # space
    COLLECT = auto()
    CONVERT = auto()  # the Good paid, the Good gained, how many are gained
    CLAIM = auto()  # Count.CONTROLLED or Count.SOLELY, -, how many
    LATER = auto()
    CHARACTER = auto()  # character

    BUILD = auto()  # card
    EXTEND = auto()  # card, host card
    REVENUE = auto()  # host card
    TAKE_FREE_REVENUE = auto()
    INVEST = auto()  # "cube", "<investment tile>:<Level>"
    WAIVE = auto()  # Good, -, 1
    PAY = auto()  # Good, -, how many

    GAIN = auto()  # Good, -, how many
    DISCARD = auto()  # card
    REROLL = auto()
    ACCEPT = auto()
    DECLINE = auto()
    FINISH = auto()


class Die(IdEnum):
    OWN = "die"
    SUBSIDIARY = "subsidiary"


class Prompt(IdEnum):
    KEEP = auto()
    KEEP_ADVANCED = auto()
    DEVELOP = auto()
    PLAN = auto()
    AREA = auto()
    CONVERT = auto()
    DOUBLE = auto()
    CLAIM = auto()
    SPEND = auto()
    COMPANY = auto()
    WAIVE = auto()
    PAY = auto()
    GAIN = auto()
    DISCARD = auto()
    HAND_LIMIT = auto()
    REROLL = auto()
    BUY = auto()
    TRADE_IN = auto()
    REINFORCE = auto()


class Happened(IdEnum):
    PICKED = auto()
    KEPT = auto()
    FOUNDED = auto()
    SPONSOR_KEPT = auto()

    ROUND_BEGAN = auto()
    TILES_DRAWN = auto()
    DEVELOPED = auto()
    SABOTEURS_CAME = auto()
    SABOTEURS_MISSED = auto()
    OVERTIME = auto()
    PLANNED = auto()
    REVEALED = auto()
    ARRIVED = auto()
    TOOK_CONTROL = auto()
    SHARED_CONTROL = auto()
    POINTS_COUNTED = auto()
    POINTS_CONFIRMED = auto()

    WORK_BEGAN = auto()
    USED = auto()
    FORFEITED = auto()
    CLAIMED = auto()
    BUILD_DISCOUNT = auto()
    REVENUE_DISCOUNT = auto()
    POINTS_GAINED = auto()
    CHARACTER_USED = auto()

    BUILT = auto()
    EXTENDED = auto()
    EARNED = auto()
    INVESTED = auto()
    FINISHED = auto()

    ABILITY = auto()
    ROLLED = auto()
    REROLLED = auto()
    GAINED = auto()
    OVERFLOWED = auto()
    COMPENSATED = auto()
    DECK_SHORT = auto()
    DECK_SHORT_FOR_ALL = auto()
    PAID = auto()
    DREW = auto()
    DISCARDED = auto()
    RESHUFFLED = auto()
    REINFORCED = auto()

    CUBES_WENT_HOME = auto()
    CUBES_SCORED = auto()
    SPONSOR_SHOWN = auto()
    SPONSOR_PAID = auto()
    GAME_ENDED = auto()


class Refusal(IdEnum):
    NOT_ON_OFFER = auto()
    ENOUGH_KEPT = auto()
    WRONG_SPACE = auto()

    NO_TILE = auto()
    SPACE_TAKEN = auto()
    NO_DIE_LEFT = auto()
    NO_SUBSIDIARIES = auto()
    NO_SUCH_FACE = auto()
    OVER_LIMIT = auto()
    OVER_SUBSIDIARY_LIMIT = auto()
    NO_DIE_THERE = auto()
    NO_CHANGE = auto()
    NOT_PLANNING = auto()

    NOT_CONTROLLED = auto()
    AREA_USED = auto()
    NOTHING_TO_CONVERT = auto()
    NOTHING_TO_DOUBLE = auto()
    NOTHING_TO_COLLECT = auto()
    TOO_FEW_POINTS = auto()

    NOT_IN_HAND = auto()
    NOT_YOUR_BUILDING = auto()
    EXTENSION_ONLY = auto()
    WRONG_ICON = auto()
    WRONG_FRAME = auto()
    NO_REVENUE_TO_IMPROVE = auto()
    CANNOT_BUILD = auto()
    CANNOT_RUN = auto()
    CANNOT_PAY = auto()
    SHORT_AFTER_DISCOUNT = auto()
    NO_REVENUE = auto()
    REVENUE_TAKEN = auto()
    CONDITION_UNMET = auto()
    PAYS_NOTHING = auto()
    NO_FREE_REVENUE = auto()
    INVESTED_ALREADY = auto()
    ABILITY_HELD = auto()
    CANNOT_INVEST = auto()
    STILL_SHORT = auto()


class Ending(IdEnum):
    RICHEST = auto()
    MORE_BUILDINGS = auto()
    SHARED = auto()
    TARGET_BEATEN = auto()
    TARGET_MISSED = auto()


class Account(IdEnum):
    """The lines of the score sheet."""

    REVENUE = auto()
    OTHER = auto()
    INVESTMENTS = auto()
    CUBES = auto()
    SPONSOR = auto()
    PRIVATE_SPONSORS = auto()


class Stock(IdEnum):
    """What a move can cost or give, beside each `Good` and each investment ability."""

    POINTS = auto()
    BUILDINGS = auto()
    EXTENSIONS = auto()
    CONTROLLED = auto()
    SOLELY = auto()
    BUILD_DISCOUNT = auto()
    REVENUE_DISCOUNT = auto()
    STRAY_CUBES = auto()


class Remark(IdEnum):
    """What a forecast, a preview or a plan's prospect says beside its figures."""

    HIDDEN_SPONSORS = auto()
    NO_CONTROL_YET = auto()
    AT_WORK = auto()
    STILL_TO_WORK = auto()
    INCOME = auto()
    INCOME_BY_AREA = auto()
    INCOME_ASSUMES = auto()
    AREAS_ASSUMED = auto()
    LAST_ROUND = auto()

    KEEPS = auto()
    TILE_ACTION = auto()
    SABOTEURS_ROLL = auto()

    ROLL_FOR_ABILITY = auto()
    ROLL_FOR_GOODS = auto()
    ROLL_FOR_POINTS = auto()
    ROLL_FOR_REVENUE = auto()
    ROLL_FOR_OVERTIME = auto()
    MAY_REROLL = auto()
    REROLL = auto()
    ROLL_STANDS = auto()

    ABILITY = auto()
    OVERTIME = auto()
    DECLINED = auto()
    CHOICE = auto()
    ALSO_GAINS = auto()
    NO_ROOM = auto()
    NONE_COUNTED = auto()
    OTHERS_EARN = auto()
    AT_LIMIT = auto()
    DECK_SHORT = auto()
    PUT_OFF = auto()
    STOPS_CONVERTING = auto()
    FORFEITS = auto()
    DISCOUNTED = auto()
    BILL = auto()
    RUNNING_COST = auto()
    WILL_EARN = auto()
    WOULD_EARN = auto()
    WOULD_EARN_MORE = auto()
    EARNS_BY_ROLL = auto()
    REVENUE_ACTION = auto()
    CAN_RUN = auto()
    CANNOT_RUN = auto()
    ABILITY_BOUGHT = auto()
    ABILITY_GIVEN_UP = auto()
    WOULD_GIVE = auto()
    WOULD_GIVE_OFTEN = auto()
    WOULD_GIVE_NOTHING = auto()
    NEVER_AGAIN = auto()
    ENDS_ROUND = auto()
    ENDS_GAME = auto()

    ODDS = auto()
    UNOPPOSED = auto()
    AHEAD = auto()
    LEVEL = auto()
    BEHIND = auto()
    BLOCKS = auto()
    PLAN_GAINS = auto()
    PLAN_LOSES = auto()
    CONTROL_CHANGES = auto()
    SOLE_CONTROL_CHANGES = auto()
    PLAN_UNCHANGED = auto()
    PLAN_YIELDS = auto()
    NO_LONGER = auto()
    OPENS_BUILDS = auto()
    MAY_OPEN_BUILDS = auto()
    CLOSES_BUILDS = auto()
    REVENUE_CHANGES = auto()
    SOLO_POINTS = auto()
    SURE_LOSS = auto()
    ALL_TILES = auto()
    OTHER_TILES = auto()
    NO_NEW_TIE = auto()

    OPEN_GAIN = auto()
    OPEN_CONVERT = auto()
    OPEN_POINTS = auto()
    OPEN_ROLLED_POINTS = auto()
    OPEN_ROLL = auto()
    OPEN_VARIES = auto()
