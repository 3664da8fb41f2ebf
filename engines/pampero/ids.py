"""How moves spell the things on the table that have no id in the component set."""

BANK = "bank"
UTILITY = "utility"
SUPPLY = "supply"
"""Where a bulldozer stands before it comes into play."""
LOAN = "loan"
NETWORK_TILE = "network_tile"


def company_id(company: int) -> str:
    return f"company:{company}"


def bulldozer_id(place: str) -> str:
    """The id of a bulldozer, by where it stands. A company's spare ones share an id."""
    return f"bulldozer:{place}"


def argument(name: str) -> str:
    """The company or the place that a `company_id` or a `bulldozer_id` names."""
    return name.partition(":")[2]


def tab_id(row: str, zone: str) -> str:
    """The id of that zone's tab on the row's leftmost empty space."""
    return f"{row}:{zone}"


def bonus_space_id(column: int, row: int) -> str:
    return f"bonus:{column}:{row}"
