"""How `master` plans against rivals: a mix of plays that stands up to their best replies.

The rivals are taken to think in one of three ways. They may play their usual plans, or their best
replies to the seat's usual plan, or they may see through the seat's whole mix and reply to that.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from engines.ai.policy import DecisionContext
from engines.ai.styles import Traits
from engines.compania.ai.allotment import Play
from engines.compania.ai.appraisal import ShrewdAppraiser
from engines.compania.ai.contest import Opposition, Profile, Side, payoff
from engines.compania.ai.crowds import CROWD
from engines.compania.ai.guesses import expecting, usual_play, with_plays
from engines.compania.ai.heuristic import HeuristicPolicy
from engines.compania.ai.planner import Planner, traits_of
from engines.compania.components import Components
from engines.compania.state import State
from engines.core.chance import Chance
from engines.core.position import Position

BOLD, GUARDED = (0.25, 0.4, 0.35), (0.03, 0.05, 0.92)
"""The chance of each way in which the rivals may think, in a bold round and in a guarded one."""
GUARDED_ODDS = 3
"""One round in so many is guarded. In a crowd, which is too hard to read, every round is."""
DEAL_COST, REPLY_COST, FINALIST_COST = 80, 6, 50
"""The budget spent on a rival's possible hand, on a seat's reply, and on a play that is judged."""
BATCH = 4
"""The turns of fictitious play for which the fixed scenarios are counted at once."""
TRIES = 5
"""The tries for a rival's reply to the usual plan."""


class Scenario(NamedTuple):
    """One way in which the rivals may hold their cards and have planned."""

    fork: Position[State, Components]
    rivals: Profile


class Strategy:
    def __init__(
        self,
        context: DecisionContext[State, Components],
        heuristic: HeuristicPolicy,
        varies: bool = True,
    ) -> None:
        """Unless it `varies`, it is guarded only in a crowd."""
        self._context, self._heuristic = context, heuristic
        state, box = context.position.state, context.position.components
        self._rivals = [seat for seat in range(len(state.players)) if seat != context.seat]
        self._is_guarded = len(state.players) >= CROWD or (
            varies and not context.chance.below(GUARDED_ODDS)
        )
        self._shares = GUARDED if self._is_guarded else BOLD
        outlook = heuristic.outlook(state, box, context.seat, context.leanings)
        self._side = Side(ShrewdAppraiser(outlook))
        self._opposition = Opposition(state, context.seat)
        self._usual, self._replying, opening = self._read_rivals()
        self._seeing: list[Scenario] = []
        self._replies: list[Play] = []
        self._play_fictitiously(opening)

    def plays(self, number: int) -> list[tuple[float, Play]]:
        """Some plays of the mix, best first, each with its mean payoff.

        A guarded round draws them as often as they were played, which is what none can exploit.
        """
        if not self._is_guarded:
            return self.best_plays()[:number]
        settled = self._replies[len(self._replies) // 3 :]
        return self._rated(_distinct(self._context.chance.pick(settled) for _ in range(number)))

    def best_plays(self) -> list[tuple[float, Play]]:
        likely = _distinct(self._replies)
        likely.sort(key=lambda it: -self._side.rough_worth(it, self._opposition))
        return self._rated(likely[: 1 + self._context.budget // FINALIST_COST])

    def traits(self, play: Play) -> Traits:
        return traits_of(self._side.appraiser, play.own, self._side.odds(play, self._opposition))

    def new_dice(self, play: Play) -> Play:
        """The dice of a play that are still to be placed."""
        own, subsidiary = (
            {space: face for space, face in plan.items() if space not in placed}
            for plan, placed in zip(play, self._side.placed, strict=True)
        )
        return Play(own, subsidiary)

    def payoff(self, play: Play, scenario: Scenario) -> float:
        return payoff(self._side, play, scenario.rivals)

    def draw(self, chance: Chance) -> tuple[Scenario, Position[State, Components]]:
        """A scenario, as likely as it is believed, and a fork in which it is true."""
        ways = self._ways()
        _, scenarios = ways[chance.weighted({at: way[0] for at, way in enumerate(ways)})]
        scenario = chance.pick(scenarios)
        guess = {side.seat: play for side, play in scenario.rivals.items()}
        return scenario, with_plays(scenario.fork, guess, Chance(chance.next_seed()))

    def mean_payoff(self, play: Play) -> float:
        return sum(
            share * fmean(self.payoff(play, it) for it in scenarios)
            for share, scenarios in self._ways()
        )

    def _rated(self, plays: Iterable[Play]) -> list[tuple[float, Play]]:
        return sorted(((self.mean_payoff(it), it) for it in plays), key=lambda it: -it[0])

    def _ways(self) -> list[tuple[float, Sequence[Scenario]]]:
        settled = self._seeing[len(self._seeing) // 2 :]
        return list(zip(self._shares, (self._usual, self._replying, settled), strict=True))

    def _read_rivals(self) -> tuple[list[Scenario], list[Scenario], list[Play]]:
        """The rivals' usual plays, their replies to the usual ones, and the seat's usual plays."""
        context, chance, box = self._context, self._context.chance, self._side.outlook.box
        forks, guesses = [], []
        for _ in range(1 + context.budget // (DEAL_COST * len(self._rivals))):
            fork = context.resample()
            guess = {seat: usual_play(fork.state, box, seat, chance) for seat in self._rivals}
            seen = fork.resample(chance.pick(self._rivals), chance.next_seed()).state
            guesses.append(guess | {context.seat: usual_play(seen, box, context.seat, chance)})
            forks.append(fork)
            if context.is_out_of_time:
                break
        usual, replying, beliefs = [], [], {}
        for fork, guess in zip(forks, guesses, strict=True):
            first, second = {}, {}
            for seat in self._rivals:
                side = Side(ShrewdAppraiser(self._heuristic.outlook(fork.state, box, seat)))
                if seat not in beliefs:
                    beliefs[seat] = expecting(side.outlook, guesses)
                planner = Planner(side.appraiser, beliefs[seat])
                shortlist = planner.shortlist(chance, TRIES)
                first[side], second[side] = (
                    Play(own, planner.subsidiary_dice(own, chance))
                    for _, own in (shortlist * 2)[:2]
                )
            usual.append(Scenario(fork, {side: guess[side.seat] for side in first}))
            replying += [Scenario(fork, first), Scenario(fork, second)]
        return usual, replying, [guess[context.seat] for guess in guesses]

    def _play_fictitiously(self, opening: Sequence[Play]) -> None:
        """Have each seat reply in turn to all that it has met. Later turns count for more."""
        context, chance, own = self._context, self._context.chance, self._side
        usual, replying, seeing = self._shares
        theirs = {seat: Opposition(own.outlook.state, seat) for seat in self._rivals}

        def show(profile: Profile, weight: float) -> None:
            for seat, opposition in theirs.items():
                opposition.add(
                    {it: play for it, play in profile.items() if it.seat != seat}, weight
                )

        def believe(scenarios: Sequence[Scenario], weight: float) -> None:
            for scenario in scenarios:
                self._opposition.add(scenario.rivals, weight / len(scenarios))

        for scenario, play in zip(self._usual, opening, strict=True):
            show({own: play, **scenario.rivals}, 1 / len(opening))
        for turn in range(2 + context.budget // (REPLY_COST * (len(self._rivals) + 1))):
            fork, sides = self._usual[turn % len(self._usual)]
            replies = {side: side.reply(theirs[side.seat], chance) for side in sides}
            self._seeing.append(Scenario(fork, replies))
            weight = turn + 1
            believe(self._seeing[-1:], seeing * weight)
            if turn % BATCH == 0:
                batch = sum(range(weight, weight + BATCH))
                believe(self._usual, usual * batch)
                believe(self._replying, replying * batch)
            self._replies.append(own.reply(self._opposition, chance))
            show({own: self._replies[-1], **replies}, weight)
            if context.is_out_of_time:
                return


def _distinct(plays: Iterable[Play]) -> list[Play]:
    return list({play.key: play for play in plays}.values())
