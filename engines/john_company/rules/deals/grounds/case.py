"""Terms as one family sees them, and the arguments that can be made about them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engines.core.events import Facts
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common import sales
from engines.john_company.common.holdings import total_shares
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.rules.deals import proceeds
from engines.john_company.rules.deals.grounds.kinds import ME, YOU, Ground, reason_id
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb

TERM = "term"
"""The part of a deal that its binding moves are. Any other part is an item."""
PHASES = list(Phase)


class Motive(Enum):
    OWN = auto()
    LISTENER = auto()
    """The other family's gain, which is a reason to ask more of it."""
    BYSTANDER = auto()
    COMPANY = auto()
    SLIGHT = auto()
    """That something is worth little to whoever would get it."""
    LEAD = auto()
    TRUST = auto()
    BIDS = auto()
    HAGGLING = auto()


class Argument(Struct, frozen=True):
    reason: str
    motive: Motive
    is_for: bool
    """Whether it speaks for the terms from the speaker's side, and not for wanting more."""
    part: str = ""


Arguments: TypeAlias = Iterator[Argument]


class Case(Struct, frozen=True):
    state: State
    box: Components
    me: int
    you: int
    decider: int
    at_hand: str
    matter: Facts = {}
    gives: Mapping[str, int] = {}
    gets: Mapping[str, int] = {}
    moves: Sequence[Move] = ()

    @property
    def pays(self) -> int:
        """The cash that the speaker parts with, or below 0 receives."""
        return self.gives.get(ids.CASH, 0) - self.gets.get(ids.CASH, 0)

    @property
    def plan(self) -> Sequence[Move]:
        return sales.planned(self.state, self.decider)

    def lots(self) -> Iterator[tuple[int, int, str, int]]:
        """The giver, the taker, the item and its number, for all but the cash."""
        sides = (self.me, self.you, self.gives), (self.you, self.me, self.gets)
        for giver, taker, given in sides:
            yield from ((giver, taker, it, n) for it, n in given.items() if it != ids.CASH)

    def other(self, family: int) -> int:
        return self.you if family == self.me else self.me

    def who(self, family: int) -> int | str:
        return ME if family == self.me else YOU if family == self.you else family

    def cash(self, family: int) -> int:
        return self.state.families[family].cash

    def proceeds(self, family: int) -> int:
        """What the binding term itself pays the family, or below 0 costs it."""
        return self._proceeds(self.moves)[family]

    def cash_after(self, family: int) -> int:
        paid = self.pays if family == self.me else -self.pays
        return self.cash(family) - paid + self.proceeds(family)

    def cash_without(self, family: int) -> int:
        """What the family may have with no deal: by the plan, or else by the most dividends."""
        moves = self.plan if self.moves else ()
        if self.moves and not moves and self.at_hand == Prompt.DIVIDENDS:
            most = self.state.balance // total_shares(self.state)
            moves = [Move(Verb.PAY_DIVIDENDS, amount=most)]
        return self.cash(family) + self._proceeds(moves)[family]

    def _proceeds(self, moves: Sequence[Move]) -> Counter[int]:
        return proceeds.cash(self.state, self.box, self.decider, self.at_hand, moves, self.matter)

    def to_come(self, phase: Phase) -> int:
        """How often the phase has yet to begin or end, if the Company lasts."""
        later = self.box.scenarios[self.state.scenario].last_turn - self.state.turn
        return later + (PHASES.index(self.state.phase) <= PHASES.index(phase))

    def helps(self, family: int | None, kind: Ground, /, **figures: int | str) -> Argument:
        motives = {self.me: Motive.OWN, self.you: Motive.LISTENER, None: Motive.BYSTANDER}
        motive = motives.get(family, Motive.BYSTANDER)
        return Argument(reason_id(kind, **figures), motive, family == self.me)

    def harms(self, family: int | None, kind: Ground, /, **figures: int | str) -> Argument:
        return reverse(self.helps(family, kind, **figures))

    def belittles(self, taker: int, kind: Ground, /, **figures: int | str) -> Argument:
        motive = Motive.SLIGHT if taker in (self.me, self.you) else Motive.BYSTANDER
        return Argument(reason_id(kind, **figures), motive, taker != self.me)

    def pays_both(
        self, kind: Ground, /, *, mine: int, yours: int, **figures: int | str
    ) -> Arguments:
        """Sums for both families. The listener's is no argument if it is the smaller."""
        if mine:
            yield self.helps(self.me, kind, mine=mine, yours=yours, **figures)
        if yours >= max(mine, 1):
            yield self.helps(self.you, kind, mine=mine, yours=yours, **figures)

    def passes(
        self, giver: int | None, taker: int | None, kind: Ground, /, **figures: int | str
    ) -> Arguments:
        """The worth of something that one family loses and another gains."""
        yield self.harms(giver, kind, **figures)
        yield self.helps(taker, kind, **figures)


def argument(motive: Motive, kind: Ground, /, *, is_for: bool, **figures: int | str) -> Argument:
    return Argument(reason_id(kind, **figures), motive, is_for)


def for_company(kind: Ground, /, *, is_good: bool, **figures: int | str) -> Argument:
    return Argument(reason_id(kind, **figures), Motive.COMPANY, is_good)


def reverse(it: Argument) -> Argument:
    """The same fact, where the terms prevent what it tells of."""
    return replace(it, is_for=not it.is_for)


def unless(is_prevented: bool, arguments: Iterable[Argument]) -> Arguments:
    return map(reverse, arguments) if is_prevented else iter(arguments)


def about(part: str, arguments: Iterable[Argument]) -> Arguments:
    return (replace(it, part=part) for it in arguments)
