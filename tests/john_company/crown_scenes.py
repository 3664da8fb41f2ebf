"""Positions with the Crown, under the AI cards of the rulebook's example.

Its ties go to Bengal, Madras and then Bombay, clockwise, to the left, and to Madras first.
"""

from engines.john_company.crown.vocabulary import Climate, Level
from engines.john_company.foresight.crown_stops import is_affected
from engines.john_company.names import Phase
from engines.john_company.state import Office, Operation, Step, Task
from tests import support
from tests.john_company.scenes import BOX, board, stage
from tests.scene import now, offered, play, told

CLIMATES = list(Climate)
ME, CROWN = 0, 1
"""In a solo game. With two players the Crown is family 2."""


def court(climate="bull", *, players=1, cubes=None, level="normal", **arrangement):
    state = board(players, **arrangement)
    crown = state.crown
    crown.climate, crown.level, crown.card, crown.back = Climate(climate), Level(level), 0, 7
    crown.deck.remove(0)
    if cubes is not None:
        crown.cubes = [cubes] * players + [12 - cubes * players]
    return state


def by_climate(*expected):
    return list(zip(CLIMATES, expected, strict=True))


def fleets(state, west=0, south=0, east=0):
    state.seas |= {"west": ["company"] * west, "south": ["company"] * south}
    state.seas["east"] = ["company"] * east


def staff(state, **writers):
    for home, families in writers.items():
        state.presidencies[home].writers = sorted(families)


def china(state, holder=None, ships=0):
    state.offices["superintendent_china"] = Office(holder=holder)
    state.seas["china"] = ["company"] * ships


def chairing(state):
    """The Chairman acts, with no new AI card."""
    state.operation = Operation(office="chairman")
    return stage(state, Phase.COMPANY_OPERATION, Task(Step.CHAIRMAN, "chairman"))


def held(match, family=ME):
    return now(match).crown.cubes[family]


def earns(match, cubes, *move, family=ME, aside=False):
    """The move is labelled with the cubes that it brings, or below 0 costs, and brings them."""
    found = offered(match, *move, aside_of=family if aside else None)
    assert found, f"{move} is not among {support.all_moves(match)}"
    before, label = held(match, family), match.label(found[0])
    match.play(found[0])
    paid = (it for it in reversed(support.events(match)) if it.kind.startswith("cubes"))
    if cubes < 0:
        assert f"(pay {-cubes} cube" in label
        assert any(it.facts["cubes"] == -cubes for it in paid)
    assert (f"gain {cubes} cube" in label) == (cubes > 0)
    assert held(match, family) - before == cubes


def pays(match, cubes, *move, **who):
    earns(match, -cubes, *move, **who)


def at_stop(match):
    return support.prompt_of(match) == "crown_stop"


def affected(match):
    """Whether the stop is one at which play halts by default."""
    assert at_stop(match)
    return is_affected(now(match), BOX, match.decision.seat, match.decision.moves)


def go(match):
    """Let the Crown have its way."""
    while at_stop(match):
        play(match, "pass")
    return now(match)


def plan(match, verb=None):
    moves = (deed.move for deed in now(match).crown.stop.plan)
    return [move for move in moves if verb in (None, move.verb)]


def moved(match):
    """Each transfer, once the office has finished."""
    go(match)
    return [
        f"{piece} > {to.split(':')[1]}"
        for piece, to in told(match, "transferred", "piece", "target")
    ]
