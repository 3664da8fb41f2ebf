"""Finds what is cut, covered, too small or out of reach on a screen or a sheet."""

from itertools import combinations
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QStyleOptionViewItem,
    QTableView,
    QTreeView,
    QWidget,
)

from desktop.shell.game.chrome import Chrome
from desktop.shell.review.chart import Chart
from desktop.shell.widgets.painted_grid import PaintedGrid
from desktop.shell.widgets.scaled_screen import PaintedButton, ScaledScreen
from desktop.table.geometry import Box
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import metrics

CONTROLS = (QAbstractButton, QAbstractScrollArea, QComboBox, QLabel, QLineEdit, QSlider)
SMALLEST_TEXT = 10.5
SMALLEST_VIEW = 40
"""Pixels, each way, of anything that scrolls."""
ROUNDING = 1


def faults_of(root):
    """A sentence for each fault of a screen or a sheet."""
    window = root.parentWidget().window()
    controls = list(_controls(root))
    faults = [] if _rect(window).contains(_rect(root)) else ["It is not within the window."]
    for control in controls:
        faults += [f"{_name(control)} {fault}." for fault in _faults_of_control(control, root)]
    seen = {it: (_name(it), _seen(it, root)) for it in controls if not isinstance(it, QScrollArea)}
    faults += _overlaps(seen.values())
    for widget in (root, *root.findChildren(QWidget)):
        if widget.isVisible():
            # A list is clear, so that what is painted behind an empty one shows.
            over = [
                seen[it]
                for it in seen
                if widget.isAncestorOf(it)
                and it is not widget
                and not isinstance(it, QAbstractItemView)
            ]
            faults += _faults_of_painting(widget, over)
    return faults


def _controls(parent):
    for child in parent.children():
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow():
            if isinstance(child, CONTROLS):
                yield child
            if isinstance(child, QScrollArea):
                yield from _controls(child.viewport())
            elif not isinstance(child, CONTROLS):
                yield from _controls(child)


def _name(widget):
    text = widget.text() if hasattr(widget, "text") else ""
    return f"{type(widget).__name__} “{(widget.accessibleName() or text)[:40]}”"


def _rect(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


def _holders(widget, root):
    while widget is not root:
        widget = widget.parentWidget()
        yield widget


def _seen(widget, root):
    rect = _rect(widget)
    for holder in _holders(widget, root):
        rect &= _rect(holder)
    return rect


def _overlaps(named_rects):
    return [
        f"{first} and {second} overlap."
        for (first, a), (second, b) in combinations(named_rects, 2)
        if min((a & b).width(), (a & b).height()) > ROUNDING
    ]


def _faults_of_control(control, root):
    for holder in _holders(control, root):
        if isinstance(holder.parentWidget(), QScrollArea):
            break
        if not _rect(holder).contains(_rect(control)):
            yield "is out of reach"
            break
    if isinstance(control, QAbstractScrollArea):
        if min(control.width(), control.height()) < SMALLEST_VIEW and _scrolls(control):
            yield "is too small to scroll in"
        if control.horizontalScrollBar().maximum() and not isinstance(
            control, QTableView | QTreeView
        ):
            yield "scrolls sideways"
    elif not isinstance(control, PaintedButton | QSlider):
        width, height = _needs(control)
        if width > control.width() or height > control.height():
            yield f"is cut: it needs {width}x{height} and has {control.width()}x{control.height()}"
        if control.font().pixelSize() < SMALLEST_TEXT:
            yield "is too small to read"


def _scrolls(area):
    return area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum()


def _needs(control):
    least, font = control.minimumSizeHint(), control.fontMetrics()
    if control.hasHeightForWidth():
        is_label = isinstance(control, QLabel)
        return least.width() * is_label, control.heightForWidth(control.width())
    if isinstance(control, QComboBox):
        option, parts = QStyleOptionComboBox(), QStyle.SubControl
        control.initStyleOption(option)
        field = control.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, parts.SC_ComboBoxEditField, control
        )
        texts = map(control.itemText, range(control.count()))
        longest = max(map(font.horizontalAdvance, texts))
        return control.width() - field.width() + longest, font.height()
    if isinstance(control, QLineEdit):
        frame = least.width() - font.maxWidth()
        return frame + font.horizontalAdvance(control.text()), font.height()
    return control.sizeHint().width(), font.height()


def _faults_of_painting(widget, controls):
    """Of the text that a widget paints itself. Nothing is rendered, which would be slow."""
    if not isinstance(widget, ScaledScreen | PaintedButton | PaintedGrid | Chrome):
        return []
    image, faults, inked = QImage(1, 1, QImage.Format.Format_RGB32), [], []

    def write_line(canvas, baseline, line, setting):
        if canvas.painter is not painter or not line:
            return
        font, (x, y), name = metrics(setting.style), baseline, f"“{line[:40]}”"
        ink = QRectF(x, y - font.capHeight(), font.horizontalAdvance(line), font.capHeight())
        rect = painter.transform().mapRect(ink).toRect()
        inked.append((name, rect.translated(widget.mapToGlobal(QPoint()))))
        if setting.is_cut:
            faults.append(f"{name} is cut.")
        if setting.style.size * painter.transform().m11() < SMALLEST_TEXT:
            faults.append(f"{name} is too small to read.")

    quiet = dict.fromkeys(("line", "_picture"), lambda *_, **__: None)
    with QPainter(image) as painter, patch.multiple(Canvas, _write_line=write_line, **quiet):
        _paint(widget, painter)
    if not isinstance(widget, PaintedGrid):
        faults += [
            f"{it} is out of sight." for it, rect in inked if not _rect(widget).contains(rect)
        ]
    for ink in inked:
        faults += [fault for control in controls for fault in _overlaps([control, ink])]
    return faults + _overlaps(inked)


def _paint(widget, painter):
    if isinstance(widget, PaintedGrid):
        option = QStyleOptionViewItem()
        for row in range(min(12, widget.model().rowCount())):
            index = widget.model().index(row, 0)
            option.rect = widget.visualRect(index)
            widget.itemDelegate().paint(painter, option, index)
        return
    scale = widget.parentWidget().scale if isinstance(widget, PaintedButton) else widget.scale
    painter.scale(scale, scale)
    if isinstance(widget, Chart):
        widget._paint_lines(Canvas(painter))
    if isinstance(widget, ScaledScreen):
        widget.paint(Canvas(painter), widget.room)
    elif isinstance(widget, PaintedButton):
        widget.paint(Canvas(painter))
    else:
        widget.paint(Canvas(painter), Box(0, 0, widget.width() / scale, widget.height() / scale))
