"""The Articles of Agreement. They take the tray's place, and grow upward as they fill."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Seal
from desktop.games.john_company.faces.deals import (
    CAPTION,
    HEAD,
    LOSS,
    SIDE_HEAD,
    Folio,
    Line,
    Remark,
    Schedule,
    Side,
)
from desktop.games.john_company.lines import GAP, MARGIN
from desktop.games.john_company.regions import SHORTEST_LOG
from desktop.games.john_company.sheets.deals import steppers
from desktop.games.john_company.sheets.deals.background import lay_background
from desktop.games.john_company.sheets.deals.clauses import Clause, Force, Reading
from desktop.games.john_company.sheets.deals.picker import lay_picker, lay_question
from desktop.games.john_company.sheets.deals.talk import Talk
from desktop.games.john_company.sheets.deals.terms import Term
from desktop.games.john_company.sketch import CONTROL_Z, CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Gesture
from desktop.table.paint.typesetting import text_height
from desktop.table.parts.labels import SMALL
from desktop.table.parts.sheets import SHEET_Z
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Prompt, Verb

TITLE = "Articles of Agreement"
FOLDED = "folded"
"""In the draft: the offer that has been put aside, to show what lies under it."""
EDITS = (Verb.ADD, Verb.REMOVE, Verb.BIND, Verb.UNBIND)
ABOVE_SHEETS = SHEET_Z + 20
BUTTON, PURSE, CROSS, EMPTY, INSET = 104, 30, 24, 34, 5


class Group(NamedTuple):
    force: Force
    clauses: list[Clause]
    hidden: Sequence[Clause] = ()
    """Those for which its last line stands."""

    @property
    def height(self) -> float:
        return CAPTION + sum(it.line.height for it in self.clauses) + 2


def lay_deal(sketch: CompanySketch) -> None:
    if (deal := sketch.deal) is None:
        return
    first = len(sketch.gestures)
    with sketch.on_sheet(ABOVE_SHEETS):
        if sketch.sight.draft.get(FOLDED) == _occasion(sketch):
            _lay_folio(sketch, sketch.regions.tray.rows(..., HEAD + 4)[1], is_folded=True)
            return
        articles = Articles(sketch, deal)
        articles.lay()
        if sketch.sight.asks(Prompt.TERM):
            lay_question(sketch, deal)
        elif articles.term is not None and sketch.sheet == sketch.due:
            lay_picker(sketch, articles.term)
    if not articles.reading.is_over:
        lay_background(sketch)
    sketch.gestures[first:] = (_as_if_offered(sketch, it) for it in sketch.gestures[first:])


def _occasion(sketch: CompanySketch) -> int:
    """Every new offer is told in the log, and no change to the terms is."""
    return len(sketch.sight.log)


def _as_if_offered(sketch: CompanySketch, gesture: Gesture) -> Gesture:
    """A change to the terms does nothing by itself, so its preview is of the whole deal."""
    moves = gesture.moves
    if not moves or moves[-1].verb == Verb.BIND:
        return gesture
    if moves[0].verb in EDITS or sketch.sight.asks(Prompt.TERM):
        return replace(gesture, leads_to=(*moves, Move(Verb.OFFER)))
    return gesture


def _lay_folio(sketch: CompanySketch, place: Box, *, is_folded: bool = False) -> None:
    face = Folio(*place.size, TITLE, BUTTON)
    sketch.lay("tray", face, place, covers=True, enlarges=True, is_still=True)
    button = Box(place.right - MARGIN - BUTTON, place.y + 7, BUTTON, 28)
    label = "Show" if is_folded else "Look under"
    about = Detail("Look under", "Put the terms aside to see the table. Show brings them back.")
    sketch.button(
        "fold", button, label, tone=style.GOLD if is_folded else style.IVORY, detail=about
    )
    folding = {FOLDED: None if is_folded else _occasion(sketch)}
    sketch.set_draft(label, folding, piece="fold", quiet=not is_folded, goes_back=is_folded)


class Articles:
    def __init__(self, sketch: CompanySketch, deal: Deal) -> None:
        self.sketch, self.deal, self.reading = sketch, deal, Reading(sketch, deal)
        self.term = Term(sketch, deal) if sketch.sight.asks(Prompt.TERMS) else None
        """None unless a person is writing."""
        self.width = sketch.regions.tray.w - 2 * MARGIN
        self.talk = Talk(sketch, deal, self.width)

    def lay(self) -> None:
        sketch, regions = self.sketch, self.sketch.regions
        clauses = [self.reading.clauses(family) for family in self.reading.sides]
        for sides in self._abridgements(clauses):
            pairs = zip(self.reading.sides, sides, strict=True)
            heights = [self._height_of(groups) + self._strip_for(it) for it, groups in pairs]
            needed = HEAD + sum(heights) + 2 * GAP + self.talk.height + MARGIN
            if needed <= regions.tray.bottom - regions.offices.y:
                break
        place = self._place(needed)
        _lay_folio(sketch, place)
        room = place.inset(MARGIN, 0).rows(HEAD, ..., MARGIN)[1]
        # While terms are written, the buttons for cash must not move from under the pointer.
        spare = (place.h - needed) / 2 if self.term is None else 0
        wells = self.talk.lay(room).rows(..., heights[1] + spare, gap=GAP)
        for family, groups, well in zip(self.reading.sides, sides, wells, strict=True):
            self._lay_side(family, groups, well)

    def _place(self, height: float) -> Box:
        """At least the tray's, and never with part of a panel or a sliver of the log showing."""
        regions = self.sketch.regions
        tray, log = regions.tray, regions.log
        top = min(tray.y, tray.bottom - height)
        if log.y < top < min(tray.y, log.y + SHORTEST_LOG + GAP):
            top = log.y
        cut = (it.y for it in regions.panels if it.holds((tray.centre[0], top - 2)))
        top = next(cut, top)
        return tray._replace(y=top, h=tray.bottom - top)

    def _abridgements(self, sides: list[list[Clause]]) -> Iterator[list[list[Group]]]:
        """The sides in ever less room: first with fewer remarks, and then with fewer lines."""
        longest = max(1, *map(len, sides))
        for remarks in (None, 2, 1):
            yield [self._groups(side, remarks, longest) for side in sides]
        for most in range(longest, 0, -1):
            yield [self._groups(side, 0, most) for side in sides]

    def _groups(self, clauses: Sequence[Clause], remarks: int | None, most: int) -> list[Group]:
        groups = []
        for force in Force:
            own = [it for it in clauses if it.force is force]
            hidden = own[most - 1 :] if len(own) > most else []
            if hidden:
                titles = tuple(Remark(it.line.title) for it in hidden)
                line = Line(0, 0, f"{len(hidden)} more…", "icons/plus", titles)
                own[most - 1 :] = [Clause(None, force, line)]
            if own:
                groups.append(Group(force, [self._fitted(it, remarks) for it in own], hidden))
        return groups

    def _fitted(self, clause: Clause, remarks: int | None) -> Clause:
        line, corner = clause.line, CROSS * (self.term is not None)
        detail = clause.card or Detail(line.title, "\n".join(it.text for it in line.remarks))
        width = self.width - 2 * INSET
        line = replace(line, width=width, remarks=line.remarks[:remarks], corner=corner)
        if remarks == 0:
            line = replace(line, picture="")
        return replace(clause, line=line.fitted(), card=detail)

    def _height_of(self, groups: Sequence[Group]) -> float:
        cards = sum(it.height + INSET for it in groups) or EMPTY
        return SIDE_HEAD + INSET + cards + (PURSE + INSET) * (self.term is not None)

    def _strip_for(self, family: int) -> float:
        """The height of the words on the family's power and forecast."""
        text = self.reading.fortunes(family)
        return text_height(text, SMALL, self.width - 2 * INSET) + INSET if text else 0

    def _lay_side(self, family: int, groups: Sequence[Group], place: Box) -> None:
        sketch, id = self.sketch, f"offer {family}"
        title = "You give" if sketch.humans == [family] else f"{sketch.name(family)} gives"
        face = Side(*place.size, title, self.reading.balance(family), sketch.livery(family))
        sketch.lay(id, face, place, 1, name=id, is_still=True)
        room = place.rows(SIDE_HEAD, ...)[1].inset(INSET)
        if height := self._strip_for(family):
            strip, room = room.rows(height - INSET, ..., gap=INSET)
            sketch.write(f"fortunes {family}", strip, self.reading.fortunes(family), style.MIST)
        if self.term is not None:
            room, purse = room.rows(..., PURSE, gap=INSET)
            self._lay_purse(family, purse)
        if not groups and room.h >= EMPTY - 2 * INSET:
            sketch.write(f"nothing {family}", room, "Nothing", style.MIST)
        cards = room.rows(*(it.height for it in groups), gap=INSET)
        for group, card in zip(groups, cards, strict=True):
            self._lay_group(family, group, card)

    def _lay_purse(self, family: int, row: Box) -> None:
        sketch, (name, buttons) = self.sketch, row.columns(70, ...)
        sketch.write(f"cash {family}", name, "Cash", style.MIST)
        most, label = sketch.board.families[family].cash, f"{sketch.name(family)} pays"
        stepper = steppers.for_item(sketch, self.deal, family, ids.CASH, most, label)
        steppers.lay_stepper(sketch, f"purse {family}", stepper, buttons)

    def _lay_group(self, family: int, group: Group, place: Box) -> None:
        sketch, id = self.sketch, f"{group.force.name.lower()} {family}"
        face = Schedule(*place.size, "Carried out on signing", "icons/lock")
        if group.force is Force.PLEDGED:
            face = Schedule(*place.size, "A pledge, which can be broken", "icons/warning", LOSS)
        sketch.lay(id, face, place, 2, is_still=True)
        _, *rows = place.rows(CAPTION, *(it.line.height for it in group.clauses))
        for index, (clause, row) in enumerate(zip(group.clauses, rows, strict=True)):
            name = f"given {family} {clause.item}" if clause.item else f"{id} {index}"
            sketch.lay(name, clause.line, row, 3, name=name, detail=clause.card, is_still=True)
            if ids.kind_of(clause.item) == "secret":
                sketch.offer_look(name, sketch.board.secrets[ids.number_of(clause.item)].seen_by)
            if self.term is not None:
                is_last = clause is group.clauses[-1]
                meant = group.hidden if is_last and group.hidden else [clause]
                self._offer_edits(self.term, family, meant, name, row)

    def _offer_edits(
        self, term: Term, family: int, clauses: Sequence[Clause], name: str, row: Box
    ) -> None:
        sketch, cross = self.sketch, f"{name} out"
        standing = [it for it in clauses if (it.item or it.moves) and not it.is_dropped]
        if standing:
            at = row.at(row.w - CROSS / 2 - 3, CROSS / 2 + 4)
            sketch.put(cross, Seal(CROSS, CROSS, "×"), at, CONTROL_Z, name=cross, is_still=True)
        for clause in standing:
            if clause.moves:
                term.offer_removal(clause.moves, clause.line.title, cross)
                if clause.moves[0].verb != Verb.ALLOCATE:
                    term.offer_changes(clause.moves, name)
                continue
            stepper = steppers.for_item(sketch, self.deal, family, clause.item, clause.number, "")
            label = f"Drop: {clause.line.title}"
            sketch.play(*stepper.edits(0), label=label, piece=cross, quiet=True)
