"""The errors that a caller can cause. Each message is one sentence, fit to show a player."""

from collections.abc import Sequence


class BoardroomError(Exception):
    """A request that cannot be met. Nothing has changed."""


class IllegalMove(BoardroomError, ValueError):
    """The move, undo or rewind is not on offer."""


class SetupError(BoardroomError, ValueError):
    """No such game, player count, option, seat or bot."""


class ComponentError(BoardroomError, ValueError):
    """A component set is unreadable or breaks a constraint of its game."""


class WrongValues(ComponentError):
    """Its message names the first of the `mistakes`."""

    def __init__(self, message: str, mistakes: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.mistakes = list(mistakes)


class SaveError(BoardroomError):
    """A save cannot be written or read."""
