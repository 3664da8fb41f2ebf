"""Voting in Parliament, with the opposition and its coalitions."""

from functools import lru_cache

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import again, clockwise, schedule
from engines.john_company.common.company import law_amount
from engines.john_company.common.holdings import heeded, is_crown
from engines.john_company.common.telling import retract, tell
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import FINISH, amounts, ask, consents, refusers
from engines.john_company.names import Enterprise, Law, Promise, Spouse, Undertaking
from engines.john_company.rules.deals.promises import offer_call
from engines.john_company.state import Bill, State, Step, Table, Task
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

SIDES = {Verb.VOTE_FOR: Undertaking.VOTE_FOR, Verb.VOTE_AGAINST: Undertaking.VOTE_AGAINST}
LARGEST_STEP = 10


def before_the_house(state: State) -> Bill:
    assert state.bill is not None
    return state.bill


def is_special_session(state: State) -> bool:
    """Whether this is the Vote to Deregulate, which has no policy and unseats no Prime Minister."""
    return before_the_house(state).law is Law.DEREGULATION


def votes_of(state: State, box: Components, card: str) -> int:
    """An enterprise's votes. Away from a vote, one that depends on the policy has none."""
    printed, policy = box.cards[card], None if state.bill is None else state.bill.policy
    if card in state.silent:
        return 0
    if printed.votes_on and (
        policy is None or box.dial.spaces[policy].target not in printed.votes_on
    ):
        return 0
    return full_votes(state, box, card)


def full_votes(state: State, box: Components, card: str) -> int:
    if Law.MASSES_DEMAND_FRANCHISE in state.laws and box.kind_of[card] is Enterprise.ROTTEN_BOROUGH:
        return 1
    return box.cards[card].votes


def voting_cards(state: State, box: Components, family: int) -> dict[str, int]:
    """The enterprises that the family may still cast, its own and any promised to it."""
    proxies = {} if state.bill is None else state.bill.proxies
    return {
        card: votes
        for owner, own in enumerate(state.families)
        if proxies.get(owner, owner) == family and Spouse.LADY_NEWCOME not in heeded(state, owner)
        for card in own.enterprises
        if (votes := votes_of(state, box, card))
    }


def price_of_a_vote(state: State, box: Components) -> int:
    return law_amount(state, box, Law.MASSES_DEMAND_FRANCHISE, 1)


def pledged_side(state: State, family: int) -> Verb | None:
    if not state.pledges:
        return None
    pledged = [pledge.undertaking for pledge in state.pledges if pledge.family == family]
    return next((side for side, undertaking in SIDES.items() if undertaking in pledged), None)


def why_not_side(state: State, family: int, side: Verb) -> Note | None:
    bill, is_against = before_the_house(state), side is Verb.VOTE_AGAINST
    if is_against and family == state.prime_minister and not is_special_session(state):
        return note(Refusal.MINISTERS_HONOR)
    if not is_against and family in bill.against:
        return note(Refusal.IN_OPPOSITION, family=family)
    bound = is_against and family in bill.bound_for
    if bound or pledged_side(state, family) not in (None, side):
        return note(Refusal.PLEDGED, family=family)
    return None


def moves(state: State, box: Components, family: int) -> list[Move]:
    cards = voting_cards(state, box, family)
    bought = state.families[family].cash // price_of_a_vote(state, box)
    sources = [(ids.ALL, sum(cards.values()))] if len(cards) > 1 else []
    sources += [(ids.card(card), votes) for card, votes in cards.items()]
    sides, found = [side for side in SIDES if why_not_side(state, family, side) is None], []
    for side in sides:
        found += [Move(side, piece, "", votes) for piece, votes in sources]
        found += _bought_votes(side, bought)
    if found and Verb.VOTE_AGAINST in sides and family not in before_the_house(state).backing:
        found += [Move(Verb.BACK, target=ids.family(it)) for it in _leaders(state, family)]
    return [*found, FINISH]


@lru_cache(maxsize=256)
def _bought_votes(side: Verb, most: int) -> tuple[Move, ...]:
    return tuple(Move(side, ids.CASH, amount=it) for it in amounts(most, step_until=LARGEST_STEP))


def _leaders(state: State, family: int) -> list[int]:
    """The families on whose behalf this one may ask to vote against."""
    if is_special_session(state):
        return []
    refused = refusers(state, ids.family(family))
    return [
        other
        for other in clockwise(state, family)[1:]
        if other not in (*refused, state.seats)
        and why_not_side(state, other, Verb.VOTE_AGAINST) is None
    ]


def _why_not(state: State, box: Components, family: int, move: Move) -> Note | None:
    if move.verb == Verb.BACK:
        return why_not_side(state, ids.number_of(move.target), Verb.VOTE_AGAINST)
    if move.verb not in SIDES:
        return None
    if reason := why_not_side(state, family, Verb(move.verb)):
        return reason
    cost, cash = move.amount * price_of_a_vote(state, box), state.families[family].cash
    if move.piece == ids.CASH:
        return note(Refusal.TOO_DEAR, cost=cost, cash=cash) if cost > cash else None
    return note(Refusal.NO_VOTES)


async def open_voting(table: Table) -> None:
    state = table.state
    for guarantor in clockwise(state, state.prime_minister):
        if votes := sum(
            votes_of(state, table.components, card)
            for card in state.families[guarantor].enterprises
        ):
            holder = await offer_call(table, Promise.ENTERPRISE_VOTES, guarantor, votes=votes)
            if holder is not None:
                before_the_house(state).proxies[guarantor] = holder
                table.foretell(Foretold.PROXY, holder=holder, guarantor=guarantor, votes=votes)
    _begin_round(table)


def _begin_round(table: Table) -> None:
    state, bill = table.state, before_the_house(table.state)
    bill.round, bill.cast_this_round = bill.round + 1, False
    voters = [it for it in clockwise(state, state.prime_minister) if not is_crown(state, it)]
    if state.crown is not None and is_special_session(state):
        voters.append(state.crown.family)
    elif state.crown is not None and bill.round == 1:
        voters.insert(0, state.crown.family)
    turns = [Task(Step.VOTE, family=family) for family in voters]
    schedule(state, *turns, Task(Step.CLOSE_ROUND))
    table.tell(Happened.VOTING_BEGAN, round=bill.round, support=bill.support)
    _foretell_tally(table)


def _foretell_tally(table: Table) -> None:
    if not table.is_previewed:
        return
    bill = before_the_house(table.state)
    retract(table, Foretold.VOTE_STANDS, Foretold.FATAL_VOTE)
    table.foretell(Foretold.VOTE_STANDS, support=bill.support)
    if bill.law is Law.PUBLIC_DEMANDS_IMPEACHMENT and table.state.standing == 1:
        table.foretell(Foretold.FATAL_VOTE)


def foretell_verdict(table: Table) -> None:
    bill = before_the_house(table.state)
    retract(table, Foretold.VOTE_STANDS, Foretold.FATAL_VOTE)
    table.foretell(Foretold.LAW_PASSES if bill.support >= 0 else Foretold.LAW_FAILS, law=bill.law)


async def vote(table: Table) -> None:
    state, box, family = table.state, table.components, table.state.task.family
    bill = before_the_house(state)
    keep_pledge(table, family)
    move = await ask(
        table,
        family,
        lambda: note(Prompt.VOTE, law=bill.law, support=bill.support),
        lambda: moves(state, box, family),
        lambda move: _why_not(state, box, family, move),
    )
    if move == FINISH:
        keep_pledge(table, family)
        _foretell_tally(table)
        return
    again(state)
    if move.verb == Verb.BACK:
        await _form_coalition(table, family, ids.number_of(move.target))
    else:
        cast(table, family, Verb(move.verb), move.piece, move.amount)
        _foretell_tally(table)


def keep_pledge(table: Table, family: int) -> None:
    """Cast all the family's enterprises on the side to which it has pledged its vote."""
    if (side := pledged_side(table.state, family)) is not None and (
        votes := sum(voting_cards(table.state, table.components, family).values())
    ):
        cast(table, family, side, ids.ALL, votes)


async def _form_coalition(table: Table, family: int, leader: int) -> None:
    state, bill, subject = table.state, before_the_house(table.state), ids.family(family)

    def barred() -> bool:
        return why_not_side(state, leader, Verb.VOTE_AGAINST) is not None

    if await consents(table, family, leader, Prompt.ALLOW_COALITION, subject, moot=barred):
        bill.backing[family] = leader
        bill.against.setdefault(leader, 0)
        table.foretell(Foretold.COALITION, family=family, leader=leader)
        table.tell(Happened.BACKED, family, leader=leader)


def cast(table: Table, family: int, side: Verb, source: str, votes: int) -> None:
    state, box, bill = table.state, table.components, before_the_house(table.state)
    if source == ids.CASH:
        state.families[family].cash -= votes * price_of_a_vote(state, box)
    elif source == ids.ALL:
        state.silent += voting_cards(state, box, family)
    elif source != ids.TREASURY:
        state.silent.append(ids.name_of(source))
    if source not in (ids.CASH, ids.TREASURY):
        table.foretell(Foretold.VOTES_SPENT)
    bill.cast_this_round = True
    if side is Verb.VOTE_FOR:
        bill.support += votes
        tell(table, Happened.VOTED_FOR, family, votes=votes, source=source, support=bill.support)
        return
    bill.support -= votes
    bill.against.setdefault(family, 0)
    credited, leader = bill.backing.get(family, family), state.opposition_leader
    bill.against[credited] += votes
    tell(table, Happened.VOTED_AGAINST, family, votes=votes, source=source, support=bill.support)
    if is_special_session(state):
        return
    if leader is None or bill.against[credited] > bill.against.get(leader, 0):
        state.opposition_leader = credited
        table.tell(Happened.LEADS_OPPOSITION, credited, votes=bill.against[credited])


async def close_round(table: Table) -> None:
    state, bill = table.state, before_the_house(table.state)
    choice = [Move(Verb.RESOLVE), Move(Verb.VOTE_AGAIN)][: 1 + bill.cast_this_round]
    prompt = note(Prompt.CLOSE_VOTE, support=bill.support)
    if (await ask(table, state.prime_minister, prompt, choice.copy)).verb == Verb.VOTE_AGAIN:
        _begin_round(table)
        return
    for family in state.seating:
        keep_pledge(table, family)
    state.pledges = []
