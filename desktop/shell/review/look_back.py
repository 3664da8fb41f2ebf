"""Looking back during a game: the table at any earlier moment, as the viewer knew it."""

from typing import Any

from desktop.bridge.snapshots import Snapshot
from desktop.bridge.timeline import Past
from desktop.shell.game import ribbon
from desktop.shell.menus import shortcut
from desktop.shell.review.regions import BAR, GAP
from desktop.shell.review.replay import ReplayScreen
from desktop.shell.widgets.scaled_screen import on_screen
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height
from desktop.table.presenter import Presenter
from engines import IllegalMove

CAPTION, STAGE = 54, 360
TOLD = theme.sans(17)


class LookBackScreen(ReplayScreen):
    def __init__(self, past: Past, presenter: Presenter[Any, Any], title: str) -> None:
        super().__init__(past.length, presenter, title, "Back to the game")
        self.past = past
        self._stage, self._told = "", list[str]()
        self.transport.play_on_button.hide()
        self.transport.back_button.setProperty("role", "go")
        self.edit_actions.append(shortcut(self, "&Back to the game", self.closed.emit, "Ctrl+B"))
        self.slider.setValue(past.moment)
        self._seek()

    def arrange(self) -> None:
        top, table, _, foot = self._regions()
        self.view.set_text_size(self.text_size)
        for widget, box in ((self.ribbon, top), (self.view, table), (self.transport, foot)):
            widget.setGeometry(on_screen(box, self.scale))
        self.transport.fit()

    def paint(self, canvas: Canvas, box: Box) -> None:
        super().paint(canvas, box)
        caption = self._regions()[2]
        canvas.text_size = self.text_size
        canvas.box(caption, 12, theme.PANEL, theme.faint(theme.BRASS, 0.55), 1.2)
        stage, words = caption.inset(16, 3).columns(STAGE, ..., gap=16)
        title, stage = stage.rows(..., ...)
        is_now = self.past.moment == self.past.length
        heading = "Now. Drag the slider to look back." if is_now else "Looking back"
        canvas.text(title, heading, theme.serif(21), theme.BRASS_LIGHT, "left")
        canvas.text(stage, self._stage, TOLD, theme.CREAM, "left")
        told = self._told
        forms = (" ".join(told[:n]) + " …" * (n < len(told)) for n in range(len(told), 0, -1))
        fitting = (it for it in forms if text_height(it, TOLD, words.w) <= words.h)
        canvas.paragraph(words, next(fitting, "".join(told[:1])), TOLD, theme.CREAM, "left")

    def _regions(self) -> list[Box]:
        whole = Box(0, 0, self.width() / self.scale, self.height() / self.scale)
        top, table, caption, foot = whole.rows(ribbon.HEIGHT, ..., CAPTION * self.text_size, BAR)
        return [top, table, caption.inset(GAP, 0), foot.inset(GAP, 0)]

    def _seek(self) -> None:
        last, self._draft = self.past.moment, {}
        self._seeker.stop()
        try:
            self.past.go_to(self.slider.value())
            self._stage, self._told = self.past.caption()
        except IllegalMove as refusal:
            self._told = [str(refusal)]
        self.slider.setAccessibleDescription(" ".join((f"{self._stage}.", *self._told)))
        self.update()
        self._lay(animate=abs(self.past.moment - last) == 1)

    def _snapshot(self) -> Snapshot:
        return self.past.snapshot()
