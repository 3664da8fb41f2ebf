"""Fills the phrases in with the names of things."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from engines.colony.abilities import Guard
from engines.colony.components import Components
from engines.colony.dice import parted
from engines.colony.ids import kind_of, seat_in
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.prices import Price
from engines.colony.rules import defense
from engines.colony.rules.building import deficit
from engines.colony.state import Phase, State
from engines.colony.view import View
from engines.colony.vocabulary import Happened, Verb
from engines.colony.wording import describe, phrases
from engines.colony.wording.position import position
from engines.core.events import Event, LogEntry, Note
from engines.core.moves import Move
from engines.core.wording import Progress, Reason, Wording, listed


class ColonyWording(Wording[State, Components]):
    prompts = phrases.PROMPTS
    refusals = phrases.REFUSALS
    events = phrases.EVENTS
    endings = phrases.ENDINGS
    score_lines = phrases.SCORE_LINES

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        phrase = phrases.LABELS_AT.get((prompt.kind, move.verb), phrases.LABELS[Verb(move.verb)])
        if self._comes_to_nothing(state, seat, move):
            phrase = phrases.IDLE_LABELS[move.verb]
        return self.format(
            phrase,
            piece=move.piece,
            target=move.target,
            amount=move.amount,
            deficit=deficit(state, seat),
        )

    def _comes_to_nothing(self, state: State, seat: int, move: Move) -> bool:
        if move.verb == Verb.ATTACK:
            return not state.players[seat_in(move.target)].warehouse
        return move.verb == Verb.DEFEND and any(
            card.id == move.piece and defense.is_idle(card, ability)
            for card, ability in defense.ready(state.players[seat], self.components)
        )

    def progress(self, state: State) -> Progress:
        text, leader = phrases.PHASES[state.phase], max(player.score for player in state.players)
        if (total := self.components.target(len(state.players))) is not None:
            done = min(leader, total)
        else:
            total = max(1, (self.components.limits.solo_stable - 1) // (SCAVENGE_DICE - 1))
            done = max(0, state.round - 1)
        if state.phase is Phase.GAME_OVER:
            return Progress(text, total, total)
        if state.phase is not Phase.SET_UP:
            text = f"Round {state.round}, {text}"
        return Progress(text, done, total)

    def position(self, view: View) -> Iterable[str]:
        return position(view, self.components, self.names)

    def entry(self, event: Event) -> LogEntry:
        if event.kind != Happened.SUMMARY:
            return super().entry(event)
        facts = event.facts
        deeds = [self.vformat(deed, (), facts) for key, deed in phrases.DEEDS.items() if facts[key]]
        told = {**facts, "deeds": listed(deeds or [phrases.NO_DEEDS])}
        return super().entry(Event(event.kind, event.seat, told))

    def format_field(self, value: Any, format_spec: str) -> str:
        """Format a fact. The tuples named here are read as a whole, not item by item."""
        match format_spec:
            case "dice":
                return describe.dice(value)
            case "price":
                matching, any_face, *faces = value
                return describe.price(Price(tuple(faces), matching, any_face))
            case "count":
                return str(len(value))
            case "cards":
                counts = Counter(map(self.card, value)).items()
                return ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in counts)
        return super().format_field(value, format_spec)

    def card(self, card: str) -> str:
        return self.components.cards[kind_of(card)].name

    def die(self, die: str) -> str:
        return describe.die(die)

    def lot(self, piece: str) -> str:
        return describe.dice(parted(piece))

    def player(self, target: str) -> str:
        return self.name(seat_in(target))

    def guard(self, guard: str) -> str:
        return describe.GUARDS[Guard(guard)]

    def up_to(self, number: int) -> str:
        return "a die" if number == 1 else f"up to {number} dice"


def headlines(box: Components, summary: LogEntry) -> list[str]:
    """Ever shorter forms of a turn's summary."""
    words, facts = ColonyWording(box, ()), summary.facts
    forms = phrases.HEADLINES[bool(facts["built"]), bool(facts["upgraded"])]
    return [words.vformat(form, (), facts) for form in forms]


def explain(box: Components, refusal: Note) -> Reason:
    """A refusal from `previews`, in words."""
    return ColonyWording(box, ()).explain(refusal)
