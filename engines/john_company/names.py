"""The things that the rules call by name. `components.toml` uses the same ids."""

from collections.abc import Iterable
from enum import auto

from engines.core.moves import IdEnum

FEWEST_WITHOUT_CROWN = 3
SCENARIOS = ("1710", "1758", "1813", "long_1710")

CHAIRMAN = "chairman"
DIRECTOR = "director_of_trade"
GOVERNOR_GENERAL = "governor_general"
SHIPPING = "manager_of_shipping"
MILITARY = "military_affairs"
SUPERINTENDENT = "superintendent_china"

CHINA = "china"
"""The place for China's ships, which is like a sea zone and shares the storms of the East."""
EAST = "east"
UNFITTED = "unfitted"
COMPANY_SHIP = "company"
EXTRA_SHIP = "extra"


def president_of(presidency: str) -> str:
    return f"president_{presidency}"


def governor_of(region: str) -> str:
    return f"governor_{region}"


def offices(presidencies: Iterable[str], regions: Iterable[str]) -> tuple[str, ...]:
    """Every office, in the order of hiring. The ribbon has the same order."""
    return (
        CHAIRMAN,
        DIRECTOR,
        GOVERNOR_GENERAL,
        SHIPPING,
        MILITARY,
        *map(president_of, presidencies),
        SUPERINTENDENT,
        *map(governor_of, regions),
    )


def presided_by(office: str) -> str | None:
    """The Presidency, if the office is a President's."""
    title, _, place = office.partition("_")
    return place if title == "president" else None


def governed_by(office: str) -> str | None:
    """The region, if the office is a Governor's."""
    title, _, place = office.partition("_")
    return place if title == "governor" and office != GOVERNOR_GENERAL else None


class Phase(IdEnum):
    SET_UP = auto()
    SPECIAL_SESSION = auto()
    LONDON_SEASON = auto()
    FAMILY = auto()
    FIRMS = auto()
    HIRING = auto()
    COMPANY_OPERATION = auto()
    BONUSES = auto()
    REVENUE = auto()
    EVENTS_IN_INDIA = auto()
    PARLIAMENT = auto()
    UPKEEP = auto()
    FINAL_SCORING = auto()
    GAME_OVER = auto()


class Action(IdEnum):
    """The family actions. Each is also the verb of its move."""

    ENLIST_WRITER = auto()
    ENLIST_OFFICER = auto()
    PURCHASE_LUXURY = auto()
    PURCHASE_SHIPYARD = auto()
    PURCHASE_WORKSHOP = auto()
    SEEK_SHARE = auto()


class Target(IdEnum):
    """What a policy affects and a Power marker stands for."""

    SHIPPING = auto()
    MANUFACTURING = auto()
    SOCIAL = auto()
    SHARE = auto()


class Consequence(IdEnum):
    TAX = auto()
    BONUS = auto()
    POWER = auto()


class Venture(IdEnum):
    """The actions that need a check."""

    ENVOY = auto()
    TRADE = auto()
    DEPLOY = auto()
    ADMINISTER = auto()
    GOVERN = auto()
    CHINA = auto()
    FIRM = auto()


class Result(IdEnum):
    SUCCESS = auto()
    FAILURE = auto()
    CATASTROPHE = auto()


class EventKind(IdEnum):
    CRISIS = auto()
    LEADER = auto()
    TURMOIL = auto()
    WINDFALL = auto()
    PEACE = auto()
    SHUFFLE = auto()
    FOREIGN_INVASION = auto()


class Shape(IdEnum):
    CIRCLE = auto()
    TRIANGLE = auto()
    SQUARE = auto()


class Moment(IdEnum):
    """The shared pauses, at which a facedown blackmail card might be played."""

    TRADE_CHECK = auto()
    DEPLOY_CHECK = auto()
    REVENUE = auto()
    CARD_TAKEN = auto()
    BLACKMAIL_PLAYED = auto()
    FAMILY = auto()
    HIRING = auto()
    EVENTS = auto()
    REFRESH = auto()


class Promise(IdEnum):
    CASH = auto()
    OFFICE_BONUS = auto()
    ENTERPRISE_VOTES = auto()
    NEPOTISM_CONSENT = auto()
    LONDON_SEASON_PICK = auto()


class Duty(IdEnum):
    """What a family may pledge in a deal. `common/ledger.py` says what keeps and breaks each."""

    FUND = auto()
    NO_DEBT = auto()
    DIVIDENDS = auto()
    HIRE = auto()
    FIT = auto()
    WRITER = auto()
    CONSENT = auto()
    SUPPORT = auto()
    VOTES_FOR = auto()
    VOTES_AGAINST = auto()
    REPAY = auto()


class Verdict(IdEnum):
    """How a pledge ended."""

    KEPT = auto()
    BROKEN = auto()
    LAPSED = auto()


class Undertaking(IdEnum):
    """The binding pledges of version 2, which its stored games hold."""

    CONSENT = auto()
    SUPPORT = auto()
    VOTE_FOR = auto()
    VOTE_AGAINST = auto()


class Enterprise(IdEnum):
    """The kinds of enterprise. Each card has its own id, which `Components.kind_of` looks up."""

    SHIPYARD = auto()
    WORKSHOP = auto()
    LUXURY = auto()
    SHIPBUILDERS = auto()
    TAX_COLLECTORS = auto()
    LABOUR_NEWSPAPER = auto()
    FOUNDRY = auto()
    STOCK_BROKER = auto()
    SOCIAL_MAGAZINE = auto()
    SCOTTISH_CASTLE = auto()
    ROTTEN_BOROUGH = auto()


class Spouse(IdEnum):
    MR_ROCHESTER = auto()
    ESTHER_SUMMERSON = auto()
    JOHN_THORPE = auto()
    VIOLET_EFFINGHAM = auto()
    JOSEPH_SEDLEY = auto()
    BECKY_SHARP = auto()
    WILLIAM_COLLINS = auto()
    LADY_GLENCORA = auto()
    LORD_HIGHGATE = auto()
    LADY_NEWCOME = auto()


class Blackmail(IdEnum):
    THE_PRIME_MINISTERS_EAR = auto()
    COMPANY_FRAUD = auto()
    LETTERS_OF_INTRODUCTION = auto()
    SCANDAL_ON_LEADENHALL_STREET = auto()
    SCANDAL_IN_INDIA = auto()
    HIRING_PREFERENCE = auto()
    ENVOY_TO_THE_MUGHALS = auto()
    MERCANTILE_CONNECTION = auto()
    DIPLOMATIC_CONNECTION = auto()
    MAN_ON_THE_INSIDE = auto()


class Law(IdEnum):
    CALICO_ACTS = auto()
    ENVOY_TO_CHINA = auto()
    ARMY_SPENDING = auto()
    BOARD_OF_CONTROL = auto()
    DEBT_RESTRUCTURE = auto()
    INCLOSURE_ACTS = auto()
    TENURE_LIMITS = auto()
    SEPOY_RECRUITMENT = auto()
    SHIP_SUBSIDY = auto()
    TRADE_REGULATIONS = auto()
    ZAMINDAR_TAXES = auto()
    TREASURE_REFORM = auto()
    GOVERNOR_GENERAL = auto()
    INDUSTRY_SUBSIDY = auto()
    WRITER_PRIVILEGES = auto()
    WINDOW_TAX_REPEAL = auto()
    MILITARY_OVERSIGHT = auto()
    WRITER_GRAFT_REFORM = auto()
    COMPANY_AIDS_GOVERNMENT = auto()
    ROYAL_PROTECTION = auto()
    PUBLIC_DEMANDS_IMPEACHMENT = auto()
    OLD_IDEAS_MADE_NEW = auto()
    RELIEF_DEMANDED_FOR_INDIAN_FAMINE = auto()
    MASSES_DEMAND_FRANCHISE = auto()
    WAR_AGAINST_FRANCE = auto()
    DEREGULATION = auto()
    """The law of the special session, which is never in the deck."""


class Failure(IdEnum):
    COURT_OF_DIRECTORS_BLAMELESS = auto()
    CARELESS_SHIPBUILDERS_INDICTED = auto()
    INDUSTRYS_GREED_CONDEMNED = auto()
    PARLIAMENT_EXPOSED = auto()
    MILITARY_REBUKED = auto()
    THE_BRITISH_DESPOTS_OF_INDIA = auto()
