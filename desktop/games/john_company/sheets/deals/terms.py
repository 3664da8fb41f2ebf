"""Writing a binding term from the moves of the decision at hand."""

from collections.abc import Callable, Sequence
from functools import cache

from desktop.games.john_company.faces import style
from desktop.games.john_company.lines import GAP, on_pages
from desktop.games.john_company.sheets.deals.pledges import has_ledger, lay_pledge
from desktop.games.john_company.sheets.deals.rows import ROW, lay_choice, lay_sum
from desktop.games.john_company.sheets.deals.steppers import Stepper
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box
from engines.core.events import note
from engines.core.moves import Move
from engines.core.wording import capitalised
from engines.john_company import ids
from engines.john_company.common import sales
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.names import Duty
from engines.john_company.rules.deals import amending
from engines.john_company.rules.deals.terms import BIND, UNBIND
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Prompt, Refusal, Verb

MOST_ROWS = 7
BINDS = "{name} has a decision at hand. A term that settles it is carried out on signing."


class Term:
    """The gestures that write the open deal's term."""

    def __init__(self, sketch: CompanySketch, deal: Deal) -> None:
        self.sketch, self.deal = sketch, deal
        self.amendment = amending.Amendment(sketch.board, sketch.components, deal)
        self.is_on_offer = bool({BIND, UNBIND} & sketch.sight.offered)
        self.is_written_freely = self.amendment.knows_openings and has_ledger(sketch, deal)
        self.goes_on = BIND in sketch.sight.offered and (self.is_written_freely or bool(deal.term))
        """Whether the moves that could be added are known without asking."""
        self.is_budget = deal.at_hand in (Prompt.ALLOCATE, Prompt.BORROW) and self.is_written_freely

    def offer(self, moves: Sequence[Move], label: str, piece: str) -> None:
        if edits := self.amendment.edits(moves):
            self.sketch.play(*edits, label=label, piece=piece, quiet=True)

    def offer_first(self, piece: str) -> None:
        """Begin anew, at the question that lists the moves."""
        label = "Choose another move" if self.deal.term else "Add a binding term"
        self.sketch.play(*self.amendment.edits([]), BIND, label=label, piece=piece, quiet=True)

    def offer_removal(self, moves: Sequence[Move], title: str, piece: str) -> None:
        self.offer(self.amendment.without(moves), f"Drop: {title}", piece)

    def offer_changes(self, moves: Sequence[Move], piece: str) -> None:
        """Let a click list the other places or sums for the last of these moves."""
        bound, old = self.deal.moves, moves[-1]
        if not (at := bound.index(old)) and not self.is_written_freely:
            self.offer_first(piece)
            return
        for move in self.amendment.following(bound[:at]):
            if move != old and (move.verb, move.piece) == (old.verb, old.piece):
                changed = self.amendment.possible([*bound[:at], move, *bound[at + 1 :]])
                self.offer(changed, self._label(move), piece)

    def lay(self, room: Box) -> None:
        deal, bound = self.deal, self.deal.moves
        if self.is_budget:
            self._lay_budget(room)
        elif self.goes_on:
            room = self._lay_head(room, "And then:" if bound else "To be done on signing:")
            self._lay_options(bound, room)
        elif deal.sequel or (bound and self.is_written_freely):
            self._lay_options(bound[:-1], self._lay_head(room, "Instead:"))
        else:
            name = self.sketch.name(deal.decider)
            button, advice = room.rows(ROW, 70, gap=GAP)
            self.sketch.button("other term", button, "Choose the move…", tone=style.GOLD)
            self.sketch.write("term advice", advice, BINDS.format(name=name), style.SOFT_INK)
            self.offer_first("other term")

    def _label(self, move: Move) -> str:
        return self.sketch.words.command(self.deal.at_hand, move)

    def _lay_head(self, room: Box, text: str) -> Box:
        """Lay a line of words, and a way to begin from the plan. Gives the room under them."""
        head, rest = room.rows(28, ..., gap=GAP)
        words, button = head.columns(..., 150)
        self.sketch.write("term advice", words, text, style.SOFT_INK, align="left")
        plan = sales.planned(self.sketch.board, self.deal.decider)
        if self.is_written_freely and len(moves := self.amendment.possible(plan)) > 1:
            self.sketch.button("from the plan", button, "Copy the plan", tone=style.SLATE)
            self.offer(moves, "Copy the plan", "from the plan")
        return rest

    def _lay_options(self, before: Sequence[Move], room: Box) -> None:
        def offer(move: Move, piece: str) -> None:
            self.offer([*before, move], self._label(move), piece)

        chosen = self.deal.moves[len(before) :]
        lay_moves(self.sketch, self.deal, self.amendment.following(before), room, offer, chosen)

    def _lay_budget(self, room: Box) -> None:
        sketch, deal, given = self.sketch, self.deal, amending.grants(self.deal.moves)
        loans = sum(move.verb == Verb.BORROW for move in deal.moves)
        left = sketch.board.balance + loans * sketch.components.money.loan - sum(given.values())
        room = self._lay_head(room, f"£{left} of the Balance is not bound.")
        offices = sketch.view.company.treasuries
        debt, *rows, last = room.grid(len(offices) + 2, 1, GAP, (room.w, ROW))
        lay_sum(sketch, "bind debt", self._debt(loans, given), debt, f"Debt {sketch.board.debt}")
        for office, row in zip(offices, rows, strict=True):
            remark = f"Treasury £{sketch.board.offices[office].treasury}"
            lay_sum(sketch, f"bind {office}", self._grant(office, loans, given, left), row, remark)
        is_whole = FINISH in deal.moves
        if is_whole or self.amendment.allows([*deal.moves, FINISH]):
            name = "Then finish, with no more Debt"
            lay_choice(sketch, "bind finish", last, name, is_chosen=is_whole)
            moves = deal.moves[:-1] if is_whole else [*deal.moves, FINISH]
            self.offer(moves, name, "bind finish")
        else:
            item, why = ids.obligation(Duty.NO_DEBT), "A pledge, until all the Balance is bound"
            lay_pledge(sketch, deal, deal.decider, item, last, why)

    def _edits_for(self, loans: int, given: dict[str, int]) -> tuple[Move, ...]:
        moves = amending.budget(self.sketch.components, loans, given)
        if FINISH in self.deal.moves and self.amendment.allows([*moves, FINISH]):
            return self.amendment.edits([*moves, FINISH])
        return self.amendment.edits(moves) if self.amendment.allows(moves) else ()

    def _debt(self, loans: int, given: dict[str, int]) -> Stepper:
        @cache
        def edits(number: int) -> tuple[Move, ...]:
            return () if number == loans else self._edits_for(number, given)

        def refusal() -> str:
            is_full = self.sketch.board.debt + loans >= self.sketch.components.tracks.debt
            kind = Refusal.DEBT_AT_LIMIT if is_full else Refusal.NOTHING_FOLLOWS
            return self.sketch.words.explain(note(kind))

        return Stepper(loans, "", edits, refusal, "Take Debt")

    def _grant(self, office: str, loans: int, given: dict[str, int], left: int) -> Stepper:
        words, now = self.sketch.words, given.get(office, 0)

        @cache
        def edits(amount: int) -> tuple[Move, ...]:
            is_possible = amount != now and amount - now <= left
            return self._edits_for(loans, {**given, office: amount}) if is_possible else ()

        def refusal() -> str:
            reason = (
                note(Refusal.NOTHING_FOLLOWS) if left else note(Refusal.TOO_DEAR, cost=1, cash=0)
            )
            return words.explain(reason)

        return Stepper(now, "£", edits, refusal, capitalised(words.desk(office)))


def lay_moves(
    sketch: CompanySketch,
    deal: Deal,
    moves: Sequence[Move],
    room: Box,
    offer: Callable[[Move, str], None],
    chosen: Sequence[Move] = (),
) -> None:
    """A row for each move, or for like moves, which a click on it then lists."""
    groups, columns = _grouped(moves), 1
    if len(moves) > MOST_ROWS and {it.verb for it in moves} == {Verb.SPEND}:
        groups, columns = [[move] for move in moves], 2
    for (index, group), place in on_pages(
        sketch, "options", [*enumerate(groups)], room, ROW, columns
    ):
        id, text = f"option {index}", sketch.words.any_of(deal.at_hand, group)
        if len(group) == 1 and sketch.sight.asks(Prompt.TERM):
            text = sketch.sight.label(group[0])
        lay_choice(sketch, id, place, text, is_chosen=any(it in chosen for it in group))
        for move in group:
            offer(move, id)


def _grouped(moves: Sequence[Move]) -> list[list[Move]]:
    """Group moves as finely as fits a page: alone, or with all their amounts, or targets too."""
    groups: dict[object, list[Move]] = {}
    for parts in (4, 3, 2):
        groups = {}
        for move in moves:
            key = (move.verb, move.piece, move.target, move.amount)[:parts]
            groups.setdefault(key, []).append(move)
        if len(groups) <= MOST_ROWS:
            break
    return list(groups.values())
