"""The formatter that fills in the phrases of prompts, labels and log lines."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from engines.core.events import Event, Facts, LogEntry, Note
from engines.core.moves import PASS, Move
from engines.core.wording import Headline, Phrases, Progress, listed, lowered, signed
from engines.john_company import ids
from engines.john_company.crown.state import Deed, Offer
from engines.john_company.crown.vocabulary import DEED
from engines.john_company.crown_steps.previews import cubes_for
from engines.john_company.names import Action, Failure, Phase, Result
from engines.john_company.state import State
from engines.john_company.view import View
from engines.john_company.vocabulary import Account, Happened, Prompt, Verb
from engines.john_company.wording import (
    cards,
    crown,
    deals,
    describe,
    favors,
    firms,
    forecast,
    headlines,
    instalments,
    log,
    previews,
    recaps,
)
from engines.john_company.wording.crown import opening
from engines.john_company.wording.nouns import marked
from engines.john_company.wording.position import position, tally
from engines.john_company.wording.prompts import (
    LABELS,
    LABELS_AT,
    PROMPTS,
    SPECIAL_RETIREMENT,
    THROUGH_THE_BROKER,
)
from engines.john_company.wording.refusals import REFUSALS

ALL_LABELS: dict[str, str] = {**LABELS, **crown.LABELS, **favors.LABELS, **firms.LABELS}
ALL_LABELS_AT = {**LABELS_AT, **crown.LABELS_AT, **firms.LABELS_AT}
RESULTS = {
    Result.SUCCESS: "a success",
    Result.FAILURE: "a failure",
    Result.CATASTROPHE: "a catastrophic failure",
}
GAP = "…"


def _phrase(prompt: str, move: Move) -> str:
    if move.verb == Action.SEEK_SHARE and move.piece != ids.MEMBER:
        return THROUGH_THE_BROKER
    if move.verb == Verb.RETIRE and move.piece == ids.MEMBER:
        return SPECIAL_RETIREMENT
    return ALL_LABELS_AT.get((prompt, move.verb), ALL_LABELS[move.verb])


def _fields(move: Move) -> dict[str, object]:
    return {
        "piece": move.piece,
        "target": move.target,
        "amount": move.amount,
        "several": tuple(ids.each_of(move.piece)),
        "lot": (move.piece, move.amount),
        "incoming": tuple(ids.each_of(move.target)),
    }


def _with_beneficiary(facts: Facts) -> Facts:
    """The facts, with a pledge that names the family to which it is made."""
    pledge, to = facts.get("pledge"), facts.get("to", facts.get("taker"))
    if isinstance(pledge, tuple) and isinstance(to, int):
        return facts | {"pledge": (*pledge, to)}
    return facts


class JohnCompanyWording(deals.DealWording):
    prompts = {**PROMPTS, **crown.PROMPTS, **firms.PROMPTS}
    refusals = {**REFUSALS, **crown.REFUSALS, **firms.REFUSALS}
    deeds = recaps.DEEDS
    openers = log.OPENERS
    great_events = headlines.GREAT_EVENTS
    personal_news = headlines.PERSONAL_NEWS
    events = {**log.EVENTS, **deals.EVENTS, **crown.EVENTS, **firms.EVENTS}
    secret_events = log.SECRET_EVENTS
    endings = log.ENDINGS
    responses = (PASS.verb,)
    instalments = instalments.KINDS
    phase_starts = (Happened.PHASE_BEGAN,)
    score_lines = {**log.SCORE_LINES, **forecast.SCORE_LINES}
    cases = forecast.CASES
    remarks = {**forecast.REMARKS, **previews.STAKES, **previews.FORETOLD}
    stocks = previews.STOCKS

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        special = firms.special_label(state, self.components, move)
        if prompt.kind == Prompt.TERM and state.deal is not None and special is None:
            return self.command(state.deal.at_hand, move)
        if prompt.kind == Prompt.ANNOUNCE:
            return self.command(str(prompt.facts["at_hand"]), move)
        family = seat if move.aside_of is None else move.aside_of
        cubes = cubes_for(state, self.components, family, prompt, replace(move, aside_of=None))
        shown = replace(move, piece=marked(move.piece, [*map(ids.card, state.invested)]))
        phrase = special or _phrase(prompt.kind, shown)
        return self.vformat(phrase, (), _fields(shown)) + self.tagged(cubes)

    def say(self, phrases: Phrases, note: Note) -> str:
        text = opening(super().say(phrases, replace(note, facts=_with_beneficiary(note.facts))))
        return f"For the Crown: {lowered(text)}" if "for_crown" in note.facts else text

    def entry(self, event: Event) -> LogEntry:
        """The log entry of an event. The Crown's has no seat, and the fact `crown` instead."""
        event = replace(event, facts=_with_beneficiary(event.facts) | self.deal_facts(event))
        entry = super().entry(event)
        facts = {**event.facts, "seat": self.name(event.seat or 0)}
        if (own := log.special_line(event)) is not None:
            entry = replace(entry, text=self.vformat(own, (), facts))
        if "reward" in facts:
            reward = self.vformat(instalments.REWARD, (), facts)
            entry = replace(entry, text=f"{entry.text} {reward}")
        if event.seat == len(self.names):
            if event.kind == Happened.MARRIED:
                entry = replace(entry, text=f"{entry.text} {crown.UNBOUND_BY_SPOUSE}")
            entry = replace(entry, seat=None, facts={**entry.facts, "crown": True})
        return replace(entry, text=opening(entry.text))

    def headline(self, event: Event) -> Headline | None:
        return super().headline(replace(event, facts=_with_beneficiary(event.facts)))

    def begins_action(self, before: Event, event: Event) -> bool:
        return log.begins_action(before, event)

    def joined(self, earlier: Event, event: Event) -> Event | None:
        return instalments.joined(earlier, event)

    def recap(self, events: Sequence[Event]) -> Iterable[str]:
        told = recaps.worth_telling(self, events)
        clauses = list(super().recap(told))
        return [recaps.fitted(self, first, told) for first in clauses[:1]] + clauses[1:]

    def offer(self, offer: Offer) -> str:
        """A favor, whether or not it can be paid for."""
        return self.command("", offer.move)

    def deed(self, deed: Deed) -> str:
        """A line of the Crown's plan. `reason` says why."""
        return self.command(DEED, deed.move)

    def command(self, prompt: str, move: Move) -> str:
        """The label of a move at that kind of prompt, such as a deal's term at `Deal.at_hand`."""
        return self.vformat(_phrase(prompt, move), (), _fields(move))

    def commands(self, parts: Sequence[Any]) -> str:
        """The labels of moves that `as_fact` has spelled out, one after another."""
        moves = (parts[at : at + 5] for at in range(0, len(parts), 5))
        labels = Counter(self.command(prompt, Move(*move)) for prompt, *move in moves)
        return listed(f"“{it}”" + f" {times} times" * (times > 1) for it, times in labels.items())

    def any_of(self, prompt: str, moves: Sequence[Move]) -> str:
        """One label for moves of one verb, with a gap for each field in which they differ."""
        phrase, *others = {_phrase(prompt, move) for move in moves}
        fields, words = [*map(_fields, moves)], []
        for text, name, spec, _ in self.parse(ALL_LABELS[moves[0].verb] if others else phrase):
            words.append(text)
            if name is not None and spec is not None:
                value, *rest = {self.format_field(it[name], spec) for it in fields}
                gap = self.format_field(GAP, spec) if spec.startswith("#") else GAP
                words.append(gap if rest else value)
        return "".join(words)

    def progress(self, state: State) -> Progress:
        scenario, phase = self.components.scenarios[state.scenario], self.phase(state.phase)
        done, total = state.turn - scenario.first_turn, scenario.last_turn - scenario.first_turn + 1
        if state.phase in (Phase.SET_UP, Phase.GAME_OVER):
            return Progress(phase, total * (state.phase is Phase.GAME_OVER), total)
        return Progress(f"Turn {state.turn} of {scenario.last_turn}, {phase}", done, total)

    def position(self, view: View) -> Iterable[str]:
        return map(opening, position(self, view))

    def format_field(self, value: Any, format_spec: str) -> str:
        """Format a fact, reading the tuples of certain specs as a whole and not item by item."""
        match format_spec:
            case "things":
                return self.things(value)
            case "lots":
                return listed(map(self.lot, value[::2], value[1::2]))
            case "duty":
                return self.duty(*value)
            case "returning":
                return f", with shares returned: {tally(self, value)}" if value else ""
            case "remedy":
                return "gain cubes" if value == (len(self.names),) else "strike a deal"
            case "pays" | "and_pays" | "storms" | "climates" | "enough" | "openings":
                return str(getattr(self, format_spec)(value))
            case "commands":
                return self.commands(value)
            case "label":
                return self.command(value[0], Move(*value[1:]))
            case "faces":
                return ", ".join(map(str, value)) or "no dice"
            case "allies":
                return listed(map(self.thing, value)) if value else "no ally"
        return super().format_field(value, format_spec)

    def phase(self, phase: str) -> str:
        return describe.ALL_PHASES[Phase(phase)]

    def action(self, action: str) -> str:
        return describe.ACTION_NAMES[Action(action)]

    def account(self, account: str) -> str:
        return log.SCORE_LINES[Account(account)]

    def setback(self, cause: str) -> str:
        return headlines.SETBACKS[cause]

    def verdict(self, card: str) -> str:
        return cards.failure(Failure(card))

    def result(self, result: str) -> str:
        return RESULTS[Result(result)]

    def source(self, piece: str) -> str:
        return "every enterprise" if piece == ids.ALL else self.thing(piece)

    def signed(self, number: int) -> str:
        return signed(number)

    def pounds(self, amount: int) -> str:
        return f"{'−' * (amount < 0)}£{abs(amount)}"

    def plus(self, number: int) -> str:
        return f"{'−' if number < 0 else '+'} {abs(number)}"

    def fares(self, succeeded: bool) -> str:
        return "succeeds" if succeeded else "fails"

    def either_way(self, in_vain: bool) -> str:
        return " The Company fails either way." if in_vain else ""

    def on_a_tie(self, tied: bool) -> str:
        return ", on the tie-break" if tied else ""
