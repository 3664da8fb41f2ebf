"""A whole set in any of its kinds of file."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from msgspec import structs

from engines.core.components import FORMAT, decode_components, decode_unchecked, game_of, parse_toml
from engines.core.errors import ComponentError, SetupError, WrongValues
from engines.core.game import Game
from engines.core.mistakes import mistakes_in
from engines.core.wording import listed
from engines.sets import box_files, shapes
from engines.sets.box_files import ZIP_START
from engines.sets.code_pages import read_owners_text
from engines.sets.documents import as_toml
from engines.sets.spreadsheets import game_of_workbook, is_workbook, read_workbook

FindGame: TypeAlias = Callable[[str], Game[Any, Any]]

SUFFIXES = TOML, WORKBOOK, BOX = ".toml", ".xlsx", box_files.SUFFIX
HEAD = 256


class SetFile(NamedTuple):
    game: Game[Any, Any]
    components: Any
    pictures: Mapping[str, bytes]
    """Those that came in the file, by name. Only a box has any."""
    remark: str = ""
    """What in the file was passed over."""


def is_set(path: Path) -> bool:
    return path.suffix.lower() == TOML or is_workbook(path) or is_box(path)


def is_box(path: Path) -> bool:
    """By its name or, since a download may have changed that, by its first bytes."""
    suffix = path.suffix.lower()
    if is_workbook(path):
        return False
    return suffix.startswith(BOX) or suffix == ".zip" or head_of(path).startswith(ZIP_START)


def head_of(path: Path) -> bytes:
    """A file's first bytes. A pipe has none, since it would lose them."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(HEAD)
    return b""


def read(
    path: Path,
    find_game: FindGame,
    game_id: str | None = None,
    code_page: str = "",
    *,
    must_be_playable: bool = True,
) -> SetFile:
    """Read a set, of that game if one is named, or raise a `ComponentError`."""
    name = path.name
    if is_workbook(path):
        return _read_workbook(path, _game_of_set(game_of_workbook(path), name, find_game, game_id))
    contents = box_files.read(path) if is_box(path) else None
    data = parse_toml(contents.text if contents else read_owners_text(path, code_page), name)
    heading = {key.lower(): value for key, value in data.items()}
    game = _game_of_set(game_of(heading, name).strip().lower(), name, find_game, game_id)
    tidied = shapes.tidy(shapes.shape_of(game.components_type), data) | {"game": game.id}
    components = _decoded(tidied, game.components_type, name, must_be_playable)
    return SetFile(game, components, _pictures_of(components, contents, name) if contents else {})


def as_box(components: Any, pictures: Mapping[str, bytes], name: str) -> bytes:
    """A box file that `read` accepts. The set in it names no picture but those given."""
    named = {place: it for place, it in sorted(components.pictures.items()) if it in pictures}
    text = as_toml(structs.replace(components, pictures=named)).decode()
    decode_components(parse_toml(text, name), type(components), name)
    return box_files.pack(
        box_files.Contents(text, {it: pictures[it] for it in named.values()}), name
    )


def _read_workbook(path: Path, game: Game[Any, Any]) -> SetFile:
    """What the workbook leaves out, a sheet or a column, has the standard values."""
    found = read_workbook(game.components, path)
    remark = f"In {path.name}, this was not read: {listed(found.ignored)}." if found.ignored else ""
    return SetFile(game, found.applied(remove=True), {}, remark)


def _game_of_set(named: str, name: str, find_game: FindGame, wanted: str | None) -> Game[Any, Any]:
    try:
        game = find_game(named)
    except SetupError as error:
        raise ComponentError(f"{name}: {error}") from None
    if wanted not in (None, game.id):
        title = find_game(wanted).info.title
        raise ComponentError(f"{name} is a set for {game.info.title}, not for {title}.")
    return game


def _decoded(data: dict[str, Any], kind: type[Any], name: str, must_be_playable: bool) -> Any:
    if must_be_playable:
        return decode_components(data, kind, name)
    try:
        return decode_unchecked(data, kind, name)
    except ComponentError as error:
        is_known = data.get("format") in range(1, FORMAT + 1)
        if is_known and (mistakes := list(map(str, mistakes_in(shapes.shape_of(kind), data)))):
            raise WrongValues(str(error), mistakes) from None
        raise


def _pictures_of(components: Any, contents: box_files.Contents, name: str) -> dict[str, bytes]:
    for place, picture in components.pictures.items():
        if picture not in contents.pictures:
            raise ComponentError(
                f"{name} lacks the picture of {place}, {box_files.PICTURES}/{picture}."
            )
    return {picture: contents.pictures[picture] for picture in components.pictures.values()}
