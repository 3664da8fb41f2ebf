"""One seat's valuation of a position: what it could buy, and what its dice are worth."""

from collections.abc import Iterable, Sequence

from engines.colony.ai import traits
from engines.colony.ai.aims import Aims
from engines.colony.ai.appraisal import DIE, Appraiser
from engines.colony.ai.colony import colony_of
from engines.colony.ai.params import Params
from engines.colony.dice import stable_among, without
from engines.colony.state import State


class Outlook:
    def __init__(self, state: State, seat: int, params: Params, appraiser: Appraiser) -> None:
        self.state, self.seat, self.params, self.appraiser = state, seat, params, appraiser
        self.box, self.player = appraiser.box, state.players[seat]
        self.colony = colony_of(appraiser, self.player.cards)
        self.target = self.box.target(len(state.players))
        self.die = DIE * (params.hoarding if self.target or appraiser.turns else 0.1)
        self._aims: Aims | None = None

    def upon(self, state: State) -> "Outlook":
        """The same seat's outlook on a later moment of the turn."""
        return Outlook(state, self.seat, self.params, self.appraiser)

    def pull(self, dice: Iterable[str]) -> float:
        """How near these dice are to the best purchases."""
        if self._aims is None:
            self._aims = self.colony.aims(self.open_stacks)
        return self._aims.pull(dice)

    @property
    def open_stacks(self) -> tuple[str, ...]:
        return tuple([kind for kind, left in self.state.stacks.items() if left])

    def kept(self, dice: Iterable[str]) -> float:
        """What these dice are worth if they wait for the seat's next turn."""
        stable, room = stable_among(dice), self.colony.room
        held = min(len(stable), room)
        # The last place is worth little, since a rival's Scavenge would have filled it.
        crowded = 0.6 * (held == room > 0 and not self.state.solo)
        saving = self.params.thrift * self.pull((*stable, *self.colony.production)) if room else 0
        liking = held * self.appraiser.leaning(traits.DICE_KEPT)
        return self.die * (held - crowded + saving / DIE) + liking

    def in_hand(self, dice: Sequence[str]) -> float:
        """Roughly what these dice are worth to the seat, whether or not it is its turn."""
        if self.seat != self.state.active:
            return self.kept(dice)
        return DIE * len(dice) + self.pull(dice)

    def least_missed(self, dice: Sequence[str], choices: Iterable[str]) -> str:
        """The choice whose loss leaves the best dice for the next turn."""
        production = self.colony.production
        return max(choices, key=lambda die: self.pull((*without(dice, [die]), *production)))
