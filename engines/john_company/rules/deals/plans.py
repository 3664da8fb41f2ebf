"""Plans: several moves of one family's business, tried out on a copy of the table.

A plan ends where the business does, or at a roll. A family may announce one, which binds it to
nothing, and a deal may bind it to one.
"""

from collections import Counter
from collections.abc import Sequence

from engines.core.events import note
from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids, names
from engines.john_company.common import sales
from engines.john_company.common.company import acting, holder_of
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.common.telling import as_facts
from engines.john_company.components import Components
from engines.john_company.mechanics.asking import FINISH, NO, ask_alone
from engines.john_company.names import Law
from engines.john_company.rules.offices import chairman, deploy, director, military, shipping, trade
from engines.john_company.rules.parliament import policy, voting
from engines.john_company.state import Plan, State, Step, Table
from engines.john_company.vocabulary import Happened, Prompt, Verb

LONGEST = 24
"""The most moves in a plan."""


def asking(family: int, kind: str, moves: Sequence[Move]) -> Question:
    """A question as it would be put, for a position that is only being tried out."""
    return Question(family, note(kind), lambda: moves, None, window=True, secret=False)


def perform(table: Rehearsal, family: int, move: Move) -> Question | None:
    """Carry out a move as if all consented to it, and give the next question of its business."""
    state, box, subject = table.state, table.components, table.state.task.subject
    match state.task.step, move.verb:
        case Step.CHAIRMAN, Verb.BORROW | Verb.ALLOCATE:
            if move.verb == Verb.BORROW:
                chairman.borrow(table, family)
            else:
                chairman.allocate(table, family, move)
            return asking(family, Prompt.ALLOCATE, chairman.moves(state, box))
        case Step.DIRECTOR, Verb.TRANSFER:
            director.transfer(table, family, move)
            if acting(state).transfers < director.TRANSFERS:
                return asking(family, Prompt.DIRECT, director.moves(state, box))
        case Step.SHIPPING, Verb.LAUNCH:
            shipping.launch(table, family, move)
            return asking(family, Prompt.SHIPPING, shipping.moves(state, box))
        case Step.MILITARY, Verb.TRANSFER | Verb.ASSIGN:
            military.post(table, family, move)
            return asking(family, Prompt.MILITARY, military.moves(state))
        case Step.PRESIDENCY, Verb.TRADE:
            acting(state).regions = ids.each_of(move.piece)
            return asking(family, Prompt.SPEND, trade.spends(state, subject))
        case Step.COMMANDER, Verb.ALLY:
            deploy.ally(table, family, move)
            return asking(family, Prompt.COMMAND, [*deploy.orders_for(state, box, subject), FINISH])
        case Step.VOTE, Verb.VOTE_FOR | Verb.VOTE_AGAINST:
            voting.cast(table, family, Verb(move.verb), move.piece, move.amount)
            return asking(family, Prompt.VOTE, voting.moves(state, box, family))
        case Step.PROPOSE, Verb.SELECT if move.piece != ids.law(Law.OLD_IDEAS_MADE_NEW):
            bill, law = voting.before_the_house(state), Law(ids.name_of(move.piece))
            bill.law, bill.support = law, box.laws[law].support
            return asking(family, Prompt.POLICY, policy.turns(policy.reachable(state, box, law)))
    return None


def needs_consent(state: State, box: Components, family: int, move: Move) -> bool:
    if move.verb == Verb.ALLY:
        return holder_of(state, names.president_of(state.task.subject)) != family
    return move.verb == Verb.BORROW and chairman.needs_the_court(state, box)


def next_moves(
    state: State, box: Components, window: Question, moves: Sequence[Move], *, binding: bool = False
) -> Sequence[Move]:
    """What could follow these moves, of which the first is on offer. Empty if they cannot be made.

    A binding term cannot go past another family's consent.
    """
    if window.prompt.kind not in sales.PLANNED or len(moves) >= LONGEST:
        return ()
    table, offered = Rehearsal(state, box), moves[:1]
    for move in moves:
        if move not in offered or (binding and needs_consent(table.state, box, window.seat, move)):
            return ()
        question = perform(table, window.seat, move)
        offered = () if question is None else question.moves
    return offered


async def announce(table: Table, window: Question) -> None:
    """Have the family at the window say, a move at a time, what it means to do."""
    state, family, at_hand = table.state, window.seat, window.prompt.kind
    rehearsal, moves = Rehearsal(state, table.components), list[Move]()
    state.plan, offered = None, window.lister()
    while offered and len(moves) < LONGEST:
        prompt = note(Prompt.ANNOUNCE, at_hand=at_hand, moves=as_facts(at_hand, moves))
        moves.append(await ask_alone(table, family, prompt, list(offered).copy))
        question = perform(rehearsal, family, moves[-1])
        offered = () if question is None else question.moves
    state.plan = Plan(family=family, at_hand=at_hand, moves=moves)
    table.tell(Happened.PLAN_ANNOUNCED, family, moves=as_facts(at_hand, moves))


async def announce_answer(table: Table, window: Question, refusals: Sequence[Move]) -> None:
    """Have the family say how it means to answer a request for its consent, and why it refuses."""
    family, at_hand, matter = window.seat, window.prompt.kind, dict(window.prompt.facts)
    offered = [*(it for it in window.lister() if it != NO), *refusals]
    if (plan := table.state.plan) is not None and not plan.matter:
        table.state.askers_plan = plan
    table.state.plan = None
    said = await ask_alone(
        table, family, note(Prompt.ANNOUNCE, at_hand=at_hand, moves=()), offered.copy
    )
    moves = [Move(said.verb)]
    table.state.plan = Plan(family=family, at_hand=at_hand, moves=moves, matter=matter)
    table.tell(
        Happened.PLAN_ANNOUNCED,
        family,
        moves=as_facts(at_hand, moves),
        asker=matter["asker"],
        subject=matter["subject"],
        reason=said.piece,
    )


def covers(plan: Sequence[Move], moves: Sequence[Move]) -> bool:
    """Whether the plan does all that these moves do, and no more if they end the business."""
    planned, asked = _tally(plan), _tally(moves)
    return asked == planned if FINISH in moves else asked <= planned


def _tally(moves: Sequence[Move]) -> Counter[object]:
    tally = Counter[object]()
    for move in moves:
        if move.verb == Verb.ALLOCATE:
            tally[move.target] += move.amount
        elif move.verb in voting.SIDES:
            tally[move.verb] += move.amount
        else:
            tally[move] += 1
    return tally
