"""A round's secret plans as a game of their own, in which each seat replies to the others.

At fixed prices a plan's worth is a sum over the spaces, so the best reply to any mix of the
others' plans is a knapsack. Fictitious play repeats that, and tends to mixes that none can exploit.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple, TypeAlias

from engines.compania.ai import traits
from engines.compania.ai.allotment import Gains, Play, allot, gain_of
from engines.compania.ai.appraisal import Appraiser, Prospect, shaken
from engines.compania.ai.planner import free_spaces, unplaced
from engines.compania.layout import FACES
from engines.compania.state import State
from engines.compania.vocabulary import Die
from engines.core.chance import Chance

FOOTHOLD = 0.8
"""The most that cubes which stay on a tile are worth, against control of it now."""
FURTHER_CUBE = 0.6
"""The worth of each cube that stays, against the one before."""
SHAKE = 0.2
REPRICING = 3
"""The number of replies for which a side keeps its prices."""

Profile: TypeAlias = Mapping["Side", Play]
"""A play for each of some seats, with the hand that it holds."""


class Stake(NamedTuple):
    """What a space is worth to a seat, at fixed prices."""

    control: float
    sole: float
    """The further worth of controlling it alone."""


class Side:
    """A seat, with one of the hands that it may hold."""

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser, self.outlook = appraiser, appraiser.outlook
        outlook = appraiser.outlook
        self.seat, ledger = outlook.seat, outlook.player.ledger
        self.placed = Play(dict(ledger.plan), dict(ledger.subsidiary_plan))
        self._fleets = unplaced(outlook, Die.OWN), unplaced(outlook, Die.SUBSIDIARY)
        self._likings = [outlook.liking(traits.of_die(face)) for face in (0, *FACES)]
        self._prizes = {
            space: (prize.at_odds(1, 0), prize.at_odds(1, 1))
            for space, prize in appraiser.prizes.items()
        }
        self._around = [amount + self._fleets[0][0] / 2 for amount in appraiser.total(())]
        self._replies = 0
        self._reprice()

    def reply(self, opposition: "Opposition", chance: Chance) -> Play:
        """The best reply at slightly shaken prices, the dice already placed included."""
        stakes = self._stakes_at(shaken(self._prices, chance, SHAKE))
        own, blocks, free = {}, {}, free_spaces(self.outlook)
        for space in free:
            own[space], blocks[space] = self._gains(space, stakes[space], opposition)
        new = self._share_out(own, blocks)
        play = Play(self.placed.own | new.own, self.placed.subsidiary | new.subsidiary)
        total = self.appraiser.total(self._prospects(play, opposition))
        self._around = [(a + b) / 2 for a, b in zip(self._around, total, strict=True)]
        if self._replies % REPRICING == 0:
            self._reprice()
        self._replies += 1
        return play

    def rough_worth(self, play: Play, opposition: "Opposition") -> float:
        """The worth of a play's average outcome, with the harm that it does."""
        worth = self.appraiser.worth(self.appraiser.total(self._prospects(play, opposition)))
        for space, (cubes, blockers) in self._cubes(play):
            worth += opposition.at(space).harm(max(cubes, blockers))
        return worth

    def odds(self, play: Play, opposition: "Opposition") -> dict[str, float]:
        """The chance of controlling each space."""
        return {space: opposition.at(space).odds(*cubes)[0] for space, cubes in self._cubes(play)}

    def worth(self, play: Play, board: Mapping[str, Sequence[int]]) -> float:
        """The worth of the reveal that puts these cubes on the board."""
        prospects, other = [], sum(self._likings[face] for face in play.own.values())
        for space, cubes in board.items():
            if own := cubes[self.seat]:
                if own == max(cubes):
                    prospects.append(self._prizes[space][cubes.count(own) == 1])
                else:
                    other += self.staying(space, own)
        return self.appraiser.worth(self.appraiser.total(prospects)) + other

    def staying(self, space: str, cubes: int) -> float:
        """Cubes that lose are a start on the same tile next round, and so never worth more."""
        if not self.outlook.left:
            return self.appraiser.staying(cubes)
        start = FOOTHOLD * (1 - FURTHER_CUBE**cubes)
        return start * sum(self.stakes[space]) - self.appraiser.straying

    def _reprice(self) -> None:
        self._prices = self.appraiser.prices(self._around)
        self.stakes = self._stakes_at(self._prices)

    def _stakes_at(self, prices: Sequence[float]) -> dict[str, Stake]:
        stakes = {}
        for space, (shared, sole) in self._prizes.items():
            control = sum(map(mul, prices, shared))
            stakes[space] = Stake(control, sum(map(mul, prices, sole)) - control)
        return stakes

    def _standing(self, space: str) -> tuple[int, int]:
        """The seat's cubes and its subsidiary's, from earlier rounds."""
        state = self.outlook.state
        cubes = state.board[space].cubes
        return cubes[self.seat], cubes[
            state.subsidiary_of(self.seat)
        ] if state.has_subsidiaries else 0

    def _cubes(self, play: Play) -> Iterator[tuple[str, tuple[int, int]]]:
        for space in self._prizes:
            cubes, blockers = self._standing(space)
            cubes, blockers = (
                cubes + play.own.get(space, 0),
                blockers + play.subsidiary.get(space, 0),
            )
            if cubes or blockers:
                yield space, (cubes, blockers)

    def _prospects(self, play: Play, opposition: "Opposition") -> Iterator[Prospect]:
        for space, (cubes, blockers) in self._cubes(play):
            if cubes:
                wins, alone = opposition.at(space).odds(cubes, blockers)
                other = (1 - wins) * self.staying(space, cubes)
                other += self._likings[play.own.get(space, 0)]
                yield self.appraiser.prizes[space].at_odds(wins, alone, other)

    def _gains(
        self, space: str, stake: Stake, opposition: "Opposition"
    ) -> tuple[list[float], list[float]]:
        """What each face brings on the seat's own die, and on its subsidiary's."""
        front, (there, waiting) = opposition.at(space), self._standing(space)

        def gain(cubes: int, blockers: int) -> float:
            harm = front.harm(max(cubes, blockers))
            if not cubes:
                return harm
            wins, alone = front.odds(cubes, blockers)
            staying = (1 - wins) * self.staying(space, cubes) if wins < 1 else 0
            return harm + wins * stake.control + alone * stake.sole + staying

        own = [gain(there + face, waiting) + liking for face, liking in enumerate(self._likings)]
        faces = range(min(self._fleets[1][1], FACES[-1]) + 1)
        return own, [gain(there, waiting + face) for face in faces]

    def _share_out(self, own: Gains, blocks: Gains) -> Play:
        """A space takes only one die, so where both colours want it, either may give way."""

        def without(gains: Gains, taken: Iterable[str]) -> Gains:
            return {space: worths for space, worths in gains.items() if space not in taken}

        fleet, subsidiary = self._fleets
        best = Play(allot(own, *fleet), allot(blocks, *subsidiary))
        if best.own.keys().isdisjoint(best.subsidiary):
            return best
        return max(
            Play(best.own, allot(without(blocks, best.own), *subsidiary)),
            Play(allot(without(own, best.subsidiary), *fleet), best.subsidiary),
            key=lambda it: gain_of(it.own, own) + gain_of(it.subsidiary, blocks),
        )


class Front(NamedTuple):
    """What a seat faces on one space. Both lists go by its cubes, and their last holds beyond."""

    at_most: list[float]
    """The chance that no rival colour has more."""
    harms: list[float]
    """What the rivals should lose."""

    def odds(self, cubes: int, blockers: int) -> tuple[float, float]:
        """The chances of control and of sole control, beside the seat's own subsidiary."""
        if not cubes or cubes < blockers:
            return 0, 0
        at_most = self.at_most
        if cubes >= len(at_most):
            return 1, cubes > blockers
        return at_most[cubes], at_most[cubes - 1] if cubes > blockers else 0

    def harm(self, cubes: int) -> float:
        return self.harms[cubes] if cubes < len(self.harms) else self.harms[-1]


class Opposition:
    """The mix of rival plays that one seat has met."""

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        own = (seat, state.subsidiary_of(seat))
        self._colours = len(next(iter(state.board.values())).cubes)
        self._own = [colour for colour in own if colour < self._colours]
        self._weight = 0.0
        self._tops = {
            space: defaultdict[int, list[float]](lambda: [0, 0, 0]) for space in state.board
        }
        """For each most of any rival colour: its weight, and the losses if it is beaten or tied."""
        self._fronts: dict[str, Front] = {}

    def add(self, rivals: Profile, weight: float) -> None:
        self._weight += weight
        self._fronts.clear()
        share = weight / len(rivals)
        for space, cubes in board_after(self._state, rivals).items():
            for colour in self._own:
                cubes[colour] = 0
            top = max(cubes)
            sums = self._tops[space][top]
            sums[0] += weight
            for side in rivals if top else ():
                if cubes[side.seat] == top:
                    control, sole = side.stakes[space]
                    sole *= cubes.count(top) == 1
                    sums[1] += share * (control + sole - side.staying(space, top))
                    sums[2] += share * sole

    def at(self, space: str) -> Front:
        if space not in self._fronts:
            tops, weight = self._tops[space], self._weight
            rows = [tops.get(top, (0, 0, 0)) for top in range(max(tops) + 2)]
            beaten = accumulate((row[1] for row in rows), initial=0.0)
            self._fronts[space] = Front(
                [total / weight for total in accumulate(row[0] for row in rows)],
                [(lower + row[2]) / weight for lower, row in zip(beaten, rows, strict=False)],
            )
        return self._fronts[space]


def board_after(state: State, profile: Profile) -> dict[str, list[int]]:
    """Each colour's cubes on each space, once these plays are revealed."""
    board = {space: area.cubes.copy() for space, area in state.board.items()}
    for side, (own, subsidiary) in profile.items():
        for space, face in own.items():
            board[space][side.seat] += face
        for space, face in subsidiary.items():
            board[space][state.subsidiary_of(side.seat)] += face
    return board


def payoff(side: Side, play: Play, rivals: Profile) -> float:
    """What the reveal is worth to the side, less its mean worth to the rivals."""
    board = board_after(side.outlook.state, {side: play, **rivals})
    theirs = sum(rival.worth(its, board) for rival, its in rivals.items())
    return side.worth(play, board) - theirs / len(rivals)
