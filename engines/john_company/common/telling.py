"""Logging a family's own move, which for the Crown comes with its reason."""

from engines.core.events import Fact
from engines.john_company.state import Table


def tell(table: Table, kind: str, family: int | None, /, **facts: Fact) -> None:
    crown = table.state.crown
    if crown is not None and family == crown.family:
        facts |= {"climate": crown.climate, "rule": crown.rule, "tie_break": crown.tie}
    table.tell(kind, family, secrets=None, witnesses=(), **facts)
