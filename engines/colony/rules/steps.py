"""Which rule plays each step."""

from collections.abc import Awaitable, Callable

from engines.colony.rules import activate, cleanup, prepare, scavenge, setup
from engines.colony.state import Phase, Table

STEPS: dict[Phase, Callable[[Table], Awaitable[None]]] = {
    Phase.SET_UP: setup.set_up,
    Phase.PREPARE: prepare.prepare,
    Phase.SCAVENGE: scavenge.scavenge,
    Phase.ACTIVATE: activate.take_action,
    Phase.CLEANUP: cleanup.clean_up,
}
