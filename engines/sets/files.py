"""A whole set in any of its kinds of file."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from msgspec import structs

from engines.core.components import decode_components, decode_unchecked, game_of, parse_toml
from engines.core.errors import ComponentError, SetupError
from engines.core.files import read_bytes
from engines.core.game import Game
from engines.sets import box_files, shapes
from engines.sets.box_files import ZIP_START
from engines.sets.code_pages import read_owners_text
from engines.sets.documents import as_toml

FindGame: TypeAlias = Callable[[str], Game[Any, Any]]

SUFFIXES = TOML, WORKBOOK, BOX = ".toml", ".xlsx", box_files.SUFFIX
HEAD = 256


class SetFile(NamedTuple):
    game: Game[Any, Any]
    components: Any
    pictures: Mapping[str, bytes]
    """Those that came in the file, by name. Only a box has any."""


def is_set(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES or is_box(path)


def is_box(path: Path) -> bool:
    """By its name or, since a download may have changed that, by its first bytes."""
    suffix = path.suffix.lower()
    if suffix == WORKBOOK:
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
    name, contents = path.name, None
    if is_box(path):
        contents = box_files.unpack(read_bytes(path, box_files.LARGEST_BOX, ComponentError), name)
    data = parse_toml(contents.text if contents else read_owners_text(path, code_page), name)
    game = _game_named_in(data, name, find_game)
    if game_id not in (None, game.id):
        wanted = find_game(game_id).info.title
        raise ComponentError(f"{name} is a set for {game.info.title}, not for {wanted}.")
    tidied = shapes.tidy(shapes.shape_of(game.components_type), data) | {"game": game.id}
    decode = decode_components if must_be_playable else decode_unchecked
    components = decode(tidied, game.components_type, name)
    return SetFile(game, components, _pictures_of(components, contents, name) if contents else {})


def as_box(components: Any, pictures: Mapping[str, bytes], name: str) -> bytes:
    """A box file that `read` accepts. The set in it names no picture but those given."""
    named = {place: it for place, it in sorted(components.pictures.items()) if it in pictures}
    text = as_toml(structs.replace(components, pictures=named)).decode()
    decode_components(parse_toml(text, name), type(components), name)
    return box_files.pack(
        box_files.Contents(text, {it: pictures[it] for it in named.values()}), name
    )


def _game_named_in(data: dict[str, Any], name: str, find_game: FindGame) -> Game[Any, Any]:
    heading = {key.lower(): value for key, value in data.items()}
    try:
        return find_game(game_of(heading, name).strip().lower())
    except SetupError as error:
        raise ComponentError(f"{name}: {error}") from None


def _pictures_of(components: Any, contents: box_files.Contents, name: str) -> dict[str, bytes]:
    for place, picture in components.pictures.items():
        if picture not in contents.pictures:
            raise ComponentError(
                f"{name} lacks the picture of {place}, {box_files.PICTURES}/{picture}."
            )
    return {picture: contents.pictures[picture] for picture in components.pictures.values()}
