"""Fills the phrases in with the names of things."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from engines.colony import prices
from engines.colony.abilities import Exchange, Guard
from engines.colony.components import Components
from engines.colony.dice import parted
from engines.colony.ids import kind_of, seat_in
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.odds import Odds
from engines.colony.prices import Price
from engines.colony.rules import defense
from engines.colony.rules.building import deficit
from engines.colony.state import Phase, State
from engines.colony.view import View
from engines.colony.vocabulary import CANCEL, SETTLE, Happened, Prompt, Verb
from engines.colony.wording import chances, describe, foresight, phrases, turns
from engines.colony.wording.position import position
from engines.core.events import Event, LogEntry, Note
from engines.core.moves import Move
from engines.core.wording import Gathered, Phrases, Progress, Reason, Wording, listed


class ColonyWording(Wording[State, Components]):
    prompts = phrases.PROMPTS
    refusals = phrases.REFUSALS
    events = phrases.EVENTS
    endings = phrases.ENDINGS
    responses = (Verb.ROLL, Verb.TAKE, Verb.PRODUCE, Verb.DEFEND, Verb.DROP, Verb.DECLINE)
    score_lines = phrases.SCORE_LINES
    remarks = foresight.REMARKS
    stocks = foresight.STOCKS
    deeds = turns.DEEDS
    openers = turns.OPENERS

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        if move == SETTLE and (dice := self._paid_for_exchange(state, prompt)):
            return self.format(phrases.PAY_FOR_EXCHANGE, dice=dice)
        if move == CANCEL and seat != state.active:
            # Whoever drops a counter-offer has turned the offer down.
            return phrases.LABELS[Verb.DECLINE]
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

    def _paid_for_exchange(self, state: State, prompt: Note) -> tuple[str, ...] | None:
        """The dice that settling would lay on an Exchange card. The table may propose others."""
        if prompt.kind != Prompt.PAY or prompt.facts["purpose"] != Verb.USE:
            return None
        price = next(
            ability.price
            for card, ability in state.player.able_to(Exchange, self.components)
            if card.id == state.focus
        )
        return prices.sensible(price, state.laid, state.player.dice)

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

    def say(self, phrases: Phrases, note: Note) -> str:
        said = super().say(phrases, note)
        if "threat" not in note.facts:
            return said
        return f"{super().say(self.remarks, Note(str(note.facts['threat']), note.facts))} {said}"

    def stock(self, key: str, amount: int) -> str:
        kind, _, thing = key.partition(" ")
        return self.format(self.stocks[kind], n=amount, thing=thing, things=(thing,) * amount)

    def begins_action(self, before: Event, event: Event) -> bool:
        return turns.begins_action(self.components, before, event)

    def recap(self, events: Sequence[Event]) -> Iterable[str]:
        """A finished turn is told from its summary, which is whole even if the viewer broke in."""
        *deeds, last = turn = turns.without_won_attacks(turns.latest(events))
        if last.kind != Happened.SUMMARY:
            return super().recap(turn)
        told = turns.told_apart(deeds, last)
        facts = last.facts | ({"stolen": 0} if turns.has_thefts(told) else {})
        parts = [self.vformat(it, (), facts) for key, it in turns.SUMMED_UP.items() if facts[key]]
        parts += super().recap(told)
        if foiled := [it.facts["other"] for it in deeds if it.kind == Happened.ATTACKED]:
            parts.append(self.format(turns.FOILED, others=tuple(dict.fromkeys(foiled))))
        return parts or [self.deeds[Happened.SUMMARY]]

    def entry(self, event: Event) -> LogEntry:
        if event.kind != Happened.SUMMARY:
            return super().entry(event)
        facts = event.facts
        parts = phrases.SUMMARY_PARTS.items()
        deeds = [self.vformat(part, (), facts) for key, part in parts if facts[key]]
        told = {**facts, "deeds": listed(deeds or [phrases.NO_DEEDS])}
        return super().entry(Event(event.kind, event.seat, told))

    def format_field(self, value: Any, format_spec: str) -> str:
        """Format a fact. The tuples named here are read as a whole, not item by item."""
        match format_spec:
            case "dice":
                return describe.dice(chain(*value) if isinstance(value, Gathered) else value)
            case "lots":
                return describe.lots(list(map(parted, value)))
            case "odds":
                return chances.words(Odds(*value))
            case "tracker_odds":
                return chances.of_tracker(*value)
            case "ability":
                kind, upgraded = value
                return describe.new_ability(self.components.cards[kind], upgraded)
            case "price":
                matching, any_face, *faces = value
                return describe.price(Price(tuple(faces), matching, any_face))
            case "cards":
                counts = Counter(map(self.card, value)).items()
                return ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in counts)
        return super().format_field(value, format_spec)

    def card(self, card: str) -> str:
        return self.components.cards[kind_of(card)].name

    def text(self, kind: str) -> str:
        return describe.card(self.components.cards[kind])

    def aim(self, card: str) -> str:
        return describe.AIMS[type(self.components.cards[kind_of(card)].basic.ability)]

    def cost(self, kind: str) -> str:
        return describe.price(self.components.cards[kind].cost)

    def face_odds(self, dice: int) -> str:
        return chances.of_a_face(dice)

    def points(self, change: int) -> str:
        return f"{'gained' if change > 0 else 'lost'} {abs(change)} VP"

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


def remarks(box: Components, names: Sequence[str], notes: Iterable[Note]) -> list[str]:
    """Remarks from `previews`, in words."""
    return list(map(ColonyWording(box, names).remark, notes))


def explain(box: Components, refusal: Note) -> Reason:
    """A refusal from `previews`, in words."""
    return ColonyWording(box, ()).explain(refusal)
