"""What no component set can change: the seats, the stacks and the kinds of card."""

from enum import StrEnum, auto

MOST_PLAYERS = 4
VARIABLE_STACKS = 7
SCAVENGE_DICE = 3
FIRST_GAME = "first_game"
READY_MADE_SETS = (FIRST_GAME, "non_confrontational", "all_out_conflict", "mass_production")


class Group(StrEnum):
    STARTING = auto()
    BASIC = auto()
    VARIABLE = auto()


class CardType(StrEnum):
    ATTACK = auto()
    PRODUCTION = auto()
    TRADE = auto()
    EXCHANGE = auto()
    DEFENSE = auto()
    PARAGON = auto()
    OTHER = auto()
