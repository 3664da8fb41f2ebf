"""Fills the phrases in with the names of things."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import astuple, replace

from engines.core.events import Event, Note
from engines.core.moves import Move
from engines.core.wording import Phrases, Progress, Reason, Wording, listed
from engines.pampero.boards import TABS
from engines.pampero.components import Components
from engines.pampero.effects import NOTHING, Cost, Deed, Zone
from engines.pampero.ids import BANK, SUPPLY, UTILITY, argument
from engines.pampero.maps import Side
from engines.pampero.rules import scoring, year
from engines.pampero.state import State, Step
from engines.pampero.view import PHASES, View
from engines.pampero.vocabulary import Happened, Stock, Verb
from engines.pampero.wording import describe, phrases, recaps, remarks
from engines.pampero.wording.phrases import NEAREST, NEW_BULLDOZER
from engines.pampero.wording.position import position

ROWS: dict[float, str] = {0: "top", 1: "middle", 2: "bottom"}
"""Of transformers on the grid board."""


class PamperoWording(Wording[State, Components]):
    prompts = phrases.PROMPTS
    refusals = phrases.REFUSALS
    events = phrases.EVENTS
    endings = phrases.ENDINGS
    score_lines = phrases.SCORE_LINES
    unit = "$"
    cases = remarks.CASES
    stocks = remarks.STOCKS
    deeds = remarks.DEEDS
    outcomes = (Happened.EARNED,)
    great_events = remarks.GREAT_EVENTS
    openers = recaps.OPENERS
    responses = (Verb.MOVE, Verb.TAKE_BACK)
    remarks = remarks.REMARKS

    def label(self, state: State, seat: int, prompt: Note, move: Move) -> str:
        box, phrase, bonus, option = self.components, phrases.LABELS[Verb(move.verb)], "", ""
        if move.verb == Verb.DECLINE:
            phrase = phrases.DECLINE_LABELS.get(prompt.kind, phrase)
        elif move.verb == Verb.TAKE_BATTERY and not state.batteries:
            phrase = phrases.PASS_LABEL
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

    def deed_label(self, move: Move) -> str:
        """The label of a deed whose card has yet to be played."""
        return self.format(phrases.LABELS[Verb(move.verb)], piece=move.piece, target=move.target)

    def progress(self, state: State) -> Progress:
        phase, last = phrases.PHASES[PHASES[state.step]], year.marks(state, self.components)[-1]
        text = phase if state.step is Step.OVER else f"Year {state.year}, {phase.lower()}"
        return Progress(text, min(company.time for company in state.companies), last)

    def position(self, view: View) -> Iterable[str]:
        return position(view, self)

    def say(self, phrases: Phrases, note: Note) -> str:
        facts: dict[str, Any] = dict(note.facts)
        if facts.get("is_new"):
            return NEW_BULLDOZER
        if "deeds" in facts:
            facts["task"] = describe.sentence(describe.task(facts["deeds"], facts["zone"]))[:-1]
        return self.vformat(NEAREST * ("nearest" in facts) + phrases[note.kind], (), facts)

    def stock(self, key: str, amount: int) -> str:
        kind, _, id = key.partition(":")
        return self.format(self.stocks[Stock(kind)], n=amount, id=id)

    def actor(self, event: Event) -> int | None:
        company = event.facts.get("company")
        return company if isinstance(company, int) else None

    def begins_action(self, before: Event, event: Event) -> bool:
        return recaps.begins_action(before, event, self.side)

    def recap(self, events: Sequence[Event]) -> Iterator[str]:
        for told in recaps.clauses(recaps.latest_turn(events), list(self.deeds)):
            yield from super().recap(told)

    def format_field(self, value: Any, format_spec: str) -> str:
        """Format a fact. The tuples named here are read as a whole, not item by item."""
        match format_spec:
            case spec if (count := spec.removeprefix("counting ")) != spec:
                return f"{count} {self._counted(value, plural=count != '1')}"
            case "any_goods":
                return describe.any_goods(map(Cost.read, value))
            case "all_goods":
                amounts = zip(*(astuple(Cost.read(code)) for code in value), strict=True)
                return describe.goods(Cost(*map(sum, amounts)))
            case "itemised":
                items = zip(value[::2], value[1::2], strict=True)
                return listed(f"{self.goods(code)} for {remarks.CHARGES[it]}" for it, code in items)
            case "any_payee":
                return listed(map(self.payee, value), "or")
            case "rise":
                incomes = self.components.grid.incomes
                return str(sum(it - incomes[max(0, incomes.index(it) - 1)] for it in value))
            case "either":
                return listed(map(self.deed, value), "or")
            case "counted":
                return self._counted(value, plural=True)
        return super().format_field(value, format_spec)

    def _counted(self, line: tuple[str, bool, int], *, plural: bool) -> str:
        key, majority, number = line
        tile = self.components.scoring_tiles[key]
        what = (tile.bottom if majority else tile.top)[number].per
        assert what is not None
        return describe.tally(what, plural=plural, brief=True)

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

    def bonus_text(self, tile: str) -> str:
        return describe.bonus_kind(self.components.bonus_tiles[tile].face)

    def card_text(self, key: str) -> str:
        box = self.components
        if key in box.action_cards:
            return describe.action_card(box.action_cards[key])
        return describe.scoring_card(box.scoring_cards[key])

    def card_effect(self, key: str) -> str:
        return describe.effect(replace(self.components.action_cards[key].then, turn_order=False))

    def cell_bonus(self, cell: str) -> str:
        return describe.effect(self.components.grid.cells[cell].bonus)

    def space_bonus(self, space: str) -> str:
        return describe.effect(self.components.bonus_spaces[space].printed)

    def tower_bonus(self, level: int) -> str:
        bonus = self.components.grid.towers[level - 1].bonus
        return listed([describe.effect(bonus)] * (bonus != NOTHING) + ["select two bonus spaces"])

    def unlocks(self, level: int) -> str:
        return describe.unlocked_by(self.components.grid.towers[level - 1])

    def sector(self, place: str) -> str:
        if place in self.side.sites:
            return self.side.sites[place].sector
        return "the utility area" if place == UTILITY else "the parking grid"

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
        column, row = cells[cell].column, cells[cell].at[1]
        in_column = [key for key in cells if cells[key].column == column]
        across = sorted(cells[key].at[0] for key in in_column if cells[key].at[1] == row)
        if row not in ROWS or len(across) > 2 or len(set(across)) < len(across):
            return f"transformer {in_column.index(cell) + 1} of column {column}"
        side = (" left", " right")[across.index(cells[cell].at[0])] * (len(across) > 1)
        return f"the {ROWS[row]}{side} transformer of column {column}"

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
