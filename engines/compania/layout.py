"""What no component set can change: the board, the rounds and the phases."""

from enum import auto

from engines.core.moves import IdEnum

ROUNDS = 9
MOST_PLAYERS = 6
FACES = range(1, 7)

BASIC_SPACES = tuple("ABCDEF")
SPACES = BASIC_SPACES + tuple(str(number + 1) for number in range(ROUNDS))
COLUMNS = tuple(SPACES[top : top + 3] for top in range(0, len(SPACES), 3))
LINES = COLUMNS + tuple(
    tuple(COLUMNS[left + step][row] for step, row in enumerate(rows))
    for left in range(len(COLUMNS) - 2)
    for rows in ((0, 0, 0), (1, 1, 1), (2, 2, 2), (0, 1, 2), (2, 1, 0))
)
"""Every three spaces in a straight line."""

CHARACTERS = ("mechanic", "jeweler", "architect", "banker", "admiral", "surveyor")
SPONSORS_DEALT = 2
COMPANIES_DEALT = 2
SOLO_TILES_DRAWN = 2


class Phase(IdEnum):
    SET_UP = auto()
    PLANNING = auto()
    AREA = auto()
    COMPANY = auto()
    END_OF_ROUND = auto()
    FINAL_SCORING = auto()
    GAME_OVER = auto()


ENDING_PHASES = (Phase.FINAL_SCORING, Phase.GAME_OVER)


ROUND_PHASES = (Phase.PLANNING, Phase.AREA, Phase.COMPANY, Phase.END_OF_ROUND)
