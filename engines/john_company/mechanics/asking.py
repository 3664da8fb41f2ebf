"""How a family is asked. Every rule asks through `ask` or `ask_alone`."""

from collections.abc import Awaitable, Callable

from engines.core.events import Fact, Note, note
from engines.core.moves import AnswerKind, Move
from engines.core.table import Lister, WhyNot
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.ledger import BEYOND_A_PLEDGE
from engines.john_company.common.telling import tell
from engines.john_company.common.windows import ask_seat
from engines.john_company.crown import answers, rewards
from engines.john_company.crown import consents as crown_consents
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.names import Undertaking
from engines.john_company.state import Pledge, Refused, State, Table
from engines.john_company.vocabulary import Happened, Verb

YES = Move(Verb.YES)
NO = Move(Verb.NO)
FINISH = Move(Verb.FINISH)
MOST_AMOUNTS = 30


def ask(
    table: Table,
    family: int,
    prompt: Note | Callable[[], Note],
    moves: Lister,
    why_not: WhyNot | None = None,
    *,
    pause: bool = False,
) -> Awaitable[Move]:
    """Have the family choose: a seat by `ask_seat`, and the Crown by its Handbook."""
    if table.state.crown is None:
        return ask_seat(table, family, prompt, moves, why_not, pause)
    if is_crown(table.state, family):
        return answers.answer(table, prompt if isinstance(prompt, Note) else prompt(), moves)
    return _before_the_crown(table, family, ask_seat(table, family, prompt, moves, why_not, pause))


async def _before_the_crown(table: Table, family: int, asking: Awaitable[Move]) -> Move:
    """A seat's answer, which the Crown may reward."""
    move, crown = await asking, table.state.crown
    if crown is not None and table.question is not None:
        if table.answers[-1].how is AnswerKind.CHOSEN and family in crown.running:
            crown.running.remove(family)
        rewards.pay_for_move(table, family, table.question.prompt, move)
    return move


async def ask_alone(
    table: Table, family: int, prompt: Note, moves: Lister, why_not: WhyNot | None = None
) -> Move:
    """Have the family choose, with no asides."""
    if is_crown(table.state, family):
        return await answers.answer(table, prompt, moves)
    return await table.choose(family, prompt, moves, why_not)


async def agrees(table: Table, family: int, prompt: Note) -> bool:
    return await ask(table, family, prompt, lambda: (YES, NO)) == YES


async def consents(
    table: Table,
    asker: int,
    giver: int,
    matter: str,
    subject: str,
    *,
    moot: Callable[[], bool] | None = None,
    favor: Move | None = None,
    **facts: Fact,
) -> bool:
    """Ask one family's consent, in one click. A binding pledge of version 2 answers for it.

    `moot` says whether an aside has overtaken the question, which is then dropped. The Crown
    consents only if there is a `favor` for it, and that is paid for.
    """
    state = table.state
    if giver == asker:
        return True
    pledge = Pledge(giver, Undertaking.CONSENT, asker)
    if pledge in state.pledges and matter not in BEYOND_A_PLEDGE:
        state.pledges.remove(pledge)
    elif crown_consents.is_compulsory(table, asker, matter):
        crown_consents.foretell_compulsion(table)
    else:
        if is_crown(state, giver):
            agreed = await crown_consents.is_bought(table, asker, favor, moot)
        else:
            prompt = note(matter, asker=asker, subject=subject, **facts)
            agreed = (
                await ask(table, giver, prompt, lambda: () if moot and moot() else (YES, NO)) == YES
            )
        if not (agreed or (moot and moot())):
            state.refusals.append(Refused(giver, subject))
            table.foretell(Foretold.REFUSAL, asker=asker, giver=giver)
            tell(table, Happened.REFUSED, giver, asker=asker, matter=matter, subject=subject)
        if not agreed:
            return False
    tell(table, Happened.CONSENTED, giver, asker=asker, matter=matter, subject=subject)
    return True


def refusers(state: State, subject: str) -> list[int]:
    return [it.by for it in state.refusals if it.subject == subject] if state.refusals else []


def amounts(most: int, least: int = 1, step_until: int = MOST_AMOUNTS) -> list[int]:
    """Each amount from the least, and then the most, so that a fortune makes no endless list."""
    last = least + step_until - 1
    return [*range(least, min(most, last) + 1), *([most] if most > last else ())]
