"""The files behind a set that is being edited: the playable set, and a draft of the same name."""

import hashlib
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Struct, json

from desktop.bridge.storage import own_sets
from desktop.bridge.storage.folders import sets_folder
from desktop.bridge.storage.own_sets import LONGEST_NAME, folded
from desktop.bridge.storage.trash import Trashed, discard
from engines.core.components import LARGEST_SET
from engines.core.errors import ComponentError
from engines.core.files import cause_of, read_bytes, read_text
from engines.sets.documents import as_toml

DRAFT_FORMAT = 1
UNSAVED = " (unsaved)"
LARGEST_DRAFT = 4 * LARGEST_SET


class Clash(ComponentError):
    """The error raised when saving would overwrite something that this editor has not seen."""


class _StoredDraft(Struct):
    format: int
    base: str = ""
    """The digest of the saved set that it was begun from."""
    content: dict[str, Any] = {}


def draft_names(game_id: str) -> list[str]:
    return sorted((path.stem for path in _drafts(game_id).glob("*.json")), key=str.casefold)


def latest_name(game_id: str) -> str:
    """Of the set or draft that was written last, or nothing if there is none."""
    files = [*sets_folder(game_id).glob("*.toml"), *_drafts(game_id).glob("*.json")]
    with suppress(OSError, ValueError):
        return max(files, key=lambda path: path.stat().st_mtime_ns).stem
    return ""


def free_name(game_id: str, wanted: str) -> str:
    """The name, with a number if a set or a draft has it already."""
    taken = set(map(folded, (*own_sets.names(game_id), *draft_names(game_id))))
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (wanted[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if folded(name) not in taken)


class SetFiles:
    """A set's files. One is overwritten only if it is still as this editor read or wrote it."""

    def __init__(self, game_id: str) -> None:
        self._game_id = game_id
        self.set_name = self.draft_name = self._unsaved_name = ""
        self._set_digest = self._draft_digest = ""

    def open_set(self, name: str) -> Any:
        digest = _digest(own_sets.path_of(self._game_id, name))
        components = own_sets.load(self._game_id, name)
        self.set_name, self._set_digest = name, digest
        return components

    def open_draft(self, name: str) -> dict[str, Any]:
        path = self._draft_path(name)
        digest = _digest(path)
        try:
            stored = json.decode(read_text(path, LARGEST_DRAFT, ComponentError), type=_StoredDraft)
        except (DecodeError, RecursionError):
            raise ComponentError(f"The draft {path} is damaged.") from None
        if stored.format > DRAFT_FORMAT:
            raise ComponentError(f"The draft {name} was kept by a newer Boardroom.")
        self.draft_name, self._draft_digest, self._set_digest = name, digest, stored.base
        return stored.content

    def save(self, name: str, components: object, is_another: bool = False) -> None:
        """Save the set, or raise a `Clash`. `is_another` means that it is not the set opened."""
        path, rival = own_sets.path_of(self._game_id, name), self._rival(name)
        if rival and (is_another or not rival == name == self.set_name):
            raise Clash(f"There is already a set called {rival}.")
        if rival and _digest(path) != self._set_digest:
            raise Clash(f"{name} has been changed elsewhere since you began to edit it.")
        self._set_digest, self.set_name = _write(path, as_toml(components)), name

    def replace(self, name: str, components: object) -> Trashed | None:
        """Save, after moving the set that has the name to the trash."""
        path, rival = own_sets.path_of(self._game_id, name), self._rival(name)
        trashed = _discard(path.with_stem(rival)) if rival else None
        try:
            self._set_digest, self.set_name = _write(path, as_toml(components)), name
        except ComponentError:
            if trashed is not None:
                restore(trashed)
            raise
        return trashed

    def keep_draft(self, name: str, content: Any, is_another: bool = False) -> None:
        """Keep a draft, under a numbered name if this one is another set's or another draft's."""
        path = self._draft_path(name)
        if folded(name) in map(folded, draft_names(self._game_id)):
            is_ours = name == self.draft_name and _digest(path) == self._draft_digest
        else:
            is_ours = name == self.set_name
        if is_another or not is_ours:
            name = free_name(self._game_id, name)
        self._draft_digest, self.draft_name = self._write_draft(name, content), name

    def retire_draft(self) -> Trashed | None:
        """Move the draft to the trash, unless it has been changed elsewhere."""
        name, self.draft_name = self.draft_name, ""
        if name and _digest(path := self._draft_path(name)) == self._draft_digest:
            with suppress(ComponentError):
                return _discard(path)
        return None

    def keep_unsaved(self, name: str, content: Any) -> None:
        """Keep work in progress as a draft of its own, in case the app never gets to ask."""
        stem = own_sets.UNFIT_FOR_A_FILE.sub("", name)[: LONGEST_NAME - len(UNSAVED) - 3] or "Set"
        self._unsaved_name = self._unsaved_name or free_name(self._game_id, stem + UNSAVED)
        with suppress(ComponentError):
            self._write_draft(self._unsaved_name, content)

    def drop_unsaved(self) -> None:
        name, self._unsaved_name = self._unsaved_name, ""
        if name:
            with suppress(OSError):
                self._draft_path(name).unlink()

    def discard_changes(self, content: Any) -> None:
        """Put unsaved work in the trash as a draft, if there is room for it."""
        name = free_name(self._game_id, self.draft_name or self.set_name or "Discarded changes")
        with suppress(ComponentError):
            self._write_draft(name, content)
            _discard(self._draft_path(name))

    def delete(self) -> Trashed:
        """Move the draft to the trash, or the set if there is no draft."""
        if self.draft_name:
            return _discard(self._draft_path(self.draft_name))
        return _discard(own_sets.path_of(self._game_id, self.set_name))

    def _rival(self, name: str) -> str:
        twins = [other for other in own_sets.names(self._game_id) if folded(other) == folded(name)]
        return name if name in twins else next(iter(twins), "")

    def _draft_path(self, name: str) -> Path:
        return _drafts(self._game_id) / f"{own_sets.path_of(self._game_id, name).stem}.json"

    def _write_draft(self, name: str, content: Any) -> str:
        base = self._set_digest if name == self.set_name else ""
        stored = _StoredDraft(DRAFT_FORMAT, base, content)
        return _write(self._draft_path(name), json.encode(stored))


def restore(trashed: Trashed) -> None:
    try:
        trashed.restore()
    except OSError as error:
        name = trashed.origin.name
        raise ComponentError(
            f"Cannot restore {name} from {trashed.place}: {cause_of(error)}."
        ) from None


def _drafts(game_id: str) -> Path:
    return sets_folder(game_id) / "drafts"


def _digest(path: Path) -> str:
    """A file's digest. That of a file that cannot be read equals no stored digest."""
    try:
        return hashlib.sha256(read_bytes(path, LARGEST_DRAFT, ComponentError)).hexdigest()
    except ComponentError:
        return "unread"


def _write(path: Path, data: bytes) -> str:
    own_sets.store(path, data)
    return hashlib.sha256(data).hexdigest()


def _discard(path: Path) -> Trashed:
    try:
        return discard(path)
    except OSError as error:
        raise ComponentError(f"Cannot move {path.name} to the trash: {cause_of(error)}.") from None
