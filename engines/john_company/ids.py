"""The ids by which moves name things on the table: a kind, then its particulars, joined by colons.

A family is its number. Pieces that are alike share an id.
"""

from collections.abc import Iterable
from functools import lru_cache

CASH = "cash"
SHARE = "share"
NEW_SHARE = "new_share"
"""A share created this turn, in a deal with a family that has older ones too."""
CHAIR_SHARE = "chair_share"
BALANCE = "balance"
DEBT = "debt"
MEMBER = "member"
"""A family member from the supply."""
PENSIONER = "pensioner"
TRAINING = "training"
"""The Officers-in-Training box."""
TOKEN = "token"
"""A filled order token."""
DECK = "deck"
ELEPHANT = "elephant"
ALL = "all"
CUBES = "cubes"
BUTTON = "button"
TREASURY = "treasury"
"""The source of the Crown's free votes."""

# ---- Pieces: kind, place, owner


def writer(place: str, family: int) -> str:
    """A writer, whose place is a Presidency or the order on which it stands."""
    return f"writer:{place}:{family}"


def officer(presidency: str, family: int) -> str:
    return f"officer:{presidency}:{family}"


def commander(presidency: str, family: int) -> str:
    return f"commander:{presidency}:{family}"


def trainee(family: int) -> str:
    return f"trainee:{TRAINING}:{family}"


def holder(office: str, family: int) -> str:
    return f"holder:{office}:{family}"


def promise(kind: str, guarantor: int) -> str:
    return f"promise:{kind}:{guarantor}"


def ship(sea: str, name: str) -> str:
    """A ship at sea or `unfitted`, named by its shipyard's id, `company` or `extra`."""
    return f"ship:{sea}:{name}"


# ---- Pieces and places: kind, id


def regiment(presidency: str) -> str:
    return f"regiment:{presidency}"


def alliance(name: str) -> str:
    return f"alliance:{name}"


def card(name: str) -> str:
    """An enterprise, a spouse or a faceup blackmail card."""
    return f"card:{name}"


def secret(number: int) -> str:
    """A facedown blackmail card, by its index in `State.secrets`."""
    return f"secret:{number}"


def peek(number: int) -> str:
    """A private look at a facedown blackmail card, as part of a deal."""
    return f"peek:{number}"


def obligation(duty: str, office: str = "") -> str:
    """A pledge as an item of a deal, where its number is in pounds, votes or dividends."""
    return f"owe:{duty}:{office}" if office else f"owe:{duty}"


def pledge(undertaking: str) -> str:
    """A binding pledge of version 2."""
    return f"pledge:{undertaking}"


def setup_card(index: int) -> str:
    return f"setup:{index}"


def law(name: str) -> str:
    return f"law:{name}"


def marker(target: str) -> str:
    return f"marker:{target}"


def family(number: int) -> str:
    return f"family:{number}"


def firm(manager: int) -> str:
    return f"firm:{manager}"


def firm_share(manager: int) -> str:
    """A share in the manager's firm, as an item of a deal."""
    return f"firm_share:{manager}"


def office(name: str) -> str:
    return f"office:{name}"


def region(name: str) -> str:
    return f"region:{name}"


def border(tail: str, facing: str) -> str:
    return f"border:{tail}:{facing}"


def order(name: str) -> str:
    return f"order:{name}"


def writers(presidency: str) -> str:
    return f"writers:{presidency}"


def army(presidency: str) -> str:
    return f"army:{presidency}"


def sea(name: str) -> str:
    return f"sea:{name}"


def prize(index: int) -> str:
    return f"prize:{index}"


def exchange(space: int) -> str:
    return f"exchange:{space}"


def policy(space: int) -> str:
    return f"policy:{space}"


def moved(piece: str, place: str) -> str:
    """The id that the piece would have in another place."""
    return ":".join([kind_of(piece), place, *particulars_of(piece)[1:]])


def several(names: Iterable[str]) -> str:
    """Ids that are chosen together, such as the regions of a Trade."""
    return "+".join(names)


# ---- Reading an id

_remembered = lru_cache(maxsize=4096)


@_remembered
def kind_of(piece: str) -> str:
    return piece.partition(":")[0]


def is_obligation(item: str) -> bool:
    return item.startswith("owe:")


def particulars_of(piece: str) -> list[str]:
    return piece.split(":")[1:]


@_remembered
def place_of(piece: str) -> str:
    """The second part: where a piece stands, or which of its kind a thing is."""
    return piece.split(":")[1]


@_remembered
def name_of(piece: str) -> str:
    return piece.rpartition(":")[2]


@_remembered
def number_of(piece: str) -> int:
    """The last part: a piece's family, or the index of a space."""
    return int(name_of(piece))


def each_of(pieces: str) -> list[str]:
    return pieces.split("+") if pieces else []
