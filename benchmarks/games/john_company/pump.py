"""A family that tries to milk the others, measured against `normal` in its place."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from benchmarks.games.john_company import entrants, tricks
from benchmarks.games.john_company.talks import Minutes
from benchmarks.games.john_company.tricks import Counterparts, Scheme, Trick
from benchmarks.report import Figure, print_figures
from benchmarks.schedule import Played, Schedule, play
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.ai import choices
from engines.john_company.ai.deals import talks
from engines.john_company.ai.deals.bargain import Bargain
from engines.john_company.ai.deals.decision import FINAL, IN_NEED, WHOLE
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.policy import Context, Normal, announced_so_far
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import sales
from engines.john_company.mechanics.asking import NO
from engines.john_company.names import Phase
from engines.john_company.rules.deals import bidding, negotiation
from engines.john_company.vocabulary import Happened, Prompt, Verb

LEAST_GAIN = 0.15
"""The points for which a scheme is worth the other family's patience."""
MARKETS = (Phase.FAMILY, Phase.REVENUE, Phase.PARLIAMENT)
"""The phases in which it prices everybody's goods, as it does whenever a family needs cash."""
CHEATING = frozenset({Trick.DEFAULT, Trick.BETRAY})


class Pump(Normal):
    """Plays as `normal` does, but for its tricks. Like any bot, it is shown only its own forks."""

    most_asides = 40

    def __init__(self, repertoire: Iterable[Trick]) -> None:
        self._repertoire = frozenset(repertoire)
        self._writing: Terms | None = None
        self._to_follow: list[Terms] = []
        self._threat: Sequence[Move] = ()
        self._done: set[object] = set()

    def _tricks(self, context: Context) -> Collection[Trick]:
        if Trick.RECORD not in self._repertoire:
            return self._repertoire
        state, box = context.position.state, context.position.components
        if state.turn >= box.scenarios[state.scenario].last_turn - 1:
            return (self._repertoire | CHEATING) - {Trick.RECORD}
        return self._repertoire - CHEATING

    def outlook(self, context: Context) -> Outlook:
        is_false = Trick.BETRAY in self._tricks(context)
        params = replace(self.params, honor=0) if is_false else self.params
        return Outlook(context.position.state, context.position.components, context.seat, params)

    def act(self, context: Context) -> Sequence[Move]:
        question, in_use = context.question, self._tricks(context)
        kind, terms, self._writing = question.prompt.kind, self._writing, None
        if kind == Prompt.TERMS and terms is not None:
            moves = talks.offering(self.bargain(context), context.position, terms)
            return moves or (negotiation.WITHDRAW,)
        if kind == Prompt.REPLY and Trick.REPEAT in in_use and (moves := self._squeeze(context)):
            return moves
        if kind == Prompt.REPAY and Trick.DEFAULT in in_use:
            return (NO,)
        if kind == Prompt.ANNOUNCE and self._threat:
            rest = self._threat[len(announced_so_far(question)) :]
            return rest if rest and rest[0] in question.moves else question.moves[-1:]
        if kind in sales.PLANNED and Trick.THREATEN in in_use:
            # Its announced plan may be a threat, which it does not mean to follow.
            outlook = self.outlook(context)
            appraisal = choices.appraise(outlook, question)
            return (choices.choose(outlook, question, appraisal, context.chance),)
        return super().act(context)

    def _squeeze(self, context: Context) -> list[Move]:
        """A counter at the other family's limit."""
        bargain, deal = self.bargain(context), context.position.state.deal
        assert deal is not None
        offered = Terms.of(deal, context.seat)
        terms = Counterparts(bargain).priced(offered, most=offered.pays - 1)
        if terms is None or bargain.surplus(terms) < 0 or deal.offers > 2:
            return []
        return talks.offering(bargain, context.position, terms, negotiation.COUNTER)

    def interject(self, context: Context) -> Move | None:
        in_use, state = self._tricks(context), context.position.state
        self._threat = ()
        if not sales.bids(state) and (move := self._trick(context, in_use)) is not None:
            return move
        move = super().interject(context)
        is_reticent = Trick.ANYWAY in in_use or Trick.THREATEN in in_use
        return None if is_reticent and move and move.verb == bidding.ANNOUNCE.verb else move

    def _trick(self, context: Context, in_use: Collection[Trick]) -> Move | None:
        rivals = Counterparts(self.bargain(context))
        if self._to_follow and rivals.are_held(sequel := self._to_follow.pop()):
            terms = rivals.priced(replace(sequel, pays=0))
            if terms is not None and (move := self._open(context, rivals.bargain, terms)):
                return move
        if rivals.bargain.decides and (move := self._advertise(context, rivals, in_use)):
            return move
        for worth, (terms, *rest) in sorted(
            self._schemes(rivals, in_use), key=lambda it: -it.worth
        ):
            if worth >= LEAST_GAIN and (move := self._open(context, rivals.bargain, terms)):
                self._to_follow = rest
                return move
        gift = tricks.cheap_pledge(rivals) if Trick.RECORD in in_use else None
        return None if gift is None else self._open(context, rivals.bargain, gift)

    def _advertise(
        self, context: Context, rivals: Counterparts, in_use: Collection[Trick]
    ) -> Move | None:
        """A threat or a call for bids, once for each piece of business."""
        state, kind = rivals.state, context.question.prompt.kind
        offered = context.position.asides(context.seat)
        announce, ask = (
            structs.replace(it, aside_of=context.seat)
            for it in (bidding.ANNOUNCE, bidding.ASK_FOR_BIDS)
        )
        may_threaten = Trick.THREATEN in in_use and announce in offered
        if may_threaten and self._is_new(announce, state.turn, state.task):
            self._threat = tricks.threat(rivals)
            if self._threat:
                return announce
        may_ask = Trick.ANYWAY in in_use and ask in offered and kind in (*FINAL, *WHOLE)
        return ask if may_ask and self._is_new(ask, state.turn, state.task, kind) else None

    def _schemes(self, rivals: Counterparts, in_use: Collection[Trick]) -> Iterator[Scheme]:
        """It looks again after each deal of its own, and at each new phase or matter."""
        state, window = rivals.state, rivals.bargain.window
        struck = state.turn, sum(it.struck and it.opener == rivals.family for it in state.talks)
        needy = window.seat if window.prompt.kind in IN_NEED else None
        is_market = needy is not None or state.phase in MARKETS
        if is_market and self._is_new("goods", struck, state.phase, needy):
            if Trick.REPEAT in in_use:
                yield from tricks.bargains(rivals)
            if Trick.REVERSE in in_use or Trick.RESELL in in_use:
                yield from tricks.round_trips(rivals, in_use)
        if self._is_new("pledges", struck, state.task, window.prompt.kind):
            yield from tricks.pledges_for_sale(rivals, in_use)
        if rivals.bargain.decides and (Trick.ANYWAY in in_use or Trick.THREATEN in in_use):
            yield from tricks.own_course(rivals)

    def _open(self, context: Context, bargain: Bargain, terms: Terms) -> Move | None:
        state = bargain.state
        opening = Move(Verb.DEAL, target=ids.family(terms.other), aside_of=context.seat)
        struck = sum(it.struck for it in state.talks)
        is_new = self._is_new(terms, state.turn, state.task, struck)
        if not (is_new and talks.offering(bargain, context.position, terms, opening)):
            return None
        self._writing = terms
        return opening

    def _is_new(self, *occasion: object) -> bool:
        is_new = occasion not in self._done
        self._done.add(occasion)
        return is_new


REPERTOIRES = {
    **{trick.value: (trick,) for trick in Trick},
    "all, cheating from the start": tuple(it for it in Trick if it is not Trick.RECORD),
    "all that break no pledge": tuple(it for it in Trick if it not in (Trick.RECORD, *CHEATING)),
}


def study(schedule: Schedule) -> None:
    """The first entrant uses all its tricks. Among its equals, `normal` wins an even share."""
    figures = [
        it for n in schedule.numbers for it in of_a_game("all tricks", _game(schedule, n, Trick))
    ]
    print(f"{len(schedule.numbers)} games.")
    print_figures(figures)


def study_of_each_trick(schedule: Schedule) -> None:
    """Each trick beside a control on the same seeds, which shows a gain in fewer games."""
    figures = list[Figure]()
    for number in schedule.numbers:
        series = schedule.series(number)
        control = play(series, number, *series.set_up(number))
        figures += of_a_game("control", control)
        for name, repertoire in REPERTOIRES.items():
            played = _game(schedule, number, repertoire)
            figures += of_a_game(name, played)
            figures.append(("Lead beyond the control's", name, _lead(played) - _lead(control)))
    print(f"{len(schedule.numbers)} games for each row.")
    print_figures(figures)


def _game(schedule: Schedule, number: int, repertoire: Iterable[Trick]) -> Played:
    series = schedule.series(number)
    match, bots, _ = entrants.set_up(series, number, Pump(repertoire))
    return play(series, number, match, bots)


def of_a_game(name: str, played: Played) -> Iterator[Figure]:
    seat = played.seats[0]
    yield "Wins", name, played.win(seat)
    yield "Lead in points over the others' mean", name, _lead(played)
    own = (it for it in Minutes(played.events).negotiations if seat in (it.opener, it.other))
    deals = [it.offers[-1] for it in own if it.is_struck]
    yield "Deals struck", name, len(deals)
    yield "Pounds from all deals", name, -sum(it.paid_by(seat) for it in deals)
    takings = -sum(it.paid_by(seat) for it in deals if not it.goods)
    yield "Pounds from deals of no goods, after loans", name, takings + _repayments(played, seat)
    broken = (it for it in played.events if it.kind == Happened.PLEDGE_BROKEN)
    yield "Pledges broken", name, sum(it.seat == seat for it in broken)


def _lead(played: Played) -> float:
    """The first entrant's score above the mean of the others'."""
    own, *others = (played.result.scores[seat] for seat in played.seats)
    return own - sum(others) / len(others)


def _repayments(played: Played, seat: int) -> int:
    """What the seat was repaid, less what it repaid."""
    total = 0
    for event in played.events:
        if event.kind == Happened.REPAID and isinstance(amount := event.facts["amount"], int):
            total += amount * ((event.facts["to"] == seat) - (event.seat == seat))
    return total
