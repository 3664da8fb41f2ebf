"""Opens, names, saves and deletes the set in the editor, and asks before anything is lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.bridge import lobby
from desktop.bridge.storage import own_sets, set_files
from desktop.bridge.storage.set_files import Clash, SetFiles
from desktop.bridge.storage.trash import Trashed
from desktop.shell.editor.form.lines import in_words
from desktop.shell.editor.status_line import StatusLine
from desktop.shell.widgets.dialogs import Reply, tell
from engines.core.errors import ComponentError
from engines.sets.draft import Draft

BACKUP_DELAY = 15_000
SAVE, KEEP_DRAFT = "Save the set", "Keep a draft"


class Keeper(QObject):
    asking = Signal()
    """The draft is about to be looked at, so what is being typed must go into it."""
    reverted = Signal()
    kept = Signal()
    """As a set or as a draft."""
    saved = Signal(str)
    done = Signal(str)
    """With the name of the set to play with."""

    def __init__(self, parent: QWidget, game_id: str, set_name: str, status: StatusLine) -> None:
        """Opens the draft of that name if there is one, and else the set."""
        super().__init__(parent)
        self._game_id, self._stored, self._status = game_id, SetFiles(game_id), status
        self.draft = self._open(set_name)
        self._named_origin = self.draft.origin
        self._mark_kept()
        self.name = QLineEdit(self._own_name(), maxLength=own_sets.LONGEST_NAME)
        self.name.setAccessibleName("Name of the set")
        self.backup = QTimer(self, singleShot=True, interval=BACKUP_DELAY)
        self.backup.timeout.connect(self._back_up)

    @property
    def has_changes(self) -> bool:
        """What is being typed counts, so asking takes it into the draft."""
        self.asking.emit()
        return bool(self.draft.content != self._kept)

    def leave(self, then: Callable[[], object]) -> None:
        if not self.has_changes:
            self._stored.drop_unsaved()
            then()
            return
        text = "The set has changes that are not saved."
        text += " It cannot be played yet, but a draft keeps them." if self.draft.problem else ""
        keep = Reply(KEEP_DRAFT if self.draft.problem else "Save", partial(self.save, then))
        discard = Reply("Discard them", partial(self._discard_changes, then))
        tell(self.name.window(), "Leave the editor?", text, discard, Reply("Stay"), keep)

    def finish(self) -> None:
        self.leave(lambda: self.done.emit(self._stored.set_name))

    def note_edit(self) -> None:
        """An imported set brings its name, and takes it away again when that is undone."""
        if self.draft.origin != self._named_origin:
            self._named_origin = self.draft.origin
            self.name.setText((self.draft.origin.name * self._is_another) or self._own_name())
        if not self.backup.isActive():
            self.backup.start()

    @property
    def is_stored(self) -> bool:
        return bool(self._stored.draft_name or self._stored.set_name)

    @property
    def _is_another(self) -> bool:
        """Whether a whole set was imported, or that was undone, since the last save."""
        return self.draft.origin != self._kept_origin

    def _mark_kept(self) -> None:
        self._kept, self._kept_origin = self.draft.content, self.draft.origin
        self._stored.drop_unsaved()

    def _back_up(self) -> None:
        if self.draft.content == self._kept:
            self._stored.drop_unsaved()
        else:
            self._stored.keep_unsaved(self.name.text().strip(), self.draft.content)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        self.asking.emit()
        name, stored = self.name.text().strip(), self._stored
        with self._reporting():
            if self.draft.problem:
                stored.keep_draft(name, self.draft.content, self._is_another)
                remark = f"Kept as the draft {stored.draft_name}, which cannot be played yet."
                remark += f" The name {name} is taken." * (stored.draft_name != name)
                self._report_kept(
                    f"{remark} {in_words(self.draft, self.draft.problem)}", stored.draft_name, then
                )
                return
            try:
                stored.save(name, self.draft.components, self._is_another)
            except Clash as clash:
                self._ask_to_replace(name, str(clash), then)
            else:
                self._report_saved("Games under way keep the values they began with.", then)

    def _ask_to_replace(self, name: str, clash: str, then: Callable[[], object]) -> None:
        def replace() -> None:
            with self._reporting():
                old = self._stored.replace(name, self.draft.components)
                self._report_saved(
                    f"The set that it replaced is in {old.place}." if old else "", then
                )

        def keep_both() -> None:
            self.name.setText(spare)
            self.save(then)

        spare = set_files.free_name(self._game_id, name)
        text = f"{clash} Replace moves that one to the trash. Keep both saves yours as {spare}."
        replies = Reply("Replace", replace), Reply("Cancel"), Reply("Keep both", keep_both)
        tell(self.name.window(), "Replace that set?", text, *replies)

    def _report_saved(self, remark: str, then: Callable[[], object]) -> None:
        if self._is_another:
            self._stored.draft_name = ""
        elif (draft := self._stored.retire_draft()) is not None:
            remark += f" The draft is in {draft.place}." * (
                set_files.UNSAVED not in draft.origin.stem
            )
        name = self._stored.set_name
        self.saved.emit(name)
        self._report_kept(f"Saved as {name}. {remark}", name, then)

    def _report_kept(self, text: str, name: str, then: Callable[[], object]) -> None:
        self._mark_kept()
        self.name.setText(name)
        self.kept.emit()
        self._status.say(text)
        then()

    def _discard_changes(self, then: Callable[[], object]) -> None:
        if self.has_changes:
            self._stored.discard_changes(self.draft.content)
            self.draft.replace(self._kept, self._kept_origin)
            self.reverted.emit()
            self._mark_kept()
        then()

    def ask_to_delete(self) -> None:
        def delete() -> None:
            with self._reporting():
                self._offer_restore(self._stored.delete(), noun)

        stored = self._stored
        noun = "draft" if stored.draft_name else "set"
        text = f"The {noun} {stored.draft_name or stored.set_name} will go to the trash."
        text += "" if stored.draft_name else " Saved games keep their own copy of it."
        tell(
            self.name.window(),
            f"Delete this {noun}?",
            text,
            Reply("Delete", delete),
            Reply("Keep it"),
        )

    def _offer_restore(self, trashed: Trashed, noun: str) -> None:
        """The editor stays as it is until the offer is declined."""

        def restore() -> None:
            with self._reporting():
                set_files.restore(trashed)
                self._status.say(f"Restored {trashed.origin.stem}.")

        left = self._stored.set_name if self._stored.draft_name else ""
        leave = partial(self._discard_changes, partial(self.done.emit, left))
        text = f"{trashed.origin.name} is now in {trashed.place}."
        replies = Reply("Restore", restore), Reply("OK", leave)
        message = tell(self.name.window(), f"The {noun} is deleted", text, *replies, icon="info")
        message.rejected.connect(leave)

    def _open(self, name: str) -> Draft:
        self._status.say("Click a value to change it. Checklist visits each stand-in.")
        draft = Draft(lobby.components_for(self._game_id, ""))
        drafts = set_files.draft_names(self._game_id)
        has_draft = name in drafts
        for unsaved in (it for it in drafts if set_files.UNSAVED in it):
            self._status.say(
                f"The draft {unsaved} has changes that were never saved. Press Done, then Drafts."
            )
        try:
            if name in own_sets.names(self._game_id) or (name and not has_draft):
                draft = Draft(self._stored.open_set(name))
        except ComponentError as error:
            self._status.say(f"{error} This is the standard set instead.", is_fault=True)
        if has_draft:
            with self._reporting():
                draft.replace(self._stored.open_draft(name))
                self._status.say(
                    f"This is your draft of {name}. {in_words(draft, draft.problem)}",
                    bool(draft.problem),
                )
        return draft

    def _own_name(self) -> str:
        stored = self._stored
        own = stored.draft_name.partition(set_files.UNSAVED)[0] or stored.set_name
        return own or set_files.free_name(self._game_id, "My box")

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ComponentError as error:
            self._status.say(str(error), is_fault=True)
