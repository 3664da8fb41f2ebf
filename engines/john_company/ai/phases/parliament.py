"""Proposing laws and voting on them."""

from collections.abc import Sequence
from functools import cached_property

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.deals import trust
from engines.john_company.ai.phases import laws
from engines.john_company.ai.valuation.forecast import logistic
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import ledger
from engines.john_company.common.holdings import is_crown
from engines.john_company.crown_steps import votes as crown_votes
from engines.john_company.mechanics.asking import NO, YES
from engines.john_company.names import Law, Target
from engines.john_company.rules.parliament import policy, voting
from engines.john_company.rules.parliament.special_session import starting_support
from engines.john_company.state import State, Step
from engines.john_company.vocabulary import Verb

SIGNS = {Verb.VOTE_FOR: 1, Verb.VOTE_AGAINST: -1}
DOUBT = 0.8
"""By how many votes a forecast of the division tends to be out."""
DILEMMA_RISK = 0.15
THRIFT = 1.4
"""The cost of a pound spent on votes, which is above 1 since it invites a bidding war."""


class Division:
    """A law and a policy before the House: what hangs on them, and how the votes should fall."""

    def __init__(self, outlook: Outlook, law: Law, space: int | None, support: int) -> None:
        self._outlook, self._law, self._space, self._support = outlook, law, space, support
        state = outlook.state
        self.votes = [
            sum(voting.voting_cards(state, outlook.box, it).values()) for it in outlook.families
        ]

        if state.crown is not None and law is not Law.DEREGULATION:
            yet_to_vote = state.bill is None or state.bill.round == 0
            self.votes[state.seats] += crown_votes.free_votes(state, outlook.box)
            self.votes[state.seats] *= yet_to_vote

    @cached_property
    def passed(self) -> Gains:
        outlook, bill = self._outlook, self._outlook.state.bill
        gains = laws.on_passing(outlook, self._law)
        if self._space is None:
            return gains
        enacted = laws.policy_gains(outlook, self._space, bool(bill and bill.added_window_tax))
        return gains + enacted * (1 + (self._law is Law.RELIEF_DEMANDED_FOR_INDIAN_FAMINE))

    @cached_property
    def failed(self) -> Gains:
        """The gains if the law fails, when the strongest of the opposition takes power."""
        outlook, state = self._outlook, self._outlook.state
        gains = laws.on_failing(outlook, self._law)
        if self._space is None:
            return gains
        against = {} if state.bill is None else state.bill.against
        leader = max(
            (it for it in outlook.families if it != state.prime_minister),
            key=lambda it: (against.get(it, 0) + self.votes[it], it == state.opposition_leader),
        )

        def take_power(state: State) -> None:
            state.prime_minister = leader

        spaces = ((self._space + step) % len(outlook.box.dial.spaces) for step in (1, -1))
        policies = [laws.policy_gains(outlook, space) for space in spaces]
        gains += outlook.after(take_power, ("minister", leader)) + outlook.outcome(leader, policies)
        return gains + points(leader, 0.15 * outlook.forecast.later)

    @cached_property
    def swing(self) -> Gains:
        return self.passed - self.failed

    @cached_property
    def sides(self) -> list[int]:
        """Each family's expected side in the vote: 1 for, -1 against and 0 for neither."""
        outlook, sides = self._outlook, []
        for family in outlook.families:
            if is_crown(outlook.state, family):
                sides.append(
                    1 if crown_votes.supports(outlook.state, outlook.box, self._law) else -1
                )
                continue
            owed = ledger.owed_by(outlook.state, family, *ledger.SIDES)
            if owed:
                side = ledger.SIDES[ledger.duty_of(owed[0].item)]
            else:
                likes = outlook.interest(family, self.passed) > outlook.interest(
                    family, self.failed
                )
                side = Verb.VOTE_FOR if likes else Verb.VOTE_AGAINST
            barred = outlook.state.bill is not None and voting.why_not_side(
                outlook.state, family, side
            )
            sides.append(0 if barred else SIGNS[side])
        return sides

    def margin(self, but_for: int | None = None) -> int:
        casts = enumerate(zip(self.sides, self.votes, strict=True))
        return self._support + sum(side * votes for it, (side, votes) in casts if it != but_for)

    def result(self, margin: float) -> Gains:
        return self.failed + self.swing * logistic((margin + 0.5) / DOUBT)

    def prospects(self) -> Gains:
        """The gains expected before the vote, with the Prime Minister ready to buy a few votes."""
        outlook, minister = self._outlook, self._outlook.state.prime_minister
        price = voting.price_of_a_vote(outlook.state, outlook.box)
        most = min(5, outlook.state.families[minister].cash // price)
        choices = [
            self.result(self.margin() + votes - 0.5) + outlook.cash({minister: -votes * price})
            for votes in range(most + 1)
        ]
        return outlook.outcome(minister, choices)


def before_the_house(outlook: Outlook) -> Division:
    bill = voting.before_the_house(outlook.state)
    assert bill.law is not None
    law = bill.law
    return outlook.known("division", lambda: Division(outlook, law, bill.policy, bill.support))


def _proposal(outlook: Outlook, law: Law, space: int) -> Gains:
    return Division(outlook, law, space, outlook.box.laws[law].support).prospects()


def select_law(outlook: Outlook, question: Question) -> Appraisal:
    state, minister, appraisal = outlook.state, question.seat, {}
    for move in question.moves:
        if move.verb == Verb.SELECT:
            law = Law(ids.name_of(move.piece))
            spaces = policy.reachable(state, outlook.box, law)
            appraisal[move] = outlook.outcome(
                minister, [_proposal(outlook, law, it) for it in spaces]
            )
        elif move.verb == Verb.DRAW:
            appraisal[move] = points(minister, DILEMMA_RISK)
    return appraisal


def call_session(outlook: Outlook, question: Question) -> Appraisal:
    support = starting_support(outlook.state, outlook.box)
    division = Division(outlook, Law.DEREGULATION, None, support)
    return {NO: NOTHING, YES: division.result(division.margin())}


def turn_dial(outlook: Outlook, question: Question) -> Appraisal:
    law = voting.before_the_house(outlook.state).law

    def gains(space: int) -> Gains:
        return laws.policy_gains(outlook, space) if law is None else _proposal(outlook, law, space)

    turns = (move for move in question.moves if move.verb == Verb.TURN_DIAL)
    return {move: gains(ids.number_of(move.target)) for move in turns}


def window_tax(outlook: Outlook, question: Question) -> Appraisal:
    space = outlook.state.policy
    return {NO: laws.policy_gains(outlook, space), YES: laws.policy_gains(outlook, space, True)}


def swap_markers(outlook: Outlook, question: Question) -> Appraisal:
    return {
        move: laws.swapped(outlook, *(Target(ids.name_of(it)) for it in (move.piece, move.target)))
        for move in question.moves
        if move.verb == Verb.SWAP
    }


def vote(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise votes: enterprises first, and bought votes at less while others can answer them."""
    state, family, division = outlook.state, question.seat, before_the_house(outlook)
    margin, free = division.margin(but_for=family), division.votes[family]
    price = voting.price_of_a_vote(state, outlook.box)
    to_follow = sum(task.step is Step.VOTE for task in state.agenda)
    firmness = 0.75 if to_follow or family != state.prime_minister else 1.0
    unmoved, appraisal = division.result(margin), {}
    for move in reversed(question.moves):
        if move.verb == Verb.FINISH:
            appraisal[move] = unmoved
        elif move.verb in SIGNS:
            votes = SIGNS[Verb(move.verb)] * move.amount
            moved = division.result(margin + votes)
            if move.piece != ids.CASH:
                appraisal[move] = moved + division.swing * (0.002 * votes)
            elif not (free and division.sides[family]):
                cost = outlook.cash({family: -move.amount * price * THRIFT})
                appraisal[move] = unmoved + (moved - unmoved) * firmness + cost
    return appraisal


def ballot(outlook: Outlook, question: Question, moves: Sequence[Move]) -> Gains:
    """The gains of all that a family casts in its turn."""
    family, division = question.seat, before_the_house(outlook)
    casts = [it for it in moves if it.verb in SIGNS]
    votes = sum(SIGNS[Verb(it.verb)] * it.amount for it in casts)
    gains = division.result(division.margin(but_for=family) + votes)
    gains += _bought(outlook, family, sum(it.amount for it in casts if it.piece == ids.CASH))
    for owed in ledger.owed_by(outlook.state, family, *ledger.SIDES):
        if votes * SIGNS[ledger.SIDES[ledger.duty_of(owed.item)]] < owed.left:
            gains += trust.shame(outlook, owed)
    return gains


def pledged_votes(outlook: Outlook, family: int, side: Verb, votes: int) -> Gains:
    division = before_the_house(outlook)
    free, sign = division.votes[family], SIGNS[side]
    cast = max(votes, free * (division.sides[family] == sign))
    margin = division.margin(but_for=family) + sign * cast
    gains = division.result(margin) - division.result(division.margin())
    return gains + _bought(outlook, family, max(0, votes - free))


def _bought(outlook: Outlook, family: int, votes: int) -> Gains:
    return outlook.cash({family: -votes * voting.price_of_a_vote(outlook.state, outlook.box)})


def close_vote(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise calling another round, which pays only if the Prime Minister can turn the result."""
    state, minister, division = outlook.state, question.seat, before_the_house(outlook)
    support = voting.before_the_house(state).support
    cost = max(0, -support - division.votes[minister]) * voting.price_of_a_vote(state, outlook.box)
    appraisal = {Move(Verb.RESOLVE): division.passed if support >= 0 else division.failed}
    if support < 0 and cost <= state.families[minister].cash:
        appraisal[Move(Verb.VOTE_AGAIN)] = division.result(0) + outlook.cash(
            {minister: -cost * THRIFT}
        )
    return {move: gains for move, gains in appraisal.items() if move in question.moves}


def allow_coalition(outlook: Outlook, question: Question) -> Appraisal:
    side = before_the_house(outlook).sides[question.seat]
    return {NO: NOTHING, YES: points(question.seat, -0.3 if side > 0 else 0.3)}
