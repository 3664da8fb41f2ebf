"""The style sheet of every widget, at the scale of the window."""

import re

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton

from desktop.table import art, theme

SHEET = f"""
* {{ font-family: Inter; font-weight: 500; font-size: 18px; color: {theme.CREAM}; }}
QMainWindow, QDialog, QMessageBox {{ background: {theme.PANEL[1]}; }}
QLabel[role="heading"] {{
    font-family: Vollkorn; font-weight: 700; font-size: 30px; color: {theme.BRASS_LIGHT};
}}
QLabel[role="caption"] {{ font-size: 16px; color: {theme.MUTED}; }}
QPushButton {{
    font-weight: 600; min-height: 42px; padding: 0 18px; border-radius: 10px; icon-size: 22px;
    border: 1px solid {theme.PANEL_EDGE}; outline: none;
    background: qlineargradient(y1:0, y2:1, stop:0 #34496A, stop:1 #253852);
}}
QPushButton:hover, QPushButton:focus {{ border: 2px solid {theme.BRASS_LIGHT}; padding: 0 17px; }}
QPushButton:pressed {{ background: {theme.PANEL[1]}; }}
QPushButton[role="brass"] {{
    color: {theme.INK}; border-color: {theme.BRASS_DARK};
    background: qlineargradient(y1:0, y2:1, stop:0 #FAE7A8, stop:1 #E2B04E);
}}
QPushButton[role="go"] {{
    background: qlineargradient(y1:0, y2:1, stop:0 #2A9483, stop:1 {theme.GO});
}}
QPushButton[role="brass"]:hover, QPushButton[role="brass"]:focus {{ border-color: {theme.CREAM}; }}
QPushButton[role="flat"] {{ background: transparent; border-color: transparent; }}
QPushButton[role="flat"]:hover, QPushButton[role="flat"]:focus {{
    border-color: {theme.BRASS_LIGHT};
}}
QPushButton::menu-indicator {{ width: 0; }}
QPushButton:disabled {{ color: #8494A8; background: #44526A; border-color: transparent; }}
QMenuBar {{ background: {theme.NIGHT}; }}
QMenu, QToolTip {{ background: {theme.PANEL[0]}; border: 1px solid {theme.BRASS_DARK}; padding: 6px; }}
QMenu::item {{ padding: 8px 28px 8px 18px; border-radius: 6px; }}
QMenu::item:selected, QMenuBar::item:selected {{ background: {theme.GO}; }}
QMenu::item:disabled {{ color: #71829A; }}
QMenu::separator {{ height: 1px; margin: 6px; background: {theme.PANEL_EDGE}; }}
QAbstractItemView {{
    background: transparent; border: none; outline: none; selection-background-color: {theme.GO};
}}
QScrollBar:vertical {{ width: 12px; background: transparent; }}
QScrollBar::handle:vertical {{ background: {theme.PANEL_EDGE}; border-radius: 5px; min-height: 30px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def scale_for(size: QSize) -> float:
    """How large the chrome is drawn in a window of this size, in steps so that it seldom changes."""
    return max(0.75, round(min(size.width() / 1920, size.height() / 1080) * 20) / 20)


def scaled(sheet: str, scale: float) -> str:
    return re.sub(r"(\d+)px", lambda size: f"{max(1, round(int(size[1]) * scale))}px", sheet)


def button(text: str, icon: str = "", role: str = "") -> QPushButton:
    """The roles are `brass` (main, on dark), `go` (main, on paper) and `flat`."""
    made = QPushButton(text.replace("&", "&&"))
    made.setProperty("role", role)
    if icon:
        made.setIcon(art.icon(f"icons/{icon}", theme.INK if role == "brass" else ""))
    return made
