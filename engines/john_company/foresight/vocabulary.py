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


class Alert(IdEnum):
    NEAR_FAILURE = auto()
    FAILS_AT_REVENUE = auto()
    HAS_FAILED = auto()
    LAST_TURN = auto()
