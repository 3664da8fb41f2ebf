"""An action as one short command."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core.moves import PASS, Move
from engines.core.wording import capitalised, counted, listed
from engines.john_company import ids, names
from engines.john_company.ai.coach import matter as matters
from engines.john_company.ai.coach.business import Business, Words
from engines.john_company.ai.coach.matter import Matter
from engines.john_company.ai.coach.steps import command, plain_label, uncapitalised
from engines.john_company.ai.planning import BUDGETING
from engines.john_company.common.company import acting, treasuries
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.names import Action
from engines.john_company.rules.parliament.voting import SIDES
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Prompt, Verb

LONGEST = 76
"""The characters beyond which a title leaves a binding term to the steps."""
LAUNCHES = {names.COMPANY_SHIP: "buy", names.EXTRA_SHIP: "lease"}
NO_DEAL: dict[str, str] = {
    Verb.DECLINE: "Decline the offer",
    Verb.WITHDRAW: "Walk away from the deal",
}


def title(words: Words, action: Business) -> str:
    if matters.is_talk(action):
        return _talk(words, action)
    if matters.is_announcement(action):
        return f"Announce your plan: {uncapitalised(deed(words, action))}"
    return deed(words, action)


def deed(words: Words, action: Business) -> str:
    """What the action does, or announces that the seat will do."""
    matter, state = matters.own_matter(action), action.before
    is_aside = action.moves[0].aside_of is not None and not matters.is_announcement(action)
    if not is_aside and (summed := _summed(words, state, matter)):
        return capitalised(summed)
    if matters.is_announcement(action):
        labels = [command(words, state, matter.at_hand, it, matter.facts) for it in matter.moves]
        moves = matter.moves
    else:
        labels, moves = [plain_label(words, state, it) for it in action.played], action.moves
    deeds = [label for label, it in zip(labels, moves, strict=True) if it not in (PASS, FINISH)]
    return capitalised(_in_turn(deeds or labels[:1]))


def _in_turn(labels: Iterable[str]) -> str:
    times = Counter(map(uncapitalised, labels))
    return ", then ".join(it + f" ×{n}" * (n > 1) for it, n in times.items())


def _summed(words: Words, state: State, matter: Matter) -> str:
    """The business of an office that would be too long to tell move by move."""
    moves = [it for it in matter.moves if it != FINISH]
    verbs = {it.verb for it in moves}
    if not moves:
        return ""
    if matter.at_hand in BUDGETING:
        return _budget(words, state, moves)
    if verbs == {Verb.LAUNCH}:
        kinds = Counter(LAUNCHES.get(ids.name_of(it.piece), "fit") for it in moves)
        ships = (f"{verb} {counted(n, 'ship')}" for verb, n in sorted(kinds.items()))
        return f"{listed(ships)}: {_stations(words, moves)}"
    if Verb.ASSIGN in verbs:
        assigned = [it for it in moves if it.verb == Verb.ASSIGN]
        moved = [f"move {words.thing(it.piece)} to {words.station(it.target)}" for it in moves]
        posted = f"assign new officers: {_stations(words, assigned)}"
        return _in_turn([*moved[: len(moves) - len(assigned)], posted])
    if verbs == {Verb.TRANSFER}:
        return _in_turn(
            f"move {words.thing(it.piece)} to {words.station(it.target)}" for it in moves
        )
    if verbs == {Action.ENLIST_WRITER} and len(moves) > 1:
        return f"enlist {len(moves)} writers: {_stations(words, moves, 'in')}"
    if verbs == {Verb.REQUISITION} and len(moves) > 1:
        kinds = Counter(_requisitioned(words, it.piece) for it in moves)
        return f"send to the war: {', '.join(it + f' ×{n}' * (n > 1) for it, n in kinds.items())}"
    if moves[-1].verb == Verb.SPEND:
        regions = ids.each_of(moves[0].piece) or acting(state).regions
        return words.format("spend £{} to trade in {:region}", moves[-1].amount, tuple(regions))
    if moves[-1].verb == Verb.ROLL:
        named = (ids.name_of(it.target) for it in moves if it.verb == Verb.DEPLOY)
        target = next(named, acting(state).target)
        allies = (f"ally with {words.thing(it.piece)}" for it in moves if it.verb == Verb.ALLY)
        march = words.format("deploy to {:region} with {:#die|dice}", target, moves[-1].amount)
        return _in_turn([*allies, march])
    return listed(words.doings(Prompt.VOTE, moves)) if verbs <= SIDES.keys() else ""


def _budget(words: Words, state: State, moves: Sequence[Move]) -> str:
    loans, sums = sum(it.verb == Verb.BORROW for it in moves), Counter[str]()
    for move in moves:
        sums[ids.name_of(move.target)] += move.amount * (move.verb == Verb.ALLOCATE)
    offices = (it for it in treasuries(state, words.components) if sums[it])
    grants = ", ".join(f"{words.desk(it).removeprefix('the ')} £{sums[it]}" for it in offices)
    debt = f"take {loans or 'no more' if acting(state).loans else loans or 'no'} Debt"
    return f"{debt}; {grants}" if grants else debt


def _stations(words: Words, moves: Sequence[Move], link: str = "to") -> str:
    sent = Counter(words.station(it.target) for it in moves)
    return ", ".join(f"{number} {link} {place}" for place, number in sorted(sent.items()))


def _requisitioned(words: Words, piece: str) -> str:
    if ids.kind_of(piece) != "ship":
        return words.thing(piece)
    name, place = ids.name_of(piece), words.station(ids.sea(ids.place_of(piece)))
    return words.ship(name) if name in words.components.ship_names else f"a ship of {place}"


def _talk(words: Words, action: Business) -> str:
    last, deal = action.moves[-1], matters.deal_in(action)
    if deal is None:
        return NO_DEAL.get(last.verb) or plain_label(words, action.before, action.played[-1])
    lead = "Accept:" if last.verb == Verb.ACCEPT else "Counter:" if deal.offers else "Offer to"
    whole = f"{lead} {_terms(words, deal, action.seat, _bound(words, action.before, deal))}"
    if len(whole) <= LONGEST or not deal.moves:
        return whole
    doing = "sell your move" if deal.decider == action.seat else "do as you say"
    return f"{lead} {_terms(words, deal, action.seat, doing)}"


def _bound(words: Words, state: State, deal: Deal) -> str:
    """The binding term, if there is one."""
    moves = [it for it in deal.moves if it != FINISH] or deal.moves
    summed = _summed(words, state, Matter(deal.decider, deal.at_hand, moves, deal.matter))
    return summed or ", then ".join(words.doings(deal.at_hand, moves, deal.matter))


def _terms(words: Words, deal: Deal, seat: int, doing: str) -> str:
    """What the seat would do, and for what."""
    other = deal.partner_of(seat)
    name = words.name(other)
    gives, gets = (
        [words.lot(item, number, deal.partner_of(it)) for item, number in deal.gives[it].items()]
        for it in (seat, other)
    )
    own = [f"give {name} {listed(gives)}"] * bool(gives)
    own += [doing] * (bool(doing) and deal.decider == seat)
    if not own:
        taken = [f"take {listed(gets)} from {name}"] * bool(gets)
        return listed(taken + [f"bind {name} to {doing}"] * bool(doing))
    wanted = [f"{'for' if gives else f'if {name} gives'} {listed(gets)}"] * bool(gets)
    wanted += [f"to {doing}"] * (bool(doing) and deal.decider == other)
    return " ".join([listed(own), *[listed(wanted)] * bool(wanted)])
