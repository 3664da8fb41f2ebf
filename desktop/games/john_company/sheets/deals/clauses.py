"""What each family gives in a deal, what that means for both, and how it has changed."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import cycle
from string import ascii_lowercase

from desktop.games.john_company.faces.deals import Change, Line, Remark
from desktop.games.john_company.faces.style import icon_art, piece_art
from desktop.games.john_company.seats import public_power
from desktop.games.john_company.sheets.deals.goods import good, picture
from desktop.games.john_company.sheets.deals.stakes import already_owed, backing, clash, stakes
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.layout import Detail
from engines.core.events import Note
from engines.core.forecast import Forecast, totals_of
from engines.core.moves import Move
from engines.core.wording import capitalised, counted, figure, listed
from engines.john_company import ids, previews
from engines.john_company.common import ledger
from engines.john_company.firms import proposals
from engines.john_company.firms.previews import comparison
from engines.john_company.foresight.forecast import forecast
from engines.john_company.foresight.vocabulary import Fate
from engines.john_company.mechanics.asking import YES
from engines.john_company.names import Duty
from engines.john_company.rules.deals import interests, pledges
from engines.john_company.rules.deals.interests.items import Item
from engines.john_company.rules.deals.interests.vocabulary import Gist
from engines.john_company.state import Deal, Obligation, State
from engines.john_company.view import View
from engines.john_company.vocabulary import Happened, Verb
from engines.john_company.wording import comparisons
from engines.john_company.wording import ledger as ledger_words
from engines.john_company.wording.firms import special_label

IN_POUNDS = (Verb.ALLOCATE, Verb.SPEND, Verb.ENVOY, Verb.GOVERN, Verb.REPAY)
IN_NUMBERS = (Verb.PAY_DIVIDENDS, Verb.VOTE_FOR, Verb.VOTE_AGAINST)
POOLED = (Verb.VOTE_FOR, Verb.VOTE_AGAINST, Verb.ASSIGN)
"""Moves that make one clause whichever pieces they use."""
UNSAID = (Gist.NO_CHANGE, Gist.COMPANY_EARNS)
"""What the Company earns is among the term's own figures."""
FATES: dict[str, str] = {Fate.SURVIVES: "on survival", Fate.FAILS: "on failure"}


class Force(Enum):
    BINDS = auto()
    PLEDGED = auto()


@dataclass(frozen=True)
class Clause:
    key: Hashable
    """What it shares with the same clause in another offer."""
    force: Force
    line: Line
    number: int = 1
    sign: str = ""
    item: str = ""
    moves: tuple[Move, ...] = ()
    card: Detail | None = None

    @property
    def is_dropped(self) -> bool:
        return self.line.change is not None and self.line.change.is_dropped

    def marked(self, change: Change) -> "Clause":
        remarks, letter = ((), "") if change.is_dropped else (self.line.remarks, self.line.letter)
        return replace(self, line=replace(self.line, change=change, remarks=remarks, letter=letter))


class Reading:
    """The open deal, as the people at the screen are to read it."""

    def __init__(self, sketch: CompanySketch, deal: Deal) -> None:
        self.sketch, self.deal, self.words = sketch, deal, sketch.words
        self.is_over = sketch.sight.shows(Happened.DEAL_STRUCK, Happened.DECLINED)
        self.sides = sorted(
            deal.gives, key=lambda it: (it != sketch.sight.seat, it not in sketch.humans)
        )

    @cached_property
    def after(self) -> View:
        """Once the goods have changed hands, and before the binding term."""
        view = self.sketch.view
        return view if self.is_over else previews.after_deal(view, self.sketch.components)

    @cached_property
    def on_signing(self) -> View:
        """The same, even for terms that have just been declined."""
        if self.sketch.sight.shows(Happened.DECLINED):
            return previews.after_deal(self.sketch.view, self.sketch.components)
        return self.after

    @cached_property
    def carried_out(self) -> View:
        """Once the binding term has paid, cost and scored what it does."""
        view = self.sketch.view
        return view if self.is_over else previews.after_signing(view, self.sketch.components)

    @cached_property
    def _forecasts(self) -> list[Forecast]:
        box, views = self.sketch.components, (self.sketch.view, self.carried_out)
        return [forecast(it.board, box, it.seat) for it in views]

    def fortunes(self, family: int) -> str:
        """How the whole deal changes the family's power and its forecast, if it does."""
        if self.is_over:
            return ""
        views = self.sketch.view, self.carried_out
        had, has = (public_power(it, self.sketch.components, family) for it in views)
        said = [f"Power {had} → {has}."] * (had != has)
        if not self.sketch.sight.hides_forecast(family):
            before, after = (it.cases for it in self._forecasts)
            totals = {
                fate: [totals_of(it[fate])[family] for it in (before, after)]
                for fate in before
                if fate in after
            }
            changes = [
                f"{figure(old)} → {figure(new)} {FATES[fate]}"
                for fate, (old, new) in totals.items()
                if old != new
            ]
            said += [f"Forecast {listed(changes)}."] * bool(changes)
        return " ".join(said)

    def balance(self, family: int) -> str:
        """The family's cash and points, before and after."""
        view, after = self.sketch.view, self.carried_out
        had, has = view.board.families[family].cash, after.board.families[family].cash
        held, holds = view.families[family].vp, after.families[family].vp
        cash = f"Purse £{had} → £{has}" if had != has else f"Purse £{had}"
        return cash if held == holds else f"{cash}, {held} → {holds} VP"

    def clauses(self, family: int) -> list[Clause]:
        deal = self.deal
        now = [*self._given(family, deal.gives[family], deal.moves, self.after.board)]
        if deal.last_gives:
            last = self._given(family, deal.last_gives[family], deal.last_moves, self.sketch.board)
            now = [*_compared(now, [*last])]
        return [*now, *self._prizes_lost(family)]

    def _given(
        self, family: int, given: dict[str, int], moves: Sequence[Move], board: State
    ) -> Iterator[Clause]:
        if family == self.deal.decider and moves:
            steps = list(self._term(moves, board))
            for letter, step in zip(cycle(ascii_lowercase), steps):
                yield replace(step, line=replace(step.line, letter=letter * (len(steps) > 1)))
        for item, number in sorted(given.items(), key=lambda lot: lot[0] != ids.CASH):
            read = self._pledge if ids.is_obligation(item) else self._goods
            yield read(family, item, number)

    def _term(self, moves: Sequence[Move], board: State) -> Iterator[Clause]:
        deal, art = self.deal, icon_art("law")
        box = self.sketch.components
        items = interests.account(board, box, deal.decider, deal.at_hand, moves, deal.matter)
        for item in interests.shown_to(items, self.sides):
            remarks = (*self._effects(item), *self._effects_on_firms(item, board))
            line = Line(0, 0, self.words.interest(item.title), art, remarks)
            yield _of_moves(item.moves, line) if item.moves else Clause(None, Force.BINDS, line)
        told = {move for item in items for move in item.moves}
        for move in (it for it in moves if it not in told):
            yield _of_moves((move,), Line(0, 0, self.words.command(deal.at_hand, move), art))

    def _effects(self, item: Item) -> Iterator[Remark]:
        said = [None, item.figures]
        for family in self.sides:
            effects = [it for it in item.effects_on(family) if it.gist.kind not in UNSAID]
            for effect in effects[:2]:
                notes = (effect.gist, *[effect.figures] * (effect.figures not in said))
                text = " ".join(f"{self.words.interest(it)}." for it in notes)
                said.append(effect.figures)
                yield Remark(self._about(family, text), effect.change)
        if item.figures is not None:
            yield Remark(f"{self.words.interest(item.figures)}.")

    def _effects_on_firms(self, item: Item, board: State) -> Iterator[Remark]:
        deal, box = self.deal, self.sketch.components
        if any(special_label(board, box, move) for move in item.moves):
            yield Remark(comparisons.NO_SHARE, -1)
        if item.moves != (YES,) or not deal.matter:
            return
        question = Note(deal.at_hand, deal.matter)
        if (proposal := proposals.at_hand(board, box, deal.decider, question)) is not None:
            compared = comparison(board, box, proposal, self.sides[0])
            yield Remark(self._about(self.sides[0], comparisons.in_words(self.words, compared)))

    def _about(self, family: int, text: str) -> str:
        return text if self.sketch.humans == [family] else self.words.of_another(family, text)

    def _goods(self, giver: int, item: str, number: int) -> Clause:
        found, title = good(self.sketch, item), capitalised(self.words.lot(item, number))
        title += " in cash" * (item == ids.CASH)
        remarks = [Remark(found.worth)] if found.worth else []
        if ids.kind_of(item) in (ids.SHARE, ids.NEW_SHARE) and not self.is_over:
            remarks.insert(0, Remark(self._shares(giver)))
        if ids.kind_of(item) == "promise" and (has := backing(self.words, self.on_signing, item)):
            remarks.insert(0, Remark(has))
        if ids.kind_of(item) == "card" and self._falls_silent(ids.name_of(item)):
            remarks.append(Remark("It has no vote this turn.", -1))
        line = Line(0, 0, title, found.art, (*remarks,), picture=picture(self.sketch, item))
        sign = "£" * (item == ids.CASH)
        return Clause(item, Force.BINDS, line, number, sign, item, card=found.card)

    def _shares(self, giver: int) -> str:
        before, after = self.sketch.view.families, self.after.families
        counts = (
            f"{self.sketch.name(it)} {before[it].shares} → {after[it].shares}"
            for it in (giver, self.deal.partner_of(giver))
        )
        return f"{', '.join(counts)}, of {self.after.company.shares}."

    def _falls_silent(self, card: str) -> bool:
        return card in self.after.board.silent and self.sketch.components.cards[card].votes > 0

    def _pledge(self, giver: int, item: str, number: int) -> Clause:
        board, box, duty = self.sketch.board, self.sketch.components, ledger.duty_of(item)
        owed = Obligation(
            family=giver,
            to=self.deal.partner_of(giver),
            item=item,
            amount=number,
            left=number,
            last_turn=ledger.last_turn_for(board, box, duty),
        )
        is_first = item == next(filter(ids.is_obligation, self.deal.gives[giver]), "")
        facts = (
            stakes(self.words, self.on_signing, owed),
            ledger_words.limits(board, item),
            ledger_words.status(self.words, board, owed),
            ledger_words.record(self.words, board, giver) * is_first,
        )
        title = ledger_words.undertaking(self.words, owed)
        art = piece_art("coin") if duty is Duty.REPAY else icon_art("promise")
        remarks = (*self._earlier_pledges(owed), *map(Remark, facts))
        line = Line(0, 0, title, art, tuple(it for it in remarks if it.text))
        return Clause(item, Force.PLEDGED, line, number, "£" * (duty in pledges.IN_POUNDS), item)

    def _earlier_pledges(self, owed: Obligation) -> Iterator[Remark]:
        board = self.sketch.board
        yield Remark(clash(self.words, board, owed.family, owed.to, owed.item), -1)
        # Once the deal is struck, the Ledger holds this pledge too.
        if not self.sketch.sight.shows(Happened.DEAL_STRUCK):
            yield Remark(already_owed(self.words, board, owed.family, owed.item))

    def _prizes_lost(self, family: int) -> Iterator[Clause]:
        had, has = (it.board.families[family].prizes for it in (self.sketch.view, self.after))
        if lost := len(had) - len(has):
            why = Remark("A share needs a family member, and none is spare.", -1)
            line = Line(0, 0, capitalised(counted(lost, "prize")), piece_art("laurel"), (why,))
            yield Clause(None, Force.BINDS, line)


def _of_moves(moves: tuple[Move, ...], line: Line) -> Clause:
    first, last = moves[0], moves[-1]
    key = first.verb, "" if first.verb in POOLED else first.piece, first.target
    number = len(moves)
    if last.verb in (*IN_POUNDS, *IN_NUMBERS):
        number = sum(it.amount for it in moves if it.verb == last.verb)
    return Clause(key, Force.BINDS, line, number, "£" * (last.verb in IN_POUNDS), moves=moves)


def _compared(now: Sequence[Clause], before: Sequence[Clause]) -> Iterator[Clause]:
    left = [it for it in before if it.key is not None]
    for clause in now:
        old = next((it for it in left if it.key == clause.key), None)
        if old is None:
            yield clause if clause.key is None else clause.marked(Change("Added"))
            continue
        left.remove(old)
        if old.sign != clause.sign:
            yield clause.marked(Change("Changed"))
        elif old.number != clause.number:
            word = "Raised" if clause.number > old.number else "Lowered"
            yield clause.marked(Change(word, f"{old.sign}{old.number}"))
        else:
            is_same = old.line.title == clause.line.title
            yield clause if is_same else clause.marked(Change("Changed"))
    for old in left:
        yield old.marked(Change("Dropped", is_dropped=True))
