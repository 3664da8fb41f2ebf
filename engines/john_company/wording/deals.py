"""The log's lines for plans, deals and pledges, which say who pays or gives what to whom.

A binding term is what a family "must" do, and anything that may be broken it "pledges".
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engines.core.events import Event, Facts
from engines.core.moves import PASS, Move
from engines.core.wording import counted, listed, lowered
from engines.john_company import ids
from engines.john_company.common.telling import moves_in
from engines.john_company.vocabulary import Happened, Prompt, Verb
from engines.john_company.wording.interests import MATTERS
from engines.john_company.wording.nouns import marked
from engines.john_company.wording.speech import SpeechWording

EVENTS = {
    Happened.PLAN_ANNOUNCED: "{seat} plans to {plan}.{reason:quoted}",
    Happened.CONSENTED: "{seat} consents to {asked:matter}.",
    Happened.REFUSED: "{seat} refuses consent to {asked:matter}.",
    Happened.BIDS_ASKED: "{seat} asks for bids.",
    Happened.NO_BID: "{seat} makes no bid.{reason:quoted}",
    Happened.DEAL_OPENED: "{seat} approaches {other:name}.",
    Happened.BID_MADE: "{seat} {terms}.{reason:quoted}",
    Happened.OFFERED: "{seat} {terms}.{reason:quoted}",
    Happened.COUNTERED: "{seat} counters{terms}.{reason:quoted}",
    Happened.DEAL_STRUCK: "{seat} accepts: {terms}.{reason:quoted}",
    Happened.DECLINED: "{seat} declines {terms}.{reason:quoted}",
    Happened.WITHDREW: "{seat} walks away from {other:name}.",
    Happened.BID_LAPSED: "{seat}'s bid to {other:name} lapses.",
    Happened.PLEDGE_KEPT: "{seat} keeps a pledge made to {to:name}: {pledge:duty}.",
    Happened.PLEDGE_BROKEN: "{seat} breaks a pledge made to {to:name}: {pledge:duty}.",
    Happened.PLEDGE_LAPSED: "{seat}'s pledge to {to:name} lapses, never due: {pledge:duty}.",
    Happened.REPAID: "{seat} pays {to:name} £{amount} that was pledged.",
}
ANSWERS: dict[str, str] = {Verb.YES: "consent to", Verb.NO: "refuse consent to"}
FINISHES: dict[str, str] = {
    Prompt.ALLOCATE: "take no more Debt",
    Prompt.BORROW: "take no more Debt",
    Prompt.DIRECT: "send no more envoys and make no more transfers",
    Prompt.SHIPPING: "launch no more ships",
    Prompt.MILITARY: "move no more troops",
    Prompt.PRESIDE: "finish without trading",
    Prompt.COMMAND: "stand the Army down",
    Prompt.VOTE: "cast no more votes",
    Prompt.RETIRE: "retire nobody else",
}
BUDGETING = (Prompt.ALLOCATE, Prompt.BORROW)
SIDES: dict[str, str] = {Verb.VOTE_FOR: "for", Verb.VOTE_AGAINST: "against"}


class Side(NamedTuple):
    """What one family does in a deal."""

    family: int
    taker: int
    lots: dict[str, int]
    deeds: list[str]
    """The clauses of the binding term, if it is this family that is bound."""

    @property
    def cash(self) -> int:
        return self.lots.get(ids.CASH, 0)

    @property
    def goods(self) -> dict[str, int]:
        lots = self.lots.items()
        return {it: n for it, n in lots if it != ids.CASH and not ids.is_obligation(it)}

    @property
    def pledges(self) -> dict[str, int]:
        return {it: n for it, n in self.lots.items() if ids.is_obligation(it)}


class DealWording(SpeechWording):
    @abstractmethod
    def command(self, prompt: str, move: Move) -> str: ...

    def deal_facts(self, event: Event) -> Facts:
        """The words that a phrase of `EVENTS` needs besides the event's own facts."""
        facts: Any = event.facts
        if event.kind == Happened.PLAN_ANNOUNCED:
            moves = moves_in(facts["moves"])
            # A plan's end goes without saying.
            moves = [it for it in moves if it.verb != Verb.FINISH] or moves
            plan = _joined(self.doings(facts["moves"][0], moves, facts))
            return {"plan": plan, "reason": facts.get("reason", "")}
        if event.kind in (Happened.CONSENTED, Happened.REFUSED):
            return {"asked": (facts["matter"], facts["asker"], facts["subject"])}
        if "gives" not in facts:
            return {}
        own, theirs = self._sides(event, facts["gives"], facts["gets"], facts["term"])
        match event.kind:
            case Happened.BID_MADE if own.lots.keys() == {ids.CASH}:
                terms = f"bids £{own.cash} {self._condition(theirs)}"
            case Happened.BID_MADE if own.lots:
                terms = f"bids, offering to {_joined(self._clauses(own))} {self._condition(theirs)}"
            case Happened.COUNTERED if "gave" in facts:
                before = self._sides(event, facts["gave"], facts["got"], facts["last_term"])
                terms = f": {self._changes(before, (own, theirs))}"
            case Happened.COUNTERED:
                terms = f", and {self._proposal(own, theirs)}"
            case Happened.DEAL_STRUCK:
                terms = self._settlement(theirs, own)
            case Happened.DECLINED:
                terms = self._refusal(own, theirs)
            case _:
                terms = self._proposal(own, theirs)
        return {"terms": terms}

    def doings(self, at_hand: str, moves: Sequence[Move], matter: Facts | None = None) -> list[str]:
        """Moves as clauses that follow "to", with those of one kind summed up."""
        clauses = Counter[str]()
        for move in moves:
            alike = [it for it in moves if it.verb == move.verb]
            if (summed := self._summed(move.verb, alike)) is not None:
                clauses[summed] = 1
            elif move.verb == Verb.FINISH and clauses and at_hand not in BUDGETING:
                clauses["stop there"] = 1
            else:
                clauses[self._doing(at_hand, move, matter or {})] += 1
        return [it + f" ({n} of them)" * (n > 1) for it, n in clauses.items()]

    def _summed(self, verb: str, moves: list[Move]) -> str | None:
        if verb == Verb.BORROW:
            return f"take {len(moves)} Debt"
        if verb == Verb.ALLOCATE:
            sums = Counter[str]()
            for move in moves:
                sums[move.target] += move.amount
            offices = (f"£{n} to {self.desk(ids.name_of(it))}" for it, n in sums.items())
            return f"allocate {listed(offices)}"
        if verb == Verb.LAUNCH:
            ships = Counter((ids.name_of(it.piece), it.target) for it in moves)
            sent = (f"{self._ships(it, n)} to {self.thing(sea)}" for (it, sea), n in ships.items())
            return f"send {listed(sent)}"
        if verb in SIDES:
            votes = counted(sum(it.amount for it in moves), "vote")
            bought = sum(it.amount for it in moves if it.piece == ids.CASH)
            if bought == sum(it.amount for it in moves):
                return f"buy {votes} {SIDES[verb]} the law"
            return f"cast {votes} {SIDES[verb]} the law" + f" ({bought} bought)" * bool(bought)
        return None

    def _ships(self, ship: str, number: int) -> str:
        name = self.ship(ship)
        return name if number == 1 else counted(number, name.partition(" ")[2])

    def _doing(self, at_hand: str, move: Move, matter: Facts) -> str:
        if at_hand in MATTERS and move.verb in ANSWERS:
            subject = self.vformat(MATTERS[at_hand]["asker" in matter], (), matter)
            return f"{ANSWERS[move.verb]} {subject}"
        if move.verb == Verb.FINISH:
            return FINISHES.get(at_hand, "do no more")
        if move.verb == PASS.verb:
            return "let the chance go"
        label = self.command(at_hand, move)
        return lowered(label)

    def _sides(self, event: Event, gives: Any, gets: Any, term: Any) -> tuple[Side, Side]:
        facts: Any = event.facts
        decider, *moves = term or (None,)
        deeds = self.doings(moves[0], moves_in(moves), facts) if moves else []

        def side(family: Any, taker: Any, lots: Any) -> Side:
            items = (marked(it, facts["invested"]) for it in lots[::2])
            given = dict(zip(items, lots[1::2], strict=True))
            return Side(family, taker, given, deeds * (family == decider))

        return side(event.seat, facts["other"], gives), side(facts["other"], event.seat, gets)

    def _lots(self, side: Side) -> str:
        lots = sorted(
            side.lots.items(), key=lambda it: (it[0] != ids.CASH, ids.is_obligation(it[0]))
        )
        return listed(self.lot(item, number, side.taker) for item, number in lots)

    def _transfers(self, side: Side, ending: str = "") -> Iterator[str]:
        if side.cash:
            yield f"pay{ending} {self.name(side.taker)} £{side.cash}"
        if side.goods:
            goods = listed(self.lot(item, number) for item, number in side.goods.items())
            yield f"give{ending} {goods} to {self.name(side.taker)}"

    def _duties(self, side: Side) -> str:
        return listed(self.duty(item, number, side.taker) for item, number in side.pledges.items())

    def _clauses(self, side: Side) -> list[str]:
        pledges = [f"pledge {self._duties(side)}"] if side.pledges else []
        return [*self._transfers(side), *side.deeds, *pledges]

    def _condition(self, side: Side) -> str:
        return f"if {self.name(side.family)} will {_joined(self._clauses(side))}"

    def _proposal(self, own: Side, theirs: Side) -> str:
        offered, asked = self._clauses(own), self._clauses(theirs)
        if not offered:
            return f"asks {self.name(theirs.family)} to {_joined(asked)}, for nothing in return"
        if not asked:
            return f"offers to {_joined(offered)}, for nothing in return"
        return f"offers to {_joined(offered)} {self._condition(theirs)}"

    def _settlement(self, *sides: Side) -> str:
        done = []
        for side in sorted(sides, key=lambda it: not it.cash):
            clauses = [*self._transfers(side, "s")]
            clauses += [f"must {_joined(side.deeds)}"] * bool(side.deeds)
            clauses += [f"pledges {self._duties(side)}"] * bool(side.pledges)
            done += [f"{self.name(side.family)} {_joined(clauses)}"] * bool(clauses)
        return ("; " if any(" and " in it for it in done) else ", and ").join(done)

    def _refusal(self, own: Side, theirs: Side) -> str:
        name = self.name(theirs.family)
        if theirs.lots and not own.cash:
            return f"{name}'s offer of {self._lots(theirs)}"
        if own.cash:
            return f"to {_joined(self._clauses(own))}"
        return f"{name}'s terms"

    def _changes(self, before: Sequence[Side], after: Sequence[Side]) -> str:
        changes, is_any_kept = [], False
        for old, new in zip(before, after, strict=True):
            if clauses := [f"would {it}" for it in self._changed(old, new)]:
                changes.append(f"{self.name(new.family)} {_joined(clauses)}")
            is_any_kept |= bool(old.lots.items() & new.lots.items() or {*old.deeds} & {*new.deeds})
        return "; ".join(changes or ["the same terms"]) + ". The rest stands" * is_any_kept

    def _changed(self, old: Side, new: Side) -> Iterator[str]:
        def alone(side: Side, item: str) -> str:
            return self._clauses(side._replace(lots={item: side.lots[item]}, deeds=[]))[0]

        is_swap = bool(old.lots.keys() - new.lots.keys())
        adverb = "instead " if is_swap else "also " * bool(old.lots or old.deeds)
        for item in old.lots | new.lots:
            if item not in new.lots:
                yield f"no longer {alone(old, item)}"
            elif item not in old.lots:
                yield f"{adverb}{alone(new, item)}"
                adverb = "also "
            elif (was := old.lots[item]) != new.lots[item]:
                unit = "£" * ("£" in alone(old, item))
                yield f"{alone(new, item)}{'' if item == ids.CASH else ','} instead of {unit}{was}"
        dropped, added = (
            [it for it in one.deeds if it not in other.deeds]
            for one, other in ((old, new), (new, old))
        )
        if dropped and added:
            yield f"{_joined(added)} rather than {_joined(dropped)}"
        elif dropped:
            yield f"no longer have to {_joined(dropped)}"
        elif added:
            yield f"have to {_joined(added)}"


def _joined(clauses: Sequence[str]) -> str:
    """A list of clauses, with a comma before the last if one of them holds a list of its own."""
    has_lists = len(clauses) > 1 and any(" and " in it for it in clauses)
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if has_lists else listed(clauses)
