"""Shows what a choice would do while the pointer rests on it: on the table, a button or a list."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QObject, QPoint, QRect, QTimer
from PySide6.QtWidgets import QWidget

from desktop.bridge.session import Session
from desktop.shell.game.frame import GameFrame
from desktop.table.layout import Gesture
from desktop.table.paint.theme import Timing
from desktop.table.view.preview_card import PreviewCard
from engines.core.consequence import Consequence

MOST_CHOICES = 2
"""A click that means more opens a menu, whose entries are previewed one by one."""
IN_THE_MENU = "A menu will open, which previews each."


class Previews(QObject):
    def __init__(self, frame: GameFrame, session: Session) -> None:
        super().__init__(frame)
        self._frame, self._session = frame, session
        self.card = PreviewCard(frame)
        self._gestures: Sequence[Gesture] = ()
        self._beside: QRect | None = None
        """Where they are offered, if that is not on the table."""
        self._resting = QTimer(self, singleShot=True, interval=Timing.PREVIEW_DELAY)
        self._resting.timeout.connect(self.show_now)
        frame.view.loupe.spared.append(self.card)
        frame.view.controller.aimed.connect(self._aim_on_table)
        frame.view.aimed.connect(self.card.dismiss)
        frame.prompt.aimed.connect(self.aim_from)
        frame.move_list.pointed.connect(self._aim_in_list)
        session.changed.connect(self.clear)

    def _aim(self, gestures: Sequence[Gesture], beside: QRect | None = None) -> None:
        if (gestures, beside) != (self._gestures, self._beside):
            self._gestures, self._beside = gestures, beside
            self.card.dismiss()
            self._resting.start()
            self._frame.view.controller.point_elsewhere(gestures[0] if beside else None)

    def aim_from(self, widget: QWidget, gestures: Sequence[Gesture]) -> None:
        """Preview what a button, a menu or a list offers."""
        corner = self._frame.mapFromGlobal(widget.mapToGlobal(QPoint()))
        self._aim(gestures, QRect(corner, widget.size()) if gestures else None)

    def clear(self) -> None:
        self._aim(())

    def show_now(self) -> None:
        self._resting.stop()
        frame, view = self._frame, self._frame.view
        choices, beside = self._choices(), self._beside
        if beside is None and (pointed := view.controller.pointed) is not None:
            beside = frame.on_screen([pointed.box])[0]
        spared = frame.on_screen(view.controller.boxes_in_play())
        spared += [
            it.geometry() for it in view.loupe.spared if it.isVisible() and it is not self.card
        ]
        if choices and beside is not None:
            self.card.show_choices(choices, beside, frame.room, view.reading_scale, spared)

    def _choices(self) -> list[tuple[str, Consequence]]:
        meant = [it for it in self._gestures if it.leads_to or it.moves or it.remark]
        shown = meant if len(meant) <= MOST_CHOICES else meant[:1]
        found = ((it.label, self._consequence(it)) for it in shown)
        choices = [(label, it) for label, it in found if it is not None and it.sentences]
        if more := len(meant) - len(shown):
            choices.append((f"Or one of {more} more", Consequence(then=IN_THE_MENU)))
        return choices

    def _consequence(self, gesture: Gesture) -> Consequence | None:
        moves = gesture.leads_to or gesture.moves
        return self._session.preview(moves) if moves else Consequence(then=gesture.remark)

    def _aim_on_table(self, gestures: Sequence[Gesture]) -> None:
        if gestures or self._beside is None:
            self._aim(gestures)

    def _aim_in_list(self, line: QModelIndex) -> None:
        moves = self._session.moves.moves
        meant = [Gesture(line.data(), (moves[line.row()],))] if line.isValid() else []
        self.aim_from(self._frame.move_list, meant)
