"""How a family is asked. No rule reaches `Table.choose` but through `ask` and `ask_alone`."""

from collections.abc import Callable, Sequence

from engines.core.events import Fact, Note, note
from engines.core.moves import PASS, Move
from engines.core.table import Lister, WhyNot
from engines.john_company.names import Undertaking
from engines.john_company.state import Pledge, Refused, State, Table
from engines.john_company.vocabulary import Happened, Prompt, Verb

YES = Move(Verb.YES)
NO = Move(Verb.NO)
FINISH = Move(Verb.FINISH)
ONLY_PASS = (PASS,)
MOST_AMOUNTS = 30


async def ask(
    table: Table,
    family: int,
    prompt: Note | Callable[[], Note],
    moves: Lister,
    why_not: WhyNot | None = None,
    *,
    pause: bool = False,
) -> Move:
    """Have the family choose, at a window where anybody may deal, call in or blackmail.

    A lone move is played unasked unless `pause` is set. With no move at all, as when an aside has
    made the question moot, the answer is `PASS`.
    """
    state = table.state
    while True:
        asked = prompt if isinstance(prompt, Note) else prompt()
        # A replay builds no lists, and its recorded answer fits either kind of question.
        listed = None if table.script else moves()
        if listed is not None and len(listed) < (1 if pause else 2):
            return await _play(table, family, asked, listed[0] if listed else PASS)
        lister = _starting_with(listed, moves)
        move = await table.choose_unless_interrupted(family, asked, lister, why_not)
        if move is not None:
            return move
        if (term := state.term) is not None:
            state.term = None
            return await _play(table, family, asked, term)


async def ask_alone(
    table: Table, family: int, prompt: Note, moves: Lister, why_not: WhyNot | None = None
) -> Move:
    """Have the family choose, with no asides."""
    return await table.choose(family, prompt, moves, why_not)


async def _play(table: Table, family: int, prompt: Note, move: Move) -> Move:
    return await table.choose(family, prompt, lambda: (move,))


def _starting_with(listed: Sequence[Move] | None, moves: Lister) -> Lister:
    """Lists afresh each time but the first, for which the list is at hand."""
    ready = [] if listed is None else [listed]
    return lambda: ready.pop() if ready else moves() or ONLY_PASS


async def agrees(table: Table, family: int, prompt: Note) -> bool:
    return await ask(table, family, prompt, lambda: (YES, NO)) == YES


async def consents(
    table: Table,
    asker: int,
    giver: int,
    matter: Prompt,
    subject: str,
    *,
    moot: Callable[[], bool] | None = None,
    **facts: Fact,
) -> bool:
    """Ask one family's consent, in one click. A pledge answers for it.

    `moot` says whether an aside has overtaken the question, which is then dropped.
    """
    state = table.state
    if giver == asker:
        return True
    pledge = Pledge(giver, Undertaking.CONSENT, asker)
    if pledge in state.pledges:
        state.pledges.remove(pledge)
    else:
        prompt = note(matter, asker=asker, subject=subject, **facts)
        answer = await ask(table, giver, prompt, lambda: () if moot and moot() else (YES, NO))
        if answer == NO:
            state.refusals.append(Refused(giver, subject))
            table.tell(Happened.REFUSED, giver, asker=asker, matter=matter, subject=subject)
        if answer != YES:
            return False
    table.tell(Happened.CONSENTED, giver, asker=asker, matter=matter, subject=subject)
    return True


def refusers(state: State, subject: str) -> list[int]:
    return [refusal.by for refusal in state.refusals if refusal.subject == subject]


def amounts(most: int, least: int = 1, step_until: int = MOST_AMOUNTS) -> list[int]:
    """Each amount from the least, and then the most, so that a fortune makes no endless list."""
    last = least + step_until - 1
    return [*range(least, min(most, last) + 1), *([most] if most > last else ())]
