"""Fills the phrases in."""

from collections.abc import Iterable
from typing import Any

from engines.core.events import Note
from engines.core.moves import Move
from engines.core.wording import Progress, listed
from engines.john_company import pieces
from engines.john_company.names import Action, Phase, Result
from engines.john_company.state import State
from engines.john_company.view import View
from engines.john_company.vocabulary import Account, Prompt, Reason
from engines.john_company.wording import describe, log
from engines.john_company.wording.nouns import Nouns
from engines.john_company.wording.position import position
from engines.john_company.wording.prompts import LABELS, LABELS_AT, PROMPTS, REASONS
from engines.john_company.wording.refusals import REFUSALS

RESULTS = {
    Result.SUCCESS: "a success",
    Result.FAILURE: "a failure",
    Result.CATASTROPHE: "a catastrophic failure",
}


class JohnCompanyWording(Nouns):
    prompts = PROMPTS
    refusals = REFUSALS
    events = log.EVENTS
    secret_events = log.SECRET_EVENTS
    endings = log.ENDINGS
    score_lines = log.SCORE_LINES

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        if prompt.kind == Prompt.TERM and state.deal is not None:
            return self.command(state.deal.at_hand, move)
        return self.command(prompt.kind, move)

    def command(self, prompt: str, move: Move) -> str:
        """The label of a move at that kind of prompt, such as a deal's term at `Deal.at_hand`."""
        phrase = LABELS_AT.get((prompt, move.verb), LABELS[move.verb])
        if move.verb == Action.SEEK_SHARE and move.piece != pieces.MEMBER:
            phrase += ", through the Stock Broker"
        return self.format(
            phrase,
            piece=move.piece,
            target=move.target,
            amount=move.amount,
            several=tuple(pieces.each_of(move.piece)),
            lot=(move.piece, move.amount),
        )

    def progress(self, state: State) -> Progress:
        scenario, phase = self.components.scenarios[state.scenario], self.phase(state.phase)
        done, total = state.turn - scenario.first_turn, scenario.last_turn - scenario.first_turn + 1
        if state.phase in (Phase.SET_UP, Phase.GAME_OVER):
            return Progress(phase, total * (state.phase is Phase.GAME_OVER), total)
        return Progress(f"Turn {state.turn} of {scenario.last_turn}, {phase}", done, total)

    def position(self, view: View) -> Iterable[str]:
        return position(self, view)

    def format_field(self, value: Any, format_spec: str) -> str:
        """These facts are tuples that are read as a whole, not item by item."""
        match format_spec:
            case "things":
                return self.things(value)
            case "lots":
                return listed(map(self.lot, value[::2], value[1::2]))
            case "faces":
                return ", ".join(map(str, value)) or "no dice"
            case "allies":
                return listed(map(self.thing, value)) if value else "no ally"
            case "term" if value is None:
                return ""
            case "term":
                decider, prompt, *move = value
                return f", binding {self.name(decider)} to “{self.command(prompt, Move(*move))}”"
        return super().format_field(value, format_spec)

    def phase(self, phase: str) -> str:
        return describe.PHASES[Phase(phase)]

    def action(self, action: str) -> str:
        return describe.ACTION_NAMES[Action(action)]

    def account(self, account: str) -> str:
        return log.SCORE_LINES[Account(account)]

    def result(self, result: str) -> str:
        return RESULTS[Result(result)]

    def source(self, piece: str) -> str:
        return "every enterprise" if piece == pieces.ALL else self.thing(piece)

    def signed(self, number: int) -> str:
        return describe.signed(number)

    def plus(self, number: int) -> str:
        return f"{'−' if number < 0 else '+'} {abs(number)}"

    def fares(self, succeeded: bool) -> str:
        return "succeeds" if succeeded else "fails"

    def on_a_tie(self, tied: bool) -> str:
        return ", on the tie-break" if tied else ""

    def because(self, reason: str) -> str:
        return reason and f":{self.quoted(reason)}"

    def quoted(self, reason: str) -> str:
        return reason and f" “{REASONS[Reason(reason)]}”"
