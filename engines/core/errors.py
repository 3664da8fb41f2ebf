"""The errors that a caller can cause. Each message is one sentence, fit to show a player."""


class BoardroomError(Exception):
    """A request that cannot be met. Nothing has changed."""


class IllegalMove(BoardroomError, ValueError):
    """The move, undo or rewind is not on offer."""


class SetupError(BoardroomError, ValueError):
    """No such game, player count, option, seat or bot."""


class ComponentError(BoardroomError, ValueError):
    """A component set is unreadable or breaks a constraint of its game."""


class SaveError(BoardroomError):
    """A save cannot be written or read."""
