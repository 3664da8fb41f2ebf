"""Promise cards. One that is called in goes back to its guarantor."""

from engines.core.events import Fact, Note, note
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask
from engines.john_company.names import Promise
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Verb

PROMPTS = {
    Promise.CASH: Prompt.CALL_CASH,
    Promise.OFFICE_BONUS: Prompt.CALL_BONUS,
    Promise.ENTERPRISE_VOTES: Prompt.CALL_VOTES,
    Promise.NEPOTISM_CONSENT: Prompt.CALL_CONSENT,
    Promise.LONDON_SEASON_PICK: Prompt.CALL_PICK,
}


async def offer_call(
    table: Table, kind: Promise, guarantor: int, *, prompt: Prompt | None = None, **facts: Fact
) -> int | None:
    """Offer a promise's holder its one moment to call it in. Give that family if it does."""
    state, card = table.state, ids.promise(kind, guarantor)
    while (holder := state.promises.get(card)) is not None:
        asked = note(prompt or PROMPTS[kind], guarantor=guarantor, **facts)
        if await _calls(table, holder, card, asked):
            call_in(table, card)
            return holder
        if state.promises.get(card) == holder:
            if prompt is Prompt.CALL_LAST_CASH:
                table.foretell(Foretold.PROMISE_LAPSES)
            break
    return None


async def _calls(table: Table, holder: int, card: str, prompt: Note) -> bool:
    choice = (Move(Verb.CALL_IN, card), PASS)
    answer = await ask(
        table, holder, prompt, lambda: choice if table.state.promises.get(card) == holder else ()
    )
    return answer != PASS


def call_in(table: Table, card: str) -> None:
    holder, guarantor = table.state.promises.pop(card), ids.number_of(card)
    table.tell(Happened.CALLED_IN, holder, promise=card)
    if ids.place_of(card) == Promise.CASH:
        _collect(table, holder, guarantor, table.components.prices.cash_promise)


def cash_calls(state: State, family: int) -> list[Move]:
    """The family's calls on cash promises, the only kind that may be called in at any window."""
    return [
        Move(Verb.CALL_IN, card)
        for card, holder in state.promises.items()
        if holder == family
        and ids.place_of(card) == Promise.CASH
        and state.families[ids.number_of(card)].cash
    ]


async def claim_bonus(table: Table, guarantor: int, office: str, bonus: int) -> None:
    if bonus:
        holder = await offer_call(
            table, Promise.OFFICE_BONUS, guarantor, office=office, bonus=bonus
        )
        if holder is not None:
            _collect(table, holder, guarantor, bonus)


def _collect(table: Table, holder: int, guarantor: int, most: int) -> None:
    families = table.state.families
    amount = min(most, families[guarantor].cash)
    families[guarantor].cash -= amount
    families[holder].cash += amount
    table.tell(Happened.PROMISE_PAID, guarantor, holder=holder, amount=amount)
