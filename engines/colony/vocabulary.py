"""The names of all that is done, asked, told and refused. `wording` has the English for each."""

from enum import auto

from engines.core.moves import IdEnum, Move


class Verb(IdEnum):
    """The kinds of move, each with its arguments: piece, target and amount."""

    PICK = auto()  # kind of variable card
    PICK_AT_RANDOM = auto()  # fills every place that is still empty
    REMOVE = auto()  # stack

    STAKE = auto()  # die, Gambling Den
    ROLL = auto()  # -, -, CHIPIs to turn in
    TAKE = auto()  # die of the draft
    RETIRE = auto()

    PRODUCE = auto()  # every card that yields without a choice
    USE = auto()  # card
    REACTIVATE = auto()  # Reactivator, card
    BUILD = auto()  # stack
    UPGRADE = auto()  # card
    DISCARD = auto()  # card
    END_TURN = auto()

    PAY = auto()  # die, the stack or card that it is laid on
    SETTLE = auto()  # finishes a payment, or the storing of dice, as `previews` proposes
    GAIN = auto()  # one die, or several `joined`
    FINISH = auto()
    CANCEL = auto()  # takes back the dice laid or the offer drafted; the card stays unused

    GIVE = auto()  # own die, player
    REQUEST = auto()  # their die, player
    WITHDRAW = auto()  # die of the offer being drafted, from whichever side has it
    PROPOSE = auto()
    ACCEPT = auto()
    DECLINE = auto()
    COUNTER = auto()
    MUTE = auto()  # -, player; an answer to an offer, or an aside in one's own Activate phase
    UNMUTE = auto()  # aside: -, player

    ATTACK = auto()  # card, player
    STEAL = auto()  # their die, player
    DEFEND = auto()  # card

    STOW = auto()  # die, Time-Lock Vault
    DROP = auto()  # die


PICK_AT_RANDOM = Move(Verb.PICK_AT_RANDOM)
RETIRE = Move(Verb.RETIRE)
PRODUCE = Move(Verb.PRODUCE)
END_TURN = Move(Verb.END_TURN)
SETTLE = Move(Verb.SETTLE)
FINISH = Move(Verb.FINISH)
CANCEL = Move(Verb.CANCEL)
PROPOSE = Move(Verb.PROPOSE)
ACCEPT = Move(Verb.ACCEPT)
DECLINE = Move(Verb.DECLINE)
COUNTER = Move(Verb.COUNTER)


class Prompt(IdEnum):
    """The kinds of question, each with the verbs that answer it."""

    PICK = auto()  # PICK, PICK_AT_RANDOM
    REMOVE = auto()  # REMOVE
    REPLACE = auto()  # PICK
    REPLENISH = auto()  # DROP, RETIRE
    STAKE = auto()  # STAKE, FINISH
    CHIPIS = auto()  # ROLL
    DRAFT = auto()  # TAKE
    ACTIVATE = auto()  # PRODUCE, USE, REACTIVATE, BUILD, UPGRADE, DISCARD, END_TURN
    PAY = auto()  # SETTLE, PAY, CANCEL
    SELECT = auto()  # PAY, FINISH, CANCEL
    GAIN = auto()  # GAIN, CANCEL
    FREE_UPGRADE = auto()  # UPGRADE, FINISH
    OFFER = auto()  # PROPOSE, GIVE, REQUEST, WITHDRAW, CANCEL
    ANSWER = auto()  # ACCEPT, COUNTER, DECLINE, MUTE
    ANSWER_COUNTER = auto()  # ACCEPT, DECLINE
    TARGET = auto()  # ATTACK
    DEFEND = auto()  # DEFEND
    SURRENDER = auto()  # GIVE
    STEAL = auto()  # STEAL, and FINISH once a Swindler has made one swap
    FOB_OFF = auto()  # GIVE
    MAKE_ROOM = auto()  # DROP
    STORE = auto()  # SETTLE, STOW, DROP, FINISH


class Happened(IdEnum):
    PICKED = auto()
    REMOVED = auto()
    ROLLED_TO_START = auto()
    TIED_TO_START = auto()
    STARTS = auto()
    TURN_BEGAN = auto()
    TRACKED = auto()
    STAKED = auto()
    SCAVENGED = auto()
    WON_BET = auto()
    LOST_BET = auto()
    DRAFTED = auto()
    BOXED = auto()
    GAINED = auto()
    GAINED_CHIPIS = auto()
    SUPPLY_SHORT = auto()
    BUILT = auto()
    UPGRADED = auto()
    UPGRADED_FREE = auto()
    DISCARDED = auto()
    DEPOSITED = auto()
    EXCHANGED = auto()
    RECYCLED = auto()
    REROLLED = auto()
    REACTIVATED = auto()
    ROLLED = auto()
    OFFERED = auto()
    DECLINED = auto()
    TRADED = auto()
    GUARDED = auto()
    MUTED = auto()
    UNMUTED = auto()
    ATTACKED = auto()
    MISSED = auto()
    WARDED_OFF = auto()
    BLOCKED = auto()
    BREACHED = auto()
    LET_THROUGH = auto()
    COMPENSATED = auto()
    STOLE = auto()
    SWINDLED = auto()
    LOST_CARD = auto()
    DECAYED = auto()
    DROPPED = auto()
    STOWED = auto()
    STORED = auto()
    SUMMARY = auto()


class Refusal(IdEnum):
    NOT_YOUR_CARD = auto()
    NOT_YOUR_DIE = auto()
    NOT_THEIR_DIE = auto()
    ALREADY_USED = auto()
    JUST_BUILT = auto()
    PASSIVE = auto()
    STORES_LATER = auto()
    NOT_IN_SOLO = auto()
    NOTHING_TO_PRODUCE = auto()
    NOTHING_TO_COLLECT = auto()
    NO_FITTING_DICE = auto()
    TRACKER_FULL = auto()
    NO_TRADE_CARD = auto()
    NO_PARTNER = auto()
    NO_VICTIM = auto()
    NEEDS_A_CARD = auto()
    NOT_YET_USED = auto()
    WRONG_TYPE = auto()
    NEEDS_UPGRADED_REACTIVATOR = auto()
    NO_CONSTRUCTION = auto()
    ONE_BUILD = auto()
    SOLD_OUT = auto()
    MISSING = auto()
    MISSING_AFTER_PRODUCTION = auto()
    PRODUCE_FIRST = auto()
    NO_UPGRADE_CARD = auto()
    ONE_UPGRADE = auto()
    ALREADY_UPGRADED = auto()
    ONE_DISCARD = auto()
    NOT_BEHIND = auto()
    DOES_NOT_FIT = auto()
    FITS_NOWHERE = auto()
    NOT_GIVEN_BACK = auto()
    NOT_YIELDED = auto()
    UNSTABLE = auto()
    SAME_FACE = auto()
    NOTHING_IN_RETURN = auto()
    ONE_SIDED = auto()
    ONE_PARTNER = auto()
    MUTED = auto()
    EMPTY_WAREHOUSE = auto()
    TOO_MANY_CHIPIS = auto()
    CARD_FULL = auto()
    THERE_IS_ROOM = auto()
    NO_ROOM = auto()


class Ending(IdEnum):
    TARGET = auto()
    DEADLOCK = auto()
    STANDSTILL = auto()
    SUPPLY = auto()


class Account(IdEnum):
    """The lines of the score sheet."""

    CARDS = auto()
    SHELTERS = auto()
    PARAGONS = auto()


class Stock(IdEnum):
    """What a move can cost or give. In a key, all but CHIPIs are followed by a die or a kind."""

    DIE = auto()
    CHIPIS = auto()
    CARD = auto()
    UPGRADE = auto()
    TRACKER = auto()


class Remark(IdEnum):
    """What a forecast or a preview says beside its figures."""

    COUNTS_THIS_TURN = auto()
    COUNTS_STORED = auto()
    TARGET = auto()
    NO_TARGET = auto()
    INCOME = auto()
    INCOME_WITH_CHIPIS = auto()
    ENOUGH_TO_WIN = auto()
    NEAR_VICTORY = auto()
    ALSO_NEAR = auto()
    STANDSTILL_NEAR = auto()
    LAST_TURN = auto()

    ADDS_STACK = auto()
    REMOVES_STACK = auto()
    BET = auto()
    NO_MORE_STAKES = auto()
    SCAVENGES = auto()
    ROLLS_STABLE = auto()
    ROLLS_UNSTABLE = auto()
    REROLLS = auto()
    ROLLS_TRACKER = auto()
    NEW_ABILITY = auto()
    ONLY_BUILD = auto()
    FORGOES_CHIPIS = auto()
    FORGOES_UPGRADE = auto()
    SPENDS_REACTIVATOR = auto()
    CALLED_OFF = auto()
    SUPPLY_SHORT = auto()
    NOT_KEPT = auto()

    TERMS = auto()
    IF_ACCEPTED = auto()
    NO_DEAL = auto()
    TRADE_GIFTS = auto()
    TRADE_ROLLS = auto()
    PARTNER_ROLLS = auto()
    TRADE_GUARDS = auto()
    MUTES = auto()
    UNMUTES = auto()

    RAID_LOSES = auto()
    RAID_DEMANDS = auto()
    RAID_PICKS = auto()
    RAID_HAULS = auto()
    ROB_MATCHES = auto()
    NOTHING_TO_TAKE = auto()
    WOULD_DEMAND = auto()
    WOULD_PICK = auto()
    WOULD_ROB = auto()
    WOULD_SWINDLE = auto()
    UNDEFENDED = auto()
    WARDS_OFF = auto()
    BLOCKS = auto()
    FENCES = auto()
    COMPENSATES = auto()
    IDLES = auto()
    USED_THIS_TURN = auto()
    USED_THIS_ROUND = auto()

    LOCKS_AWAY = auto()
    SHELVES = auto()
    MARKER_MOVES = auto()
    MUST_RETURN = auto()
    RUNS_OUT = auto()
