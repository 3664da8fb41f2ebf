"""Parliament Meets: selecting a law and a policy, and resolving the vote."""

from engines.core.events import Note, note
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.common.holdings import is_crown, owner_of
from engines.john_company.common.telling import tell
from engines.john_company.crown.ai_cards import shift_climate
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import agrees, ask, consents
from engines.john_company.names import Enterprise, Law
from engines.john_company.rules.parliament import laws, policy, voting
from engines.john_company.state import Bill, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

MOST_DRAWS = 3
DRAW = Move(Verb.DRAW, ids.DECK)
COLLECTORS = ids.card(Enterprise.TAX_COLLECTORS)


async def propose(table: Table) -> None:
    state, box, minister = table.state, table.components, table.state.prime_minister
    if is_crown(state, minister):
        shift_climate(table)
    bill = state.bill = Bill()
    law = await _select(table, bill)
    if law is Law.OLD_IDEAS_MADE_NEW:
        old = [Move(Verb.SELECT, ids.law(law)) for law in state.law_discards]
        move = await ask(table, minister, note(Prompt.REVIVE_LAW), old.copy)
        law = Law(ids.name_of(move.piece))
        state.law_discards.remove(law)
    else:
        state.law_discards += [other for other in bill.drawn if other is not law]
        bill.drawn = []
    bill.law, bill.support = law, box.laws[law].support
    table.foretell(Foretold.LAW_TEXT, law=law, support=bill.support)
    tell(table, Happened.LAW_SELECTED, minister, law=law, support=bill.support)
    await _turn_dial(table, note(Prompt.POLICY, law=law), policy.reachable(state, box, law))
    bill.policy = state.policy
    policy.foretell(table, added_window_tax=False)
    if law is Law.PUBLIC_DEMANDS_IMPEACHMENT:
        await _accuse(table, bill)
    bill.added_window_tax = await _collectors_add(table, owner_of(state, Enterprise.TAX_COLLECTORS))
    policy.foretell(table, bill.added_window_tax)
    if state.crown is not None and not is_crown(state, minister):
        shift_climate(table)
    await voting.open_voting(table)


async def _select(table: Table, bill: Bill) -> Law:
    state = table.state

    def moves() -> list[Move]:
        selections = [Move(Verb.SELECT, ids.law(law)) for law in bill.drawn]
        more = len(bill.drawn) < MOST_DRAWS and (state.law_deck or state.law_discards)
        return [*selections, DRAW] if more else selections

    while not table.components.laws[law := _draw(table, bill)].dilemma:
        prompt = note(Prompt.SELECT_LAW, left=MOST_DRAWS - len(bill.drawn))
        if (move := await ask(table, state.prime_minister, prompt, moves)) != DRAW:
            return Law(ids.name_of(move.piece))
    return law


def _draw(table: Table, bill: Bill) -> Law:
    state, void = table.state, Law.OLD_IDEAS_MADE_NEW
    if not state.law_deck:
        state.law_deck, state.law_discards = state.law_discards, []
    if table.is_previewed:
        dilemmas = sum(table.components.laws[it].dilemma for it in state.law_deck)
        table.foretell(Foretold.DILEMMA, dilemmas=dilemmas, laws=len(state.law_deck))
    law = table.chance.draw(state.law_deck)
    if law is void and not state.law_discards:
        law = table.chance.draw(state.law_deck)
        state.law_deck.append(void)
        table.tell(Happened.NO_OLD_IDEAS)
    bill.drawn.append(law)
    tell(table, Happened.LAW_DRAWN, state.prime_minister, law=law)
    return law


async def _turn_dial(table: Table, prompt: Note, spaces: list[int]) -> None:
    state = table.state
    move = await ask(
        table,
        state.prime_minister,
        prompt,
        lambda: policy.turns(spaces),
        lambda move: note(Refusal.OFF_THE_DIAL) if move.verb == Verb.TURN_DIAL else None,
    )
    state.policy = ids.number_of(move.target)
    tell(table, Happened.POLICY_CHOSEN, state.prime_minister, policy=state.policy)


async def _accuse(table: Table, bill: Bill) -> None:
    state = table.state
    move = await ask(
        table,
        state.prime_minister,
        note(Prompt.ACCUSE),
        lambda: [
            Move(Verb.ACCUSE, ids.holder(name, office.holder))
            for name, office in state.offices.items()
            if office.holder is not None
        ],
    )
    if move != PASS:
        bill.accused = ids.place_of(move.piece)
        table.foretell(Foretold.IMPEACHMENT, family=ids.number_of(move.piece))
        tell(table, Happened.ACCUSED, state.prime_minister, piece=move.piece)


async def _collectors_add(table: Table, owner: int | None) -> bool:
    """Whether the Tax Collectors' owner adds a window tax, to which the Prime Minister agrees."""
    state = table.state
    if owner is None or is_crown(state, state.prime_minister):
        return False
    if not await agrees(table, owner, note(Prompt.ADD_WINDOW_TAX)):
        return False
    if not await consents(table, owner, state.prime_minister, Prompt.ALLOW_WINDOW_TAX, COLLECTORS):
        return False
    table.tell(Happened.WINDOW_TAX_ADDED, owner)
    return True


async def resolve(table: Table) -> None:
    state, bill = table.state, voting.before_the_house(table.state)
    voting.foretell_verdict(table)
    law, bill.law = bill.law, None
    assert law is not None
    if bill.support >= 0:
        state.laws.append(law)
        state.families[state.prime_minister].passed_laws += 1
        table.tell(Happened.LAW_PASSED, state.prime_minister, law=law, support=bill.support)
        await policy.enact(table, bill.added_window_tax)
        await laws.on_passing(table, bill, law)
    else:
        state.law_discards.append(law)
        table.tell(Happened.LAW_FAILED, law=law, support=bill.support)
        await laws.on_failing(table, law)
        await _change_government(table, bill)
    if bill.drawn:
        state.law_deck += state.law_discards + bill.drawn
        state.law_discards, bill.drawn = [], []
        table.tell(Happened.LAWS_RESHUFFLED)
    state.bill = None


async def _change_government(table: Table, bill: Bill) -> None:
    state, leader = table.state, table.state.opposition_leader
    if leader is not None:
        state.prime_minister, state.opposition_leader = leader, None
        table.tell(Happened.TOOK_POWER, leader)
    bill.added_window_tax = False
    await _turn_dial(table, note(Prompt.NEW_POLICY), policy.adjacent(state, table.components))
    bill.policy = state.policy
    if leader == owner_of(state, Enterprise.TAX_COLLECTORS):
        bill.added_window_tax = await _collectors_add(table, leader)
    await policy.enact(table, bill.added_window_tax)
