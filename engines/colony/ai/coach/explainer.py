"""Colony's words for the coach."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from engines.ai.coach.explainer import Explainer, Fact, Habit, Measure, News, Step, merged
from engines.ai.coach.trials import Trial
from engines.colony.ai.coach import steps
from engines.colony.ai.coach.habits import habits
from engines.colony.ai.coach.prospects import production, prospects
from engines.colony.ai.coach.steps import Turn
from engines.colony.ai.evaluation import stored_dice
from engines.colony.ai.master import is_late
from engines.colony.components import Components
from engines.colony.ids import kind_of
from engines.colony.rules import supply
from engines.colony.state import State
from engines.colony.vocabulary import Happened, Remark, Verb
from engines.core.match import Match

A_DIE, A_DIE_EACH_TURN = 0.2, 1.0
"""Their rough worth in points."""
UNTOLD = (
    Remark.NEW_ABILITY,
    Remark.ONLY_BUILD,
    Remark.MARKER_MOVES,
    Remark.TERMS,
    Remark.SCAVENGES,
)
"""What is said elsewhere on the card, or is the same whatever is chosen."""
RAID = (Remark.RAID_LOSES, Remark.RAID_DEMANDS, Remark.RAID_PICKS, Remark.RAID_HAULS)
THEFTS = (Happened.STOLE, Happened.SWINDLED)
MOST_REMARKS = 2
DICE = "die|dice"


class ColonyExplainer(Explainer[State, Components]):
    unit = ("1 VP", "{} VP")

    def title(self, action: Turn) -> str:
        return steps.title(self.wording, action)

    def substance(self, action: Turn) -> Hashable:
        """A turn is its purchases, in any order and whichever dice it keeps."""
        if all(move.verb != Verb.END_TURN for move in action.moves):
            return self.title(action)
        deeds = (move for move in action.moves if move.verb in steps.DEEDS)
        return tuple(sorted((move.verb, kind_of(move.piece)) for move in deeds))

    def steps(self, action: Turn) -> Sequence[Step]:
        return merged(steps.steps(self.wording, action))

    def effects(self, action: Turn) -> Iterable[str]:
        remarks = [it for it in action.preview.remarks if it.kind not in UNTOLD]
        if any(it.kind == Happened.SUMMARY for it in action.events):
            remarks.clear()
        raid = " ".join(self.wording.remark(it) for it in remarks if it.kind in RAID)
        odds = [raid] if raid else map(self.wording.remark, remarks[-MOST_REMARKS:])
        said = (*self.sure_effects(action), *odds)
        return dict.fromkeys(said)

    def leads_to(self, action: Turn) -> Iterable[Fact]:
        return prospects(self.wording, action)

    def news(self, trial: Trial[State, Components]) -> Iterator[News]:
        seat, say = trial.seat, self.wording.format
        when = "this turn" if trial.fork.state.active == seat else "next turn"
        own = Counter((move.verb, kind_of(move.piece)) for move in trial.moves)
        done, is_later = Counter[tuple[str, str]](), False
        for event in trial.events:
            facts, is_own = event.facts, event.seat == seat
            if event.kind == Happened.SUMMARY and is_own:
                when = "next turn" if when == "this turn" else "the turn after"
                own.clear()
                done.clear()
            elif event.kind in (Happened.BUILT, Happened.UPGRADED) and event.seat is not None:
                verb = Verb.BUILD if event.kind == Happened.BUILT else Verb.UPGRADE
                kind = kind_of(str(facts["card"]))
                worth = 1 + self.box.cards[kind].side(verb == Verb.UPGRADE).points / 2
                if is_own:
                    done[verb, kind] += 1
                    which = "the" if done[verb, kind] == 1 else "another"
                    clause = say("you {} {} {:card} {}", verb.value, which, kind, when)
                    yield News(clause, worth * (done[verb, kind] > own[verb, kind]))
                elif verb == Verb.BUILD and worth > 1.5:
                    yield News(say("{:name} builds the {:card}", event.seat, kind), -worth / 3)
            elif event.kind == Happened.TURN_BEGAN:
                is_later = True
            elif event.kind in THEFTS and is_own:
                yield News(say("your {:card} takes dice from a rival {}", facts["card"], when), 1)
            elif event.kind in THEFTS and facts["other"] == seat and is_later:
                clause = say("{:name}'s {:card} takes dice from you", event.seat, facts["card"])
                yield News(clause, -1)
            elif event.kind == Happened.LOST_CARD and is_own:
                yield News(say("you lose the {card:card}", **facts), -2)
            elif event.kind == Happened.TRADED and is_own:
                yield News(say("{other:name} agrees to a trade", **facts), 0.5)

    def measures(self, trial: Trial[State, Components]) -> Iterator[Measure]:
        player, state = trial.state.players[trial.seat], trial.fork.state
        is_ending = state.solo and supply.turns_left(state, self.box) < 2
        when = "at the end" if is_ending else "by the end of your next turn"
        yield Measure(f"you have {{}} VP {when}", player.score, 1)
        if trial.outcome is None:
            made = len(production(player, self.box))
            yield Measure(f"your cards produce {{}} {when}", made, A_DIE_EACH_TURN, noun=DICE)
            stored = len(stored_dice(player))
            yield Measure(f"you have {{}} in store {when}", stored, A_DIE, noun=DICE)
        when = "by the trial's end" if is_late(trial.fork) else when
        for seat, rival in enumerate(trial.state.players):
            if seat != trial.seat:
                yield Measure(f"{self.wording.name(seat)} has {{}} VP {when}", rival.score, -0.7)

    def habits(self, match: Match, seat: int) -> Iterable[Habit]:
        return habits(match, seat)
