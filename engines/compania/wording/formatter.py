"""Fills the phrases in with the names of things."""

from collections.abc import Iterable, Sequence
from typing import Any

from engines.compania.components import Components, Level
from engines.compania.effects import Count, Presence
from engines.compania.goods import RESOURCES, Good
from engines.compania.ids import read_slot
from engines.compania.layout import ENDING_PHASES, ROUNDS, Phase
from engines.compania.room import Room, room
from engines.compania.state import SABOTEURS, State
from engines.compania.view import Crew, View, crew_of
from engines.compania.vocabulary import Die, Happened, Remark, Verb
from engines.compania.wording import describe, phrases, recaps
from engines.compania.wording.position import position
from engines.compania.wording.remarks import REMARKS, STOCKS
from engines.core.events import Event, Note
from engines.core.moves import Move
from engines.core.wording import Headline, Progress, Wording, listed

WITH_PRIZE = (
    Remark.ROLL_FOR_ABILITY,
    Remark.ROLL_FOR_GOODS,
    Remark.WOULD_GIVE,
    Remark.WOULD_GIVE_OFTEN,
)


class CompaniaWording(Wording[State, Components]):
    prompts = phrases.PROMPTS
    refusals = phrases.REFUSALS
    events = phrases.EVENTS
    secret_events = phrases.SECRET_EVENTS
    endings = phrases.ENDINGS
    score_lines = phrases.SCORE_LINES
    remarks = REMARKS
    stocks = STOCKS
    deeds = recaps.DEEDS
    outcomes = recaps.OUTCOMES
    openers = recaps.OPENERS

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        phrase = phrases.LABELS[Verb(move.verb)]
        area = state.board.get(move.target or move.piece)
        source = state.board.get(move.piece)
        claimed = gained = ""
        if move.verb == Verb.DECLINE:
            phrase = phrases.DECLINE_LABELS.get(prompt.kind, phrase)
        elif move.verb == Verb.PLACE and move.piece == Die.SUBSIDIARY:
            phrase = phrases.SUBSIDIARY_LABEL
        elif move.verb == Verb.CLAIM:
            claimed = describe.areas(Presence(**{move.piece: move.amount}))
        elif move.verb in (Verb.GAIN, Verb.CONVERT):
            good = Good(move.target or move.piece)
            gained = self.received(room(state, self.components, seat), good, move.amount)
        return self.format(
            phrase,
            piece=move.piece,
            target=move.target,
            amount=move.amount,
            lot=(move.piece, move.amount),
            gained=gained,
            tile=area and area.tile,
            source=source and source.tile,
            claimed=claimed,
            points=prompt.facts.get("points"),
        )

    def received(self, room: Room, good: Good, amount: int) -> str:
        """What a choice of goods really gives, and why that is less than it offers."""
        got = room.received(good, amount)
        if good in RESOURCES:
            said = describe.lots([(good, got[good])])
            if got[good] < amount:
                said += f" (limit\N{NO-BREAK SPACE}{self.components.limits.resources})"
        else:
            said = describe.goods(got) or "nothing"
            if not got[good]:
                said += f" in place of {describe.lots([(good, amount)])}"
        return f"{said}, plus any bonus" if room.may_add_bonus(good, amount) else said

    def progress(self, state: State) -> Progress:
        phase = phrases.PHASES[state.phase]
        if state.phase in (Phase.SET_UP, *ENDING_PHASES):
            return Progress(phase, state.round, ROUNDS)
        return Progress(f"Round {state.round} of {ROUNDS}, {phase}", state.round - 1, ROUNDS)

    def position(self, view: View) -> Iterable[str]:
        return position(view, self.components, self.names)

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else "the saboteurs"

    def remark(self, note: Note) -> str:
        if note.kind in WITH_PRIZE:
            parts = ((note.facts["lots"], "either"), (note.facts["goods"], "goods"))
            prize = ", and also ".join(self.format_field(*part) for part in parts if part[0])
            note = Note(note.kind, note.facts | {"prize": prize})
        return super().remark(note)

    def stock(self, key: str, amount: int) -> str:
        if key in describe.GOODS:
            return describe.lots([(key, amount)])
        return super().stock(key, amount) if key in self.stocks else f"the ability {self.slot(key)}"

    def actor(self, event: Event) -> int | None:
        return SABOTEURS if event.kind == Happened.SABOTEURS_CAME else event.seat

    def begins_action(self, before: Event, event: Event) -> bool:
        return recaps.begins_action(before, event)

    def leads_up_to(self, before: Event, event: Event, after: Event) -> bool:
        return recaps.is_running_cost(before, event, after)

    def recap(self, events: Sequence[Event]) -> Iterable[str]:
        events = recaps.latest_turn(events)
        if events[0].kind == Happened.SABOTEURS_CAME:
            sent = [pair for event in events for pair in _pairs(event.facts["arrivals"])]
            cubes, tiles = sum(cubes for _, cubes in sent), len(dict(sent))
            return [self.format(self.deeds[Happened.SABOTEURS_CAME], cubes=cubes, tiles=tiles)]
        earned = []
        if kilogold := sum(map(recaps.kilogold_from, events)):
            earned = [self.format(self.deeds[Happened.EARNED], kilogold=kilogold)]
        summed_up = (Happened.EARNED, *recaps.OUTCOMES, *recaps.BOUNDS)
        deeds = [it for it in events if it.kind not in summed_up]
        if not earned and not deeds:
            kinds = {event.kind for event in events}
            return [self.deeds[kind] for kind in recaps.BOUNDS if kind in kinds][:1]
        if not earned and all(deed.kind == Happened.USED for deed in deeds):
            tiles_used = tuple(deed.facts["tile"] for deed in deeds)
            return [self.format(recaps.ONLY_AREAS, tiles=tiles_used)]
        return [*earned, *super().recap(deeds)]

    def headline(self, event: Event) -> Headline | None:
        is_last = event.kind == Happened.ROUND_BEGAN and event.facts["round"] == ROUNDS
        return Headline(*phrases.LAST_ROUND) if is_last else None

    def format_field(self, value: Any, format_spec: str) -> str:
        """Format a fact. The tuples named here are read as a whole, not item by item."""
        match format_spec:
            case "goods":
                return describe.lots(_pairs(value))
            case "arrivals":
                return listed(f"{n} to the {self.tile(tile)}" for tile, n in _pairs(value))
            case "cubes":
                return listed(f"{n} from {self.colour(at)}" for at, n in enumerate(value) if n)
            case "stocks" | "either":
                last = "or" if format_spec == "either" else "and"
                return listed((self.stock(*lot) for lot in _pairs(value)), last)
            case "any_card":
                return listed(dict.fromkeys(map(self.card, value)), "or")
            case "revenue":
                return describe.revenue(self.components.totals(value))
            case "span":
                return describe.span(*value)
            case "odds":
                return describe.odds(*value)
            case "chance":
                return describe.chance(*value)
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

    def source(self, source: str) -> str:
        return self.tile(source) if source in self.components.tiles else self.origin(source)

    def effect(self, item: str) -> str:
        """What a tile, a card, a sponsor, a company or an ability does."""
        box = self.components
        if item in box.tiles:
            return describe.tile(box.tiles[item])
        if item in box.cards:
            card = box.cards[item]
            return f"It costs {describe.goods(card.cost)} to build. {describe.building(card)}"
        if item in box.sponsors:
            return describe.sponsor(box.sponsors[item], box.limits)
        if item in box.companies:
            return describe.company(box.companies[item])
        tile, level = read_slot(item)
        return describe.ability(box.investments[tile].abilities[level])

    def count(self, what: str) -> str:
        return describe.COUNTS[Count(what)].partition("|")[0]

    def letter(self, level: str) -> str:
        return describe.LETTERS[Level(level)]

    def pick(self, item: str) -> str:
        if item in self.components.cards:
            return f"the {self.card(item)}"
        return self.sponsor(item) if item in self.components.sponsors else self.origin(item)

    def slot(self, slot: str) -> str:
        tile, level = read_slot(slot)
        return f"{self.origin(tile)} {self.letter(level)}"

    def good(self, good: str) -> str:
        return describe.plural(good)

    def colour(self, colour: int) -> str:
        crew, seat = crew_of(colour, len(self.names))
        if seat is None:
            return "the saboteurs"
        return self.name(seat) if crew is Crew.PLAYER else f"{self.name(seat)}'s subsidiary"


def _pairs(flat: Any) -> list[tuple[str, int]]:
    return list(zip(flat[::2], flat[1::2], strict=True))
