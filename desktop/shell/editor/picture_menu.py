"""What can be done with pictures on the page in view: by its menu, or by dropping files."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop.shell.editor.art.desk import ArtDesk
from desktop.shell.editor.cards import Card
from desktop.shell.editor.pages import Page
from desktop.shell.widgets.style import literal
from desktop.table.editing.tools import Edit
from engines.core.components import Place, dotted
from engines.sets.pictures import GUIDE

PICTURES = "pictures"


def photo_key(page: Page, pictures: Mapping[str, str]) -> str:
    """Under which the page's photo is kept, or would be."""
    assert page.board is not None
    name = page.board.backdrop or dotted(page.places[0] if page.places else [page.title])
    is_played_on = page.board.plays_on_photo and GUIDE + name not in pictures
    return name if is_played_on else GUIDE + name


class PictureMenu(QMenu):
    made = Signal(object)
    """With an `Edit`."""

    def __init__(self, parent: QWidget, desk: ArtDesk) -> None:
        super().__init__(parent)
        self._desk = desk
        desk.made.connect(self._keep)

    def fill(self, page: Page, cards: Sequence[Card], pictures: Mapping[str, str]) -> None:
        self.clear()
        for card in cards:
            key, title = dotted(card.place), literal(card.title)
            self.addAction(f"Choose a picture for {title}…", partial(self._desk.put_on, key))
            if key in pictures:
                self.addAction(f"Take the picture off {title}", partial(self._keep, {key: None}))
        self.addSeparator()
        if page.board is not None:
            self._fill_for_board(page, pictures)
        else:
            cut = partial(self._desk.cut, dotted(page.places[0]))
            self.addAction("Cut up a photo of several cards…", cut)
            self.addAction("Match files to cards by their names…", lambda: self._desk.match())

    def drop(
        self, paths: Sequence[Path], page: Page, card: Card | None, pictures: Mapping[str, str]
    ) -> None:
        """One picture goes on the card or the board under it. Beside the cards it is cut up."""
        if len(paths) > 1 or paths[0].is_dir() or not (page.board or page.has_cards):
            self._desk.match(paths)
        elif card is not None:
            self._desk.put_on(dotted(card.place), paths[0])
        elif page.board is not None:
            self._desk.board(photo_key(page, pictures), paths[0])
        else:
            self._desk.cut(dotted(page.places[0]), paths[0])

    def _fill_for_board(self, page: Page, pictures: Mapping[str, str]) -> None:
        key = photo_key(page, pictures)
        self.addAction("Choose a photo of this board…", partial(self._desk.board, key))
        if key not in pictures:
            return
        if page.board is not None and page.board.plays_on_photo:
            other = key.removeprefix(GUIDE) if key.startswith(GUIDE) else GUIDE + key
            remark = (
                "Games will show our drawing." if other.startswith(GUIDE) else "Games will show it."
            )
            toggle = partial(self._keep, {key: None, other: pictures[key]}, remark)
            action = self.addAction("Play on this photo", lambda: toggle())
            action.setCheckable(True)
            action.setChecked(not key.startswith(GUIDE))
        self.addAction("Take the photo away", partial(self._keep, {key: None}))

    def _keep(self, pictures: Mapping[str, Any], remark: str = "") -> None:
        changes: dict[Place, Any] = {(PICTURES, key): name for key, name in pictures.items()}
        self.made.emit(Edit(changes, remark=remark))
