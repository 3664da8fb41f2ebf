"""A family's own business as one short command."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core.moves import PASS, Move
from engines.core.wording import capitalised, counted, listed, lowered
from engines.john_company import ids, names
from engines.john_company.ai.coach import matter as matters
from engines.john_company.ai.coach.business import Business, Words
from engines.john_company.ai.coach.matter import Matter
from engines.john_company.ai.coach.steps import command, plain_label
from engines.john_company.ai.planning import BUDGETING
from engines.john_company.common.company import acting, treasuries
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.names import Action
from engines.john_company.rules.parliament.voting import SIDES
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb

YIELDS: dict[str, str] = {Verb.TAX: "tax", Verb.RECRUIT: "a regiment", Verb.BUILD_SHIP: "a ship"}
LAUNCHES = {names.COMPANY_SHIP: "buy", names.EXTRA_SHIP: "lease"}


def deed(words: Words, action: Business) -> str:
    """What the action does, or announces that the seat will do."""
    matter, state = matters.own_matter(action), action.before
    is_aside = action.moves[0].aside_of is not None and not matters.is_announcement(action)
    if not is_aside and (whole := summed(words, state, matter)):
        return capitalised(whole)
    if matters.is_announcement(action):
        labels = [command(words, state, matter.at_hand, it, matter.facts) for it in matter.moves]
        moves = matter.moves
    else:
        labels, moves = [plain_label(words, state, it) for it in action.played], action.moves
    deeds = [label for label, it in zip(labels, moves, strict=True) if it not in (PASS, FINISH)]
    return capitalised(_in_turn(deeds or labels[:1]))


def _in_turn(labels: Iterable[str]) -> str:
    return ", then ".join(_times(map(lowered, labels)))


def _times(phrases: Iterable[str]) -> list[str]:
    return [it + f" ×{n}" * (n > 1) for it, n in Counter(phrases).items()]


def summed(words: Words, state: State, matter: Matter) -> str:
    """The business of an office that would be too long to tell move by move."""
    moves = [it for it in matter.moves if it not in (PASS, FINISH)]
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
        moved = [f"move {_transfer(words, it)}" for it in moves]
        posted = f"assign new officers: {_stations(words, assigned)}"
        return _in_turn([*moved[: len(moves) - len(assigned)], posted])
    if verbs == {Verb.TRANSFER}:
        return f"move {listed(_times(_transfer(words, it) for it in moves))}"
    if matter.at_hand == Prompt.GOVERN_RESULT and len(moves) > 1:
        return f"take {listed(_times(_yield(words, it) for it in moves if it.verb in YIELDS))}"
    if verbs == {Verb.FILL} and len(moves) > 1:
        return _filling(words, moves)
    if verbs == {Action.ENLIST_WRITER} and len(moves) > 1:
        return f"enlist {len(moves)} writers: {_stations(words, moves, 'in')}"
    if verbs == {Verb.REQUISITION} and len(moves) > 1:
        return f"send to the war: {', '.join(_times(_piece(words, it.piece) for it in moves))}"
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


def _transfer(words: Words, move: Move) -> str:
    return f"{_piece(words, move.piece)} to {words.station(move.target)}"


def _yield(words: Words, move: Move) -> str:
    place = "the Balance" if move.target == ids.BALANCE else ids.name_of(move.target)
    if move.target != ids.BALANCE:
        place = words.desk(place) if move.verb == Verb.TAX else words.station(move.target)
    return f"{YIELDS[move.verb]} for {place}"


def _filling(words: Words, moves: Sequence[Move]) -> str:
    orders = [words.components.orders[ids.name_of(it.target)] for it in moves]
    regions = listed(dict.fromkeys(words.region(it.region) for it in orders))
    owners = (ids.number_of(it.piece) for it in moves if ids.kind_of(it.piece) == "writer")
    writers = listed(_times(f"{words.name(it)}'s" for it in sorted(owners)))
    is_manned = any(ids.kind_of(it.piece) == "writer" for it in moves)
    return f"fill {len(orders)} orders in {regions}" + f", with writers: {writers}" * is_manned


def _piece(words: Words, piece: str) -> str:
    if ids.kind_of(piece) != "ship":
        return words.thing(piece)
    name, place = ids.name_of(piece), words.station(ids.sea(ids.place_of(piece)))
    return words.ship(name) if name in words.components.ship_names else f"a {place} ship"
