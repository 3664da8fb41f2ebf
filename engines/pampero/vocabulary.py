"""The names of all that is done, asked, told and refused. `wording` has the English for each."""

from enum import auto

from engines.core.moves import IdEnum


class Verb(IdEnum):
    """The kinds of move, each with its arguments: piece, target and amount."""

    PLAY = auto()  # action card, tab
    RETRIEVE_ALL = auto()
    TAKE_BATTERY = auto()

    BUILD = auto()  # Deed.TOWER or Deed.WIND_FARM, site
    FULFIL = auto()  # contract tile, cell of the grid
    EXPORT = auto()  # foreign market card
    BORROW = auto()  # LOAN, venture capital slot
    PAY = auto()  # Cost.code, BANK or company
    CONNECT = auto()  # NETWORK_TILE, network
    FREE_WAY = auto()

    SELECT = auto()  # space of the tower bonus board
    STOW = auto()  # tower bonus tile, kind of tile whose slot it covers
    DISCARD = auto()  # space of the tower bonus board
    MOVE = auto()  # bulldozer, site or UTILITY or parking spot
    ACTIVATE = auto()  # connection tile, -, which of its effects
    ADVANCE = auto()  # Market
    HIRE = auto()  # specialist card

    TAKE_BACK = auto()  # action card
    SCORE = auto()  # specialist scoring card, Market if it takes an income, which of its awards
    DECLINE = auto()


class Prompt(IdEnum):
    TURN = auto()
    DEED = auto()
    """Where the card just played takes effect."""
    PRICE = auto()
    CONTRACT_COST = auto()
    NETWORK = auto()
    SPARE_NETWORK = auto()
    LINK = auto()
    SOLAR = auto()
    FIRST_BONUS = auto()
    SECOND_BONUS = auto()
    STOW = auto()
    DISCARD = auto()
    BULLDOZER = auto()
    CLEAR_SITE = auto()
    CONNECTION = auto()
    ADVANCE = auto()
    SPECIALIST = auto()
    TAKE_BACK = auto()
    CROWN = auto()
    SCORE = auto()


class Happened(IdEnum):
    """The kinds of event. One about a single company has its number in the fact `company`."""

    RIVAL_JOINED = auto()
    YEAR_BEGAN = auto()
    PLAYED = auto()
    RETRIEVED_ALL = auto()
    PASSED = auto()
    PAID = auto()
    PAID_RIVAL = auto()
    GAINED = auto()
    NO_BATTERIES = auto()
    MOVED_UP = auto()

    BUILT = auto()
    SELECTED = auto()
    BONUS_TAKEN = auto()
    BONUS_LOST = auto()
    BONUS_DISCARDED = auto()
    BULLDOZER_ADDED = auto()
    BULLDOZER_MOVED = auto()

    CONNECTED = auto()
    FULFILLED = auto()
    PAIR_REMOVED = auto()
    CONNECTION_WON = auto()
    ACTIVATED = auto()
    ADVANCED = auto()
    ADVANCED_WITHOUT_RISE = auto()
    HELD_BACK = auto()
    HIRED = auto()
    EXPORTED = auto()
    BORROWED = auto()
    REFILLED = auto()

    TOOK_BACK = auto()
    PRODUCED = auto()
    SPILLED = auto()
    EARNED = auto()
    TIME_PASSED = auto()
    REORDERED = auto()

    SCORING_BEGAN = auto()
    CROWNED = auto()
    SCORED = auto()
    MAJORITY_WON = auto()
    MAJORITY_TIED = auto()
    SPECIALIST_SCORED = auto()
    BONUS_SCORED = auto()
    REPAID = auto()
    GAME_ENDED = auto()


class Refusal(IdEnum):
    NOT_ON_OFFER = auto()
    NOT_IN_HAND = auto()
    ROW_FULL = auto()
    WRONG_SPACE = auto()
    MAT_FULL = auto()
    NO_SUCH_TAB = auto()
    TOO_FEW_CARDS = auto()
    WRONG_DEED = auto()
    WRONG_ZONE = auto()
    NO_USE = auto()
    NO_CARD_TO_BUILD = auto()
    NO_CARD_FOR_ZONE = auto()
    NO_CARD_FOR_CONTRACT = auto()
    NOT_A_SCORING = auto()

    NONE_LEFT = auto()
    NO_SITE = auto()
    SITE_TAKEN = auto()
    WRONG_SITE = auto()
    NO_BULLDOZER = auto()
    NOT_YOUR_BULLDOZER = auto()
    TOO_FAR = auto()
    PARKING_TAKEN = auto()
    CANNOT_MOVE = auto()
    OUT_OF_REACH = auto()
    NOT_ADJACENT = auto()

    CANNOT_PAY = auto()
    ZONE_LOCKED = auto()
    CANNOT_POWER = auto()
    NO_TOWER = auto()
    NOT_YOUR_TOWER = auto()
    MARKET_LOCKED = auto()
    CANNOT_CONNECT = auto()
    TRANSFORMER_LOCKED = auto()
    NOT_CONNECTED = auto()
    NOT_AN_ENTRY = auto()
    CELL_TAKEN = auto()
    GRID_FULL = auto()
    RESTRICTED = auto()
    NOT_NEXT = auto()
    NO_CONTRACT = auto()

    ZONE_B_ONLY = auto()
    TOO_FEW_BATTERIES = auto()
    NO_LOAN_SLOT = auto()
    NOT_RIGHTMOST = auto()


class Ending(IdEnum):
    RICHEST = auto()
    MORE_WIND_FARMS = auto()
    SHARED = auto()
    RIVAL_BEATEN = auto()
    RIVAL_WON = auto()


class Account(IdEnum):
    """The lines of the score sheet."""

    CAPITAL = auto()
    INCOME = auto()
    EXPORTS = auto()
    FEES = auto()
    BONUSES = auto()
    SCORING_TILES = auto()
    SPECIALISTS = auto()
    COSTS = auto()
    VENTURE_CAPITAL = auto()


class Prospect(IdEnum):
    """The lines that a forecast adds to the money in hand."""

    INCOME_TO_COME = auto()
    SCORINGS_TO_COME = auto()
    CROWNS_IN_HAND = auto()
    CARDS_IN_HAND = auto()
    END_GAME_BONUSES = auto()
    DEBT = auto()


class Stock(IdEnum):
    """What a move can cost or give."""

    MONEY = auto()
    ENERGY = auto()
    BATTERIES = auto()
    TOWERS = auto()
    WIND_FARMS = auto()
    CONTRACT = auto()
    BONUS = auto()
    CONNECTION = auto()
    CARD = auto()
    MARKET_CARD = auto()
    INCOME = auto()
    PRODUCTION = auto()
    NETWORKS = auto()
    BULLDOZERS = auto()
    DEBT = auto()


class Charge(IdEnum):
    """What a bill is for."""

    ZONE = auto()
    CONTRACT = auto()
    NETWORK = auto()
    EXPORT = auto()


class Remark(IdEnum):
    """What a forecast or a preview says beside its figures."""

    INCOME = auto()
    YEARS_COUNTED = auto()
    CARDS_AT_BEST = auto()
    SCORING_DUE = auto()
    LAST_YEAR = auto()
    ONE_MAY_END_IT = auto()
    SOME_MAY_END_IT = auto()

    DISCOUNT = auto()
    ZONE_COST = auto()
    NO_ZONE_COST = auto()
    BENEFIT = auto()
    CARD_ENERGY = auto()
    WIND_ENERGY = auto()
    NEXT_TOWER = auto()
    TOWER_BUILT = auto()
    CONTRACT_COSTS = auto()
    BEST_EXPORT = auto()
    BEST_LOAN = auto()
    CARD_GOES_ON = auto()
    STILL_TO_PAY = auto()
    OTHER_PRICE = auto()
    OTHER_PAYEE = auto()
    PRICE_PARTS = auto()
    LOAN_PARTS = auto()
    SO_FAR = auto()

    CELL_BONUS = auto()
    ARROWS = auto()
    CHAIN = auto()
    HELD_BACK = auto()
    ENERGY_LOST = auto()
    NO_BATTERIES = auto()
    PAIR = auto()

    SPACE_TO_COME = auto()
    TILE_TO_COME = auto()
    TILE_WORTH = auto()
    TILE_KEPT = auto()
    TILE_LOST = auto()
    SLOT_COVERED = auto()
    TILE_DISCARDED = auto()
    SPECIALIST = auto()

    AT_A_SITE = auto()
    AT_THE_UTILITY = auto()
    PARKED = auto()
    CONNECTION_TO_COME = auto()
    MOVING_UP = auto()
    TIME = auto()
    GAME_SHORTER = auto()

    CONTRACT_LEFT = auto()
    LINK_OUT_OF_REACH = auto()
    SOLAR_LEFT = auto()
    NO_SOLAR = auto()
    MOVES_LEFT = auto()
    CONNECTIONS_KEPT = auto()
    CROWNS_KEPT = auto()
    CARDS_KEPT = auto()
    CARDS_LOST = auto()
