"""The Crown's voting plan."""

from collections.abc import Callable

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.holdings import offices_of, owned, targets_owned
from engines.john_company.components import Components
from engines.john_company.crown import stops, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Condition, Rule
from engines.john_company.names import Enterprise, Law
from engines.john_company.rules.parliament import voting
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb

KINDS = {
    Condition.MOST_WORKSHOPS: Enterprise.WORKSHOP,
    Condition.MOST_LUXURIES: Enterprise.LUXURY,
    Condition.MOST_ROTTEN_BOROUGHS: Enterprise.ROTTEN_BOROUGH,
}


def _holds(state: State, box: Components, condition: Condition) -> bool:
    if condition is Condition.PRIME_MINISTER:
        return state.prime_minister == state.seats
    if condition in (Condition.CHAIRMAN, Condition.DIRECTOR_OF_TRADE):
        return survey.holds(state, condition)
    if condition in KINDS:
        return survey.has_most(state, lambda it: len(owned(state, box, it, KINDS[condition])))
    target = box.dial.spaces[state.policy].target
    counts: dict[Condition, Callable[[int], int]] = {
        Condition.MOST_PRIZES: lambda it: len(state.families[it].prizes),
        Condition.MOST_OF_POLICY_TARGET: lambda it: targets_owned(state, box, it, target),
        Condition.MOST_WRITERS_ON_ORDERS: [fill.writer for fill in state.filled.values()].count,
        Condition.MOST_GOVERNORS: lambda it: sum(
            bool(names.governed_by(office)) for office in offices_of(state, it)
        ),
    }
    return survey.has_most(state, counts[condition])


def supports(state: State, box: Components, law: Law) -> bool:
    """Whether the Crown would vote for the law as things stand. The climate may yet shift."""
    if (stance := box.crown.votes.get(law)) is None:
        return False
    if stance.when is not None:
        return _holds(state, box, stance.when)
    if stance.unless is not None:
        return not _holds(state, box, stance.unless)
    return crown_of(state).climate in stance.climates


def free_votes(state: State, box: Components) -> int:
    return sum(state.families[state.seats].cash >= least for least in box.crown.free_votes_from)


def cast(table: Table, side: Verb, source: str, votes: int, rule: Rule) -> None:
    if votes:
        stops.adopt(table, Deed(Move(side, source, amount=votes), rule))
        voting.cast(table, table.state.seats, side, source, votes)


async def vote(table: Table) -> None:
    state, box, law = table.state, table.components, voting.before_the_house(table.state).law
    assert law is not None
    side = Verb.VOTE_FOR if supports(state, box, law) else Verb.VOTE_AGAINST
    votes = sum(voting.voting_cards(state, box, state.seats).values())
    if law is Law.DEREGULATION:
        cast(table, side, ids.ALL, votes, Rule.AGAINST_DEREGULATION)
        _buy_its_defeat(table)
        return
    cast(table, side, ids.ALL, votes, Rule.VOTE)
    cast(table, side, ids.TREASURY, free_votes(state, box), Rule.FREE_VOTES)


def _buy_its_defeat(table: Table) -> None:
    state, box, bill = table.state, table.components, voting.before_the_house(table.state)
    budget = min(survey.conduct(state, box).deregulation_spend, state.families[state.seats].cash)
    needed = bill.support + 1
    if not bill.crown_has_spent and 0 < needed * voting.price_of_a_vote(state, box) <= budget:
        bill.crown_has_spent = True
        cast(table, Verb.VOTE_AGAINST, ids.CASH, needed, Rule.AGAINST_DEREGULATION)
