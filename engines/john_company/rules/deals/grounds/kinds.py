"""The kinds of reason, and the id by which a move names one together with its figures."""

from enum import auto

from engines.core.events import Facts, Note
from engines.core.moves import IdEnum

ME, YOU = "me", "you"
"""The speaker and the listener, as figures. Any other family is its number."""


class Ground(IdEnum):
    # Cash
    SHORT_OF_TAX = auto()
    SHORT_OF_UPKEEP = auto()
    IN_DEBT = auto()
    PENSIONERS_WAIT = auto()
    SAVING_TO_RETIRE = auto()
    LUXURY_IN_REACH = auto()
    PURSE_GROWS = auto()
    LEAVES_NO_UPKEEP = auto()
    LEAVES_NO_PRIZE = auto()
    SHARE_OF_PURSE = auto()
    CAN_AFFORD = auto()
    BUYS_YOUR_PRIZE = auto()
    NOBODY_TO_RETIRE = auto()
    ADDS_LITTLE = auto()
    YOU_CAN_PAY = auto()
    NO_CASH = auto()
    # Goods
    POWER_LEVEL = auto()
    POWER_AHEAD = auto()
    CARD_SCORES = auto()
    CARD_PAYS = auto()
    CARD_VOTES = auto()
    CARD_POWER = auto()
    SHIP_UNFITTED = auto()
    NO_BONUSES_LEFT = auto()
    COURT_MAJORITY = auto()
    SHARE_SCORES = auto()
    SHARE_AT_RISK = auto()
    FIRM_SHARE = auto()
    FIRM_TRADES = auto()
    BLACKMAIL_POWER = auto()
    BLACKMAIL_UNSEEN = auto()
    ONLY_A_LOOK = auto()
    CUBES_HELD = auto()
    CASH_PROMISE = auto()
    BONUS_PROMISE = auto()
    VOTES_PROMISE = auto()
    NEPOTISM_PROMISE = auto()
    PICK_PROMISE = auto()
    IDLE_PROMISE = auto()
    # Posts
    PRESIDENT_EARNS = auto()
    PRESIDENT_IDLE = auto()
    CHAIR_SPENDS = auto()
    HIRES_PRESIDENTS = auto()
    SHIPS_WAIT = auto()
    ASSIGNS_OFFICERS = auto()
    GOVERNOR_ROLLS = auto()
    POST_RETIRES = auto()
    OFFICES_HELD = auto()
    POSTS_TO_RETIRE_FROM = auto()
    DEAR_POST = auto()
    UNPAID_POST = auto()
    RIVAL_CANDIDATES = auto()
    BALLOT = auto()
    SHORT_BALLOT = auto()
    SHARES_HELD = auto()
    COMMAND = auto()
    # The Company's business
    DEBT_COSTS = auto()
    DEBT_FUNDS = auto()
    FUNDS_DICE = auto()
    FUNDS_TOO_LITTLE = auto()
    FUNDED_ALREADY = auto()
    FUNDS_SHIPS = auto()
    ROUTE_GROWS = auto()
    ROUTE_SHRINKS = auto()
    ROUTE_STAYS = auto()
    WRITER_EARNS = auto()
    WRITERS_IDLE = auto()
    TRADE_EARNS = auto()
    TRADE_PAYS = auto()
    ODDS = auto()
    DISMISSAL = auto()
    OFFICERS_THERE = auto()
    ARMY_STRENGTH = auto()
    ARMY_WEAKENED = auto()
    ALLIANCE_COSTS = auto()
    LOOT = auto()
    TROPHIES = auto()
    OFFICERS_AT_RISK = auto()
    DIVIDENDS_PAY = auto()
    DIVIDENDS_RAISE_STANDING = auto()
    BALANCE_LEFT = auto()
    # Parliament
    TAX_COSTS = auto()
    BONUS_PAYS = auto()
    POLICY_POWER = auto()
    POLICY_WEAKENS = auto()
    SWAP_POWER = auto()
    LAW_HELPS = auto()
    LAW_HURTS = auto()
    WINDOW_TAX = auto()
    LAW_CREDIT = auto()
    LAW_CLEARS_DEBT = auto()
    LAW_SAVES_STANDING = auto()
    GOVERNMENT_FALLS = auto()
    VOTES_TURN = auto()
    VOTES_FALL_SHORT = auto()
    VOTES_COST = auto()
    LAW_STANDS = auto()
    LAW_STARTS = auto()
    VOTES_HELD = auto()
    # Firms
    INVESTMENT = auto()
    DILUTED = auto()
    FIRM_SHIP = auto()
    FIRM_CONTROL = auto()
    MERGER_POINTS = auto()
    MERGER_FLEET = auto()
    PRISON = auto()
    # Loans and pledges
    LOAN_RETURNS = auto()
    PAID_LATER = auto()
    LOAN_UNCOVERED = auto()
    LOAN_COVERED = auto()
    OWES_ALREADY = auto()
    BROKE_PLEDGES = auto()
    WRONGED = auto()
    KEPT_PLEDGES = auto()
    UNTRIED = auto()
    # The other families
    LEADS = auto()
    LEADS_IN_POWER = auto()
    RIVAL_BID = auto()
    BEATS_BID = auto()
    ONLY_BID = auto()
    TURNED_DOWN = auto()
    REFUSED_BEFORE = auto()
    BETTERED = auto()
    # Why a family does not bid
    NO_CANDIDATE = auto()
    ONLY_CANDIDATE = auto()
    NO_SHARES = auto()
    FEW_SHARES = auto()
    CHAIR_OUT_OF_REACH = auto()
    NO_TREASURY = auto()
    NO_SHIP_WAITS = auto()
    NO_WRITER = auto()
    NO_OFFICER = auto()
    NO_TRAINEE = auto()
    TOO_FEW_VOTES = auto()
    CANNOT_TURN = auto()
    RESULT_SUITS = auto()
    POLICY_SPARES = auto()
    HAS_TALKED = auto()
    CONTENT = auto()
    TOO_DEAR = auto()


class Preface(IdEnum):
    """What is said first, when a reason is about the announced plan and not about the terms."""

    PREFERS_PLAN = auto()
    PLAN_SUITS = auto()
    PLAN_HARMS = auto()


def reason_id(kind: str, **figures: int | str) -> str:
    """Such as `short_of_upkeep:due=5:cash=3`. A stock reason of version 2 is a kind alone."""
    return ":".join((kind, *(f"{name}={value}" for name, value in figures.items())))


def read(reason: str) -> Note:
    kind, *figures = reason.split(":")
    facts: Facts = {}
    for name, _, value in (it.partition("=") for it in figures):
        facts[name] = int(value) if value.removeprefix("-").isdigit() else value
    return Note(kind, facts)
