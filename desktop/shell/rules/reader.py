"""The rules of one game, to browse or search, and its gallery."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QStringListModel, Qt
from PySide6.QtGui import QColor, QResizeEvent, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QListView,
    QStackedWidget,
    QTextBrowser,
    QTextEdit,
    QWidget,
)

from desktop.games import Cover
from desktop.games.rulebook import Section, rulebook, section_about
from desktop.shell.rules.gallery import Gallery
from desktop.shell.widgets.controls import Chips
from desktop.shell.widgets.dialogs import LargeSheet, Reply
from desktop.shell.widgets.style import scale_of, text_size_of
from desktop.table.paint import theme
from desktop.table.presenter import GalleryItem

LINE_HEIGHT = 125
LONGEST_LINE = 1200


class _Page(QTextBrowser):
    """Grows margins in a wide window, where lines would be too long to follow."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        longest = LONGEST_LINE * scale_of(self) * text_size_of(self)
        margin = max(0, round((self.width() - longest) / 2))
        self.setViewportMargins(margin, 0, margin, 0)
        super().resizeEvent(event)


class RulesReader(LargeSheet):
    def __init__(
        self, window: QWidget, cover: Cover, items: Sequence[GalleryItem], topic: str = ""
    ) -> None:
        super().__init__(window, f"How to play {cover.title}", "rules", [Reply("Done")])
        self._sections = rulebook(cover.id)
        self._found: Sequence[Section] = ()
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.search.textChanged.connect(self._find)
        self.part = Chips({0: "Rules", 1: "Cards and tiles"}, "Part")
        self.contents, self._titles = QListView(wordWrap=True), QStringListModel(self)
        self.contents.setAccessibleName("Contents")
        self.contents.setProperty("role", "contents")
        self.contents.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setModel(self._titles)
        self.contents.selectionModel().currentChanged.connect(self._turn_to)
        self.page = _Page(openLinks=False)
        self.page.setAccessibleName("Rules")
        self.gallery = Gallery(items)

        book, pages, top = QWidget(), QStackedWidget(), QHBoxLayout()
        columns = QHBoxLayout(book)
        columns.setContentsMargins(0, 0, 0, 0)
        columns.addWidget(self.contents, 1)
        columns.addWidget(self.page, 3)
        pages.addWidget(book)
        pages.addWidget(self.gallery)
        self.part.chosen.connect(lambda: pages.setCurrentIndex(self.part.value))
        top.addWidget(self.part)
        top.addWidget(self.search, 1)
        self.body.addLayout(top)
        self.body.addWidget(pages, 1)
        self._find()
        self.contents.setCurrentIndex(self._titles.index(section_about(cover.id, topic)))
        self.contents.setFocus()

    @property
    def _words(self) -> list[str]:
        return self.search.text().casefold().split()

    def _find(self) -> None:
        self._found = [
            section
            for section in self._sections
            if all(word in f"{section.title} {section.text}".casefold() for word in self._words)
        ]
        self._titles.setStringList([section.title for section in self._found])
        self.page.setPlainText("No rule has those words.")
        self.contents.setCurrentIndex(self._titles.index(0))
        self.gallery.search(self.search.text().strip())

    def _turn_to(self, current: QModelIndex) -> None:
        if not current.isValid():
            return
        section, document = self._found[current.row()], self.page.document()
        self.page.setMarkdown(f"## {section.title}\n\n{section.text}")
        _loosen(document)
        self.page.setExtraSelections([m for word in self._words for m in _marks(document, word)])


def _loosen(document: QTextDocument) -> None:
    """Qt sets Markdown tighter than is pleasant to read, and a style sheet cannot change that."""
    block = document.begin()
    while block.isValid():
        spacing = block.blockFormat()
        spacing.setLineHeight(LINE_HEIGHT, 1)
        spacing.setBottomMargin(9)
        QTextCursor(block).setBlockFormat(spacing)
        block = block.next()


def _marks(document: QTextDocument, word: str) -> list[QTextEdit.ExtraSelection]:
    highlight, marks, cursor = QTextCharFormat(), [], QTextCursor(document)
    highlight.setBackground(QColor(theme.BRASS_LIGHT))
    highlight.setFontUnderline(True)
    while not (cursor := document.find(word, cursor)).isNull():
        marks.append(QTextEdit.ExtraSelection())
        marks[-1].cursor, marks[-1].format = cursor, highlight
    return marks
