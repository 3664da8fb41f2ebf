"""The style sheet of every widget, at the scale of the window."""

import math
import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from desktop.table.paint import art, theme

USUAL_ROOM = 1920, 1080
"""The window in which a unit is a pixel."""
LEAST_ROOM = 1460, 770
"""In units, the least that every screen can be laid out in."""
SCALE_STEPS = 20

SHEET = f"""
* {{ font-family: Inter; font-weight: 500; font-size: 18px; color: {theme.CREAM}; }}
QMainWindow, QDialog, QMessageBox {{ background: {theme.PANEL[1]}; }}
QFrame[role="scrim"] {{ background: {theme.faint(theme.SHADE, 0.55)}; }}
QDialog[role="sheet"] {{
    border: 1px solid {theme.BRASS};
    background: qlineargradient(y1:0, y2:1, stop:0 {theme.PANEL[0]}, stop:1 {theme.PANEL[1]});
}}
QLabel[role="heading"] {{
    font-family: Vollkorn; font-weight: 700; font-size: 30px; color: {theme.BRASS_LIGHT};
}}
QLabel[role="motto"] {{ font-size: 17px; color: {theme.MUTED}; }}
QLabel[role="field"] {{ font-weight: 600; }}
QLabel[role="key"] {{ font-weight: 600; color: {theme.BRASS_LIGHT}; }}
QLabel[role="refusal"] {{
    font-weight: 600; padding: 10px 16px; border-radius: 10px; background: {theme.REFUSED};
}}
QLabel[role="caption"] {{ font-size: 16px; color: {theme.MUTED}; }}
QLabel[role="legend"] {{ font-size: 15px; color: {theme.MUTED}; }}
QPushButton {{
    font-weight: 600; min-height: 42px; padding: 0 18px; border-radius: 10px;
    border: 1px solid {theme.PANEL_EDGE}; outline: none; icon-size: 29px 22px;
    background: qlineargradient(y1:0, y2:1, stop:0 #34496A, stop:1 #253852);
}}
QPushButton:hover, QPushButton:focus {{ border: 2px solid {theme.BRASS_LIGHT}; padding: 0 17px; }}
QPushButton[text=""] {{ icon-size: 22px; }}
QPushButton:pressed {{ background: {theme.PANEL[1]}; }}
QPushButton[role="brass"] {{
    color: {theme.INK}; border-color: {theme.BRASS_DARK};
    background: qlineargradient(y1:0, y2:1, stop:0 #FAE7A8, stop:1 #E2B04E);
}}
QPushButton[reply="true"] {{ min-width: 76px; }}
QPushButton[grand="true"] {{
    min-height: 62px; min-width: 260px; font-size: 22px; font-weight: 700;
}}
QPushButton[role="go"] {{
    background: qlineargradient(y1:0, y2:1, stop:0 #2A9483, stop:1 {theme.GO});
}}
QPushButton[role="brass"]:hover, QPushButton[role="brass"]:focus {{ border-color: {theme.CREAM}; }}
QPushButton[role="flat"] {{ background: transparent; border-color: transparent; }}
QPushButton[role="flat"]:hover, QPushButton[role="flat"]:focus {{
    border-color: {theme.BRASS_LIGHT};
}}
QPushButton[role="chip"] {{
    min-width: 22px; padding: 0 9px; color: {theme.MUTED}; background: {theme.WELL};
    border: 2px solid transparent; icon-size: 20px;
}}
QPushButton[role="chip"][tight="true"] {{ font-size: 16px; padding: 0 4px; }}
QPushButton[role="chip"][low="true"] {{
    min-height: 24px; font-size: 16px; padding: 0 4px; border-radius: 7px;
}}
QPushButton[role="chip"]:checked {{
    color: {theme.INK}; background: qlineargradient(y1:0, y2:1, stop:0 #FAE7A8, stop:1 #E2B04E);
}}
QPushButton[role="chip"]:hover, QPushButton[role="chip"]:focus {{ border-color: {theme.CREAM}; }}
QPushButton[role="shield"] {{
    min-height: 56px; padding: 0 4px; icon-size: 54px; background: transparent;
    border: 2px solid transparent;
}}
QPushButton[role="shield"]:hover, QPushButton[role="shield"]:focus {{
    border-color: {theme.BRASS_LIGHT};
}}
QPushButton[role="vacant"] {{
    color: #8494A8; background: {theme.faint(theme.WELL, 0.55)};
    border: 1px dashed {theme.PANEL_EDGE}; border-radius: 12px;
}}
QPushButton[role="vacant"]:hover, QPushButton[role="vacant"]:focus {{
    color: {theme.CREAM}; border-color: {theme.BRASS_LIGHT};
}}
QPushButton[role="chip"][tool="true"] {{
    min-height: 34px; font-size: 16px; padding: 0 6px; text-align: left; icon-size: 28px;
}}
QPushButton[small="true"] {{ min-height: 36px; font-size: 16px; padding: 0 11px; }}
QPushButton[small="true"]:hover, QPushButton[small="true"]:focus {{ padding: 0 10px; }}
QPushButton[role="tool"], QPushButton[role="mark"] {{
    min-height: 30px; max-height: 30px; min-width: 28px; max-width: 28px; padding: 0;
    border: 1px solid {theme.PANEL_EDGE}; border-radius: 7px; icon-size: 18px;
}}
QPushButton[role="tool"]:hover, QPushButton[role="tool"]:focus {{
    border-color: {theme.BRASS_LIGHT};
}}
QPushButton::menu-indicator {{ width: 0; }}
QPushButton[role="picker"] {{
    padding: 0 16px; font-size: 17px; background: {theme.WELL};
    border: 2px solid transparent;
}}
QPushButton[role="picker"]:hover, QPushButton[role="picker"]:focus {{
    border-color: {theme.BRASS_LIGHT};
}}
QPushButton[role="picker"]::menu-indicator {{
    image: url(:/assets/icons/chevron_down.svg); width: 20px; height: 20px;
    subcontrol-position: center right; right: 6px;
}}
QPushButton:disabled {{ color: #8494A8; background: #44526A; border-color: transparent; }}
QLineEdit, QComboBox {{
    min-height: 42px; padding: 0 12px; border-radius: 10px; background: {theme.WELL};
    border: 2px solid transparent; selection-background-color: {theme.GO};
    placeholder-text-color: #8494A8;
}}
QLineEdit[role="name"] {{ font-family: Vollkorn; font-weight: 700; font-size: 22px; }}
QLineEdit:hover, QComboBox:hover {{ border-color: {theme.PANEL_EDGE}; }}
QLineEdit:focus, QComboBox:focus {{ border-color: {theme.BRASS_LIGHT}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down {{ width: 38px; border: none; }}
QComboBox::down-arrow {{ image: url(:/assets/icons/chevron_down.svg); width: 22px; height: 22px; }}
QComboBox QAbstractItemView {{
    background: {theme.PANEL[0]}; border: 1px solid {theme.BRASS_DARK};
}}
QComboBox QAbstractItemView::item {{ min-height: 36px; padding: 0 10px; }}
QComboBox QAbstractItemView::item:selected {{ background: {theme.GO}; }}
QScrollArea[role="form"] QLineEdit, QScrollArea[role="form"] QComboBox {{
    min-height: 32px; padding: 0 6px; font-size: 17px; border-radius: 7px;
}}
QScrollArea[role="form"] QComboBox::drop-down {{ width: 24px; }}
QScrollArea[role="form"] QCheckBox {{ min-height: 36px; font-size: 17px; font-weight: 500; }}
QLabel[role="value"] {{ font-size: 17px; }}
QFrame[role="well"] {{ background: {theme.WELL}; border-radius: 10px; }}
QCheckBox {{ font-weight: 600; spacing: 12px; outline: none; }}
QCheckBox::indicator {{
    width: 24px; height: 24px; border-radius: 7px; background: {theme.WELL};
    border: 2px solid {theme.PANEL_EDGE};
}}
QCheckBox::indicator:checked {{ image: url(:/assets/icons/check.svg); background: {theme.GO}; }}
QCheckBox::indicator:hover, QCheckBox::indicator:focus {{ border-color: {theme.BRASS_LIGHT}; }}
QSlider {{ min-height: 42px; }}
QSlider::groove {{ height: 10px; border-radius: 5px; background: {theme.PANEL_EDGE}; }}
QSlider::sub-page {{ border-radius: 5px; background: {theme.BRASS}; }}
QSlider::handle {{
    width: 24px; margin: -9px 0; border-radius: 9px; background: {theme.BRASS_LIGHT};
    border: 2px solid {theme.BRASS_DARK};
}}
QSlider::handle:focus {{ background: {theme.CREAM}; border-color: {theme.LEGAL}; }}
QProgressBar {{ max-height: 12px; border-radius: 6px; background: {theme.CARDBOARD}; }}
QProgressBar::chunk {{ border-radius: 6px; background: {theme.GO}; }}
QScrollArea, QScrollArea > QWidget > QWidget {{ background: transparent; border: none; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QHeaderView {{ background: transparent; }}
QHeaderView::section {{
    background: {theme.WELL}; color: {theme.BRASS_LIGHT}; border: none; padding: 6px 12px;
}}
QTableView::item, QTreeView::item {{ padding: 5px 9px; }}
QTableView::item:selected, QTreeView::item:selected {{ background: {theme.GO}; }}
QAbstractItemView QLineEdit, QAbstractItemView QComboBox {{ min-height: 0; border-radius: 4px; }}
QFileDialog QToolButton {{ background: {theme.PANEL_EDGE}; border-radius: 6px; padding: 6px; }}
QMenuBar {{ background: {theme.NIGHT}; }}
QMenu, QToolTip {{
    background: {theme.PANEL[0]}; border: 1px solid {theme.BRASS_DARK}; padding: 6px;
}}
QMenu::item {{ padding: 8px 28px 8px 18px; border-radius: 6px; }}
QMenu::item:selected, QMenuBar::item:selected {{ background: {theme.GO}; }}
QMenu::item:disabled {{ color: #71829A; }}
QMenu::separator {{ height: 1px; margin: 6px; background: {theme.PANEL_EDGE}; }}
QAbstractItemView {{
    background: transparent; border: none; outline: none; selection-background-color: {theme.GO};
}}
QScrollBar:vertical {{ width: 12px; background: transparent; }}
QScrollBar::handle:vertical {{
    background: {theme.PANEL_EDGE}; border-radius: 5px; min-height: 30px;
}}
QScrollBar:horizontal {{ height: 12px; background: transparent; }}
QScrollBar::handle:horizontal {{
    background: {theme.PANEL_EDGE}; border-radius: 5px; min-width: 30px;
}}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QAbstractScrollArea::corner {{ background: transparent; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
READING = f"""
QDialog QLabel, QMenu, QPlainTextEdit, QListView[role="contents"] {{ font-size: 18px; }}
QDialog QLabel[role="caption"] {{ font-size: 16px; }}
QLabel[role="name"] {{ font-family: Vollkorn; font-weight: 700; font-size: 22px; }}
QLabel[role="title"] {{
    font-family: Vollkorn; font-weight: 700; font-size: 26px; color: {theme.BRASS_LIGHT};
}}
QLabel[role="effect"] {{ font-size: 19px; }}
QLabel[role="footnote"] {{ font-size: 16px; color: {theme.MUTED}; }}
QLabel[role="tip"] {{ font-size: 19px; color: {theme.INK}; }}
QLabel[role="remark"] {{ font-size: 16px; color: {theme.SOFT_INK}; }}
QLabel[role="tip title"] {{
    font-family: Vollkorn; font-weight: 700; font-size: 26px; color: {theme.INK};
}}
QTextBrowser, QPlainTextEdit {{
    font-size: 19px; color: {theme.INK}; background: {theme.PAPER}; border-radius: 12px;
    padding: 14px 4px 14px 22px;
}}
QListView[role="contents"]::item {{ padding: 7px 10px; border-radius: 8px; }}
QListView[role="contents"]::item:selected {{ background: {theme.GO}; color: {theme.CREAM}; }}
"""
"""What grows with the player's text size."""


def text_size_of(widget: QWidget) -> float:
    """The setting, which the main window carries."""
    return float(_main_window_of(widget).property("text_size") or 1)


def scale_of(widget: QWidget) -> float:
    """The main window's scale, which holds in its sheets too."""
    return scale_for(_main_window_of(widget).size())


def scale_for(size: QSize) -> float:
    """Pixels to a unit in a window of this size, in steps so that it seldom changes.

    In a small window it stays at 0.75 for the sake of the text, as long as `LEAST_ROOM` fits.
    """

    def steps_to_fit(room: tuple[int, int]) -> float:
        return SCALE_STEPS * min(size.width() / room[0], size.height() / room[1])

    legible = min(0.75, max(0.6, math.floor(steps_to_fit(LEAST_ROOM)) / SCALE_STEPS))
    return max(legible, round(steps_to_fit(USUAL_ROOM)) / SCALE_STEPS)


def scaled(sheet: str, scale: float) -> str:
    return re.sub(r"(\d+)px", lambda size: f"{max(1, round(int(size[1]) * scale))}px", sheet)


def literal(text: str) -> str:
    """For a button or a menu, where Qt would take an ampersand for a shortcut."""
    return text.replace("&", "&&")


def button(text: str, icon: str = "", role: str = "") -> QPushButton:
    """The roles are `brass` (main, on dark), `go` (main, on paper), `flat` and `chip`."""
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    if icon:
        picture = art.icon(f"icons/{icon}", theme.INK if role == "brass" else "")
        made.setIcon(_spaced(picture) if text else picture)
    return made


def recast(made: QPushButton, role: str) -> None:
    """Give a button another role. Qt does not read the style sheet again by itself."""
    if made.property("role") != role:
        made.setProperty("role", role)
        made.style().polish(made)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text: Qt would take a name such as `<b>` for markup."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def _main_window_of(widget: QWidget) -> QWidget:
    while (parent := widget.parentWidget()) is not None:
        widget = parent
    return widget


def _spaced(icon: QIcon) -> QIcon:
    """With a clear strip on its right: a style sheet cannot set the gap before a button's text."""
    image = icon.pixmap(art.ICON_PIXELS).toImage()
    return QIcon(QPixmap.fromImage(image.copy(0, 0, image.width() * 29 // 22, image.height())))
