"""How the Crown answers a question that the rules put to its family."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from engines.core.events import Note
from engines.core.moves import PASS, Move
from engines.core.table import Lister
from engines.john_company import ids
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.windows import ask_seat
from engines.john_company.components import Components
from engines.john_company.crown import affairs, ministry, stops
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Business, Rule, Tie
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.state import State, Table, copy_of
from engines.john_company.vocabulary import Prompt, Verb

Choice: TypeAlias = Callable[[State, Components, Note, Sequence[Move]], list[Deed]]
"""A function that gives the moves that the Handbook allows. Of several, a player picks one."""
Favors: TypeAlias = Callable[[State, Move, Sequence[Move]], Iterable[Move]]
"""A function that gives the favors that would turn the Crown from the move it means to make."""


def _always(verb: str, rule: Rule) -> Choice:
    return lambda state, box, prompt, moves: [Deed(Move(verb), rule)]


def _any(rule: Rule, tie: Tie | None = None) -> Choice:
    return lambda state, box, prompt, moves: [Deed(move, rule, tie) for move in moves]


CHOICES: dict[str, Choice] = {
    Prompt.RETIRE: affairs.retire,
    FirmPrompt.SPECIAL_RETIREMENT: affairs.retire,
    FirmPrompt.INITIATIVE: affairs.order_traders,
    Prompt.PICK_CARD: affairs.pick_card,
    Prompt.BREAK_DEADLOCK: affairs.break_deadlock,
    Prompt.HIRE: affairs.hire,
    Prompt.APPOINT: affairs.appoint,
    Prompt.DIVIDENDS: affairs.dividends,
    Prompt.ROYAL_PROTECTION: _always(Verb.YES, Rule.ROYAL_PROTECTION),
    Prompt.DEFEND: _any(Rule.DEFENCE),
    Prompt.ORDER_REBELLIONS: _any(Rule.DEFENCE),
    Prompt.OVERSIGHT: ministry.oversee,
    Prompt.BOARD_OF_CONTROL: ministry.dismiss,
    Prompt.SELECT_LAW: ministry.select_law,
    Prompt.REVIVE_LAW: _any(Rule.REVIVE, Tie.CHANCE),
    Prompt.POLICY: ministry.turn_dial,
    Prompt.NEW_POLICY: ministry.turn_dial,
    Prompt.ACCUSE: ministry.accuse,
    Prompt.ADD_WINDOW_TAX: _always(Verb.NO, Rule.DECLINES),
    Prompt.CLOSE_VOTE: _always(Verb.RESOLVE, Rule.CLOSE_VOTE),
    Prompt.SWAP_MARKERS: ministry.swap_markers,
    Prompt.REQUISITION_SHIPS: ministry.requisition,
    Prompt.REQUISITION_TROOPS: ministry.requisition,
}
STOPS: dict[str, tuple[Business, Favors]] = {
    Prompt.HIRE: (Business.HIRE, affairs.hiring_favors),
    Prompt.DIVIDENDS: (Business.DIVIDENDS, affairs.dividend_favors),
    Prompt.SELECT_LAW: (Business.LAW, ministry.law_favors),
    Prompt.POLICY: (Business.POLICY, ministry.policy_favors),
    Prompt.NEW_POLICY: (Business.POLICY, ministry.policy_favors),
}


async def answer(table: Table, prompt: Note, moves: Lister) -> Move:
    state, crown = table.state, crown_of(table.state)
    choice = CHOICES.get(prompt.kind, _any(Rule.REQUIRED))
    if prompt.kind in STOPS and len(moves()) > 1:
        await _stop(table, prompt, moves, choice)
    if not (offered := moves()):
        return PASS
    deeds = choice(state, table.components, prompt, offered)
    if deeds[0].tie is Tie.CHANCE:
        deeds = [table.chance.pick(deeds)]
    move = stops.adopt(table, deeds[0])
    if len(deeds) > 1:
        asked = Note(prompt.kind, {**prompt.facts, "for_crown": True})
        move = await ask_seat(table, crown.button, asked, lambda: [it.move for it in deeds])
        crown.rule, crown.tie, crown.grounds = deeds[0].rule, Tie.FREE_CHOICE, {}
        crown.running.clear()
    return move


async def _stop(table: Table, prompt: Note, moves: Lister, choice: Choice) -> None:
    state, (business, favors) = table.state, STOPS[prompt.kind]

    def plan() -> list[Deed]:
        offered = moves()
        return choice(copy_of(state), table.components, prompt, offered) if offered else []

    subject, always = "", business is Business.DIVIDENDS
    if business is Business.HIRE:
        # A player with a candidate needs a window, for Hiring Preference if for nothing else.
        owners = {is_crown(state, ids.number_of(move.piece)) for move in moves()}
        subject, always = moves()[0].target, len(owners) > 1
    await stops.stop(
        table,
        business,
        plan,
        lambda _: [it for deed in plan() for it in favors(state, deed.move, moves())],
        subject=subject,
        always=always,
    )
