"""What the player has set up on the table without yet playing it."""

from desktop.bridge.privacy import Audience
from engines.core.events import Note


class Drafts:
    def __init__(self) -> None:
        self.current: dict[str, object] = {}
        self._occasion: tuple[int | None, str] | None = None
        self._is_private = False
        self._public: dict[str, object] = {}
        """The draft as it was before somebody took the screen, to come back to."""

    def begin(self, seat: int | None, prompt: Note) -> None:
        """Start afresh if another seat is asked, or another kind of question."""
        if (seat, prompt.kind) != self._occasion:
            self.current, self._occasion = {}, (seat, prompt.kind)

    def follow(self, audience: Audience) -> None:
        """What was set up in private may tell a secret too, so it goes when its seat does."""
        is_private = audience.is_look or audience.reader is not None
        if is_private and not self._is_private:
            self._public = dict(self.current)
        elif self._is_private and not is_private:
            self.current = self._public
        self._is_private = is_private

    def forget_public(self) -> None:
        self._public = {}
