"""The player's choice of the rivals' plans at which play stops."""

from enum import StrEnum


class Stops(StrEnum):
    ALWAYS = "always"
    IF_AFFECTED = "if_affected"
    NEVER = "never"

    def include(self, is_affected: bool) -> bool:
        """Whether play stops at a plan that does, or does not, touch the player's interests."""
        return self is Stops.ALWAYS or (self is Stops.IF_AFFECTED and is_affected)
