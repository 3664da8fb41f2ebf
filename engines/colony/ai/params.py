"""The parameters of the computer players."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import inf

from msgspec import Struct, json

PARAMS_FILE = "params.json"


@dataclass(frozen=True)
class Params:
    foresight: float
    """The share of a card's future income that is counted. A beginner grabs points too early."""
    thrift: float
    """The weight of saving up for a particular card."""
    exchanges: int
    """The most exchanges that are strung together for one purchase."""
    discards: bool
    """Whether the player ever gives up a card for dice."""
    wary: bool
    """Whether the player takes care out of turn, and minds who is ahead and what a trade gives."""
    hoarding: float = 1.0
    """A factor on the value of a die that is kept."""
    attachment: float = 1.0
    """A factor on the value of a card that might be discarded."""
    daring: float = inf
    """The turns left from which the player raids with a Pirate that the roll can lose."""


EXPERT = Params(foresight=0.7, thrift=0.5, exchanges=4, discards=True, wary=True)
BEGINNER = Params(foresight=0.2, thrift=0.2, exchanges=1, discards=False, wary=False)


class TunedParams(Struct, frozen=True, forbid_unknown_fields=True):
    """`hard`'s parameters, which self-play tunes.

    The first five are as in `Params`. Each `category` is a factor on its abilities' usual income.
    """

    foresight: float
    thrift: float
    hoarding: float
    attachment: float
    daring: float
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
    """The turns of income that are counted beyond those that the race seems to leave."""

    @property
    def params(self) -> Params:
        tuned = self.hoarding, self.attachment, self.daring
        return Params(self.foresight, self.thrift, 4, True, True, *tuned)


@cache
def shipped() -> TunedParams:
    return json.decode(files(__package__).joinpath(PARAMS_FILE).read_bytes(), type=TunedParams)
