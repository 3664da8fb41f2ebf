"""Fills the phrases in with the names of things."""

from collections.abc import Iterable
from typing import Any

from engines.core.events import Note
from engines.core.moves import Move
from engines.core.wording import Phrases, Progress, Reason, Wording, listed
from engines.pampero.boards import TABS, Side
from engines.pampero.components import Components
from engines.pampero.effects import Cost, Deed, Zone
from engines.pampero.ids import BANK, SUPPLY, UTILITY, argument
from engines.pampero.rules import scoring, year
from engines.pampero.state import State, Step
from engines.pampero.view import PHASES, View
from engines.pampero.vocabulary import Verb
from engines.pampero.wording import describe, phrases
from engines.pampero.wording.phrases import NEAREST
from engines.pampero.wording.position import position


class PamperoWording(Wording[State, Components]):
    prompts = phrases.PROMPTS
    refusals = phrases.REFUSALS
    events = phrases.EVENTS
    endings = phrases.ENDINGS
    score_lines = phrases.SCORE_LINES

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        box, phrase, bonus, option = self.components, phrases.LABELS[Verb(move.verb)], "", ""
        if move.verb == Verb.DECLINE:
            phrase = phrases.DECLINE_LABELS.get(prompt.kind, phrase)
        elif move.verb in (Verb.SELECT, Verb.DISCARD):
            space, tile = box.bonus_spaces[move.piece], state.bonus_board.get(move.piece)
            what = self.bonus(tile) if tile else f"the space to {describe.effect(space.printed)}"
            bonus = f"{what} (column {space.column + 1}, row {space.row + 1})"
        elif move.verb == Verb.ACTIVATE:
            option = describe.effect(box.connection_tiles[move.piece].effects[move.amount])
        elif move.verb == Verb.SCORE:
            option = describe.award(box.scoring_cards[move.piece].awards[move.amount])
            if money := scoring.card_payouts(state, box, seat).get(move):
                option = f"{f'take {move.target} income' if move.target else option} (${money})"
        return self.format(phrase, piece=move.piece, target=move.target, bonus=bonus, option=option)

    def progress(self, state: State) -> Progress:
        phase, last = phrases.PHASES[PHASES[state.step]], year.marks(state, self.components)[-1]
        text = phase if state.step is Step.OVER else f"Year {state.year}, {phase.lower()}"
        return Progress(text, min(company.time for company in state.companies), last)

    def position(self, view: View) -> Iterable[str]:
        return position(view, self)

    def say(self, phrases: Phrases, note: Note) -> str:
        facts: dict[str, Any] = dict(note.facts)
        if "deeds" in facts:
            facts["task"] = describe.sentence(describe.task(facts["deeds"], facts["zone"]))[:-1]
        return self.vformat(NEAREST * ("nearest" in facts) + phrases[note.kind], (), facts)

    def format_field(self, value: Any, format_spec: str) -> str:
        """Format a fact. The tuples named here are read as a whole, not item by item."""
        match format_spec:
            case "any_goods":
                return describe.any_goods(map(Cost.read, value))
            case "either":
                return listed(map(self.deed, value), "or")
            case "counted":
                key, majority, number = value
                tile = self.components.scoring_tiles[key]
                what = (tile.bottom if majority else tile.top)[number].per
                assert what is not None
                return describe.tally(what, plural=True)
        return super().format_field(value, format_spec)

    @property
    def side(self) -> Side:
        return self.components.side(len(self.names))

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else describe.RIVAL_NAME

    def payee(self, payee: str) -> str:
        return "the bank" if payee == BANK else self.name(int(argument(payee)))

    def goods(self, code: str) -> str:
        return describe.goods(Cost.read(code))

    def card(self, key: str) -> str:
        box = self.components
        return (
            box.action_cards.get(key) or box.scoring_cards.get(key) or box.market_cards[key]
        ).name

    def contract(self, tile: str) -> str:
        return self.components.contracts[tile].name

    def connection(self, tile: str) -> str:
        return self.components.connection_tiles[tile].name

    def bonus(self, tile: str) -> str:
        return self.components.bonus_tiles[tile].face.name

    def slot(self, kind: str) -> str:
        return self.components.bonus_kinds[kind].name

    def deed(self, deed: str) -> str:
        return describe.DEEDS[Deed(deed)]

    def tab(self, tab: str) -> str:
        row, zone = TABS[tab]
        return f"the {row} row, on tab {zone}"

    def reach(self, zone: str) -> str:
        return f"zone {listed((other for other in Zone if other <= zone), 'or')}"

    def scoring(self, number: int) -> str:
        return describe.SCORINGS[number]

    def loan(self, slot: str) -> str:
        return f"tower {self.components.grid.loans[slot]}"

    def cell(self, cell: str) -> str:
        cells = self.components.grid.cells
        column = [key for key in cells if cells[key].column == cells[cell].column]
        return f"transformer {column.index(cell) + 1} of column {cells[cell].column}"

    def network(self, key: str) -> str:
        networks = self.components.grid.networks
        return (
            f"network line {list(networks).index(key) + 1} ({describe.goods(networks[key].cost)})"
        )

    def origin(self, bulldozer: str) -> str:
        return self.place(argument(bulldozer))

    def place(self, place: str) -> str:
        if place in (UTILITY, SUPPLY):
            return "the utility area" if place == UTILITY else "your supply"
        if place in self.side.parking:
            return f"the parking grid ({describe.effect(self.side.parking[place])})"
        sites = self.side.sites
        words = describe.site(sites[place])
        alike = [key for key, site in sites.items() if describe.site(site) == words]
        if len(alike) == 1:
            return f"the {words}"
        return words.replace(" in ", f" {alike.index(place) + 1} in ")


def explain(box: Components, refusal: Note) -> Reason:
    """A refusal from `previews`, in words."""
    return PamperoWording(box, ()).explain(refusal)
