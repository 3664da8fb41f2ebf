"""Fills the phrases in with the names of things."""

from collections.abc import Iterable
from typing import Any

from engines.compania.components import Components
from engines.compania.effects import Presence
from engines.compania.ids import read_slot
from engines.compania.layout import ROUNDS, Phase
from engines.compania.state import State
from engines.compania.view import Crew, View, crew_of
from engines.compania.vocabulary import Die, Verb
from engines.compania.wording import describe, phrases
from engines.compania.wording.position import position
from engines.core.events import Note
from engines.core.moves import Move
from engines.core.wording import Progress, Wording, listed


class CompaniaWording(Wording[State, Components]):
    prompts = phrases.PROMPTS
    refusals = phrases.REFUSALS
    events = phrases.EVENTS
    secret_events = phrases.SECRET_EVENTS
    endings = phrases.ENDINGS
    score_lines = phrases.SCORE_LINES

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        phrase = phrases.LABELS[Verb(move.verb)]
        area = state.board.get(move.target or move.piece)
        claimed = ""
        if move.verb == Verb.DECLINE:
            phrase = phrases.DECLINE_LABELS.get(prompt.kind, phrase)
        elif move.verb == Verb.PLACE and move.piece == Die.SUBSIDIARY:
            phrase = phrases.SUBSIDIARY_LABEL
        elif move.verb == Verb.CLAIM:
            claimed = describe.areas(Presence(**{move.piece: move.amount}))
        return self.format(
            phrase,
            piece=move.piece,
            target=move.target,
            amount=move.amount,
            lot=(move.piece, move.amount),
            gained=(move.target, move.amount),
            tile=area and area.tile,
            claimed=claimed,
        )

    def progress(self, state: State) -> Progress:
        phase = phrases.PHASES[state.phase]
        if state.phase in (Phase.SET_UP, Phase.GAME_OVER):
            return Progress(phase, state.round, ROUNDS)
        return Progress(f"Round {state.round} of {ROUNDS}, {phase}", state.round - 1, ROUNDS)

    def position(self, view: View) -> Iterable[str]:
        return position(view, self.components, self.names)

    def format_field(self, value: Any, format_spec: str) -> str:
        """Format a fact. The tuples named here are read as a whole, not item by item."""
        match format_spec:
            case "goods":
                return describe.lots(_pairs(value))
            case "arrivals":
                return listed(f"{n} to the {self.tile(tile)}" for tile, n in _pairs(value))
            case "cubes":
                return listed(f"{n} from {self.colour(at)}" for at, n in enumerate(value) if n)
            case "areas":
                return describe.areas(Presence(*value))
        return super().format_field(value, format_spec)

    def tile(self, tile: str) -> str:
        return self.components.tiles[tile].name

    def card(self, card: str) -> str:
        return self.components.cards[card].name

    def condition(self, card: str) -> str:
        condition = self.components.cards[card].only_if
        return "nothing" if condition is None else describe.condition(condition)

    def sponsor(self, sponsor: str) -> str:
        return self.components.sponsors[sponsor].name

    def character(self, character: str) -> str:
        return self.components.characters[character].name

    def origin(self, origin: str) -> str:
        """The name of an investment tile or a company."""
        box = self.components
        return (
            box.investments[origin] if origin in box.investments else box.companies[origin]
        ).name

    def pick(self, item: str) -> str:
        if item in self.components.cards:
            return f"the {self.card(item)}"
        return self.sponsor(item) if item in self.components.sponsors else self.origin(item)

    def slot(self, slot: str) -> str:
        tile, level = read_slot(slot)
        return f"{self.origin(tile)} {level}"

    def good(self, good: str) -> str:
        return describe.plural(good)

    def colour(self, colour: int) -> str:
        crew, seat = crew_of(colour, len(self.names))
        if seat is None:
            return "the saboteurs"
        return self.name(seat) if crew is Crew.PLAYER else f"{self.name(seat)}'s subsidiary"


def _pairs(flat: tuple[Any, ...]) -> list[tuple[str, int]]:
    return list(zip(flat[::2], flat[1::2], strict=True))
