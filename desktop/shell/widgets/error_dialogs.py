"""What the player is told, and offered, when something has gone wrong or could be lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from desktop.bridge.storage.archive import SavedGame, SavedGames
from desktop.bridge.storage.autosave import UnreadableSave
from desktop.bridge.storage.reports import write_report
from desktop.shell.library.save_cards import status_of, title_of
from desktop.shell.widgets.dialogs import Message, Reply, tell
from desktop.shell.widgets.files import FileAsker
from engines import Match, SaveError

NOT_SAVED = "The game is not saved"
ABOUT_REPORTS = "A report holds the version, the fault and this game. It stays on this computer."


def report_fault(
    window: QWidget, files: FileAsker, description: str, account: str, match: Match | None
) -> None:
    def write(path: Path) -> None:
        try:
            write_report(path, account or description, match)
        except SaveError as error:
            tell(window, "The report was not saved", str(error))

    ask = partial(files.to_save, "Save a report", "Reports (*.zip)", "boardroom-report.zip", write)
    text = f"{description}\n\n{ABOUT_REPORTS}"
    tell(window, "Boardroom met a fault", text, Reply("Save a report…", ask), Reply("OK"))


def report_scans(window: QWidget, skipped: list[str]) -> None:
    tell(window, "Some of your art was skipped", "\n".join(skipped), icon="info")


def warn_unsaved(window: QWidget, failure: str, save_as: Callable[[], None]) -> None:
    advice = "You can play on. Boardroom keeps trying, or you can save a copy elsewhere."
    tell(window, NOT_SAVED, f"{failure}\n\n{advice}", Reply("Save as…", save_as), Reply("Play on"))


def withdraw_unsaved(window: QWidget) -> None:
    for message in window.findChildren(Message):
        if message.windowTitle() == NOT_SAVED:
            message.close()


def offer_last_good(window: QWidget, error: UnreadableSave, resume: Callable[[Path], None]) -> None:
    title, text = "That game cannot be opened", f"{error} Nothing has been changed."
    if error.last_good is None:
        tell(window, title, text)
        return
    offer = f"An earlier autosave is sound ({error.last_good_progress}). Continue from there?"
    recover = Reply("Continue from there", partial(resume, error.last_good))
    tell(window, title, f"{text}\n\n{offer}", Reply("Cancel"), recover)


def ask_to_delete(window: QWidget, saved: SavedGames, game: SavedGame) -> None:
    def delete() -> None:
        try:
            saved.delete(game)
        except SaveError as error:
            tell(window, "The game was not deleted", str(error))

    text = (
        f"{title_of(game)} ({status_of(game)}) and its earlier autosaves go to the trash, "
        "from where they can be restored."
    )
    tell(window, "Delete this game?", text, Reply("Delete", delete), Reply("Keep it"))


def restore_deleted(window: QWidget, saved: SavedGames) -> None:
    try:
        saved.restore()
    except SaveError as error:
        tell(window, "The game was not restored", str(error))


def offer_way_back(window: QWidget, go_back: Callable[[], object]) -> Message:
    text = (
        "The game as it stood is kept in your library. Return to it now and the rewind is "
        "dropped, or play on from here and have both."
    )
    replies = Reply("Return to it", go_back), Reply("Play on from here")
    return tell(window, "The game is rewound", text, *replies, icon="undo")
