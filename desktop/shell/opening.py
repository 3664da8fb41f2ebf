"""Tells a save from a set, and offers to add a set that has been passed on."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from desktop.bridge.storage import boxes, shared_sets
from desktop.bridge.storage.archive import SUFFIX
from desktop.shell.widgets.dialogs import Message, Reply, tell
from engines import ComponentError
from engines.core.components import Source
from engines.core.wording import counted
from engines.registry import find_game
from engines.sets import files
from engines.sets.code_pages import NotUnicode
from engines.sets.provenance import count_sources

KINDS = f"Saves and sets ({' '.join(f'*{it}' for it in (SUFFIX, *files.SUFFIXES, '.zip'))})"
ADD, USE = "Add the set", "Use that set"


def is_save(path: Path) -> bool:
    """By its name or its first words. Why a file cannot be read is left to the saves to say."""
    if files.is_set(path) or os.path.isdir(path):
        return False
    head = files.head_of(path).replace(b"\0", b"")
    return SUFFIX in path.name.lower() or b'"boardroom"' in head or not os.access(path, os.R_OK)


def offer_set(
    window: QWidget,
    path: Path,
    leave: Callable[[Callable[[], object]], None],
    set_up: Callable[[str, str], None],
) -> None:
    """Nothing is written until the offer is accepted and the page is left."""
    try:
        found = _read(path)
    except ComponentError as error:
        tell(window, "That file cannot be opened", f"{error} Nothing has been changed.")
        return

    def add() -> None:
        try:
            name = shared_sets.add(found, path)
        except ComponentError as error:
            tell(window, "The set was not added", str(error))
        else:
            set_up(found.game.id, name)

    if twin := shared_sets.twin_of(found):
        reply, outcome = USE, f"You have it already, as “{twin}”."
    else:
        reply, outcome = (
            ADD,
            f"It will be among your sets as “{shared_sets.name_for(found, path)}”.",
        )
    replies = Reply("Cancel"), Reply(reply, partial(leave, add))
    text = f"{path.name} {_account_of(found)} {found.remark}".strip() + f"\n\n{outcome}"
    Message(window, f"A set for {found.game.info.title}", text, "open", replies).open()


def _read(path: Path) -> files.SetFile:
    if os.path.isdir(path):
        raise ComponentError(
            f"{path.name or path} is a folder. If it is an unpacked box file, zip it and open that."
        )
    if not files.is_set(path):
        raise ComponentError(
            f"{path.name} is neither a save ({SUFFIX}) nor a whole set "
            f"({', '.join(files.SUFFIXES)}). Pictures and CSV tables go into a set through its "
            "editor: press Edit on the game’s new-game screen, and drop them there."
        )
    try:
        return files.read(path, find_game)
    except NotUnicode as error:
        raise ComponentError(
            f"{error} Import it in the editor, which asks how it is encoded."
        ) from None


def _account_of(found: files.SetFile) -> str:
    sources, named = count_sources(found.components), found.components.pictures.values()
    at_hand = found.pictures or boxes.stored_pictures(found.components)
    missing = sum(name not in at_hand for name in named)
    account = (
        f"holds {sources.total():,} values: {sources[Source.OWNER]:,} from an owner of the box, "
        f"{sources[Source.RULEBOOK] + sources[Source.PUBLIC]:,} that were known already, and "
        f"{sources[Source.STAND_IN]:,} that are still our stand-ins. "
        f"It has {counted(len(named), 'picture') if named else 'no pictures'}."
    )
    if missing:
        account += f" This computer lacks {missing:,} of those: only a box file carries pictures."
    return account
