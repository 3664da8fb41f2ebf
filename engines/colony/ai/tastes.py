"""How much `hard` makes of each thing, as self-play has tuned it."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, json

from engines.colony import abilities as a
from engines.colony.ai.style import Style
from engines.colony.rules.exchange import Exchanger

TASTES_FILE = "tastes.json"


class Tastes(Struct, frozen=True, forbid_unknown_fields=True):
    """The first four are as in `Style`. An ability's is a factor on its usual income."""

    foresight: float
    thrift: float
    hoarding: float
    attachment: float
    production: float
    exchanges: float
    construction: float
    upgrading: float
    storage: float
    trades: float
    attacks: float
    defenses: float
    tricks: float
    paragons: float
    variety: float
    """The dice a turn that each different face is worth, among those produced."""
    sets: float
    """The share of a set's promise that is counted before it is built."""
    waste: float
    """The dice that are spent for each one that goes into a set."""
    overtime: float
    """The turns of income that it counts on, beyond those that the race seems to leave."""

    @property
    def style(self) -> Style:
        return Style(self.foresight, self.thrift, 4, True, True, self.hoarding, self.attachment)


@cache
def shipped() -> Tastes:
    return json.decode(files(__package__).joinpath(TASTES_FILE).read_bytes(), type=Tastes)


def category(ability: a.Ability | None) -> str:
    """The taste, and the feature of the evaluation, under which an ability comes."""
    match ability:
        case a.Produce():
            return "production"
        case a.Store() | a.Vault():
            return "storage"
        case a.Construct():
            return "construction"
        case a.Upgrade():
            return "upgrading"
        case a.Trade():
            return "trades"
        case a.Reactivate() | a.Gamble():
            return "tricks"
        case a.Raid() | a.Rob() | a.Swindle():
            return "attacks"
        case a.Block() | a.Fence() | a.Absorb() | a.Compensate():
            return "defenses"
    return "exchanges" if isinstance(ability, Exchanger) else "paragons"
