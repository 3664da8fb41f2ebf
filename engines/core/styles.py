"""A way to play that a computer seat of any level can have."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Style:
    id: str
    """Stored in saves, so it never changes."""
    name: str
    habit: str
    """A sentence on what can be seen of it from across the table."""
    leanings: Mapping[str, float] = field(default_factory=dict)
    """What the seat adds to an action's value for each of its traits."""

    def forced(self, factor: float) -> "Style":
        """The style with its leanings so many times as strong."""
        return replace(self, leanings={name: factor * it for name, it in self.leanings.items()})


PLAIN = Style("plain", "Plain", "Leans no way, and takes what seems best.")
