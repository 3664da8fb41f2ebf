"""The parts of an account: its items, and the effect of each on a family."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import IntEnum

from msgspec import Struct

from engines.core.events import Facts, Note, note
from engines.core.moves import Move
from engines.john_company.common.holdings import shares_of
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.common.telling import as_fact
from engines.john_company.components import Components
from engines.john_company.mechanics.asking import FINISH, YES
from engines.john_company.rules.deals import plans
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist, Title
from engines.john_company.state import State
from engines.john_company.vocabulary import is_consent


class Change(IntEnum):
    WORSE = -1
    SAME = 0
    BETTER = 1

    @classmethod
    def of(cls, gain: float) -> "Change":
        return cls((gain > 0) - (gain < 0))


class Effect(Struct, frozen=True):
    family: int
    change: Change
    gist: Note
    figures: Note | None = None
    is_stake: bool = True
    """Whether it is reason enough to give the family a say."""
    is_best: bool = False
    """No other move would serve the family better, so it has nothing to bid for after all."""


class Item(Struct, frozen=True):
    moves: tuple[Move, ...]
    title: Note
    figures: Note | None
    place: str
    """The id of where it happens, or nothing."""
    effects: tuple[Effect, ...]

    @property
    def is_omission(self) -> bool:
        return not self.moves

    def has_stake(self, family: int) -> bool:
        return any(it.family == family and it.is_stake and not it.is_best for it in self.effects)

    def effects_on(self, family: int) -> list[Effect]:
        """What it means for the family, the weightiest first. That may be just "no change"."""
        own = sorted((it for it in self.effects if it.family == family), key=_is_slight)
        return own or [Effect(family, Change.SAME, note(Gist.NO_CHANGE), is_stake=False)]


def _is_slight(effect: Effect) -> bool:
    return not effect.is_stake


class Stage(Struct, frozen=True):
    """Like moves, with the table before and after them."""

    moves: list[Move]
    before: State
    after: State


class Proposal(Struct, frozen=True):
    """Moves that a family might make at the question at hand."""

    state: State
    box: Components
    family: int
    at_hand: str
    moves: Sequence[Move]
    facts: Facts

    @property
    def is_whole(self) -> bool:
        """Whether the moves end the family's business, so that what they leave out stays undone."""
        return FINISH in self.moves

    @property
    def is_agreed(self) -> bool:
        return self.moves[0] == YES

    @property
    def families(self) -> range:
        return range(len(self.state.families))

    @property
    def shareholders(self) -> list[int]:
        return [it for it in self.families if shares_of(self.state, it)]

    def item(
        self,
        move: Move,
        figures: Note | None = None,
        effects: Iterable[Effect] = (),
        place: str | None = None,
    ) -> Item:
        """An item of one move, which goes by its label."""
        title = note(Title.MOVE, move=as_fact(self.at_hand, move))
        if is_consent(self.at_hand) and "asker" in self.facts:
            matter = self.at_hand, int(str(self.facts["asker"])), str(self.facts["subject"])
            title = note(Title.CONSENT if move == YES else Title.REFUSE, matter=matter)
        return Item((move,), title, figures, move.target if place is None else place, (*effects,))

    def answer_to(self, asker: int, figures: Note | None = None) -> Effect:
        """What the consent, or its refusal, means for the family that asked."""
        if self.is_agreed:
            return Effect(asker, Change.BETTER, note(Gist.ALLOWED), figures)
        return Effect(asker, Change.WORSE, note(Gist.REFUSED), figures)

    @property
    def backers(self) -> set[int]:
        """The family that asks a consent, and those that have given theirs."""
        backers = self.facts.get("backers")
        return {int(it) for it in backers} if isinstance(backers, tuple) else set()

    def toward(self, needed: int, shares: Callable[[int], int]) -> Note | None:
        """How far the answer goes toward a majority of shares."""
        if not self.backers:
            return None
        before, own = sum(map(shares, self.backers - {self.family})), shares(self.family)
        if self.is_agreed:
            return note(Figure.BALLOT, before=before, after=before + own, needed=needed)
        return note(Figure.SHARES_SHORT, n=max(0, needed - before), giver=self.family, held=own)

    def also_needing(self, families: Iterable[int]) -> Note | None:
        """Those of the families, who must all consent, that have yet to be asked."""
        rest = tuple(it for it in families if it not in (self.family, *self.backers))
        return note(Figure.ALSO_NEEDS, families=rest) if rest else None

    def stages(self, likeness: Callable[[Move], Hashable]) -> list[Stage]:
        """Try out all but the move that finishes, with like moves together."""
        groups: dict[Hashable, list[Move]] = {}
        for move in self.moves:
            if move != FINISH:
                groups.setdefault(likeness(move), []).append(move)
        stages, before = [], self.state
        for moves in groups.values():
            table = Rehearsal(before, self.box)
            for move in moves:
                plans.perform(table, self.family, move)
            stages.append(Stage(moves, before, table.state))
            before = table.state
        return stages
