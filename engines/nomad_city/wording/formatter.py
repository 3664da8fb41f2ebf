"""Fills the phrases in with the names of things."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from engines.core.events import Event, Note
from engines.core.moves import Move
from engines.core.wording import Gathered, Headline, Progress, Wording, capitalised, counted, listed
from engines.nomad_city import effects as fx
from engines.nomad_city import previews
from engines.nomad_city.components import Components, Skill
from engines.nomad_city.goods import Good, Goods
from engines.nomad_city.ids import cells_in, number_in, split
from engines.nomad_city.patterns import Colour
from engines.nomad_city.rules import building, journeys
from engines.nomad_city.state import State
from engines.nomad_city.stocks import Stock
from engines.nomad_city.view import PHASES, Phase, View, turn_number
from engines.nomad_city.vocabulary import Happened, Prompt, Remark, Verb
from engines.nomad_city.wording import describe, foresight, phrases
from engines.nomad_city.wording.deeds import DEEDS, GREAT_EVENTS, OPENERS, begins_action, in_order
from engines.nomad_city.wording.position import position


class NomadCityWording(Wording[State, Components]):
    prompts = phrases.PROMPTS
    refusals = phrases.REFUSALS
    events = phrases.EVENTS
    secret_events = phrases.SECRET_EVENTS
    endings = phrases.ENDINGS
    phase_starts = (Happened.ROUND_OPENED,)
    responses = (Verb.SELECT, Verb.TRAVEL, Verb.SKIP, Verb.RESET, Verb.CONFIRM)
    score_lines = phrases.SCORE_LINES
    remarks = foresight.REMARKS
    stocks = foresight.STOCKS
    deeds = DEEDS
    openers = OPENERS
    great_events = GREAT_EVENTS

    def __init__(self, components: Components, names: Sequence[str]) -> None:
        super().__init__(components, names)
        self._board = components.boards[len(names)]

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        verb = Verb(move.verb)
        if verb in (Verb.DECLINE, Verb.FINISH) and prompt.kind in phrases.STOP_LABELS:
            return self.say(phrases.STOP_LABELS, prompt)
        if verb is Verb.ACCEPT:
            return self.say(phrases.ACCEPT_LABELS, prompt)
        if verb is Verb.DRIVE and prompt.kind != Prompt.DRIVE:
            cost = describe.goods(self.components.rules.movement_cost)
            return self.format(phrases.PAID_DRIVE, site=move.target, cost=cost)
        if verb not in phrases.LABELS:
            return self._quote(state, seat, prompt, move)
        parts = {"piece": move.piece, "target": move.target, "amount": move.amount}
        return self.vformat(phrases.LABELS[verb], (), {**prompt.facts, **parts})

    def stock(self, key: str, amount: int) -> str:
        kind, _, thing = key.partition(":")
        return self.format(self.stocks[Stock(kind)], n=amount, it=thing, goods=(thing, amount))

    def remark(self, note: Note) -> str:
        box, facts = self.components, dict[str, Any](note.facts)
        if note.kind == Remark.LEVEL:
            space = box.corporations[facts["corporation"]].levels[facts["level"] - 1]
            facts["text"] = describe.level(box, space, facts["level"], facts["department"])
        elif note.kind in (Remark.UNMET, Remark.ALL_UNMET):
            facts["text"] = self.say(self.refusals, Note(facts["refusal"], facts))
        return super().remark(Note(note.kind, facts))

    def begins_action(self, before: Event, event: Event) -> bool:
        return begins_action(before, event)

    def recap(self, events: Sequence[Event]) -> Iterator[str]:
        for alike in in_order(events):
            yield from super().recap(alike)

    def takeovers(self, taken: Iterable[tuple[str, int | None]]) -> str:
        return "took " + listed(
            f"region {region}" + ("" if loser is None else f" from {self.name(loser)}")
            for region, loser in taken
        )

    def wasted(self, origin: str, reason: Note) -> str:
        return f"{self.origin(origin)} would do nothing. {self.explain(reason)}"

    def headline(self, event: Event) -> Headline | None:
        if (
            event.kind == Happened.ROUND_OPENED
            and event.facts["round"] != self.components.rules.rounds
        ):
            return None
        return super().headline(event)

    def _quote(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        box, player = self.components, state.players[seat]
        facts: dict[str, Any] = prompt.facts
        match move.verb:
            case Verb.BUILD:
                facility = box.cards[move.piece].facility
                cost = building.cost_of(box, player.cells, facility, move.target)
                price = describe.goods(cost) if cost else "free"
                return f"Build the {self.coloured(move.piece)} for {price}"
            case Verb.EXPLORE:
                toll = journeys.roads_of(state, box, seat).path(move.target).toll
                return f"Explore {move.target} for {f'{toll} Gold' if toll else 'free'}"
            case Verb.OPTION:
                return capitalised(
                    describe.clause(self.components, previews.option(box, prompt, move))
                )
            case Verb.PAY:
                return capitalised(describe.payment(box.styles[move.piece].costs[move.amount]))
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
        if phase in (Phase.INITIAL_ENTRY, Phase.FINAL_SCORING, Phase.GAME_OVER):
            return Progress(text, state.round, rules.rounds)
        if phase is Phase.ACTIONS:
            text = f"turn {turn_number(state, self.components)} of {rules.turns}"
        heading = f"Round {state.round} of {rules.rounds}, {text}"
        return Progress(heading, state.round - 1, rules.rounds)

    def position(self, view: View) -> Iterable[str]:
        return position(view, self)

    def format_field(self, value: Any, format_spec: str) -> str:
        """Format a fact. Some are read as a whole, and not item by item."""
        match format_spec:
            case "goods" if not isinstance(value, Gathered):
                return describe.goods(_goods(value))
            case "resources":
                number = sum(sum(_goods(lots).values()) for lots in value)
                return counted(number, "resource") if number else "nothing"
            case "odds":
                return self._odds(value)
            case "regions":
                regions = sorted({self._board.region_of[place] for place in value})
                return f"{'region' if len(regions) == 1 else 'regions'} {listed(regions)}"
            case "shares":
                return listed(f"{n} of {self.owner(seat)}" for seat, n in Counter(value).items())
            case "choices":
                return listed(map(self._scoring_style, value), "or")
        return super().format_field(value, format_spec)

    def _odds(self, deck: Sequence[str]) -> str:
        """What a site may yield, by the Event cards that are left."""
        yields = Counter(describe.goods(self.components.events[key].marker) for key in deck)
        if len(yields) == 1:
            return next(iter(yields))
        return listed((f"{it} ({n} in {len(deck)})" for it, n in yields.most_common()), "or")

    def _scoring_style(self, key: str) -> str:
        style = self.components.styles[key]
        return f"{style.name}{self.scoring(style.points)}"

    def origin(self, origin: str) -> str:
        """The name of a rule, of any card or board, or of a part of one."""
        box, (key, _, part) = self.components, origin.partition(":")
        if key in phrases.RULES:
            return phrases.RULES[key]
        for tracks in (box.corporations, box.departments):
            if key in tracks:
                return f"{tracks[key].name} level {part}" if part else tracks[key].name
        if key in box.characters and part:
            return f"{self.character(key)}'s {self.side(part)}"
        piles = (box.facilities, box.styles, box.events, box.characters)
        return next(pile[key].name for pile in piles if key in pile)

    def ability(self, origin: str) -> str:
        return describe.clause(self.components, self.components.abilities[origin])

    def effect(self, index: int) -> str:
        return capitalised(describe.clause(self.components, (self.components.choices[index],)))

    def price(self, index: int) -> str:
        return capitalised(describe.condition(self.components.choices[index]))

    def skill(self, origin: str) -> str:
        return self._skill(origin).name

    def skill_text(self, origin: str) -> str:
        return describe.skill(self.components, self._skill(origin))

    def _skill(self, origin: str) -> Skill:
        card, _, side = origin.partition(":")
        return self.components.characters[card].skill(side)

    def character_text(self, card: str) -> str:
        return " ".join(
            describe.character(self.components, self.components.characters[card]).splitlines()
        )

    def department_text(self, key: str) -> str:
        return " ".join(
            describe.department(self.components, self.components.departments[key]).splitlines()
        )

    def special_text(self, style: str) -> str:
        return describe.special(self.components, self.components.styles[style])

    def worth(self, region: str) -> str:
        return counted(self._board.regions[region], "point")

    def up_to(self, gold: int) -> str:
        return f" worth up to {gold} Gold" if gold else ""

    def to_go(self, choices: int) -> str:
        return f", {counted(choices, 'choice')} left" if choices else ""

    def terms(self, free: bool) -> str:
        return "for free" if free else "at its cost"

    def owner(self, seat: int) -> str:
        return f"{self.name(seat)}'s"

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
        return f" {'for' if points > 0 else 'and loses'} {counted(abs(points), 'point')}"


def _goods(flat: tuple[Any, ...]) -> Goods:
    return dict(zip(map(Good, flat[::2]), flat[1::2], strict=True))
