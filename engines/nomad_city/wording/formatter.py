"""Fills the phrases in with the names of things."""

from collections.abc import Iterable, Sequence
from typing import Any

from engines.core.events import Note
from engines.core.moves import Move
from engines.core.wording import Progress, Wording, counted, listed
from engines.nomad_city import effects as fx
from engines.nomad_city.components import Components, Event
from engines.nomad_city.goods import MARKERS, Good, Goods
from engines.nomad_city.ids import cells_in, number_in, split
from engines.nomad_city.patterns import Colour
from engines.nomad_city.rules import building, journeys
from engines.nomad_city.state import State
from engines.nomad_city.view import PHASES, Phase, View, turn_number
from engines.nomad_city.vocabulary import Prompt, Verb
from engines.nomad_city.wording import describe, phrases
from engines.nomad_city.wording.position import position


class NomadCityWording(Wording[State, Components]):
    prompts = phrases.PROMPTS
    refusals = phrases.REFUSALS
    events = phrases.EVENTS
    secret_events = phrases.SECRET_EVENTS
    endings = phrases.ENDINGS
    score_lines = phrases.SCORE_LINES
    deeds = phrases.DEEDS
    openers = phrases.OPENERS

    def __init__(self, components: Components, names: Sequence[str]) -> None:
        super().__init__(components, names)
        self._board = components.boards[len(names)]

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        verb = Verb(move.verb)
        if verb in (Verb.DECLINE, Verb.FINISH) and prompt.kind in phrases.STOP_LABELS:
            return phrases.STOP_LABELS[prompt.kind]
        if verb is Verb.DRIVE and prompt.kind != Prompt.DRIVE:
            cost = describe.goods(self.components.rules.movement_cost)
            return self.format(phrases.PAID_DRIVE, site=move.target, cost=cost)
        if verb not in phrases.LABELS:
            return self._quote(state, seat, prompt, move)
        phrase = phrases.LABELS[verb]
        return self.format(phrase, piece=move.piece, target=move.target, amount=move.amount)

    def stock(self, key: str, amount: int) -> str:
        return counted(amount, "marker") if key == MARKERS else describe.lot(Good(key), amount)

    def _quote(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        box, player = self.components, state.players[seat]
        facts: dict[str, Any] = prompt.facts
        match move.verb:
            case Verb.BUILD:
                facility = box.cards[move.piece].facility
                cost = building.cost_of(box, player.cells, facility, move.target)
                price = describe.goods(cost) if cost else "free"
                return f"Build the {self.coloured(move.piece)} for {price}"
            case Verb.OPTION:
                source = box.events[move.piece] if move.piece else box.choices[facts["effect"]]
                assert isinstance(source, Event | fx.Either)
                return describe.capital(describe.clause(source.options[move.amount]))
            case Verb.PAY:
                return describe.capital(describe.payment(box.styles[move.piece].costs[move.amount]))
            case Verb.SELL:
                good = Good(move.piece)
                gold = move.amount * _goods(facts["prices"])[good]
                return f"Sell {describe.lot(good, move.amount)} for {gold} Gold"
            case Verb.TRAVEL:
                toll = journeys.roads_of(state, box, seat).leg(move.piece).toll
                payee = self.seat(move.target) if move.target else "the bank"
                return f"Take {self.place(move.piece)}" + f", paying {payee} {toll} Gold" * (
                    toll > 0
                )
        assert state.journey is not None
        haul = journeys.proposal(state, box, state.journey)
        price = f"{haul.toll} Gold" if haul.toll else "free"
        if state.journey.target is not None:
            return f"Explore {state.journey.target} for {price}"
        goods = journeys.total(journeys.yields_of(state, box, seat), haul)
        return f"Collect {describe.goods(goods)} for {price}" if goods else "Collect nothing"

    def progress(self, state: State) -> Progress:
        phase, rules = PHASES[state.step], self.components.rules
        text = phrases.PHASES[phase]
        if phase in (Phase.INITIAL_ENTRY, Phase.GAME_OVER):
            return Progress(text, state.round, rules.rounds)
        if phase is Phase.ACTIONS:
            text = f"turn {turn_number(state, self.components)} of {rules.turns}"
        heading = f"Round {state.round} of {rules.rounds}, {text}"
        return Progress(heading, state.round - 1, rules.rounds)

    def position(self, view: View) -> Iterable[str]:
        return position(view, self)

    def format_field(self, value: Any, format_spec: str) -> str:
        """Format a fact. Goods are a tuple that is read as a whole, not item by item."""
        if format_spec == "goods":
            return describe.goods(_goods(value))
        return super().format_field(value, format_spec)

    def origin(self, origin: str) -> str:
        """The name of a rule, of any card or board, or of a part of one."""
        box, (key, _, part) = self.components, origin.partition(":")
        if key in phrases.RULES:
            return phrases.RULES[key]
        for tracks in (box.corporations, box.departments):
            if key in tracks:
                return f"{tracks[key].name} level {part}" if part else tracks[key].name
        piles = (box.facilities, box.styles, box.events, box.characters)
        return next(pile[key].name for pile in piles if key in pile)

    def ability(self, origin: str) -> str:
        return describe.clause(self.components.abilities[origin])

    def effect(self, index: int) -> str:
        return describe.capital(describe.clause((self.components.choices[index],)))

    def skill(self, origin: str) -> str:
        card, _, side = origin.partition(":")
        return self.components.characters[card].skill(side).name

    def side(self, side: str) -> str:
        return side.title()

    def character(self, card: str) -> str:
        return self.components.characters[card].name

    def event(self, card: str) -> str:
        return self.components.events[card].name

    def card(self, card: str) -> str:
        return self.components.cards[card].facility.name

    def coloured(self, card: str) -> str:
        """A facility's name, with its colour if copies of it differ."""
        _, colour, facility = self.components.cards[card]
        if len(facility.copies) == 1:
            return facility.name
        return f"{'multicoloured' if colour is Colour.MULTI else colour} {facility.name}"

    def place(self, place: str) -> str:
        route = self._board.routes.get(place)
        return place if route is None else f"route {'/'.join(route.sites)}"

    def marker(self, marker: str) -> str:
        place, owner = split(marker)
        return f"{self.name(owner)}'s influence on {self.place(place)}"

    def where(self, where: str) -> str:
        return describe.WHERE[fx.Where(where)]

    def seat(self, seat: str) -> str:
        return self.name(number_in(seat)) if seat else "everybody"

    def cell(self, cell: str) -> str:
        row, column = divmod(number_in(cell), self.components.city.columns)
        return f"row {row + 1}, column {column + 1}"

    def cells(self, cells: str) -> str:
        return "spaces " + listed(str(cell + 1) for cell in cells_in(cells))

    def good(self, good: str) -> str:
        return describe.GOODS[Good(good)]

    def scoring(self, points: int) -> str:
        if not points:
            return ""
        return f" {'for' if points > 0 else 'and lost'} {counted(abs(points), 'point')}"


def _goods(flat: tuple[Any, ...]) -> Goods:
    return dict(zip(map(Good, flat[::2]), flat[1::2], strict=True))
