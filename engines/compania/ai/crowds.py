"""At a full table the others want the same tiles, and a seat that forgets it joins a crowd."""

from engines.compania.ai.appraisal import Appraiser
from engines.compania.ai.planner import Planner
from engines.compania.ai.rivals import Rivals
from engines.core.chance import Chance

CROWD = 4
"""The fewest seats that make a crowd."""
TURNS = 6
"""The fewest times that a seat thinks again. Its seed adds some, so no two expect the same."""


def wary_planner(appraiser: Appraiser, rivals: Rivals, chance: Chance) -> Planner:
    """A planner that expects a crowd to think as it does, of each plan and then of its answer."""
    outlook = appraiser.outlook
    seats = len(outlook.state.players)
    for turn in range(TURNS + chance.below(TURNS) if seats >= CROWD else 0):
        _, plan = Planner(appraiser, rivals).shortlist(chance, 1)[0]
        for seat in range(seats):
            if seat != outlook.seat:
                rivals.expect(seat, [plan], 1 / (turn + 2))
    return Planner(appraiser, rivals)
