"""London in the editor: the Company's tracks, the Stock Exchange and the prizes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from desktop.games.john_company.board import london
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.london import Court, Ledger, Stall, Track
from desktop.games.john_company.regions import COMPANY, PRIZES
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Command, Edit, Refused
from desktop.table.geometry import Box
from desktop.table.layout import Piece
from desktop.table.parts.labels import Pill
from engines.core.components import Place, Source
from engines.john_company.components import Components, Prize

GAP = 16
MOST_SPACES, MOST_STALLS, MOST_PRIZES = 16, 9, 8
"""With more, their figures are too small to read on the table."""


class LondonBoard(Board[Components]):
    title = "London"
    places = ("tracks",), ("prizes",), ("deregulation",)
    size = COMPANY[0] + GAP + PRIZES[0], COMPANY[1]

    def lay(self, drawing: Drawing) -> None:
        company, prizes = Box(0, 0, *self.size).columns(COMPANY[0], ..., gap=GAP)
        drawing.lay("company", Ledger(*company.size, "The Company"), company)
        standing, debt, balance, court = london.company_rows(company)
        self._lay_tracks(drawing, standing, debt)
        pill = Pill("Lines and stars: Deregulation", style.IVORY, 28)
        drawing.show_at(("deregulation",), pill, balance.centre, 1)
        self._lay_court(drawing, court)
        drawing.lay("prizes", Ledger(*prizes.size, "Prizes"), prizes)
        for index, row in enumerate(london.prize_rows(prizes, len(self.components.prizes))[0]):
            detail = london.prize_row(self.components, index, row)
            assert detail.face is not None
            scale = row.w / detail.face.size[0]
            piece = Piece(f"prize {index}", detail.face, row.centre, 1, scale=scale, detail=detail)
            removed = partial(self._remove_prize, index)
            drawing.show(("prizes", index), piece, title=detail.title, removed=removed)

    def commands(self) -> Sequence[Command]:
        return [Command("Add a prize", "It goes above the others.", self._add_prize)]

    def flaws(self) -> Iterator[str]:
        tracks = self.components.tracks
        rows = (
            ("tracks.expectations", len(tracks.expectations) + 1, MOST_SPACES),
            ("tracks.debt", tracks.debt + 1, MOST_SPACES),
            ("tracks.stock_exchange", len(tracks.stock_exchange), MOST_STALLS),
            ("prizes", len(self.components.prizes), MOST_PRIZES),
        )
        for place, spaces, most in rows:
            if spaces > most:
                yield f"{place}: its {spaces} spaces are too small to read; have at most {most}"

    def _lay_tracks(self, drawing: Drawing, upper: Box, lower: Box) -> None:
        def space(track: Track, place: Box, index: int) -> Box:
            return track.space(index).moved(place.x, place.y)

        standing = london.standing_track(self.components, upper.size, "Expectations", True, True)
        drawing.lay("standing", standing, upper, 1)
        for index in range(1, len(standing.spaces)):
            drawing.spot(("tracks", "expectations", index - 1), space(standing, upper, index))
        debt = london.debt_track(self.components, lower.size, "", True, True)
        drawing.show_at(("tracks", "debt"), debt, lower.centre, 1)

    def _lay_court(self, drawing: Drawing, place: Box) -> None:
        tracks = self.components.tracks
        court = Court(*place.size, f"Up to ±{tracks.share_value} VP")
        drawing.lay("court", court, place, 1)
        drawing.spot(("tracks", "share_value"), place.rows(32, ...)[0].columns(..., 130)[1])
        prices = tracks.stock_exchange
        for index, box in enumerate(london.stalls(place, len(prices))):
            face = Stall(london.STALL, london.STALL, prices[index])
            piece = Piece(f"stall {index}", face, box.centre, 2, scale=box.w / london.STALL)
            drawing.show(("tracks", "stock_exchange", index), piece)

    def _add_prize(self) -> Edit:
        prizes = self.components.prizes
        plain = Prize(source=Source.OWNER, cost=0, upkeep=0, vp=0, windows=0)
        place = ("prizes", len(prizes))
        copy = replace(prizes[-1], sources={}) if prizes else plain
        return Edit({place: copy}, place, "Added a prize. Give its values.", (place,))

    def _remove_prize(self, index: int) -> Edit:
        if len(self.components.prizes) == 1:
            raise Refused("The game needs at least one prize.")
        changes: dict[Place, Any] = {("prizes", index): None}
        for at, card in enumerate(self.components.setup_cards):
            if card.prize is not None and card.prize >= index:
                changes["setup_cards", at, "prize"] = card.prize - 1 if card.prize > index else None
        return Edit(changes, remark="Removed the prize, also from any setup card that gave it.")
